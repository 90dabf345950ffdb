"""A dice-pool character on his player's page, with his pools to roll."""

from typing import Literal

from markupsafe import Markup

from rules.pools.character import Character, require_conscious, total
from web.core.actions import action
from web.core.desk import Desk
from web.core.forms import Form
from web.core.games import OwnPage
from web.core.notices import Result
from web.core.panel import Panel
from web.exchange.player_character import PlayerCharacter
from web.pools import wording
from web.pools.sheet.view import read_only, sheet_view
from web.ui import player_characters
from web.ui.templating import render
from web.wording.figures import rolled


def _form(desk: Desk, me: PlayerCharacter) -> Form:
    return desk.form(f"own-x{me.identity}")


def _sheet(desk: Desk, me: PlayerCharacter) -> str:
    sheet = me.sheet_of(Character)
    rolls = render(
        "pools/my_page/rolls.html",
        view=sheet_view(sheet),
        identity=me.identity,
        form=_form(desk, me),
    )
    return read_only(sheet, me.rulings, Markup(rolls) if sheet.health.state == "up" else "")


@action
def on_roll(desk: Desk, id: str, pool: Literal["melee", "armour", ""], ability: str = "") -> None:
    """Roll a pool, or with none an Ability. A player's own roll goes in no campaign's log."""
    me = player_characters.find(desk, id)
    sheet = me.sheet_of(Character)
    require_conscious(sheet)
    pools = {"melee": sheet.melee_parts, "armour": sheet.armour_parts}
    parts = pools[pool] if pool else (sheet.ability(ability),)
    roll = _form(desk, me).with_dice(desk.dice, lambda dice: dice.roll(total(parts), "pool"))
    text = f"{sheet.name} rolls {ability or pool}, {wording.pool(parts)}: {rolled(roll)}."
    desk.result = Result(text, (roll,), "pools")


OWN_PAGE = OwnPage(sheet=_sheet)


PANEL = Panel(__name__)

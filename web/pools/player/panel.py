"""A dice-pool character on his player's page, with his pools to roll."""

from typing import Literal

from markupsafe import Markup

from rules.pools.character import Character, require_conscious, total
from web.desk import Desk, Result
from web.forms import Form
from web.games import OwnPage
from web.panel import Panel
from web.pools import wording
from web.pools.sheet.view import read_only, sheet_view
from web.saves.player_character import Kept
from web.ui import kept
from web.ui.actions import action
from web.ui.templating import render
from web.wording.figures import rolled


def _form(desk: Desk, me: Kept) -> Form:
    return desk.form(f"own-x{me.identity}")


def _sheet(desk: Desk, me: Kept) -> str:
    sheet = me.sheet_of(Character)
    rolls = render(
        "pools/player/rolls.html",
        view=sheet_view(sheet),
        identity=me.identity,
        form=_form(desk, me),
    )
    return read_only(sheet, me.rulings, Markup(rolls) if sheet.health.state == "up" else "")


@action
def on_roll(desk: Desk, id: str, pool: Literal["melee", "armour", ""], ability: str = "") -> None:
    """Roll a pool, or with none an Ability. A player's own roll goes in no campaign's log."""
    me = kept.find(desk, id)
    sheet = me.sheet_of(Character)
    require_conscious(sheet)
    pools = {"melee": sheet.melee_parts, "armour": sheet.armour_parts}
    parts = pools[pool] if pool else (sheet.ability(ability),)
    roll = _form(desk, me).with_dice(desk.dice, lambda dice: dice.roll(total(parts), "pool"))
    text = f"{sheet.name} rolls {ability or pool}, {wording.pool(parts)}: {rolled(roll)}."
    desk.result = Result(text, (roll,), "pools")


OWN_PAGE = OwnPage(sheet=_sheet)


PANEL = Panel(__name__)

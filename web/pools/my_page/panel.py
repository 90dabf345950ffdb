"""A dice-pool character on his player's page, with his pools to roll."""

from markupsafe import Markup

from rules.dice import MAX_DICE, Roll
from rules.pools.character import Character
from web.core.actions import action
from web.core.desk import Desk
from web.core.forms import Form
from web.core.games import OwnPage
from web.core.notices import Result
from web.core.panel import Panel
from web.exchange.player_character import PlayerCharacter
from web.pools.my_page import story
from web.pools.sheet.rolling import PoolName, roll_pool
from web.pools.sheet.view import read_only, sheet_view
from web.ui import player_characters
from web.ui.templating import render
from web.wording.figures import rolled


def _form(desk: Desk, me: PlayerCharacter) -> Form:
    return desk.form(f"own-x{me.identity}", count=me.sheet_of(Character).melee_pool or 1)


class _LastRolls:
    """Each character's last roll and what it was of, by his identity."""

    def __init__(self) -> None:
        self.of: dict[str, tuple[str, Roll]] = {}
        # Tells a roll from the one before, which may have come out the same.
        self.made = 0

    def note(self, me: PlayerCharacter, what: str, roll: Roll) -> None:
        self.of[me.identity] = what, roll
        self.made += 1


def _sheet(desk: Desk, me: PlayerCharacter) -> str:
    sheet = me.sheet_of(Character)
    last = desk.scratch(_LastRolls)
    rolls = render(
        "pools/my_page/rolls.html",
        view=sheet_view(sheet),
        identity=me.identity,
        form=_form(desk, me),
        conscious=sheet.health.state == "up",
        most=MAX_DICE,
        last=last.of.get(me.identity),
        made=last.made,
    )
    return read_only(sheet, me.rulings, Markup(rolls))


@action
def on_roll(desk: Desk, id: str, pool: PoolName, ability: str = "") -> None:
    """A player's own roll goes in no campaign's log."""
    me = player_characters.find(desk, id)
    roll, told = roll_pool(me.sheet_of(Character), pool, ability, _form(desk, me), desk.dice)
    text = f"{told}: {rolled(roll)}."
    desk.scratch(_LastRolls).note(me, (ability or pool).capitalize(), roll)
    desk.result = Result(text, (roll,), "pools")


@action
def on_roll_some(desk: Desk, id: str) -> None:
    """Roll any number of dice: a share of his pool, say, or his Health dice as he lies bleeding."""
    me = player_characters.find(desk, id)
    roll = desk.dice.roll(_form(desk, me).number("count", 1, MAX_DICE, "The number of dice"))
    desk.scratch(_LastRolls).note(me, "", roll)
    text = f"{me.sheet.name} rolls {roll.count}d6: {rolled(roll)}."
    desk.result = Result(text, (roll,), "pools")


OWN_PAGE = OwnPage(sheet=_sheet, story=story.latest)


PANEL = Panel(__name__)

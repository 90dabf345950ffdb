"""How far a finished duel has been watched. A replay changes nothing in the campaign."""

from zlib import crc32

from rules.dishonor.duel import Duel
from web.core.desk import Desk
from web.core.forms import Form


class _Visit:
    """Whether a duel has been on show since the page was loaded."""

    begun = False


def key(duel: Duel) -> str:
    """A duel in a link has no id, so it is known by who fought it and what they rolled."""
    names = [side.name for side in duel.sides]
    totals = [roll.total for rolls in duel.rolls for roll in rolls if roll]
    return f"{crc32(ascii((duel.kind, names, totals, duel.conceded)).encode()):x}"


def _form(desk: Desk) -> Form:
    return desk.form("replay")


def shown(desk: Desk, duel: Duel, unseen: bool = False) -> int:
    """How many passes are on show. Until he says otherwise, all; or none if it is `unseen`."""
    form, fought = _form(desk), len(duel.rolls)
    if not duel.over:
        return fought
    if form.text("passes").isdecimal() and form.text("duel") == key(duel):
        return min(int(form.text("passes")), fought)
    return 0 if unseen else fought


def ended(desk: Desk, duel: Duel, unseen: bool = False) -> bool:
    """Whether the ending is on show."""
    return duel.over and shown(desk, duel, unseen) == len(duel.rolls)


def under_way(desk: Desk, duel: Duel) -> bool:
    return duel.over and not ended(desk, duel)


def wind(desk: Desk, duel_key: str, passes: int) -> None:
    _form(desk).typed.update(duel=duel_key, passes=str(passes))
    desk.scratch(_Visit).begun = True


def come_back(desk: Desk) -> None:
    """A replay that was left half way is over. Only a reload keeps its place."""
    visit = desk.scratch(_Visit)
    if visit.begun:
        stop(desk)
    visit.begun = True


def stop(desk: Desk) -> None:
    _form(desk).forget()

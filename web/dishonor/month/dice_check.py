"""A player's device keeps the seals that it is sent, and checks his dice of each month."""

from typing import NamedTuple

from rules.dishonor.rolls import Rolls
from rules.month import checking
from rules.month.checking import Seals
from rules.reports.month import Report
from web.core.desk import Desk
from web.exchange.links import Parcel
from web.exchange.player_character import PlayerCharacter
from web.ui import player_characters
from web.ui.templating import render

_DRAWER = "seals"


class BoutRolls(NamedTuple):
    """One bout's dice, two to a roll."""

    title: str
    rolls: str


def _name(me: PlayerCharacter) -> str:
    """By seat, as a copy of a campaign has the same characters but its own seats and dice.

    And by character, since an heir is owed no report of the month before he came.
    """
    return f"{me.seat or 'unseated'}-{me.identity}"


def _seals(desk: Desk, name: str) -> Seals:
    return desk.library.device.get(_DRAWER, name, Seals) or Seals()


def note_seal(desk: Desk, parcel: Parcel) -> None:
    if (call := parcel.call) and (me := player_characters.known(desk, parcel.sheets[0])):
        name = _name(me)
        held = _seals(desk, name)
        if (seals := checking.noted(held, call.number, call.seal)) != held:
            desk.library.device.put(_DRAWER, name, seals)


def _bout(thrown: Rolls) -> BoutRolls:
    pairs = ("+".join(thrown.faces[at : at + 2]) for at in range(0, len(thrown.faces), 2))
    return BoutRolls(f"Week {thrown.week}, {thrown.kind}", ", ".join(pairs))


def section(desk: Desk, me: PlayerCharacter, report: Report) -> str:
    """Nothing, if he died before its weeks, or the month's seal is no longer kept."""
    seals, dice, call = _seals(desk, _name(me)), report.dice, me.parcel.call
    if call and call.seal and report.number >= call.number:
        # His seat has yet to play that month, so this came from another opening of the campaign.
        return ""
    if not report.weeks or report.number <= seals.latest - checking.MONTHS_KEPT:
        return ""
    verdict = checking.check(seals, report.number, dice, report.identity, checking.shown(report))
    return render(
        "dishonor/month/dice_check.html",
        finding=verdict.finding,
        wrong=[_bout(each).title.lower() for each in verdict.wrong],
        bouts=[_bout(each) for each in (dice.rolls if dice else ()) if each.faces],
    )

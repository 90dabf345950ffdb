"""A player's device keeps the seals that it is sent, and checks his dice of last month."""

from typing import NamedTuple

from rules.dishonor.rolls import Rolls
from rules.month import checking
from rules.month.checking import Seals
from rules.month.letters import Call
from web.core.desk import Desk
from web.exchange.links import Parcel
from web.exchange.player_character import PlayerCharacter
from web.ui.templating import render

_DRAWER = "seals"


class BoutRolls(NamedTuple):
    """One bout's dice, two to a roll."""

    title: str
    rolls: str


def _name(call: Call, parcel: Parcel) -> str:
    """Kept for each character, since an heir is owed no report of the month before he came."""
    return f"{call.campaign}-{parcel.sheets[0].identity}"


def _seals(desk: Desk, name: str) -> Seals:
    return desk.library.device.get(_DRAWER, name, Seals) or Seals()


def note_seal(desk: Desk, parcel: Parcel) -> None:
    if call := parcel.call:
        name = _name(call, parcel)
        held = _seals(desk, name)
        if (seals := checking.noted(held, call.number, call.seal)) != held:
            desk.library.device.put(_DRAWER, name, seals)


def _bout(thrown: Rolls) -> BoutRolls:
    pairs = ("+".join(thrown.faces[at : at + 2]) for at in range(0, len(thrown.faces), 2))
    return BoutRolls(f"Week {thrown.week}, {thrown.kind}", ", ".join(pairs))


def section(desk: Desk, me: PlayerCharacter) -> str:
    """Nothing, for someone who had no part in last month."""
    if not (call := me.parcel.call):
        return ""
    seals, report = _seals(desk, _name(call, me.parcel)), call.dice
    verdict = checking.check(seals, call.number - 1, report, me.identity)
    if not report and verdict.finding == "no seal":
        return ""
    return render(
        "dishonor/month/dice_check.html",
        finding=verdict.finding,
        wrong=[_bout(each).title.lower() for each in verdict.wrong],
        corrected=report and report.corrected,
        bouts=[_bout(each) for each in (report.rolls if report else ()) if each.faces],
    )

"""The passes fought, newest first, each with the sums behind it."""

from typing import NamedTuple

from rules.dice import Roll
from rules.dishonor.duel import SIDES, Duel
from web.dishonor import checks
from web.dishonor.duel import wording


class Sum(NamedTuple):
    """One side's part in a pass. A shot never fired has no `roll`."""

    name: str
    roll: Roll | None = None
    target: str = ""
    outcome: str = ""
    wound: str = ""


class Worked(NamedTuple):
    number: int
    summary: str
    sums: tuple[Sum, ...]


def newest(duel: Duel, passes: int, most: int) -> list[Worked]:
    """The `most` newest of the first so many passes."""
    return [
        Worked(
            number,
            " ".join([wording.summary(duel, number), *wording.edits(duel, number)]),
            tuple(_sum(duel, number, side) for side in SIDES),
        )
        for number in range(passes, max(0, passes - most), -1)
    ]


def _sum(duel: Duel, number: int, side: int) -> Sum:
    name, check = duel.sides[side].name, duel.check(number, side)
    if check is None:
        return Sum(name)
    target = f"{check.cell}{', off the table' if check.off_table else ''}"
    return Sum(
        name, check.roll, target, checks.outcome(check), wording.wound_sum(duel, number, side)
    )

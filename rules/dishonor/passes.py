"""What a duel's moves came to: each pass, and the whole so far. Saves hold these as they are."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from rules.dishonor import matrix
from rules.dishonor.character import MAX_ENDURANCE, MAX_POINTS, MAX_SKILL
from rules.errors import RuleError, within

# Why a duellist can go no further; "" while he can.
Fate = Literal["", "falls", "yields", "blooded", "outscored", "declines"]


@dataclass(frozen=True)
class Pass:
    """One pass. `wounds` are those suffered, and a shot never fired has no reading.

    A side's factor is what each point of his score cost the other.
    """

    saved_as = "dishonor pass result"

    readings: tuple[matrix.Reading, matrix.Reading | None]
    factors: tuple[int, int] = (0, 0)
    taker: int | None = None
    wounds: tuple[int, int] = (0, 0)
    fates: tuple[Fate, Fate] = ("", "")

    def __post_init__(self) -> None:
        for figure in (*self.factors, *self.wounds):
            within(figure, 0, 100 * MAX_ENDURANCE, "A wound or its factor")
        within(self.taker or 0, 0, 1, "The side that took a pass")
        if not all(reading.in_range for reading in self.readings if reading):
            raise RuleError("A pass has a target or a score that no roll could have.")


@dataclass(frozen=True)
class Edit:
    """A change made on a side's sheet after so many passes. `change` is in Endurance."""

    saved_as = "dishonor duel edit"

    passes: int
    side: int
    change: int
    maximum: int
    skill_before: int

    def __post_init__(self) -> None:
        within(self.side, 0, 1, "The side that was changed")
        within(self.change, -100 * MAX_ENDURANCE, 100 * MAX_ENDURANCE, "A change in Endurance")
        within(self.maximum, 1, MAX_ENDURANCE, "Endurance")
        within(self.skill_before, 1, MAX_SKILL, "The skill")


class Position(NamedTuple):
    """How things stand between passes, side by side."""

    endurance: tuple[int, int]
    taken: tuple[int, int] = (0, 0)
    fates: tuple[Fate, Fate] = ("", "")
    passes: int = 0

    def after(self, one: Pass) -> "Position":
        return Position(
            (self.endurance[0] - one.wounds[0], self.endurance[1] - one.wounds[1]),
            (self.taken[0] + (one.taker == 0), self.taken[1] + (one.taker == 1)),
            one.fates,
            self.passes + 1,
        )

    def edited(self, edits: Iterable[Edit]) -> "Position":
        """With those of `edits` that were made at this point."""
        left = list(self.endurance)
        for edit in edits:
            if edit.passes == self.passes:
                left[edit.side] += edit.change
        return self._replace(endurance=(left[0], left[1]))


@dataclass(frozen=True)
class DuelResult:
    """What a duel has come to so far, under the rules of its day. `points` are Status Points."""

    saved_as = "dishonor duel result"

    targets: tuple[int, int]
    passes: tuple[Pass, ...] = ()
    fates: tuple[Fate, Fate] = ("", "")
    over: bool = False
    winner: int | None = None
    gives_cause: bool = False
    points: tuple[int, int] = (0, 0)

    def __post_init__(self) -> None:
        for target, points in zip(self.targets, self.points, strict=True):
            within(target, -matrix.MAX_VALUE, matrix.MAX_VALUE, "A target")
            within(points, -MAX_POINTS, MAX_POINTS, "Status Points")
        within(self.winner or 0, 0, 1, "The winner's side")

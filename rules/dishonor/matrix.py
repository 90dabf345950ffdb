"""The matrix: a skill against an opposition gives a target for 2d6."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple

from rules.dice import Roll
from rules.errors import RuleError, within

LOWEST, HIGHEST = 3, 21
MAX_VALUE = 999
MAX_MODIFIER = 20

# Of the 36 throws of 2d6, how many give each total.
WAYS = {total: 6 - abs(total - 7) for total in range(2, 13)}

Difficulty = Literal["Simple", "Easy", "Average", "Challenging", "Difficult", "Extraordinary"]
OPPOSITION: dict[Difficulty, int] = {
    "Simple": 5,
    "Easy": 8,
    "Average": 11,
    "Challenging": 14,
    "Difficult": 17,
    "Extraordinary": 20,
}
DIFFICULTIES = tuple(OPPOSITION)
# Quarters are exact as floats, so points are never rounded.
POINT_MODIFIER = dict(zip(DIFFICULTIES, (0.25, 0.5, 1.0, 1.5, 2.5, 5.0), strict=True))


def target(skill: int, opposition: int) -> int:
    """Target = 7 + opposition − skill, each side capped at 21 first (book)."""
    return 7 + min(opposition, HIGHEST) - min(skill, HIGHEST)


def cell(needed: int) -> str:
    """A target as the table prints it: X cannot be made, and A cannot be missed (book)."""
    return "X" if needed > 12 else "A" if needed < 2 else str(needed)


def score(needed: int, total: int) -> int | None:
    """Roll − target, or the whole roll on an A (book). None is a miss, and 0 an exact hit."""
    if needed < 2:
        return total
    return total - needed if total >= needed else None


def scores(needed: int) -> dict[int | None, int]:
    """How many of the 36 throws give each score."""
    ways: dict[int | None, int] = {}
    for total, count in WAYS.items():
        scored = score(needed, total)
        ways[scored] = ways.get(scored, 0) + count
    return ways


@lru_cache(maxsize=64)
def chance(needed: int) -> Fraction:
    """The chance to meet or beat a target."""
    return Fraction(_ways(needed), 36)


@lru_cache(maxsize=64)
def _ways(needed: int) -> int:
    return 36 - scores(needed).get(None, 0)


@lru_cache(maxsize=64)
def expected_score(needed: int) -> Fraction:
    """The mean score against a target, misses included."""
    return Fraction(sum((scored or 0) * ways for scored, ways in scores(needed).items()), 36)


@lru_cache(maxsize=256)
def expected_points(skill: int, difficulty: Difficulty) -> Fraction:
    """The mean of score × point modifier."""
    needed = target(skill, OPPOSITION[difficulty])
    return expected_score(needed) * Fraction(POINT_MODIFIER[difficulty])


def best_difficulty(skill: int) -> Difficulty:
    """The difficulty that pays this skill most on average; the easier one on a tie."""
    return max(DIFFICULTIES, key=lambda difficulty: expected_points(skill, difficulty))


def difficulty_at(opposition: int) -> Difficulty | None:
    """The name of an opposition, if it is one of the six that have one."""
    return next((name for name, value in OPPOSITION.items() if value == opposition), None)


class Reading(NamedTuple):
    """What the matrix made of a roll. `ways` of the 36 throws would do; a miss has no score."""

    target: int
    ways: int
    score: int | None

    @property
    def in_range(self) -> bool:
        return (
            abs(self.target) <= MAX_VALUE and 0 <= self.ways <= 36 and 0 <= (self.score or 0) < 100
        )


def read(needed: int, roll: Roll) -> Reading:
    """What a roll of 2d6 comes to against a target."""
    return Reading(needed, _ways(needed), score(needed, roll.total))


@dataclass(frozen=True)
class Check:
    """One roll on the matrix. The referee's modifier changes the skill first (house).

    A check from a bout is shown as it was `recorded`, whatever the matrix says now.
    """

    skill: int
    opposition: int
    roll: Roll
    modifier: int = 0
    recorded: Reading | None = None

    def __post_init__(self) -> None:
        within(self.skill, 0, MAX_VALUE, "The skill", "skill")
        within(self.opposition, 0, MAX_VALUE, "The opposition", "opposition")
        within(self.modifier, -MAX_MODIFIER, MAX_MODIFIER, "The modifier", "modifier")
        if self.roll.count != 2:
            raise RuleError("A check takes two dice.", "roll")

    @cached_property
    def reading(self) -> Reading:
        if self.recorded:
            return self.recorded
        return read(target(self.skill + self.modifier, self.opposition), self.roll)

    @property
    def target(self) -> int:
        return self.reading.target

    @property
    def cell(self) -> str:
        return cell(self.target)

    @property
    def success(self) -> bool:
        return self.reading.score is not None

    @property
    def score(self) -> int:
        return self.reading.score or 0

    @property
    def off_table(self) -> bool:
        """A value under 3 uses the formula, though the printed table lacks it (ruling)."""
        return min(self.skill + self.modifier, self.opposition) < LOWEST


def check(skill: int, opposition: int, roll: int) -> Check:
    """Meet or beat the target on 2d6 (book), given the roll's total."""
    return Check(skill, opposition, Roll(2, roll, typed=True))


def merit(scored: int | None) -> int:
    """A score for comparing: an exact hit ranks above a miss (ruling)."""
    return -1 if scored is None else scored

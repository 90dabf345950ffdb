"""A week's check: paying court, attending an occasion, or a judgement left to the dice."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NamedTuple

from rules.dice import Roll
from rules.dishonor import matrix
from rules.dishonor.calendar import Event, require_week
from rules.dishonor.character import Character, Skill
from rules.dishonor.options import Options
from rules.dishonor.orders import Week
from rules.errors import RuleError, coded

Kind = Literal["court", "occasion", "judgement"]
# For a month in which anyone succeeds in paying court to him (house).
PATRON_POINTS = 1


class Patron(NamedTuple):
    """What anyone knows of someone to whom court may be paid."""

    name: str
    level: int
    identity: str = ""


@dataclass(frozen=True)
class Attempt:
    """A check that an order calls for, and the `points` and `crowns` that a success gains.

    It is `about` a patron's name, an occasion's, or the order's own words. `value` is his skill in
    that week, and `patron` an identity.
    """

    saved_as = "dishonor attempt"

    week: int
    kind: Kind
    about: str
    skill: Skill
    value: int
    opposition: int
    points: int
    crowns: int = 0
    patron: str = ""

    def __post_init__(self) -> None:
        require_week(self.week)
        coded(self.patron, "The patron's identity")

    @property
    def target(self) -> int:
        return matrix.target(self.value, self.opposition)

    @property
    def chance(self) -> Fraction:
        return matrix.chance(self.target)

    @property
    def reason(self) -> str:
        """As a ledger gives it."""
        return f"Paid court to {self.about}" if self.kind == "court" else self.about


@dataclass(frozen=True)
class Attempted:
    """How one character's attempt went. A miss has no `score`."""

    name: str
    identity: str
    attempt: Attempt
    roll: Roll
    target: int
    score: int | None

    def __post_init__(self) -> None:
        coded(self.identity, "The identity")

    @property
    def success(self) -> bool:
        return self.score is not None


def paying_court(sheet: Character, patron: Patron, week: int, options: Options) -> Attempt:
    """Etiquette against a higher Social Level, for the difference in SP, up to a cap (house ★)."""
    above = patron.level - sheet.social_level
    if above <= 0:
        raise RuleError(f"{sheet.name} needs a patron of higher Social Level than {patron.name}.")
    points, value = min(above, options.court_points), sheet.etiquette
    return Attempt(
        week, "court", patron.name, "etiquette", value, patron.level, points, patron=patron.identity
    )


def attending(sheet: Character, occasion: Event) -> Attempt:
    """Each guest makes one check of Etiquette, and every success gains its SP (house)."""
    week, opposition = occasion.week, matrix.OPPOSITION[occasion.difficulty]
    return Attempt(
        week, "occasion", occasion.name, "etiquette", sheet.etiquette, opposition, occasion.prize
    )


def judged(sheet: Character, order: Week, week: int) -> Attempt | None:
    """The check that the referee has set for an order in a player's own words, if any (house)."""
    if not (ruled := order.judgement) or not (skill := ruled.skill):
        return None
    value, opposition = sheet.skill(skill), matrix.OPPOSITION[ruled.difficulty]
    return Attempt(
        week, "judgement", order.words, skill, value, opposition, ruled.points, ruled.crowns
    )


def made(sheet: Character, attempt: Attempt, roll: Roll) -> Attempted:
    score = matrix.score(attempt.target, roll.total)
    return Attempted(sheet.name, sheet.identity, attempt, roll, attempt.target, score)

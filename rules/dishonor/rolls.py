"""The dice that one character threw in a month, in the form that his own device checks."""

import re
from dataclasses import dataclass

from rules.dishonor.calendar import require_secret, require_week
from rules.errors import RuleError, coded, within

MAX_FACES = 4000
MAX_BOUTS = 10_000


@dataclass(frozen=True)
class Rolls:
    """One character's dice in one bout or check: a digit for each face, in the order thrown.

    `foe` is the identity of his one opponent, if he had one. `repeat` counts the earlier times
    that he threw in the same week, kind and company.
    """

    saved_as = "dishonor rolls"

    week: int
    kind: str
    faces: str
    foe: str = ""
    repeat: int = 0

    def __post_init__(self) -> None:
        require_week(self.week)
        coded(self.kind, "The kind of roll")
        coded(self.foe, "The foe's identity")
        within(self.repeat, 0, MAX_BOUTS, "The number of repeats")
        within(len(self.faces), 0, MAX_FACES, "The number of dice in one bout")
        if not re.fullmatch("[1-6]*", self.faces):
            raise RuleError("Each die must show 1 to 6.")


@dataclass(frozen=True)
class DiceReport:
    """What one character is sent of a resolved month's dice. A correction is `corrected`."""

    saved_as = "dishonor dice report"

    secret: str
    rolls: tuple[Rolls, ...] = ()
    corrected: bool = False

    def __post_init__(self) -> None:
        require_secret(self.secret)
        within(len(self.rolls), 0, MAX_BOUTS, "The number of bouts")

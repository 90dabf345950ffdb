"""One character's month, as his player is told it. Week 0 is whatever was outside the orders.

`dice` are a digit for each face. They are blank for a typed total, and for a closed foe.
"""

import re
from dataclasses import dataclass
from typing import Literal

from rules.dates import Date
from rules.dishonor import contests, duel
from rules.dishonor.calendar import require_week
from rules.dishonor.character import MAX_ENDURANCE, Award
from rules.dishonor.matrix import Difficulty
from rules.dishonor.orders import Action
from rules.dishonor.passes import Fate
from rules.dishonor.purse import Purse
from rules.dishonor.rolls import DiceReport
from rules.errors import RuleError, coded, named, within

Condition = Literal["fit", "weakened", "down", "dead"]


def _require_dice(*thrown: str) -> None:
    if not all(re.fullmatch("([1-6]{2})?", dice) for dice in thrown):
        raise RuleError("A throw in a report is of two dice.")


@dataclass(frozen=True)
class Change:
    """`what` is the name of one of a sheet's fields, or "crowns" or "allowance"."""

    what: str
    before: str
    after: str


@dataclass(frozen=True)
class OwnCheck:
    """One check of his. A miss has no `score`."""

    dice: str
    target: int
    score: int | None

    def __post_init__(self) -> None:
        _require_dice(self.dice)


@dataclass(frozen=True)
class WeekSpent:
    """It is `about` the skill trained, the club, the patron, the event, or his own words."""

    saved_as = "report week"

    action: Action = "idle"
    about: str = ""
    check: OwnCheck | None = None
    reply: str = ""


@dataclass(frozen=True)
class OwnPass:
    """`taker` is 0 for him and 1 for his foe. A wound to a closed foe is `dealt` as 1."""

    dice: str
    foe_dice: str
    taker: int | None
    suffered: int
    dealt: int

    def __post_init__(self) -> None:
        _require_dice(self.dice, self.foe_dice)


@dataclass(frozen=True)
class OwnDuel:
    """He is side 0, whoever `challenged`.

    `endurance` has what each side began on and its maximum: his alone if the foe is closed, and
    nobody's if the duel is bloodless.
    """

    saved_as = "report duel"

    week: int
    kind: duel.Kind
    foe: str
    foe_arms: str = ""
    terms: duel.Terms = "first blood"
    challenged: bool = False
    winner: int | None = None
    fates: tuple[Fate, Fate] = ("", "")
    endurance: tuple[tuple[int, int], ...] = ()
    passes: tuple[OwnPass, ...] = ()
    gives_cause: bool = False
    foe_died: bool = False

    def __post_init__(self) -> None:
        require_week(self.week, 0)
        coded(self.foe_arms, "The arms")
        within(self.winner or 0, 0, 1, "The winner's side")
        within(len(self.endurance), 0, 2, "The number of sides")
        for _, most in self.endurance:
            within(most, 1, MAX_ENDURANCE, "Endurance")


@dataclass(frozen=True)
class OwnContest:
    """His own `rounds`, in which a retirement has no check, and the other `winners`."""

    saved_as = "report contest"

    week: int
    name: str
    kind: contests.Kind
    place: int
    entrants: int
    rounds: tuple[tuple[Difficulty, OwnCheck | None], ...] = ()
    won: bool = False
    winners: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        require_week(self.week, 0)


@dataclass(frozen=True)
class Report:
    """`ledger` and `purse` have every line of the month, whoever wrote it.

    Any other change in his sheet was made `by_hand` after the last report, or is among the
    `changes` that the weeks made, or was made by hand `since`. `causes` names those against whom
    he has cause, and `causes_against` those who have cause against him.

    The campaign keeps his `closing` figures, from which the next report starts. Only a report that
    is sent has `dice`, `since`, and the referee's `reply` to his note.
    """

    saved_as = "report"

    identity: str
    name: str
    number: int
    level: int
    next_level: int
    date: Date | None = None
    condition: Condition = "fit"
    indisposed: bool = False
    corrected: bool = False
    weeks: tuple[WeekSpent, ...] = ()
    contests: tuple[OwnContest, ...] = ()
    duels: tuple[OwnDuel, ...] = ()
    lapses: tuple[tuple[int, str], ...] = ()
    ledger: tuple[Award, ...] = ()
    purse: Purse | None = None
    by_hand: tuple[Change, ...] = ()
    changes: tuple[Change, ...] = ()
    since: tuple[Change, ...] = ()
    causes: tuple[str, ...] = ()
    causes_against: tuple[str, ...] = ()
    closing: tuple[tuple[str, str], ...] = ()
    dice: DiceReport | None = None
    reply: str = ""

    def __post_init__(self) -> None:
        coded(self.identity, "The identity")
        named(self.name)
        within(self.number, 1, 10**6, "The month's number")
        within(len(self.weeks), 0, 4, "The number of weeks")
        for level in (self.level, self.next_level):
            within(level, 1, 99, "Social Level")
        for week, _ in self.lapses:
            require_week(week, 0)

    @property
    def points(self) -> int:
        return sum(award.points for award in self.ledger)

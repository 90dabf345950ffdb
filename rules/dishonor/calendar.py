"""The month in play: its date, and the events announced for it."""

import re
from dataclasses import dataclass
from typing import Literal

from rules.dates import Date
from rules.dishonor.character import Skill
from rules.dishonor.contests import Kind
from rules.dishonor.matrix import Difficulty
from rules.errors import MAX_NAME, RuleError, at_most, named, within

WEEKS = (1, 2, 3, 4)
EventKind = Literal[Kind, "occasion"]


def require_week(week: int, first: int = 1) -> None:
    """A turn is a month of four weeks (book)."""
    within(week, first, len(WEEKS), "The week", "week")


def require_secret(secret: str) -> None:
    if not re.fullmatch("([0-9a-f]{32})?", secret):
        raise RuleError("A month's secret must be 32 hexadecimal digits.")


def require_seal(seal: str) -> None:
    if not re.fullmatch("([0-9a-f]{64})?", seal):
        raise RuleError("A month's seal must be 64 hexadecimal digits.")


@dataclass(frozen=True)
class Event:
    """A named contest or occasion, announced for a week (house).

    Only a wager and an occasion have a `difficulty`. An occasion is always of Etiquette, and its
    `prize` goes to every guest who succeeds.
    """

    saved_as = "dishonor event"

    week: int
    name: str
    kind: EventKind = "tournament"
    skill: Skill = "swordsmanship"
    difficulty: Difficulty = "Average"
    prize: int = 0
    monthly: bool = False
    identity: str = ""

    @property
    def key(self) -> str:
        """What orders know it by. One with no identity keeps the name that it first had."""
        return self.identity or self.name

    def __post_init__(self) -> None:
        require_week(self.week)
        named(self.name, "The event's name")
        at_most(self.identity, MAX_NAME, "The event's identity")
        within(self.prize, 0, 99, "The prize", "prize")


@dataclass(frozen=True)
class Month:
    """Only a month that was sealed in format 2 has secrets: its own, and the next month's."""

    saved_as = "dishonor month"

    date: Date | None = None
    events: tuple[Event, ...] = ()
    secret: str = ""
    next_secret: str = ""

    def __post_init__(self) -> None:
        require_secret(self.secret)
        require_secret(self.next_secret)
        if len({event.week for event in self.events}) < len(self.events):
            raise RuleError("A week has one event at most.", "week")

    def event(self, week: int) -> Event | None:
        return next((event for event in self.events if event.week == week), None)


UNDATED = Month()

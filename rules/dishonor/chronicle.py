"""What the town knows of a month gone by, and the Gazette that tells it.

A chronicle has its own copy of each fact, as a bout's report may be cleared out long before it.
Week 0 holds what was played by hand during the month. A bout has a `seed` if it came of orders.
"""

from dataclasses import dataclass, field
from typing import Literal

from rules.dates import Date
from rules.dishonor import contests, duel
from rules.dishonor.attempts import Attempted
from rules.dishonor.calendar import Event, require_seal, require_secret, require_week
from rules.dishonor.character import Skill
from rules.dishonor.passes import Fate
from rules.dishonor.rolls import Rolls
from rules.dishonor.standings import MAX_ENTRANTS
from rules.errors import MAX_NOTES, at_most, coded, named, within

Column = Literal[
    "lead", "deaths", "week1", "week2", "week3", "week4", "besides", "society", "letters", "notices"
]


@dataclass(frozen=True)
class Side:
    """How one side of a duel came off. `wounds` counts them. A `taunt` went with a challenge."""

    saved_as = "dishonor side"

    name: str
    fate: Fate = ""
    wounds: int = 0
    dead: bool = False
    taunt: str = ""


@dataclass(frozen=True)
class Affair:
    """A duel, fought or declined. In a month's orders, the first side is the challenger."""

    saved_as = "dishonor affair"

    week: int
    bout: str
    kind: duel.Kind
    terms: duel.Terms
    sides: tuple[Side, Side]
    winner: int | None = None
    passes: int = 0
    with_cause: bool = False
    gives_cause: bool = False
    seed: str = ""

    def __post_init__(self) -> None:
        require_week(self.week, 0)
        coded(self.bout, "The bout")
        within(self.winner or 0, 0, 1, "The winner's side")


@dataclass(frozen=True)
class Meeting:
    """A contest. `placed` are those in second place, if they did anything to earn it."""

    saved_as = "dishonor meeting"

    week: int
    bout: str
    name: str
    kind: contests.Kind
    skill: Skill
    entrants: tuple[str, ...]
    winners: tuple[str, ...] = ()
    placed: tuple[str, ...] = ()
    seed: str = ""

    def __post_init__(self) -> None:
        require_week(self.week, 0)
        coded(self.bout, "The bout")
        within(len(self.entrants), 1, MAX_ENTRANTS, "The number of entrants")


@dataclass(frozen=True)
class Sighting:
    """Someone seen at a club. Only a month resolved in format 2 has `visits`."""

    saved_as = "dishonor sighting"

    week: int
    name: str
    club: str
    doing: Literal["visits", "carouses", "joins"] = "visits"

    def __post_init__(self) -> None:
        require_week(self.week)


@dataclass(frozen=True)
class News:
    """What the referee chose to make known of an order that he judged."""

    week: int
    text: str

    def __post_init__(self) -> None:
        require_week(self.week)


@dataclass(frozen=True)
class PrivateReply:
    """The referee's private answer to the `words` of the character with that `identity`.

    In week 0 they were a note, and not an order.
    """

    week: int
    identity: str
    words: str
    text: str

    def __post_init__(self) -> None:
        require_week(self.week, 0)


@dataclass(frozen=True)
class Death:
    """Someone who died in the month, by the hand of a `foe` if it was in a duel."""

    saved_as = "dishonor death"

    name: str
    level: int
    identity: str = ""
    foe: str = ""
    club: str = ""
    titles: tuple[str, ...] = ()
    hidden: bool = False


@dataclass(frozen=True)
class Newcomer:
    """Someone new to the town, who may be `heir_to` the dead character of that name."""

    saved_as = "dishonor newcomer"

    name: str
    heir_to: str = ""


@dataclass(frozen=True)
class GazetteLetter:
    """A letter for print. If it is `anonymous`, its writer's `name` is for the referee alone."""

    saved_as = "dishonor gazette letter"

    name: str
    text: str
    anonymous: bool = False


@dataclass(frozen=True)
class Chronicle:
    """A resolved month. Only one that was sealed in format 2 has a `secret` or a `next_seal`.

    At a table with players, `seal` is that of its secret, and `rolls` are their characters' dice,
    by identity. It is `corrected` if it was resolved again after its reports had gone out.
    The town hears of `attempts` at court and at occasions, but not of judgements or `replies`.
    """

    saved_as = "dishonor chronicle"

    date: Date | None = None
    secret: str = ""
    events: tuple[Event, ...] = ()
    affairs: tuple[Affair, ...] = ()
    meetings: tuple[Meeting, ...] = ()
    sightings: tuple[Sighting, ...] = ()
    news: tuple[News, ...] = ()
    next_seal: str = ""
    seal: str = ""
    rolls: tuple[tuple[str, tuple[Rolls, ...]], ...] = ()
    corrected: bool = False
    attempts: tuple[Attempted, ...] = ()
    replies: tuple[PrivateReply, ...] = ()
    deaths: tuple[Death, ...] = ()
    newcomers: tuple[Newcomer, ...] = ()
    letters: tuple[GazetteLetter, ...] = ()

    def __post_init__(self) -> None:
        require_secret(self.secret)
        require_seal(self.next_seal)
        require_seal(self.seal)

    @property
    def bouts(self) -> tuple[Meeting | Affair, ...]:
        return *self.meetings, *self.affairs


@dataclass(frozen=True)
class Passage:
    """A paragraph. `key` names what it tells of; the referee's `own` words are never rewritten.

    `wordings` stand for the phrases in it, which the issues around it then avoid.
    """

    saved_as = "dishonor passage"

    column: Column
    key: str
    text: str
    own: bool = False
    wordings: tuple[int, ...] = field(default=(), compare=False)

    def __post_init__(self) -> None:
        coded(self.key, "A passage's key")
        at_most(self.text, MAX_NOTES, "A passage", self.key)

    @property
    def added(self) -> bool:
        """Whether the referee put it in, so that Salle has no wording for it."""
        return self.key.startswith("own")


@dataclass(frozen=True)
class Gazette:
    """A month's Gazette as it was written. Each `edition` words the same facts afresh."""

    saved_as = "dishonor gazette"

    title: str
    passages: tuple[Passage, ...] = ()
    edition: int = 1

    def __post_init__(self) -> None:
        named(self.title, "The Gazette's name", "title")
        within(self.edition, 1, 10**6, "The edition")

"""What one character means to do with a month."""

from dataclasses import dataclass
from itertools import product
from typing import Literal, get_args

from rules.dishonor.calendar import WEEKS, Event, require_week
from rules.dishonor.character import MAX_POINTS, Skill
from rules.dishonor.duel import WOUNDING, Terms
from rules.dishonor.matrix import Difficulty
from rules.dishonor.purse import MAX_CROWNS
from rules.errors import MAX_NAME, MAX_REASON, RuleError, at_most, coded, named, within

MAX_CHALLENGES = 4
MAX_ANSWERS = 8
MAX_NEWS = 500
MAX_TAUNT = 120
MAX_GAZETTE_LETTER = 400
MAX_NOTE = 400

Action = Literal["idle", "train", "rest", "carouse", "court", "event", "other"]
Weapon = Literal["swords", "pistols", "exhibition", "repartee"]
Accepts = Literal["any", "short of death", "bloodless", "none"]


@dataclass(frozen=True)
class Judgement:
    """What the referee makes of an order in a player's own words. Only its `news` is public.

    With a `skill` it is a check, and only a success brings the points, the crowns and the news.
    The `reply` is for that player alone, however it goes (house).
    """

    saved_as = "dishonor judgement"

    points: int = 0
    crowns: int = 0
    news: str = ""
    reply: str = ""
    skill: Skill | None = None
    difficulty: Difficulty = "Average"

    def __post_init__(self) -> None:
        within(self.points, -MAX_POINTS, MAX_POINTS, "Status Points", "points")
        within(self.crowns, -MAX_CROWNS, MAX_CROWNS, "Crowns", "crowns")
        at_most(self.news, MAX_NEWS, "The news", "news")
        at_most(self.reply, MAX_NEWS, "The reply", "reply")


@dataclass(frozen=True)
class Week:
    """A week's one action (book). `skill` is what he trains; `words` say what else he does.

    `event` is the key of the one that he enters. With none, it is whichever that week has. The
    `patron` to whom he pays court is a sheet's id in a campaign, and its identity in a letter.
    """

    saved_as = "dishonor week"

    action: Action = "idle"
    skill: Skill = "swordsmanship"
    words: str = ""
    judgement: Judgement | None = None
    event: str = ""
    patron: str = ""

    def __post_init__(self) -> None:
        at_most(self.event, MAX_NAME, "The event")
        coded(self.patron, "The patron")
        if self.action == "other":
            named(self.words, "What he does", "words", MAX_REASON)
        elif self.words or self.judgement:
            raise RuleError("Only an order in one's own words has words, or a judgement.")

    def enters(self, event: Event) -> bool:
        return self.action == "event" and self.event in ("", event.key)


@dataclass(frozen=True)
class Challenge:
    """It is set for a week and takes no action (ruling).

    In a campaign `foe` is a sheet's id, and in a letter its identity. The `taunt` is for the
    Gazette to print, if the challenge is delivered.
    """

    saved_as = "dishonor challenge"

    week: int
    foe: str
    kind: Weapon = "swords"
    terms: Terms = "first blood"
    with_cause: bool = False
    taunt: str = ""

    def __post_init__(self) -> None:
        require_week(self.week)
        at_most(self.taunt, MAX_TAUNT, "A taunt", "taunt")
        coded(self.foe, "The foe")

    def bare(self, foe: str = "") -> "Challenge":
        """Its week, weapons and terms alone, against `foe`. A bloodless duel has no terms."""
        terms = self.terms if self.kind in WOUNDING else "first blood"
        return Challenge(self.week, foe, self.kind, terms)


MILDEST_FIRST: tuple[Terms, ...] = (
    "one exchange",
    "first blood",
    "until one yields",
    "to the death",
)
# Every duel that can be asked for.
DUELS = tuple(
    dict.fromkeys(
        Challenge(1, "", kind, terms).bare()
        for kind, terms in product(get_args(Weapon), MILDEST_FIRST)
    )
)


@dataclass(frozen=True)
class Answer:
    """His own answer `to` one challenge, in which the `foe` is the challenger."""

    saved_as = "dishonor answer"

    to: Challenge
    accepts: bool


@dataclass(frozen=True)
class Orders:
    """Orders for the month of that number. `written` is their number on the player's device.

    `club` is the key of one to join, "" to resign, or None to stay as he is. `accepts` and
    `yields_at` (a percentage of full Endurance) are his standing orders, which last until he gives
    others. Of orders that are `withdrawn`, only the standing orders count.

    A `note` is for the referee alone, and a `gazette_letter` for print, over his name unless it is
    `anonymous`. Neither takes an action (house). The referee's `reply` is to the note.

    `astray` has the week of each challenge that reached nobody when they were taken, and why.
    """

    saved_as = "dishonor orders"

    month: int
    weeks: tuple[Week, ...] = (Week(),) * len(WEEKS)
    triple_support: bool = False
    club: str | None = None
    challenges: tuple[Challenge, ...] = ()
    accepts: Accepts = "short of death"
    yields_at: int = 50
    written: int = 0
    answers: tuple[Answer, ...] = ()
    withdrawn: bool = False
    note: str = ""
    gazette_letter: str = ""
    anonymous: bool = False
    reply: str = ""
    astray: tuple[tuple[int, str], ...] = ()

    def __post_init__(self) -> None:
        within(len(self.astray), 0, MAX_CHALLENGES, "The number of challenges gone astray")
        for week, _ in self.astray:
            require_week(week)
        at_most(self.note, MAX_NOTE, "A note to the referee", "note")
        at_most(self.reply, MAX_NEWS, "The reply", "reply")
        at_most(self.gazette_letter, MAX_GAZETTE_LETTER, "A letter", "gazette_letter")
        within(self.month, 1, 10**6, "The month's number")
        within(len(self.weeks), len(WEEKS), len(WEEKS), "The number of weeks")
        within(len(self.challenges), 0, MAX_CHALLENGES, "The number of challenges")
        within(len(self.answers), 0, MAX_ANSWERS, "The number of challenges answered")
        within(self.yields_at, 0, 100, "The share of Endurance to yield at", "yields_at")
        within(self.written, 0, 10**15, "The orders’ number")
        if self.club:
            named(self.club, "The club's name", "club")

    @property
    def duels(self) -> tuple[Challenge, ...]:
        """The challenges that he makes, and those that he has accepted."""
        return *self.challenges, *(each.to for each in self.answers if each.accepts)

    def answer_to(self, challenger: str, challenge: Challenge) -> Answer | None:
        asked = challenge.bare(challenger)
        return next((each for each in self.answers if each.to.bare(each.to.foe) == asked), None)

    def would_accept(self, challenger: str, challenge: Challenge) -> bool:
        """His own answer decides, if it is for that challenger, week, weapons and terms.

        Otherwise his standing orders do (ruling).
        """
        if answer := self.answer_to(challenger, challenge):
            return answer.accepts
        if self.accepts in ("any", "none"):
            return self.accepts == "any"
        if challenge.kind not in WOUNDING:
            return True
        return self.accepts == "short of death" and challenge.terms != "to the death"

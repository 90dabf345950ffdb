"""What passes between referee and player: his call for orders, and their answer."""

import re
from dataclasses import dataclass
from itertools import chain, repeat

from rules.campaign import MAX_SHEETS
from rules.dishonor.attempts import Patron
from rules.dishonor.calendar import Month, require_seal
from rules.dishonor.character import MAX_ENDURANCE, MAX_SKILL, Character
from rules.dishonor.orders import Accepts, Orders
from rules.dishonor.purse import MAX_CLUBS, Club
from rules.errors import RuleError, coded, named, within
from rules.month.whos_who import Person

# Stands for the identity of a foe who is not on a shortened list, and whose name is typed.
BY_NAME = "named"


@dataclass(frozen=True)
class OpenFoe:
    """The public numbers that a duel's odds need. If he is `played`, he can be sent a challenge."""

    saved_as = "open foe"

    identity: str
    swordsmanship: int
    marksmanship: int
    etiquette: int
    strength: int
    endurance: int
    played: bool
    # How far he is under his full Endurance, of which he yields at a share.
    wounds: int = 0

    def __post_init__(self) -> None:
        coded(self.identity, "The identity")
        for skill in (self.swordsmanship, self.marksmanship, self.etiquette):
            within(skill, 1, MAX_SKILL, "A skill")
        within(self.strength, 1, 99, "Strength")
        within(self.endurance, -MAX_ENDURANCE, MAX_ENDURANCE, "Endurance")
        within(self.wounds, 0, MAX_ENDURANCE - self.endurance, "The Endurance lost")

    @classmethod
    def of(cls, sheet: Character) -> "OpenFoe":
        skills = sheet.swordsmanship, sheet.marksmanship, sheet.etiquette
        left, wounds = sheet.endurance, sheet.max_endurance - sheet.endurance
        return cls(sheet.identity, *skills, sheet.strength, left, bool(sheet.player), wounds)


@dataclass(frozen=True)
class Call:
    """All that a player needs to write orders. `people` are his Who's Who.

    `seal` is that of this month's secret, in hexadecimal.
    `cut` says that there was no room for every name. `accepts` and `yields_at`
    are his standing orders. With no room for `people`, it has only others' identities and names, as
    `foes`, and their `levels`. Format 2 had no levels.
    """

    saved_as = "call"

    campaign: str
    number: int
    month: Month
    seal: str = ""
    clubs: tuple[Club, ...] = ()
    foes: tuple[tuple[str, str], ...] = ()
    cut: bool = False
    accepts: Accepts = "short of death"
    yields_at: int = 50
    open_foes: tuple[OpenFoe, ...] = ()
    levels: tuple[int, ...] = ()
    people: tuple[Person, ...] = ()
    # His share of the month's `pair_keys`.
    share: str = ""

    @property
    def known(self) -> dict[str, Person]:
        """Everyone whom it lists, by identity. He may be among them himself."""
        levels = zip(self.foes, chain(self.levels, repeat(0)), strict=False)
        brief = (Person(id, name, level) for (id, name), level in levels)
        return {each.identity: each for each in self.people or brief}

    @property
    def patrons(self) -> dict[str, Patron]:
        return {id: Patron(each.name, each.social_level, id) for id, each in self.known.items()}

    def __post_init__(self) -> None:
        coded(self.campaign, "The campaign's id")
        within(self.number, 1, 10**6, "The month's number")
        within(len(self.clubs), 0, MAX_CLUBS, "The number of clubs")
        within(len(self.foes) + len(self.people), 0, MAX_SHEETS, "The number of foes")
        within(self.yields_at, 0, 100, "The share of Endurance to yield at")
        require_seal(self.seal)
        if not re.fullmatch("([0-9a-f]{36})?", self.share):
            raise RuleError("A call for orders is damaged.")
        for level in self.levels:
            within(level, 1, 99, "Social Level")
        for id, name in self.foes:
            coded(id, "An identity")
            named(name)
        if self.month.secret or self.month.next_secret:
            raise RuleError("A call for orders must not hold the month's secret.")


@dataclass(frozen=True)
class Letter:
    """A player's orders. `foes` names whoever each challenge is for, as he was then called.

    The start of the `seal` lets a copy of the campaign under another id know its own orders.
    """

    saved_as = "letter"

    campaign: str
    identity: str
    name: str
    orders: Orders
    foes: tuple[str, ...] = ()
    seal: str = ""

    def __post_init__(self) -> None:
        coded(self.campaign, "The campaign's id")
        coded(self.identity, "The identity")
        coded(self.seal, "The seal")
        for name in (self.name, *self.foes):
            named(name)
        if len(self.foes) != len(self.orders.challenges):
            raise RuleError("Each challenge must name its foe.")

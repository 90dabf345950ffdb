"""Money, and what it buys: a purse, a club, and the lines that recur each month."""

from dataclasses import dataclass, replace

from rules.errors import MAX_NAME, MAX_REASON, RuleError, at_most, named, within

MAX_CROWNS = 9_999_999
MAX_BOOKINGS = 500
MAX_CLUBS = 20
MAX_POSTS = 12
MAX_MONTHLY_POINTS = 99


@dataclass(frozen=True)
class Booking:
    """A line of a purse's ledger: crowns received or paid, and why."""

    crowns: int
    reason: str

    def __post_init__(self) -> None:
        within(self.crowns, -2 * MAX_CROWNS, 2 * MAX_CROWNS, "Crowns", "crowns")
        named(self.reason, "The reason", "reason", MAX_REASON)


@dataclass(frozen=True)
class Purse:
    """What he began the month with, and its ledger since. Under 0 he is in debt (ruling)."""

    saved_as = "dishonor purse"

    brought_forward: int = 0
    allowance: int = 0
    ledger: tuple[Booking, ...] = ()

    def __post_init__(self) -> None:
        within(self.allowance, 0, MAX_CROWNS, "The allowance", "allowance")
        within(self.brought_forward, -MAX_CROWNS, MAX_CROWNS, "Crowns", "crowns")
        within(self.crowns, -MAX_CROWNS, MAX_CROWNS, "Crowns", "crowns")
        if len(self.ledger) > MAX_BOOKINGS:
            raise RuleError(f"A purse holds {MAX_BOOKINGS} lines: end the month first.", "crowns")

    @property
    def crowns(self) -> int:
        return self.brought_forward + sum(line.crowns for line in self.ledger)

    @property
    def debt(self) -> int:
        return max(0, -self.crowns)

    def booked(self, crowns: int, reason: str) -> "Purse":
        """With one more line in its ledger, unless there are no crowns to book."""
        return replace(self, ledger=(*self.ledger, Booking(crowns, reason))) if crowns else self


EMPTY = Purse()


@dataclass(frozen=True)
class Post:
    """A rank, title or post: Status Points or crowns that recur each month (house)."""

    saved_as = "dishonor post"

    name: str
    points: int = 0
    crowns: int = 0

    def __post_init__(self) -> None:
        named(self.name, "The rank, title or post")
        within(self.points, -MAX_MONTHLY_POINTS, MAX_MONTHLY_POINTS, "Status Points", "points")
        within(self.crowns, -MAX_CROWNS, MAX_CROWNS, "Crowns", "crowns")


@dataclass(frozen=True)
class Club:
    """A club has a lowest Social Level, monthly dues and monthly Status Points (book)."""

    saved_as = "dishonor club"

    name: str
    lowest_level: int = 1
    dues: int = 0
    points: int = 0
    identity: str = ""

    @property
    def key(self) -> str:
        """What orders know it by. One with no identity keeps the name that it first had."""
        return self.identity or self.name

    def __post_init__(self) -> None:
        named(self.name, "The club's name")
        at_most(self.identity, MAX_NAME, "The club's identity")
        within(self.lowest_level, 1, 99, "The lowest Social Level", "lowest_level")
        within(self.dues, 0, MAX_CROWNS, "The dues", "dues")
        within(self.points, 0, MAX_MONTHLY_POINTS, "Status Points", "points")

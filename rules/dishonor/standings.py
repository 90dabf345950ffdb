"""What a contest's moves came to, and how entrants are ranked. Saves hold these as they are."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from rules.dishonor import matrix
from rules.dishonor.character import MAX_POINTS
from rules.errors import RuleError, within

# Why an entrant can go no further; "" while he can.
Out = Literal["", "missed", "retired", "withdrew"]
# Sorts entrants, best last: two figures from the contest proper, then each shoot-off's score.
Rank = tuple[float, ...]

MAX_ENTRANTS = 64


@dataclass(frozen=True)
class RoundResult:
    """A round as it was scored: a reading for each attempt, or None for a retirement."""

    saved_as = "dishonor round result"

    opposition: int
    worth: float
    readings: tuple[matrix.Reading | None, ...] = ()

    def __post_init__(self) -> None:
        within(self.opposition, 0, matrix.MAX_VALUE, "The opposition")
        if not 0 <= self.worth < 100 or not all(each.in_range for each in self.readings if each):
            raise RuleError("A round has a target or a score that no roll could have.")


@dataclass(frozen=True)
class Standing:
    """Where the entrant at that index stands. `prize` is the Status Points that he has won."""

    saved_as = "dishonor standing"

    entrant: int
    place: int
    cleared: int = 0
    points: float = 0.0
    out: Out = ""
    shoot_offs: tuple[int, ...] = ()
    wins: bool = False
    prize: int = 0

    def __post_init__(self) -> None:
        within(self.place, 1, MAX_ENTRANTS, "A place")
        within(self.prize, 0, MAX_POINTS, "The prize")
        if not 0 <= self.points < 10**6:
            raise RuleError("An entrant has points that no contest could give.")

    def rank(self, ranking: str) -> Rank:
        """Whoever has withdrawn stands last, whatever he scored (ruling)."""
        if self.out == "withdrew":
            return (-1, -1)
        return rank(ranking, self.cleared, self.points, self.shoot_offs)

    def after(self, reading: matrix.Reading | None, worth: float, shoot_off: bool) -> "Standing":
        """A miss eliminates, and points add up (book). A shoot-off adds none (ruling)."""
        scored = reading.score if reading else None
        if shoot_off:
            return replace(self, shoot_offs=(*self.shoot_offs, matrix.merit(scored)))
        if scored is None:
            return replace(self, out="missed" if reading else "retired")
        return replace(self, cleared=self.cleared + 1, points=self.points + scored * worth)

    def hopeful_rank(self, ranking: str, shoot_off: bool) -> Rank:
        """Someone yet to go stands as if he had made an exact hit (ruling)."""
        if shoot_off:
            return (*self.rank(ranking), 0)
        return rank(ranking, self.cleared + 1, self.points, self.shoot_offs)


@dataclass(frozen=True)
class ContestResult:
    """What a contest has come to so far, under the rules of its day. The best stand first."""

    saved_as = "dishonor contest result"

    rounds: tuple[RoundResult, ...]
    standings: tuple[Standing, ...]
    due: tuple[int, ...] = ()
    over: bool = False


def rank(ranking: str, cleared: int, points: float, shoot_offs: tuple[int, ...] = ()) -> Rank:
    """Whoever lasted longer, then points (ruling ★ points alone, and a hit above no hit)."""
    proper = (cleared, points) if ranking == "lasted" else (points, min(cleared, 1))
    return (*proper, *shoot_offs)


def placed(reached: Rank) -> bool:
    """Whether a rank shows the one success that winning takes."""
    return reached[0] > 0 or reached[1] > 0 or max(reached[2:], default=-1) >= 0


def in_order(
    records: Sequence[Standing], ranks: Sequence[Rank], *, over: bool, prize: int
) -> tuple[Standing, ...]:
    """Best first, in their new places. Ties share one, and nobody wins without a success (rulings).

    A public contest's winner gains its prize (book); in a dead heat each does (ruling).
    """
    order = sorted(range(len(ranks)), key=lambda i: (ranks[i], not records[i].out), reverse=True)
    places: dict[Rank, int] = {}
    standings = []
    for count, index in enumerate(order, 1):
        place, was = places.setdefault(ranks[index], count), records[index]
        wins = over and place == 1 and placed(ranks[index])
        showing = was.cleared, was.points, was.out, was.shoot_offs
        standings.append(Standing(index, place, *showing, wins, prize if wins else 0))
    return tuple(standings)

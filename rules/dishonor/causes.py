"""Cause for a duel: a Repartee gives it, and one duel uses it up."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from rules.dishonor.duel import Duel, Duellist

# A character's sheet and "", or "" and a stranger's name.
Party = tuple[str, str]


class Cause(NamedTuple):
    """`bout` is the id of the Repartee that `injured` lost to `offender`."""

    bout: str
    injured: Duellist
    offender: Duellist

    def injured_side(self, first: Party, second: Party) -> int | None:
        """Which of these two has this cause against the other, if either has."""
        parties = _party(self.injured), _party(self.offender)
        return 0 if (first, second) == parties else 1 if (second, first) == parties else None


def _party(side: Duellist) -> Party:
    return (side.id, "") if side.id else ("", side.name)


def open_causes(duels: Mapping[str, Duel]) -> list[Cause]:
    """The causes that no duel has used. Give the duels that count, by id and oldest first."""
    return _trace(duels)[0]


def used_causes(duels: Mapping[str, Duel]) -> dict[str, str]:
    """The id of the duel that used each cause, by that of its Repartee."""
    return _trace(duels)[1]


def _trace(duels: Mapping[str, Duel]) -> tuple[list[Cause], dict[str, str]]:
    """A cause serves for one duel between its two parties, whether fought or declined (ruling)."""
    causes: dict[str, Cause] = {}
    between = defaultdict[frozenset[Party], list[Cause]](list)
    used = {}
    for id, duel in duels.items():
        first, second = map(_party, duel.sides)
        theirs = between[frozenset((first, second))]
        if duel.gives_cause and duel.winner is not None:
            causes[id] = Cause(id, duel.sides[1 - duel.winner], duel.sides[duel.winner])
            theirs.append(causes[id])
        elif duel.with_cause:
            for cause in theirs:
                if duel.injured in (cause.injured_side(first, second), None):
                    theirs.remove(causes.pop(cause.bout))
                    used[cause.bout] = id
                    break
    return list(causes.values()), used

"""Pairing off (house): who engages whom in a crowd, and the shares of dice that follow.

Each fighter engages one foe, his target, and keeps him until one of them is out. Two fighters
are engaged with each other if either engages the other. A fighter whose split was made by hand
engages everyone that he gave dice to.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from rules.pools.fighter import ByHand, Fighter


class Stance(NamedTuple):
    """The fields of a `Fighter` that pairing off decides."""

    shares: tuple[int | None, ...] = ()
    target: int | None = None
    by_hand: ByHand = ""


def even_shares(pool: int, foes: Sequence[int]) -> dict[int, int]:
    """Equal shares; odd dice go to the foes listed first (ruling)."""
    return {foe: pool // len(foes) + (rank < pool % len(foes)) for rank, foe in enumerate(foes)}


def target_first(foes: Sequence[int], target: int | None) -> list[int]:
    """The order in which odd dice are given."""
    return sorted(foes, key=lambda foe: (foe != target, foe))


def pair_off(
    fighters: Sequence[Fighter], fighting: Sequence[bool], stances: Sequence[Stance]
) -> list[Stance]:
    """Everyone's stance for a new round. Applied to its own result, it changes nothing."""
    crowd = _Crowd(fighters, fighting, stances)
    crowd.match(crowd.face_attackers())
    return [crowd.stance(who) if up else Stance() for who, up in enumerate(fighting)]


def retargeted(fighters: Sequence[Fighter], who: int, foe: int) -> tuple[Fighter, ...]:
    """He engages `foe`. His new foe and his last may turn, so that two choices swap two pairs.

    One turns if nothing of his was set by hand and his own target engages somebody else. He
    then faces a fighter who engages him, if there is one.
    """
    crowd, last = list(fighters), fighters[who].target
    crowd[who] = replace(crowd[who], target=foe, by_hand="target")
    for other in (foe,) if last is None else (foe, last):
        fighter = crowd[other]
        if fighter.by_hand or (
            fighter.target is not None and crowd[fighter.target].target == other
        ):
            continue
        if attackers := [at for at, f in enumerate(crowd) if f.fighting and f.target == other]:
            crowd[other] = replace(fighter, target=who if who in attackers else attackers[0])
    return tuple(crowd)


class _Crowd:
    """Those still fighting, and the engagements between them."""

    def __init__(
        self, fighters: Sequence[Fighter], fighting: Sequence[bool], stances: Sequence[Stance]
    ) -> None:
        self._fighters, self._fighting, self._stances = fighters, fighting, stances
        self._engaged: dict[int, set[int]] = {who: set() for who, up in enumerate(fighting) if up}
        self._targets: dict[int, int] = {}
        for who in self._engaged:
            target = stances[who].target
            if stances[who].by_hand == "split":
                given = self._kept(who)
                for foe in sorted(given, key=lambda foe: (foe != target, -given[foe])):
                    self._engage(who, foe)
            elif target is not None and fighting[target]:
                self._engage(who, target)

    def face_attackers(self) -> list[int]:
        """Whoever needs a target takes one of those engaged with him. Gives those with none."""
        free = []
        for who, engaged in self._engaged.items():
            stance = self._stances[who]
            if who in self._targets or (stance.by_hand == "split" and not any(stance.shares)):
                continue
            if engaged:
                self._engage(who, min(engaged))
            else:
                free.append(who)
        return free

    def match(self, free: Sequence[int]) -> None:
        """Pair the free as listed; those left over join against the least engaged."""
        sides: dict[str, list[int]] = {}
        for who in free:
            sides.setdefault(self._fighters[who].side, []).append(who)
        waiting = list(sides.values())
        while len(waiting) > 1:
            # Drawing on the two longest lines leaves the fewest over, however many sides there are.
            waiting.sort(key=lambda line: (-len(line), line[0]))
            one, other = waiting[0].pop(0), waiting[1].pop(0)
            self._engage(one, other)
            self._engage(other, one)
            waiting = [line for line in waiting if line]
        for who in waiting[0] if waiting else ():
            self._engage(who, min(self._foes(who), key=lambda foe: len(self._engaged[foe])))

    def stance(self, who: int) -> Stance:
        last, target = self._stances[who], self._targets.get(who)
        engaged, by_hand = target_first(list(self._engaged[who]), target), last.by_hand
        if by_hand == "split":
            # Only the dice given to those now out move, and unused dice stay unused.
            given = self._kept(who)
            freed = sum(filter(None, last.shares)) - sum(given.values())
            for foe, dice in even_shares(freed, list(given) or engaged).items():
                given[foe] = given.get(foe, 0) + dice
        else:
            given = even_shares(self._fighters[who].pool, engaged)
            by_hand = by_hand if target == last.target else ""
        shares: list[int | None] = [None] * len(self._fighters)
        for foe in self._foes(who):
            shares[foe] = given.get(foe, 0)
        return Stance(tuple(shares), target, by_hand)

    def _engage(self, who: int, foe: int) -> None:
        self._targets.setdefault(who, foe)
        self._engaged[who].add(foe)
        self._engaged[foe].add(who)

    def _foes(self, who: int) -> list[int]:
        side = self._fighters[who].side
        return [foe for foe in self._engaged if self._fighters[foe].side != side]

    def _kept(self, who: int) -> dict[int, int]:
        """The dice that he has given to foes who still fight."""
        shares = enumerate(self._stances[who].shares)
        return {foe: dice for foe, dice in shares if dice and self._fighting[foe]}

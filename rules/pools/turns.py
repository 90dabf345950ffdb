"""The flow of a melee: shares, order of attack, rounds and the ending.

Play and the odds both follow a `Turns`, so they cannot disagree about who strikes when.
"""

from math import ceil

from rules.pools._pairing import Stance, even_shares, pair_off
from rules.pools.melee import MAX_ATTACKS, Ending, Melee

Pair = tuple[int, int]
Shares = tuple[int | None, ...]


class Turns:
    """A working copy of a melee's flow, changed in place so that a long fight costs little."""

    def __init__(self, melee: Melee) -> None:
        self._fighters = melee.fighters
        self._options = melee.options
        self.fighting = [fighter.fighting for fighter in melee.fighters]
        self.shares = [fighter.shares for fighter in melee.fighters]
        self.targets = [fighter.target for fighter in melee.fighters]
        self.by_hand = [fighter.by_hand for fighter in melee.fighters]
        self.initiative = [fighter.initiative for fighter in melee.fighters]
        self.round = melee.round
        self.made = len(melee.attacks)
        self.under_way = melee.under_way
        self.ending: Ending | None = melee.ending
        self.winner = melee.winner
        self._foes_changed = True
        self._plan = self.pairs()
        self._queue = self._plan[::-1]
        if self.under_way:
            last = melee.attacks[-1]
            rank = {who: place for place, who in enumerate(self.order())}
            done = (rank[last.attacker], last.defender)
            self._queue = [(a, d) for a, d in self._queue if (rank[a], d) > done]
        if not melee.waiting:
            self.settle()

    def order(self) -> list[int]:
        """As listed (ruling), or by Reaction roll: highest first, ties as listed (ruling)."""
        rolls = [-1 if roll is None else roll for roll in self.initiative]
        return sorted(range(len(rolls)), key=lambda who: -rolls[who])

    def unordered(self) -> list[int]:
        """Who must roll for the order. Each rolls once, before his first round (ruling)."""
        if not self._options.order_by_reaction or self.under_way or self.ending:
            return []
        return [w for w, roll in enumerate(self.initiative) if roll is None and self.fighting[w]]

    def set_initiative(self, rolls: dict[int, int]) -> None:
        for who, roll in rolls.items():
            self.initiative[who] = roll
        self._plan = self.pairs()
        self._queue = self._plan[::-1]

    def pairs(self) -> list[Pair]:
        """A whole round: each fighter attacks each foe that he gave dice to, as listed."""
        fighting = self.fighting
        return [
            (who, foe)
            for who in self.order()
            if fighting[who]
            for foe, share in enumerate(self.shares[who])
            if share and fighting[foe]
        ]

    def share(self, who: int, foe: int) -> int:
        shares = self.shares[who]
        return (shares[foe] or 0) if foe < len(shares) else 0

    def remaining(self) -> list[Pair]:
        """The attacks still to come in this round."""
        return [] if self.ending else self._queue[::-1]

    def take(self) -> Pair | None:
        """Use up the round's next attack. Call `settle` once it has been resolved."""
        if self.ending or not self._queue or self.made >= MAX_ATTACKS:
            return None
        self.under_way = True
        self.made += 1
        return self._queue.pop()

    def retire(self, who: int) -> None:
        """He is out. Dice given to him are idle until the next round (ruling)."""
        self.fighting[who] = False
        self._queue = [pair for pair in self._queue if who not in pair]
        self._foes_changed = True
        sides = {f.side for f, up in zip(self._fighters, self.fighting, strict=True) if up}
        if len(sides) == 1:
            self.ending, self.winner = "won", sides.pop()

    def settle(self) -> None:
        """Close a round whose attacks are all made, or bring one not yet begun up to date."""
        if self.ending:
            return
        if not self.under_way:
            self._open_round()
        elif not self._queue or self.made >= MAX_ATTACKS:
            self.close_round()

    def close_round(self) -> None:
        """The round cap and the limit on attacks each end the melee as a draw (house)."""
        cut_short = self._queue and self.made >= MAX_ATTACKS
        if self.round >= self._options.round_cap and not cut_short:
            self.ending = "round_cap"
        elif self.made >= MAX_ATTACKS:
            self.ending = "attack_limit"
        else:
            self.round += 1
            self.under_way = False
            self._open_round()

    def rounds_left(self) -> int:
        """The rounds that `close_round` would allow, from the start of this, if nobody fell.

        The limit on attacks may cut the last of them short.
        """
        if self.ending:
            return 0
        rounds = self._options.round_cap - self.round + 1
        if self._plan:
            rounds = min(rounds, max(1, ceil((MAX_ATTACKS - self.made) / len(self._plan))))
        return rounds

    def _next_shares(self, who: int) -> Shares:
        """A split carries on while the foes stay the same, and otherwise is even (ruling)."""
        if not self.fighting[who]:
            return ()
        fighter, last = self._fighters[who], self.shares[who]
        foes = [
            foe
            for foe, other in enumerate(self._fighters)
            if self.fighting[foe] and other.side != fighter.side
        ]
        if foes == [foe for foe, share in enumerate(last) if share is not None]:
            return last
        return tuple(map(even_shares(fighter.pool, foes).get, range(len(self._fighters))))

    def _divide(self) -> None:
        if not self._options.pair_off:
            self.shares = [self._next_shares(who) for who in range(len(self._fighters))]
            return
        stances = list(map(Stance, self.shares, self.targets, self.by_hand))
        for who, stance in enumerate(pair_off(self._fighters, self.fighting, stances)):
            self.shares[who], self.targets[who], self.by_hand[who] = stance

    def _open_round(self) -> None:
        if self._foes_changed:
            self._foes_changed = False
            self._divide()
            self._plan = self.pairs()
        self._queue = self._plan[::-1]

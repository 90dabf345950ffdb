"""The odds of a whole fight between two, from wherever it stands.

Wounds take no dice away, so whom an attack wounds does not depend on how deep earlier wounds
were. The two questions are answered apart, and docs/odds.md works through an example.

1. The schedule lists the attacks to come, as if nobody ever fell.
2. The wound grid (`lattice`) says how many rounds begin with i wounds on one and j on the other.
3. Each fighter's wound table says whether he still fights after n wounds, and what the next does.
4. A fate's chance is the sum, over the grid, of: an attack is made here, it wounds him, that
   wound brings the fate, and his foe still fights.
5. What can happen at all is settled in whole numbers, as floats lose the faintest chances.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from math import frexp
from operator import mul
from typing import NamedTuple

from rules.chances import clamp
from rules.errors import RuleError
from rules.pools.melee import MAX_ATTACKS, Melee
from rules.pools.odds import lattice
from rules.pools.odds.blow import MISS, Blow, blows, waiting_counter
from rules.pools.odds.fates import Fate, limits
from rules.pools.odds.lattice import NEGLIGIBLE
from rules.pools.turns import Turns

MAX_POINTS = 300
MAX_WOUNDS = 80

Step = tuple[Blow, Blow]  # what one attack may do to the first fighter, and to the second
Limits = tuple[int, int, int]
Spread = list[float]  # the chance of each total of damage at which a fighter still fights


class Forecast(NamedTuple):
    """A chance is exactly 0 or 1 only if it truly is. `rounds` counts the present one."""

    fates: tuple[Fate, Fate]
    draw: float
    rounds: float


class _Schedule(NamedTuple):
    """The attacks to come, if nobody were to fall."""

    lead_in: list[Step]  # what is left of a round under way
    steps: list[Step]  # each later round: at most one attack by each fighter
    rounds: int  # how many of those may begin
    finished: int  # how many reach their end: one fewer if the limit on attacks cuts in
    as_ordered: Fraction  # the chance that the roll for the order does not reverse `steps`


class _WoundTable(NamedTuple):
    """What wounds do to one fighter. Each list is indexed by n, his count of wounds."""

    fighting: list[float]  # the chance that he still fights after n wounds
    fates: list[list[float]]  # that he does, and at the next wound yields, drops or is killed


def forecast(melee: Melee) -> Forecast:
    """How the fight will end under automatic play, to within 1e-9."""
    turns = Turns(melee)
    if turns.ending or len(melee.fighting) != 2:
        raise RuleError("Exact odds are for a fight that is still on between just two.")
    first, second = melee.fighting
    bounds = [limits(melee.fighters[who], melee.terms) for who in (first, second)]
    under_way = turns.under_way
    schedule = _schedule(melee, turns)
    _check_size(schedule, bounds)

    fates = [[0.0] * 3, [0.0] * 3]  # for each fighter: yields, drops, is killed
    starts = _play_lead_in(schedule.lead_in, bounds, fates)
    rounds = under_way + _play_rounds(schedule, bounds, starts, fates)

    possible = _possible(schedule, bounds)

    def chance(value: float, *endings: tuple[int, int] | None) -> float:
        can, must = not possible.isdisjoint(endings), possible.issubset(endings)
        return clamp(value, possible=can, certain=must)

    def fate(side: int, who: int) -> Fate:
        wins = chance(sum(fates[1 - side]), *((1 - side, kind) for kind in range(3)))
        return Fate(who, wins, *(chance(fates[side][kind], (side, kind)) for kind in range(3)))

    draw = chance(1 - sum(map(sum, fates)), None)
    return Forecast((fate(0, first), fate(1, second)), draw, rounds)


def _schedule(melee: Melee, turns: Turns) -> _Schedule:
    first = melee.fighting[0]

    def step(attacker: int, defender: int) -> Step:
        attack, defence = turns.share(attacker, defender), turns.share(defender, attacker)
        one, other = melee.fighters[attacker], melee.fighters[defender]
        strike, counter = blows(one, attack, other, defence, melee.options)
        return (counter, strike) if attacker == first else (strike, counter)

    lead_in = []
    if melee.waiting:
        counter = waiting_counter(melee)
        lead_in.append((counter, MISS) if melee.attacks[-1].attacker == first else (MISS, counter))
    if turns.under_way:
        lead_in += [step(*pair) for pair in iter(turns.take, None)]
        turns.close_round()
    pairs, as_ordered = turns.remaining(), Fraction(1)
    if turns.unordered():
        pairs, as_ordered = sorted(pairs), _strikes_first(melee)
    rounds = turns.rounds_left()
    finished = max(0, min(rounds, (MAX_ATTACKS - turns.made) // len(pairs))) if pairs else rounds
    return _Schedule(lead_in, [step(*pair) for pair in pairs], rounds, finished, as_ordered)


def _strikes_first(melee: Melee) -> Fraction:
    """The chance that the first listed ties or beats the other's roll for the order."""
    (dice, rolled), (opposed, to_match) = (
        (fighter.reaction, 0) if fighter.initiative is None else (0, fighter.initiative)
        for fighter in map(melee.fighter, melee.fighting)
    )
    return Blow(dice + opposed, 7 * opposed + to_match - rolled - 1).chance


def _blow_to(side: int, steps: Sequence[Step]) -> Blow:
    """A wound is as deep from a counterattack as from an attack, for the same dice are thrown."""
    return next((step[side] for step in steps if step[side].most), MISS)


def _mean_wounds(side: int, schedule: _Schedule) -> float:
    return schedule.rounds * sum(step[side].wounding / step[side].throws for step in schedule.steps)


def _check_size(schedule: _Schedule, bounds: Sequence[Limits]) -> None:
    wounds = 0.0
    for side, (endures, _, _) in enumerate(bounds):
        if endures > MAX_POINTS:
            raise RuleError(f"The odds are not shown with over {MAX_POINTS} Health to lose.")
        if (blow := _blow_to(side, schedule.steps)).most:
            wounds += min(_mean_wounds(side, schedule), endures * blow.wounding / blow.total)
    if wounds > MAX_WOUNDS:
        raise RuleError(f"The odds are not shown when the two can stand over {MAX_WOUNDS} wounds.")


class _Wound:
    """A blow that is known to do damage, set against one fighter's limits."""

    def __init__(self, blow: Blow, bounds: Limits) -> None:
        endures, conscious, alive = bounds
        wounding = blow.wounding
        depths = [count / wounding for count in blow.counts()[1:]]
        self._backwards = depths[:endures][::-1]
        # exceeds[n] is the chance that the wound is deeper than n points.
        exceeds = [*accumulate(reversed(depths))][::-1] + [0.0] * (alive + 1)
        taken = range(endures + 1)
        self._fates = (
            [exceeds[endures - lost] - exceeds[conscious - lost] for lost in taken],
            [exceeds[conscious - lost] - exceeds[alive - lost] for lost in taken],
            [exceeds[alive - lost] for lost in taken],
        )

    def fates(self, spread: Spread) -> list[float]:
        """The chances that this wound makes him yield, drops him and kills him."""
        return [sum(map(mul, spread, fate)) for fate in self._fates]

    def survivors(self, spread: Spread) -> Spread:
        """The spread after this wound, less the cases in which it puts him out."""
        deepest = len(self._backwards)
        padded = [0.0] * deepest + spread
        return [
            sum(map(mul, self._backwards, padded[lost : lost + deepest]))
            for lost in range(len(spread))
        ]


@lru_cache(maxsize=16)
def _wound_table(
    blow: Blow, bounds: Limits, start: tuple[float, ...], mean_wounds: float
) -> _WoundTable:
    """Add one wound after another to `start`, until he is all but sure to be out or spared."""
    wound, spread = _Wound(blow, bounds), list(start)
    table = _WoundTable([sum(spread)], [wound.fates(spread)])
    reached = 1.0  # mean to the n over n factorial, which bounds the chance of n wounds
    while True:
        reached *= mean_wounds / len(table.fighting)
        spread = wound.survivors(spread)
        if sum(spread) * min(1, reached) < NEGLIGIBLE:
            return table
        table.fighting.append(sum(spread))
        table.fates.append(wound.fates(spread))


def _play_lead_in(
    lead_in: Sequence[Step], bounds: Sequence[Limits], fates: list[list[float]]
) -> list[tuple[Spread, Spread]]:
    """Add the fates met in the round under way, and give the ways in which both outlast it.

    Each way is a pair of spreads, whose product is the chance of each pair of damages.
    """
    starts = [([1.0] + [0.0] * bounds[0][0], [1.0] + [0.0] * bounds[1][0])]
    for step in lead_in:
        wounds = [_Wound(blow, limit) for blow, limit in zip(step, bounds, strict=True)]
        neither, *hits = map(float, _attack(step))
        later = []
        for start in starts:
            for side, (wound, hit) in enumerate(zip(wounds, hits, strict=True)):
                for kind, chance in enumerate(wound.fates(start[side])):
                    fates[side][kind] += hit * chance * sum(start[1 - side])
            one, other = start
            hurt = wounds[0].survivors(one)
            later.append(
                ([neither * a + hits[0] * b for a, b in zip(one, hurt, strict=True)], other)
            )
            if hits[1]:
                later.append((one, [hits[1] * chance for chance in wounds[1].survivors(other)]))
        starts = later
    return starts


def _play_rounds(
    schedule: _Schedule,
    bounds: Sequence[Limits],
    starts: Sequence[tuple[Spread, Spread]],
    fates: list[list[float]],
) -> float:
    """Add the fates met in whole rounds, and give the mean number of those that are begun."""
    blow_to = [_blow_to(side, schedule.steps) for side in (0, 1)]
    # Raised to a power of two, which only lengthens a table, so that one serves many rounds.
    means = [2.0 ** frexp(_mean_wounds(side, schedule))[1] for side in (0, 1)]
    tables = [
        [_wound_table(blow_to[s], bounds[s], tuple(start[s]), means[s]) for s in (0, 1)]
        for start in starts
    ]
    # Each row of the grid stops where both are too unlikely to be fighting still.
    widths = [
        max(
            sum(one.fighting[i] * up > NEGLIGIBLE for up in other.fighting)
            for one, other in tables
            if i < len(one.fighting)
        )
        for i in range(max(len(one.fighting) for one, _ in tables))
    ]
    if not (schedule.rounds and widths[0]):
        return 0.0
    early, late, *_ = (*map(_attack, schedule.steps), lattice.NO_ATTACK, lattice.NO_ATTACK)
    begun = lattice.round_starts(early, late, schedule.rounds, tuple(widths))
    finished = lattice.round_starts(early, late, schedule.finished, tuple(widths))
    # Each attack, the chance that it is made in that place, and the wounds that it finds there.
    attacks = [
        (attack, share, grid)
        for one, other, share in (
            (early, late, schedule.as_ordered),
            (late, early, 1 - schedule.as_ordered),
        )
        if share
        for attack, grid in ((one, begun), (other, lattice.after(finished, one)))
    ]
    rounds = 0.0
    for one, other in tables:
        rounds += _weigh(begun, one.fighting, other.fighting)
        for attack, share, grid in attacks:
            to_one, to_other = float(share * attack.first), float(share * attack.second)
            for kind, column in enumerate(zip(*one.fates, strict=True)):
                fates[0][kind] += to_one * _weigh(grid, column, other.fighting)
            for kind, column in enumerate(zip(*other.fates, strict=True)):
                fates[1][kind] += to_other * _weigh(grid, one.fighting, column)
    return rounds


def _attack(step: Step) -> lattice.AttackOdds:
    first, second = step[0].chance, step[1].chance
    return lattice.AttackOdds(1 - first - second, first, second)


def _weigh(grid: lattice.Grid, down: Sequence[float], across: Sequence[float]) -> float:
    """The sum of grid[i][j] × down[i] × across[j]."""
    return sum(map(mul, down, (sum(map(mul, row, across)) for row in grid)), 0.0)


def _possible(schedule: _Schedule, bounds: Sequence[Limits]) -> set[tuple[int, int] | None]:
    """Every ending that can happen: (side, kind of fate), or None for a draw."""
    orders = [schedule.steps] if schedule.as_ordered > 0 else []
    if schedule.as_ordered < 1:
        orders.append(schedule.steps[::-1])
    endings: set[tuple[int, int] | None] = set()
    for steps in orders:
        cut_short = [steps[:1]] * (schedule.rounds - schedule.finished)
        rounds = [schedule.lead_in, *[steps] * schedule.finished, *cut_short]
        endings.update(_endings(rounds, bounds))
    return endings


def _endings(
    rounds: Sequence[Sequence[Step]], bounds: Sequence[Limits]
) -> Iterator[tuple[int, int] | None]:
    """Follow the range of damage that each fighter may have taken.

    The two ranges are independent: an attack that may wound either may also wound neither.
    """
    taken = [(0, 0), (0, 0)]
    for number, steps in enumerate(rounds):
        before = list(taken)
        for step in steps:
            for side, (endures, conscious, alive) in enumerate(bounds):
                least, most = taken[side][0] + step[side].least, taken[side][1] + step[side].most
                bands = ((endures, conscious), (conscious, alive), (alive, most))
                for kind, (over, up_to) in enumerate(bands):
                    if max(least, over + 1) <= min(most, up_to):
                        yield side, kind
                if least > endures:
                    return
                taken[side] = (least, min(most, endures))
        if number and taken == before:
            break
    yield None

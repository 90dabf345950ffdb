"""How a duel may end from where it stands, under its own terms, orders and options.

Each side has a track: the score that he has suffered so far, up to the one that stops him. The
tracks never affect each other, so each is solved alone and the two are then raced.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import lru_cache
from operator import mul
from typing import NamedTuple

from rules.chances import TINY, clamp
from rules.dice import Roll
from rules.dishonor import matrix
from rules.dishonor.duel import SIDES, Duel, taker, victor
from rules.dishonor.passes import Fate, Position
from rules.errors import RuleError

# A track's length times the passes allowed. The usual 200 passes admit 7,500 Endurance at pistols.
MAX_WORK = 100_000

Endings = dict[tuple[Fate, Fate], float]
# For each fate, the chance of meeting it at each step; under "", of having met none by then.
Outlook = dict[Fate, Sequence[float]]


class DuelOdds(NamedTuple):
    """Chances side by side. `draw` leaves out `both_fall`; `passes` is how many more to expect."""

    wins: tuple[float, ...]
    yields: tuple[float, ...]
    falls: tuple[float, ...]
    both_fall: float
    draw: float
    passes: float


def duel_odds(duel: Duel, position: Position | None = None) -> DuelOdds:
    """The odds from `position`, or from where the duel stands now."""
    position = position or duel.position
    if duel.ends_at(position):
        endings, passes = {position.fates: 1.0}, 0.0
    elif duel.longest == 1:
        endings, passes = _one_pass(duel, position), 1.0
    elif duel.kind == "pistols":
        endings, passes = _pistols(duel, position)
    else:
        endings, passes = _race(duel, position)

    def chance(holds: Callable[[tuple[Fate, Fate]], bool]) -> float:
        yes = sum(weight for fates, weight in endings.items() if holds(fates))
        no = sum(weight for fates, weight in endings.items() if not holds(fates))
        return clamp(yes / (yes + no), possible=yes > 0, certain=not no)

    def each_side(holds: Callable[[tuple[Fate, Fate], int], bool]) -> tuple[float, float]:
        return chance(lambda fates: holds(fates, 0)), chance(lambda fates: holds(fates, 1))

    return DuelOdds(
        wins=each_side(lambda fates, side: victor(fates) == side),
        yields=each_side(lambda fates, side: fates[side] == "yields"),
        falls=each_side(lambda fates, side: fates[side] == "falls"),
        both_fall=chance(lambda fates: fates == ("falls", "falls")),
        draw=chance(lambda fates: victor(fates) is None and "falls" not in fates),
        passes=passes,
    )


def _one_pass(duel: Duel, position: Position) -> Endings:
    endings: Endings = defaultdict(float)
    own, other = (
        [(matrix.read(needed, Roll(2, total)), ways / 36) for total, ways in matrix.WAYS.items()]
        for needed in map(duel.target, SIDES)
    )
    for first, chance in own:
        for second, also in [(None, 1.0)] if duel.silenced(position, first) else other:
            endings[duel.work_out(position, first, second).fates] += chance * also
    return endings


def _pistols(duel: Duel, position: Position) -> tuple[Endings, float]:
    """Both tracks move at every pass."""
    left = duel.longest - position.passes
    outlooks = []
    for side in SIDES:
        blows = [0.0] * 13
        for scored, ways in matrix.scores(duel.target(1 - side)).items():
            blows[scored or 0] += ways / 36
        outlooks.append(_outlook(duel, position, side, blows, duel.longest))
    first, second = ({fate: row[: left + 1] for fate, row in each.items()} for each in outlooks)

    endings: Endings = {}
    for own, own_row in first.items():
        for other, other_row in second.items():
            if duel.in_turn and other:
                # The first man was standing before this pass, and is never fired at in it.
                endings["", other] = _dot(first[""], other_row[1:])
            elif own or other:
                endings[own, other] = _dot(own_row, other_row)
    endings["", ""] = _dot(first[""][left:], second[""][left:])
    return endings, _dot(first[""][:left], second[""])


def _race(duel: Duel, position: Position) -> tuple[Endings, float]:
    """At most one track moves in a pass, so count telling passes first and idle ones after."""
    suffered = _telling_blows(duel.target(0), duel.target(1), duel.wounding)
    rates = [sum(blows) for blows in suffered]
    telling, left = sum(rates), duel.longest - position.passes
    if not telling:
        return {("", ""): 1.0}, left
    first, second = (
        _outlook(duel, position, side, [blow / (rate or 1) for blow in suffered[side]], None)
        for side, rate in enumerate(rates)
    )
    shares = [rate / telling for rate in rates]
    exactly = _binomial(left, min(telling, 1.0))

    endings: Endings = defaultdict(float)
    passes = 0.0
    split = [1.0]  # The chance that the first side suffered each number of the blows so far.
    for blows in range(min(left + 1, len(first[""]) + len(second[""]))):
        low, high = max(0, blows - len(second[""]) + 2), min(blows, len(first[""]) - 2)
        weights = split[low : high + 1]
        first_up = list(map(mul, weights, first[""][low:]))
        second_up = second[""][blows - high : blows - low + 1][::-1]
        another = sum(exactly[blows + 1 :])
        both_up = _dot(first_up, second_up)
        endings["", ""] += _dot([both_up], [exactly[blows]])
        passes += both_up * another / telling
        for fate in first.keys() - {""}:
            ends = _dot(list(map(mul, weights, second_up)), first[fate][low + 1 :])
            endings[fate, ""] += _dot([ends], [shares[0] * another])
        for fate in second.keys() - {""}:
            ends = _dot(first_up, second[fate][blows - high + 1 : blows - low + 2][::-1])
            endings["", fate] += _dot([ends], [shares[1] * another])
        split = _step(split, shares[0], shares[1])
    return endings, passes


@lru_cache(maxsize=64)
def _telling_blows(first: int, second: int, wounding: bool) -> tuple[list[float], list[float]]:
    """For each side, the chance in a pass of suffering each score (or 1, for a bloodless pass)."""
    suffered = [0.0] * 13, [0.0] * 13
    for own, ways in matrix.scores(first).items():
        for other, also in matrix.scores(second).items():
            if (took := taker(own, other)) is not None:
                blow = (own, other)[took] if wounding else 1
                if blow:
                    suffered[1 - took][blow] += ways * also / 1296
    return suffered


def _outlook(
    duel: Duel, position: Position, side: int, blows: list[float], steps: int | None
) -> Outlook:
    """One side's track from where he stands: over `steps`, or until it must have ended."""
    if duel.wounding:
        whole, factor = duel.sides[side].endurance, duel.factor(1 - side)
        left = position.endurance[side]
        if left > whole or (whole - left) % factor or duel.fate_when_wounded(side, left):
            # A change on his sheet has moved him off the track that he began on.
            whole = max(1, left)
        length = -(-whole // factor)
        if length * duel.longest > MAX_WORK:
            raise RuleError("The odds are not shown for a duel this long. Play goes on.")
        done = (whole - left) // factor
        track: list[Fate] = [""]
        track += (duel.fate_when_wounded(side, whole - n * factor) for n in range(1, length + 13))
    else:
        done = position.taken[1 - side]
        track = [""] * duel.passes_to_win
        track += ["outscored"] * 13
    while len(blows) > 1 and not blows[-1]:
        blows = blows[:-1]
    end = next(n for n, fate in enumerate(track) if fate)
    tables = _solve(tuple(track[: end + 13]), tuple(blows), steps or end)
    # A duel fought under an older rule may have gone on past where today's would end it.
    return {fate: table[min(done, end - 1)] for fate, table in tables.items()}


@lru_cache(maxsize=16)
def _solve(
    track: tuple[Fate, ...], blows: tuple[float, ...], steps: int
) -> dict[Fate, list[tuple[float, ...]]]:
    """Work back from each fate, so that one solution serves every point of the duel."""
    open_, reach = track.count(""), len(blows)
    tables = {}
    for fate in dict.fromkeys(track):
        chances = [float(each == fate) for each in track]
        rows = [chances[:open_]]
        for step in range(steps):
            chances = [sum(map(mul, blows, chances[n : n + reach])) for n in range(open_)]
            if step % 16 == 0:
                chances = [each and max(each, TINY) for each in chances]
            rows.append(chances)
        tables[fate] = list(zip(*rows, strict=True))
    return tables


def _binomial(trials: int, chance: float) -> list[float]:
    """The chance of each number of successes, built outward from the likeliest."""
    if chance > 1 - 1e-12:
        return [0.0] * trials + [1.0]
    likeliest, odds = int(trials * chance), chance / (1 - chance)
    row = [1.0] * (trials + 1)
    for n in range(likeliest, trials):
        row[n + 1] = max(row[n] * odds * (trials - n) / (n + 1), TINY)
    for n in range(likeliest, 0, -1):
        row[n - 1] = max(row[n] / odds * n / (trials - n + 1), TINY)
    total = sum(row)
    return [each / total for each in row]


def _step(row: list[float], up: float, stay: float) -> list[float]:
    moved = (a * stay + b * up for a, b in zip([*row, 0.0], [0.0, *row], strict=True))
    return [each and max(each, TINY) for each in moved]


def _dot(first: Sequence[float], second: Sequence[float]) -> float:
    total: float = sum(map(mul, first, second))
    return total or TINY * any(a and b for a, b in zip(first, second, strict=False))

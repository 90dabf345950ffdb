"""Each entrant's chance in a wager, a tournament or a shoot-off, from where it stands."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import lru_cache
from itertools import accumulate, chain, repeat
from operator import mul
from typing import NamedTuple

from rules.chances import clamp
from rules.dishonor import matrix
from rules.dishonor.contests import Contest
from rules.dishonor.standings import Rank, placed, rank
from rules.errors import RuleError

MAX_ROUNDS_AHEAD = 6

# The chance of each final rank.
Finish = Mapping[Rank, float]


class Prospect(NamedTuple):
    """The chance to win outright, and the chance to end in a dead heat for first."""

    wins: float
    shares: float


def contest_odds(contest: Contest) -> tuple[Prospect, ...]:
    """Entrants roll apart, so one wins with a rank when every other ends below it."""
    if not contest.over and not contest.course and not contest.in_shoot_off:
        raise RuleError("Who wins a steeplechase depends on the riders' bids.")
    if not contest.over and len(contest.course) - len(contest.rounds) >= MAX_ROUNDS_AHEAD:
        raise RuleError(
            f"The odds are not shown with more than {MAX_ROUNDS_AHEAD} rounds to go. Play goes on."
        )
    finishes = [_finish(contest, index) for index in range(len(contest.entrants))]
    bests, worsts = list(map(max, finishes)), list(map(min, finishes))
    reached = Counter(chain.from_iterable(finishes))
    ranks = sorted(reached)
    at = [list(map(finish.get, ranks, repeat(0.0))) for finish in finishes]
    none_above = _all_others([list(accumulate(row)) for row in at])
    # To be below a rank is to be no higher than the one before it. A lone entrant always is.
    all_below = [[float(len(at) == 1), *row[:-1]] for row in none_above]
    counts = [float(placed(each)) for each in ranks]

    # Floats blur 0 and 1, so what is possible or certain is read from the extreme ranks.
    prospects = []
    for index, finish in enumerate(finishes):
        ceiling, floor = (
            max(each[:index] + each[index + 1 :], default=()) for each in (bests, worsts)
        )
        best, worst = bests[index], worsts[index]
        counting = list(map(mul, at[index], counts))
        wins = sum(map(mul, counting, all_below[index]))
        shares = sum(map(mul, counting, none_above[index])) - wins
        may_win = placed(best) and best > floor
        may_share = any(reached[each] > 1 and each >= floor and placed(each) for each in finish)
        may_lose = not placed(worst) or worst < ceiling
        prospects.append(
            Prospect(
                clamp(wins, possible=may_win, certain=not (may_share or may_lose)),
                clamp(shares, possible=may_share, certain=not (may_win or may_lose)),
            )
        )
    return tuple(prospects)


def _finish(contest: Contest, index: int) -> Finish:
    entrant, record, ranking = (
        contest.entrants[index],
        contest.records[index],
        contest.options.ranking,
    )
    if not contest.in_shoot_off and not contest.over and not record.out:
        ahead = contest.course[record.cleared :]
        hurdles = tuple((entrant.target(each), contest.worth(each)) for each in ahead)
        return _runs(ranking, record.cleared, record.points, hurdles)
    standing = record.rank(ranking)
    if index not in contest.due:
        return {standing: 1.0}
    scores = matrix.scores(entrant.target(contest.rounds[-1].difficulty))
    return {(*standing, matrix.merit(scored)): ways / 36 for scored, ways in scores.items()}


@lru_cache(maxsize=256)
def _runs(
    ranking: str, cleared: int, points: float, hurdles: tuple[tuple[int, float], ...]
) -> Finish:
    """Every way on through these targets, each with the points that a score is worth."""
    finish: dict[Rank, float] = defaultdict(float)
    going = {points: 1.0}
    for passed, (needed, worth) in enumerate(hurdles, cleared):
        through: dict[float, float] = defaultdict(float)
        for scored, ways in matrix.scores(needed).items():
            for total, chance in going.items():
                if scored is None:
                    finish[rank(ranking, passed, total)] += chance * ways / 36
                else:
                    through[total + scored * worth] += chance * ways / 36
        going = through
    for total, chance in going.items():
        finish[rank(ranking, cleared + len(hurdles), total)] += chance
    return dict(finish)


def _all_others(rows: list[list[float]]) -> list[list[float]]:
    """For each row, the product of all the other rows, column by column."""

    def times(first: list[float], second: list[float]) -> list[float]:
        return list(map(mul, first, second))

    ones = [1.0] * len(rows[0])
    before = accumulate(rows[:-1], times, initial=ones)
    after = list(accumulate(rows[:0:-1], times, initial=ones))[::-1]
    return list(map(times, before, after))

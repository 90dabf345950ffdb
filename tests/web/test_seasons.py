"""The gist of the seasons' benchmark, on a few seeds."""

from statistics import fmean

import pytest

from tests.bench.seasons import season
from tests.bench.strategies import idle, only_court, prudent


@pytest.mark.exhaustive
def test_a_mixed_game_rises_among_rivals_and_beats_idling_and_paying_court_alone():
    mixed, suitors, idlers = (
        [season(seed, strategy) for seed in range(8)] for strategy in (prudent, only_court, idle)
    )
    assert sum(1 <= each.rises < 4 and not each.died for each in mixed) >= 6
    assert not any(each.rises for each in idlers)
    assert fmean(each.level for each in mixed) > fmean(each.level for each in suitors)
    assert all(each.news > each.months / 2 for each in mixed)
    assert fmean(max(each.challengers.values(), default=0) for each in mixed) >= 3

"""A rolled court, and the calendar that goes on after it."""

from dataclasses import replace

import pytest

from rules.campaign import Campaign
from rules.dice import RandomDice
from rules.dishonor import names
from rules.dishonor.character import TEMPERS
from rules.month.founding import roll_court
from rules.month.resolution import resolve


def court(seed=1):
    return roll_court(Campaign("c", "Court"), RandomDice(seed))


@pytest.mark.parametrize("seed", range(5))
def test_a_court_has_every_temper_a_spread_of_levels_and_no_namesakes(seed):
    everyone = court(seed).sheets.values()
    assert sorted(each.social_level for each in everyone) == [2, 3, 3, 4, 4, 5, 6, 7, 9, 12]
    assert {each.temper for each in everyone} == set(TEMPERS)
    for part in (0, -1):
        assert len({each.name.split()[part] for each in everyone}) == 10
    assert all(each.club and each.purse.allowance > 3 * each.social_level for each in everyone)


def test_rolling_again_only_fills_the_places_of_the_dead():
    whole = court()
    assert roll_court(whole, RandomDice(2)) == whole
    bereaved = whole.with_sheet("5", replace(whole.sheets["5"], endurance=0, dead=True))
    again = roll_court(bereaved, RandomDice(2))
    assert len(again.sheets) == 11
    assert again.sheets["11"].social_level == whole.sheets["5"].social_level


def test_names_stay_apart_when_the_lists_run_out():
    taken, dice = [], RandomDice(1)
    for _ in range(200):
        taken.append(names.roll_name(3, taken, dice))
    assert len(set(taken)) == 200


def test_the_calendar_goes_on_with_variety():
    campaign, seen = court(), set()
    for _ in range(6):
        campaign = resolve(campaign, bytes(32)).campaign
        assert [each.kind for each in campaign.month.events].count("occasion") == 1
        assert len(campaign.month.events) == 3
        seen |= {each.name for each in campaign.month.events}
    assert len(seen) > 10

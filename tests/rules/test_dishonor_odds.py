import json
from pathlib import Path

import pytest

from rules.dice import RandomDice, TypedDice
from rules.dishonor import contests
from rules.dishonor.contests import Entrant, begin
from rules.dishonor.duel import Duel, Duellist, fight
from rules.dishonor.odds.contests import contest_odds
from rules.dishonor.odds.duels import duel_odds
from rules.dishonor.options import Options
from rules.errors import RuleError

CASES = json.loads((Path(__file__).parent.parent / "fixtures" / "odds.json").read_text())


def pistols(skills, endurance, **options):
    sides = tuple(Duellist("A", s, e, e, 0) for s, e in zip(skills, endurance, strict=True))
    return Duel("pistols", sides, "to the death", options=Options(**options))


@pytest.mark.parametrize("case", CASES["pistols_to_the_death"])
def test_pistols_to_the_death(case):
    odds = duel_odds(pistols(case["marksmanship"], case["endurance"]))
    expected = case["only_first_lives"], case["only_second_lives"], case["both_die"]
    assert (*odds.wins, odds.both_fall) == pytest.approx(expected, abs=1e-9)


def test_only_the_certain_is_1_and_only_the_impossible_0():
    assert duel_odds(pistols((17, 11), (40, 200))).wins == (1, 0)
    long_shot = duel_odds(pistols((15, 11), (2000, 15), pass_cap=500))
    assert 0 < long_shot.wins[1] < 1e-30
    assert 0 < long_shot.draw < 1e-30
    assert long_shot.wins[0] < 1


def test_a_finished_duel_is_certain():
    done = fight(pistols((12, 12), (60, 90)), RandomDice(seed=3))
    odds = duel_odds(done)
    assert (odds.wins[done.winner], odds.passes) == (1, 0)


def test_past_the_stated_size_the_odds_are_refused():
    with pytest.raises(RuleError, match="not shown"):
        duel_odds(pistols((12, 12), (9000, 9000)))
    with pytest.raises(RuleError, match="not shown"):
        contest_odds(begin("tournament", "etiquette", [Entrant("A", 9)], ("Easy",) * 7))


def test_a_wager_between_equals_and_after_the_first_roll():
    wager = begin("wager", "etiquette", [Entrant("A", 11), Entrant("B", 11)], ("Average",))
    tie = sum(ways**2 for ways in (6, 5, 4, 3, 2, 1)) / 1296
    assert contest_odds(wager)[0] == pytest.approx(((1 - tie - (15 / 36) ** 2) / 2, tie))
    led = contests.attempt(wager, TypedDice({"entrant-0": "12"}), [0])
    assert contest_odds(led)[0] == pytest.approx((35 / 36, 1 / 36))
    assert contest_odds(led)[1].wins == 0
    alone = begin("wager", "etiquette", [Entrant("A", 21), Entrant("B", 3)], ("Average",))
    assert contest_odds(alone) == ((1, 0), (0, 0))

"""The odds of the dice-pool game against known values, and at their edges."""

import json
from dataclasses import replace
from fractions import Fraction
from itertools import product
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.dice import RandomDice, TypedDice
from rules.errors import RuleError
from rules.pools import odds, play
from rules.pools.character import Gear, Skill
from rules.pools.fighter import Fighter, enlist
from rules.pools.odds.blow import ways
from rules.pools.options import MAX_ROUNDS, Options
from rules.pools.samples import master, student
from rules.pools.wounds import Health

CASES = json.loads((Path(__file__).parents[1] / "fixtures" / "odds.json").read_text())


def fighter(side, pool, armour=0, points=18, reaction=0, **orders):
    health = Health(max(1, -(-points // 6)), points)
    return Fighter("", side, side, pool, reaction, armour, health, health, **orders)


def begin(*fighters, terms="down", **options):
    return play.begin(fighters, terms, Options(**{"pair_off": False} | options))


def students(**rules):
    return begin(enlist(student(), "A"), enlist(student(), "B"), **rules)


def close(value):
    return pytest.approx(value, abs=1e-9)


def test_the_table_of_sums_matches_adding_one_die_at_a_time():
    row = [1]
    for dice in range(40):
        assert ways(dice) == tuple(row)
        row = [sum(row[max(0, total - 5) : total + 1]) for total in range(len(row) + 5)]


@pytest.mark.parametrize("case", CASES["attack"])
def test_an_attack(case):
    damage = odds.damage(case["attack"], case["defence"], case["reaction"], case["armour"])
    assert sum(damage.values()) == 1
    assert 1 - damage[0] == close(case["wounds"])
    assert sum(hurt * chance for hurt, chance in damage.items()) == close(case["mean_damage"])


def test_attacks_that_always_or_never_wound():
    assert odds.damage(1, 0, 0, 0) == dict.fromkeys(range(1, 7), Fraction(1, 6))
    assert min(odds.damage(9, 1, 0, 0)) == 3
    assert odds.damage(1, 6, 0, 0) == odds.damage(0, 0, 0, 0) == {0: 1}
    assert odds.damage(200, 200, 200, 200)[600] == Fraction(1, 6**800)
    with pytest.raises(RuleError, match="0 to 200"):
        odds.damage(201, 0, 0, 0)


@pytest.mark.parametrize("case", CASES["survival"])
def test_survival(case):
    assert odds.survival(case["health_dice"], case["health"]) == close(case["survives"])


def test_survival_at_its_edges():
    assert [odds.survival(3, health) for health in (18, 0, -1, -3, -18, -30)] == [1, 1, 1, 1, 0, 0]
    assert odds.survival(3, -17, must_beat=True) == Fraction(1, 216)
    assert odds.survival(3, -3, must_beat=True) < 1
    with pytest.raises(RuleError, match="not shown"):
        odds.survival(101, -300)


@pytest.mark.parametrize("case", CASES["melee_until_one_drops"])
def test_a_whole_fight(case):
    fighters = map(fighter, "AB", case["pool"], case["soak_dice"], case["health"])
    forecast = odds.forecast(begin(*fighters, round_cap=MAX_ROUNDS))
    first, second = forecast.fates
    if case["pool"][0] == case["pool"][1]:
        # Equals outlast any cap, so compare the fights that are decided.
        assert first.wins / (first.wins + second.wins) == close(case["first_wins"])
    else:
        assert first.wins == close(case["first_wins"])


@pytest.mark.parametrize("cap", [1, 200, MAX_ROUNDS])
def test_the_round_cap_is_exact(cap):
    quiet = float(2 * odds.damage(8, 8, 3, 3)[0] - 1) ** 2
    forecast = odds.forecast(students(terms="first_wound", round_cap=cap))
    assert forecast.draw == close(quiet**cap)
    assert forecast.rounds == close((1 - quiet**cap) / (1 - quiet))


def test_the_faintest_chance_is_not_zero():
    forecast = odds.forecast(begin(fighter("A", 200, 200, reaction=200), fighter("B", 150)))
    assert 0 < forecast.fates[1].wins < 1e-20
    assert forecast.fates[0].wins < 1
    assert forecast.fates[0].yields == 0


def test_what_is_certain_is_exactly_so():
    rout = odds.forecast(begin(fighter("A", 60), fighter("B", 1)))
    assert (rout.fates[0].wins, rout.fates[1].killed, rout.draw, rout.rounds) == (1, 1, 0, close(1))
    harmless = odds.forecast(begin(fighter("A", 1, 5), fighter("B", 1, 5)))
    assert (harmless.draw, harmless.fates[0].wins, harmless.rounds) == (1, 0, close(200))
    # Two blows of at most 5 cannot take 18 Health.
    assert odds.forecast(begin(fighter("A", 1), fighter("B", 1), round_cap=1)).draw == 1


@pytest.mark.parametrize(
    "fighters",
    [
        (fighter("A", 8, points=306), fighter("B", 8)),
        (fighter("A", 2, points=300), fighter("B", 2, points=300)),
    ],
)
def test_a_fight_too_large_is_refused(fighters):
    with pytest.raises(RuleError, match="not shown"):
        odds.forecast(begin(*fighters))


def test_a_crowd_too_large_is_refused():
    melee = begin(fighter("A", 101), fighter("B", 8), fighter("B", 8))
    for query in (odds.stalemate, odds.estimates, lambda melee: odds.suggest(melee, 1)):
        with pytest.raises(RuleError, match="not shown"):
            query(melee)
    with pytest.raises(RuleError, match="just two"):
        odds.forecast(melee)


def test_the_stakes_of_the_next_attack():
    melee = begin(enlist(student(), "A"), enlist(master(), "B", counter="ask"))
    stakes = odds.next_attack(melee)
    assert stakes.strike.distribution() == odds.damage(8, 14, 3, 7)
    assert stakes.counter.distribution() == odds.damage(14, 8, 3, 3)
    asked = play.attack(melee, TypedDice({"attack": "25", "defence": "32"}))
    assert odds.next_attack(asked).counter.chance == Fraction(1, 6**6)
    assert odds.next_attack(play.call_off(melee)) is None


def test_what_one_more_die_buys():
    pupil = student()
    before, after = odds.next_die(pupil, pupil.skill("Sword"), master(), Options())
    assert before.dealt.distribution() == odds.damage(8, 14, 3, 7)
    assert after.dealt.distribution() == odds.damage(9, 14, 3, 7)
    _, after = odds.next_die(pupil, pupil.skill("Light armour"), master(), Options())
    assert (after.dealt, after.taken.distribution()) == (before.dealt, odds.damage(14, 8, 3, 4))
    pupil = replace(pupil, weapons=(*pupil.weapons, Gear("Axe", "Axe", 4)))
    _, after = odds.next_die(pupil, pupil.skill("axe"), master(), Options())
    assert after.dealt.distribution() == odds.damage(10, 14, 3, 7)


def test_an_exact_equal_is_equally_armed():
    pupil, axe = student(), Skill("Axe", 8)
    pupil = replace(
        pupil, skills=(*pupil.skills, axe), weapons=(*pupil.weapons, Gear("Axe", "Axe", 1))
    )
    before, _ = odds.next_die(pupil, axe, pupil, Options())
    assert before.dealt.chance == before.taken.chance == close(0.0033140877)
    _, after = odds.next_die(pupil, pupil.skill("Sword"), pupil, Options())
    assert after.dealt.distribution() == odds.damage(9, 8, 3, 3)


def test_stalemates_are_foreseen():
    assert odds.stalemate(students())
    assert odds.best_chance(students()) == close(0.0033140877)
    assert odds.stalemate(begin(fighter("A", 1, 5), fighter("B", 1, 5)))
    assert not odds.stalemate(begin(enlist(student(), "A"), enlist(master(), "B")))


@pytest.mark.parametrize(("armour_alone", "taken"), [(False, 0.6411563133), (True, 4.7513650512)])
def test_the_price_of_ignoring_a_foe(armour_alone, taken):
    pupils = [enlist(student(), "B")] * 2
    melee = begin(enlist(master(), "A"), *pupils, armour_alone=armour_alone)
    engaged, ignored = odds.exchanges(play.divide(melee, 0, {1: 14}), 0)
    assert engaged.dealt == close(2 * 3.6084184348)
    assert engaged.wounds == close(1 - (1 - 0.4780524291) ** 2)
    assert (ignored.given, ignored.faced, ignored.dealt, ignored.taken) == (0, 8, 0, close(taken))


@pytest.mark.parametrize(
    ("aim", "gain", "loss"), [("balance", 1, 1), ("attack", 1, 0), ("defence", 0, 1)]
)
def test_no_split_beats_the_suggested_one(aim, gain, loss):
    foes = (fighter("B", 3, 1), fighter("B", 2, counter="never"), fighter("C", 5, 2))
    melee = begin(fighter("A", 6, 1, reaction=1), *foes)

    def worth(split):
        rows = odds.exchanges(play.divide(melee, 0, split), 0)
        return sum(gain * row.dealt - loss * row.taken for row in rows)

    splits = [dict(enumerate(dice, 1)) for dice in product(range(7), repeat=3) if sum(dice) <= 6]
    assert worth(odds.suggest(melee, 0, aim)) == max(map(worth, splits))


def test_an_estimate_comes_in_batches_and_repeats_with_its_seed():
    melee = begin(fighter("A", 30), fighter("B", 3), fighter("B", 3))
    batches = list(odds.estimates(melee, seed=1, fights=300))
    assert batches == list(odds.estimates(melee, seed=1, fights=300))
    assert [batch.done for batch in batches[-2:]] == [False, True]
    assert batches[-1].margin < batches[0].margin
    assert 0 < batches[-1].wins["B"] < 0.01 < 0.99 < batches[-1].wins["A"] < 1


def test_a_batch_can_stop_in_the_middle_of_a_fight(monkeypatch):
    monkeypatch.setattr(odds.crowd, "BATCH", 1000)  # less than one fight of this size
    melee = begin(*(fighter(str(side), 23, 5) for side in range(24)))
    first = next(odds.estimates(melee))
    assert (first.fights, first.margin, first.done) == (0, 1, False)


duellists = st.builds(
    fighter,
    st.just("A"),
    st.integers(0, 14),
    st.integers(0, 4),
    st.integers(0, 24),
    st.integers(0, 3),
    counter=st.sampled_from(["always", "never", "ask"]),
    yields_at=st.integers(0, 6),
)


@settings(max_examples=60)
@given(duellists, duellists, st.sampled_from(["first_wound", "down", "yield"]), st.integers(1, 200))
def test_whatever_happens_in_play_was_forecast_as_possible(one, other, terms, cap):
    melee = begin(one, replace(other, side="B"), terms=terms, round_cap=cap)
    forecast = odds.forecast(melee)
    assert forecast.draw + sum(fate.wins for fate in forecast.fates) == close(1)
    assert 1 - 1e-9 <= forecast.rounds <= cap + 1e-9
    end = play.play_to_end(melee, RandomDice(cap))
    if end.winner:
        fate = forecast.fates[end.events[-1].fighter]
        chances = {"yielded": fate.yields, "dropped": fate.drops, "killed": fate.killed}
        assert chances[end.events[-1].kind] > 0
    else:
        assert forecast.draw > 0

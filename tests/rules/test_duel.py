from dataclasses import replace
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.dice import RandomDice, Roll, TypedDice
from rules.dishonor import duel as rules
from rules.dishonor.duel import Duel, Duellist
from rules.dishonor.options import Options
from rules.dishonor.samples import samples
from rules.dishonor.spoils import apply
from rules.errors import RuleError

ANNE = Duellist("Anne", 11, 100, 100, 50, strength=12, social_level=5, id="a")
BLAISE = Duellist("Blaise", 11, 100, 100, 50, strength=8, social_level=7, id="b")


def fought(kind, *passes, options=None, **terms):
    duel = Duel(kind, (ANNE, BLAISE), options=Options(**options or {}), **terms)
    for first, second in passes:
        duel = rules.fight(duel, TypedDice({"first": str(first), "second": str(second)}), 1)
    return duel


def points(duel):
    return [spoil.points for spoil in rules.spoils(duel)]


@pytest.mark.parametrize(
    ("rolls", "taker"), [((9, 8), 0), ((7, 6), 0), ((2, 7), 1), ((9, 9), None), ((6, 2), None)]
)
def test_who_takes_a_pass(rolls, taker):
    assert fought("exhibition", rolls).passes[0].taker == taker


@pytest.mark.parametrize(("factor", "left"), [(15, (85, 70)), (5, (95, 90))])
def test_every_pistol_hit_wounds(factor, left):
    assert fought("pistols", (9, 8), options={"pistol_factor": factor}).position.endurance == left


def test_firing_at_once_both_may_die_but_in_turn_only_one():
    both = fought("pistols", (12, 12), (12, 12), terms="to the death")
    assert (both.position.fates, both.winner, points(both)) == (("falls", "falls"), None, [0, 0])
    turn = {"pistol_fire": "in turn"}
    one = fought("pistols", (12, 12), (12, 12), terms="to the death", options=turn)
    assert (one.position.endurance, one.winner, one.rolls[-1][1]) == ((25, -50), 0, None)


@pytest.mark.parametrize(
    ("options", "left"),
    [({}, (100, 64)), ({"sword_wound": "factor", "sword_factor": 4}, (100, 88))],
)
def test_only_the_sword_that_takes_the_pass_wounds(options, left):
    assert fought("swords", (10, 9), options=options).position.endurance == left


@pytest.mark.parametrize(
    ("terms", "passes", "over", "winner"),
    [
        ("one exchange", [(2, 2)], True, None),
        ("one exchange", [(8, 9)], True, 1),
        ("first blood", [(7, 2)], False, None),
        ("first blood", [(2, 2), (8, 7)], True, 0),
        ("first blood", [(8, 9)], True, None),
        ("until one yields", [(10, 2)], False, None),
        ("until one yields", [(10, 2), (8, 2)], True, 0),
        ("until one yields", [(11, 11)], True, None),
        ("until one yields", [(10, 2), (12, 11)], True, 0),
        ("to the death", [(12, 2)], False, None),
        ("to the death", [(2, 12), (2, 9)], True, 1),
    ],
)
def test_terms(terms, passes, over, winner):
    duel = fought("pistols", *passes, terms=terms)
    assert (duel.over, duel.winner) == (over, winner)


@pytest.mark.parametrize("needed", [3, 1])
@pytest.mark.parametrize(("public", "prize"), [(True, 2), (False, 0)])
def test_an_exhibition_is_bloodless_and_pays_in_public(needed, public, prize):
    options = {"exhibition_passes": needed}
    duel = fought("exhibition", *[(12, 2)] * needed, public=public, options=options)
    assert (duel.winner, duel.position.endurance, points(duel)) == (0, (100, 100), [prize, 0])


@pytest.mark.parametrize(
    ("options", "passes", "moved", "cause"),
    [
        ({}, [(2, 12), (2, 11)], 2, False),
        ({}, [(2, 7), (2, 12)], 2, True),
        ({"cause_score": 4, "repartee_stake": 3, "repartee_passes": 1}, [(2, 11)], 3, True),
    ],
)
def test_repartee(options, passes, moved, cause):
    duel = fought("repartee", *passes, options=options)
    assert (points(duel), duel.gives_cause) == ([-moved, moved], cause)


@pytest.mark.parametrize(("cause", "cost"), [(True, -3), (False, 0)])
def test_declining(cause, cost):
    declined = rules.concede(fought("pistols", with_cause=cause), 1)
    assert (declined.over, declined.winner, points(declined)) == (True, None, [0, cost])


@pytest.mark.parametrize("prize", [2, 5])
def test_yielding_gives_the_other_the_duel(prize):
    yielded = rules.concede(fought("swords", (12, 12), options={"duel_prize": prize}), 0)
    assert (yielded.winner, points(yielded)) == (1, [0, prize])


@pytest.mark.parametrize("cap", [200, 3])
def test_a_duel_that_nobody_can_win_is_drawn_at_the_cap(cap):
    sides = replace(ANNE, modifier=-9), replace(BLAISE, modifier=-9)
    duel = rules.fight(Duel("pistols", sides, options=Options(pass_cap=cap)), RandomDice(seed=1))
    assert (duel.over, duel.winner, len(duel.passes)) == (True, None, cap)


def test_refusals():
    with pytest.raises(RuleError, match="someone else"):
        Duel("pistols", (ANNE, ANNE))
    with pytest.raises(RuleError, match="no Endurance"):
        replace(ANNE, endurance=0)
    over = fought("pistols", (2, 2), terms="one exchange")
    with pytest.raises(RuleError, match="over"):
        rules.fight(over, RandomDice())
    with pytest.raises(RuleError, match="does not fit its rolls"):
        replace(over, rolls=over.rolls * 2)
    with pytest.raises(RuleError, match="does not fit its rolls"):
        replace(over, rolls=((Roll(2, 7), None),))


def test_a_duel_that_he_lived_through_leaves_him_alive_whatever_his_sheet_has():
    duel = fought("pistols", (2, 11))
    sheet = apply(replace(samples()[0], endurance=60), rules.spoils(duel)[0], "Duel", duel.options)
    assert (sheet.endurance, sheet.dead) == (1, False)


@given(
    st.sampled_from(get_args(rules.Kind)),
    st.sampled_from(get_args(rules.Terms)),
    st.integers(1, 25),
    st.integers(0, 10**6),
)
def test_stepping_and_running_to_the_end_agree(kind, terms, skill, seed):
    start = stepped = Duel(kind, (replace(ANNE, skill=skill), BLAISE), terms)
    dice = RandomDice(seed)
    while not stepped.over:
        stepped = rules.fight(stepped, dice, 1)
    assert stepped == rules.fight(start, RandomDice(seed))
    suffered = [sum(each.wounds[side] for each in stepped.passes) for side in (0, 1)]
    assert [spoil.wounds for spoil in rules.spoils(stepped)] == suffered

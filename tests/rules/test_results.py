"""A move returns its results: a corrected rule bears only on what is rolled afterwards."""

from dataclasses import replace
from unittest.mock import Mock

import pytest

from rules.dice import RandomDice, Roll, TypedDice
from rules.dishonor import contests, duel, matrix, steeplechase
from rules.dishonor.contests import Entrant
from rules.dishonor.duel import Duel, Duellist
from rules.errors import RuleError
from rules.pools import play, samples
from rules.pools.fighter import enlist
from rules.pools.options import Options

SIDES = Duellist("Anne", 12, 140, 140, 0, id="1"), Duellist("Blaise", 12, 140, 140, 0, id="2")
FIELD = [Entrant(name, 11) for name in "AB"]


def one_more_pass(fought):
    return duel.fight(fought, TypedDice({"first": "9", "second": "3"}), 1)


def with_result(value, **changes):
    return replace(value, result=replace(value.result, **changes))


@pytest.fixture
def correct_the_matrix(monkeypatch):
    return lambda: monkeypatch.setattr(matrix, "target", lambda own, other: 8 + other - own)


@pytest.fixture
def read(monkeypatch):
    monkeypatch.setattr(matrix, "read", Mock(wraps=matrix.read))
    return matrix.read


def test_passes_already_fought_stand_when_a_rule_is_corrected(correct_the_matrix):
    begun = one_more_pass(Duel("swords", SIDES))
    correct_the_matrix()
    assert begun.among_strangers().result == begun.result
    fought = one_more_pass(begun)
    assert [fought.check(number, 0).target for number in (1, 2)] == [7, 8]
    assert [one.wounds[1] for one in fought.passes] == [20, 10]
    spoils = duel.spoils(duel.concede(fought, 1))
    assert [(each.wounds, each.points) for each in spoils] == [(0, 2), (30, 0)]


def test_a_change_to_a_duellist_bears_only_on_later_passes():
    begun = one_more_pass(Duel("swords", SIDES))
    fought = one_more_pass(replace(begun, sides=(replace(SIDES[0], strength=5), SIDES[1])))
    assert [at.endurance[1] for at in fought.positions] == [140, 120, 110]


def test_beginning_a_duel_records_its_targets_and_changes_no_pass(correct_the_matrix):
    agreed = Duel("swords", SIDES)
    begun = duel.begin(agreed)
    assert one_more_pass(begun) == one_more_pass(agreed)
    assert duel.begin(duel.concede(one_more_pass(begun), 0)) == begun
    correct_the_matrix()
    assert (begun.targets, agreed.targets) == ((7, 7), (8, 8))


def test_each_roll_of_a_duel_is_read_once(read):
    fought = duel.fight(duel.fight(Duel("swords", SIDES), RandomDice(1), 2), RandomDice(2))
    targets = {fought.check(at.passes, 1).target for at in fought.among_strangers().positions[1:]}
    assert (targets, read.call_count) == ({7}, 2 * len(fought.passes))


def test_each_roll_of_a_contest_is_read_once(read):
    field = [Entrant(name, 21) for name in "AB"]
    done = steeplechase.play_out(contests.begin("tournament", "etiquette", field), RandomDice(1))
    targets = [check.target for made in done.among_strangers().checks for check in made.values()]
    assert (targets, read.call_count) == ([-3, 0, 3] * 2, 6)


def test_attempts_already_made_stand_when_a_rule_is_corrected(correct_the_matrix):
    begun = contests.begin("wager", "etiquette", FIELD, ("Average",), prize=2)
    begun = contests.enter(begun, [(0, Roll(2, 9))])
    correct_the_matrix()
    joined = contests.join(begun, [Entrant("Late", 11)])
    ended = contests.enter(joined, [(1, Roll(2, 9)), (2, Roll(2, 7))])
    assert [made[0].target for made in ended.checks] == [7, 8, 8]
    assert ended.standings == [(1, 0), (2, 1), (3, 2)]
    assert [(each.name, each.points) for each in contests.spoils(ended)] == [("A", 2)]


def test_an_attack_keeps_the_damage_that_it_was_saved_with():
    pair = enlist(samples.master(), "A"), enlist(samples.student(), "B")
    book = TypedDice({"attack": "48", "defence": "26", "reaction": "7", "armour": "13"})
    melee = play.attack(play.begin(pair, "down", Options()), book)
    (blow,) = melee.attacks
    saved = replace(melee, attacks=(with_result(blow, damage=5),))
    later = play.play_round(saved, RandomDice(1))
    assert (blow.health_after, later.attacks[0].health_after) == (16, 13)
    with pytest.raises(RuleError, match="margin or damage"):
        with_result(blow, damage=-1)


def test_a_result_must_fit_its_bout():
    wager = contests.worked_example()
    begun = contests.begin("wager", "etiquette", FIELD, ("Average",))
    for bout, change in (
        (one_more_pass(Duel("swords", SIDES)), {"passes": ()}),
        (wager, {"rounds": ()}),
        (wager, {"standings": wager.result.standings[:2]}),
        (wager, {"due": (3,)}),
        (begun, {"due": (0, 0)}),
        (contests.enter(begun, [(0, Roll(2, 9))]), {"due": (0, 1)}),
    ):
        with pytest.raises(RuleError, match="does not fit"):
            with_result(bout, **change)


def test_a_missing_result_is_refused_and_not_worked_out():
    for moved in (one_more_pass(Duel("swords", SIDES)), duel.concede(Duel("swords", SIDES), 0)):
        with pytest.raises(RuleError, match="does not fit"):
            replace(moved, result=None)

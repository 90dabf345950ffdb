from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.dice import RandomDice, Roll, TypedDice
from rules.dishonor import contests, steeplechase
from rules.dishonor.contests import Entrant, begin
from rules.dishonor.matrix import DIFFICULTIES
from rules.dishonor.odds.contests import contest_odds
from rules.dishonor.options import Options
from rules.errors import RuleError


def field(*skills):
    return [Entrant(f"Rider {n}", skill, f"id{n}") for n, skill in enumerate(skills)]


def rolled(contest, *rounds):
    for totals in rounds:
        names = map(contests.roll_name, contest.due)
        contest = contests.attempt(
            contest, TypedDice(dict(zip(names, map(str, totals), strict=True)))
        )
    return contest


def test_the_worked_example():
    wager = contests.worked_example()
    assert [record.points for record in wager.records] == [0, 4.5, 3]
    assert [made[0].target for made in wager.checks] == [10, 8, 6]
    assert [wager.entrants[index].name for index in wager.winners] == ["Bernadette"]


@pytest.mark.parametrize("ranking", ["lasted", "points"])
def test_an_exact_hit_ranks_above_a_miss(ranking):
    wager = begin(
        "wager", "etiquette", field(11, 11), ("Average",), options=Options(ranking=ranking)
    )
    assert rolled(wager, (6, 7)).standings == [(1, 1), (2, 0)]


@pytest.mark.parametrize(("ranking", "winner"), [("lasted", 1), ("points", 0)])
def test_lasting_or_points(ranking, winner):
    start = begin("tournament", "marksmanship", field(14, 14), options=Options(ranking=ranking))
    done = rolled(start, (12, 4), (2, 7), (10,))
    assert (done.over, done.winners) == (True, (winner,))
    assert [(r.cleared, r.points, r.out) for r in done.records] == [(1, 8, "missed"), (3, 0, "")]


def test_a_table_may_set_its_own_rounds():
    options = Options(tournament_rounds=("Simple", "Simple"))
    done = rolled(begin("tournament", "etiquette", field(5), options=options), (8,), (9,))
    assert (done.over, done.records[0].points) == (True, 0.75)


def test_when_all_miss_at_once_nobody_wins_until_a_shoot_off():
    done = rolled(begin("tournament", "etiquette", field(11, 11), prize=2), (2, 3))
    assert (done.over, done.dead_heat, done.winners, contests.spoils(done)) == (True, True, (), ())
    assert rolled(contests.shoot_off(done, "Easy"), (2, 4)).winners == (1,)


def test_a_dead_heat_shares_the_place_and_a_shoot_off_parts_only_the_leaders():
    tied = rolled(begin("wager", "etiquette", field(11, 11, 11, 11), ("Average",), 3), (9, 9, 9, 8))
    assert [place for place, _ in tied.standings] == [1, 1, 1, 4]
    assert [spoil.points for spoil in contests.spoils(tied)] == [3, 3, 3]
    again = rolled(contests.shoot_off(tied, "Average"), (2, 8, 8))
    assert (again.dead_heat, again.standings) == (True, [(1, 1), (1, 2), (3, 0), (4, 3)])
    assert rolled(contests.shoot_off(again, "Average"), (2, 7)).winners == (2,)


def test_a_round_that_nobody_can_make_is_flagged():
    start = begin("tournament", "etiquette", field(8, 7))
    assert not start.hopeless
    assert rolled(start, (12, 12)).hopeless


@pytest.mark.parametrize(("modifier", "points"), [(True, 2), (False, 4)])
def test_a_steeplechase(modifier, points):
    options = Options(steeplechase_modifier=modifier)
    race = begin("steeplechase", "horsemanship", field(11, 11, 11), options=options)
    race = rolled(steeplechase.bid(race, "Easy"), (8, 2, 4))
    assert (steeplechase.bidder(race), race.records[0].points) == (2, points)
    with pytest.raises(RuleError, match="no easier than Easy"):
        steeplechase.bid(race, "Simple")
    race = rolled(steeplechase.retire(steeplechase.bid(race, "Average"), 0), (7,))
    assert (race.over, race.winners, race.records[0].out) == (True, (2,), "retired")


@pytest.mark.parametrize("obstacles", [5, 2])
def test_a_steeplechase_stops_at_the_last_obstacle(obstacles):
    race = begin(
        "steeplechase", "horsemanship", field(20, 20), options=Options(obstacles=obstacles)
    )
    while not race.over:
        race = rolled(steeplechase.bid(race, "Simple"), (5, 6))
    assert len(race.rounds) == obstacles


@pytest.mark.parametrize(("nerve", "outs"), [("bold", [True, False]), ("careful", [True, True])])
def test_riders_left_to_their_orders(nerve, outs):
    race = steeplechase.bid(
        begin("steeplechase", "horsemanship", field(5, 9), nerve=nerve), "Average"
    )
    done = steeplechase.play_round(race, RandomDice(seed=1))
    assert [record.out == "retired" for record in done.records] == outs


@pytest.mark.parametrize("size", [0, 65])
def test_the_size_of_the_field_is_limited(size):
    with pytest.raises(RuleError, match="1 to 64"):
        begin("tournament", "etiquette", field(*[10] * size))


def test_nobody_goes_twice_in_a_round():
    started = contests.attempt(begin("tournament", "etiquette", field(9, 9)), RandomDice(), [1])
    with pytest.raises(RuleError, match="no attempt"):
        contests.attempt(started, RandomDice(), [1])


@given(
    kind=st.sampled_from(get_args(contests.Kind)),
    skills=st.integers(1, 64).flatmap(
        lambda n: st.lists(st.integers(1, 24), min_size=n, max_size=n)
    ),
    course=st.lists(st.sampled_from(DIFFICULTIES), min_size=1, max_size=5),
    ranking=st.sampled_from(["lasted", "points"]),
    seed=st.integers(0, 10**6),
)
def test_any_contest_ends_with_a_consistent_ranking(kind, skills, course, ranking, seed):
    course = {"wager": course[:1], "tournament": course, "steeplechase": []}[kind]
    start = begin(
        kind, "etiquette", field(*skills), tuple(course), options=Options(ranking=ranking)
    )
    done = steeplechase.play_out(start, RandomDice(seed))
    marks = [
        (record.cleared, record.points)
        if ranking == "lasted"
        else (record.points, record.cleared > 0)
        for record in done.records
    ]
    assert done.over
    assert sorted(index for _, index in done.standings) == list(range(len(skills)))
    for place, index in done.standings:
        assert place == 1 + sum(mark > marks[index] for mark in marks)
    anyone_hit = any(record.cleared for record in done.records)
    assert list(done.winners) == [i for place, i in done.standings if place == 1 and anyone_hit]


@pytest.mark.parametrize(("total", "places"), [(2, [2, 1]), (7, [1, 1]), (9, [1, 2])])
def test_in_a_shoot_off_the_first_to_roll_leads_only_by_scoring(total, places):
    tied = rolled(begin("wager", "etiquette", field(11, 11), ("Average",)), (9, 9))
    begun = contests.enter(contests.shoot_off(tied, "Average"), [(0, Roll(2, total))])
    assert [place for place, _ in sorted(begun.standings, key=lambda each: each[1])] == places


@pytest.mark.parametrize("ranking", ["lasted", "points"])
def test_whoever_withdraws_stands_last_and_wins_nothing(ranking):
    options = Options(ranking=ranking)
    start = begin("tournament", "etiquette", field(20, 11, 11), prize=2, options=options)
    left = contests.withdraw(rolled(start, (12, 7, 2)), 0)
    assert (left.due, left.standings) == ((1,), [(1, 1), (2, 2), (3, 0)])
    assert [each.wins for each in contest_odds(left)] == [0, 1, 0]
    assert [each.name for each in contests.spoils(rolled(left, (2,)))] == ["Rider 1"]
    with pytest.raises(RuleError, match="already withdrawn"):
        contests.withdraw(left, 0)
    with pytest.raises(RuleError, match="abandon"):
        contests.withdraw(contests.withdraw(left, 2), 1)


def test_a_round_ends_when_the_last_to_go_withdraws():
    start = contests.enter(begin("tournament", "etiquette", field(11, 11)), [(0, Roll(2, 9))])
    left = contests.withdraw(start, 1)
    assert (left.rounds[-1].difficulty, left.due) == ("Challenging", (0,))


def test_a_rider_who_withdraws_at_the_start_names_no_obstacle():
    race = begin("steeplechase", "horsemanship", field(11, 11, 11))
    assert steeplechase.bidder(contests.withdraw(race, 0)) == 1


def test_a_latecomer_may_join_until_the_second_round_begins():
    second = contests.withdraw(rolled(begin("tournament", "etiquette", field(11, 11)), (9, 8)), 1)
    joined = contests.join(second, [Entrant("Late", 11)])
    assert (len(joined.rounds), joined.due) == (1, (2,))
    caught_up = rolled(joined, (12,))
    assert (caught_up.due, [r.points for r in caught_up.records]) == ((0, 2), [2, 1, 5])
    with pytest.raises(RuleError, match="too late"):
        contests.join(contests.enter(caught_up, [(0, Roll(2, 12))]), [Entrant("Later", 11)])
    with pytest.raises(RuleError, match="only once"):
        contests.join(second, field(11))


def test_someone_who_has_withdrawn_cannot_roll_in_that_round():
    wager = begin("wager", "etiquette", [Entrant(name, 11) for name in "ABC"], ("Average",))
    with pytest.raises(RuleError, match="no attempt to make"):
        contests.attempt(contests.withdraw(wager, 0), RandomDice(1), [0])

"""What is said of the lead agrees with the standings."""

import random
import re

import pytest

from rules.dice import RandomDice, Roll
from rules.dishonor import contests, steeplechase
from rules.dishonor.contests import Entrant
from rules.dishonor.options import Options
from web.dishonor.contests import wording


def field(*skills):
    return [Entrant(name, skill) for name, skill in zip("ABCD", skills, strict=False)]


def rolled(contest, *totals):
    for total in totals:
        contest = contests.enter(contest, [(contest.due[0], Roll(2, total))])
    return contest


@pytest.mark.parametrize(
    ("first_roll", "told", "places"),
    [
        (2, "Nobody leads the shoot-off yet.", [(1, 1), (2, 0)]),
        (7, "A and B are level so far.", [(1, 0), (1, 1)]),
        (10, "A leads the shoot-off with a score of 3.", [(1, 0), (2, 1)]),
    ],
)
def test_half_way_through_a_shoot_off(first_roll, told, places):
    tied = rolled(contests.begin("wager", "etiquette", field(11, 11), ("Average",)), 9, 9)
    contest = rolled(contests.shoot_off(tied, "Average"), first_roll)
    assert (wording.lead(contest), contest.standings) == (told, places)


def test_a_lead_is_over_the_runner_up_and_not_a_fallen_rider():
    race = contests.begin("steeplechase", "horsemanship", field(11, 11, 11))
    race = rolled(steeplechase.bid(race, "Average"), 9, 8, 10)
    race = rolled(steeplechase.bid(race, "Average"), 9, 8, 2)
    assert [record.points for record in race.records] == [4, 2, 3]
    assert wording.lead(race) == "A leads by 2 points."


def test_on_points_alone_an_exact_hit_leads_a_miss():
    options = Options(ranking="points")
    cup = rolled(contests.begin("tournament", "etiquette", field(11, 11), options=options), 7, 2)
    assert wording.lead(cup) == "A leads by a success that scored 0."


def test_a_higher_total_that_withdrew_was_not_outlasted():
    wager = rolled(contests.begin("wager", "etiquette", field(11, 11), ("Average",)), 12)
    assert wording.ending(rolled(contests.withdraw(wager, 0), 8)) == "B wins with 1 point."


def every_step(seed):
    """A random contest, one move at a time, with withdrawals, latecomers and shoot-offs."""
    chance, dice = random.Random(seed), RandomDice(seed)
    kind = chance.choice(["wager", "tournament", "steeplechase"])
    *early, late = field(*chance.choices([10, 11, 11, 14], k=chance.randint(2, 4)))
    course = {"wager": ("Average",), "tournament": ("Easy", "Average", "Average")}.get(kind, ())
    options = Options(ranking=chance.choice(["lasted", "points"]))
    contest = contests.begin(kind, "horsemanship", early, course, options=options)
    while not contest.over or (contest.dead_heat and len(contest.rounds) < 8):
        staying = [i for i, record in enumerate(contest.records) if record.out != "withdrew"]
        if contest.over:
            contest = contests.shoot_off(contest, "Average")
            continue
        yield contest
        if contest.takes_latecomers and late not in contest.entrants and chance.random() < 0.4:
            contest = contests.join(contest, [late])
        elif len(staying) > 1 and chance.random() < 0.05:
            contest = contests.withdraw(contest, chance.choice(staying))
        elif contest.due:
            contest = contests.attempt(contest, dice, [chance.choice(contest.due)])
        else:
            contest = steeplechase.bid(contest, chance.choice(steeplechase.on_offer(contest)[:2]))


def check_claim(contest, claim):
    """Hold what is said of the leaders against the first two lines of the standings."""
    first, *rest = (each for each in contest.result.standings if each.out != "withdrew")
    figure = float(found[0]) if (found := re.search(r"\d[\d.]*", claim)) else None
    if "shoot-off" in claim:
        return (
            figure
            == first.shoot_offs[-1]
            == contest.result.rounds[-1]
            .readings[[index for index, _ in contest.rounds[-1].attempts].index(first.entrant)]
            .score
        )
    if "no rival" in claim:
        return not rest and figure == first.points
    if "level" in claim or "share" in claim:
        return rest[0].place == 1 and figure in (None, first.points)
    if figure is not None:
        return figure == first.points - rest[0].points > 0
    return {
        "leads by lasting longer": first.cleared > rest[0].cleared,
        "leads by being still in": not first.out and bool(rest[0].out),
        "leads by a success that scored 0": first.cleared > 0 == rest[0].cleared,
    }[claim]


def test_at_every_step_of_any_contest_the_lead_agrees_with_the_standings():
    claims = set()
    for contest in (step for seed in range(400) for step in every_step(seed)):
        told = wording.lead(contest)
        first = [index for place, index in contest.standings if place == 1]
        if told.startswith("Nobody"):
            last = len(contest.rounds) - 1
            counted = [last] if contest.in_shoot_off else range(last + 1)
            made = [contest.checks[index].get(n) for index in first for n in counted]
            assert not any(check and check.success for check in made), contest
            continue
        who, claim = re.fullmatch(r"(.*?) ((?:leads|share|are) .*)\.", told).groups()
        assert re.findall("[A-D]", who) == sorted(contest.entrants[i].name for i in first)
        assert claim.startswith("leads") == (len(first) == 1)
        assert check_claim(contest, claim), (told, contest)
        claims.add(re.sub(r"[\d.]+( points?)?", "N", claim))
    assert len(claims) >= 7, claims

"""The odds against the play code itself: every throw followed exactly, and seeded runs."""

from collections import Counter, defaultdict
from dataclasses import replace
from math import sqrt

import icepool
import pytest

from rules.dice import RandomDice, Roll
from rules.dishonor import contests, steeplechase
from rules.dishonor.contests import Entrant, begin
from rules.dishonor.duel import Duel, Duellist, fight, victor
from rules.dishonor.matrix import WAYS, read
from rules.dishonor.odds.contests import contest_odds
from rules.dishonor.odds.duels import duel_odds
from rules.dishonor.options import Options

SIDES = Duellist("A", 12, 44, 50, 25, strength=11), Duellist("B", 11, 61, 61, 20, strength=14)
TERMS = ["one exchange", "first blood", "until one yields", "to the death"]
DUELS = [
    *(
        Duel(kind, SIDES, terms, options=Options(pass_cap=6, **options))
        for terms in TERMS
        for kind, options in [
            ("pistols", {}),
            ("pistols", {"pistol_fire": "in turn"}),
            ("pistols", {"pistol_factor": 25, "at_zero": "down"}),
            ("swords", {}),
            ("swords", {"sword_wound": "factor", "sword_factor": 20}),
        ]
    ),
    Duel("swords", (replace(SIDES[0], skill=17), SIDES[1]), options=Options(pass_cap=9)),
    Duel("swords", (replace(SIDES[0], endurance=20), SIDES[1]), options=Options(pass_cap=9)),
    Duel("pistols", (replace(SIDES[0], modifier=-3), SIDES[1]), options=Options(pass_cap=9)),
    Duel("exhibition", SIDES, options=Options(pass_cap=30)),
    Duel("exhibition", SIDES, options=Options(exhibition_passes=4, pass_cap=6)),
    Duel("repartee", SIDES, options=Options(pass_cap=30)),
    Duel("repartee", SIDES, options=Options(repartee_passes=1, pass_cap=1)),
    Duel("trial", SIDES, first_to=2, options=Options(pass_cap=4)),
    Duel("trial", tuple(replace(side, modifier=-9) for side in SIDES), options=Options(pass_cap=4)),
]


def follow_every_throw(duel):
    going, endings, passes = {duel.position: 1.0}, Counter(), 0.0
    own, other = (
        [(read(duel.target(side), Roll(2, total)), ways / 36) for total, ways in WAYS.items()]
        for side in (0, 1)
    )
    while going:
        onward = defaultdict(float)
        for position, chance in going.items():
            if duel.ends_at(position):
                endings[position.fates] += chance
                continue
            passes += chance
            for first, p in own:
                for second, q in [(None, 1)] if duel.silenced(position, first) else other:
                    after = position.after(duel.work_out(position, first, second))
                    onward[after._replace(taken=(0, 0)) if duel.wounding else after] += (
                        chance * p * q
                    )
        going = onward
    return endings, passes


@pytest.mark.parametrize("played", [0, 1])
@pytest.mark.parametrize("duel", DUELS, ids=lambda duel: f"{duel.kind}, {duel.terms}")
def test_duel_odds_equal_every_throw_followed_through_the_play_code(duel, played):
    duel = fight(duel, RandomDice(seed=5), played) if played else duel
    endings, passes = follow_every_throw(duel)
    odds = duel_odds(duel)

    def total(holds):
        return pytest.approx(
            sum(p for fates, p in endings.items() if holds(fates)), rel=1e-9, abs=0
        )

    for side in (0, 1):
        assert odds.wins[side] == total(lambda fates, side=side: victor(fates) == side)
        assert odds.falls[side] == total(lambda fates, side=side: fates[side] == "falls")
        assert odds.yields[side] == total(lambda fates, side=side: fates[side] == "yields")
    assert sum(odds.wins) + odds.both_fall + odds.draw == pytest.approx(1)
    assert odds.passes == pytest.approx(passes)


def close(count, runs, chance):
    return abs(count / runs - chance) <= 4 * sqrt(chance * (1 - chance) / runs) + 1 / runs


@pytest.mark.parametrize("duel", DUELS, ids=lambda duel: f"{duel.kind}, {duel.terms}")
def test_seeded_duels_land_within_the_margin(duel):
    duel = replace(duel, options=replace(duel.options, pass_cap=200))
    dice, runs = RandomDice(seed=11), 200 if duel.sides[1].modifier == 0 else 5
    winners = Counter(fight(duel, dice).winner for _ in range(runs))
    assert all(close(winners[side], runs, duel_odds(duel).wins[side]) for side in (0, 1))


@pytest.mark.parametrize("played", [0, 2])
@pytest.mark.parametrize(
    "options", [Options(), Options(ranking="points"), Options(tournament_rounds=("Easy", "Easy"))]
)
def test_seeded_tournaments_land_within_the_margin(options, played):
    field = [Entrant(f"E{skill}", skill) for skill in (13, 14, 14, 15)]
    dice, runs = RandomDice(seed=2), 1000
    start = contests.attempt(
        begin("tournament", "etiquette", field, options=options), dice, range(played)
    )
    ends = [steeplechase.play_out(start, dice).winners for _ in range(runs)]
    for index, prospect in enumerate(contest_odds(start)):
        assert close(sum(winners == (index,) for winners in ends), runs, prospect.wins)
        shared = sum(index in winners and len(winners) > 1 for winners in ends)
        assert close(shared, runs, prospect.shares)


def test_a_wager_against_icepool():
    def merit(target):
        return (2 @ icepool.d6).map(lambda total: total - target if total >= target else -1)

    field = [Entrant("A", 11), Entrant("B", 13), Entrant("C", 15)]
    odds = contest_odds(begin("wager", "marksmanship", field, ("Challenging",)))
    wins = icepool.map(lambda a, b, c: b > max(a, c), merit(10), merit(8), merit(6))
    assert odds[1].wins == pytest.approx(float(wins.probability(True)), abs=1e-12)


def test_pistols_against_icepool():
    def wound(target):
        return (2 @ icepool.d6).map(lambda total: 15 * max(0, total - target))

    def exchange(first, second):
        if min(first, second) <= 0:
            return first, second
        return icepool.tupleize(first - wound(8), second - wound(6))

    ends = icepool.Die([(44, 61)]).map(exchange, repeat="inf", star=True)
    wins = ends.map(lambda first, second: first > 0 >= second, star=True).probability(True)
    ours = duel_odds(Duel("pistols", SIDES, "to the death")).wins[0]
    assert ours == pytest.approx(float(wins), abs=1e-12)

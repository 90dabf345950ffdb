"""The odds against the real play code, under every option, so that neither can drift."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import product
from math import sqrt
from statistics import fmean, stdev

import pytest

from rules.dice import RandomDice, Roll, TypedDice
from rules.pools import odds, play, wounds
from rules.pools.fighter import Fighter
from rules.pools.history import Attack, AttackResult
from rules.pools.melee import MAX_ATTACKS
from rules.pools.options import Options
from rules.pools.turns import Turns
from rules.pools.wounds import Health

RUNS = 1000
KINDS = ("yielded", "dropped", "killed")


def fighter(side, pool, armour=1, points=6, reaction=1, **orders):
    health = Health(-(-points // 6), points)
    return Fighter("", side, side, pool, reaction, armour, health, health, **orders)


def begin(*fighters, terms="down", **options):
    return play.begin(fighters, terms, Options(**{"pair_off": False} | options))


def strike(melee, attack, defence):
    rolls = {"attack": str(attack), "defence": str(defence)}
    return play.attack(melee, TypedDice(rolls, RandomDice(0)))


def ending(end):
    return (end.events[-1].fighter, end.events[-1].kind) if end.winner else None


def endings(forecast):
    chances = {None: forecast.draw}
    for fate in forecast.fates:
        for kind, chance in zip(KINDS, (fate.yields, fate.drops, fate.killed), strict=True):
            chances[fate.fighter, kind] = chance
    return chances


def agrees(count, chance, runs=RUNS):
    """Within four standard deviations, with room for one rare event."""
    if chance in (0, 1):
        return count == chance * runs
    return abs(count - chance * runs) <= 4 * sqrt(runs * chance * (1 - chance)) + 1


def pair(counter="always", **rules):
    return begin(
        fighter("A", 7, points=12, counter=counter, yields_at=6),
        fighter("B", 7, reaction=2, armour=0, yields_at=2),
        **rules,
    )


def thinned_crowd(**options):
    """A third fighter leaves in mid-round, so this round's shares differ from the next's."""
    melee = begin(fighter("C", 4), fighter("A", 9), fighter("B", 8), **options)
    return play.leave(strike(melee, 7, 7), 0)


def latecomer_left_alone():
    melee = begin(fighter("A", 8, reaction=2), fighter("B", 2), order_by_reaction=True)
    melee = play.roll_order(melee, TypedDice({"order-0": "8", "order-1": "1"}))
    melee = play.join(strike(melee, 10, 10), fighter("B", 8, reaction=2, counter="never"))
    return play.leave(play.give_orders(melee, 0, "never", 0), 1)


def near_the_attack_limit(melee, left):
    tie = Attack(1, 0, 1, Roll(1, 1), Roll(1, 1), result=AttackResult("tie"))
    return replace(melee, round=2, attacks=(tie,) * (MAX_ATTACKS - left))


def last_of_a_pairing():
    """Two are left in mid-round who were not facing each other."""
    melee = begin(*map(fighter, "AABB", (4, 9, 8, 4)), pair_off=True)
    return play.leave(play.leave(strike(play.divide(melee, 1, {3: 7}), 9, 9), 0), 3)


FIGHTS = {
    "plain": pair,
    "first wound": lambda: pair(terms="first_wound"),
    "to a yield": lambda: pair(terms="yield"),
    "one holds back": lambda: pair("never"),
    "a short cap": lambda: pair(round_cap=2),
    "order by reaction": lambda: pair("never", terms="first_wound", order_by_reaction=True),
    "ignored": lambda: play.divide(play.divide(pair(round_cap=3), 1, {}), 0, {1: 3}),
    "ignored, armour alone": lambda: play.divide(pair(armour_alone=True), 1, {}),
    "mid-round": lambda: strike(pair("never"), 20, 20),
    "in the last round": lambda: strike(pair(round_cap=1), 20, 20),
    "waiting": lambda: strike(strike(pair("ask"), 20, 20), 10, 22),
    "thinned crowd": thinned_crowd,
    "latecomer": latecomer_left_alone,
    "attack limit": lambda: near_the_attack_limit(begin(fighter("A", 5), fighter("B", 5)), 3),
    "last of a pairing": last_of_a_pairing,
}


@pytest.mark.parametrize("name", FIGHTS)
def test_a_forecast_matches_seeded_play(name):
    melee, dice = FIGHTS[name](), RandomDice(1)
    forecast = odds.forecast(melee)
    ends = [play.play_to_end(melee, dice) for _ in range(RUNS)]
    seen = Counter(map(ending, ends))
    for outcome, chance in endings(forecast).items():
        assert agrees(seen[outcome], chance), outcome
    rounds = [end.round - melee.round + 1 for end in ends]
    assert abs(fmean(rounds) - forecast.rounds) <= 4 * stdev(rounds) / sqrt(RUNS) + 1e-9


@pytest.mark.parametrize("name", FIGHTS)
def test_an_estimate_matches_the_forecast(name):
    melee = FIGHTS[name]()
    *_, estimate = odds.estimates(melee, seed=1)
    forecast = odds.forecast(melee)
    assert endings(estimate) == pytest.approx(endings(forecast), abs=2 * estimate.margin)
    assert estimate.rounds == pytest.approx(forecast.rounds, rel=0.08)


class NeedsRollError(Exception):
    """The script has run out, at a roll of this many dice."""


class Script:
    def __init__(self, totals):
        self.totals = iter(totals)

    def roll(self, count, name=""):
        total = next(self.totals, None)
        if total is None:
            raise NeedsRollError(count)
        return Roll(count, total)


def every_result(move, melee, totals=(), chance=1.0):
    """Make a move with every possible run of dice."""
    try:
        yield move(melee, Script(totals)), chance
    except NeedsRollError as needed:
        (count,) = needed.args
        for total, ways in Counter(map(sum, product(range(1, 7), repeat=count))).items():
            yield from every_result(move, melee, (*totals, total), chance * ways / 6**count)


@pytest.mark.parametrize("terms", ["first_wound", "down", "yield"])
@pytest.mark.parametrize(
    ("counters", "ignored", "options"),
    [
        (("always", "always"), False, {}),
        (("ask", "never"), False, {"order_by_reaction": True}),
        (("never", "ask"), False, {}),
        (("always", "always"), True, {}),
        (("always", "always"), True, {"armour_alone": True}),
    ],
)
def test_each_forecast_is_the_mean_of_those_one_move_later(terms, counters, ignored, options):
    """Together with the endings, which play decides, this fixes every forecast exactly."""
    melee = begin(
        fighter("A", 2, armour=0, points=3, counter=counters[0], yields_at=1),
        fighter("B", 1, armour=0, points=4, counter=counters[1], yields_at=2),
        terms=terms,
        round_cap=2,
        **options,
    )
    if ignored:
        melee = play.divide(melee, 1, {})
    moves = {"order": play.roll_order, "attack": play.attack, "counter": play.counter}
    forecast = cache(odds.forecast)

    def essence(state):
        return (
            state.round,
            tuple(Turns(state).order()),
            tuple(play.remaining(state)),
            tuple(each.health for each in state.fighters),
            state.waiting and state.attacks[-1].overage,
        )

    pending, seen = [melee], {}
    while pending:
        state = pending.pop()
        mean, last_round = Counter(), 0.0
        for after, chance in every_result(moves[play.stage(state)], state):
            last_round += chance * after.round
            if after.ending:
                mean[ending(after)] += chance
                continue
            if essence(after) not in seen:
                seen[essence(after)] = after
                pending.append(after)
            later = forecast(seen[essence(after)])
            last_round += chance * (later.rounds - 1)
            for outcome, value in endings(later).items():
                mean[outcome] += chance * value
        for outcome, value in endings(forecast(state)).items():
            assert value == pytest.approx(mean[outcome], abs=1e-12)
            assert (value == 0) == (mean[outcome] == 0)
        assert state.round - 1 + forecast(state).rounds == pytest.approx(last_round, abs=1e-12)


@pytest.mark.parametrize("order_by_reaction", [False, True])
def test_a_forecast_is_exact_when_the_limit_on_attacks_cuts_a_round_short(order_by_reaction):
    fighters = (fighter(side, 2, armour=0, points=1, counter="never") for side in "AB")
    melee = near_the_attack_limit(begin(*fighters, order_by_reaction=order_by_reaction), 1)
    first = 21 / 36 if order_by_reaction else 1
    drops = float(sum(chance for hurt, chance in odds.damage(2, 2, 1, 0).items() if hurt > 1))
    one, other = odds.forecast(melee).fates
    assert (one.wins, other.wins) == pytest.approx((first * drops, (1 - first) * drops), abs=1e-12)
    assert (other.wins == 0) == (first == 1)


def crowd(**rules):
    melee = begin(
        fighter("A", 13, points=12, yields_at=6),
        fighter("B", 6, counter="never", yields_at=3),
        fighter("B", 5, reaction=2, counter="ask"),
        fighter("C", 9, armour=2),
        **rules,
    )
    return play.divide(melee, 0, {1: 9, 3: 4})


@pytest.mark.parametrize(
    "rules",
    [
        {},
        {"terms": "yield", "armour_alone": True},
        {"terms": "first_wound", "order_by_reaction": True},
        {"round_cap": 2},
        {"pair_off": True},
        {"pair_off": True, "terms": "yield", "order_by_reaction": True},
    ],
)
def test_an_estimate_for_a_crowd_matches_seeded_play(rules):
    melee, dice = crowd(**rules), RandomDice(2)
    *_, estimate = odds.estimates(melee, seed=1)
    ends = [play.play_to_end(melee, dice) for _ in range(RUNS)]
    slack = 4 * sqrt(0.25 / RUNS + 0.25 / estimate.fights)
    for side, chance in {**estimate.wins, "": estimate.draw}.items():
        assert fmean(end.winner == side for end in ends) == pytest.approx(chance, abs=slack)
    seen = Counter((event.fighter, event.kind) for end in ends for event in end.events)
    for outcome, chance in endings(estimate).items():
        assert outcome is None or seen[outcome] / RUNS == pytest.approx(chance, abs=slack)


@pytest.mark.parametrize("armour_alone", [False, True])
def test_exchanges_match_a_round_of_seeded_play(armour_alone):
    hardy = Health.full(50)
    fighters = [replace(each, health=hardy) for each in crowd().fighters]
    melee = play.divide(begin(*fighters, armour_alone=armour_alone), 0, {1: 9, 3: 4})
    dice = RandomDice(3)
    rounds = [play.play_round(melee, dice).attacks for _ in range(RUNS)]

    def damage(attacks: tuple[Attack, ...], victim, source):
        between = (each for each in attacks if {each.attacker, each.defender} == {victim, source})
        return sum(each.damage for each in between if each.victim == victim)

    for row in odds.exchanges(melee, 0):
        for who, mean, chance in (
            ((row.foe, 0), row.dealt, row.wounds),
            ((0, row.foe), row.taken, row.wounded),
        ):
            hurts = [damage(attacks, *who) for attacks in rounds]
            assert agrees(sum(map(bool, hurts)), chance)
            assert abs(fmean(hurts) - mean) <= 4 * stdev(hurts) / sqrt(RUNS) + 0.01


@pytest.mark.parametrize("must_beat", [False, True])
def test_survival_matches_seeded_bleeding(must_beat):
    dice, lived = RandomDice(4), 0
    for _ in range(RUNS):
        health = Health(3, -13)
        while health.state == "bleeding":
            health = wounds.minute(health, Options(must_beat=must_beat), dice).after
        lived += health.state == "stable"
    assert agrees(lived, odds.survival(3, -13, must_beat))

"""Odds for the page's own Python to work out, with cold caches, at `k` times the usual size."""

import sys
import time

from rules.dishonor import contests
from rules.dishonor.duel import Duel, Duellist
from rules.dishonor.odds import contests as contest_odds
from rules.dishonor.odds import duels
from rules.errors import RuleError
from rules.pools import odds, play
from rules.pools.fighter import Fighter
from rules.pools.options import Options
from rules.pools.wounds import Health


def duel(kind, terms, k):
    sides = Duellist("A", 13, 156 * k, 156 * k, 78 * k), Duellist("B", 12, 143 * k, 143 * k, 71 * k)
    return duels.duel_odds(Duel(kind, sides, terms))


def melee(k, *pools):
    health = Health.full(3 * k)
    fighters = [
        Fighter("", "A", str(min(n, 1)), pool * k, 3 * k, 3 * k, health, health)
        for n, pool in enumerate(pools)
    ]
    return play.begin(fighters, "down", Options(pair_off=False))


def tournament(size):
    field = [contests.Entrant("A", 8 + n % 13) for n in range(size)]
    return contest_odds.contest_odds(contests.begin("tournament", "etiquette", field))


questions = {
    "Pistols to the death": lambda k: duel("pistols", "to the death", k),
    "Pistols until one yields": lambda k: duel("pistols", "until one yields", k),
    "Swords to the death": lambda k: duel("swords", "to the death", k),
    "Tournament of 16 (and of 64)": lambda k: tournament(min(64, 16 * k)),
    "An attack's histogram": lambda k: odds.damage(14 * k, 8 * k, 3 * k, 3 * k),
    "Melee, 14 dice against 8": lambda k: odds.forecast(melee(k, 14, 8)),
    "Melee, 10 dice against 9": lambda k: odds.forecast(melee(k, 10, 9)),
    "A suggested split": lambda k: odds.suggest(melee(k, 14, 8, 8), 0),
    "Surviving a wound": lambda k: odds.survival(3 * k, -7 * k),
}


def cost(question, k):
    for name, module in list(sys.modules.items()):
        for each in vars(module).values() if name.startswith("rules.") else ():
            getattr(each, "cache_clear", int)()
    start, note = time.perf_counter(), ""
    try:
        question(k)
    except RuleError:
        note = ", not shown"
    return f"{(time.perf_counter() - start) * 1000:.0f}{note}"


def rows():
    return "\n".join(
        f"| {name} | {cost(each, 1)} | {cost(each, 10)} |" for name, each in questions.items()
    )

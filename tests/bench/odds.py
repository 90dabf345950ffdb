"""Our odds beside icepool's, on the same questions: `python -m tests.bench.odds [--runs N]`.

Every timing is taken in a new process, so no cache is warm. Imports and the making of the
sheets are not timed.
"""

import argparse
import multiprocessing
import time
from statistics import median

import icepool

from rules.dishonor.duel import Duel, Duellist
from rules.dishonor.odds.duels import duel_odds
from rules.pools import odds, play
from rules.pools.fighter import Fighter
from rules.pools.options import Options
from rules.pools.wounds import Health

d6 = icepool.d6
DUEL = Duel("pistols", (Duellist("A", 12, 324, 324, 0),) * 2, "to the death")
FIGHTERS = [Fighter("", "A", str(n), n, 2, 3, Health.full(1), Health.full(1)) for n in (10, 9)]
# icepool has no round cap, so ours is set where it cannot matter.
MELEE = play.begin(FIGHTERS, "down", Options(round_cap=1000, pair_off=False))


def our_pistols():
    return duel_odds(DUEL).wins[0]


def their_pistols():
    wound = (2 @ d6).map(lambda total: 15 * max(0, total - 7))

    def exchange(first, second):
        over = min(first, second) <= 0
        return (first, second) if over else icepool.tupleize(first - wound, second - wound)

    ends = icepool.Die([(324, 324)]).map(exchange, repeat="inf", star=True)
    return ends.map(lambda first, second: first > 0 >= second, star=True).probability(True)


def our_melee():
    return odds.forecast(MELEE).fates[0].wins


def their_melee():
    # With counterattacks, either fighter's attack is the same contest: the higher roll strikes.
    soaked = icepool.map(
        lambda lead, soak: max(0, abs(lead) - soak) * (1 if lead > 0 else -1),
        10 @ d6 - 9 @ d6,
        5 @ d6,
    )

    def attack(first, second):
        if min(first, second) < 0:
            return first, second
        return soaked.map(
            lambda blow: (max(-1, first + min(0, blow)), max(-1, second - max(0, blow)))
        )

    ends = icepool.Die([(6, 6)]).map(attack, repeat="inf", star=True)
    return ends.map(lambda first, second: second < 0, star=True).probability(True)


def our_attack():
    return 1 - odds.damage(14, 8, 3, 3)[0]


def their_attack():
    return 1 - (14 @ d6 - 8 @ d6 - 3 @ d6 - 3 @ d6).clip(0, None).probability(0)


QUESTIONS = {
    "Pistols to the death, Marksmanship 12, Endurance 324": (our_pistols, their_pistols),
    "Melee, 10 dice against 9, 5 soak dice, 6 Health": (our_melee, their_melee),
    "One attack (14, 8, 3, 3)": (our_attack, their_attack),
}


def timed(question):
    start = time.perf_counter()
    answer = question()
    return time.perf_counter() - start, float(answer), type(answer).__name__


def main():
    flags = argparse.ArgumentParser(description=__doc__)
    flags.add_argument("--runs", type=int, default=3)
    runs = flags.parse_args().runs
    print(
        f"| Median of {runs} | Salle | icepool {icepool.__version__} | Ratio | Answers differ by |"
    )
    print("|---|---|---|---|---|")
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        for label, pair in QUESTIONS.items():
            taken = [[pool.apply(timed, [question]) for question in pair] for _ in range(runs)]
            ours, theirs = (median(run[side][0] for run in taken) for side in (0, 1))
            (_, our_answer, our_type), (_, their_answer, their_type) = taken[0]
            print(
                f"| {label} | {ours * 1000:.1f} ms, {our_type} | {theirs * 1000:,.1f} ms, "
                f"{their_type} | {theirs / ours:,.0f}× | {abs(our_answer - their_answer):.0e} |"
            )


if __name__ == "__main__":
    main()

"""The duel as version 1 of the messages defines it, in docs/sealed-dice.md. Never correct it.

A result carries its seed and not its wounds, so it stays the same only if these rules do. When
`duel` is corrected, give the messages a version 2 with rules of its own, and keep these.
"""

from dataclasses import replace

from rules.dice import Dice, Roll
from rules.dishonor.duel import Duel
from rules.dishonor.matrix import Reading
from rules.dishonor.passes import DuelResult, Fate, Pass

_WOUNDING = ("pistols", "swords")
_WEIGHT = {"": 0, "falls": 2}


def fought(duel: Duel, dice: Dice) -> Duel:
    targets, factors = _targets(duel), (_factor(duel, 0), _factor(duel, 1))
    left, taken = [side.endurance for side in duel.sides], [0, 0]
    single = duel.kind in _WOUNDING and duel.terms == "one exchange"
    rolls: list[tuple[Roll, Roll | None]] = []
    passes: list[Pass] = []
    for _ in range(1 if single else duel.options.pass_cap):
        first = dice.roll(2)
        own = _reading(targets[0], first)
        second = None if _unanswered(duel, own, left[1]) else dice.roll(2)
        reply = _reading(targets[1], second) if second else None
        merits = [-1 if not one or one.score is None else one.score for one in (own, reply)]
        taker = None if merits[0] == merits[1] else merits.index(max(merits))
        dealt = [
            max(merits[side], 0) * factors[side] * (side == taker or duel.kind == "pistols")
            for side in (0, 1)
        ]
        left = [left[0] - dealt[1], left[1] - dealt[0]]
        fates = [_fate(duel, side, left[side]) if dealt[1 - side] else "" for side in (0, 1)]
        if taker is not None:
            taken[taker] += 1
            if not any(fates) and (single or taken[taker] == _passes_to_win(duel)):
                fates[1 - taker] = "outscored"
        rolls.append((first, second))
        wounds = dealt[1], dealt[0]
        passes.append(Pass((own, reply), factors, taker, wounds, (fates[0], fates[1])))
        if any(fates):
            break
    return replace(duel, rolls=tuple(rolls), result=_result(duel, tuple(passes)))


def _targets(duel: Duel) -> tuple[int, int]:
    first, second = (min(side.skill, 21) for side in duel.sides)
    return 7 + second - first, 7 + first - second


def _reading(target: int, roll: Roll) -> Reading:
    ways = sum(6 - abs(total - 7) for total in range(max(target, 2), 13))
    if roll.total < target:
        return Reading(target, ways, None)
    return Reading(target, ways, roll.total if target < 2 else roll.total - target)


def _factor(duel: Duel, side: int) -> int:
    options = duel.options
    sword = duel.sides[side].strength if options.sword_wound == "strength" else options.sword_factor
    return {"pistols": options.pistol_factor, "swords": sword}.get(duel.kind, 0)


def _passes_to_win(duel: Duel) -> int | None:
    return {
        "exhibition": duel.options.exhibition_passes,
        "repartee": duel.options.repartee_passes,
        "trial": duel.first_to,
    }.get(duel.kind)


def _unanswered(duel: Duel, shot: Reading, left: int) -> bool:
    if duel.kind != "pistols" or duel.options.pistol_fire != "in turn" or not shot.score:
        return False
    return bool(_fate(duel, 1, left - shot.score * duel.options.pistol_factor))


def _fate(duel: Duel, side: int, left: int) -> Fate:
    if left <= 0:
        return "falls"
    if duel.terms == "until one yields":
        return "yields" if left <= duel.sides[side].yields_at else ""
    return "blooded" if duel.terms == "first blood" else ""


def _result(duel: Duel, passes: tuple[Pass, ...]) -> DuelResult:
    last = passes[-1]
    weights = [_WEIGHT.get(fate, 1) for fate in last.fates]
    if weights[0] == weights[1]:
        return DuelResult(_targets(duel), passes, last.fates, over=True)
    winner = weights.index(min(weights))
    deciding = last.readings[winner]
    score = (deciding.score or 0) if deciding else 0
    cause = duel.kind == "repartee" and score >= duel.options.cause_score
    return DuelResult(
        _targets(duel), passes, last.fates, True, winner, cause, _points(duel, winner)
    )


def _points(duel: Duel, winner: int) -> tuple[int, int]:
    options = duel.options
    if duel.kind == "repartee":
        gain, loss = options.repartee_stake, -options.repartee_stake
    else:
        prize = options.contest_prize if duel.kind == "trial" else options.duel_prize
        gain, loss = prize if duel.kind in _WOUNDING or duel.public else 0, 0
    return (loss, gain) if winner else (gain, loss)

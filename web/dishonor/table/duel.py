"""A duel on the players' screen. Either side's dice would give the other's skill away."""

from collections.abc import Sequence
from dataclasses import replace

from rules.dishonor.duel import SIDES, Duel
from rules.month.publishing import Seen
from web.core.table_board import Board, Pose, ThrownDice, Tile, fighter_tile
from web.dishonor.checks import aim
from web.dishonor.duel import telling, wording
from web.wording.figures import counted


def board(duel: Duel, seen: Sequence[Seen]) -> Board:
    first, second = (replace(duel.sides[side], name=seen[side].name) for side in SIDES)
    duel, figures = replace(duel, sides=(first, second)), all(each.open for each in seen)
    passes = len(duel.passes)
    line = telling.line(duel, duel.passes[-1], figures=figures) if passes else ""
    if duel.over:
        winner = "Neither wins." if duel.winner is None else f"{seen[duel.winner].name} wins."
        line = f"{line} {winner}".strip()
    return Board(
        wording.kind(duel),
        wording.terms(duel) + (f" · Pass {passes}" if passes else ""),
        [[_tile(duel, side, seen[side])] for side in SIDES],
        line or telling.OPENINGS[duel.kind],
        _last_dice(duel) if passes and figures else (),
    )


def _tile(duel: Duel, side: int, seen: Seen) -> Tile:
    position = duel.position
    fate, pose = telling.fate(duel, position.fates[side]), _pose(duel, side)
    if not duel.wounding:
        taken = counted(position.taken[side], "pass", "passes")
        return Tile(seen.name, seen.arms, fate, score=taken, pose=pose)
    health = position.endurance[side], duel.maximum(side, position.passes)
    return fighter_tile(seen, health, fate, pose)


def _pose(duel: Duel, side: int) -> Pose:
    if duel.over and duel.winner == side:
        return "victor"
    if duel.position.fates[side]:
        return "out"
    return "struck" if duel.passes and duel.passes[-1].wounds[side] else ""


def _last_dice(duel: Duel) -> list[ThrownDice]:
    checks = ((duel.sides[side].name, duel.check(len(duel.passes), side)) for side in SIDES)
    return [
        ThrownDice(f"{name}, {aim(check.target)}", check.roll, telling.outcome(check))
        for name, check in checks
        if check
    ]

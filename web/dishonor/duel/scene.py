"""A duel at one moment, as the scene draws it: two corners, and the line that tells the pass."""

from typing import Literal, NamedTuple

from rules.dice import Roll
from rules.dishonor import matrix
from rules.dishonor.duel import ROLL_NAMES, SIDES, Duel, Duellist, Kind
from rules.dishonor.passes import Pass, Position
from web.dishonor import checks
from web.dishonor.duel import telling, wording

# Bars are drawn in a view box of this width.
_WIDTH = 100


class Gauge(NamedTuple):
    """`full` is where the bar ends, and `moved` how much of it the last pass took or added."""

    now: int
    most: int
    change: int
    full: float
    moved: float
    marks: tuple[float, ...]
    low: bool = False


class PassDice(NamedTuple):
    """One side's dice in the last pass. A shot never fired has no `roll`."""

    roll: Roll | None
    outcome: str
    took: bool


class Corner(NamedTuple):
    """One side. `order` says when he yields, and `fate` how the duel left him."""

    side: Duellist
    field: str
    skill: str
    target: str
    bar: Gauge
    order: str
    throw: PassDice | None
    fate: str
    pose: Literal["", "victor", "beaten", "fallen", "struck"]


class Scene(NamedTuple):
    kind: Kind
    wounding: bool
    passes: int
    corners: tuple[Corner, ...]
    line: str


def at(duel: Duel, passes: int, abandoned: bool = False) -> Scene:
    """The scene after so many passes. It holds nothing of those that follow."""
    last = duel.passes[passes - 1] if passes else None
    ended = duel.over and passes == len(duel.passes)
    position = duel.positions[passes]
    corners = tuple(_corner(duel, side, position, last, ended) for side in SIDES)
    opening = "" if ended or abandoned else telling.OPENINGS[duel.kind]
    line = telling.line(duel, last) if last else opening
    return Scene(duel.kind, duel.wounding, passes, corners, line)


def _corner(duel: Duel, side: int, position: Position, last: Pass | None, ended: bool) -> Corner:
    own, won = duel.sides[side], ended and duel.winner == side
    target = duel.targets[side] if duel.over else duel.target(side)
    fate = position.fates[side]
    bar = (_endurance if duel.wounding else _tally)(duel, side, position, last)
    corner = Corner(
        own,
        ROLL_NAMES[side],
        wording.skill(duel.contested, own),
        checks.aim(target),
        bar,
        f"yields at {own.yields_at}" if duel.yielding else "",
        _throw(duel.check(position.passes, side), last.taker == side) if last else None,
        "Wins" if won else telling.fate(duel, fate),
        "",
    )
    if won:
        return corner._replace(pose="victor")
    if fate:
        return corner._replace(pose="fallen" if fate == "falls" else "beaten")
    return corner._replace(pose="struck") if bar.change < 0 else corner


def _along(value: int, most: int) -> float:
    return round(_WIDTH * min(max(value, 0), most) / most, 1)


def _endurance(duel: Duel, side: int, position: Position, last: Pass | None) -> Gauge:
    own = duel.sides[side]
    now, most = position.endurance[side], duel.maximum(side, position.passes)
    wound = last.wounds[side] if last else 0
    full = _along(now, most)
    moved = round(_along(now + wound, most) - full, 1)
    marks = (_along(own.yields_at, most),) if duel.yielding else ()
    return Gauge(now, most, -wound, full, moved, marks, low=2 * now <= most)


def _tally(duel: Duel, side: int, position: Position, last: Pass | None) -> Gauge:
    now, most = position.taken[side], duel.passes_to_win
    gained = int(last is not None and last.taker == side)
    marks = tuple(_along(each, most) for each in range(1, most))
    return Gauge(now, most, gained, _along(now, most), _along(gained, most), marks)


def _throw(check: matrix.Check | None, took: bool) -> PassDice:
    return PassDice(check.roll if check else None, telling.outcome(check), took)

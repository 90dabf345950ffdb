"""One fighter as the board shows him."""

from typing import Literal, NamedTuple

from rules.pools.melee import Melee
from rules.pools.wounds import Health
from web.wording.figures import figure, signed

Role = Literal["", "attacker", "defender", "chosen", "target"]


class FighterTile(NamedTuple):
    """`stem` may be cut short to fit, but never a copy's `number`.

    `left` and `had` are per cent of his full Health: now, and before this round's wounds.
    """

    who: int
    name: str
    arms: str
    stem: str
    number: str
    points: str
    maximum: int
    left: int
    had: int
    low: bool
    lost: str
    notes: tuple[str, ...]
    out: bool
    role: Role
    sheet: str


def tile(
    melee: Melee,
    who: int,
    notes: tuple[str, ...],
    side: str,
    lost: int,
    role: Role,
    on_sheet: Health | None,
) -> FighterTile:
    """His state takes the place of the `notes` once he is out. A `side` is named before them."""
    fighter = melee.fighters[who]
    health = on_sheet or fighter.health
    lost = lost if health == fighter.health else 0
    gone = "" if fighter.status == "in" else fighter.status
    if out := gone if health.state == "up" else health.state:
        notes = (out,)
    if side:
        notes = (" · ".join((side, *notes[:1])), *notes[1:])
    stem, _, number = fighter.name.rpartition(" ")
    if not (stem and number.isdecimal() and len(number) <= 3):
        stem, number = fighter.name, ""
    return FighterTile(
        who=who,
        name=fighter.name,
        arms=fighter.arms,
        stem=stem,
        number=number,
        points=figure(health.points),
        maximum=health.maximum,
        left=_per_cent(health.points, health.maximum),
        had=_per_cent(health.points + lost, health.maximum),
        low=2 * health.points <= health.maximum,
        lost=signed(-lost) if lost else "",
        notes=notes,
        out=bool(out),
        role=role,
        sheet=fighter.id if on_sheet else "",
    )


def _per_cent(points: int, maximum: int) -> int:
    return max(0, min(100, round(100 * points / maximum)))

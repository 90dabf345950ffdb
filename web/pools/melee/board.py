"""The board: a tile for each fighter in two columns, and lines between those engaged.

Its height depends only on how many fight, so that the buttons under it stay where they are.
"""

from collections.abc import Collection, Mapping, Sequence
from typing import Literal, NamedTuple

from rules.pools.melee import Melee
from rules.pools.turns import Pair
from rules.pools.wounds import Health
from web.pools.melee.tiles import FighterTile, Role, tile

# Up to this many rows, each has room for a second line of notes.
_ROOMY = 4
# Past this many, the board is taller than a phone and its lines cannot be followed.
_CROWDED = 9
# A tile with one line of notes is as tall as this many further lines.
_LINES_IN_A_TILE = 3.5
_MOST_NOTES = 4


class Column(NamedTuple):
    """One that is `pinned` stays in sight while the other scrolls."""

    title: str
    tiles: list[FighterTile]
    pinned: bool


class MeleeBoard(NamedTuple):
    """`lines` and `next_line` are paths in a box 100 square, stretched between the columns."""

    size: Literal["roomy", "close", "crowded"]
    columns: tuple[Column, Column]
    lines: str
    next_line: str


def board(
    melee: Melee,
    *,
    facing: bool,
    lost: Mapping[int, int],
    turn: Pair | None = None,
    chosen: int | None = None,
    targets: Collection[int] = (),
    sheets: Mapping[int, Health] | None = None,
) -> MeleeBoard:
    """The first side stands on the left, and all others on the right.

    Those in `sheets` are shown with that Health, and lead to their sheets.
    """
    first, *others = melee.sides
    everyone = range(len(melee.fighters))
    left = [who for who in everyone if melee.fighters[who].side == first]
    right = [who for side in others for who in everyone if melee.fighters[who].side == side]
    rows, engaged = max(len(left), len(right)), _engaged(melee) if facing else {}
    roomy, crowded = rows <= _ROOMY, rows > _CROWDED
    roles: dict[int, Role] = dict.fromkeys(targets, "target")
    if chosen is not None:
        roles[chosen] = "chosen"
    elif turn:
        roles |= {turn[0]: "attacker", turn[1]: "defender"}

    def column(title: str, members: list[int], mixed: bool = False) -> Column:
        spare = 0 if crowded else int((rows / len(members) - 1) * _LINES_IN_A_TILE)
        room = min(_MOST_NOTES, 1 + roomy + spare)
        tiles = []
        for who in members:
            notes = _facing(melee, who, engaged[who], room) if who in engaged else ()
            side = melee.fighters[who].side if mixed else ""
            on_sheet = sheets.get(who) if sheets else None
            tiles.append(
                tile(melee, who, notes, side, lost.get(who, 0), roles.get(who, ""), on_sheet)
            )
        return Column(title, tiles, crowded and len(members) <= _CROWDED)

    mixed = len(others) > 1
    columns = column(first, left), column("Other sides" if mixed else others[0], right, mixed)
    if crowded:
        return MeleeBoard("crowded", columns, "", "")
    return MeleeBoard(
        "roomy" if roomy else "close",
        columns,
        _path([(who, foe) for who in left for foe in engaged.get(who, ())], left, right),
        _path([turn, turn[::-1]] if turn and chosen is None else [], left, right),
    )


def _engaged(melee: Melee) -> dict[int, list[int]]:
    """`Melee.engaged` for everyone, in one pass over the shares."""
    engaged: dict[int, set[int]] = {who: set() for who in melee.fighting}
    for who in engaged:
        for foe, share in enumerate(melee.fighters[who].shares):
            if share and foe in engaged:
                engaged[who].add(foe)
                engaged[foe].add(who)
    return {who: sorted(foes) for who, foes in engaged.items()}


def _facing(melee: Melee, who: int, foes: Sequence[int], room: int) -> tuple[str, ...]:
    fighter = melee.fighters[who]
    if not foes:
        return ("free next round" if melee.under_way else "faces nobody",)
    if len(foes) <= room:
        return tuple(f"{fighter.share(foe)}d6 v {melee.fighters[foe].name}" for foe in foes)
    shares = list(map(fighter.share, foes))
    if len(foes) == 2:
        return (f"{shares[0]}d6, {shares[1]}d6 v 2 foes",)
    return (f"{sum(shares)}d6 among {len(foes)} foes",)


def _path(pairs: Sequence[Pair], left: list[int], right: list[int]) -> str:
    def middle(column: list[int], who: int) -> str:
        return f"{100 * (column.index(who) + 0.5) / len(column):.1f}"

    ends = [(middle(left, a), middle(right, b)) for a, b in pairs if a in left and b in right]
    return "".join(f"M0 {start}L100 {end}" for start, end in ends)

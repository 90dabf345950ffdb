"""The players' screen, laid out to fill a window and never to scroll."""

from collections.abc import Sequence
from itertools import chain, count
from math import ceil

from web.core.desk import Desk
from web.core.panel import Panel
from web.core.table_board import Tile
from web.screens.table.following import on_show
from web.ui.templating import render

MOST_COLUMNS = 4
# As many as can be read across a room: on the whole screen, and under a roll.
MOST_TILES, MOST_UNDER_A_ROLL = 64, 12
_EASY_ROWS, _EASY_ROWS_UNDER_A_ROLL = 6, 3
# With more, a tile has no room for its note, so sides are mingled before it comes to that.
_ROOMY_ROWS = 9

Column = Sequence[Tile]


def columns(sides: Sequence[Sequence[Tile]], easy_rows: int) -> list[list[Column]]:
    """Each side in even columns, which grow past `easy_rows` only if no more fit."""
    if sum(ceil(len(side) / _ROOMY_ROWS) for side in sides) > MOST_COLUMNS:
        sides = [list(chain(*sides))]
    rows = next(
        rows
        for rows in count(easy_rows)
        if sum(ceil(len(side) / rows) for side in sides) <= MOST_COLUMNS
    )
    heights = (ceil(len(side) / ceil(len(side) / rows)) for side in sides)
    return [
        [side[top : top + height] for top in range(0, len(side), height)]
        for side, height in zip(sides, heights, strict=True)
    ]


def view(desk: Desk, *_: str) -> str:
    board, throw = on_show(desk)
    most = MOST_UNDER_A_ROLL if throw else MOST_TILES
    easy_rows = _EASY_ROWS_UNDER_A_ROLL if throw else _EASY_ROWS
    sides = columns([side[:most] for side in board.sides], easy_rows)
    rows = max(map(len, chain(*sides)), default=0)
    return render(
        "screens/table/table.html",
        board=board,
        throw=throw,
        sides=sides,
        rows=rows,
        dense=rows > _ROOMY_ROWS,
        facing=[len(side) for side in board.sides] == [1, 1],
        left_out=sum(len(side[most:]) for side in board.sides),
    )


PANEL = Panel(__name__, view)

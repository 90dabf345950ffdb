"""A table as lines of fixed-width text, for hosts that have no tables."""

import re
import unicodedata
from collections.abc import Callable, Sequence

from web.exchange.markup.blocks import BREAK
from web.exchange.markup.document import Table

_FIGURE = re.compile(r"[-+−]?[\d.,]+%?|.?")
_LEFT_TO_RIGHT = "\N{LEFT-TO-RIGHT MARK}"


def grid(table: Table, escape: Callable[[str], str]) -> list[str]:
    """The header, a rule of dashes, then a line for each row."""
    rows = [[_anchored(escape(cell)) for cell in row] for row in (table.header, *table.rows)]
    columns = [_padded(column) for column in zip(*rows, strict=True)]
    # One space keeps the matrix narrow enough for chat; cells of words need two.
    gap = " " if all(len(column[1]) <= 2 for column in columns[1:]) else "  "
    # A wholly blank line would be trimmed away, or read as the table's end.
    return [gap.join(cells).rstrip() or BREAK for cells in zip(*columns, strict=True)]


def _padded(column: Sequence[str]) -> list[str]:
    head, *body = column
    width = max(1, *map(_width, column))
    figures = any(map(str.isdigit, "".join(body))) and all(map(_FIGURE.fullmatch, body))
    pad = str.rjust if figures else str.ljust
    return [pad(cell, width + len(cell) - _width(cell)) for cell in (head, "-" * width, *body)]


def _width(text: str) -> int:
    return sum(
        2 if unicodedata.east_asian_width(character) in ("W", "F") else 1
        for character in text
        if unicodedata.category(character) not in ("Mn", "Me", "Cf")
    )


def _anchored(cell: str) -> str:
    """Keep an Arabic or Hebrew name from pulling the figures beside it into reverse order."""
    if any(unicodedata.bidirectional(character) in ("R", "AL", "AN") for character in cell):
        return f"{_LEFT_TO_RIGHT}{cell}{_LEFT_TO_RIGHT}"
    return cell

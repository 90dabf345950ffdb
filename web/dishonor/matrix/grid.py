"""The grid itself, which is drawn once, when the page is built or saved."""

from typing import NamedTuple

from markupsafe import Markup

from rules.dishonor import matrix
from web.ui.templating import render

# The check that the page opens on.
FIRST = 11


class GridLine(NamedTuple):
    """A row or a column. Six of the columns have the name of a `difficulty`."""

    value: int
    label: str
    difficulty: str | None


LINES = tuple(
    GridLine(
        value, f"{value}+" if value == matrix.HIGHEST else str(value), matrix.difficulty_at(value)
    )
    for value in range(matrix.LOWEST, matrix.HIGHEST + 1)
)


def line_of(value: int) -> int | None:
    """The row or column that a value is read from. One under the lowest has none."""
    return min(value, matrix.HIGHEST) if value >= matrix.LOWEST else None


def row(skill: int) -> list[tuple[GridLine, str]]:
    """Each column, with the cell that this skill has in it."""
    return [(column, matrix.cell(matrix.target(skill, column.value))) for column in LINES]


def _drawn(template: str) -> Markup:
    rows = [(line, row(line.value)) for line in LINES]
    return Markup(render(template, columns=LINES, rows=rows, first=FIRST))


def grid() -> Markup:
    return _drawn("dishonor/matrix/grid.html")


def still() -> Markup:
    """All of it at once, with nothing to tap."""
    return _drawn("dishonor/matrix/still.html")

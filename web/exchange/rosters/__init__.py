"""Rosters of any game, to and from spreadsheets. The columns are in docs/spreadsheets.md."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, Protocol

from rules.campaign import Rulings, Sheet
from rules.errors import RuleError
from web.exchange.rosters import common, edits, table
from web.exchange.rosters.edits import Edits, ReadRow
from web.exchange.rosters.header import Layout
from web.exchange.rosters.row import Row


class Columns(Protocol):
    """How a game's sheets are written as rows, and read from them."""

    LAYOUT: Layout

    def to_row(self, character: Any) -> Mapping[str, str | int]: ...

    def from_row(self, row: Row, rulings: Rulings) -> Sheet: ...

    def updated(self, was: Any, read: Any, columns: Collection[str]) -> Any: ...


# Each game's columns, by the class of its sheets.
ColumnsByGame = Mapping[type, Columns]


def write(characters: Sequence[Sheet], games: ColumnsByGame, delimiter: str = ",") -> str:
    """A header, then a row for each character. They must all belong to one game."""
    if not characters:
        raise RuleError("There are no characters to put in a roster.")
    if len(set(map(type, characters))) > 1:
        raise RuleError("A roster holds the characters of one game: export each game by itself.")
    columns = games[type(characters[0])]
    rows = [dict(columns.to_row(each)) for each in characters]
    for row, character in zip(rows, characters, strict=True):
        row["Revision"] = f"{row['Revision']}-{edits.stamp(cells(character, games))}"
    return table.write(rows, delimiter)


def cells(character: Sheet, games: ColumnsByGame) -> dict[str, str]:
    """Everything on a sheet in words, by column."""
    row = games[type(character)].to_row(character)
    return {
        name: str(cell) for name, cell in row.items() if not name.startswith(common.BOOKKEEPING)
    }


def edited(was: Sheet, row: ReadRow, taken: Collection[str], games: ColumnsByGame) -> Edits:
    """Which of a row's cells may change the sheet here. `taken` has the receipts of past edits."""
    if row.digests and row.sheet.identity == was.identity:
        return edits.since_export(row, cells(row.sheet, games), cells(was, games), taken)
    return edits.whole_row(row, was, taken)


def updated(was: Any, row: ReadRow, columns: Collection[str], games: ColumnsByGame) -> Sheet:
    """A character, changed by these columns of his row, and by no others."""
    read: Any = row.sheet
    begun = common.updated(was, read, columns, row.typed["Other"])
    sheet: Sheet = games[type(was)].updated(begun, read, columns)
    return sheet


def has_header(text: str, games: ColumnsByGame) -> bool:
    return table.has_header(text, [each.LAYOUT for each in games.values()])


def read_rows(text: str, rulings: Rulings, games: ColumnsByGame) -> tuple[ReadRow, ...]:
    offered = games.values()
    layout, rows = table.read(text, [each.LAYOUT for each in offered])
    columns = next(each for each in offered if each.LAYOUT is layout)
    return tuple(
        ReadRow(columns.from_row(row, rulings), common.as_typed(row), common.digests(row))
        for row in rows
    )

"""Which cells of a row were edited since its export.

The Revision cell ends in a short digest of each other cell. So a row carries its own past,
wherever it is sorted to and whichever device reads it.
"""

from base64 import b32encode
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from hashlib import sha256
from typing import NamedTuple

from rules.campaign import Sheet
from web.exchange.rosters.row import whole

DIGEST_LENGTH = 5
# Only an export has these together, and those of format 1 had no other sign of being one.
_EXPORT_COLUMNS = ({"Status ledger", "Training marks"}, {"Weapon in use", "Armour in use"})

Cells = Mapping[str, str]


@dataclass(frozen=True)
class ReadRow:
    """A row's character, its cells as typed, and the digests of its cells as exported."""

    sheet: Sheet
    typed: Cells
    digests: frozenset[str]


class Edits(NamedTuple):
    """Columns that are `safe` to take, and those `contested`, having changed in Salle too.

    Once the edits are taken, the campaign keeps their `receipts`, so that none is taken twice.
    """

    safe: frozenset[str]
    contested: frozenset[str]
    receipts: tuple[str, ...]


def _digest(*parts: str, length: int = DIGEST_LENGTH) -> str:
    hashed = sha256("\0".join(parts).encode(errors="replace")).digest()
    return b32encode(hashed[:5]).decode().lower()[:length]


def _plain(cell: str) -> str:
    """A spreadsheet may trim a cell, change its spaces and line endings, or respell a number."""
    cell = cell.replace("\N{NO-BREAK SPACE}", " ")
    number = whole(cell.strip())
    return "\n".join(cell.strip().splitlines()) if number is None else str(number)


def stamp(cells: Cells) -> str:
    return "".join(_digest(column, _plain(cell)) for column, cell in cells.items())


def digests_in(text: str) -> frozenset[str]:
    return frozenset(text[at : at + DIGEST_LENGTH] for at in range(0, len(text), DIGEST_LENGTH))


def exported(digests: Collection[str], column: str, cell: str) -> bool:
    """Whether a cell is as it was in the export that has these digests."""
    return _digest(column, _plain(cell)) in digests


def row_receipt(row: ReadRow) -> str:
    cells = (f"{column}={_plain(cell)}" for column, cell in sorted(row.typed.items()))
    return _digest(*cells, length=8)


def is_exported_character(row: ReadRow) -> bool:
    """Whether the row came from an export, and was not typed over to make a newcomer."""
    renamed = row.digests and not exported(row.digests, "Name", row.sheet.name)
    return bool(row.sheet.identity) and not renamed


def since_export(row: ReadRow, read: Cells, here: Cells, taken: Collection[str]) -> Edits:
    """For a row with digests. `read` is its character as Salle would write him, `here` ours."""
    export = "".join(sorted(row.digests))

    def receipt(column: str, cell: str) -> str:
        return _digest(row.sheet.identity, export, column, _plain(cell), length=8)

    edited = [
        column
        for column, cell in row.typed.items()
        if column in read
        and not (exported(row.digests, column, cell) or exported(row.digests, column, read[column]))
    ]
    differing = {column for column in edited if _plain(read[column]) != _plain(here[column])}
    safe = {
        column
        for column in differing
        if receipt(column, read[column]) not in taken
        # What is here may itself have come from an earlier edit of the same file.
        and (exported(row.digests, column, here[column]) or receipt(column, here[column]) in taken)
    }
    # Unknown columns have no cell in an export, and only ever add to the notes.
    safe |= {"Other"}
    receipts = tuple(receipt(column, read[column]) for column in edited)
    return Edits(frozenset(safe), frozenset(differing - safe), receipts)


def whole_row(row: ReadRow, was: Sheet, taken: Collection[str]) -> Edits:
    """With no digests, a row is safe if typed afresh, or exported from the sheet as it is."""
    columns, receipt = frozenset(row.typed), row_receipt(row)
    if row.sheet.identity == was.identity:
        current = row.sheet.revision == was.revision
    else:
        current = "Identity" in columns or not any(each <= columns for each in _EXPORT_COLUMNS)
    if current and receipt not in taken:
        return Edits(columns, frozenset(), (receipt,))
    return Edits(frozenset(), columns, (receipt,))

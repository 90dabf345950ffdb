"""The columns that every game's roster has: who a character is, and his notes."""

import re
from collections.abc import Collection
from dataclasses import replace
from typing import get_args

from rules.campaign import AnySheet, Sheet
from rules.faces import Visibility
from web.exchange.rosters.edits import DIGEST_LENGTH, digests_in
from web.exchange.rosters.row import Row

COLUMNS = {
    "Player": "played by, player name",
    "Visibility": "what players see",
    "Notes": "note",
    "Identity": "",
    "Revision": "",
}
# How the headings begin that are for Salle's use: who a row is, how recent, and whether unhurt.
BOOKKEEPING = ("Identity", "Revision", "Maximum ")
_REVISION = re.compile(rf"(?:r([0-9]{{1,15}})(?:-((?:[a-z2-7]{{{DIGEST_LENGTH}}})+))?)?")


def to_cells(sheet: Sheet) -> dict[str, str | int]:
    return {
        "Player": sheet.player,
        "Visibility": sheet.visibility,
        "Notes": sheet.notes,
        "Identity": f"{sheet.identity}-{sheet.arms}" if sheet.arms else sheet.identity,
        # With a letter, so that no spreadsheet rounds or groups its digits.
        "Revision": f"r{sheet.revision}",
    }


def read(row: Row, sheet: AnySheet) -> AnySheet:
    """The identity's cell also holds any coat of arms that was chosen, after a hyphen."""
    text = row.text("Identity").lower() if row.text("Identity") != "-" else ""
    if not (codes := re.fullmatch(r"([a-z0-9]{0,32})(?:-([a-z0-9]{1,32}))?", text)):
        raise row.fault("Identity", "Leave it as Salle wrote it, or blank for someone new.")
    return replace(
        sheet,
        player=row.name("Player") if row.filled("Player") else "",
        visibility=_visibility(row),
        notes=row.notes(),
        identity=codes[1],
        arms=codes[2] or "",
        revision=int(_revision(row)[1] or 0),
    )


def _visibility(row: Row) -> Visibility:
    word = row.text("Visibility").casefold() if row.filled("Visibility") else "closed"
    choices: tuple[Visibility, ...] = get_args(Visibility)
    for each in choices:
        if each == word:
            return each
    raise row.fault("Visibility", "Type closed, open or hidden.")


def _revision(row: Row) -> re.Match[str]:
    if not (found := _REVISION.fullmatch(row.text("Revision").lower())):
        raise row.fault("Revision", "Leave it as Salle wrote it, or blank.")
    return found


def digests(row: Row) -> frozenset[str]:
    return digests_in(_revision(row)[2] or "")


def as_typed(row: Row) -> dict[str, str]:
    """A cell for each column that the header had. The unknown ones are together, as `Other`."""
    cells = {column: row.text(column) for column in row.headings}
    return cells | {"Other": "\n".join(row.others)}


def updated(was: AnySheet, read: AnySheet, columns: Collection[str], other: str) -> AnySheet:
    """The lines of the `other`, unknown columns join the notes."""
    notes = read.notes if "Notes" in columns else was.notes
    if "Other" in columns and "Notes" not in columns:
        known = was.notes.splitlines()
        news: list[str] = [line for line in other.splitlines() if line not in known]
        notes = "\n".join(filter(None, (was.notes, *news)))
    # A spreadsheet trims cells and changes line endings, which is no edit.
    notes = was.notes if notes.strip().splitlines() == was.notes.strip().splitlines() else notes
    name = read.name if "Name" in columns else was.name
    player = read.player if "Player" in columns else was.player
    visibility = read.visibility if "Visibility" in columns else was.visibility
    return replace(was, name=name, notes=notes, player=player, visibility=visibility)

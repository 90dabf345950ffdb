"""Keeping the campaign in the page itself, where the browser's own Save will find it.

The page holds it as a file of records, in one piece for each, so a tap changes only a few.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain

from rules.campaign import Campaign, Rulings, Sheet
from web.core.desk import Desk
from web.core.notices import Effect
from web.screens.log.index import LogIndex
from web.screens.saves.first_paint import inside_script
from web.storage import codec, records, unread
from web.storage.records import Records
from web.ui import read_only

# What one slice of background work takes on.
SHEETS_A_SLICE = 8
LENGTH_A_SLICE = 300_000


@dataclass
class _Carried:
    """The sheets that `read_only` has ready, and the roster and records as the page has them."""

    rulings: Rulings | None = None
    sheets: dict[str, Sheet] = field(default_factory=dict)
    roster: str | None = None
    texts: dict[str, str] = field(default_factory=dict)
    # The campaign, once the page has all of it.
    campaign: Campaign | None = None
    reading: Iterator[bool] = field(default_factory=lambda: iter(()))


def refresh(desk: Desk, *, hurried: bool) -> None:
    """One slice. When `hurried`, the page may be about to be saved, so every record goes now."""
    carried = desk.scratch(_Carried)
    if carried.campaign is desk.campaign and carried.texts:
        # The page is up to date, so the rest of the lull goes to what a later tap would wait for.
        if next(carried.reading, False):
            desk.effects.append({"kind": "carryMore"})
        return
    pieces, whole = _pieces(desk.library.records, carried.texts, hurried)
    effect: Effect = {"kind": "carry" if whole else "carryMore", "files": pieces}
    desk.effects.append(effect)
    if not whole:
        return
    if _sheets_are_drawn(desk, carried):
        indexing = desk.scratch(LogIndex).catch_up(desk.campaign.log)
        carried.campaign = desk.campaign
        carried.reading = chain(unread.read_ahead(desk.campaign), indexing)
        if (roster := read_only.roster(desk.campaign)) != carried.roster:
            carried.roster = effect["readOnly"] = roster
        if not carried.texts:
            return
    desk.effects.append({"kind": "carryMore"})


def _pieces(stored: Records, sent: dict[str, str], hurried: bool) -> tuple[dict[str, str], bool]:
    """The next pieces that differ, which are noted as `sent`, and whether they are the last."""
    pieces = dict.fromkeys(sent.keys() - stored.keys(), "")
    for key in pieces:
        del sent[key]
    length = 0
    for key in [key for key, text in stored.items() if sent.get(key) is not text]:
        if length > LENGTH_A_SLICE and not hurried:
            return pieces, False
        if key.partition("/")[0] in records.PARTS:
            sent[key] = stored[key]
            pieces[key] = inside_script(_piece(key, stored[key]))
            length += len(stored[key])
    return pieces, True


def _piece(key: str, text: str) -> str:
    """The head opens the file, and the page's script closes it."""
    if key == "head":
        return codec.dumps(codec.stamped({"parts": {key: text}})).removesuffix("}}")
    return f",{codec.dumps(key)}:{codec.dumps(text)}"


def _sheets_are_drawn(desk: Desk, carried: _Carried) -> bool:
    """Draw a few more, and say whether that was all."""
    campaign = desk.campaign
    if carried.rulings != campaign.rulings:
        carried.rulings, carried.sheets = campaign.rulings, {}
    stale = [id for id, sheet in campaign.current.items() if carried.sheets.get(id) is not sheet]
    for id in stale[:SHEETS_A_SLICE]:
        carried.sheets[id] = campaign.current[id]
        read_only.sheet(campaign.current[id], campaign.rulings)
    return len(stale) <= SHEETS_A_SLICE

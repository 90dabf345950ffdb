"""The one way in: tell what a paste or a file is, and read it."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from rules.campaign import Rulings
from rules.errors import RuleError
from web.exchange import messages, rosters, unpacking
from web.exchange.messages import CodeKind, IncomingPost
from web.exchange.unpacking import PendingImport, Spreadsheet

Received = PendingImport | IncomingPost

_ENCODINGS = ["utf_8", "utf_16", "cp1252", "cp1251"]
_NOT_TEXT = (
    "That is not text in UTF-8, UTF-16 or Windows’ Western or Cyrillic encoding. From a "
    "spreadsheet, save as “CSV UTF-8” or paste the cells."
)
_OURS = re.compile(r'"format"\s*:\s*"salle"')
_CARRIED = re.compile(r'<script [^<>]{0,80}id="carried"[^<>]{0,80}>([^<]*)')
_NO_CAMPAIGN = "That page holds no campaign. Use “Save this page” to make one that does."


class Readers(NamedTuple):
    """What the games supply: their columns and their codes. A roster is read under `rulings`."""

    rulings: Rulings
    columns: rosters.ColumnsByGame
    codes: Sequence[CodeKind] = ()


class NothingFound(RuleError):
    """Words that hold no link, and are no roster."""


def receive_file(content: bytes, readers: Readers) -> Received:
    # Imported here: it is large, and only a file needs it.
    from charset_normalizer import from_bytes

    unpacking.require_size(len(content))
    readings = from_bytes(content, cp_isolation=_ENCODINGS)
    # The library's favourite for UTF-8 with one odd mark in it can be cp1251.
    if (best := min(readings, key=lambda each: each.encoding != "utf_8", default=None)) is None:
        raise RuleError(_NOT_TEXT)
    received = receive(str(best), readers)
    if isinstance(received, PendingImport) and best.encoding.startswith("cp"):
        return received._replace(encoding=best.encoding.replace("cp", "Windows-"))
    return received


def receive(text: str, readers: Readers, hrefs: str = "") -> Received:
    """Files and rosters come first, as their notes may hold links. Post is never empty."""
    unpacking.require_size(len(text))
    text = text.removeprefix("\ufeff")
    start = text.lstrip()[:20].lower()
    if not start:
        raise NothingFound("There is nothing to read: the text is empty.")
    if "\0" in text:
        raise RuleError(_NOT_TEXT)
    is_page = start.startswith(("<!", "<html"))
    # A lone bracket may open a Markdown link, or the title above a roster.
    is_json = bool(re.match(r'\{|\[\s*[\[\]{"]', start))
    if is_page and (carried := _CARRIED.search(text)):
        if not carried[1].strip():
            raise RuleError(_NO_CAMPAIGN)
        return unpacking.open_file(carried[1])
    if is_json and _OURS.search(text):
        return unpacking.open_file(text)
    if marked := re.search(rf"\{{\s*{_OURS.pattern}", text[:200]):
        # Pasted from a chat, with a code fence or a few words around it.
        return unpacking.open_file(text[marked.start() :].rstrip().removesuffix("```"))
    if not (is_page or is_json) and rosters.has_header(text, readers.columns):
        return _roster(text, readers)
    # A chat may be saved as a page or as JSON, as well as in plain text.
    post = messages.read(text, readers.codes, hrefs)
    if post.messages or post.faults:
        return post
    if is_page:
        raise NothingFound(_NO_CAMPAIGN)
    if is_json:
        return unpacking.open_file(text)
    try:
        return _roster(text, readers)
    except RuleError as error:
        raise NothingFound(str(error)) from None


def _roster(text: str, readers: Readers) -> PendingImport:
    rows = rosters.read_rows(text, readers.rulings, readers.columns)
    sheets = tuple(row.sheet for row in rows)
    unpacking.require_likely_revisions(sheets)
    return PendingImport(Spreadsheet(readers.rulings, sheets, rows=rows))

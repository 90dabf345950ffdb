"""A campaign put together from its records, with no more reading than it takes."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from itertools import chain, islice
from typing import Any
from zlib import crc32

from rules.campaign import Campaign
from rules.errors import RuleError
from web.storage import codec, records, unread, volumes
from web.storage.records import TABLES, Records
from web.storage.unread import ENTRIES_A_PAGE

# The tables that grow for as long as a campaign is played.
_PAST = ("bouts", "months", "log", "chronicles", "gazettes", "reports")
_PAST_KEYS = tuple(f"{table}/" for table in (*_PAST, records.VOLUMES))

Tables = dict[str, dict[str, Any]]


def checksum(texts: Iterable[tuple[str, str | None]]) -> int:
    """Of the records of the past among these. It is a sum, so a change needs only its own part."""
    return sum(
        crc32(text.encode(errors="replace"), crc32(key.encode(errors="replace")))
        for key, text in texts
        if text is not None and key.startswith(_PAST_KEYS)
    )


class Assembler:
    """Puts campaigns together, reading only the texts that differ from the last time."""

    def __init__(self) -> None:
        # Of the records last assembled.
        self.checksum = 0
        # Whether a record that was left unread has turned out to be damaged after all.
        self.misled = False
        self._texts: Records = {}
        self._tables: Tables = {table: {} for table in TABLES}

    def assemble(self, texts: Records, sound_checksum: str = "") -> Campaign:
        """The records must be in today's format.

        If the past still has the checksum that it had when it was last known to be sound, it is
        left unread. Otherwise every record is read, so that any damage is found and named.
        """
        named = records.head(texts)
        new = {key: text for key, text in texts.items() if self._texts.get(key) != text}
        gone = self._texts.keys() - texts.keys()
        outdated = {key: self._texts[key] for key in (*new, *gone) if key in self._texts}
        total = self.checksum + checksum(new.items()) - checksum(outdated.items())
        wanted, sound = dict(zip(TABLES, named.counts, strict=True)), str(total) == sound_checksum
        tables = self._without(outdated)
        doubtful = {}
        for table, added in (self._unread(new) if sound else _read_all(new)).items():
            tables[table] = _in_order(tables[table], added)
            # The rest were checked before, but the serial may have fallen under the highest.
            doubtful[table] = *added, *islice(reversed(tables[table]), 1)
        campaign = records.with_tables(named.campaign, tables)
        for table, found in zip(TABLES, records.counts(campaign), strict=True):
            if found != wanted[table] or not _in_place(table, tables[table]):
                raise RuleError(f"some records of its {table} are missing")
        records.checked(campaign, doubtful)
        self._texts, self._tables, self.checksum = dict(texts), tables, total
        return campaign

    def _without(self, outdated: Records) -> Tables:
        """A copy of the last tables, less the rows that were in those records."""
        tables = {table: dict(held) for table, held in self._tables.items()}
        bound = (volumes.contents(each).outlines for each in volumes.among(outdated).values())
        for key in chain(outdated, *bound):
            table, _, number = key.partition("/")
            tables.get(table, {}).pop(number, None)
        return tables

    def _unread(self, texts: Records) -> Tables:
        """The rows in these records, with a stand-in for each that may wait."""
        tables: Tables = {table: {} for table in TABLES}
        for table, rows in records.rows(texts).items():
            for number, text in rows:
                if table in _PAST and (known := unread.outline(table, text)) is not None:
                    read = partial(self._read_late, _read, table, number, text)
                    tables[table][number] = unread.stand_in(TABLES[table], known, read)
                else:
                    tables[table][number] = _read(table, number, text)
        for volume in volumes.among(texts).values():
            for key, known in volumes.contents(volume).outlines.items():
                table, _, number = key.partition("/")
                read = partial(self._read_late, _read_bound, table, number, volume)
                tables[table][number] = unread.stand_in(TABLES[table], known, read)
        return tables

    def _read_late(self, read: Callable[..., Any], *where: str) -> Any:
        try:
            return read(*where)
        except RuleError as error:
            self.misled = True
            raise RuleError(f"Reload the page to open what can be read: {error}.") from None


def _read_all(texts: Records) -> Tables:
    return {
        table: {number: _read(table, number, text) for number, text in rows}
        for table, rows in records.rows(volumes.loosened(texts)).items()
    }


def _read_bound(table: str, number: str, volume: str) -> Any:
    return _read(table, number, volumes.texts_in(volume)[f"{table}/{number}"])


def _read(table: str, number: str, text: str) -> Any:
    try:
        return codec.typed(codec.loads(text), TABLES[table])
    except RuleError as error:
        name = records.name(table, number)
        raise RuleError(f"the record of {name} is damaged: {error}") from None


def _in_order(rows: dict[str, Any], added: dict[str, Any]) -> dict[str, Any]:
    joined = rows | added
    return {number: joined[number] for number in records.in_order(joined)} if added else rows


def _in_place(table: str, rows: Mapping[str, Any]) -> bool:
    """Later changes count on finding each numbered row, and each page of the log, in its place."""
    if table in records.KEYED:
        return True
    if table == "log" and rows:
        *full, last = map(len, rows.values())
        if set(full) - {ENTRIES_A_PAGE} or not 0 < last <= ENTRIES_A_PAGE:
            return False
    return list(rows) == list(map(str, range(len(rows))))

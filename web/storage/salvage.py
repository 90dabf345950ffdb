"""All that can be read of a damaged campaign, and the names of what cannot."""

import re
from contextlib import suppress
from typing import Any, NamedTuple

from rules.campaign import Campaign, Entry
from rules.errors import RuleError
from web.storage import codec, damaged_head, migrations, records, truncated, unknown, volumes
from web.storage.records import TABLES, Records
from web.storage.unread import ENTRIES_A_PAGE

# Past this it is not a campaign with some damage, and reading on would take long.
MAX_LOST = 1000


class Salvage(NamedTuple):
    campaign: Campaign
    lost: list[str]


def of_torn(text: str) -> Records:
    """The records of a backup that is no longer JSON. What is gone from it cannot be counted."""
    return {**cut_up(migrations.file(truncated.read(text))["campaign"]), "torn": "true"}


def cut_up(backup: dict[str, Any]) -> Records:
    """A backup's campaign, as plain data in today's format, in the records of an autosave."""
    found: dict[str, str] = {}
    for table in TABLES:
        held = backup.get(table, {})
        if table == "log" and isinstance(held, list):
            held = [held[at : at + ENTRIES_A_PAGE] for at in range(0, len(held), ENTRIES_A_PAGE)]
        if not isinstance(held, dict):
            held = dict(enumerate(held if isinstance(held, list) else [None]))
        found |= {f"{table}/{number}": codec.dumps(each) for number, each in held.items()}
    rest = {name: held for name, held in backup.items() if name not in TABLES}
    head = codec.stamped({"campaign": rest, "counts": [0] * len(TABLES)})
    return {**found, "head": codec.dumps(head)}


def read(texts: Records, id: str) -> Salvage:
    """`id` stands in for the campaign's own, if that cannot be read."""
    lost: list[str] = []
    texts = volumes.loosened(texts, lost)
    try:
        (bare, counts), version = records.head(texts), records.version(texts)
    except codec.Newer:
        raise
    except RuleError:
        bare, fields_lost = damaged_head.rebuilt(texts, id)
        lost += fields_lost
        # Format 1's step only adds what is absent, so it does no harm to later records.
        counts, version = (0,) * len(TABLES), 1
    rows = records.rows(migrations.autosave(texts, version, bare.id))
    tables = {table: _table(table, rows[table], lost) for table in TABLES}
    for table, wanted in zip(TABLES, counts, strict=True):
        wanted = -(-wanted // ENTRIES_A_PAGE) if table == "log" else wanted
        if (missing := wanted - len(rows[table])) > 0:
            lost.append(f"{missing} missing from the records of its {table}")
    months = max(len(rows["months"]), counts[list(TABLES).index("months")])
    tables["months"] = _every_month(tables["months"], months)
    bare = bare if re.fullmatch(records.CAMPAIGN_ID, bare.id) else unknown.replaced(bare, id=id)
    if "torn" in texts:
        lost.append("whatever was in the part of the file that is gone")
    serial = max([bare.serial, *map(int, tables["sheets"]), *map(int, tables["bouts"])])
    campaign = records.with_tables(unknown.replaced(bare, serial=serial), tables)
    # A damaged head of format 2 may still hold them.
    campaign = unknown.replaced(campaign, lineups=campaign.lineups or bare.lineups)
    return Salvage(records.checked(campaign), lost)


def _table(table: str, rows: list[tuple[str, str]], lost: list[str]) -> dict[str, Any]:
    found = {}
    for number, text in rows:
        try:
            if table in records.KEYED and not records.is_serial(number):
                raise RuleError("its key is damaged")
            found[number] = codec.typed(codec.loads(text), TABLES[table])
        except RuleError:
            lost.append(records.name(table, number))
            if table == "log":
                found[number] = _sound_entries(text)
        if len(lost) > MAX_LOST:
            raise RuleError(f"more than {MAX_LOST:,} of its records are damaged")
    return found


def _every_month(read: dict[str, Any], count: int) -> dict[str, Any]:
    """With an empty one for each that is lost, so that later months keep their numbers."""
    count = max([count, *(int(each) + 1 for each in read if re.fullmatch("[0-9]{1,9}", each))])
    if count - len(read) > MAX_LOST:
        raise RuleError(f"more than {MAX_LOST:,} of its months are missing")
    return {number: read.get(number, ()) for number in map(str, range(count))}


def _sound_entries(page: str) -> tuple[Entry, ...]:
    entries = []
    with suppress(RuleError):
        held = codec.loads(page)
        for each in held[:ENTRIES_A_PAGE] if isinstance(held, list) else ():
            with suppress(RuleError):
                entries.append(codec.typed(each, Entry))
    return tuple(entries)

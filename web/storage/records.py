"""A campaign cut into small texts, so that a roll rewrites two of them and not the whole."""

import re
from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache
from itertools import chain
from typing import Any, NamedTuple, get_args

from rules.campaign import Bout, Campaign, Entry, Reckoning, Sheet
from rules.errors import RuleError
from web.storage import codec, migrations, unknown
from web.storage.keys import Keys
from web.storage.unread import ENTRIES_A_PAGE

MAX_BYTES = 40_000_000
CAMPAIGN_ID = "[a-z0-9]{1,32}"

Records = Mapping[str, str]
# New texts by key; None removes one.
Patch = dict[str, str | None]

# The fields of a campaign that are cut up, and what each record holds. The rest are in its head.
TABLES: dict[str, Any] = {
    "sheets": Sheet,
    "bouts": Bout,
    "months": tuple[Reckoning, ...],
    "log": tuple[Entry, ...],
    **{
        name: get_args(Campaign.__annotations__[name])[1]
        for name in ("orders", "chronicles", "gazettes", "cleared", "reports")
    },
    **{name: get_args(Campaign.__annotations__[name])[0] for name in ("lineups", "heard", "faces")},
}
# The tables that are tuples, with a record for each member, numbered from 0.
LISTED = ("months", "lineups", "heard", "faces")
# The tables that are mappings, whose records are numbered by their keys.
KEYED = tuple(table for table in TABLES if table not in (*LISTED, "log"))
# The records in which older ones are bound.
VOLUMES = "volumes"
# What the keys of a whole campaign begin with. The rest are its undo history and notes about it.
PARTS = ("head", VOLUMES, *TABLES)


class Head(NamedTuple):
    """The record that names a campaign. Its counts show when another has gone missing."""

    campaign: Campaign
    counts: tuple[int, ...]


def counts(campaign: Campaign) -> tuple[int, ...]:
    return tuple(len(getattr(campaign, table)) for table in TABLES)


def changes(old: Campaign | None, new: Campaign) -> Patch:
    """The records that differ. Values never change, so most are settled by identity."""
    old = old or Campaign(new.id, new.name)
    rest = {name: held for name, held in codec.record_of(new).items() if name not in TABLES}
    patch: Patch = {"head": codec.dumps(codec.stamped({"campaign": rest, "counts": counts(new)}))}
    for table in TABLES:
        was, now = getattr(old, table), getattr(new, table)
        if was is now:
            continue
        if table == "log":
            was, now = _pages(was, now)
        elif table in LISTED:
            was, now = dict(enumerate(was)), dict(enumerate(now))
        changed = [key for key, value in now.items() if was.get(key) is not value]
        if len(was) + sum(key not in was for key in changed) > len(now):
            patch |= {f"{table}/{key}": None for key in was.keys() - now.keys()}
        patch |= {f"{table}/{key}": codec.dumps(now[key]) for key in changed}
    return patch


def _pages(was: tuple[Entry, ...], now: tuple[Entry, ...]) -> list[dict[int, tuple[Entry, ...]]]:
    """Both logs in pages, less those before the end of a log that has only grown."""
    first = len(was) // ENTRIES_A_PAGE if now[: len(was)] == was else 0
    return [
        {
            start // ENTRIES_A_PAGE: log[start : start + ENTRIES_A_PAGE]
            for start in range(first * ENTRIES_A_PAGE, len(log), ENTRIES_A_PAGE)
        }
        for log in (was, now)
    ]


def split(campaign: Campaign) -> dict[str, str]:
    return {key: text for key, text in changes(None, campaign).items() if text is not None}


def rows(records: Records) -> dict[str, list[tuple[str, str]]]:
    """Each table's numbers and texts, in order."""
    tables: dict[str, list[tuple[str, str]]] = {table: [] for table in TABLES}
    for key in in_order(records):
        table, _, number = key.partition("/")
        if table in tables:
            tables[table].append((number, records[key]))
    return tables


def in_order(numbers: Iterable[str]) -> list[str]:
    return sorted(sorted(numbers), key=len)


def name(table: str, number: str) -> str:
    """A record as a player would know it, with its key."""
    place = int(number) if re.fullmatch("[0-9]{1,10}", number) else 0
    what = {
        "sheets": "a character",
        "bouts": "a bout",
        "months": f"month {place + 1}",
        "orders": "a character’s orders",
        "chronicles": f"what happened in month {place}",
        "gazettes": f"the Gazette of month {place}",
        "reports": f"the players’ reports of month {place}",
        "lineups": "a line-up",
        "heard": "the note of a player’s letter",
        "faces": "a character",
        "cleared": "which of the bouts cleared out were settled",
        "log": f"the log from entry {place * ENTRIES_A_PAGE + 1}",
    }
    return f"{what[table]} ({table}/{number[:12]})"


def _head_data(records: Records) -> Any:
    if "head" not in records:
        raise RuleError("its first record (head) is missing")
    try:
        return codec.loads(records["head"])
    except RuleError as error:
        raise RuleError(f"its first record (head) is damaged: {error}") from None


def version(records: Records) -> int:
    return codec.version_of(_head_data(records))


def head(records: Records) -> Head:
    data = migrations.file(_head_data(records))
    try:
        campaign = codec.typed(data.get("campaign"), Campaign)
        # Earlier formats had fewer tables.
        counted = (*codec.typed(data.get("counts"), tuple[int, ...]), *[0] * len(TABLES))
        return Head(campaign, counted[: len(TABLES)])
    except RuleError as error:
        raise RuleError(f"its first record (head) is damaged: {error}") from None


def up_to_date(records: Records) -> Records:
    """The same records, unless they are in an older format."""
    found = version(records)
    if found == codec.VERSION:
        return records
    return migrations.autosave(records, found, head(records).campaign.id)


def with_tables(campaign: Campaign, tables: Mapping[str, Mapping[str, Any]]) -> Campaign:
    return unknown.replaced(
        campaign,
        **{table: tables[table] for table in KEYED},
        **{table: tuple(tables[table].values()) for table in LISTED},
        log=tuple(chain.from_iterable(tables["log"].values())),
    )


is_serial = re.compile("[1-9][0-9]{0,8}").fullmatch


def checked(campaign: Campaign, doubtful: Mapping[str, Collection[str]] | None = None) -> Campaign:
    """Refuse keys that could collide later: of all tables, or only the `doubtful` ones of each."""
    if not re.fullmatch(CAMPAIGN_ID, campaign.id):
        raise RuleError("its id is damaged")
    for name in KEYED:
        table = doubtful[name] if doubtful else getattr(campaign, name)
        numbers = all(map(is_serial, table))
        if name in ("sheets", "bouts"):
            if not numbers or max(map(int, table), default=0) > campaign.serial:
                key = next(key for key in table if not is_serial(key) or int(key) > campaign.serial)
                raise RuleError(f"the key {key!r:.30} is not one of its serial numbers")
        elif not numbers:
            raise RuleError(f"a key among its {name} is not a number")
    return campaign


def keys_record(campaign: Campaign) -> str:
    """Named by its first id, so that keys outlast another campaign's stay in its place."""
    return f"keys/{campaign.lineage.copied_from or campaign.id}"


def keys_in(records: Records, campaign: Campaign) -> Keys | None:
    """Damaged keys read as absent: the campaign does not depend on them."""
    try:
        return _keys(records[keys_record(campaign)])
    except (KeyError, RuleError):
        return None


@lru_cache(maxsize=4)
def _keys(text: str) -> Keys:
    found: Keys = codec.typed(codec.loads(text), Keys)
    return found


def backup(
    campaign: Campaign,
    device: Records | None = None,
    keys: Keys | None = None,
    *,
    stored: Records | None = None,
) -> str:
    """The campaign's file, with any `keys`, and records of the `device` that it was made on.

    Any `stored` records, all loose, are joined up unread, as a long past takes seconds to read.
    """
    tables = rows(stored) if stored else {}
    fields = {
        name: _pieces(name, tables[name]) if name in tables else [codec.dumps(held)]
        for name, held in codec.record_of(campaign).items()
    }
    file = {name: [codec.dumps(held)] for name, held in codec.stamped({}).items()}
    beside = {name: [codec.dumps(it)] for name, it in (("device", device), ("keys", keys)) if it}
    # Joined once, as each join copies the whole past.
    return "".join([*_object(file | {"campaign": _object(fields)} | beside), "\n"])


def _pieces(table: str, rows: list[tuple[str, str]]) -> list[str]:
    if table in KEYED:
        return _object({number: [text] for number, text in rows})
    return _listed("[]", ([text.strip()[1:-1] if table == "log" else text] for _, text in rows))


def _object(values: Mapping[str, list[str]]) -> list[str]:
    """A JSON object in pieces, from the pieces of its values."""
    return _listed("{}", ([f"{codec.dumps(name)}:", *pieces] for name, pieces in values.items()))


def _listed(brackets: str, members: Iterable[list[str]]) -> list[str]:
    pieces = [piece for member in members for piece in (",", *member)]
    return [brackets[0], *pieces[1:], brackets[1]]


def raw_backup(records: Records) -> str:
    """A file of a campaign's records, readable or not, without its undo history."""
    wanted = "keys", *PARTS
    kept = {key: text for key, text in records.items() if key.partition("/")[0] in wanted}
    return codec.dumps(codec.stamped({"parts": kept}))

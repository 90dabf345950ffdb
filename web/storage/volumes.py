"""The older past, bound into compressed records, so that a start has a fifth as much to fetch.

A volume is a record like any other, and is bound within an ordinary step, so undo and other tabs
need know nothing of it. A step that changes a record inside one takes that volume apart.
"""

import json
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from itertools import count, islice
from typing import Any, NamedTuple

from rules.errors import RuleError
from web.storage import codec, records, unread
from web.storage.compression import compressed, expanded
from web.storage.records import MAX_BYTES, TABLES, VOLUMES, Patch, Records

# Of the texts in one volume, at least.
LENGTH = 200_000
# How many of each table's newest records stay loose, as those are the ones that change.
LOOSE = {"bouts": 20, "log": 5, "months": 2, "chronicles": 2, "gazettes": 2}

_PREFIX = f"{VOLUMES}/"
_BINDABLE = tuple(f"{table}/" for table in LOOSE)


class Contents(NamedTuple):
    """What is known of a volume without unpacking it: by key, and by table."""

    outlines: dict[str, Any]
    lengths: dict[str, int]


def among(stored: Records) -> dict[str, str]:
    return {key: text for key, text in stored.items() if key.startswith(_PREFIX)}


@lru_cache(maxsize=2 * MAX_BYTES // LENGTH)
def contents(volume: str) -> Contents:
    """Of a volume that is known to be sound."""
    return Contents(*json.loads(volume)["contents"])


def _contents_of(texts: Records) -> Contents:
    outlines = {key: unread.outline(key.partition("/")[0], text) for key, text in texts.items()}
    return Contents(outlines, dict(lengths(texts)))


def _volume_of(texts: Records) -> str:
    return codec.dumps({"contents": _contents_of(texts), "texts": compressed(texts)})


# The past is mostly read in order.
@lru_cache(maxsize=2)
def texts_in(volume: str) -> Records:
    with suppress(ValueError, TypeError, LookupError, AttributeError):
        data = codec.loads(volume)
        texts: Records = expanded(data["texts"])
        bindable = all(key.startswith(_BINDABLE) for key in texts)
        if bindable and list(_contents_of(texts)) == data["contents"]:
            return texts
    raise RuleError("it cannot be unpacked")


def loosened(stored: Records, lost: list[str] | None = None) -> Records:
    """The same records with none in a volume. A damaged one is refused, or named among `lost`."""
    bound = among(stored)
    found, length = {key: text for key, text in stored.items() if key not in bound}, 0
    for key, volume in bound.items():
        try:
            found |= (texts := texts_in(volume))
        except RuleError:
            if lost is None:
                raise RuleError(f"a part of its past ({key[:20]}) is damaged") from None
            lost.append(f"a part of its past ({key[:20]})")
            continue
        if (length := length + sum(map(len, texts.values()))) > 2 * MAX_BYTES:
            raise RuleError(f"its past unpacks to more than {MAX_BYTES // 10**6} MB")
    return found


def lengths(stored: Mapping[str, str | None]) -> Counter[str]:
    """The length of each table as it would be loose, in characters."""
    found: Counter[str] = Counter()
    for key, text in stored.items():
        if text and (table := key.partition("/")[0]) in TABLES:
            found[table] += len(text)
        elif text and table == VOLUMES:
            found.update(contents(text).lengths)
    return found


def rebound(stored: Records, patch: Patch) -> Patch:
    """`patch`, with the volumes that it reaches into taken apart, and any new ones that are due."""
    opened: Patch = {}
    for key, volume in among(stored).items():
        if not contents(volume).outlines.keys().isdisjoint(patch.keys()):
            opened |= {key: None, **texts_in(volume)}
    patch = opened | patch
    free = (key for number in count(1) if (key := f"{_PREFIX}{number}") not in stored)
    # A past that was stored loose is bound a volume at a time, so that no one tap waits for it all.
    most = 1 + sum(len(text or "") for text in patch.values()) // LENGTH
    for texts in islice(_due({**stored, **patch}), most):
        patch |= {**dict.fromkeys(texts), next(free): _volume_of(texts)}
    return {key: text for key, text in patch.items() if text is not None or key in stored}


def _due(stored: Mapping[str, str | None]) -> Iterator[dict[str, str]]:
    """The older loose records, a volume's worth at a time. An open bout is never among them."""
    loose = {key: text for key, text in stored.items() if text and key.startswith(_BINDABLE)}
    older = [
        (table, number, text)
        for table, rows in records.rows(loose).items()
        for number, text in rows[: -LOOSE.get(table, 0)]
    ]
    if sum(len(text) for *_, text in older) < LENGTH:
        return
    texts, length = {}, 0
    for table, number, text in older:
        if unread.outline(table, text) is not None:
            texts[f"{table}/{number}"] = text
            length += len(text)
        if length >= LENGTH:
            yield texts
            texts, length = {}, 0

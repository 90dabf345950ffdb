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
_MALFORMED = ValueError, TypeError, LookupError, AttributeError, OverflowError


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
    """Of a volume that is known to be sound, as checking it takes longer than unpacking it."""
    with suppress(*_MALFORMED):
        return dict(json.loads(expanded(json.loads(volume)["texts"])))
    raise RuleError("a part of its past is damaged")


def loosened(stored: Records, lost: list[str] | None = None) -> Records:
    """The same records with none in a volume. A damaged one is refused, or named among `lost`."""
    bound = among(stored)
    stated = {key: _stated_length(volume) for key, volume in bound.items()}
    if sum(stated.values()) > 2 * MAX_BYTES:
        raise RuleError(f"its past unpacks to more than {MAX_BYTES // 10**6} MB")
    found = {key: text for key, text in stored.items() if key not in bound}
    for key, volume in bound.items():
        if texts := _checked(volume, stated[key]):
            found |= texts
        elif lost is None:
            raise RuleError(f"a part of its past ({key[:20]}) is damaged")
        else:
            lost.append(f"a part of its past ({key[:20]})")
    return found


def _stated_length(volume: str) -> int:
    """Of its keys and texts, if it can be believed."""
    with suppress(*_MALFORMED):
        outlines, lengths = codec.loads(volume)["contents"]
        return max(0, int(sum(lengths.values()))) + len(codec.dumps(outlines))
    return 0


def _checked(volume: str, stated_length: int) -> Records:
    """Its texts, or none if they are not as it states. Escaping their quotes can double them."""
    with suppress(*_MALFORMED):
        data = codec.loads(volume)
        texts: Records = codec.loads(expanded(data["texts"], 2 * stated_length + 1))
        bindable = all(key.startswith(_BINDABLE) for key in texts)
        if bindable and list(_contents_of(texts)) == data["contents"]:
            return texts
    return {}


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

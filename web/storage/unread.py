"""Records of the past that stay text until something looks at them.

Ten years of play are 20 MB, of which a tap needs next to nothing. Each stand-in here passes for
the value in its record, and reads it when a field or a member is first asked for. Only `type`
can tell them apart, so ask `isinstance` or `__class__` of a bout, an entry or a month's records.
"""

import gc
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import fields
from functools import cache, cached_property
from itertools import repeat
from typing import Any, get_origin

from rules.campaign import Bout, Campaign, Entry
from web.storage import tags, unknown

ENTRIES_A_PAGE = 20

Read = Callable[[], Any]

_BEGINNING = '{"play":{"type":"'
_ENDING = re.compile(
    r'\},"settled":"(\w+)"(?:,"origin":"(\w+)")?(?:,"month":(\d+))?(?:,"identity":"(\w*)")?\}'
)


class _Field:
    """Asked only while the stand-in's own attributes lack the field."""

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, held: Any, owner: type) -> Any:
        _fill(held)
        return vars(held)[self._name]


def _fill(held: Any) -> None:
    """It becomes the value that it stood for, whose fields are then as quick to reach as any."""
    if _is_unread(held):
        read = held._source() if held._place is None else held._source[held._place]
        vars(held).update({unknown.ATTRIBUTE: {}, **vars(read), "_source": None})
        vars(object)["__class__"].__set__(held, held.__class__)


@cache
def _stand_in_for(kind: type, place: int | None = None) -> type:
    """With a `place`, its source is a page of such values, and not a reader of one."""
    names = (unknown.ATTRIBUTE, *(field.name for field in fields(kind)))
    # Dataclasses are compared, copied and saved by their `__class__`.
    members = {"__class__": kind, "_place": place, **{name: _Field() for name in names}}
    return type(kind.__name__, (kind,), members)


def outline(table: str, text: str) -> list[Any] | None:
    """All that a record's stand-in must know, or None if it is to be read at once.

    A bout's holds what every search of the bouts asks. An open bout has none. Volumes store
    these, so a change here makes a new format.
    """
    if table == "log":
        # In a text of the user's own, the quotation marks would be escaped.
        return [] if text.count('{"at":"') == ENTRIES_A_PAGE else None
    if table != "bouts":
        return []
    ending = _ENDING.fullmatch(text, text.rfind('},"settled":"'))
    tag = text[len(_BEGINNING) : text.find('"', len(_BEGINNING))]
    if not (ending and tag in tags.BOUTS):
        return None
    settled, origin, month, identity = ending.groups("")
    return [tag, settled, origin, int(month or 0), identity, '_cause":true' in text]


def stand_in(kind: Any, known: list[Any], read: Read) -> Any:
    """For a record of that kind, which has the outline `known`."""
    if kind is Bout:
        tag, settled, origin, month, identity, cause = known
        return _value(
            Bout,
            {
                "_source": read,
                "kind": tags.BOUTS[tag],
                "settled": settled,
                "origin": origin,
                "month": month,
                "identity": identity,
                "concerns_cause": cause,
            },
        )
    if kind == tuple[Entry, ...]:
        return _entries(Members(read))
    return Members(read) if get_origin(kind) is tuple else _value(kind, {"_source": read})


def _value(kind: type, attributes: dict[str, Any]) -> Any:
    made: Any = object.__new__(_stand_in_for(kind))
    object.__setattr__(made, "__dict__", attributes)
    return made


def _entries(page: "Members") -> tuple[Entry, ...]:
    """A start makes tens of thousands, so no loop here is Python's own."""
    made: tuple[Any, ...] = tuple(map(object.__new__, _entry_stand_ins()))
    list(map(object.__setattr__, made, repeat("_source"), repeat(page)))
    return made


@cache
def _entry_stand_ins() -> list[type]:
    return [_stand_in_for(Entry, place) for place in range(ENTRIES_A_PAGE)]


class Members(Sequence[Any]):
    """A tuple, to `isinstance` as well."""

    __class__ = tuple  # type: ignore[assignment]

    def __init__(self, read: Read) -> None:
        self._read = read

    @cached_property
    def members(self) -> tuple[Any, ...]:
        return tuple(self._read())

    def __getitem__(self, place: Any) -> Any:
        return self.members[place]

    def __iter__(self) -> Any:
        return iter(self.members)

    def __len__(self) -> int:
        return len(self.members)

    def __eq__(self, other: object) -> bool:
        return self.members == other

    def __hash__(self) -> int:
        return hash(self.members)


def read_ahead(campaign: Campaign) -> Iterator[bool]:
    """Read, a slice at a time, what causes, Who's Who and the log's filters look through."""
    duels = [each for each in campaign.bouts.values() if each.concerns_cause]
    for values, a_slice in ((duels, 12), (campaign.chronicles.values(), 1), (campaign.log, 100)):
        waiting = list(filter(_is_unread, values))
        for start in range(0, len(waiting), a_slice):
            for each in waiting[start : start + a_slice]:
                _fill(each)
            yield _end_slice()
    for month in campaign.months:
        if isinstance(month, Members) and "members" not in vars(month):
            len(month)
            yield _end_slice()


def _end_slice() -> bool:
    # What was read stays, and collecting among it all would stall the page now and then.
    gc.freeze()
    return True


def _is_unread(held: object) -> bool:
    return getattr(held, "_source", None) is not None

"""Older formats, brought up to date one step at a time: plain JSON in, plain JSON out.

A step is frozen once it is released. It imports no rule, so no later correction can change what
it reads.
"""

from collections.abc import Iterator, Mapping
from typing import Any, Protocol

from rules.errors import RuleError
from web.storage import codec


class _Step(Protocol):
    def file(self, data: dict[str, Any], /) -> dict[str, Any]: ...

    def autosave(self, records: Mapping[str, str], campaign_id: str, /) -> Mapping[str, str]: ...


def _steps(version: int) -> Iterator[_Step]:
    """`formatN` leads from format N to the next. It is loaded only when one is met."""
    if version <= 1:
        from web.storage.migrations import format1

        yield format1
    if version <= 2:
        from web.storage.migrations import format2

        yield format2


def file(data: Any) -> dict[str, Any]:
    """A backup, a parcel or an autosave's head, checked for its mark and in today's format."""
    try:
        for step in _steps(codec.version_of(data)):
            data = step.file(data)
    except RecursionError:
        raise RuleError("it holds a nesting too large to read") from None
    return dict(data)


def device_record(text: str) -> str:
    """It names no format, so this is for one that today's could not read."""
    from web.storage.migrations import format2

    return format2.orders_text(text)


def autosave(records: Mapping[str, str], version: int, campaign_id: str) -> Mapping[str, str]:
    """A campaign's records, with its undo history, in today's format."""
    for step in _steps(version):
        records = step.autosave(records, campaign_id)
    return records

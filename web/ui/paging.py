"""A long list, a page at a time."""

from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeVar
from zlib import crc32

from web.core.forms import Form

Item = TypeVar("Item")


class Page(NamedTuple, Generic[Item]):
    """`number` counts from 1. The form's field `page` holds it, after its `query`."""

    items: Sequence[Item]
    number: int
    last: int
    total: int
    query: str

    @classmethod
    def of(cls, items: Sequence[Item], form: Form, size: int, *filters: str) -> "Page[Item]":
        """A change in any of the `filters`, such as a search, starts again from the first page."""
        last = max(1, -(-len(items) // size))
        query = str(crc32(ascii(filters).encode()))
        asked, _, wanted = form.text("page").partition(" ")
        number = min(last, max(1, int(wanted))) if asked == query and wanted.isdecimal() else 1
        return cls(items[(number - 1) * size : number * size], number, last, len(items), query)

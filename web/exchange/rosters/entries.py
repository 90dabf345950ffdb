"""A list in one cell, as in “Rapier 2+1 (Sword); Club 1”."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from web.exchange.rosters.row import Row, excerpt

MAX_ENTRIES = 500  # No list on a sheet is longer.

_QUOTED = r'"(?:[^"]|"")*+"'
# With no digits in a bare name, a forgotten semicolon cannot join two entries into one.
_BARE = r'(?!\s)[^\d";,():\r\n]+?(?<![\s+−–-])'
_ITEM = re.compile(r'(?:"[^"]*+"?|[^";,\r\n]++)++')
_ENTRY = re.compile(
    rf"({_QUOTED}|{_BARE})[\s:]++([+−–-]?\d{{1,7}})(?:[dD]6)?"
    r"(?:\s*+\+\s*+(\d{1,7})(?:[dD]6)?)?"
    rf"(?:\s*+\(\s*+({_QUOTED}|{_BARE})\s*+\))?"
)


class ListItem(NamedTuple):
    """A name and its number; then, for some lists, a number added and a name in brackets."""

    name: str
    amount: int
    bonus: int = 0
    link: str = ""


def write(entries: Iterable[ListItem], signed: bool = False) -> str:
    return "; ".join(
        f"{_quote(name)} {amount:{'+' if signed else ''}}"
        + (f"+{bonus}" if bonus else "")
        + (f" ({_quote(link)})" if link else "")
        for name, amount, bonus, link in entries
    )


def read(row: Row, column: str, example: str) -> list[ListItem]:
    """An entry may have a bonus or brackets only if the column's example does."""
    entries: list[ListItem] = []
    for piece in _ITEM.finditer(row.text(column) if row.filled(column) else ""):
        if not (item := piece[0].strip()):
            continue
        match = _ENTRY.fullmatch(item)
        if not match or (match[3] and "+" not in example) or (match[4] and "(" not in example):
            raise row.fault(
                column,
                f"“{excerpt(item)}” cannot be read: write a list like “{example}”, with double "
                "quotes around any name that has digits or punctuation.",
            )
        if len(entries) == MAX_ENTRIES:
            raise row.fault(column, "The list is too long for a sheet: shorten it.")
        name, amount, bonus, link = match.groups("")
        number = int(re.sub("[−–]", "-", amount))
        entries.append(ListItem(_unquote(name), number, int(bonus or 0), _unquote(link)))
    return entries


def _quote(name: str) -> str:
    return name if re.fullmatch(_BARE, name) else '"' + name.replace('"', '""') + '"'


def _unquote(name: str) -> str:
    return name[1:-1].replace('""', '"') if name.startswith('"') else name

"""Which entries are about whom, so that one character's log needs no search of ten years."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from rules.campaign import Entry

ENTRIES_A_PART = 500
# Asked for in place of a sheet's id.
MONTH_ENDS = "month ends"


class _Part(NamedTuple):
    entries: tuple[Entry, ...]
    about: Mapping[str, list[Entry]]


def _indexed(entries: tuple[Entry, ...]) -> _Part:
    about = defaultdict(list)
    for entry in entries:
        for id in set(entry.who):
            about[id].append(entry)
        if entry.ends_month:
            about[MONTH_ENDS].append(entry)
    return _Part(entries, about)


class LogIndex:
    """In parts, so that a roll or an undo outdates only the last."""

    def __init__(self) -> None:
        self._parts: dict[int, _Part] = {}

    def catch_up(self, log: tuple[Entry, ...]) -> Iterator[bool]:
        """Pauses after each part that it makes."""
        for start in range(0, len(log), ENTRIES_A_PART):
            entries = log[start : start + ENTRIES_A_PART]
            if start not in self._parts or self._parts[start].entries != entries:
                self._parts[start] = _indexed(entries)
                yield True

    def about(self, log: tuple[Entry, ...], id: str) -> list[Entry]:
        list(self.catch_up(log))
        parts = (self._parts[start] for start in range(0, len(log), ENTRIES_A_PART))
        return [entry for part in parts for entry in part.about.get(id, ())]

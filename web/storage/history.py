"""Undo and redo. Each step keeps a snapshot of the records that it changed, in a record itself.

So the history is saved with the campaign: it outlasts a reload, and two tabs share it. Each step
has an author: the tab that last made, undid or redid it.
"""

import json
from typing import NamedTuple

from rules.errors import RuleError
from web.storage import codec
from web.storage.compression import compressed, expanded
from web.storage.records import Patch, Records

MAX_STEPS = 50
# A snapshot that is longer than this is stored compressed.
LONG = 50_000


class Trail(NamedTuple):
    """Steps are numbered from `first`; the first `done` of `labels` can be undone."""

    first: int = 0
    done: int = 0
    labels: tuple[str, ...] = ()

    @property
    def to_undo(self) -> str:
        return self.labels[self.done - 1] if self.done else ""

    @property
    def to_redo(self) -> str:
        return self.labels[self.done] if self.done < len(self.labels) else ""


def trail(records: Records) -> Trail:
    """A history that cannot be read is empty: the campaign does not depend on it."""
    try:
        first, done, labels = codec.loads(records["trail"])
        return Trail(int(first), max(0, min(int(done), len(labels))), tuple(map(str, labels)))
    except (KeyError, ValueError, TypeError, OverflowError):
        return Trail()


def authors(records: Records) -> list[str]:
    """One for each label of the trail. A step from before they were kept has ""."""
    steps = len(trail(records).labels)
    return [*records.get("authors", "").split(","), *[""] * steps][:steps]


def author(records: Records, *, back: bool) -> str:
    """Of the step to undo, or else to redo. There must be one."""
    return authors(records)[trail(records).done - back]


def step(records: Records, patch: Patch, label: str, by: str) -> Patch:
    """`patch` together with the means to undo it."""
    label = label if len(label) <= 80 else f"{label[:79]}…"
    first, done, labels = trail(records)
    dropped = int(done >= MAX_STEPS)
    gone = [*range(first, first + dropped), *range(first + done, first + len(labels))]
    return {
        **patch,
        **{f"step/{number}": None for number in gone},
        f"step/{first + done}": _snapshot(records, patch),
        "trail": json.dumps((first + dropped, done + 1 - dropped, (*labels[dropped:done], label))),
        "authors": ",".join((*authors(records)[dropped:done], by)),
    }


def undo(records: Records, by: str) -> Patch:
    return _swap(records, by, back=True)


def redo(records: Records, by: str) -> Patch:
    return _swap(records, by, back=False)


def _swap(records: Records, by: str, *, back: bool) -> Patch:
    """The patch that undoes the last step, or redoes the next. The two swap their snapshots."""
    now = trail(records)
    if not (now.to_undo if back else now.to_redo):
        raise RuleError(f"There is nothing to {'undo' if back else 'redo'}.")
    key = f"step/{now.first + now.done - back}"
    try:
        stored = codec.loads(records[key])
        plain = codec.loads(expanded(stored)) if type(stored) is str else stored
        patch: Patch = codec.typed(plain, Patch)
    except (KeyError, RuleError):
        raise RuleError("That step's record is damaged, so it cannot be taken.") from None
    moved = now._replace(done=now.done + (-1 if back else 1))
    names = authors(records)
    names[now.done - back] = by
    return {
        **patch,
        key: _snapshot(records, patch),
        "trail": json.dumps(moved),
        "authors": ",".join(names),
    }


def _snapshot(records: Records, patch: Patch) -> str:
    before = {key: records.get(key) for key in patch}
    long = sum(len(text or "") for text in before.values()) > LONG
    return json.dumps(compressed(before) if long else before)

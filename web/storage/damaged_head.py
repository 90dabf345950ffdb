"""A damaged `head`, put together field by field from what is left of it and the undo history."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import fields
from typing import Any

from rules.campaign import Campaign
from rules.errors import RuleError
from rules.month.resolution import following
from web.storage import codec, history, migrations, records, truncated, unknown
from web.storage.records import TABLES, Records
from web.wording.figures import listed

_FIELDS = tuple(field.name for field in fields(Campaign) if field.name not in TABLES)
# The shelf and the other records say what these were.
_NEVER_LOST = ("id", "serial")
# Any other field goes by its own name.
_IN_WORDS = {
    "lineups": "line-ups",
    "month": "calendar (date and events)",
    "withheld": "withheld names",
}


def rebuilt(texts: Records, id: str) -> tuple[Campaign, list[str]]:
    """A campaign with empty tables, and what it has lost. `id` stands in for its own."""
    blank = Campaign(id, "A campaign")
    own = _sound_fields(texts.get("head", ""), blank)
    label, before = _before_last_step(texts, blank)
    recovered = [name for name in before if name not in (*own, *_NEVER_LOST)]
    gone = [name for name in _FIELDS if name not in (*own, *before, *_NEVER_LOST)]
    lost = [f"its {_in_words(gone)} (head)"] if gone else []
    if recovered:
        lost.append(f"any change that “{label}” made to its {_in_words(recovered)} (head)")
    serial = max(each.get("serial", 0) for each in (own, before))
    return unknown.replaced(blank, **before | own | {"serial": serial}), lost


def _in_words(names: Iterable[str]) -> str:
    return listed(_IN_WORDS.get(name, name.replace("_", " ")) for name in names)


def _sound_fields(head: str, blank: Campaign) -> dict[str, Any]:
    stored, known = _stored_fields(head)
    sound = {}
    for name in set(_FIELDS).intersection(known) | (stored.keys() & {"lineups"}):
        # Each is tried with a sound id and name, unless it is one of those.
        trial = {key: getattr(blank, key) for key in ("id", "name") if key != name}
        trial |= {name: stored[name]} if name in stored else {}
        with suppress(RuleError):
            sound[name] = getattr(codec.typed(trial, Campaign), name)
    return sound


def _stored_fields(head: str) -> tuple[Mapping[str, Any], Iterable[str]]:
    """As plain data, and those whose value is known: a whole head leaves out only defaults."""
    with suppress(RuleError):
        if isinstance(stored := migrations.file(codec.loads(head)).get("campaign"), dict):
            return stored, _FIELDS
    with suppress(RuleError):
        if truncated.is_backup(head):
            data = truncated.read(head)
            known = list(data["campaign"])
            return migrations.file(data)["campaign"], known
    return {}, ()


def _before_last_step(texts: Records, blank: Campaign) -> tuple[str, dict[str, Any]]:
    """The label of the last step done or undone, and the fields as they were before that."""
    trail = history.trail(texts)
    try:
        head = (history.undo if trail.to_undo else history.redo)(texts, "").get("head") or ""
        counts = dict(zip(TABLES, records.head({"head": head}).counts, strict=True))
    except RuleError:
        return "", {}
    found = _sound_fields(head, blank)
    # Another month's calendar would have it played again, with dice that are already known.
    months_since = len(records.rows(texts)["months"]) - counts["months"]
    if months_since == 1:
        found["month"] = following(found["month"])
    elif months_since:
        del found["month"]
    return trail.to_undo or f"Undone: {trail.to_redo}", found

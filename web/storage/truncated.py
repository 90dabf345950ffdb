"""What is still whole in a backup that is no longer JSON: one cut short, or with a piece gone."""

import json
import re
from contextlib import suppress
from dataclasses import fields
from typing import Any

from rules.campaign import Campaign
from web.storage.records import TABLES

_OPENING = re.compile(r'\s*\{\s*"format":\s*"salle",\s*"version":\s*(\d{1,4}),\s*"campaign":\s*\{')
_FIELD = re.compile(r'[\s,]*"(\w+)":\s*')
# Quotes within a text are escaped, so nothing that a player typed can look like these.
_STARTS = {"log": r'()(?=\{\s*"at":)', "months": r'()(?=\[\s*\{\s*"name":)'}
_KEYED_START = r'"(\d{1,9})":\s*(?=\{)'
# A campaign's fields hold records. A namesake that lists numbers, as a roll's faces do, is not one.
_HOLDS_RECORDS = r"\s*(?:\{|\[\s*[\[\]{])"
_DECODER = json.JSONDecoder()


def is_backup(text: str) -> bool:
    return bool(_OPENING.match(text))


def read(text: str) -> dict[str, Any]:
    """The file as plain data. A record that is there but cannot be read is None."""
    opening = _OPENING.match(text)
    assert opening, "Ask is_backup first."
    found: dict[str, Any] = {}
    at = opening.end()
    # Each turn takes a field, or passes damage, of which a file worth reading has little.
    for _ in range(100):
        field = _FIELD.match(text, at)
        if field and field[1] not in found and (whole := _value(text, field.end())):
            found[field[1]], at = whole
            continue
        awaited = "|".join(f.name for f in fields(Campaign) if f.name not in found)
        start = field.end() if field else at
        following = re.compile(f'"(?:{awaited})":{_HOLDS_RECORDS}').search(text, start)
        at = following.start() if following else len(text)
        if field and field[1] in TABLES:
            found.setdefault(field[1], _records(field[1], text[start:at]))
        if not following:
            break
    return {"format": "salle", "version": int(opening[1]), "campaign": found}


def _value(text: str, at: int = 0) -> tuple[Any, int] | None:
    with suppress(ValueError, RecursionError):
        return _DECODER.raw_decode(text, at)
    return None


def _records(table: str, text: str) -> dict[str, Any] | list[Any]:
    _, *parts = re.split(_STARTS.get(table, _KEYED_START), text)
    values = [(_value(part) or (None,))[0] for part in parts[1::2]]
    return values if table in _STARTS else dict(zip(parts[::2], values, strict=True))

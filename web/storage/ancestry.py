"""Whether one copy of a sheet grew out of another. A later revision does not show that.

A sheet keeps short digests of its last few states. Its public and private parts each have their
own, since a public link brings only the one.
"""

from base64 import b32encode
from collections.abc import Collection
from dataclasses import fields
from hashlib import sha256

from rules.campaign import Sheet
from rules.month import publishing
from web.storage import codec

MAX_STATES = 10
_DIGEST = 3
PASTS = "public_past", "private_past"


def _parts(sheet: Sheet) -> dict[str, list[object]]:
    """The values that each past follows. A field is private if anything in it is."""
    shown, public = publishing.open_sheet(sheet), publishing.PUBLIC[type(sheet)]
    own = {name: getattr(sheet, name) for name in _compared(sheet)}
    return {
        "public_past": [getattr(shown, name) for name in own if name in public],
        "private_past": [
            value for name, value in own.items() if name not in public or value != vars(shown)[name]
        ],
    }


def _compared(sheet: Sheet) -> list[str]:
    return [field.name for field in fields(sheet) if field.compare]


def _digest(part: list[object]) -> str:
    hashed = sha256(codec.dumps(part).encode(errors="replace")).digest()
    return b32encode(hashed[:5]).decode().lower()[:_DIGEST]


def pasts(was: Sheet, sheet: Sheet) -> dict[str, str]:
    """The pasts of `sheet`, which takes the place of `was`. An import brings its own."""
    old, new, found = _parts(was), _parts(sheet), {}
    for name in PASTS:
        past, brought = getattr(was, name), getattr(sheet, name)
        if brought not in ("", past):
            past = brought
        elif old[name] != new[name]:
            past = (past + _digest(old[name]))[-MAX_STATES * _DIGEST :]
        found[name] = past
    return found


def continues(copy: Sheet, here: Sheet, omits: Collection[str]) -> bool:
    """Whether `copy` has all that was done to `here`, in the parts that it does not omit."""
    if not (omits or copy.public_past or copy.private_past):
        # Version 1 kept no pasts, so only its revision can speak for it.
        return True
    theirs, ours = _parts(copy), _parts(here)
    return all(
        name in omits
        or not getattr(here, name)
        or theirs[name] == ours[name]
        or _digest(ours[name]) in _digests(getattr(copy, name))
        for name in PASTS
    )


def _digests(past: str) -> list[str]:
    return [past[at : at + _DIGEST] for at in range(0, len(past), _DIGEST)]

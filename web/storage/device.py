"""Records that belong to this browser and to no campaign, such as a player's kept characters.

Undo does not reach them. A backup holds all but secrets; no link, embed, saved page or site does.
"""

from collections.abc import Hashable, Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any, TypeVar, cast
from urllib.parse import quote, unquote

from rules.errors import RuleError
from web.storage import codec, migrations, unknown
from web.storage.mirror import StoreMirror

# With no slash in its key, a record is never taken for part of a campaign, even by format 1.
PREFIX = "device:"
MAX_RECORDS = 1000
# The drawer for what may be used only once. From a backup, it could be used again.
SECRETS = "secrets"

Value = TypeVar("Value")


def _key(drawer: str, name: str = "") -> str:
    return f"{PREFIX}{drawer}:{quote(name, safe='', errors='replace')}"


# With room for them all: a drawer is read through in order, which a smaller cache would never help.
@lru_cache(maxsize=2 * MAX_RECORDS)
def _read(text: str, kind: Any) -> Any:
    with suppress(RuleError):
        return codec.typed(codec.loads(text), kind)
    with suppress(RuleError):
        return codec.typed(codec.loads(migrations.device_record(text)), kind)
    return None


class Device:
    """Each feature has a `drawer` of named values of one kind. A damaged one reads as absent."""

    def __init__(self, store: StoreMirror) -> None:
        self._store = store
        # What this tab last put under each key, with its text. A season is slow to read back.
        self._written: dict[str, tuple[str, object]] = {}

    def get(self, drawer: str, name: str, kind: type[Value]) -> Value | None:
        text = self._store.notes.get(key := _key(drawer, name))
        written, value = self._written.get(key, (None, None))
        if text == written and type(value) is kind:
            return value
        found: Value | None = None if text is None else _read(text, cast(Hashable, kind))
        return found

    def all(self, drawer: str, kind: type[Value]) -> dict[str, Value]:
        """By name, in the order of the names."""
        return dict(sorted(self.each(drawer, kind), key=lambda named: named[0]))

    def each(self, drawer: str, kind: type[Value]) -> Iterator[tuple[str, Value]]:
        """With its name, and read only as it is reached."""
        start = _key(drawer)
        for key, text in self._store.notes.items():
            if key.startswith(start) and (found := _read(text, cast(Hashable, kind))) is not None:
                yield unquote(key[len(start) :]), found

    def is_empty(self, drawer: str) -> bool:
        start = _key(drawer)
        return not any(key.startswith(start) for key in self._store.notes)

    def put(self, drawer: str, name: str, value: object) -> None:
        value = unknown.copy_unknown_fields(self.get(drawer, name, type(value)), value)
        if _key(drawer, name) not in self._store.notes:
            self._require_room({_key(drawer, name)})
        self._store.note(_key(drawer, name), text := codec.dumps(value))
        self._written[_key(drawer, name)] = text, value

    def remove(self, drawer: str, name: str) -> None:
        self._store.note(_key(drawer, name), None)

    def texts(self) -> dict[str, str]:
        """All of them as stored."""
        return {key: text for key, text in self._store.notes.items() if key.startswith(PREFIX)}

    def for_backup(self) -> dict[str, str]:
        return {k: text for k, text in self.texts().items() if not k.startswith(_key(SECRETS))}

    def lacking(self, texts: Mapping[str, str]) -> dict[str, str]:
        """Those of a backup's records that are not here."""
        return {
            key: text
            for key, text in texts.items()
            if key.startswith(PREFIX) and "/" not in key and key not in self._store.notes
        }

    def restore(self, texts: Mapping[str, str]) -> None:
        """Take what a backup has and this browser lacks. What is here may be newer, so it stays."""
        lacking = self.lacking(texts)
        self._require_room(set(lacking))
        for key, text in lacking.items():
            self._store.note(key, text)

    def _require_room(self, keys: set[str]) -> None:
        if len(keys | self.texts().keys()) > MAX_RECORDS:
            raise RuleError(
                f"A browser can keep {MAX_RECORDS:,} characters and challenges of its own: "
                "forget some first."
            )

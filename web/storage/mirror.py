"""A mirror of the browser's store, which is a flat map of texts.

A key `ID/record` belongs to a campaign's shelf; one with no slash is a note.
"""

from collections.abc import Iterator, Mapping

from web.storage.records import Patch, Records


class StoreMirror:
    def __init__(self) -> None:
        self.notes: dict[str, str] = {}
        # What the browser has yet to be given.
        self.writes: Patch = {}
        self._campaigns: dict[str, dict[str, str]] = {}
        # As at the checkpoint: the writes that were waiting, and each text written over since.
        self._waiting: Patch = {}
        self._replaced: Patch = {}

    def __contains__(self, id: str) -> bool:
        return id in self._campaigns

    def __iter__(self) -> Iterator[str]:
        return iter(list(self._campaigns))

    def __len__(self) -> int:
        return len(self._campaigns)

    def __getitem__(self, id: str) -> Records:
        return self._campaigns.get(id, {})

    def follow(self, stored: Mapping[str, str | None], *, whole: bool = False) -> set[str]:
        """Take in texts that the store holds already, and give the ids of the shelves touched."""
        if whole:
            self.notes, self._campaigns = {}, {}
        touched = set()
        for key, text in stored.items():
            id, _, record = key.partition("/")
            texts = self._campaigns.setdefault(id, {}) if record else self.notes
            if text is None:
                texts.pop(record or key, None)
            else:
                texts[record or key] = text
            if record:
                touched.add(id)
        for id in touched:
            if not self._campaigns[id]:
                del self._campaigns[id]
        return touched

    def write(self, id: str, patch: Mapping[str, str | None]) -> None:
        self._put({f"{id}/{record}": text for record, text in patch.items()})

    def note(self, key: str, text: str | None) -> None:
        if self.notes.get(key) != text:
            self._put({key: text})

    def remove(self, id: str) -> None:
        # The page's script knows a deletion by its head, and makes it even when storage is full.
        self.write(id, dict.fromkeys(("head", *self[id])))

    def checkpoint(self) -> None:
        self._waiting, self._replaced = dict(self.writes), {}

    def roll_back(self) -> None:
        """Take back every write since the checkpoint."""
        self.follow(self._replaced)
        self.writes = self._waiting

    def _put(self, writes: Patch) -> None:
        for key in writes:
            id, _, record = key.partition("/")
            self._replaced.setdefault(key, self[id].get(record) if record else self.notes.get(key))
        self.follow(writes)
        self.writes |= writes

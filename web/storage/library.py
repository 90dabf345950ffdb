"""Every campaign in this browser, and the one that is open."""

import os
from bisect import bisect_right
from collections.abc import Callable, Collection, Mapping
from typing import NamedTuple

from rules.campaign import Campaign
from rules.errors import RuleError
from web.storage import codec, history, lineage, records, unknown, volumes
from web.storage.assembly import Assembler, checksum
from web.storage.device import Device
from web.storage.identities import identified, refiled
from web.storage.keys import Keys, drawn, restored
from web.storage.mirror import StoreMirror
from web.storage.records import MAX_BYTES, Patch, Records
from web.wording.names import copy_of

MAX_CAMPAIGNS = 30
MAX_PAGES = 100
FIRST_NAME = "My campaign"

_TO_MAKE_ROOM = {
    "sheets": "Its characters take the most: delete some or shorten their notes",
    "bouts": "Its bouts take the most: settle them, back it up and clear out its past",
    "months": "Its past months take the most: back it up and carry its characters over",
    "log": "Its log takes the most: back it up and clear out its past",
}


class Listing(NamedTuple):
    """A campaign on the shelf. `fault` says why it is set aside, if it is."""

    id: str
    name: str
    sheets: int = 0
    entries: int = 0
    fault: RuleError | None = None

    @property
    def damaged(self) -> bool:
        return self.fault is not None and not isinstance(self.fault, codec.Newer)


def new_id() -> str:
    return os.urandom(6).hex()


def new_campaign(name: str = FIRST_NAME) -> Campaign:
    return Campaign(new_id(), name)


def _require_room(texts: Mapping[str, str | None]) -> None:
    if (sizes := volumes.lengths(texts)).total() > MAX_BYTES:
        advice = _TO_MAKE_ROOM.get(sizes.most_common(1)[0][0], _TO_MAKE_ROOM["months"])
        raise RuleError(f"A campaign can hold {MAX_BYTES // 10**6} MB. {advice}, or start another.")


class Library:
    def __init__(self) -> None:
        self.campaign = new_campaign()
        self.store = StoreMirror()
        self.device = Device(self.store)
        self.set_aside: dict[str, RuleError] = {}
        # The mark of the copy that this page carries, once this browser has all that is in it.
        self.page = ""
        # What this load of the page signs its steps with.
        self.author = new_id()
        self._assembler = Assembler()
        # Of the open campaign's past, as stored.
        self._checksum = 0
        self._last_made: lineage.Position | None = None
        # Campaigns migrated here, whose new records have not yet been read back from the store.
        self._unproven: set[str] = set()

    @property
    def records(self) -> Records:
        """The open campaign as stored: nothing, until it is first changed."""
        return self.store[self.campaign.id]

    @property
    def stored_keys(self) -> Keys | None:
        return records.keys_in(self.records, self.campaign)

    @property
    def keys(self) -> Keys:
        """The open campaign's root and counts, drawn on first use. Undo does not reach them."""
        return self.stored_keys or self.keep_keys(drawn())

    def keep_keys(self, new: Keys) -> Keys:
        if new != self.stored_keys:
            self.keep()
            text = codec.dumps(unknown.copy_unknown_fields(self.stored_keys, new))
            self.store.write(self.campaign.id, {records.keys_record(self.campaign): text})
        return new

    def restore_keys(self, backup: Keys | None, campaign_id: str) -> None:
        """Give the open campaign the keys from a backup of the campaign of that id."""
        if backup and backup != self.stored_keys:
            own = campaign_id == self.campaign.id
            self.keep_keys(restored(self.stored_keys, backup, own=own))

    def __contains__(self, id: str) -> bool:
        return id in self.store

    def take_writes(self) -> Patch:
        """What the browser has yet to store."""
        if self._assembler.misled and "checksum" in self.records:
            # The next start then reads every record, and sets the campaign aside.
            self.store.write(self.campaign.id, {"checksum": None})
        writes, self.store.writes = self.store.writes, {}
        return writes

    def checkpoint(self) -> Callable[[], None]:
        """Give the way back to this moment. What is learnt of damaged campaigns stays learnt."""
        before = dict(vars(self))
        self.store.checkpoint()

        def roll_back() -> None:
            vars(self).update(before)
            self.store.roll_back()

        return roll_back

    def follow(self, stored: Mapping[str, str], unsaved: Collection[str] = ()) -> None:
        """Take the whole store as it stands, at the start or after losing track of it.

        Campaigns with `unsaved` work here are kept beside the stored ones, never over them.
        """
        was_open = self.campaign.id
        held = [Assembler().assemble(self.store[id]) for id in unsaved if id in self]
        held_keys = {each.id: records.keys_in(self.store[each.id], each) for each in held}
        mine = self.device.texts()
        self.store.follow(stored, whole=True)
        for key in mine.keys() & unsaved:
            self.store.note(key, mine[key])
        self._unproven.clear()
        self._reopen()
        opened = self.campaign.id
        for campaign in held:
            if not (
                campaign.id in self and self.try_open(campaign.id) and self.campaign == campaign
            ):
                self._shelve(self._as_copy(campaign))
            if campaign.id == self.campaign.id:
                self.restore_keys(held_keys[campaign.id], campaign.id)
            if campaign.id == was_open:
                opened = self.campaign.id
        if opened != self.campaign.id and opened in self:
            self.open(opened)

    def follow_changes(self, changes: Mapping[str, str | None]) -> None:
        """Take the records that other tabs have written or removed."""
        touched = self.store.follow(changes)
        # Following another tab writes nothing, so an original that it kept waits for a start.
        self._unproven |= touched
        if self.campaign.id in touched or not self.records:
            self._reopen()
        for id in touched - {self.campaign.id}:
            self.set_aside.pop(id, None)

    def _reopen(self) -> None:
        self.set_aside = {id: fault for id, fault in self.set_aside.items() if id in self}
        choices = self.campaign.id, self.store.notes.get("open", ""), *self.store
        if not any(id in self and self.try_open(id) for id in dict.fromkeys(choices)):
            self.campaign = new_campaign()

    def try_open(self, id: str) -> bool:
        """Open a shelved campaign, or set it aside if it cannot be read."""
        stored = self.store[id]
        try:
            texts = records.up_to_date(stored)
            self._read(id, texts)
        except RuleError as error:
            self.set_aside[id] = error
            return False
        self.set_aside.pop(id, None)
        if texts is not stored:
            # One patch is stored whole or not at all, and this one holds the original too.
            former = records.raw_backup(stored)
            self._write_whole(id, {**texts, **records.split(self.campaign), "former": former})
            self._unproven.add(id)
        elif "former" in stored and id not in self._unproven:
            self.store.write(id, {"former": None})
        return True

    def _read(self, id: str, texts: Records) -> None:
        campaign = self._assembler.assemble(texts, texts.get("checksum", ""))
        if campaign.id != id:
            raise RuleError("it is filed under another campaign's id")
        self.campaign, self._checksum = campaign, self._assembler.checksum

    def _write_whole(self, id: str, texts: Records) -> None:
        self._checksum = checksum(texts.items())
        self.store.write(id, {**texts, "checksum": str(self._checksum)})

    def open(self, id: str) -> None:
        if id not in self:
            raise RuleError("That campaign is no longer in this browser.")
        if not self.try_open(id):
            raise RuleError(f"That campaign cannot be opened: {self.set_aside[id]}.")
        self._note_open(id)

    def note_used(self) -> None:
        """Make the open campaign the one that a new tab opens."""
        if self.records and self.store.notes.get("open") != self.campaign.id:
            self._note_open(self.campaign.id)

    def open_last_used(self) -> None:
        """Turn to the campaign that any tab last used."""
        id = self.store.notes.get("open", "")
        if id != self.campaign.id and id in self:
            self.try_open(id)

    def _note_open(self, id: str) -> None:
        self.store.note("open", id)
        if self.page:
            pages = {**self._pages(), self.page: id}
            self.store.note("pages", codec.dumps(dict(list(pages.items())[-MAX_PAGES:])))

    def _pages(self) -> dict[str, str]:
        try:
            return {**codec.loads(self.store.notes["pages"])}
        except (KeyError, RuleError, TypeError):
            return {}

    def last_open_in(self, page: str) -> str:
        """The campaign that was last open in a page that carries one, or ""."""
        return str(self._pages().get(page, ""))

    def add(self, campaign: Campaign) -> None:
        """Shelve a campaign and open it. If its id is taken, it becomes a copy."""
        if len(self.store) >= MAX_CAMPAIGNS:
            raise RuleError(f"A browser can hold {MAX_CAMPAIGNS} campaigns: delete one first.")
        campaign = identified(self._as_copy(campaign))
        texts = records.split(campaign)
        _require_room(texts)
        self._shelve(campaign, texts)

    def restore(self, campaign: Campaign, keys: Keys | None = None) -> None:
        """Add a campaign from a file, which is its backup so far. A copy draws its own keys."""
        self.add(campaign)
        if self.campaign.id == campaign.id:
            self.restore_keys(keys, campaign.id)
        if campaign.log:
            self.note_backup(campaign.log[-1].at)

    def open_readable(self, id: str) -> list[str]:
        """Open what can be read of a damaged campaign, beside it, and name what cannot be."""
        from web.storage import salvage

        if id not in self:
            raise RuleError("That campaign is no longer in this browser.")
        campaign, lost = salvage.read(self.store[id], id)
        # The id is fixed, so that asking again opens the same one, with any play since.
        stand_in = f"{id[:31]}r"
        if stand_in in self:
            self.open(stand_in)
        else:
            self.add(refiled(campaign, stand_in))
            self.restore_keys(records.keys_in(self.store[id], campaign), id)
        return lost

    def _as_copy(self, campaign: Campaign) -> Campaign:
        if campaign.id not in self:
            return campaign
        return unknown.replaced(refiled(campaign, new_id()), name=copy_of(campaign.name))

    def _shelve(self, campaign: Campaign, texts: Records | None = None) -> None:
        bound = volumes.rebound({}, {**(texts or records.split(campaign))})
        self._write_whole(campaign.id, {key: text for key, text in bound.items() if text})
        self._note_open(campaign.id)
        self.campaign = campaign

    def delete(self, id: str) -> None:
        if id == self.campaign.id:
            raise RuleError("Open another campaign before deleting this one.")
        self.store.remove(id)
        self.set_aside.pop(id, None)

    def commit(self, campaign: Campaign, label: str, now: int = 0) -> None:
        """Make an edit to the open campaign, as a step that can be undone. `now` is in seconds."""
        before = self.campaign
        edited = identified(unknown.copy_unknown_fields(before, campaign), before, now)
        self._step(lineage.stepped(before, edited, self._last_made), label, forward=True)
        self._last_made = lineage.position(self.campaign)

    def overwrite(self, campaign: Campaign, label: str) -> None:
        """Put another campaign in the open one's place exactly, as a step that can be undone."""
        taken = identified(refiled(campaign, self.campaign.id))
        self._step(taken, label, forward=lineage.relation(taken, self.campaign) == "later")

    def _step(self, campaign: Campaign, label: str, *, forward: bool) -> None:
        self.keep()
        stored = self.records
        patch = volumes.rebound(stored, records.changes(self.campaign, campaign))
        replaced = {key: stored.get(key) for key in patch}
        if volumes.lengths(patch).total() > volumes.lengths(replaced).total():
            _require_room({**stored, **patch})
        if forward == ("unlogged" in stored):
            patch["unlogged"] = None if forward else "true"
        patch["mark"] = new_id()
        self._checksum += checksum(patch.items()) - checksum(replaced.items())
        step = history.step(stored, patch, label, self.author)
        self.store.write(campaign.id, {**step, "checksum": str(self._checksum)})
        self.campaign = campaign

    @property
    def newest_step(self) -> str:
        """A mark of the step that Undo would take back. No other step in any tab has the same."""
        return self.records.get("mark", "")

    @property
    def went_back(self) -> bool:
        """Whether the last thing done was an undo, or a restore of anything but a later copy."""
        return "unlogged" in self.records or bool(history.trail(self.records).to_redo)

    def keep(self) -> None:
        """Shelve the open campaign, if it has never been."""
        if not self.records:
            self._shelve(self.campaign)

    def undo(self) -> None:
        self._take_step(history.undo(self.records, self.author))

    def redo(self) -> None:
        self._take_step(history.redo(self.records, self.author))

    def _take_step(self, patch: Patch) -> None:
        after = {key: text for key, text in {**self.records, **patch}.items() if text is not None}
        try:
            if records.version(after) != codec.VERSION:
                raise RuleError("its record is damaged")
            self._read(self.campaign.id, after)
        except RuleError as error:
            raise RuleError(f"That step cannot be taken: {error}.") from None
        self.store.write(self.campaign.id, {**patch, "checksum": str(self._checksum)})

    def note_backup(self, at: str) -> None:
        self.keep()
        self.store.write(self.campaign.id, {"backup": f"{at} {len(self.campaign.log)}"})

    @property
    def last_backup(self) -> str:
        """When the open campaign was last backed up, or ""."""
        return self.records.get("backup", "").rpartition(" ")[0]

    @property
    def backed_up(self) -> int:
        """How much of the log that backup holds. Its length then misleads once the log is cut."""
        noted, log = self.records.get("backup", "").rpartition(" ")[2][:9], self.campaign.log
        length = min(int(noted) if noted.isdecimal() else 0, len(log))
        # Nearly always so, which spares a search through the unread past.
        if not length or log[length - 1].at <= self.last_backup:
            return length
        return bisect_right(log, self.last_backup, hi=length, key=lambda entry: entry.at)

    def file(self) -> str:
        """The open campaign's backup, with its keys and this browser's own records."""
        device, keys = self.device.for_backup(), self.keys
        return records.backup(self.campaign, device, keys, stored=self._sound_records)

    def file_without_keys(self) -> str:
        """The open campaign alone, for a saved page."""
        return records.backup(self.campaign, stored=self._sound_records)

    @property
    def _sound_records(self) -> Records | None:
        if self._assembler.misled:
            return None
        loose = dict(self.records)
        for volume in volumes.among(loose).values():
            loose |= volumes.texts_in(volume)
        return loose

    def salvage(self, id: str) -> str:
        """Any shelved campaign as a file, whether or not it can be read."""
        if id not in self:
            raise RuleError("That campaign is no longer in this browser.")
        try:
            campaign = Assembler().assemble(records.up_to_date(self.store[id]))
            return records.backup(campaign, keys=records.keys_in(self.store[id], campaign))
        except RuleError:
            return records.raw_backup(self.store[id])

    def others(self) -> list[Listing]:
        """The campaigns that are not open."""
        return [self._listing(id) for id in self.store if id != self.campaign.id]

    def _listing(self, id: str) -> Listing:
        try:
            bare, (sheets, _, _, entries, *_) = records.head(self.store[id])
        except RuleError as error:
            return Listing(id, "A campaign", fault=error)
        return Listing(id, bare.name, sheets, entries, self.set_aside.get(id))

"""A whole campaign that has arrived, from a backup or in the page, and its twin in this browser."""

from contextlib import suppress
from typing import NamedTuple

from rules.campaign import Campaign
from rules.errors import RuleError
from web.exchange.progress import known_as
from web.storage import lineage, records, unknown
from web.storage.assembly import Assembler
from web.storage.library import Library
from web.storage.lineage import Relation
from web.wording.names import copy_of

_CLOSEST_FIRST: tuple[Relation, ...] = ("same", "older", "later", "diverged")


class Twin(NamedTuple):
    """The same campaign as this browser has it, and what the copy that arrived is to it."""

    campaign: Campaign
    relation: Relation


def twin_of(library: Library, copy: Campaign) -> Twin | None:
    """Any shelved campaign may be it, open or not, and so may a copy that was opened beside it."""
    twins, ids = [], set(known_as(copy))
    for id in sorted(library.store, key=lambda id: id != copy.id):
        # One that cannot be read is set aside, and never written over.
        with suppress(RuleError):
            if ids.intersection(known_as(records.head(library.store[id]).campaign)):
                twins.append(compared(library, id, copy))
    return min(twins, key=lambda twin: _CLOSEST_FIRST.index(twin.relation), default=None)


def compared(library: Library, id: str, copy: Campaign) -> Twin:
    texts, here = records.up_to_date(library.store[id]), library.campaign
    if id != here.id:
        here = Assembler().assemble(texts)
    return Twin(here, lineage.relation(named_as(here, copy), here, unlogged="unlogged" in texts))


def named_as(here: Campaign, copy: Campaign) -> Campaign:
    """A campaign that stands beside its original keeps the name that tells them apart."""
    beside = here.name == copy_of(copy.name) or copy.name == copy_of(here.name)
    return unknown.replaced(copy, name=here.name) if beside else copy


def restore(library: Library, id: str, copy: Campaign, label: str) -> None:
    """Open a campaign and put `copy` in its place exactly, with nothing added to the log."""
    if id != library.campaign.id:
        library.open(id)
    library.overwrite(named_as(library.campaign, copy), label)
    if copy.log:
        library.note_backup(copy.log[-1].at)

"""Who in an import is who in the campaign, and what taking it in would change."""

from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from typing import NamedTuple

from rules.campaign import Campaign, Sheet
from rules.errors import RuleError
from web.exchange import rosters
from web.exchange.omitted import updated_by_link
from web.exchange.rosters import ColumnsByGame
from web.exchange.rosters.edits import ReadRow, is_exported_character, row_receipt
from web.exchange.unpacking import Incoming, Spreadsheet, sheets_of
from web.storage import ancestry, lineage, unknown
from web.wording.names import folded

MAX_RECEIPTS = 300


class Match(NamedTuple):
    """The sheet `id` as it `was`, and as it `would_be` with no change made here taken back.

    `overwritten` is the sheet if the import wins everywhere. `fault` says why neither can be.
    """

    id: str
    was: Sheet
    would_be: Sheet
    overwritten: Sheet
    by_name: bool = False
    fault: str = ""
    receipts: tuple[str, ...] = ()
    # Whether it was changed both here and where the import came from.
    diverged: bool = False
    # Whether it has been changed here since its row was exported.
    moved_on: bool = False

    @property
    def changes(self) -> bool:
        return bool(self.fault) or self.would_be != self.was

    @property
    def contested(self) -> bool:
        return self.overwritten != self.would_be


class Plan(NamedTuple):
    """`missing` are the sheets here, of the import's games, that it does not have.

    `gone` are a spreadsheet's characters who have left the campaign since, and are not added.
    An import is `ahead` if its sheets have had a month or a bout that is still to be booked here.
    """

    matches: list[Match]
    added: list[Sheet]
    missing: dict[str, Sheet]
    receipts: list[str]
    ahead: bool = False
    gone: Sequence[Sheet] = ()

    @property
    def changed(self) -> list[Match]:
        return [each for each in self.matches if each.changes]

    @property
    def contested(self) -> list[Match]:
        return [each for each in self.matches if each.contested]

    @property
    def diverged(self) -> bool:
        return any(each.diverged for each in self.contested)

    @property
    def unchanged(self) -> list[Match]:
        return [each for each in self.matches if not (each.changes or each.contested)]

    def overwriting(self) -> "Plan":
        return self._replace(matches=[m._replace(would_be=m.overwritten) for m in self.matches])

    def bringing_back(self) -> "Plan":
        return self._replace(added=[*self.added, *self.gone], gone=())

    def applied_to(self, campaign: Campaign) -> Campaign:
        """Each keeps his number, and so his history, his open bouts and his page's address."""
        for each in self.changed:
            if each.fault:
                raise RuleError(f"{each.was.name} cannot be updated. {each.fault}")
        edited = campaign.with_sheets({each.id: each.would_be for each in self.changed})
        receipts = tuple(dict.fromkeys((*campaign.lineage.receipts, *self.receipts)))
        updated = edited.with_new_sheets(*self.added)
        return lineage.with_lineage(updated, receipts=receipts[-MAX_RECEIPTS:])


def compare(campaign: Campaign, brought: Incoming, games: ColumnsByGame) -> Plan:
    sheets = sheets_of(brought)
    ids, taken = pair(campaign.sheets, sheets), set(campaign.lineage.receipts)
    kinds, found = set(map(type, sheets)), set(ids.values())
    here = campaign.current.items()
    plan = Plan([], [], {id: s for id, s in here if type(s) in kinds and id not in found}, [])
    rows = brought.rows if isinstance(brought, Spreadsheet) else ()
    gone = _gone(campaign, rows, ids)
    plan = plan._replace(gone=list(gone.values()))
    for place, sheet in enumerate(sheets):
        row = rows[place] if rows else None
        if place in gone:
            continue
        if place not in ids:
            plan.added.append(sheet)
            plan.receipts.extend([row_receipt(row)] if row else [])
            continue
        id, was = ids[place], campaign.current[ids[place]]
        try:
            match = (
                _by_row(id, was, row, taken, games) if row else _by_copy(id, was, sheet, brought)
            )
        except RuleError as error:
            match = Match(id, was, was, was, fault=str(error))
        plan.matches.append(match._replace(by_name=sheet.identity != was.identity))
        plan.receipts.extend(match.receipts)
    progress = None if isinstance(brought, Campaign) else brought.progress
    if progress and progress.is_ahead_of(campaign):
        kept = [each._replace(would_be=each.was) for each in plan.matches]
        return plan._replace(matches=kept, ahead=True)
    return plan


def _gone(
    campaign: Campaign, rows: Sequence[ReadRow], matched: Collection[int]
) -> dict[int, Sheet]:
    """By place, the rows that match nobody, but were added before or exported with those who do."""
    here, taken = {each.identity for each in campaign.sheets.values()}, campaign.lineage.receipts
    identities = (row.sheet.identity for row in rows if row.sheet.identity)
    was_ours = campaign.any_deleted and not here.isdisjoint(identities)
    return {
        place: row.sheet
        for place, row in enumerate(rows)
        if place not in matched
        and (
            row_receipt(row) in taken
            or (was_ours and row.sheet.identity not in here and is_exported_character(row))
        )
    }


def pair(here: Mapping[str, Sheet], brought: Sequence[Sheet]) -> dict[int, str]:
    """The id of each brought sheet's match, by its place.

    Two identities are two people. Only someone who has none is sought by name, and namesakes are
    paired in order if there are as many on each side.
    """
    found: dict[int, str] = {}

    def pair_by(key: Callable[[Sheet], Hashable], places: Collection[int], *, sure: bool) -> None:
        taken = set(found.values())
        groups: dict[object, tuple[list[int], list[str]]] = defaultdict(lambda: ([], []))
        for place in places:
            if place not in found:
                groups[type(brought[place]), key(brought[place])][0].append(place)
        for id, sheet in here.items():
            if id not in taken and (group := groups.get((type(sheet), key(sheet)))):
                group[1].append(id)
        for theirs, ours in groups.values():
            if sure or len(theirs) == len(ours):
                found.update(zip(theirs, ours, strict=False))

    identified = [place for place, sheet in enumerate(brought) if sheet.identity]
    # A row that was copied to make a newcomer has the identity of the one that kept its name.
    pair_by(lambda sheet: (sheet.identity, folded(sheet.name)), identified, sure=True)
    pair_by(lambda sheet: sheet.identity, identified, sure=True)
    spoken_for = {"", *(brought[place].identity for place in found)}
    nameless = [place for place, sheet in enumerate(brought) if sheet.identity in spoken_for]
    pair_by(lambda sheet: " ".join(sheet.name.split()), nameless, sure=False)
    pair_by(lambda sheet: folded(sheet.name), nameless, sure=False)
    return found


def _by_row(
    id: str, was: Sheet, row: ReadRow, taken: Collection[str], games: ColumnsByGame
) -> Match:
    safe, contested, receipts = rosters.edited(was, row, taken, games)
    would_be = rosters.updated(was, row, safe, games)
    overwritten = rosters.updated(was, row, safe | contested, games) if contested else would_be
    moved_on = bool(row.digests) and row.sheet.revision < was.revision
    return Match(id, was, would_be, overwritten, receipts=receipts, moved_on=moved_on)


def _by_copy(id: str, was: Sheet, sheet: Sheet, brought: Incoming) -> Match:
    """A link of format 1 has no revision, so it is older than any sheet that has been edited."""
    merged = sheet if isinstance(brought, Campaign) else updated_by_link(was, sheet, brought)
    if sheet.identity != was.identity:
        arms = merged.arms or was.arms
        merged = unknown.replaced(merged, identity=was.identity, revision=was.revision, arms=arms)
    if sheet.revision < was.revision:
        return Match(id, was, was, merged)
    if not ancestry.continues(sheet, was, () if isinstance(brought, Campaign) else brought.omits):
        return Match(id, was, was, merged, diverged=True)
    return Match(id, was, merged, merged)

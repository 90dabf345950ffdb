"""Which sheet or bout is which, and how recent a sheet is. Every change passes through here."""

import os
from base64 import b32encode

from rules.campaign import Campaign, Sheet
from rules.errors import MAX_REVISION
from rules.linked import origin_of
from web.storage import unknown


def new_identity() -> str:
    """Eight characters. The last is a letter, so that no spreadsheet takes them for a number."""
    return b32encode(os.urandom(5)).decode().lower()[:7] + "x"


def identified(campaign: Campaign, before: Campaign | None = None, now: int = 0) -> Campaign:
    """Give each new sheet and bout an identity of its own, and each edited sheet a later revision.

    `before` is the campaign that this one is an edit of, and `now` the time in seconds.
    """
    if before:
        campaign = _with_bouts_identified(campaign, before)
    old = before.sheets if before else {}
    if campaign.sheets is old:
        return campaign
    taken = {old[id].identity for id in campaign.sheets if id in old}
    sheets = dict(campaign.sheets)
    for id, sheet in campaign.sheets.items():
        if (was := old.get(id)) is sheet:
            continue
        identity = was.identity if was else ""
        if not identity:
            free = sheet.identity and sheet.identity not in taken
            identity = sheet.identity if free else new_identity()
            taken.add(identity)
        revision = _revision(was, sheet, now) if was else sheet.revision
        marks = {"identity": identity, "revision": revision}
        if was:
            from web.storage import ancestry

            marks |= ancestry.pasts(was, sheet)
        if any(getattr(sheet, name) != mark for name, mark in marks.items()):
            sheets[id] = unknown.replaced(sheet, **marks)
    return unknown.replaced(campaign, sheets=sheets)


def _with_bouts_identified(campaign: Campaign, before: Campaign) -> Campaign:
    given = map(str, range(before.serial + 1, campaign.serial + 1))
    new = {
        id: unknown.replaced(bout, identity=os.urandom(6).hex())
        for id in given
        if (bout := campaign.bouts.get(id)) and not (bout.origin or bout.identity)
    }
    return unknown.replaced(campaign, bouts={**campaign.bouts, **new}) if new else campaign


def refiled(campaign: Campaign, id: str) -> Campaign:
    """The campaign under another id. Bouts that were known by the old one keep that identity.

    Its first id is remembered, as that is what every copy of it has in common.
    """
    if id == campaign.id:
        return campaign
    first = campaign.lineage.copied_from or campaign.id
    lineage = unknown.replaced(campaign.lineage, copied_from=first)
    bouts = {
        key: unknown.replaced(bout, identity=origin_of(campaign, key))
        for key, bout in campaign.bouts.items()
        if not (bout.origin or bout.identity)
    }
    return unknown.replaced(campaign, id=id, bouts={**campaign.bouts, **bouts}, lineage=lineage)


def _revision(was: Sheet, sheet: Sheet, now: int) -> int:
    """An import brings its own. An edit takes the time, and counts on if the clock is behind."""
    if sheet.revision not in (0, was.revision):
        return sheet.revision
    return was.revision if sheet == was else min(max(was.revision + 1, now), MAX_REVISION)

"""The log, newest first, by character and by kind. One character's is at `log/ID`."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.campaign import Campaign, Entry, EntryKind
from web.core.actions import action
from web.core.desk import Desk
from web.core.games import GAMES
from web.core.panel import Panel
from web.screens.log.index import MONTH_ENDS, LogIndex
from web.ui import bouts
from web.ui.paging import Page
from web.ui.pickers import Choices, by_name
from web.ui.templating import render
from web.wording.figures import figure, signed

PAGE = 20
# Until a filter has to read the whole log, only so many entries are searched for the deleted.
RECENT = 500
KINDS: dict[EntryKind, str] = {
    "roll": "Rolls",
    "sheet": "Sheets",
    "duel": "Duels",
    "contest": "Contests",
    "melee": "Melees",
    "status": "Status",
    "training": "Training and orders",
    "wounds": "Wounds and rest",
    "campaign": "Rulings and campaign",
}
# These kinds come from one game's tab, and are not offered where that game was never played.
_TABS = {"duel": "duel", "contest": "contests", "melee": "melee", "status": "month"}


class ShownEntry(NamedTuple):
    """An entry as it is shown. `route` leads to its bout or its month."""

    entry: Entry
    text: str
    working: tuple[str, ...]
    route: str


def _about(desk: Desk, id: str) -> list[Entry]:
    campaign, index = desk.campaign, desk.scratch(LogIndex)
    # Someone who was deleted and brought back had his earlier months under another id.
    ends = index.about(campaign.log, MONTH_ENDS) if campaign.any_deleted else []
    earlier = [each for each in ends if id not in each.who and campaign.reckoning_in(each, id)]
    return earlier + index.about(campaign.log, id)


def _deleted(campaign: Campaign, entries: Sequence[Entry]) -> Choices:
    """Those whose sheets are gone, each known by the last entry that is about him alone."""
    if not campaign.any_deleted:
        return ()
    last = {
        entry.who[0]: entry.text
        for entry in entries
        if entry.kind == "sheet" and len(entry.who) == 1 and entry.who[0] not in campaign.sheets
    }
    return tuple((id, text.rstrip(".")[:70]) for id, text in last.items())


def _line(campaign: Campaign, entry: Entry, who: str) -> ShownEntry:
    bout = campaign.bouts.get(entry.bout)
    route = bouts.route(entry.bout, bout.play) if bout else ""
    if own := campaign.reckoning_in(entry, who):
        levels = f"Social Level {own.level} → {own.next_level}"
        text = f"{entry.text} {own.name}: {figure(own.points)} SP, {levels}."
        ledger = tuple(f"{signed(award.points)} {award.reason}" for award in own.ledger)
        return ShownEntry(entry, text, ledger, route)
    return ShownEntry(entry, entry.text, entry.working, route)


def _kinds(desk: Desk) -> dict[str, str]:
    played = GAMES if desk.campaign.any_deleted else desk.games
    routes = {tab.route for game in played for tab in GAMES[game].tabs}
    absent = {kind for kind, route in _TABS.items() if route not in routes}
    return {"": "Everything"} | {kind: KINDS[kind] for kind in KINDS if kind not in absent}


def view(desk: Desk, who: str = "", *_: str) -> str:
    campaign, form = desk.campaign, desk.form("log", who=who).with_sheets_in("who")
    kinds = _kinds(desk)
    kind = form.choice("filter-kind", kinds)
    entries = _about(desk, who) if who else campaign.log
    if kind:
        entries = [entry for entry in entries if entry.kind == kind]
    deleted = _deleted(campaign, campaign.log if who or kind else campaign.log[-RECENT:])
    page = Page.of(entries[::-1], form, PAGE, who, kind)
    return render(
        "screens/log/log.html",
        begun=bool(campaign.log),
        form=form,
        page=page,
        lines=[_line(campaign, entry, who) for entry in page.items],
        people=(("", "Everyone"), *by_name(campaign.sheets), *deleted),
        kinds=kinds.items(),
    )


@action
def on_filter(desk: Desk) -> None:
    form = desk.form("log")
    desk.go("log", *filter(None, [form.text("who")]))
    form.forget("who")


PANEL = Panel(__name__, view, tab="log", heading="Log")

"""The line-up's screen, and the line-ups that a campaign keeps."""

from dataclasses import replace
from typing import NamedTuple

from rules.errors import RuleError
from rules.pools.character import Character
from rules.pools.lineup import MAX_LINEUPS, Lineup
from rules.pools.melee import MAX_FIGHTERS, Melee
from web.core.actions import action
from web.core.desk import Desk
from web.core.panel import Panel, Screen
from web.pools import wording
from web.pools.lineup.draft import FIRST, LineupDraft
from web.pools.lineup.lines import SAMPLES
from web.pools.outlook.whole_fight import fight_odds, stalemate
from web.pools.wounds.clock import sheets_clock
from web.ui import bouts, holding
from web.ui.pickers import labels
from web.ui.templating import render
from web.wording.figures import counted, listed
from web.wording.names import folded, matches

# Past this many, the rest of the roster is reached by a search.
TICKS_SHOWN = 12
UNFIT_NAMED = 4


class Tick(NamedTuple):
    """The `note` gives his Health if it is not full, or marks a sample."""

    id: str
    name: str
    sheet: Character
    note: str
    ticked: bool


class Party(NamedTuple):
    ticks: list[Tick]
    searchable: bool
    unlisted: int
    may_tick_all: bool
    unfit: list[str]


def _found(draft: LineupDraft) -> list[str]:
    search = draft.form.text("search")
    return [id for id, sheet in draft.candidates.items() if matches(search, sheet.name)]


def _party(draft: LineupDraft) -> Party:
    """In the order of attack. Whoever is ticked stays on show, whatever the search."""
    found, ticked = _found(draft), set(draft.party)
    wanted = ticked.union(found[:TICKS_SHOWN])
    shown = {id: each for id, each in draft.candidates.items() if id in wanted}
    names = labels(shown)
    unfit = [each.name for each in draft.roster.values() if each.health.unconscious]
    more = len(unfit) - UNFIT_NAMED
    return Party(
        [Tick(id, names[id], sheet, _note(id, sheet), id in ticked) for id, sheet in shown.items()],
        searchable=len(draft.candidates) > TICKS_SHOWN or draft.form.flag("search"),
        unlisted=len(set(found) - wanted),
        may_tick_all=len(found) < MAX_FIGHTERS and bool(set(found) - ticked - draft.foe_sheets),
        unfit=[*unfit[:UNFIT_NAMED], f"{more} more"] if more > 0 else unfit,
    )


def _note(id: str, sheet: Character) -> str:
    if id in SAMPLES:
        return "a sample"
    health = sheet.health
    return f"{health.points} of {health.maximum}" if health.points < health.maximum else ""


def view(desk: Desk, *_: str) -> Screen:
    draft, with_odds = LineupDraft(desk), desk.settings.odds
    saved = [(each.name, each.name) for each in desk.campaign.lineups]
    try:
        melee, obstacle = draft.melee(), ""
    except RuleError as error:
        melee, obstacle = None, str(error)
    odds = fight_odds(desk, melee) if melee and with_odds else None
    html = render(
        "pools/lineup/lineup.html",
        form=draft.form,
        party=_party(draft),
        foes=draft.foes.prefixes,
        may_add=len(draft.foes.prefixes) < MAX_FIGHTERS,
        menus=draft.menus,
        terms=wording.TERMS,
        first=FIRST,
        saved=(("", "Choose one…"), *saved) if saved else (),
        obstacle=obstacle,
        odds=odds,
        stalemate=stalemate(melee, with_odds) if melee else "",
        held=holding.offer(desk, melee.holds if melee else (*draft.party, *draft.foe_sheets)),
        clock=sheets_clock(desk),
        others=bouts.others(desk, Melee),
        in_play=desk.in_play,
        is_open=desk.is_open,
    )
    return Screen(html, odds.work if odds else None)


@action
def on_tick_all(desk: Desk) -> None:
    draft = LineupDraft(desk)
    draft.tick(_found(draft))


@action
def on_untick_all(desk: Desk) -> None:
    LineupDraft(desk).untick()


@action
def on_add(desk: Desk) -> None:
    LineupDraft(desk).foes.add()


@action
def on_remove(desk: Desk, row: str) -> None:
    LineupDraft(desk).foes.remove(row)


def _others(desk: Desk, name: str) -> tuple[Lineup, ...]:
    return tuple(each for each in desk.campaign.lineups if folded(each.name) != folded(name))


def _saved(desk: Desk, name: str) -> Lineup:
    for lineup in desk.campaign.lineups:
        if lineup.name == name:
            return lineup
    raise RuleError("That line-up is no longer in the campaign.")


@action
def on_save(desk: Desk) -> None:
    """A line-up saved under the name of another takes its place."""
    draft = LineupDraft(desk)
    lineup = draft.lineup(draft.form.line("title", "The line-up’s name"))
    others = _others(desk, lineup.name)
    if len(others) >= MAX_LINEUPS:
        raise RuleError(f"A campaign keeps {MAX_LINEUPS} line-ups: delete one first.", "title")
    campaign = replace(desk.campaign, lineups=(*others, lineup))
    verb = "Saved" if others == desk.campaign.lineups else "Replaced"
    desk.record(campaign, "melee", f"{verb} the line-up {lineup.name}.")


@action
def on_load(desk: Desk) -> None:
    """The menu goes back to its blank, so that the same line-up can be chosen again."""
    draft = LineupDraft(desk)
    if not (name := draft.form.text("saved")):
        return
    missing = draft.load(_saved(desk, name))
    unfit = [draft.roster[line.sheet].name for line in missing if line.sheet in draft.roster]
    told = [f"{name} is lined up."]
    if unfit:
        told.append(f"Left out, as unable to fight: {listed(unfit)}.")
    if gone := len(missing) - len(unfit):
        told.append(f"Left out: {counted(gone, 'deleted sheet')}.")
    desk.tell(" ".join(told))


@action
def on_delete(desk: Desk, name: str) -> None:
    campaign = replace(desk.campaign, lineups=_others(desk, _saved(desk, name).name))
    desk.record(campaign, "melee", f"Deleted the line-up {name}.")


PANEL = Panel(__name__, view, tab="melee", heading="Melee")

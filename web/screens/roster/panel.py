"""The roster of every game, and what can be done to any sheet."""

import os
from dataclasses import replace
from functools import cache, lru_cache, partial
from math import inf

from markupsafe import Markup

from rules.campaign import MAX_SHEETS, Campaign, Rulings, Sheet
from rules.month import turnover
from web.core.actions import action
from web.core.desk import Desk
from web.core.games import GAMES, game_of, sheet_kind
from web.core.panel import Panel
from web.ui import heraldry, read_only, sheets
from web.ui.paging import Page
from web.ui.pickers import labels
from web.ui.shell.front_door import is_sample
from web.ui.templating import macro, render
from web.wording.figures import listed
from web.wording.names import alphabetical, copy_of, folded

PAGE = 24

_ORDERS = {"name": "Name", "newest": "Newest first", "wounds": "Most wounded"}


def _sort_key(sheet: Sheet, order: str) -> tuple[float, str]:
    """Highest figure first, then the other game's sheets, which lack it."""
    if order == "newest":
        return 0, ""
    if order == "wounds":
        return sheet_kind(sheet).health_left(sheet), alphabetical(sheet.name)
    return 0 if order == "name" else -getattr(sheet, order, -inf), alphabetical(sheet.name)


def _finds(words: list[str], text: str) -> bool:
    return all(word in folded(text) for word in words)


@lru_cache(maxsize=MAX_SHEETS)
def _card(sheet: Sheet) -> Markup:
    return macro(sheet_kind(sheet).roster_template, "card")(sheet)


@cache
def _sample_names(game: str) -> frozenset[str]:
    return frozenset(each.name for each in GAMES[game].sheet_kind().samples(Rulings()))


def _offers_samples(campaign: Campaign, game: str) -> bool:
    names = (each.name for each in campaign.sheets.values())
    return not campaign.has_players and _sample_names(game).isdisjoint(names)


def view(desk: Desk, id: str = "", *_: str) -> str:
    if sheet := desk.campaign.sheets.get(id):
        return game_of(sheet).view_sheet(desk, id)
    form = desk.form("roster")
    words = folded(form.text("search")).split()
    found = [
        (id, sheet)
        for id, sheet in reversed(list(desk.campaign.current.items()))
        if _finds(words, f"{sheet.name} {sheet.player} {sheet.notes}")
    ]
    games = [GAMES[key] for key in desk.games]
    orders = _ORDERS | {
        key: label for game in games for key, label in game.sheet_kind().sort_by.items()
    }
    order = form.choice("order", orders)
    found.sort(key=lambda row: (not row[1].player, _sort_key(row[1], order)))
    page = Page.of(found, form, PAGE, order, *words)
    return render(
        "screens/roster/roster.html",
        desk=desk,
        form=form,
        page=page,
        faces=[read_only.face(each) for each in desk.campaign.faces if _finds(words, each.name)],
        labels=labels(desk.campaign.sheets),
        has_players=desk.campaign.has_players,
        orders=orders.items(),
        sample=is_sample(desk.campaign.id),
        games=games,
        other_games=[game for game in GAMES.values() if game.key not in desk.games],
        card=_card,
        offers_samples=partial(_offers_samples, desk.campaign),
    )


@action
def on_samples(desk: Desk, game: str) -> None:
    added = GAMES[game].sheet_kind().samples(desk.campaign.rulings)
    campaign = desk.campaign.with_new_sheets(*added)
    who = campaign.sheets.keys() - desk.campaign.sheets.keys()
    text = f"Added the samples: {listed(sheet.name for sheet in added)}."
    desk.record(campaign, "sheet", text, who=sorted(who))


@action
def on_duplicate(desk: Desk, id: str) -> None:
    sheet = sheets.find(desk, id)
    twin = replace(sheet, name=copy_of(sheet.name), identity="", arms="")
    sheets.add(desk, twin, f"Duplicated {sheet.name}.")


@action
def on_arms(desk: Desk, id: str) -> None:
    """Other arms, drawn by lot."""
    sheet = old = sheets.find(desk, id)
    while heraldry.arms(sheet.borne_arms) == heraldry.arms(old.borne_arms):
        sheet = replace(old, arms=os.urandom(2).hex())
    text = f"{sheet.name} bears new arms. {heraldry.arms(sheet.arms).blazon}."
    desk.change(desk.campaign.with_sheet(id, sheet), text)


@action
def on_delete(desk: Desk, id: str) -> None:
    text = f"Deleted {sheets.find(desk, id).name}."
    desk.record(turnover.deleting(desk.campaign, id), "sheet", text, who=[id])
    desk.go("sheets")


@action
def on_cancel(desk: Desk, form: str, route: str) -> None:
    desk.form(form).forget()
    desk.go(route)


PANEL = Panel(__name__, view, tab="sheets", heading="Sheets")

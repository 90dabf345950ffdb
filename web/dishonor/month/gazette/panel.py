"""`#/gazette/N` shows a month's Gazette, and `#/gazette/N/edit` lets the referee at it."""

from dataclasses import replace
from itertools import groupby

from rules.campaign import Campaign
from rules.dishonor.chronicle import Chronicle, Gazette, GazetteLetter
from rules.errors import MAX_NOTES, RuleError, at_most
from rules.month import gazette as rules
from web.core.actions import action
from web.core.desk import Desk
from web.core.forms import WAS, Form, Prompt
from web.core.panel import Panel
from web.dishonor.month.gazette import report
from web.dishonor.month.gazette.broadsheet import HEADINGS, broadsheet
from web.dishonor.month.gazette.composing import compose
from web.dishonor.month.gazette.report import piece
from web.dishonor.month.gazette.society import letter_key
from web.dishonor.month.orders.wording import month_name
from web.ui.paging import Page
from web.ui.templating import render

PAGE = 30


def _with(campaign: Campaign, month: int, gazette: Gazette) -> Campaign:
    return replace(campaign, gazettes={**campaign.gazettes, str(month): gazette})


def _form(desk: Desk, month: int, gazette: Gazette) -> Form:
    form = desk.form(f"gazette-m{month}", title=gazette.title)
    form.suggest({passage.key: passage.text for passage in gazette.passages})
    return form


def view(desk: Desk, number: str = "", mode: str = "", *_: str) -> str:
    campaign = desk.campaign
    number = number or max(campaign.gazettes, key=int, default="")
    gazette = report.find(campaign, number)
    month = int(number)
    if mode == "edit":
        return _view_editor(desk, month, gazette)
    latest = month == len(campaign.months)
    return render(
        "dishonor/month/gazette/gazette.html",
        month=month,
        name=month_name(campaign, month),
        following=month_name(campaign, month + 1) if latest else "",
        broadsheet=broadsheet(report.issue(campaign, number)),
        unsigned=_unsigned(campaign, number, gazette),
        to_send=latest and campaign.has_players,
    )


def _writers(campaign: Campaign, number: str) -> dict[str, GazetteLetter]:
    """Each letter by its passage's key. A players' copy has none."""
    letters = campaign.chronicles.get(number, Chronicle()).letters
    return {letter_key(place): each for place, each in enumerate(letters)}


def _unsigned(campaign: Campaign, number: str, gazette: Gazette) -> list[GazetteLetter]:
    printed = {passage.key for passage in gazette.passages if passage.text}
    return [e for key, e in _writers(campaign, number).items() if e.anonymous and key in printed]


def _view_editor(desk: Desk, month: int, gazette: Gazette) -> str:
    form, order = _form(desk, month, gazette), list(HEADINGS)
    # After each column's passages, None stands for the field that adds one.
    slots = [(each.column, each) for each in gazette.passages], [(each, None) for each in order]
    page = Page.of(
        sorted([*slots[0], *slots[1]], key=lambda slot: order.index(slot[0])), form, PAGE
    )
    return render(
        "dishonor/month/gazette/editor.html",
        month=month,
        name=month_name(desk.campaign, month),
        form=form,
        page=page,
        letters=_writers(desk.campaign, str(month)),
        columns=[
            (column, HEADINGS[column] or "The lead", [passage for _, passage in group])
            for column, group in groupby(page.items, key=lambda slot: slot[0])
        ],
    )


@action
def on_write(desk: Desk, month: int) -> None:
    """Write it, or word it afresh."""
    campaign = desk.campaign
    if not 1 <= month < campaign.month_number:
        raise RuleError("That month has not ended, so there is nothing to tell yet.")
    name = month_name(campaign, month)
    if old := campaign.gazettes.get(str(month)):
        gazette = rules.rewritten(old, compose(campaign, month, old.edition + 1))
        text = "The Gazette is worded afresh. Your own words are kept."
    else:
        gazette = report.first_edition(campaign, month)
        text = f"The Gazette of {name} is written."
    desk.change(_with(campaign, month, gazette), text)
    desk.go("gazette", str(month))


@action
def on_save(desk: Desk, month: int) -> None:
    old = report.find(desk.campaign, str(month))
    form = _form(desk, month, old)
    own = {passage.key for passage in old.passages if passage.own}
    if overtaken := [field for field in form.overtaken() if field in own]:
        form.typed.update({WAS + field: form.defaults[field] for field in overtaken})
        theirs = form.defaults[overtaken[0]]
        raise Prompt(
            f"Another tab has saved “{theirs}” here. Save again to replace it.", overtaken[0]
        )

    def typed(field: str) -> str:
        return at_most(form.text(field).strip(), MAX_NOTES, "A paragraph", field)

    texts = {each.key: typed(each.key) for each in old.passages if each.key in form.typed}
    added = {column: typed(f"add-{column}") for column in HEADINGS}
    new = replace(rules.edited(old, texts, added), title=form.line("title", "The Gazette’s name"))
    if new != old:
        desk.change(_with(desk.campaign, month, new), "The Gazette is edited.")
    form.forget()
    desk.go("gazette", str(month))


@action
def on_strike(desk: Desk, month: int, passage: str) -> None:
    old = report.find(desk.campaign, str(month))
    if (new := rules.edited(old, {passage: ""}, {})) != old:
        desk.change(_with(desk.campaign, month, new), "It is struck from the Gazette.")
    _form(desk, month, old).typed.pop(passage, None)


@action
def on_restore(desk: Desk, month: int, passage: str) -> None:
    """Put Salle's own wording back in one passage."""
    old = report.find(desk.campaign, str(month))
    for fresh in compose(desk.campaign, month, old.edition):
        if fresh.key == passage:
            campaign = _with(desk.campaign, month, rules.restored(old, fresh))
            desk.change(campaign, "Salle’s wording is back.")
            _form(desk, month, old).typed.pop(passage, None)


PANEL = Panel(__name__, view, tab="month", piece=piece, heading="The Gazette")

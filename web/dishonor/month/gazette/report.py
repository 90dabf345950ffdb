"""The Gazette as a document: its passages, the order of precedence, and next month's notices."""

from collections.abc import Iterable
from functools import lru_cache

from markupsafe import Markup

from rules.campaign import Campaign
from rules.dishonor.chronicle import Chronicle, Column, Gazette
from rules.errors import RuleError
from rules.month import publishing
from web.core.desk import Desk
from web.core.panel import Piece
from web.dishonor.month.orders import wording
from web.exchange.links import Parcel
from web.exchange.markup.document import Document, Section
from web.exchange.markup.sections import document, table
from web.ui.templating import render
from web.wording.names import folded

HEADINGS: dict[Column, str] = {
    "lead": "",
    "week1": "The first week",
    "week2": "The second week",
    "week3": "The third week",
    "week4": "The fourth week",
    "besides": "Also this month",
    "society": "Society",
    "notices": "Notices",
}
_MOVES = {1: "Risen", 0: "", -1: "Fallen"}


def find(campaign: Campaign, number: str) -> Gazette:
    if number not in campaign.gazettes or int(number) >= campaign.month_number:
        raise RuleError("That month has no Gazette. Write one from the month’s own page.")
    return campaign.gazettes[number]


def precedence(standing: Iterable[tuple[str, int, int]]) -> Section:
    """Each is a name, a Social Level and its change. Those of one level share their place."""
    ranked = sorted(standing, key=lambda each: (-each[1], folded(each[0])))
    places: dict[int, int] = {}
    rows = [
        (name, places.setdefault(level, place), level, _MOVES.get(change, ""))
        for place, (name, level, change) in enumerate(ranked, 1)
    ]
    columns = 4 if any(row[-1] for row in rows) else 3
    header = ("Name", "Place", "Level", "Change")[:columns]
    return table("The order of precedence", header, (row[:columns] for row in rows))


def gazette(campaign: Campaign, number: str) -> Document:
    """Next month's events are read afresh, as they may be set after it is written."""
    written, month = find(campaign, number), int(number)
    texts: dict[Column, list[str]] = {column: [] for column in HEADINGS}
    for passage in publishing.printed(campaign, written.passages):
        texts[passage.column] += [passage.text] if passage.text else []
    texts["notices"] += _events(campaign, month + 1)
    if campaign.chronicles.get(number, Chronicle()).seal:
        texts["notices"].append("Each player’s own page says whether it could check his dice.")
    *news, notices = (
        Section(HEADINGS[column], tuple(told)) if told else Section()
        for column, told in texts.items()
    )
    ranks = precedence(
        (line.name, line.next_level, line.next_level - line.level)
        for line in publishing.standings(campaign, campaign.months[month - 1])
    )
    title = f"{written.title}, {wording.month_name(campaign, month)}"
    return document(title, *news, ranks, notices)


def _events(campaign: Campaign, number: int) -> list[str]:
    month = (
        campaign.month if number == campaign.month_number else campaign.chronicles.get(str(number))
    )
    name = wording.month_name(campaign, number)
    return [
        f"{name}, week {event.week}: {event.name}. {wording.event_terms(event)}."
        for event in (month.events if month else ())
    ]


def broadsheet(campaign: Campaign, number: str) -> Markup:
    """The Gazette for the screen, for paper and for a campaign's site."""
    month = wording.month_name(campaign, int(number))
    title = find(campaign, number).title
    return _set_in_type(
        gazette(campaign, number), title, (campaign.name, f"No. {number} · {month}")
    )


@lru_cache(maxsize=2)
def _set_in_type(told: Document, title: str, dateline: tuple[str, ...]) -> Markup:
    html = render(
        "dishonor/month/gazette/broadsheet.html", told=told, title=title, dateline=dateline
    )
    return Markup(html)


def piece(desk: Desk, id: str, public: bool) -> Piece:
    told = gazette(desk.campaign, id)
    return Piece(Parcel(desk.campaign.rulings, account=told), told, f"gazette/{id}", "report")

"""An issue set in type, or as a document for markup, from the issue alone."""

from collections.abc import Iterable
from functools import lru_cache

from markupsafe import Markup

from rules.dishonor.chronicle import Column
from rules.month.issue import Issue
from web.exchange.markup.document import Document, Section
from web.exchange.markup.sections import document, table
from web.ui.templating import render
from web.wording.names import folded

HEADINGS: dict[Column, str] = {
    "lead": "",
    "deaths": "Deaths",
    "week1": "The first week",
    "week2": "The second week",
    "week3": "The third week",
    "week4": "The fourth week",
    "besides": "Also this month",
    "society": "Society",
    "letters": "Letters",
    "notices": "Notices",
}
_MOVES = {1: "Risen", 0: "", -1: "Dropped"}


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


def as_document(issue: Issue) -> Document:
    *news, notices = (
        Section(heading, told) if (told := issue.column(column)) else Section()
        for column, heading in HEADINGS.items()
    )
    return document(f"{issue.title}, {issue.month}", *news, precedence(issue.standings), notices)


@lru_cache(maxsize=2)
def broadsheet(issue: Issue) -> Markup:
    """The Gazette for the screen, for paper and for a campaign's site. Its masthead is an `h1`."""
    html = render("dishonor/month/gazette/broadsheet.html", issue=issue, told=as_document(issue))
    return Markup(html)

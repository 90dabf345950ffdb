"""A campaign's own site: script-free pages for its matrix, sheets, standings and Gazettes."""

from collections.abc import Container
from pathlib import Path, PurePosixPath
from typing import Literal, NamedTuple

from markupsafe import Markup

from rules.campaign import Campaign, Rulings
from rules.errors import RuleError
from rules.month import publishing
from web.core.changes import all_departures
from web.core.games import game_columns
from web.dishonor.matrix.grid import grid
from web.dishonor.month.gazette import report
from web.dishonor.month.gazette.broadsheet import broadsheet, precedence
from web.dishonor.month.orders.wording import month_name
from web.exchange import unpacking
from web.exchange.receiving import Readers, receive_file
from web.exchange.unpacking import PendingImport
from web.site.bundles import bundle
from web.site.errors import BuildError
from web.ui import read_only
from web.ui.templating import render

OURS = '<meta name="generator" content="Salle">'


def read_campaign(file: Path) -> Campaign:
    try:
        unpacking.require_size(file.stat().st_size)
        found = receive_file(file.read_bytes(), Readers(Rulings(), game_columns()))
    except RuleError as error:
        raise BuildError(f"{file}: {error}") from None
    if not (isinstance(found, PendingImport) and isinstance(found.content, Campaign)):
        raise BuildError(f"{file} is not a whole campaign: give a backup or a saved page.")
    return found.content


class Still(NamedTuple):
    """A page. `live` is the route that shows the same in Salle, and `kind` how it is laid out."""

    path: str
    title: str
    live: str
    kind: Literal["matrix", "sheet", "whole", "index"]
    content: str = ""
    # For an index: each page's address from here, and its name.
    links: tuple[tuple[str, str], ...] = ()


def campaign_pages(campaign: Campaign) -> dict[str, bytes]:
    """Each page's content by its path. A sheet's path is its id, so renaming keeps links."""
    styles, rulings = bundle().text, campaign.rulings
    drawn = {
        id: (each.name, read_only.sheet(each, rulings)) for id, each in campaign.current.items()
    }
    drawn |= {each.id: (each.name, read_only.face(each)) for each in campaign.faces}
    names = tuple((f"{id}.html", name) for id, (name, _) in drawn.items())
    menu = [
        Still("matrix.html", "The matrix", "matrix", "matrix", grid(tappable=False)),
        Still("sheets/index.html", "All sheets", "sheets", "index", links=names),
        *_standings(campaign),
    ]
    sheets = (
        Still(f"sheets/{id}.html", name, f"sheets/{id}", "sheet", html)
        for id, (name, html) in drawn.items()
    )
    if gazettes := _gazettes(campaign):
        issues = tuple((PurePosixPath(each.path).name, each.title) for each in gazettes)
        menu.append(Still("gazette/index.html", "Gazettes", "gazette", "index", links=issues))
    shared = {"ours": Markup(OURS), "campaign": campaign, "rulings": all_departures(rulings)}
    pages = {
        page.path: render(
            "site/templates/still.html",
            page=page,
            root="../" * page.path.count("/"),
            menu=menu,
            **shared,
        ).encode(errors="xmlcharrefreplace")
        for page in (*menu, *sheets, *gazettes)
    }
    return {"salle.css": (styles["salle.css"] + styles["fonts.css"]).encode(), **pages}


def _standings(campaign: Campaign) -> list[Still]:
    living = [each for each in publishing.faces(campaign) if each.social_level and not each.dead]
    ranks = precedence((each.name, each.social_level, 0) for each in living)
    html = Markup(render("dishonor/month/gazette/standings.html", ranks=ranks))
    return [Still("standings.html", "Standings", "month", "whole", html)] if living else []


def _gazettes(campaign: Campaign) -> list[Still]:
    """The newest first."""
    return [
        Still(
            f"gazette/{number}.html",
            f"{campaign.gazettes[str(number)].title}, {month_name(campaign, number)}",
            f"gazette/{number}",
            "whole",
            broadsheet(report.issue(campaign, str(number))),
        )
        for number in range(len(campaign.months), 0, -1)
        if str(number) in campaign.gazettes
    ]


def remove_stale_pages(out: Path, current: Container[str]) -> None:
    """A deleted character should not stay published. Only pages that Salle wrote are removed."""
    ours = "matrix.html", "standings.html", "sheets/*.html", "gazette/*.html"
    for file in [file for pattern in ours for file in out.glob(pattern)]:
        if file.relative_to(out).as_posix() not in current and OURS.encode() in file.read_bytes():
            file.unlink()

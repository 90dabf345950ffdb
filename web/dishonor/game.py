"""Death Before Dishonor!, as shared code knows it. Each part is imported on first use."""

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

from rules.campaign import Campaign
from rules.dishonor.character import Character
from rules.dishonor.contests import Contest
from rules.dishonor.duel import Duel
from rules.month.issue import Issue
from web.core.desk import Desk
from web.core.games import BoutKind, Game, Link, OwnPage, Setup, SheetKind, Tab
from web.core.panel import Panel
from web.core.site_page import SitePage
from web.core.table_board import Board
from web.exchange.links import Parcel
from web.ui.shell.tabs import SWORDS
from web.wording.rulebook import Rulebook

if TYPE_CHECKING:
    from rules.month.publishing import Seen
    from web.exchange.rosters import Columns

_GRID = "M4 4h16v16H4zM4 9.3h16M4 14.7h16M9.3 4v16M14.7 4v16"
_CUP = "M7 4h10v5a5 5 0 0 1-10 0zM7 6H4c0 3 1 5 3.5 5M17 6h3c0 3-1 5-3.5 5M12 14v6M8 20h8"
_CALENDAR = "M4 6h16v14H4zM4 10h16M8 3v5M16 3v5M8 14h2M14 14h2"


def _panel(name: str) -> Panel | None:
    match name:
        case "matrix":
            from web.dishonor.matrix.panel import PANEL
        case "dishonor_sheet":
            from web.dishonor.sheet.panel import PANEL
        case "dishonor_player":
            from web.dishonor.my_page.panel import PANEL
        case "newcomer":
            from web.dishonor.my_page.newcomer import PANEL
        case "heir":
            from web.dishonor.my_page.heir import PANEL
        case "court":
            from web.dishonor.setup import PANEL
        case "character":
            from web.dishonor.sheet.editor import PANEL
        case "month":
            from web.dishonor.month.desk.panel import PANEL
        case "duel":
            from web.dishonor.duel.panel import PANEL
        case "challenge":
            from web.dishonor.friendly.panel import PANEL
        case "orders":
            from web.dishonor.month.orders.panel import PANEL
        case "challenged":
            from web.dishonor.month.orders.challenged import PANEL
        case "late":
            from web.dishonor.month.orders.late import PANEL
        case "inbox":
            from web.dishonor.month.desk.post import PANEL
        case "diary":
            from web.dishonor.month.desk.orders_editor import PANEL
        case "calendar":
            from web.dishonor.month.desk.events import PANEL
        case "resolve":
            from web.dishonor.month.desk.resolving import PANEL
        case "clubs":
            from web.dishonor.month.purse.clubs import PANEL
        case "purse":
            from web.dishonor.month.purse.panel import PANEL
        case "gazette":
            from web.dishonor.month.gazette.panel import PANEL
        case "season":
            from web.dishonor.season.panel import PANEL
        case "contests":
            from web.dishonor.contests.panel import PANEL
        case _:
            return None
    return PANEL


def _preview_duel(desk: Desk, duel: Duel, abandoned: bool) -> str:
    from web.dishonor.duel.panel import show

    return show(desk, "", duel, abandoned=abandoned)


def _duel_on_table(duel: Duel, seen: Sequence["Seen"]) -> Board:
    from web.dishonor.table.duel import board

    return board(duel, seen)


@cache
def _duel() -> BoutKind[Duel]:
    from web.dishonor.duel import replay, report, wording

    return BoutKind(
        route="duel",
        logged_as="duel",
        preview=_preview_duel,
        title=wording.title,
        terms=wording.terms,
        ending=wording.ending,
        report=report.in_full,
        account=report.account,
        on_table=_duel_on_table,
        plays_in_embed=True,
        replaying=replay.under_way,
    )


def _preview_contest(desk: Desk, contest: Contest, abandoned: bool) -> str:
    from web.dishonor.contests.panel import show

    return show(desk, "", contest, abandoned=abandoned)


def _contest_on_table(contest: Contest, seen: Sequence["Seen"]) -> Board:
    from web.dishonor.table.contest import board

    return board(contest, seen)


@cache
def _contest() -> BoutKind[Contest]:
    from web.dishonor.contests import report, wording

    return BoutKind(
        route="contests",
        logged_as="contest",
        preview=_preview_contest,
        title=wording.title,
        terms=wording.terms,
        ending=wording.ending,
        report=report.in_full,
        account=report.account,
        on_table=_contest_on_table,
    )


@cache
def _sheet_kind() -> SheetKind[Character]:
    from web.dishonor.sheet.kind import KIND

    return KIND


def _view_sheet(desk: Desk, id: str) -> str:
    from web.dishonor.sheet.panel import view

    return view(desk, id)


def _columns() -> "Columns":
    from web.dishonor.sheet import spreadsheet

    return spreadsheet


@cache
def _rulebook() -> Rulebook:
    from web.dishonor.options import OPTIONS
    from web.dishonor.reference import TOPICS

    return Rulebook(TOPICS, OPTIONS)


def _own_page() -> OwnPage:
    from web.dishonor.my_page.panel import OWN_PAGE

    return OWN_PAGE


def _setup() -> Setup:
    from web.dishonor.setup import SETUP

    return SETUP


def _sample() -> Campaign:
    from web.dishonor.sample import campaign

    return campaign()


def _waiting(campaign: Campaign) -> Sequence[Link]:
    from web.dishonor.month.waiting import waiting

    return waiting(campaign)


def _between_bouts(campaign: Campaign) -> Board:
    from web.dishonor.table.standings import board

    return board(campaign)


def _reading(parcel: Parcel) -> str:
    if not parcel.gazette or parcel.sheets or parcel.play:
        return ""
    from web.dishonor.month.gazette.broadsheet import broadsheet

    return broadsheet(parcel.gazette)


def _issue(campaign: Campaign, number: str) -> Issue:
    from web.dishonor.month.gazette.report import issue

    return issue(campaign, number)


def _with_gazettes(campaign: Campaign) -> Campaign:
    from web.dishonor.month.gazette.report import all_written

    return all_written(campaign)


def _site_pages(campaign: Campaign) -> Sequence[SitePage]:
    from web.dishonor.site_pages import site_pages

    return site_pages(campaign)


def _first_paint() -> str:
    from web.dishonor.matrix.grid import grid

    return grid()


GAME = Game(
    title="Death Before Dishonor!",
    sheet=Character,
    tabs=(
        Tab("matrix", "Matrix", _GRID, place=2, rank=9),
        Tab("duel", "Duel", SWORDS, place=4, rank=7),
        Tab("contests", "Contests", _CUP, place=5, rank=4),
        Tab("month", "Month", _CALENDAR, place=6, rank=3),
    ),
    panel=_panel,
    bouts={Duel: _duel, Contest: _contest},
    sheet_kind=_sheet_kind,
    view_sheet=_view_sheet,
    columns=_columns,
    rulebook=_rulebook,
    own_page=_own_page,
    sample=_sample,
    setup=_setup,
    between_bouts=_between_bouts,
    waiting=_waiting,
    reading=_reading,
    issue=_issue,
    with_gazettes=_with_gazettes,
    site_pages=_site_pages,
    first_paint=_first_paint,
)

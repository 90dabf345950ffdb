"""The dice-pool game, as shared code knows it. Each part is imported on first use."""

from functools import cache
from typing import TYPE_CHECKING

from rules.campaign import Campaign
from rules.pools.character import Character
from rules.pools.melee import Melee
from web.core.desk import Desk
from web.core.games import BoutKind, Game, OwnPage, SheetKind, Tab
from web.core.panel import Panel
from web.core.table_board import Board
from web.wording.rulebook import Rulebook

if TYPE_CHECKING:
    from web.exchange.rosters import Columns

_SHIELD = "M12 3l7 2.5V12c0 4-3 7-7 9-4-2-7-5-7-9V5.5zM12 3v18M5 11h14"


def _panel(name: str) -> Panel | None:
    match name:
        case "pools_sheet":
            from web.pools.sheet.panel import PANEL
        case "pools_player":
            from web.pools.my_page.panel import PANEL
        case "fighter":
            from web.pools.sheet.editor import PANEL
        case "training":
            from web.pools.training.panel import PANEL
        case "wounds":
            from web.pools.wounds.panel import PANEL
        case "lineup":
            from web.pools.lineup.panel import PANEL
        case "combatant":
            from web.pools.melee.combatant import PANEL
        case "aftermath":
            from web.pools.melee.aftermath import PANEL
        case "melee":
            from web.pools.melee.panel import PANEL
        case _:
            return None
    return PANEL


def _preview_melee(desk: Desk, melee: Melee, abandoned: bool) -> str:
    from web.pools.melee.panel import show

    return show(desk, "", melee, abandoned=abandoned).html


@cache
def _melee() -> BoutKind[Melee]:
    from web.pools.melee import report, wording
    from web.pools.table import melee_board

    return BoutKind(
        route="melee",
        logged_as="melee",
        preview=_preview_melee,
        title=wording.title,
        terms=wording.terms,
        ending=wording.ending,
        report=report.in_full,
        account=report.account,
        on_table=melee_board,
    )


@cache
def _sheet_kind() -> SheetKind[Character]:
    from web.pools.sheet.kind import KIND

    return KIND


def _view_sheet(desk: Desk, id: str) -> str:
    from web.pools.sheet.panel import view

    return view(desk, id)


def _columns() -> "Columns":
    from web.pools.sheet import spreadsheet

    return spreadsheet


@cache
def _rulebook() -> Rulebook:
    from web.pools.options import OPTIONS
    from web.pools.reference import TOPICS

    return Rulebook(TOPICS, OPTIONS)


def _own_page() -> OwnPage:
    from web.pools.my_page.panel import OWN_PAGE

    return OWN_PAGE


def _sample() -> Campaign:
    from web.pools.sample import campaign

    return campaign()


def _between_bouts(campaign: Campaign) -> Board:
    from web.pools.table import party

    return party(campaign)


GAME = Game(
    title="Dice-pool game",
    sheet=Character,
    tabs=(Tab("melee", "Melee", _SHIELD, place=7, rank=6),),
    panel=_panel,
    bouts={Melee: _melee},
    sheet_kind=_sheet_kind,
    view_sheet=_view_sheet,
    columns=_columns,
    rulebook=_rulebook,
    own_page=_own_page,
    sample=_sample,
    between_bouts=_between_bouts,
)

"""The tabs, and which of them a campaign needs."""

from collections.abc import Iterable

from web.core.desk import Desk
from web.core.games import GAMES, Tab
from web.core.panel import Panel
from web.ui import seasons
from web.ui.player_characters import has_own_page
from web.ui.templating import render

ON_A_PHONE = 5
IN_A_HEADER = 8
_A_PLAYERS = ("me", "matrix", "rules")
# The links that a referee sends, which may come before this browser keeps any character.
_SENT_TO_A_PLAYER = ("seat", "post")


SWORDS = "M3 3l17 17M21 3L4 20M15.5 19.5c3 .5 4.5-1 4-4M8.5 19.5c-3 .5-4.5-1-4-4"
_BOOK = "M12 6C10 4.5 7 4.5 3 5v13c4-.5 7-.5 9 1.5 2-2 5-2 9-1.5V5c-4-.5-7-.5-9 1zM12 6v13"
_SHARED = (
    Tab("me", "My page", "M12 4a4 4 0 1 0 .1 0zM4 21c1-8 15-8 16 0", place=1, rank=5),
    Tab("sheets", "Sheets", "M6 3h9l4 4v14H6zM15 3v4h4M9 11h7M9 14h7M9 17h4", place=3, rank=8),
    Tab("log", "Log", "M20 4C11 4 7 9 6 16c8 0 13-4 14-12zM4 20l10-10", place=8, rank=2),
    Tab("rules", "Rules", _BOOK, place=9, rank=1),
)
_PAPER = "M4 5h13v15H6a2 2 0 0 1-2-2zM17 9h3v9a2 2 0 0 1-2 2h-1M7 9h7M7 12h7M7 15h4"
_GAZETTE = Tab("read", "Gazette", _PAPER, place=0, rank=0)
_CROWN = "M4 18L3 7l5.5 4.5L12 4l3.5 7.5L21 7l-1 11zM5 21h14"
_SEASON = Tab(seasons.ROUTE, "Season", _CROWN, place=0, rank=10)
_A_READERS = (
    _SHARED[1]._replace(route="read/sheets"),
    Tab("read/replays", "Replays", SWORDS, place=4, rank=0),
)


def of_games(keys: Iterable[str]) -> list[Tab]:
    tabs = [*_SHARED, *(tab for key in keys for tab in GAMES[key].tabs)]
    return sorted(tabs, key=lambda tab: tab.place)


def in_use(desk: Desk) -> list[Tab]:
    """A player with no campaign of his own gets none of the referee's tabs."""
    panel = desk.route.partition("/")[0]
    player = has_own_page(desk) or panel in _SENT_TO_A_PLAYER
    if desk.reading:
        shared = ("me", "matrix") if player else ("matrix",)
        gazette = [_GAZETTE] if desk.shown_campaign.gazettes else []
        return [*gazette, *(tab for tab in of_games(GAMES) if tab.route in shared), *_A_READERS]
    back = [_GAZETTE] if desk.edition else []
    kept = seasons.bookmark(desk)
    in_season = panel == seasons.ROUTE or (panel == "rules" and kept and not desk.in_play)
    tabs = [tab for tab in of_games(desk.games) if player or tab.route != "me"]
    if (player or in_season) and not desk.in_play:
        wanted = _A_PLAYERS if player else _A_PLAYERS[1:]
        tabs = [tab for tab in of_games(GAMES) if tab.route in wanted]
    if not (in_season or (kept and len(tabs) < IN_A_HEADER)):
        return back + tabs
    # A season takes no place from the tabs of a campaign.
    return [*back, *tabs, _SEASON._replace(rank=0)] if desk.in_play else [*back, _SEASON, *tabs]


def overflow(tabs: list[Tab]) -> list[Tab]:
    """Those that a phone keeps under More, which takes a place itself."""
    if len(tabs) <= ON_A_PHONE:
        return []
    staying = sorted(tabs, key=lambda tab: -tab.rank)[: ON_A_PHONE - 1]
    return [tab for tab in tabs if tab not in staying]


def _view_more(desk: Desk, *_: str) -> str:
    return render("ui/shell/more.html", tabs=overflow(in_use(desk)))


PANEL = Panel(__name__, _view_more, tab="more")

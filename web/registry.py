"""The games and the shared panels. Importing this fills the tables that all else asks."""

from web.core.games import GAMES, PANELS
from web.core.panel import Panel
from web.dishonor.game import GAME as DISHONOR
from web.pools.game import GAME as POOLS


def _shared_panel(name: str) -> Panel | None:
    match name:
        case "page":
            from web.page import PANEL
        case "bouts":
            from web.ui.bouts import PANEL
        case "holding":
            from web.ui.holding import PANEL
        case "welcome":
            from web.ui.shell.front_door import PANEL
        case "more":
            from web.ui.shell.tabs import PANEL
        case "sheets":
            from web.screens.roster.panel import PANEL
        case "log":
            from web.screens.log.panel import PANEL
        case "rules":
            from web.screens.rules.panel import PANEL
        case "campaign":
            from web.screens.saves.panel import PANEL
        case "start":
            from web.screens.start.panel import PANEL
        case "open":
            from web.screens.importing.panel import PANEL
        case "share":
            from web.screens.share.panel import PANEL
        case "players":
            from web.screens.players.panel import PANEL
        case "send":
            from web.screens.players.sending import PANEL
        case "seat":
            from web.screens.my_page.invitation import PANEL
        case "post":
            from web.screens.my_page.post import PANEL
        case "news":
            from web.screens.my_page.bulletin import PANEL
        case "me":
            from web.screens.my_page.panel import PANEL
        case "publish":
            from web.screens.publish.panel import PANEL
        case "read":
            from web.screens.publish.reader import PANEL
        case "table":
            from web.screens.table.panel import PANEL
        case _:
            return None
    return PANEL


GAMES.update({game.key: game for game in (DISHONOR, POOLS)})
PANELS.extend((_shared_panel, DISHONOR.panel, POOLS.panel))

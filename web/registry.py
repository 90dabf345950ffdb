"""The games and the shared panels. Importing this fills the tables that all else asks."""

from web.dishonor.game import GAME as DISHONOR
from web.games import GAMES, PANELS
from web.panel import Panel
from web.pools.game import GAME as POOLS


def _shared_panel(name: str) -> Panel | None:
    match name:
        case "page":
            from web.page import PANEL
        case "bouts":
            from web.ui.bouts import PANEL
        case "welcome":
            from web.ui.shell.front_door import PANEL
        case "more":
            from web.ui.shell.more import PANEL
        case "sheets":
            from web.campaign.roster import PANEL
        case "log":
            from web.campaign.log import PANEL
        case "rules":
            from web.campaign.rulebook import PANEL
        case "campaign":
            from web.campaign.saves_screen import PANEL
        case "open":
            from web.campaign.importing import PANEL
        case "share":
            from web.campaign.sharing import PANEL
        case "players":
            from web.campaign.players import PANEL
        case "me":
            from web.player.page import PANEL
        case _:
            return None
    return PANEL


GAMES.update({game.key: game for game in (DISHONOR, POOLS)})
PANELS.extend((_shared_panel, DISHONOR.panel, POOLS.panel))

"""What each game puts on a player's page."""

from collections.abc import Iterator

from rules.campaign import Sheet
from web.games import GAMES
from web.ui import panels
from web.ui.kept import OwnPage


def page_of(sheet: Sheet) -> OwnPage:
    page: OwnPage = panels.load(GAMES.of(sheet).player_panel).RECORD
    return page


def every_page() -> Iterator[OwnPage]:
    return (panels.load(game.player_panel).RECORD for game in GAMES)

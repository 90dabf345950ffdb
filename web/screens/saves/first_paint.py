"""The page as it stands before Python starts, with any campaign that it carries."""

from dataclasses import replace

from markupsafe import Markup

from rules.campaign import Campaign
from web.core.desk import Desk
from web.core.games import GAMES
from web.ui import read_only, shell
from web.ui.shell.tabs import SWORDS
from web.ui.templating import render


def inside_script(file: str) -> str:
    """A campaign's file, made safe to stand inside a script element."""
    return file.replace("<", "\\u003c")


def first_paint(campaign: Campaign | None = None, file: str = "") -> str:
    """It shows the `campaign` with scripts off, and carries its `file`."""
    desk = Desk()
    if campaign:
        # Without its log, so that the same campaign gives the same bytes on any day.
        desk.library.campaign = replace(campaign, log=())
    return render(
        "screens/saves/first_paint.html",
        regions={id: Markup(html) for id, html in shell.draw(desk).regions.items()},
        swords=SWORDS,
        grid=Markup("".join(game.first_paint() for game in GAMES.values())),
        read_only=Markup(read_only.roster(campaign) if campaign else ""),
        carried=Markup(inside_script(file)),
    )

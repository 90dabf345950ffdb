"""On a campaign's site a tab is either reading the edition, or at its user's own campaign."""

from web.core.desk import Desk
from web.ui import panels

READ = "read"
# These serve both, so going to one changes nothing.
_EITHER = "me", "matrix", "rules", "open", "challenge"
# The reader's screens for routes that a site's pages, and older links to it, name.
_AS_READ = {"sheets": "read/sheets", "gazette": "read/gazette", "month": "read/sheets"}


def first_route(route: str) -> str:
    """Where a visitor begins who asked for `route`, or for none."""
    name, _, rest = route.partition("/")
    if name in _AS_READ and (rest.isdecimal() or not rest):
        return f"{_AS_READ[name]}/{'' if name == 'month' else rest}"
    return route or READ


def follow_route(desk: Desk) -> None:
    name = desk.route.partition("/")[0]
    if not desk.edition or name == READ:
        desk.reading = bool(desk.edition)
    elif name not in _EITHER and (panel := panels.find(name)) and panel.tab not in _EITHER:
        desk.reading = False


def lit(desk: Desk) -> str:
    """The reader's tab for the screen on show."""
    tab = "/".join(desk.route.split("/")[:2])
    if tab in ("read/sheets", "read/replays"):
        return tab
    return READ if desk.shown_campaign.gazettes else "read/sheets"

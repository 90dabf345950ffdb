"""What the next visit may show while Python wakes.

It is kept apart from the campaigns and outlasts them, so it is made of the app's own words and
serial numbers alone. Nothing is taken from a drawn screen.
"""

import json
import re

from web.ui.panels import PANELS
from web.ui.shell.tabs import TABS

# The screens that are returned to, with their headings. Any other address may hold a link's code.
_HEADINGS = {
    **{tab.route: tab.label for tab in TABS},
    "campaign": "Saves and backups",
    "character": "Sheets",
    "fighter": "Sheets",
    "training": "Training",
    "purse": "Purse",
    "players": "Players",
    "lineup": "Melee",
    "calendar": "Calendar",
    "diary": "Orders",
    "clubs": "Clubs",
    "gazette": "The Gazette",
}
_PART = re.compile(r"[0-9]{1,9}|new|roll")


def dump(route: str, nav: str) -> str:
    """A screen that is not named here is remembered as its tab, or else as the matrix."""
    panel, *rest = route.split("/")
    if panel not in _HEADINGS:
        tab = PANELS[panel].tab if panel in PANELS else None
        panel, rest = tab if tab and tab in _HEADINGS else "matrix", []
    parts = rest if all(map(_PART.fullmatch, rest)) else []
    return json.dumps({"route": "/".join([panel, *parts]), "heading": _HEADINGS[panel], "nav": nav})

"""What the next visit may show while Python wakes.

It is kept apart from the campaigns and outlasts them, so it is made of the app's own words and
serial numbers alone. Nothing is taken from a drawn screen.
"""

import json
import re

from web.ui import panels

# Any other part of an address may be a link's code.
_PART = re.compile(r"[0-9]{1,9}|new|roll")


def dump(route: str, nav: str) -> str:
    """A panel with no heading is remembered as its tab, or else as the matrix."""
    name, *rest = route.split("/")
    panel = panels.find(name)
    if not (panel and panel.heading):
        return dump(panel.tab if panel and panel.tab not in ("", name) else "matrix", nav)
    parts = rest if all(map(_PART.fullmatch, rest)) else []
    return json.dumps({"route": "/".join([name, *parts]), "heading": panel.heading, "nav": nav})

"""A page of a campaign's site that needs no script."""

from typing import NamedTuple

from markupsafe import Markup


class SitePage(NamedTuple):
    """`path` is fixed, so that a wiki can frame it. `route` shows the same in Salle."""

    path: str
    title: str
    route: str
    content: Markup
    # What the other pages call it in their menu, if it is there.
    menu: str = ""
    # Whether its figures depend on the table's rulings, which it then lists.
    ruled: bool = False
    # An issue of the Gazette says its own date.
    self_dated: bool = False

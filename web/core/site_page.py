"""A page of a campaign's site that needs no script."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from markupsafe import Markup

from web.exchange.markup.document import Section


class SitePage(NamedTuple):
    """`path` is fixed, so that a wiki can frame it. `route` shows the same in Salle."""

    path: str
    title: str
    route: str
    draw: Callable[[], Markup]
    # What the other pages call it in their menu, if it is there.
    menu: str = ""
    # The subject whose share screen offers a frame on it, and what that choice is called.
    shared_as: str = ""
    offered_as: str = "Kept up to date"
    # Its part in the whole campaign as one document.
    told: Callable[[], Sequence[Section]] = tuple
    # There it goes at the end, if at all.
    back_issue: bool = False
    # Whether its figures depend on the table's rulings, which it then lists.
    ruled: bool = False
    # An issue of the Gazette says its own date.
    self_dated: bool = False

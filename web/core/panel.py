"""A panel is a screen, or a group of actions. Its module ends in a `PANEL`, which says which."""

from collections.abc import Callable, Iterator, Mapping
from typing import Concatenate, Literal, NamedTuple

from markupsafe import Markup

from web.core.desk import Desk
from web.exchange.links import Parcel
from web.exchange.markup.document import Document

Version = Literal["nothing", "brief", "public", "numbers", "full"]


class Piece(NamedTuple):
    """Something to share, as a link and as markup.

    With no `parcel`, nothing is shared. `kind` names the embed, if it can be one. `versions` are
    the labels of any choice, the default first.
    """

    parcel: Parcel | None
    document: Document
    back: str
    kind: str = ""
    versions: Mapping[Version, str] = {}
    # Draws an embed's still, where neither the parcel nor the document would do.
    still: Callable[[], Markup] | None = None


class Screen(NamedTuple):
    """What a view gives in place of bare HTML, if slow work would improve it.

    The `work` is done a slice at a time between taps. Each says whether to draw again.
    """

    html: str
    work: Iterator[bool] | None = None


class Panel(NamedTuple):
    """`module` holds its actions. `view` and `arrive` are given the rest of the route."""

    module: str
    view: Callable[Concatenate[Desk, ...], str | Screen] | None = None
    # The tab that is lit while it is on show.
    tab: str = ""
    # Takes in what an address brings, before the view is drawn.
    arrive: Callable[Concatenate[Desk, ...], None] | None = None
    # What "Share" hands over: given an id, and whether it must be public.
    piece: Callable[[Desk, str, bool], Piece] | None = None
    # With a heading, a later visit returns to this screen. Without, to its tab.
    heading: str = ""

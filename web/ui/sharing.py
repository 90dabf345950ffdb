"""What a panel hands to the share screen."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from web.exports.document import Document
from web.saves.links import Parcel

Version = Literal["nothing", "brief", "public", "numbers", "full"]


class Piece(NamedTuple):
    """What the `piece(desk, id, public)` of a panel's `shared_by` gives.

    With no `parcel`, nothing is shared. `kind` names the embed, if it can be one. `versions` are
    the labels of any choice, the default first.
    """

    parcel: Parcel | None
    document: Document
    back: str
    kind: str = ""
    versions: Mapping[Version, str] = {}

"""A character that a browser keeps as its player's own, apart from any campaign."""

from dataclasses import dataclass
from hashlib import sha256

from rules.campaign import AnySheet, Rulings, Sheet
from rules.errors import RuleError
from web.exchange.links import Parcel
from web.storage.tags import tag_of
from web.wording.names import folded


@dataclass(frozen=True)
class PlayerCharacter:
    """The newest link to a character, when it came, and what it changed."""

    parcel: Parcel
    at: str = ""
    changes: tuple[str, ...] = ()
    # Rolled in this browser, and not yet sent back by a referee.
    newcomer: bool = False
    # The id of the seat that he came by, if he did.
    seat: str = ""

    def __post_init__(self) -> None:
        if len(self.parcel.sheets) != 1:
            raise RuleError("Only a link to one character can be kept as your own.")

    @property
    def sheet(self) -> Sheet:
        return self.parcel.sheets[0]

    def sheet_of(self, game: type[AnySheet]) -> AnySheet:
        if not isinstance(self.sheet, game):
            raise RuleError("That character belongs to the other game.")
        return self.sheet

    @property
    def is_called(self) -> bool:
        """Whether his referee has asked for his orders."""
        return bool(self.parcel.call and self.parcel.call.seal)

    @property
    def rulings(self) -> Rulings:
        return self.parcel.rulings

    @property
    def identity(self) -> str:
        return self.sheet.identity or identity_by_name(self.sheet)


def identity_by_name(sheet: Sheet) -> str:
    """Links of the first format carry no identity."""
    name = f"{tag_of(type(sheet))}/{folded(sheet.name)}"
    return sha256(name.encode(errors="replace")).hexdigest()[:12]

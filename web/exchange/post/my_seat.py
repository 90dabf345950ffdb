"""A seat as its player's device holds it."""

import re
from dataclasses import dataclass, replace
from typing import Literal, Self

from rules.errors import RuleError
from web.exchange.links import Parcel
from web.exchange.post.codes import SeatKey
from web.exchange.post.contents import LinkPart, read_part


@dataclass(frozen=True)
class MySeat:
    """`parts` are those of a message whose other links have yet to come, in hexadecimal."""

    id: str
    key_number: int
    key_hex: str
    campaign: str = ""
    player: str = ""
    due: str = ""
    named: bool = False
    # Of the latest thing taken, and the start of the digest of the last message that was.
    rank: int = -1
    last_taken: str = ""
    parts: tuple[str, ...] = ()
    # The digest of the bulletin that the last message named, until it has come.
    awaited: str = ""
    # The next character that the referee last offered it.
    vacancy: Parcel | None = None

    def __post_init__(self) -> None:
        held = " ".join((self.id, self.key_hex, *self.parts))
        if not re.fullmatch("[0-9a-f]{12} [0-9a-f]{64}( ([0-9a-f]{2})+)*", held):
            raise RuleError("The key from your invitation is damaged.")

    @staticmethod
    def rank_of(number: int, *, message: bool) -> int:
        """A message holds more than an invitation of the same number, so it ranks above it."""
        return 2 * number + message

    @property
    def seen(self) -> int:
        """The referee's highest number so far."""
        return max(self.rank, 0) // 2

    @property
    def key(self) -> SeatKey:
        return SeatKey(self.id, self.key_number, bytes.fromhex(self.key_hex))

    @property
    def waiting(self) -> list[LinkPart]:
        """The parts of an unfinished message, in order."""
        return sorted(read_part(bytes.fromhex(each)) for each in self.parts)

    @property
    def assembled(self) -> bytes:
        """That message, if every part has come."""
        parts = self.waiting
        whole = parts and len(parts) == parts[0].of
        return b"".join(each.share for each in parts) if whole else b""

    def compare(self, part: LinkPart) -> Literal["news", "had", "older"]:
        if self.rank_of(part.number, message=True) > self.rank:
            return "news"
        return "had" if part.whole.hex() == self.last_taken else "older"

    def with_part(self, part: LinkPart) -> Self:
        """A part of another message starts the collecting afresh."""
        same = (each for each in self.waiting if each[:2] == part[:2] and each.place != part.place)
        return replace(self, parts=tuple(each.to_bytes().hex() for each in (*same, part)))

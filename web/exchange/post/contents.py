"""What is inside the locks: a referee's delivery, in as many parts as it needs, and orders."""

import re
import struct
from dataclasses import dataclass, replace
from hashlib import sha256
from typing import NamedTuple, Self

from rules.errors import MAX_NAME, RuleError, at_most
from rules.month.letters import Letter
from rules.reports.melee import MeleeReport
from rules.reports.month import Report
from web.exchange.links import Parcel
from web.exchange.post import packing
from web.exchange.post.bulletin import Bulletin, without_list

MAX_PARTS = 255
# Orders come to a multiple of this, so that their length tells little. Nearly all need one.
PADDED_TO = 384

_PART = struct.Struct(">Q8sBB")
_ORDERS = struct.Struct(">6sQ")


@dataclass(frozen=True)
class Delivery:
    """All that a referee sends a seat: a parcel for each character, and when orders are `due`."""

    campaign: str
    player: str
    parcels: tuple[Parcel, ...]
    due: str
    # Whether his characters' names may be shown outside the lock, as none is hidden.
    named: bool
    # With nobody living, the seat's next character, whom its player has yet to name.
    vacancy: Parcel | None = None
    reports: tuple[Report, ...] = ()
    melees: tuple[MeleeReport, ...] = ()
    # The digest of the bulletin that has the rest, if there is one.
    bulletin: str = ""

    def __post_init__(self) -> None:
        for text in (self.campaign, self.player, self.due):
            at_most(text, MAX_NAME, "A name in a message")
        if not re.fullmatch("([0-9a-f]{16})?", self.bulletin):
            raise RuleError(packing.DAMAGED)
        if any(len(parcel.sheets) != 1 for parcel in (*self.parcels, self.vacancy) if parcel):
            raise RuleError(packing.DAMAGED)

    def leaving_to(self, bulletin: str) -> Self:
        """Less the Who's Who that the bulletin with this digest carries for everyone."""
        return replace(self, parcels=tuple(map(without_list, self.parcels)), bulletin=bulletin)


class LinkPart(NamedTuple):
    """One link's share of a packed delivery or bulletin, whose `digest` is `whole`."""

    number: int
    whole: bytes
    place: int
    of: int
    share: bytes

    def to_bytes(self) -> bytes:
        return _PART.pack(self.number, self.whole, self.place, self.of) + self.share


def digest(packed: bytes) -> bytes:
    return sha256(packed).digest()[:8]


def parts_of(message: Delivery | Bulletin, number: int, room: int) -> list[LinkPart]:
    """Each comes to at most `room` bytes."""
    packed, size = packing.pack(message), room - _PART.size
    shares = [packed[start : start + size] for start in range(0, len(packed), size)]
    if len(shares) > MAX_PARTS:
        whom = message.player if isinstance(message, Delivery) else "everyone"
        raise RuleError(f"The message for {whom} would take over {MAX_PARTS} links.")
    whole = digest(packed)
    return [LinkPart(number, whole, at, len(shares), share) for at, share in enumerate(shares, 1)]


def read_part(plain: bytes) -> LinkPart:
    if len(plain) < _PART.size:
        raise RuleError(packing.DAMAGED)
    number, whole, place, of = _PART.unpack_from(plain)
    if not 1 <= place <= of:
        raise RuleError(packing.DAMAGED)
    return LinkPart(number, whole, place, of, plain[_PART.size :])


class Posted(NamedTuple):
    """A letter, the device that numbered it, and the referee's highest count that it has seen."""

    letter: Letter
    device: str
    seen: int

    def to_bytes(self) -> bytes:
        plain = _ORDERS.pack(bytes.fromhex(self.device), self.seen) + packing.pack(self.letter)
        return plain + bytes(-len(plain) % PADDED_TO)


def read_posted(plain: bytes) -> Posted:
    if len(plain) < _ORDERS.size:
        raise RuleError(packing.DAMAGED)
    device, seen = _ORDERS.unpack_from(plain)
    return Posted(packing.unpack(plain[_ORDERS.size :], Letter), device.hex(), seen)

"""The messages in a text: each code that the scanner finds, read by the reader of its kind."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, TypeVar

from rules.errors import RuleError, at_most
from web.exchange import links, scanning, unpacking
from web.exchange.links import Unpacked
from web.exchange.scanning import Found, Shortened

MAX_TEXT = 3_000_000
MAX_CODES = 6000
MAX_UNPACKED = 20_000_000

_SHORTENED = "the forum shortened it. Copy from the forum’s page itself, or copy the link’s address"

Content = TypeVar("Content")


class Message(NamedTuple):
    """What a code holds, and the route at which it opens."""

    content: object
    route: str


class CodeKind(NamedTuple):
    """Codes that begin with one of `names`. `unpack` finds a code's end, or refuses it.

    `panel` is where they open, if that can be told without reading them.
    """

    names: tuple[str, ...]
    unpack: Callable[[str], Unpacked]
    read: Callable[[Unpacked], Message]
    panel: str = ""


class Fault(NamedTuple):
    """A link that cannot be read. `panel` is where it would have opened, if that is known."""

    line: int
    panel: str
    reason: str

    def __str__(self) -> str:
        which = f"The link on line {self.line}" if self.line else "A link"
        return f"{which} cannot be read: {self.reason[0].lower()}{self.reason[1:].rstrip('.')}."


class IncomingPost(NamedTuple):
    """Each message once, in the order in which it first came."""

    messages: list[Message]
    faults: list[Fault]

    def holding(self, kind: type[Content]) -> list[Content]:
        return [each.content for each in self.messages if isinstance(each.content, kind)]

    def faults_for(self, panel: str) -> list[str]:
        return [str(each) for each in self.faults if each.panel in ("", panel)]


def _read_parcel(unpacked: Unpacked) -> Message:
    parcel = unpacking.parcel_in(unpacked.text)
    if parcel.letter:
        return Message(parcel.letter, f"orders/{unpacked.code}")
    return Message(parcel, f"open/{unpacked.code}")


_PARCELS = CodeKind(("salle",), links.unpack, _read_parcel)


def read(text: str, kinds: Iterable[CodeKind] = (), hrefs: str = "") -> IncomingPost:
    """`kinds` are the codes that the games add to Salle's own."""
    for each in (text, hrefs):
        at_most(each, MAX_TEXT, "A text with links")
    by_name = {name: kind for kind in (_PARCELS, *kinds) for name in kind.names}
    messages: dict[str, Message] = {}
    broken: dict[str, Fault] = {}
    shortened, size = [], 0
    for count, found in enumerate(scanning.scan(text, by_name, hrefs)):
        if count >= MAX_CODES or size > MAX_UNPACKED:
            raise RuleError("That is too many links at once: take them in parts.")
        if isinstance(found, Shortened):
            shortened.append(Fault(found.line, "", _SHORTENED))
            continue
        kind = by_name[found.name]
        size += len(found.code)
        try:
            unpacked = _unpack(kind, found)
            size += len(unpacked.text)
            if unpacked.code not in messages:
                messages[unpacked.code] = kind.read(unpacked)
        except RuleError as error:
            if found.meant:
                fault = Fault(found.line, found.panel or kind.panel, str(error))
                broken.setdefault(found.unbroken, fault)
    whole = sorted(messages)
    faults = [fault for piece, fault in broken.items() if not _begins_one_of(piece, whole)]
    return IncomingPost(list(messages.values()), faults + shortened)


def _begins_one_of(piece: str, codes: Sequence[str]) -> bool:
    """A quotation that cuts a link short does no harm if the whole link is there too."""
    at = bisect_left(codes, piece)
    return len(piece) >= scanning.SHORTEST and at < len(codes) and codes[at].startswith(piece)


def _unpack(kind: CodeKind, found: Found) -> Unpacked:
    try:
        return kind.unpack(found.code[: links.MAX_CODE])
    except RuleError:
        # With words stuck to its end, a code that was cut would look like one that was changed.
        return kind.unpack(found.unbroken)

"""A parcel is a piece of a campaign to hand over; a code is a parcel in letters and digits."""

import base64
import re
import zlib
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from rules.campaign import MAX_SHEETS, Playable, Rulings, Sheet
from rules.errors import MAX_NAME, RuleError, at_most, coded
from rules.month.issue import Issue
from rules.month.letters import Call, Letter
from web.exchange.markup.document import Document
from web.exchange.progress import Progress
from web.storage import codec

MAX_LINK = 1999
MAX_CODE = 20_000
MAX_INFLATED = 500_000
PREFIX = "salle1"
CUT_SHORT = "it was cut short. Tap “Read more” if the chat shows it, or ask for the whole link"
CHANGED = "some of its characters were changed on the way"
NEWER, NOT_OURS = "it comes from a newer Salle", "it was not made by Salle"


@dataclass(frozen=True)
class Parcel:
    """Sheets, a bout or a written account, with the rulings. With none, it opens `panel`."""

    saved_as = "parcel"

    rulings: Rulings = field(default_factory=Rulings)
    sheets: tuple[Sheet, ...] = ()
    play: Playable | None = None
    account: Document | None = None
    panel: Literal["matrix", "duel"] = "matrix"
    # In a player's link, the name of the campaign that his sheet belongs to.
    campaign: str = ""
    # For a bout: the identities of those in it, and what it is known by if it comes again.
    cast: tuple[str, ...] = ()
    origin: str = ""
    # What had become of the bout when it was shared, as its referee's screen told it.
    settled: Literal["", "applied", "practice"] = ""
    fate: tuple[str, ...] = ()
    # The month's call for orders, in a player's link, and his orders in answer.
    call: Call | None = None
    letter: Letter | None = None
    # The fields of its sheets that were left out, which an import leaves alone. A dotted name is
    # a field of each item in a list: "posts.crowns".
    omits: tuple[str, ...] = ()
    progress: Progress | None = None
    gazette: Issue | None = None
    # The line that dates an embed.
    as_of: str = ""

    def __post_init__(self) -> None:
        coded(self.origin, "A bout's origin")
        at_most(self.campaign, MAX_NAME, "The campaign's name")
        at_most(self.as_of, MAX_NAME, "An embed's date")
        if len(self.sheets) > MAX_SHEETS:
            raise RuleError(f"A link or shared file can hold {MAX_SHEETS:,} characters.")

    @property
    def only_rulings(self) -> bool:
        """Every link has its table's rulings, but they are the point only of one with no more."""
        return not (self.sheets or self.play or self.account or self.gazette)


def parcel_file(parcel: Parcel) -> str:
    return codec.dumps(codec.stamped({"parcel": parcel}))


def in_letters(data: bytes) -> str:
    """Base32 is longer than base64, but has nothing that a wiki or a chat would take for markup."""
    return base64.b32encode(data).decode().rstrip("=").lower()


def encode(parcel: Parcel) -> str | None:
    """The code, or None for a parcel too large to be opened from one."""
    text = parcel_file(parcel).encode()
    if len(text) > MAX_INFLATED:
        return None
    code = PREFIX + in_letters(zlib.compress(text, 9))
    return code if len(code) <= MAX_CODE else None


class Unpacked(NamedTuple):
    """A code without whatever followed its end, and the text that it holds."""

    code: str
    text: str


def unpack(code: str) -> Unpacked:
    """zlib marks its own end and carries a checksum, so no cut goes unseen."""
    if len(code) > MAX_CODE:
        raise RuleError(f"it is longer than the {MAX_CODE:,} characters that a link may have")
    code = code.lower().rstrip(".,;:!?)")
    if PREFIX.startswith(code):
        raise RuleError(CUT_SHORT)
    if not code.startswith(PREFIX):
        newer = re.match(r"salle[2-9]", code)
        raise RuleError(NEWER if newer else NOT_OURS)
    body = code.removeprefix(PREFIX)
    # Only some lengths are base32; a cut can leave any.
    body = body[:-1] if len(body) % 8 in (1, 3, 6) else body
    inflater = zlib.decompressobj()
    try:
        packed = base64.b32decode(body + "=" * (-len(body) % 8), casefold=True)
        text = inflater.decompress(packed, MAX_INFLATED + 1)
    except (ValueError, zlib.error):
        raise RuleError(CHANGED) from None
    if len(text) > MAX_INFLATED:
        raise RuleError(f"it unpacks to more than the {MAX_INFLATED // 1000} KB that a link may")
    if not inflater.eof:
        raise RuleError(CUT_SHORT)
    letters = -(-8 * (len(packed) - len(inflater.unused_data)) // 5)
    return Unpacked(PREFIX + body[:letters], text.decode(errors="replace"))

"""What every paste box and file chooser does: receive, and send on what belongs elsewhere."""

from base64 import b64decode
from collections.abc import Callable, Sequence

from rules.errors import RuleError
from web.core.desk import Desk
from web.core.forms import Form, fields_under
from web.core.games import game_columns, own_pages
from web.core.notices import Result
from web.exchange import receiving, unpacking
from web.exchange.messages import IncomingPost
from web.exchange.post.codes import CODES
from web.exchange.receiving import NothingFound, Readers, Received
from web.exchange.unpacking import Damaged, PendingImport
from web.ui import panels

_MOST_TOLD = 3

# Takes the messages that belong at a door, and says whether there were any.
Taker = Callable[[Desk, IncomingPost], bool]


def readers(desk: Desk) -> Readers:
    codes = [kind for page in own_pages() for kind in page.codes]
    return Readers(desk.campaign.rulings, game_columns(), [CODES, *codes])


def paste(desk: Desk, form: Form, field: str, take: Taker, nothing: str = "") -> None:
    """`nothing` is the refusal for a text with no link, if the door has its own."""
    # The page sends the addresses that came with a paste as a field beside it.
    text, hrefs = form.text(field), form.text(f"{field}-hrefs")
    with fields_under(field, otherwise=field):
        _admit(desk, lambda: receiving.receive(text, readers(desk), hrefs), take, nothing)


def file(desk: Desk, data: str, size: int, take: Taker) -> None:
    """`data` is its bytes in base64. The page does not read a file that is too large."""
    desk.pending = None
    unpacking.require_size(size)
    _admit(desk, lambda: receiving.receive_file(b64decode(data), readers(desk)), take, "")


def preview(desk: Desk, pending: PendingImport) -> None:
    desk.pending = pending
    panels.follow(desk, "open")


def tell_also(desk: Desk, lines: Sequence[object]) -> None:
    """Add to whatever has just been said, which keeps its Undo."""
    if not (told := " ".join(map(str, lines[:_MOST_TOLD]))):
        return
    said = desk.result or Result("")
    text, brief = f"{said.text} {told}".strip(), said.brief and f"{said.brief} {told}"
    desk.result = said._replace(text=text, brief=brief)


def _admit(desk: Desk, receive: Callable[[], Received], take: Taker, nothing: str) -> None:
    desk.pending = None
    try:
        received = receive()
    except NothingFound as error:
        raise RuleError(nothing or str(error)) from None
    except Damaged as error:
        desk.pending = error
        raise
    if isinstance(received, PendingImport):
        preview(desk, received)
    elif not take(desk, received):
        _send_on(desk, received)


def _send_on(desk: Desk, post: IncomingPost) -> None:
    """One stray message goes to where it belongs, unless the one that was meant may be broken."""
    if post.faults:
        raise RuleError(" ".join(map(str, post.faults[:_MOST_TOLD])))
    if len(post.messages) > 1:
        raise RuleError(
            f"That holds {len(post.messages):,} links, and none is known to belong here. "
            "Paste the one that you want by itself."
        )
    panels.follow(desk, post.messages[0].route)

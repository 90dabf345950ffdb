"""A file or a paste, from its arrival on the saves screen until it is previewed."""

from base64 import b64decode

from rules.errors import RuleError
from web.desk import Desk
from web.player import pages
from web.saves import incoming
from web.saves.incoming import Damaged, Incoming, PendingImport
from web.saves.records import Records
from web.ui import panels


def receive_file(desk: Desk, data: str, size: int) -> None:
    """`data` is its bytes in base64. The page does not read a file that is too large."""
    desk.pending = None
    incoming.require_size(size)
    receive(desk, incoming.text_of(b64decode(data)))


def receive(desk: Desk, text: str) -> None:
    desk.pending = None
    if not (route := pages.route_for(text)):
        try:
            desk.pending = incoming.receive(text, desk.campaign.rulings)
        except Damaged as error:
            desk.pending = error
            raise
    desk.result = None
    panels.run(desk, "page.go", {"route": route or "open"})


def being_previewed(desk: Desk) -> PendingImport:
    """The route's link, or else the last file or paste. A link ignores any pending file."""
    if code := desk.embed or desk.route.partition("/")[2]:
        return PendingImport(incoming.read_link(code))
    if not isinstance(desk.pending, PendingImport):
        raise RuleError(
            "Nothing is waiting to be opened. If you followed a link, it was cut short."
        )
    return desk.pending


def offered(desk: Desk) -> Incoming:
    return being_previewed(desk).content


def lacking(desk: Desk, pending: PendingImport) -> Records:
    """A backup's kept characters and challenges that this browser does not have."""
    return desk.library.device.lacking(pending.device)


def finish(desk: Desk, *route: str) -> None:
    """Put the import away, and go on to `route`."""
    desk.pending = None
    desk.alerts.pop("carried", None)
    desk.form("paste").forget()
    desk.form("changes").forget()
    desk.go(*route)

"""A file or a paste, from its arrival on the saves screen until it is previewed."""

from dataclasses import replace

from rules.errors import RuleError
from web.core.desk import Desk
from web.exchange import unpacking
from web.exchange.links import Parcel
from web.exchange.messages import IncomingPost
from web.exchange.unpacking import Incoming, PendingImport
from web.screens.my_page import panel as own_page
from web.storage.records import Records
from web.ui import doors


def take(desk: Desk, post: IncomingPost) -> bool:
    """What is for this browser, or else links to several sheets, previewed as one roster."""
    if own_page.take_mine(desk, post):
        return True
    parcels = [each for each in post.holding(Parcel) if each.sheets]
    if len(parcels) < 2 or len({(each.campaign, each.omits) for each in parcels}) > 1:
        return False
    oldest_first = sorted((s for each in parcels for s in each.sheets), key=lambda s: s.revision)
    sheets = {each.identity or each.name: each for each in oldest_first}
    doors.preview(desk, PendingImport(replace(parcels[-1], sheets=tuple(sheets.values()))))
    doors.tell_also(desk, post.faults_for("open"))
    return True


def being_previewed(desk: Desk) -> PendingImport:
    """The route's link, or else the last file or paste. A link ignores any pending file."""
    if code := desk.embed or desk.route.partition("/")[2]:
        return PendingImport(unpacking.read_link(code))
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

"""A seat's locked page in the edition on show, which a player's browser takes by itself."""

from functools import lru_cache

from rules.errors import RuleError
from web.core.desk import Desk
from web.core.games import issues
from web.core.notices import Alert
from web.exchange.post import codes, contents, packing
from web.exchange.post.codes import Locked, Public, SeatKey
from web.exchange.post.contents import Delivery, LinkPart
from web.ui import my_past, my_seats
from web.ui.my_seats import Finding

# A long page is slow to read, and a referee's browser looks at every seat's.
_read = lru_cache(maxsize=128)(codes.read)


def _messages(desk: Desk, seat: str) -> list[Locked]:
    written = desk.edition.published.post.get(seat, ()) if desk.edition else ()
    return [each for each in map(_read, written) if isinstance(each, Locked)]


def whole_messages(desk: Desk, seat: str) -> list[Locked]:
    """None at all if the seat's page is damaged."""
    try:
        return _messages(desk, seat)
    except RuleError:
        return []


def delivery(desk: Desk, key: SeatKey) -> Delivery | None:
    """What the edition holds under that key."""
    opened = [my_seats.opened(desk, each, key) for each in _messages(desk, key.seat)]
    packed = b"".join(each.share for each in opened if isinstance(each, LinkPart))
    return packing.unpack(packed, Delivery) if packed else None


def catch_up(desk: Desk, id: str) -> bool:
    """Take a seat's page, unless something later has been taken. Says whether it was news."""
    desk.alerts.pop(alert := f"seat-{id}", None)
    try:
        findings = _receive(desk, id)
    except RuleError:
        findings = {"altered"}
    if "new key" in findings:
        desk.alerts[alert] = Alert(my_seats.NEW_KEY)
    elif "altered" in findings:
        desk.alerts[alert] = Alert("Your page on this site is damaged. Tell your referee.")
    return "news" in findings


def _receive(desk: Desk, id: str) -> set[Finding]:
    seat, messages = my_seats.find(desk, id), _messages(desk, id)
    if not (seat and messages and desk.edition):
        return set()
    # A site's page holds more than the message of the same number.
    first = my_seats.opened(desk, messages[0], seat.key)
    fuller = isinstance(first, LinkPart) and (first.number, seat.compare(first)) == (
        seat.seen,
        "older",
    )
    findings = my_seats.receive(desk, messages, anyway=fuller)
    if "news" in findings:
        campaign, published = desk.edition
        public = (each for each in map(codes.read, published.bulletin) if isinstance(each, Public))
        my_seats.receive_public(desk, [contents.read_part(each.plain) for each in public])
        numbers = sorted(campaign.gazettes, key=int)[-my_past.MONTHS_KEPT :]
        my_past.keep_gazettes(desk, id, issues(campaign, numbers))
    return findings

"""`#/seat/CODE`: an invitation, which gives this browser a seat's key."""

from dataclasses import dataclass

from rules.errors import RuleError
from web.core.actions import action
from web.core.desk import Desk
from web.core.panel import Panel
from web.exchange.post import codes, packing
from web.exchange.post.codes import Invitation
from web.exchange.post.contents import Delivery
from web.screens.my_page import post
from web.ui import my_seats, site_post
from web.ui.templating import render


@dataclass
class _Pasted:
    """One that was pasted waits here, so that its key is never in the address."""

    invitation: Invitation | None = None


def _offered(desk: Desk) -> tuple[Invitation, Delivery | None]:
    """A short one holds the key alone, and the site has the rest once it is published."""
    code = desk.route.partition("/")[2]
    try:
        found = codes.read(code) if code else desk.scratch(_Pasted).invitation
        if not isinstance(found, Invitation):
            raise RuleError("there is none here. Open or paste it again")
        if not found.packed:
            return found, site_post.delivery(desk, found.key)
        return found, packing.unpack(found.packed, Delivery)
    except RuleError as error:
        raise RuleError(f"This invitation cannot be opened: {str(error).rstrip('.')}.") from None


def offer(desk: Desk, invitation: Invitation) -> None:
    desk.scratch(_Pasted).invitation = invitation
    desk.go("seat")
    arrive(desk)


def arrive(desk: Desk, *_: str) -> None:
    """One whose key is held already needs no answer."""
    try:
        invitation, _delivery = _offered(desk)
    except RuleError:
        return  # The view says why.
    if (seat := my_seats.find(desk, invitation.key.seat)) and seat.key == invitation.key:
        on_accept(desk)


def view(desk: Desk, *_: str) -> str:
    invitation, delivery = _offered(desk)
    held = my_seats.find(desk, invitation.key.seat)
    return render(
        "screens/my_page/invitation.html",
        delivery=delivery,
        sheets=[each.sheets[0] for each in delivery.parcels] if delivery else [],
        held=held,
        outdated=held and held.key_number >= invitation.key.number,
    )


@action
def on_accept(desk: Desk) -> None:
    invitation, delivery = _offered(desk)
    seat = my_seats.accept(desk, invitation)
    site_post.catch_up(desk, seat.id)
    desk.scratch(_Pasted).invitation = None
    desk.tell(
        f"This browser keeps your place in {delivery.campaign if delivery else 'the campaign'}."
    )
    post.show_page(desk, seat.id)


PANEL = Panel(__name__, view, tab="me", arrive=arrive)

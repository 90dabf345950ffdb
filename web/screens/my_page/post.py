"""`#/post/CODE`: a locked message, for its player, for its referee, or for someone else."""

from collections.abc import Collection
from typing import TypeVar

from rules.errors import RuleError
from web.core.actions import action
from web.core.desk import Desk
from web.core.games import own_pages
from web.core.panel import Panel
from web.exchange.messages import IncomingPost, Message
from web.exchange.post import codes
from web.exchange.post.codes import Locked
from web.ui import my_seats
from web.ui.my_seats import Finding
from web.ui.templating import render
from web.wording.figures import listed

Code = TypeVar("Code")

_TOLD: dict[Finding, str] = {
    "news": "Your page is up to date.",
    "had": "Your page is already up to date.",
    "older": "Your page is already up to date.",
    "new key": my_seats.NEW_KEY,
    "altered": "A message with your name on it is not as your referee sent it, and was left out.",
    "old key": "That message is from before your key was changed, and was left out.",
}
_ALWAYS_TOLD: tuple[Finding, ...] = ("new key", "altered")


def code_in_route(desk: Desk, kind: type[Code]) -> Code:
    try:
        found = codes.read(desk.route.partition("/")[2])
    except RuleError as error:
        raise RuleError(f"This link cannot be opened: {error}.") from None
    if not isinstance(found, kind):
        raise RuleError("This link cannot be opened: its address was changed on the way.")
    return found


def show_page(desk: Desk, seat: str) -> None:
    """The page of the seat's first character who is called on for orders, or else of any."""
    mine = sorted(my_seats.characters(desk, seat), key=lambda each: not each.is_called)
    desk.go("me", *(each.identity for each in mine[:1]))


def _told(desk: Desk, seat_id: str, findings: Collection[Finding]) -> str:
    seat = my_seats.find(desk, seat_id)
    if seat and (parts := seat.waiting):
        lines = [f"That is {len(parts)} of your {parts[0].of} links. Open or paste the rest too."]
    else:
        lines = [_TOLD[each] for each in _TOLD if each in findings][:1]
    lines += [_TOLD[each] for each in _ALWAYS_TOLD if each in findings]
    return " ".join(dict.fromkeys(lines))


def take_mine(desk: Desk, post: IncomingPost) -> list[str]:
    """Take a thread's messages for this browser's seats, and say what became of them."""
    seats = {each.id for each in my_seats.held(desk)}
    mine = [each for each in post.holding(Locked) if each.seat in seats and not each.to_referee]
    if not mine:
        return []
    findings = my_seats.receive(desk, mine)
    show_page(desk, mine[-1].seat)
    return [_told(desk, mine[-1].seat, findings), *post.faults_for("post")]


def why_not_mine(desk: Desk, messages: Collection[Locked]) -> str:
    """For a thread of which this browser can open nothing."""
    to_players = [each for each in messages if not each.to_referee]
    whose = listed(dict.fromkeys(each.whose for each in to_players or messages), most=4)
    if not to_players:
        return f"Those are the orders of {whose}. Only their referee can open them."
    if my_seats.held(desk):
        return f"None is yours: they are for {whose}. Copy the whole thread, or ask your referee."
    return (
        f"This browser has no invitation, so it cannot unlock those messages. They are for {whose}."
        " If you play, open the invitation that your referee sent you, and paste them again."
    )


def arrive(desk: Desk, *_: str) -> None:
    try:
        message = code_in_route(desk, Locked)
    except RuleError:
        return  # The view says why.
    post = IncomingPost([Message(message, desk.route)], [])
    if message.to_referee:
        any(page.take(desk, post) for page in own_pages())
    elif my_seats.finding(desk, message) in ("news", "had"):
        desk.tell(" ".join(take_mine(desk, post)))
        seat = my_seats.find(desk, message.seat)
        if seat and seat.awaited and not seat.waiting:
            # It is not up to date, and the page says what is still to come.
            desk.put_away()


def view(desk: Desk, *_: str) -> str:
    message = code_in_route(desk, Locked)
    return render(
        "screens/my_page/locked.html",
        message=message,
        finding=my_seats.finding(desk, message),
        mine=my_seats.find(desk, message.seat),
    )


@action
def on_anyway(desk: Desk) -> None:
    """For a referee who has gone back to an older backup, or sends from a second device."""
    message = code_in_route(desk, Locked)
    desk.tell(_told(desk, message.seat, my_seats.receive(desk, [message], anyway=True)))
    show_page(desk, message.seat)


PANEL = Panel(__name__, view, tab="me", arrive=arrive)

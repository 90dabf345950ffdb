"""`#/news/CODE`: the public part of a month's post, for its players or for anyone else."""

from rules.errors import RuleError
from web.core.desk import Desk
from web.core.games import to_read
from web.core.panel import Panel
from web.exchange.links import Parcel
from web.exchange.messages import IncomingPost
from web.exchange.post import contents
from web.exchange.post.codes import Public
from web.exchange.post.contents import LinkPart
from web.screens.my_page.post import code_in_route, show_page
from web.ui import bulletins, my_seats
from web.ui.templating import render
from web.wording.figures import counted


def _brought(desk: Desk) -> LinkPart:
    return contents.read_part(code_in_route(desk, Public).plain)


def take_mine(desk: Desk, post: IncomingPost) -> list[str]:
    """Take a thread's bulletins for a seat that awaits one, or show one that came by itself."""
    parts = [contents.read_part(each.plain) for each in post.holding(Public)]
    alone = len(parts) == len(post.messages)
    if not (parts and (alone or my_seats.held(desk))):
        return []
    if served := my_seats.receive_public(desk, parts):
        show_page(desk, served[-1])
        return ["The month’s news is on your page."]
    if not alone:
        return []
    desk.go(post.messages[-1].route)
    return [f"Opened {counted(len(parts), 'link')}.", *post.faults_for("news")]


def arrive(desk: Desk, *_: str) -> None:
    try:
        part = _brought(desk)
    except RuleError:
        return  # The view says why.
    if my_seats.receive_public(desk, [part]):
        desk.tell("It is kept on your page.")


def view(desk: Desk, *_: str) -> str:
    part = _brought(desk)
    whole = bulletins.assembled(desk, part.whole.hex())
    if whole and whole.gazette:
        return to_read(Parcel(gazette=whole.gazette))
    held = len(bulletins.parts_of(desk, part.whole.hex()))
    return render("screens/my_page/bulletin.html", whole=whole, held=held, of=part.of)


PANEL = Panel(__name__, view, tab="me", arrive=arrive)

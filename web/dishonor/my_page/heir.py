"""A death's notice, and rolling a seat's next character: an heir, or a newcomer's first."""

from dataclasses import replace

from markupsafe import Markup

from rules.dishonor.character import Character
from rules.errors import RuleError
from web.core.actions import action
from web.core.desk import Desk
from web.core.forms import Form
from web.core.panel import Panel
from web.exchange.links import Parcel
from web.exchange.player_character import PlayerCharacter
from web.exchange.post.my_seat import MySeat
from web.ui import my_seats, player_characters
from web.ui.templating import render
from web.wording.names import folded


def _form(desk: Desk, seat: MySeat, offered: Parcel) -> Form:
    return desk.form(f"heir-x{seat.id}", name=offered.sheets[0].name)


def _offer(desk: Desk, seat: MySeat | None, label: str) -> Markup:
    """The name and the button, until he is rolled."""
    if not (seat and (offered := seat.vacancy)) or player_characters.known(desk, offered.sheets[0]):
        return Markup()
    return Markup(
        render(
            "dishonor/my_page/heir.html",
            seat=seat,
            sheet=offered.sheets[0],
            purses=offered.rulings.dishonor.purses,
            form=_form(desk, seat, offered),
            label=label,
        )
    )


def notice(desk: Desk, me: PlayerCharacter) -> Markup:
    """For the head of his page: that he is dead and who follows him, or that he is not in play."""
    sheet, seat = me.sheet_of(Character), my_seats.find(desk, me.seat)
    others = my_seats.characters(desk, seat.id) if seat else []
    called = next((each for each in others if each.is_called), None)
    if not sheet.dead:
        awaited = seat and seat.vacancy and seat.vacancy.sheets[0].identity == me.identity
        if not (awaited or (called and not me.is_called)):
            return Markup()
        return Markup(render("dishonor/my_page/joining.html", sheet=sheet, awaited=awaited))
    return Markup(
        render(
            "dishonor/my_page/death.html",
            sheet=sheet,
            seated=bool(seat),
            offer=_offer(desk, seat, "Roll an heir"),
            heir=called,
        )
    )


def first_characters(desk: Desk) -> str:
    """For each seat that has nobody on this device, living or dead."""
    return "".join(
        render("dishonor/my_page/first_character.html", seat=seat, offer=offer)
        for seat in my_seats.empty(desk)
        if (offer := _offer(desk, seat, "Roll my character"))
    )


@action
def on_roll(desk: Desk, seat: str) -> None:
    held = my_seats.find(desk, seat)
    if not (held and (offered := held.vacancy)):
        raise RuleError("You already have a living character in that campaign.")
    if not (me := player_characters.known(desk, offered.sheets[0])):
        form = _form(desk, held, offered)
        name, others = form.line("name"), offered.call.patrons if offered.call else {}
        own = offered.sheets[0].identity
        if any(folded(name) == folded(each.name) for id, each in others.items() if id != own):
            raise RuleError(f"There is a {name} at court already. Choose another name.", "name")
        named = replace(offered, sheets=(replace(offered.sheets[0], name=name),))
        me = player_characters.keep(desk, named, seat=seat)
        form.forget()
    desk.tell(f"Rolled {me.sheet.name}.")
    desk.go("me", me.identity)


PANEL = Panel(__name__)

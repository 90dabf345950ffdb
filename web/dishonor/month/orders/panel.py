"""`#/orders/IDENTITY` is where a player writes orders; `#/orders/CODE` shows unlocked ones."""

import re
from dataclasses import replace

from rules.dishonor.calendar import UNDATED
from rules.dishonor.character import Character
from rules.dishonor.diary import MonthRules
from rules.errors import RuleError
from rules.month import orders
from rules.month.letters import Letter
from rules.month.orders import Court
from web.core.actions import action
from web.core.desk import Desk
from web.core.panel import Panel
from web.dishonor.month.address import go_to_desk
from web.dishonor.month.orders import challenged, inbox, plan, wording
from web.dishonor.month.orders.form import OrderForm
from web.dishonor.month.orders.writer import Writer
from web.exchange import links, unpacking
from web.exchange.links import Parcel
from web.exchange.player_character import PlayerCharacter
from web.exchange.post.codes import route_of
from web.ui import my_seats, player_characters
from web.ui.templating import render
from web.wording.days import day
from web.wording.names import folded

_DRAWER = "orders"


def _writer(desk: Desk, me: PlayerCharacter) -> Writer | None:
    call, sheet = me.parcel.call, me.sheet
    if not call or not isinstance(sheet, Character) or sheet.dead:
        return None
    last = desk.library.device.get(_DRAWER, me.identity, Letter)
    rules = MonthRules(me.rulings.dishonor, call.month, call.clubs)
    return Writer(sheet, call, rules, last if last and last.campaign == call.campaign else None)


def _open(desk: Desk, identity: str) -> tuple[Writer, OrderForm]:
    writer = _writer(desk, player_characters.find(desk, identity))
    if not writer:
        raise RuleError("Your referee has not asked for that character’s orders.")
    return writer, _entry(desk, writer, identity)


def _entry(desk: Desk, writer: Writer, identity: str) -> OrderForm:
    return writer.entry(desk, f"orders-{identity}", challenged.received(desk, writer.call))


def _unchanged(writer: Writer, entry: OrderForm) -> bool:
    try:
        return writer.letter(entry) == writer.sent
    except RuleError:
        return False


def _is_unfinished(writer: Writer, entry: OrderForm) -> bool:
    if not entry.form.typed:
        return False
    if writer.sent:
        return not _unchanged(writer, entry)
    return entry.read(finished=False) != writer.orders


def _is_code(text: str) -> bool:
    """An identity could begin as a code does, but is far shorter."""
    return bool(re.match(r"salle\d.{4}", text, re.IGNORECASE))


def _brought(code: str) -> Letter:
    if not (letter := unpacking.read_link(code).letter):
        raise RuleError("That link holds no orders.")
    return letter


def _view_unlocked(desk: Desk, letter: Letter) -> str:
    campaign, (receipt,) = orders.take(desk.campaign, [letter], folded)
    court = Court(campaign)
    refusal = " ".join(map(wording.lapse, receipt.reasons))
    if not orders.is_for(letter, campaign):
        refusal = "These orders are for a campaign that is not open here, so they were not taken."
    return render(
        "dishonor/month/orders/letter.html",
        letter=letter,
        weeks=wording.weeks(letter.orders, campaign.month if receipt.id else UNDATED, letter.foes),
        sheet=court.living.get(receipt.id),
        extras=wording.extras(court.orders(receipt.id), court.rules) if receipt.id else "",
        replaces=receipt.id in Court(desk.campaign).given,
        refusal=refusal,
    )


def _link(desk: Desk, me: PlayerCharacter, letter: Letter) -> str:
    """A page that has had no invitation has no key, and can only send its orders unlocked."""
    if not me.seat:
        return desk.link(f"orders/{links.encode(Parcel(letter=letter))}")
    locked = my_seats.locked(desk, me, letter)
    return desk.link(route_of(locked)) if locked else ""


def view(desk: Desk, name: str = "", step: str = "", *_: str) -> str:
    if _is_code(name):
        return _view_unlocked(desk, _brought(name))
    writer, entry = _open(desk, name)
    me = player_characters.find(desk, name)
    seat, sent = my_seats.find(desk, me.seat), writer.sent if step != "who" else None
    link = _link(desk, me, sent) if sent and _unchanged(writer, entry) else ""
    due = day(seat.due) if seat else ""
    ending = "" if link else render("dishonor/month/orders/finish.html", identity=name)
    return render(
        "dishonor/month/orders/sending.html",
        writing=writer.screen(entry, ending, f"orders/{name}", step, due),
        identity=name,
        link=link,
        due=due,
        seated=bool(me.seat),
        challenges=challenged.to_send(desk, writer.call, sent) if sent else (),
    )


def section(desk: Desk, me: PlayerCharacter) -> str:
    """The card on a player's own page."""
    if not (writer := _writer(desk, me)):
        return ""
    sent, call = writer.sent, writer.call
    return render(
        "dishonor/month/orders/card.html",
        writer=writer,
        identity=me.identity,
        weeks=wording.weeks(sent.orders, call.month, sent.foes, call.patrons) if sent else (),
        outlook=wording.outlook(writer.forecast(writer.orders)),
        unfinished=_is_unfinished(writer, _entry(desk, writer, me.identity)),
        unanswered=challenged.unanswered(desk, call, writer.orders),
        wording=wording,
    )


@action
def on_send(desk: Desk, identity: str) -> None:
    """Number the orders, so that they replace any that this device sent before."""
    writer, entry = _open(desk, identity)
    letter = writer.letter(entry)
    if letter != writer.sent:
        last = desk.library.device.get(_DRAWER, identity, Letter)
        numbered = replace(letter.orders, written=last.orders.written + 1 if last else 1)
        desk.library.device.put(_DRAWER, identity, replace(letter, orders=numbered))
    my_seats.name_device(desk)
    entry.form.forget()
    desk.put_away()


@action
def on_fill(desk: Desk, form: str, fields: str, route: str = "") -> None:
    plan.fill(desk.form(form), fields)
    if route:
        desk.go(*route.split("/"))


@action
def on_add(
    desk: Desk, form: str, held: str, doing: str, patron: str = "", week: int = 0, route: str = ""
) -> None:
    plan.add(desk.form(form), held, doing, patron, week)
    if route:
        desk.go(*route.split("/"))


@action
def on_take(desk: Desk) -> None:
    """The referee's deliberate taking of the unlocked orders on show."""
    inbox.take(desk, desk.campaign, [_brought(desk.route.partition("/")[2])])
    go_to_desk(desk)


PANEL = Panel(__name__, view, tab="me")

"""`#/orders/IDENTITY` is where a player writes orders; `#/orders/CODE` shows unlocked ones."""

import re
from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from rules.dishonor import diary
from rules.dishonor.calendar import UNDATED
from rules.dishonor.character import Character
from rules.dishonor.diary import Diary, MonthRules
from rules.dishonor.orders import Orders
from rules.errors import RuleError
from rules.month import orders
from rules.month.letters import BY_NAME, Call, Letter
from rules.month.orders import Court, repeated
from web.core.actions import action
from web.core.desk import Desk
from web.core.panel import Panel
from web.dishonor.month.orders import challenged, inbox, wording
from web.dishonor.month.orders.form import OrderForm, fields_of
from web.exchange import links, unpacking
from web.exchange.links import Parcel
from web.exchange.player_character import PlayerCharacter
from web.exchange.post.codes import route_of
from web.ui import my_seats, player_characters
from web.ui.pickers import Choices
from web.ui.templating import render
from web.wording.names import folded

_DRAWER = "orders"
# Enough of a seal to know a month by.
_SEAL_SENT = 16


class Writer(NamedTuple):
    """A player's character, the call that he is answering, and the last letter that he wrote."""

    sheet: Character
    call: Call
    rules: MonthRules
    last: Letter | None

    @property
    def sent(self) -> Letter | None:
        return self.last if self.last and self.last.orders.month == self.call.number else None

    @property
    def orders(self) -> Orders:
        call = self.call
        idle = Orders(call.number, accepts=call.accepts, yields_at=call.yields_at)
        return self.sent.orders if self.sent else idle

    @property
    def month(self) -> str:
        return wording.dated(self.call.month.date, self.call.number)

    def forecast(self, orders: Orders) -> Diary:
        return diary.forecast(self.sheet, orders, self.rules, patrons=self.call.patrons)


def _writer(desk: Desk, me: PlayerCharacter) -> Writer | None:
    call, sheet = me.parcel.call, me.sheet
    if not call or not isinstance(sheet, Character) or sheet.dead:
        return None
    last = desk.library.device.get(_DRAWER, me.identity, Letter)
    rules = MonthRules(me.rulings.dishonor, call.month, call.clubs)
    return Writer(sheet, call, rules, last if last and last.campaign == call.campaign else None)


def _names(writer: Writer) -> dict[str, str]:
    """By identity, those on his list and any whom he challenged before they left it."""
    sent = writer.sent
    earlier = zip(sent.orders.challenges, sent.foes, strict=True) if sent else ()
    names = {each.foe: name for each, name in earlier if each.foe != BY_NAME}
    known = writer.call.known.items()
    return names | {id: each.name for id, each in known if id != writer.sheet.identity}


def _foes(writer: Writer) -> Choices:
    named = sorted(_names(writer).items(), key=lambda pair: folded(pair[1]))
    names = Counter(folded(name) for _, name in named)
    told_apart = (
        (id, f"{name} ({id[:4]})" if names[folded(name)] > 1 else name) for id, name in named
    )
    return *told_apart, *([(BY_NAME, "Someone else…")] if writer.call.cut else [])


def _open(desk: Desk, identity: str) -> tuple[Writer, OrderForm]:
    writer = _writer(desk, player_characters.find(desk, identity))
    if not writer:
        raise RuleError("Your referee has not asked for that character’s orders.")
    form = desk.form(f"orders-{identity}-m{writer.call.number}")
    names = writer.sent.foes if writer.sent else ()
    form.suggest({f"name-{row}": name for row, name in enumerate(names, 1)})
    return writer, OrderForm(
        form,
        writer.sheet,
        writer.rules,
        writer.orders,
        _foes(writer),
        {foe.identity: foe for foe in writer.call.open_foes}.get,
        challenged.received(desk, writer.call, identity),
        patrons=writer.call.patrons,
    )


def _letter(writer: Writer, entry: OrderForm) -> Letter:
    call, sheet, form = writer.call, writer.sheet, entry.form
    names = _names(writer)
    foes = tuple(
        names.get(form.text(f"who-{row}")) or form.line(f"name-{row}", "The foe’s name")
        for row in entry.challenged
    )
    return Letter(
        call.campaign, sheet.identity, sheet.name, entry.read(), foes, call.seal[:_SEAL_SENT]
    )


def _unchanged(writer: Writer, entry: OrderForm) -> bool:
    try:
        return _letter(writer, entry) == writer.sent
    except RuleError:
        return False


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


def view(desk: Desk, name: str = "", *_: str) -> str:
    if _is_code(name):
        return _view_unlocked(desk, _brought(name))
    writer, entry = _open(desk, name)
    foreseen = writer.forecast(entry.read(finished=False))
    me, sent = player_characters.find(desk, name), writer.sent
    return render(
        "dishonor/month/orders/writing.html",
        writer=writer,
        identity=name,
        entry=entry.html(foreseen),
        outlook=wording.outlook(foreseen),
        link=_link(desk, me, sent) if sent and _unchanged(writer, entry) else "",
        seated=bool(me.seat),
        challenges=challenged.to_send(desk, writer.call, writer.sent) if writer.sent else (),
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
        weeks=wording.weeks(sent.orders, call.month, sent.foes) if sent else (),
        outlook=wording.outlook(writer.forecast(writer.orders)),
        unanswered=challenged.unanswered(desk, call, me.identity, writer.orders),
        wording=wording,
    )


@action
def on_send(desk: Desk, identity: str) -> None:
    """Number the orders, so that they replace any that this device sent before."""
    writer, entry = _open(desk, identity)
    letter = _letter(writer, entry)
    if letter != writer.sent:
        last = desk.library.device.get(_DRAWER, identity, Letter)
        numbered = replace(letter.orders, written=last.orders.written + 1 if last else 1)
        desk.library.device.put(_DRAWER, identity, replace(letter, orders=numbered))
    my_seats.name_device(desk)
    entry.form.forget()
    desk.tell("Your orders are ready. Send the link to the referee.")


@action
def on_repeat(desk: Desk, identity: str) -> None:
    writer, entry = _open(desk, identity)
    if writer.last:
        again = repeated(writer.last.orders, writer.call.number)
        entry.form.typed.update(fields_of(again, writer.call.month))


@action
def on_take(desk: Desk) -> None:
    """The referee's deliberate taking of the unlocked orders on show."""
    inbox.take(desk, desk.campaign, [_brought(desk.route.partition("/")[2])])
    desk.go("month")


PANEL = Panel(__name__, view, tab="me")

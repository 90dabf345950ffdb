"""`#/orders/IDENTITY` is where a player writes his orders, and `#/orders/CODE` is what he sends."""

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
from rules.month.letters import BY_NAME, Call, Letter
from rules.month.orders import is_for, repeated
from web.core.actions import action
from web.core.desk import Desk
from web.core.panel import Panel
from web.dishonor.month.orders import challenged, inbox, wording
from web.dishonor.month.orders.form import OrderForm, fields_of
from web.exchange import links, unpacking
from web.exchange.links import Parcel
from web.exchange.messages import Post
from web.exchange.player_character import PlayerCharacter
from web.ui import doors, player_characters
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
        return diary.forecast(self.sheet, orders, self.rules)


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
    return {each.foe: name for each, name in earlier if each.foe != BY_NAME} | dict(
        writer.call.foes
    )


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
        raise RuleError("That character’s link brought no call for orders. Ask for a new one.")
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


def arrive(desk: Desk, code: str = "", *_: str) -> None:
    """The referee takes orders by opening them. Anyone else can only read them."""
    if _is_code(code) and is_for(letter := _brought(code), desk.campaign):
        inbox.take(desk, [letter])
        desk.go("month")


def view(desk: Desk, name: str = "", *_: str) -> str:
    if _is_code(name):
        letter = _brought(name)
        return render(
            "dishonor/month/orders/letter.html",
            letter=letter,
            campaign=desk.campaign if desk.in_play else None,
            weeks=wording.weeks(letter.orders, UNDATED, letter.foes),
        )
    writer, entry = _open(desk, name)
    foreseen = writer.forecast(entry.read(finished=False))
    code = links.encode(Parcel(letter=writer.sent)) if _unchanged(writer, entry) else None
    return render(
        "dishonor/month/orders/writing.html",
        writer=writer,
        identity=name,
        entry=entry.html(foreseen),
        outlook=wording.outlook(foreseen),
        link=desk.link(f"orders/{code}") if code else "",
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
    """Date the orders, so that they replace any that he sent before."""
    writer, entry = _open(desk, identity)
    letter = _letter(writer, entry)
    if letter != writer.sent:
        written = max(inbox.now(desk), writer.orders.written + 1)
        dated = replace(letter, orders=replace(letter.orders, written=written))
        desk.library.device.put(_DRAWER, identity, dated)
    entry.form.forget()
    desk.tell("Your orders are ready. Send the link to the referee.")


@action
def on_repeat(desk: Desk, identity: str) -> None:
    writer, entry = _open(desk, identity)
    if writer.last:
        again = repeated(writer.last.orders, writer.call.number)
        entry.form.typed.update(fields_of(again, writer.call.month))


def _take_orders(desk: Desk, post: Post) -> bool:
    if letters := post.holding(Letter):
        inbox.take(desk, letters, post.faults_for("orders"))
    return bool(letters)


def take_own_orders(desk: Desk, post: Post) -> bool:
    """Away from the month's desk, orders are taken only if some are for the open campaign."""
    if not any(is_for(letter, desk.campaign) for letter in post.holding(Letter)):
        return False
    desk.go("month")
    return _take_orders(desk, post)


@action
def on_paste(desk: Desk) -> None:
    form = desk.form("post")
    nothing = "There is no orders link in that. Paste the players’ messages whole."
    doors.paste(desk, form, "thread", _take_orders, nothing)
    form.forget()


PANEL = Panel(__name__, view, tab="me", arrive=arrive)

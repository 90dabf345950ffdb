"""A player writing a month's orders. What then becomes of them is the caller's affair."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple
from urllib.parse import urlencode

from markupsafe import Markup

from rules.dishonor import diary
from rules.dishonor.character import Character
from rules.dishonor.diary import Diary, MonthRules
from rules.dishonor.orders import Challenge, Orders
from rules.month.letters import BY_NAME, Call, Letter
from rules.month.orders import repeated
from web.core.desk import Desk
from web.dishonor.month.orders import offers, wording
from web.dishonor.month.orders.fields import fields_of
from web.dishonor.month.orders.form import OrderForm
from web.dishonor.month.orders.odds import Foe
from web.dishonor.month.orders.whos_who import whos_who
from web.ui.pickers import Choices
from web.ui.templating import render
from web.wording.names import folded

# Enough of a seal to know a month by.
_SEAL_SENT = 16
# What repeating last month's orders sets. It leaves this month's challenges and words alone.
_REPEATED = "week-", "words-", "patron-", "support"


class Writer(NamedTuple):
    """A player's character, the call that he is answering, and the last letter that he wrote."""

    sheet: Character
    call: Call
    rules: MonthRules
    last: Letter | None
    # With no referee, as in a season.
    alone: bool = False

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

    def _names(self) -> dict[str, str]:
        """By identity, those on his list and any whom he challenged before they left it."""
        sent = self.sent
        earlier = zip(sent.orders.challenges, sent.foes, strict=True) if sent else ()
        names = {each.foe: name for each, name in earlier if each.foe != BY_NAME}
        known = self.call.known.items()
        return names | {id: each.name for id, each in known if id != self.sheet.identity}

    def _foes(self) -> Choices:
        named = sorted(self._names().items(), key=lambda pair: folded(pair[1]))
        names = Counter(folded(name) for _, name in named)
        told_apart = (
            (id, f"{name} ({id[:4]})" if names[folded(name)] > 1 else name) for id, name in named
        )
        # Until Who's Who arrives he knows of nobody, and can still type a name.
        by_name = self.call.cut or not self.call.known
        return *told_apart, *([(BY_NAME, "Someone else…")] if by_name else [])

    def entry(self, desk: Desk, name: str, received: Sequence[Challenge] = ()) -> OrderForm:
        """His form for this month, kept under `name`."""
        form = desk.form(f"{name}-m{self.call.number}")
        names = self.sent.foes if self.sent else ()
        form.suggest({f"name-{row}": foe for row, foe in enumerate(names, 1)})
        open_foes = {each.identity: Foe(each) for each in self.call.open_foes}
        return OrderForm(
            form,
            self.sheet,
            self.rules,
            self.orders,
            self._foes(),
            lambda challenge: open_foes.get(challenge.foe),
            received,
            patrons=self.call.patrons,
            alone=self.alone,
        )

    def letter(self, entry: OrderForm) -> Letter:
        call, sheet, form, names = self.call, self.sheet, entry.form, self._names()
        foes = tuple(
            names.get(form.text(f"who-{row}")) or form.line(f"name-{row}", "The foe’s name")
            for row in entry.challenged
        )
        return Letter(
            call.campaign, sheet.identity, sheet.name, entry.read(), foes, call.seal[:_SEAL_SENT]
        )

    def _repeating(self) -> str:
        if not self.last or self.sent:
            return ""
        number, month = self.call.number, self.call.month
        again = fields_of(repeated(self.last.orders, number, month), month)
        return urlencode({name: text for name, text in again.items() if name.startswith(_REPEATED)})

    def screen(
        self, entry: OrderForm, ending: str, route: str, step: str, due: str = "", hint: str = ""
    ) -> Markup:
        """The form at `route`, closed by the HTML of an `ending` that holds its last button.

        Pass what follows `route` in the address as the `step`, which may be Who's Who.
        """
        if step == "who" and self.call.people:
            return self._rivals(entry, route)
        foreseen = self.forecast(entry.read(finished=False))
        whos_who_at = f"{route}/who" if self.call.people else ""
        return Markup(
            render(
                "dishonor/month/orders/writing.html",
                writer=self,
                form=entry.form,
                due=due,
                hint=hint,
                outlook=wording.outlook(foreseen),
                repeating=self._repeating(),
                entry=entry.html(foreseen, whos_who_at, show_challenge=step == "challenge"),
                ending=Markup(ending),
            )
        )

    def _rivals(self, entry: OrderForm, route: str) -> Markup:
        courted = {week.patron for week in entry.read(finished=False).weeks}
        patrons, own = self.call.patrons, self.sheet.identity

        def moves(id: str) -> Markup:
            prospect = offers.courting(self.sheet, patrons[id], self.rules.options)
            return Markup(
                render(
                    "dishonor/month/orders/moves.html",
                    orders=entry,
                    id=id,
                    name=patrons[id].name,
                    route=route,
                    prospect=prospect if id not in courted else "",
                )
            )

        people = whos_who(
            self.call.people, lambda each: moves(each.identity) if each.identity != own else "", own
        )
        return Markup(
            render("dishonor/month/orders/rivals.html", writer=self, people=people, route=route)
        )

"""`#/diary/ID`: the referee types in, corrects or withdraws one character's orders."""

from rules.dishonor.orders import Challenge
from rules.errors import RuleError
from rules.month import orders
from rules.month.letters import OpenFoe
from rules.month.orders import Court
from web.core.actions import action
from web.core.desk import Desk
from web.core.panel import Panel
from web.dishonor.month.address import go_to_desk
from web.dishonor.month.desk import own_orders
from web.dishonor.month.desk.resolving import require_open
from web.dishonor.month.orders import offers, wording
from web.dishonor.month.orders.form import OrderForm
from web.dishonor.month.orders.odds import Foe
from web.ui import pickers
from web.ui.templating import render


def _foe(court: Court, challenge: Challenge) -> Foe:
    his = court.orders(challenge.foe)
    sheets = offers.sheets_by_week(court.living[challenge.foe], his, court.rules)
    return Foe(OpenFoe.of(sheets[challenge.week]), his)


def _entry(desk: Desk, court: Court, id: str) -> OrderForm:
    if id not in court.living:
        raise RuleError("That character is dead, or no longer in the campaign.")
    foes = tuple(pair for pair in pickers.by_name(court.living) if pair[0] != id)
    form = (
        desk.form(f"diary-m{court.number}-{id}")
        .belonging_to(id)
        .with_sheets_in("who-*", "patron-*")
    )
    received = [
        challenge.bare(challenger)
        for challenger, given in {**court.given, **court.own}.items()
        for challenge in given.challenges
        if challenge.foe == id
    ]
    return OrderForm(
        form,
        court.living[id],
        court.rules,
        court.orders(id),
        foes,
        lambda challenge: _foe(court, challenge),
        received,
        referee=True,
        patrons=court.patrons,
    )


def view(desk: Desk, id: str = "", *_: str) -> str:
    court = own_orders.court_of(desk)
    entry = _entry(desk, court, id)
    foreseen = court.forecast(id, entry.read(finished=False))
    return render(
        "dishonor/month/desk/orders_editor.html",
        desk_month=desk.campaign.month_number,
        id=id,
        court=court,
        sheet=entry.sheet,
        form=entry.form,
        month=wording.month_name(desk.campaign, court.number),
        entry=entry.html(foreseen),
    )


@action
def on_save(desk: Desk, id: str, month: int) -> None:
    require_open(desk.campaign, month)
    court = own_orders.court_of(desk)
    entry = _entry(desk, court, id)
    if (written := entry.read()) != (court.given.get(id) or court.own.get(id)):
        campaign = orders.give(desk.campaign, {id: written})
        desk.record(campaign, "status", f"Orders entered for {entry.sheet.name}.", who=[id])
    entry.form.forget()
    go_to_desk(desk)


@action
def on_withdraw(desk: Desk, id: str, month: int) -> None:
    require_open(desk.campaign, month)
    court = own_orders.court_of(desk)
    entry = _entry(desk, court, id)
    text = f"Orders withdrawn for {entry.sheet.name}."
    desk.record(orders.withdraw(desk.campaign, id), "status", text, who=[id])
    entry.form.forget()
    go_to_desk(desk)


PANEL = Panel(__name__, view, tab="month", heading="Orders", arrive=own_orders.arrive)

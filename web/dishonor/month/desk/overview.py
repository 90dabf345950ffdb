"""The month in play: everyone's orders, and what is still to do."""

from rules.dishonor.calendar import WEEKS
from rules.dishonor.character import Character
from rules.month.orders import Court
from web.core.desk import Desk
from web.dishonor.month.desk import grid, own_orders, past, post
from web.dishonor.month.orders import inbox, late, wording
from web.ui import holding
from web.ui.pickers import labels
from web.ui.templating import render

WOUNDED_SHOWN = 12
REMARKS_SHOWN = 50


def wounded(court: Court) -> dict[str, Character]:
    return {id: each for id, each in court.living.items() if each.endurance < each.max_endurance}


def repeatable(court: Court) -> list[str]:
    return [id for id in court.living if court.can_repeat(id)]


def view(desk: Desk, month: str = "", *_: str) -> str:
    if number := past.number_in(desk.campaign, month):
        return past.view(desk, number)
    campaign, court, form = desk.campaign, own_orders.court_of(desk), desk.form("month")
    page, owing = grid.page(court, form), court.owing
    keys = desk.library.stored_keys
    names = labels(campaign.sheets)
    rows = [grid.row(court, id) for id in page.items]
    folded = [each for each in rows if grid.is_folded(court, each.id)]
    return render(
        "dishonor/month/desk/overview.html",
        court=court,
        names=names,
        name=wording.month_name(campaign, court.number),
        last=wording.month_name(campaign, court.number - 1) if campaign.months else "",
        weeks=WEEKS,
        owing=len(owing),
        owing_names=inbox.some_of([names[id] for id in owing]),
        repeatable=len(repeatable(court)),
        post=desk.form("post"),
        questions=post.questions(desk),
        undecided=bool(post.undecided(desk)),
        sent=bool(keys and keys.due_month == court.number),
        remarks=inbox.remarks(desk),
        expecting=bool(keys and keys.expects_players),
        late=late.offer(desk),
        remarks_shown=REMARKS_SHOWN,
        form=form,
        searchable=len(court.living) > grid.PAGE,
        page=page,
        rows=rows,
        folded=folded if folded != rows else [],
        wounded=list(wounded(court).items()),
        wounded_shown=WOUNDED_SHOWN,
        is_open=desk.is_open,
        held=holding.offer_with_prizes(desk, court.everyone),
        wording=wording,
    )

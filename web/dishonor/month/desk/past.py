"""A month gone by: everyone's reckoning, and its bouts."""

from rules.campaign import Campaign, Reckoning
from rules.dishonor import status
from web.core.desk import Desk
from web.dishonor.month.orders import wording
from web.ui import bouts
from web.ui.paging import Page
from web.ui.templating import render

RECKONINGS_A_PAGE = 24


def number_in(campaign: Campaign, month: str) -> int:
    """The number of the ended month that a route names, or 0."""
    return next((n for n in range(1, campaign.month_number) if str(n) == month), 0)


def _remark(line: Reckoning) -> str:
    """What his level did, and why if his Status Points do not explain it."""
    enough = line.points >= status.to_hold(line.level)
    if line.next_level < line.level:
        return "drops: no money to live on" if enough else "drops"
    if line.next_level > line.level:
        return "rises"
    return "" if enough or line.level == 1 else "stays: the referee’s own"


def view(desk: Desk, number: int) -> str:
    campaign, form = desk.campaign, desk.form(f"month-m{number}")
    chronicle = campaign.chronicles.get(str(number))
    told = chronicle.bouts if chronicle else ()
    ids = sorted((each.bout for each in told if each.bout in campaign.bouts), key=int)
    listing = desk.form(f"month-bouts-m{number}")
    fought = Page.of(ids, listing, RECKONINGS_A_PAGE)
    return render(
        "dishonor/month/desk/past.html",
        desk=desk,
        number=number,
        names=[wording.month_name(campaign, number + step) for step in (-1, 0, 1)],
        following="month" if number == len(campaign.months) else f"month/{number + 1}",
        to_send=number == len(campaign.months) and campaign.has_players,
        written=str(number) in campaign.gazettes,
        form=form,
        page=Page.of(campaign.months[number - 1], form, RECKONINGS_A_PAGE),
        listing=listing,
        fought=fought,
        links=[bouts.link(id, campaign.bouts[id]) for id in fought.items],
        status=status,
        remark=_remark,
    )

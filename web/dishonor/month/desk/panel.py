"""`#/month` is the desk for the month in play, and `#/month/N` a month gone by."""

from dataclasses import replace

from rules.campaign import Campaign, Reckoning
from rules.dishonor import downtime
from rules.errors import RuleError
from rules.month import orders, publishing, resolution
from rules.month.orders import Court
from web.core.actions import action
from web.core.changes import departures, differences
from web.core.desk import Desk
from web.core.panel import Panel, Piece, Version
from web.dishonor.month.address import go_to_desk
from web.dishonor.month.desk import overview, own_orders, report, resolving
from web.dishonor.month.desk.past import number_in
from web.dishonor.month.orders import inbox, wording
from web.exchange.links import Parcel
from web.wording.figures import counted


def _as_it_stands(campaign: Campaign) -> tuple[Reckoning, ...]:
    """What ending the month with no orders would do."""
    court = Court(replace(campaign, orders={}))
    return tuple(resolution.reckoning(court.forecast(id)) for id in court.living)


def piece(desk: Desk, id: str, public: bool) -> Piece:
    campaign = desk.campaign
    past = number_in(campaign, id)
    lines = campaign.months[past - 1] if past else _as_it_stands(campaign)
    lines = publishing.standings(campaign, lines) if public else lines
    name = wording.month_name(campaign, past or campaign.month_number)
    document = report.month(name, lines, bool(past), public)
    parcel = Parcel(campaign.rulings, account=document)
    versions: dict[Version, str] = {"public": "Public", "full": "In full, with private reasons"}
    return Piece(parcel, document, f"month/{id}", "report", versions)


def arrive(desk: Desk, month: str = "", *_: str) -> None:
    own_orders.arrive(desk)
    if not number_in(desk.campaign, month):
        go_to_desk(desk)


@action
def on_end(desk: Desk, month: int) -> None:
    """For a table that gives no orders, and so has nothing to preview."""
    resolving.require_open(desk.campaign, month)
    if (court := Court(desk.campaign)).given or court.tempered:
        raise RuleError("Orders have come in since. Resolve the month, and they will be played.")
    resolving.apply(desk, resolving.resolved(desk))


@action
def on_repeat(desk: Desk, id: str = "") -> None:
    """Repeat the last orders of one character, or of all who have none this month."""
    court = Court(desk.campaign)
    ids = [each for each in overview.repeatable(court) if id in ("", each)]
    if not ids:
        raise RuleError("There are no earlier orders left to repeat.")
    last, month = desk.campaign.orders, desk.campaign.month
    again = {each: orders.repeated(last[each], court.number, month) for each in ids}
    campaign = orders.give(desk.campaign, again)
    text = f"Orders repeated for {inbox.some_of([court.living[each].name for each in ids])}."
    desk.record(campaign, "status", text, who=ids, rule="month")


@action
def on_rest(desk: Desk) -> None:
    campaign, options = desk.campaign, desk.campaign.rulings.dishonor
    if not (resting := overview.wounded(Court(campaign))):
        raise RuleError("Nobody needs the rest.")
    campaign.require_free(resting)
    rested = {id: downtime.rest(sheet, 1, options) for id, sheet in resting.items()}
    desk.record(
        campaign.with_sheets(rested),
        "wounds",
        f"A week’s rest for {counted(len(resting), 'wounded character')}.",
        working=(
            f"{sheet.name}: {'; '.join(differences(sheet, rested[id]))}."
            for id, sheet in resting.items()
        ),
        who=resting,
        rule="downtime",
        rulings=departures(options),
    )


PANEL = Panel(__name__, overview.view, tab="month", piece=piece, heading="Month", arrive=arrive)

"""`#/month` is the desk for the month in play, and `#/month/N` a month gone by."""

from dataclasses import replace

from rules.campaign import Campaign, Reckoning
from rules.dishonor import downtime, status
from rules.dishonor.calendar import WEEKS
from rules.dishonor.character import Character
from rules.errors import RuleError
from rules.month import orders, publishing, resolution, sealing
from rules.month.orders import Court
from web.desk import Desk
from web.dishonor.month import grid, report, resolving
from web.dishonor.orders import inbox, wording
from web.games import differences
from web.saves.links import Parcel
from web.ui import bouts
from web.ui.actions import action
from web.ui.paging import Page
from web.ui.sharing import Piece, Version
from web.ui.templating import render
from web.wording.figures import counted

WOUNDED_SHOWN = 12
REMARKS_SHOWN = 50
RECKONINGS_A_PAGE = 24


def _past(campaign: Campaign, month: str) -> int:
    """The number of the ended month that a route names, or 0."""
    return next((n for n in range(1, campaign.month_number) if str(n) == month), 0)


def _wounded(court: Court) -> dict[str, Character]:
    return {id: each for id, each in court.living.items() if each.endurance < each.max_endurance}


def _repeatable(court: Court) -> list[str]:
    return [id for id in court.living if id in court.campaign.orders and id not in court.given]


def view(desk: Desk, month: str = "", *_: str) -> str:
    if number := _past(desk.campaign, month):
        return _view_past(desk, number)
    campaign, court, form = desk.campaign, Court(desk.campaign), desk.form("month")
    page, owing = grid.page(court, form), court.owing
    return render(
        "dishonor/month/desk.html",
        desk=desk,
        court=court,
        name=wording.month_name(campaign, court.number),
        last=wording.month_name(campaign, court.number - 1) if campaign.months else "",
        seal=wording.seal_words(sealing.seal(campaign.month.secret)),
        weeks=WEEKS,
        owing=len(owing),
        owing_names=inbox.some_of([court.living[id].name for id in owing]),
        repeatable=len(_repeatable(court)),
        post=desk.form("post"),
        remarks=inbox.remarks(desk),
        remarks_shown=REMARKS_SHOWN,
        form=form,
        searchable=len(court.living) > grid.PAGE,
        page=page,
        rows=[grid.row(court, id) for id in page.items],
        wounded=list(_wounded(court).values()),
        wounded_shown=WOUNDED_SHOWN,
        unsettled=bouts.unsettled(desk, court.everyone),
        wording=wording,
    )


def _view_past(desk: Desk, number: int) -> str:
    campaign, form = desk.campaign, desk.form(f"month-m{number}")
    chronicle = campaign.chronicles.get(str(number))
    told = chronicle.bouts if chronicle else ()
    ids = sorted((each.bout for each in told if each.bout in campaign.bouts), key=int)
    listing = desk.form(f"month-bouts-m{number}")
    fought = Page.of(ids, listing, RECKONINGS_A_PAGE)
    return render(
        "dishonor/month/past.html",
        desk=desk,
        number=number,
        names=[wording.month_name(campaign, number + step) for step in (-1, 0, 1)],
        following="month" if number == len(campaign.months) else f"month/{number + 1}",
        written=str(number) in campaign.gazettes,
        form=form,
        page=Page.of(campaign.months[number - 1], form, RECKONINGS_A_PAGE),
        listing=listing,
        fought=fought,
        links=[bouts.link(id, campaign.bouts[id]) for id in fought.items],
        status=status,
        movement=report.movement,
    )


def _as_it_stands(campaign: Campaign) -> tuple[Reckoning, ...]:
    """What ending the month with no orders would do."""
    court = Court(replace(campaign, orders={}))
    return tuple(resolution.reckoning(court.open_diary(id)) for id in court.living)


def piece(desk: Desk, id: str, public: bool) -> Piece:
    campaign = desk.campaign
    past = _past(campaign, id)
    lines = campaign.months[past - 1] if past else _as_it_stands(campaign)
    lines = publishing.standings(campaign, lines) if public else lines
    number = past or campaign.month_number
    document = report.month(number, lines, bool(past), public, wording.month_name(campaign, number))
    parcel = Parcel(campaign.rulings, account=document)
    versions: dict[Version, str] = {"public": "Public", "full": "In full, with private reasons"}
    return Piece(parcel, document, f"month/{id}", "report", versions)


@action
def on_end(desk: Desk, month: int) -> None:
    """For a table that gives no orders, and so has nothing to preview."""
    resolving.require_open(desk.campaign, month)
    if Court(desk.campaign).given:
        raise RuleError("Orders have come in since. Resolve the month, and they will be played.")
    resolving.apply(desk, resolution.resolve(resolving.ready(desk.campaign)))


@action
def on_call(desk: Desk) -> None:
    """Seal the month's dice, so that the seal can go out in the players' links."""
    campaign = inbox.sealed(desk.campaign)
    if campaign is not desk.campaign:
        name = wording.month_name(campaign, campaign.month_number)
        seal = wording.seal_words(sealing.seal(campaign.month.secret))
        desk.record(campaign, "status", f"The dice of {name} are sealed: {seal}.", rule="month")
    desk.go("players")


@action
def on_repeat(desk: Desk, id: str = "") -> None:
    """Repeat the last orders of one character, or of all who have none this month."""
    court = Court(desk.campaign)
    ids = [each for each in _repeatable(court) if id in ("", each)]
    if not ids:
        raise RuleError("There are no earlier orders left to repeat.")
    again = {each: orders.repeated(desk.campaign.orders[each], court.number) for each in ids}
    # Left undated, they give way to any that the player sends, however early he wrote them.
    campaign = inbox.sealed(orders.give(desk.campaign, again, now=0))
    text = f"Orders repeated for {inbox.some_of([court.living[each].name for each in ids])}."
    desk.record(campaign, "status", text, who=ids, rule="month")


@action
def on_rest(desk: Desk) -> None:
    campaign, options = desk.campaign, desk.campaign.rulings.dishonor
    if not (resting := _wounded(Court(campaign))):
        raise RuleError("Nobody needs the rest.")
    rested = {id: downtime.rest(sheet, 1, options) for id, sheet in resting.items()}
    desk.record(
        replace(campaign, sheets={**campaign.sheets, **rested}),
        "wounds",
        f"A week’s rest for {counted(len(resting), 'wounded character')}.",
        working=(
            f"{sheet.name}: {'; '.join(differences(sheet, rested[id]))}."
            for id, sheet in resting.items()
        ),
        who=resting,
        rule="downtime",
        options=options,
    )

"""`#/season`: a year at court, played alone.

`orders/N` and `month/N` name their month, so that Back never leads to the next month's button.
"""

from collections.abc import Iterator
from dataclasses import replace
from hashlib import sha256

from rules.dishonor.diary import MonthRules
from rules.dishonor.orders import Challenge
from rules.errors import RuleError
from rules.month import season as rules
from rules.month.addressing import Directory
from rules.month.season import MONTHS, Season
from web.core.actions import action
from web.core.desk import Desk
from web.core.panel import Panel, Screen
from web.dishonor.month.gazette.broadsheet import broadsheet
from web.dishonor.month.gazette.report import first_edition, issue
from web.dishonor.month.orders.call import call_for
from web.dishonor.month.orders.form import OrderForm
from web.dishonor.month.orders.wording import month_name
from web.dishonor.month.orders.writer import Writer
from web.dishonor.month.report.view import level_chart, your_month
from web.dishonor.season import keeping
from web.dishonor.season.advice import advice, tally
from web.dishonor.sheet.view import sheet_view
from web.exchange import links
from web.exchange.links import Parcel
from web.storage.keys import Keys
from web.storage.library import new_id
from web.ui import seasons
from web.ui.templating import environment, render

RIVALS_SHOWN = 3


def _render(template: str, season: Season, **context: object) -> str:
    campaign = season.campaign
    return render(
        f"dishonor/season/{template}.html",
        season=season,
        months=MONTHS,
        name_of=lambda number: month_name(campaign, number),
        **context,
    )


def _writing(desk: Desk, season: Season) -> tuple[Writer, OrderForm]:
    campaign = season.campaign
    if season.over or not (call := call_for(campaign, Keys(season.root_hex), season.own)):
        raise RuleError("The season is over.")
    month = MonthRules(campaign.rulings.dishonor, call.month, call.clubs)
    writer = Writer(season.sheet, call, month, season.last, alone=True)
    return writer, writer.entry(desk, f"season-{campaign.id}", season.challenges)


def _loading_the_news() -> Iterator[bool]:
    """While he plans, so that the first month is painted as quickly as the rest."""
    for name in ("season/month", "month/report/report", "month/gazette/broadsheet"):
        environment.get_template(f"dishonor/{name}.html")
        yield False


def _view_orders(desk: Desk, season: Season, step: str) -> str | Screen:
    (writer, entry), number = _writing(desk, season), season.campaign.month_number
    ending = _render("play", season, number=number)
    writing = writer.screen(entry, ending, f"season/orders/{number}", step, hint=advice(season))
    if step == "who":
        return writing
    view = sheet_view(season.sheet, season.campaign.rulings.dishonor)
    html = _render("orders", season, writing=writing, view=view, number=number)
    return Screen(html, None if season.reports else _loading_the_news())


def _challengers(season: Season) -> list[tuple[str, Challenge]]:
    names = {each.identity: each.name for each in season.campaign.sheets.values()}
    return [(names[each.foe], each) for each in season.challenges]


def _view_month(season: Season, number: int) -> str:
    report, newest = season.reports[number - 1], number == len(season.reports)
    return _render(
        "month",
        season,
        number=number,
        report=your_month(report),
        tally=tally(report),
        gazette=broadsheet(issue(season.campaign, str(number))),
        rivals=rules.rivals(season)[:RIVALS_SHOWN] if newest else (),
        challengers=_challengers(season) if newest and not season.over else (),
    )


def _view_memoir(desk: Desk, season: Season | None, id: str) -> str:
    if not (memoir := keeping.memoirs(desk).get(id)):
        raise RuleError("This browser does not keep that memoir.")
    return render(
        "dishonor/season/memoir.html",
        memoir=memoir,
        chart=level_chart(memoir.levels),
        link=desk.link(f"open/{links.encode(Parcel(account=memoir.told))}"),
        last_month=len(season.reports) if season and season.campaign.id == id else 0,
    )


def _view_new(desk: Desk, season: Season | None) -> str:
    return render(
        "dishonor/season/new.html",
        form=desk.form("season"),
        season=season,
        unreadable=not season and seasons.bookmark(desk),
        memoirs=keeping.memoirs(desk),
    )


def view(desk: Desk, what: str = "", which: str = "", step: str = "", *_: str) -> str | Screen:
    season = keeping.current(desk)
    if what == "memoir":
        return _view_memoir(desk, season, which)
    if what == "new" or not season:
        return _view_new(desk, season)
    played = len(season.reports)
    if which in map(str, range(1, played + 1)):
        return _view_month(season, int(which))
    if season.over:
        return _view_memoir(desk, season, season.campaign.id)
    if what == "orders" or not played:
        return _view_orders(desk, season, step)
    return _view_month(season, played)


def arrive(desk: Desk, what: str = "", which: str = "", *_: str) -> None:
    """The first month's orders are at their own address too, for a second tab's sake."""
    season = keeping.current(desk)
    if season and not season.reports and what not in ("new", "memoir") and which != "1":
        desk.go("season", "orders", "1")


def _require(desk: Desk, id: str, month: int) -> Season | None:
    """Refuse a button that was drawn for another season, or another month of it."""
    season = keeping.current(desk)
    now = (season.campaign.id, season.campaign.month_number) if season else ("", 0)
    if now != (id, month):
        raise RuleError("The season has moved on since, perhaps in another tab. Look again.")
    return season


def _begin(desk: Desk, name: str) -> None:
    """The root is rolled too, so that one source of dice decides the whole season."""
    root = sha256(bytes(desk.dice.roll(100).faces)).digest()
    keeping.keep(desk, rules.begin(new_id(), name, desk.dice, root))
    desk.put_away()
    desk.go("season", "orders", "1")


@action
def on_begin(desk: Desk, id: str = "", month: int = 0) -> None:
    """`id` and `month` are those of the season that it replaces."""
    _require(desk, id, month)
    form = desk.form("season")
    _begin(desk, form.line("name") if form.text("name").strip() else "")
    form.forget()


@action
def on_roll_again(desk: Desk, id: str) -> None:
    if season := _require(desk, id, 1):
        _writing(desk, season)[1].form.forget()
        _begin(desk, season.sheet.name)


def _with_gazette(season: Season) -> Season:
    """Nobody checks these dice, so the month keeps no seal for the Gazette to speak of."""
    campaign, key = season.campaign, str(len(season.reports))
    chronicle = replace(campaign.chronicles[key], seal="", rolls=())
    gazette = first_edition(campaign, int(key))
    printed = replace(
        campaign,
        chronicles={**campaign.chronicles, key: chronicle},
        gazettes={**campaign.gazettes, key: gazette},
    )
    return replace(season, campaign=printed)


@action
def on_play(desk: Desk, id: str, month: int) -> None:
    if season := _require(desk, id, month):
        writer, entry = _writing(desk, season)
        letter = writer.letter(entry)
        orders = Directory(season.campaign).addressed(letter)
        ended = rules.after_month(replace(season, last=letter), orders)
        keeping.keep(desk, _with_gazette(ended))
        entry.form.forget()
        desk.put_away()
        desk.go("season", "month", str(month))


PANEL = Panel(__name__, view, tab=seasons.ROUTE, arrive=arrive, heading="A season at court")

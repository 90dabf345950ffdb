"""His months and the Gazettes, as his own device keeps them."""

from markupsafe import Markup

from rules.errors import RuleError
from rules.reports.month import Report
from web.core.desk import Desk
from web.dishonor.month import dice_check
from web.dishonor.month.gazette.broadsheet import broadsheet
from web.dishonor.month.orders.wording import dated
from web.dishonor.month.report import wording
from web.dishonor.month.report.view import level_chart, your_month
from web.exchange.player_character import PlayerCharacter
from web.ui import my_past
from web.ui.templating import render


def _drawn(desk: Desk, me: PlayerCharacter, report: Report) -> Markup:
    return your_month(report, dice_check.section(desk, me, report))


def latest(desk: Desk, me: PlayerCharacter) -> str:
    """The newest month, unless a later one has ended that this device was not told of."""
    reports, call = my_past.reports(desk, me.identity), me.parcel.call
    if not reports or (call and call.seal and call.number != reports[-1].number + 1):
        return ""
    return _drawn(desk, me, reports[-1])


def shelf(desk: Desk, me: PlayerCharacter) -> str:
    """The newest Gazette's front page, his Social Level over time, and the way to each month."""
    reports = {each.number: each for each in my_past.reports(desk, me.identity)}
    issues = {each.number: each for each in my_past.gazettes(desk, me.seat)}
    levels = [each.next_level for each in reports.values()]
    return render(
        "dishonor/my_page/shelf.html",
        identity=me.identity,
        reports=reports,
        issues=issues,
        newest=issues[max(issues)] if issues else None,
        numbers=sorted({*reports, *issues}, reverse=True),
        chart=level_chart([reports[min(reports)].level, *levels]) if levels[1:] else "",
        dated=dated,
        headline=lambda report: wording.headlines(report)[0],
    )


def past(desk: Desk, me: PlayerCharacter, what: str, number: str) -> str:
    """`#/me/IDENTITY/month/N` and `#/me/IDENTITY/gazette/N`."""
    if what == "gazette":
        found = [broadsheet(e) for e in my_past.gazettes(desk, me.seat) if str(e.number) == number]
    else:
        reports = my_past.reports(desk, me.identity)
        found = [_drawn(desk, me, each) for each in reports if str(each.number) == number]
    if not found:
        raise RuleError("This browser does not keep that month. Paste its thread into My page.")
    return render("dishonor/my_page/past.html", me=me, page=found[0], titled=what == "gazette")

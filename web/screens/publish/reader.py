"""`#/read`: the edition as a visitor reads it. Nothing here touches a campaign of his own."""

from dataclasses import replace

from markupsafe import Markup

from rules.campaign import Campaign
from rules.errors import RuleError
from web.core.changes import all_departures
from web.core.desk import Desk
from web.core.games import issues, to_read
from web.core.panel import Panel
from web.exchange.links import Parcel
from web.ui import bouts, read_only, stills
from web.ui.paging import Page
from web.ui.templating import render

ON_THE_FRONT = 12
PAGE = 60


def view(desk: Desk, part: str = "", id: str = "", *_: str) -> str:
    if not desk.edition:
        raise RuleError("No campaign is published at this address, or its site cannot be reached.")
    campaign = desk.edition.campaign
    dated = f"{stills.as_of(campaign, desk.edition.day)}."
    if part == "replays":
        return _replays(desk, campaign, id, dated)
    if part == "sheets" and id:
        return _sheet(campaign, id, dated)
    ranked, numbers = stills.ranked(campaign), sorted(campaign.gazettes, key=int)
    if part == "sheets" or not (numbers or id):
        form = desk.form("read")
        return render(
            "screens/publish/everyone.html",
            title="Standings" if any(place for place, _ in ranked) else "Sheets",
            dated=dated,
            form=form,
            page=Page.of(ranked, form, PAGE),
            rulings=all_departures(campaign.rulings),
        )
    if id and id not in numbers:
        raise RuleError("This site has no such issue of the Gazette.")
    at = numbers.index(id or numbers[-1])
    (issue,) = issues(campaign, [numbers[at]])
    if at == len(numbers) - 1 and len(issue.standings) <= ON_THE_FRONT:
        # The standings beside it would repeat them all.
        issue = replace(issue, standings=())
    return render(
        "screens/publish/front.html",
        dated=dated,
        gazette=Markup(to_read(Parcel(gazette=issue))),
        earlier=numbers[:at][-1:],
        later=numbers[at + 1 :][:1],
        ranked=[each for each in ranked if each[0]][:ON_THE_FRONT],
    )


def _sheet(campaign: Campaign, id: str, dated: str) -> str:
    if sheet := campaign.current.get(id):
        html = read_only.sheet(sheet, campaign.rulings)
    elif face := next((each for each in campaign.faces if each.id == id), None):
        html = read_only.face(face)
    else:
        raise RuleError("This site has no such sheet.")
    return render("screens/publish/sheet.html", sheet=html, closed=not sheet, dated=dated)


def _played_in(campaign: Campaign, number: int) -> str:
    month = campaign.month_numbered(number)
    return str(month.date) if month and month.date else ""


def _replays(desk: Desk, campaign: Campaign, id: str, dated: str) -> str:
    if id and id not in campaign.bouts:
        raise RuleError("This site has no such replay.")
    form = desk.form("replays")
    titles = [
        (key, bouts.title(each.play), _played_in(campaign, each.month))
        for key, each in campaign.bouts.items()
    ]
    return render(
        "screens/publish/replays.html",
        dated=_played_in(campaign, campaign.bouts[id].month) if id else dated,
        replay=id and bouts.preview(desk, campaign.bouts[id].play, campaign.bouts[id].settled),
        form=form,
        page=Page.of(titles[::-1], form, PAGE),
    )


PANEL = Panel(__name__, view, tab="read", heading="The campaign")

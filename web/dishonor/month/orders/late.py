"""The desk's offer to carry late orders into the month in play."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from markupsafe import Markup

from rules.dishonor.calendar import UNDATED
from rules.errors import RuleError
from rules.month import late
from rules.month.letters import Letter
from rules.month.orders import Court
from web.core.actions import action
from web.core.desk import Desk
from web.core.panel import Panel
from web.dishonor.month.orders import wording
from web.ui.templating import render
from web.wording.names import folded


@dataclass
class _Pasted:
    letters: list[Letter] = field(default_factory=list)


def notice(desk: Desk, letters: Iterable[Letter]) -> None:
    """Keep the late ones among those that have just come."""
    kept = desk.scratch(_Pasted)
    kept.letters = list(late.late(desk.campaign, [*kept.letters, *letters]).values())


def waiting(desk: Desk) -> dict[str, Letter]:
    letters = desk.scratch(_Pasted).letters
    return late.late(desk.campaign, letters) if letters else {}


def offer(desk: Desk) -> Markup:
    if not (letters := waiting(desk)):
        return Markup()
    campaign = desk.campaign
    # A letter names its patrons by identity.
    patrons = {each.identity: each for each in Court(campaign).patrons.values()}
    rows = [
        (id, campaign.sheets[id].name, wording.weeks(each.orders, UNDATED, each.foes, patrons))
        for id, each in letters.items()
    ]
    last, now = (wording.month_name(campaign, campaign.month_number - ago) for ago in (1, 0))
    return Markup(render("dishonor/month/orders/late.html", rows=rows, last=last, now=now))


@action
def on_carry(desk: Desk, id: str) -> None:
    if not (letter := waiting(desk).get(id)):
        raise RuleError("Those orders are no longer waiting.")
    campaign = late.carry(desk.campaign, id, letter, folded)
    month = wording.month_name(campaign, campaign.month_number)
    text = f"The late orders of {campaign.sheets[id].name} are carried to {month}."
    desk.record(campaign, "status", text, who=[id], rule="month")


PANEL = Panel(__name__)

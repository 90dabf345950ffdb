"""`#/calendar` sets the month's date, and `#/calendar/WEEK` announces that week's event."""

from dataclasses import replace
from typing import get_args

from markupsafe import Markup

from rules.dates import MAX_YEAR, MONTH_NAMES, Date
from rules.dishonor.calendar import WEEKS, Event, EventKind, require_week
from rules.dishonor.character import SKILLS, Skill
from rules.dishonor.matrix import DIFFICULTIES
from rules.errors import RuleError
from rules.month.events import with_event
from web.core.actions import action
from web.core.desk import Desk
from web.core.forms import Form
from web.core.panel import Panel
from web.dishonor.fields import SKILL_CHOICES
from web.dishonor.month.address import go_to_desk
from web.dishonor.month.desk.resolving import require_open
from web.dishonor.month.orders import wording
from web.storage.identities import new_identity
from web.ui.templating import render

KINDS: tuple[EventKind, ...] = get_args(EventKind)
_FIXED_SKILLS: dict[EventKind, Skill] = {"steeplechase": "horsemanship", "occasion": "etiquette"}
_MONTHS = {str(number): name for number, name in enumerate(MONTH_NAMES, 1)}
_SUGGESTED = Date(1631, 1)


def _date_form(desk: Desk) -> Form:
    date = desk.campaign.month.date or _SUGGESTED
    return desk.form("date", year=date.year, month=date.month)


def _event_form(desk: Desk, week: int) -> Form:
    campaign = desk.campaign
    held = campaign.month.event(week)
    event = held or Event(week, "…", prize=campaign.rulings.dishonor.contest_prize)
    defaults = {**vars(event), "name": held.name if held else ""}
    return desk.form(f"event-m{campaign.month_number}-w{week}", **defaults)


def announcements(desk: Desk, back: str = "") -> Markup:
    """The month's events, each a link to its form, from which the referee comes `back`."""
    return Markup(
        render(
            "dishonor/month/desk/announcements.html",
            month=desk.campaign.month,
            weeks=WEEKS,
            back=back and f"/{back}",
            wording=wording,
        )
    )


def _back(desk: Desk) -> str:
    return "send" if desk.route.endswith("/send") else "month"


def view(desk: Desk, week: str = "", *_: str) -> str:
    campaign = desk.campaign
    number = campaign.month_number
    name = wording.month_name(campaign, number)
    if week not in map(str, WEEKS):
        return render(
            "dishonor/month/desk/date.html",
            name=name,
            number=number,
            form=_date_form(desk),
            months=_MONTHS.items(),
            announcements=announcements(desk),
            last_gazette=str(number - 1) in campaign.gazettes,
        )
    return render(
        "dishonor/month/desk/event.html",
        name=name,
        number=number,
        week=int(week),
        back=_back(desk),
        held=campaign.month.event(int(week)),
        form=_event_form(desk, int(week)),
        kinds=[(kind, kind.capitalize()) for kind in KINDS],
        skills=SKILL_CHOICES,
        fixed_skills=_FIXED_SKILLS,
        difficulties=DIFFICULTIES,
    )


@action
def on_date(desk: Desk, month: int) -> None:
    require_open(desk.campaign, month)
    form, campaign = _date_form(desk), desk.campaign
    date = Date(form.number("year", 1, MAX_YEAR, "The year"), int(form.choice("month", _MONTHS)))
    if date != campaign.month.date:
        dated = replace(campaign, month=replace(campaign.month, date=date))
        desk.record(dated, "campaign", f"It is {date}.")
    form.forget()
    go_to_desk(desk)


@action
def on_announce(desk: Desk, month: int, week: int) -> None:
    require_open(desk.campaign, month)
    require_week(week)
    form = _event_form(desk, week)
    kind = form.choice("kind", KINDS)
    event = Event(
        week,
        form.line("name", "The event’s name"),
        kind,
        _FIXED_SKILLS.get(kind) or form.choice("skill", SKILLS),
        form.choice("difficulty", DIFFICULTIES),
        form.number("prize", 0, 99, "The prize", blank=0),
        form.flag("monthly"),
        new_identity(),
    )
    if (campaign := with_event(desk.campaign, week, event)) != desk.campaign:
        text = f"Announced for week {week}: {event.name}. {wording.event_terms(event)}."
        desk.record(campaign, "contest", text, rule="month")
    form.forget()
    desk.go(_back(desk))


@action
def on_call_off(desk: Desk, month: int, week: int) -> None:
    require_open(desk.campaign, month)
    if not (event := desk.campaign.month.event(week)):
        raise RuleError("No event is announced for that week.")
    desk.record(with_event(desk.campaign, week, None), "contest", f"{event.name} is called off.")
    _event_form(desk, week).forget()
    desk.go(_back(desk))


PANEL = Panel(__name__, view, tab="month", heading="Calendar")

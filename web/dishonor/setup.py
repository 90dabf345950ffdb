"""What this game asks of a new campaign, and "Roll a court"."""

from dataclasses import replace

from rules.campaign import Campaign
from rules.dates import MAX_YEAR, MONTH_NAMES, Date
from rules.dice import Dice
from rules.dishonor.calendar import Month
from rules.dishonor.character import Character
from rules.dishonor.names import roll_name
from rules.dishonor.newcomers import roll_newcomer
from rules.dishonor.options import RANGES, STANDARD
from rules.month import founding
from web.core.actions import action
from web.core.desk import Desk
from web.core.forms import Form
from web.core.games import Setup
from web.core.panel import Panel
from web.ui.templating import render
from web.wording.figures import counted, listed

_MONTHS = {str(number): name for number, name in enumerate(MONTH_NAMES, 1)}
_STARTING = {
    "start_level": "The Social Level",
    "start_crowns": "The purse",
    "start_allowance": "The allowance",
}


def _fields(form: Form) -> str:
    return render("dishonor/setup.html", form=form, months=_MONTHS.items())


def _begun(campaign: Campaign, form: Form) -> Campaign:
    date = Date(form.number("year", 1, MAX_YEAR, "The year"), int(form.choice("month", _MONTHS)))
    level, crowns, allowance = (
        form.number(name, *RANGES[name], label) for name, label in _STARTING.items()
    )
    options = replace(
        STANDARD,
        start_level=level,
        start_crowns=crowns,
        start_allowance=allowance,
        purses=bool(crowns or allowance),
    )
    return replace(campaign, month=Month(date), rulings=replace(campaign.rulings, dishonor=options))


def _newcomer(campaign: Campaign, player: str, name: str, dice: Dice) -> Character:
    options, taken = campaign.rulings.dishonor, (each.name for each in campaign.sheets.values())
    return roll_newcomer(name or roll_name(options.start_level, taken, dice), options, dice, player)


@action
def on_roll(desk: Desk) -> None:
    before = desk.campaign
    if not founding.empty_places(before):
        desk.tell("The court is full already.")
        return
    campaign = founding.roll_court(before, desk.dice)
    who = sorted(campaign.sheets.keys() - before.sheets.keys(), key=int)
    added = [counted(len(who), "character")]
    added += [] if before.clubs else [counted(len(campaign.clubs), "club")]
    added += [] if before.rulings.dishonor.rolled_events else ["a calendar of events"]
    names = (campaign.sheets[id].name for id in who)
    text = f"Rolled a court: {listed(added)}."
    desk.record(campaign, "sheet", text, working=names, who=who, rule="newcomers")


SETUP = Setup(
    defaults={"year": 1631, "month": 1} | {name: getattr(STANDARD, name) for name in _STARTING},
    fields=_fields,
    begun=_begun,
    newcomer=_newcomer,
)
PANEL = Panel(__name__)

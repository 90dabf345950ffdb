"""A Death Before Dishonor! sheet in play: its tests, wounds, Status, training and rest."""

from rules.campaign import EntryKind
from rules.dishonor import downtime, status
from rules.dishonor.character import MAX_ENDURANCE, MAX_POINTS, SKILLS, Character, Skill
from rules.errors import MAX_REASON, RuleError
from web.core.actions import action
from web.core.changes import departures, differences
from web.core.desk import Desk
from web.core.forms import Form, fields_under
from web.core.panel import Panel
from web.dishonor.fields import LIMITS, SKILL_CHOICES
from web.dishonor.sheet import skill_checks
from web.dishonor.sheet.editor import JustRolled
from web.dishonor.sheet.view import sheet_view
from web.ui import holding, tending
from web.ui.templating import render
from web.wording.figures import counted, figure, signed

# Each of the sheet's forms.
_DEFAULTS = {"tend": {}, "award": {"points": 1}, "train": {"weeks": 1}, "rest": {"weeks": 1}}


def _form(desk: Desk, id: str, name: str) -> Form:
    return desk.form(f"{name}-{id}", **_DEFAULTS[name]).belonging_to(id)


def view(desk: Desk, id: str) -> str:
    sheet, options = desk.campaign.sheet(id, Character), desk.campaign.rulings.dishonor
    return render(
        "dishonor/sheet/panel.html",
        id=id,
        view=sheet_view(sheet, options),
        test=skill_checks.offered(desk, id, sheet) if sheet.endurance > 0 else None,
        thrown=desk.scratch(JustRolled).dice_of(sheet),
        held=holding.offer(desk, [id]),
        recovery=downtime.weekly_recovery(sheet, options),
        forms={name: _form(desk, id, name) for name in _DEFAULTS},
        skills=SKILL_CHOICES,
        limits=LIMITS,
        settings=desk.settings,
        embedded=bool(desk.embed),
    )


@action
def on_test(desk: Desk, id: str, skill: Skill) -> None:
    skill_checks.roll(desk, id, skill)


@action
def on_change(desk: Desk, id: str, way: tending.Way) -> None:
    sheet, form = desk.campaign.sheet(id, Character), _form(desk, id, "tend")
    amount, reason = tending.read(form, way, MAX_ENDURANCE)
    options = desk.campaign.rulings.dishonor
    with fields_under("points", otherwise="points"):
        if way == "hurt":
            after, what = downtime.wound(sheet, amount, options), f"wounded for {amount}"
        else:
            after = downtime.heal(sheet, amount)
            what = f"healed by {after.endurance - sheet.endurance}"
    changes = "; ".join(differences(sheet, after))
    text = f"{sheet.name} is {what}{f' ({reason})' if reason else ''}: {changes}."
    _record_downtime(desk, id, after, "wounds", text)
    form.forget()


def _record_downtime(desk: Desk, id: str, after: Character, kind: EntryKind, text: str) -> None:
    campaign = desk.campaign.with_sheet(id, after)
    rulings = departures(campaign.rulings.dishonor)
    desk.record(campaign, kind, text, who=[id], rule="downtime", rulings=rulings)


def _weeks(form: Form) -> int:
    return form.number("weeks", *LIMITS.weeks, "Weeks")


@action
def on_award(desk: Desk, id: str) -> None:
    sheet, form = desk.campaign.sheet(id, Character), _form(desk, id, "award")
    if sheet.dead:
        raise RuleError(f"{sheet.name} is dead, and past gaining or losing Status.")
    points = form.number("points", -MAX_POINTS, MAX_POINTS, "Status Points")
    if not points:
        raise RuleError("Type a gain or a loss, not 0.", "points")
    reason = form.line("reason", "The reason", MAX_REASON)
    after = status.award(sheet, points, reason)
    text = f"{sheet.name}: {signed(points)} SP ({reason}), now {figure(after.status_points)}."
    desk.record(desk.campaign.with_sheet(id, after), "status", text, who=[id], rule="status")
    form.forget()


@action
def on_train(desk: Desk, id: str) -> None:
    sheet, form = desk.campaign.sheet(id, Character), _form(desk, id, "train")
    desk.campaign.require_free([id])
    skill, weeks = form.choice("skill", SKILLS), _weeks(form)
    options = desk.campaign.rulings.dishonor
    after = downtime.train(sheet, skill, weeks, options)
    was, now = sheet.skill(skill), after.skill(skill)
    text = (
        f"{sheet.name} trains {skill.capitalize()} for {counted(weeks, 'week')}: "
        f"{f'{was} → {now}, with ' if now > was else ''}{after.marks.count(skill)} of "
        f"{counted(downtime.marks_needed(now, options), 'week')} toward {now + 1}."
    )
    _record_downtime(desk, id, after, "training", text)


@action
def on_rest(desk: Desk, id: str) -> None:
    sheet, form = desk.campaign.sheet(id, Character), _form(desk, id, "rest")
    desk.campaign.require_free([id])
    weeks, options = _weeks(form), desk.campaign.rulings.dishonor
    after = downtime.rest(sheet, weeks, options)
    text = f"{sheet.name} rests {counted(weeks, 'week')}: {'; '.join(differences(sheet, after))}."
    _record_downtime(desk, id, after, "wounds", text)


PANEL = Panel(__name__)

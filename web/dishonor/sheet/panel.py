"""A Death Before Dishonor! sheet in play: its tests, wounds, Status, training and rest."""

from rules.dishonor import downtime, status
from rules.dishonor.character import MAX_ENDURANCE, MAX_POINTS, SKILLS, Character, Skill
from rules.errors import MAX_REASON, RuleError, whole_number
from web.core.actions import action
from web.core.changes import departures, differences
from web.core.desk import Desk
from web.core.forms import Form
from web.core.panel import Panel
from web.dishonor.fields import LIMITS, SKILL_CHOICES
from web.dishonor.sheet import testing
from web.dishonor.sheet.editor import JustRolled
from web.dishonor.sheet.view import sheet_view
from web.ui import holding
from web.ui.templating import render
from web.wording.figures import counted, figure, signed


def _form(desk: Desk, id: str, name: str) -> Form:
    return desk.form(f"{name}-{id}", weeks=1, points=1).belonging_to(id)


def view(desk: Desk, id: str) -> str:
    sheet, options = desk.campaign.sheet(id, Character), desk.campaign.rulings.dishonor
    return render(
        "dishonor/sheet/panel.html",
        id=id,
        view=sheet_view(sheet, options),
        test=testing.offered(desk, id, sheet) if sheet.endurance > 0 else None,
        thrown=desk.scratch(JustRolled).dice_of(sheet),
        held=holding.offer(desk, [id]),
        recovery=downtime.weekly_recovery(sheet, options),
        forms={name: _form(desk, id, name) for name in ("care", "award", "train", "rest")},
        skills=SKILL_CHOICES,
        limits=LIMITS,
        settings=desk.settings,
        embedded=bool(desk.embed),
    )


@action
def on_test(desk: Desk, id: str, skill: Skill) -> None:
    testing.roll(desk, id, skill)


def _record_care(desk: Desk, id: str, form: Form, after: Character, what: str) -> None:
    cause = form.text("cause").strip() and form.line("cause", "The cause", MAX_REASON)
    changes = "; ".join(differences(desk.campaign.current[id], after))
    text = f"{after.name} is {what}{f' ({cause})' if cause else ''}: {changes}."
    campaign, options = desk.campaign.with_sheet(id, after), desk.campaign.rulings.dishonor
    desk.record(campaign, "wounds", text, who=[id], rule="downtime", rulings=departures(options))
    form.forget()


@action
def on_wound(desk: Desk, id: str) -> None:
    sheet, form = desk.campaign.sheet(id, Character), _form(desk, id, "care")
    # A wound is as often written "-15" as "15".
    typed = form.text("amount").strip().lstrip("-−")
    amount = whole_number(typed, 1, MAX_ENDURANCE, "The amount", "amount")
    after = downtime.wound(sheet, amount, desk.campaign.rulings.dishonor)
    _record_care(desk, id, form, after, f"wounded for {amount}")


@action
def on_heal(desk: Desk, id: str) -> None:
    sheet, form = desk.campaign.sheet(id, Character), _form(desk, id, "care")
    after = downtime.heal(sheet, form.number("amount", 1, MAX_ENDURANCE, "The amount"))
    _record_care(desk, id, form, after, f"healed by {after.endurance - sheet.endurance}")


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
        f"{counted(downtime.marks_needed(now, options), 'mark')} toward {now + 1}."
    )
    campaign = desk.campaign.with_sheet(id, after)
    desk.record(campaign, "training", text, who=[id], rule="downtime", rulings=departures(options))


@action
def on_rest(desk: Desk, id: str) -> None:
    sheet, form = desk.campaign.sheet(id, Character), _form(desk, id, "rest")
    desk.campaign.require_free([id])
    weeks, options = _weeks(form), desk.campaign.rulings.dishonor
    after = downtime.rest(sheet, weeks, options)
    text = f"{sheet.name} rests {counted(weeks, 'week')}: {'; '.join(differences(sheet, after))}."
    campaign = desk.campaign.with_sheet(id, after)
    desk.record(campaign, "wounds", text, who=[id], rule="downtime", rulings=departures(options))


PANEL = Panel(__name__)

"""Testing a sheet's skill, against a difficulty or against someone else's."""

from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

from rules.dishonor import matrix
from rules.dishonor.character import SKILLS, Character, Skill, require_on_feet
from rules.errors import RuleError
from web.core.desk import Desk
from web.core.forms import Form
from web.dishonor import checks
from web.dishonor.fields import DIFFICULTY_CHOICES, modifier, on_their_feet
from web.dishonor.rolling import roll_check
from web.ui.pickers import Choices

# It holds a difficulty's name or a sheet's id.
_AGAINST = "against-who"


class SkillChecks(NamedTuple):
    """What a tap on each skill would roll. Only a difficulty has `expected` points."""

    form: Form
    opponents: Choices
    aims: dict[Skill, str]
    expected: dict[Skill, Fraction]


def _form(desk: Desk, id: str) -> Form:
    return (
        desk.form(f"test-{id}", modifier=0, **{_AGAINST: "Average"})
        .belonging_to(id)
        .with_sheets_in(_AGAINST)
    )


def _rival(desk: Desk, form: Form, id: str) -> Character | None:
    rival = desk.campaign.current.get(form.text(_AGAINST))
    return rival if isinstance(rival, Character) and form.text(_AGAINST) != id else None


def _opposition(form: Form, rival: Character | None, skill: Skill) -> int:
    difficulty = form.choice(_AGAINST, matrix.DIFFICULTIES)
    return rival.skill(skill) if rival else matrix.OPPOSITION[difficulty]


def offered(desk: Desk, id: str, sheet: Character) -> SkillChecks:
    form, odds, change = _form(desk, id), desk.settings.odds, 0
    rival, difficulty = _rival(desk, form, id), form.choice(_AGAINST, matrix.DIFFICULTIES)
    with suppress(RuleError):
        change = modifier(form)
    values = {skill: sheet.skill(skill) + change for skill in SKILLS}
    aims = {
        skill: checks.aim(matrix.target(value, _opposition(form, rival, skill)), odds)
        for skill, value in values.items()
    }
    expected = {skill: matrix.expected_points(value, difficulty) for skill, value in values.items()}
    people = on_their_feet(desk.campaign.roster(Character), form.text(_AGAINST))
    opponents = DIFFICULTY_CHOICES + tuple(each for each in people if each[0] != id)
    return SkillChecks(form, opponents, aims, expected if odds and not rival else {})


def roll(desk: Desk, id: str, skill: Skill) -> None:
    sheet, form = desk.campaign.sheet(id, Character), _form(desk, id)
    require_on_feet(sheet)
    if rival := _rival(desk, form, id):
        require_on_feet(rival, _AGAINST)
    who = (id, form.text(_AGAINST)) if rival else (id,)
    subject, opposition = f"{sheet.name}’s {skill.capitalize()}", _opposition(form, rival, skill)
    roll_check(
        desk,
        form,
        subject,
        sheet.skill(skill),
        opposition,
        who,
        rival.name if rival else "",
        tested=skill,
    )

"""The clickable matrix, and the controls beside it."""

from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

from rules.dishonor import matrix
from rules.dishonor.character import SKILLS, Character, require_on_feet
from rules.errors import RuleError
from web.core.actions import action
from web.core.desk import Desk
from web.core.forms import Form
from web.core.panel import Panel
from web.dishonor import checks
from web.dishonor.fields import LIMITS, SKILL_CHOICES, modifier, on_their_feet
from web.dishonor.matrix import grid
from web.dishonor.matrix.report import piece
from web.dishonor.rolling import roll_check
from web.ui.templating import render


class ChosenCheck(NamedTuple):
    """The check that the controls describe, its modifier included, and its cell on the grid."""

    skill: int
    opposition: int
    row: int | None
    column: int | None
    aim: str
    cells: list[tuple[grid.GridLine, str]]

    @property
    def on_table(self) -> bool:
        return self.row is not None and self.column is not None


class Expectation(NamedTuple):
    name: str
    cell: str
    chance: Fraction
    points: Fraction


class SkillOutlook(NamedTuple):
    """What a skill can expect. `best` is "" if no difficulty pays it."""

    difficulties: list[Expectation]
    best: str
    mean_score: Fraction


def _form(desk: Desk) -> Form:
    name = "matrix-read" if desk.reading else "matrix"
    return desk.form(
        name, skill=grid.FIRST, opposition=grid.FIRST, modifier=0, tested="swordsmanship"
    ).with_sheets_in("who")


def _who(desk: Desk, form: Form) -> Character | None:
    sheet = desk.shown_campaign.current.get(form.text("who"))
    return sheet if isinstance(sheet, Character) else None


def _skill(form: Form, who: Character | None) -> int:
    if who:
        return who.skill(form.choice("tested", SKILLS))
    return form.number("skill", *LIMITS.skill, "The skill")


def _opposition(form: Form) -> int:
    return form.number("opposition", *LIMITS.skill, "The opposition")


def _chosen(form: Form, who: Character | None, odds: bool) -> ChosenCheck:
    if who:
        require_on_feet(who)
    skill, opposition = _skill(form, who) + modifier(form), _opposition(form)
    aim = checks.as_on_the_matrix(matrix.target(skill, opposition), odds)
    row, column = grid.line_of(skill), grid.line_of(opposition)
    return ChosenCheck(skill, opposition, row, column, aim, grid.row(skill))


def _outlook(skill: int, opposition: int) -> SkillOutlook:
    difficulties = []
    for name, against in matrix.OPPOSITION.items():
        needed, points = matrix.target(skill, against), matrix.expected_points(skill, name)
        difficulties.append(Expectation(name, matrix.cell(needed), matrix.chance(needed), points))
    best = matrix.best_difficulty(skill) if any(each.points for each in difficulties) else ""
    return SkillOutlook(difficulties, best, matrix.expected_score(matrix.target(skill, opposition)))


def _caution(who: Character | None, chosen: ChosenCheck | None) -> str:
    if who and who.endurance <= 0:
        return f"{who.name} is {who.condition}, and cannot roll."
    if chosen and not chosen.on_table:
        return f"Under {matrix.LOWEST} is off the table: the target is 7 + opposition − skill."
    return ""


def view(desk: Desk, *_: str) -> str:
    form, odds, chosen = _form(desk), desk.settings.odds, None
    who = _who(desk, form)
    with suppress(RuleError):
        chosen = _chosen(form, who, odds)
    return render(
        "dishonor/matrix/controls.html",
        form=form,
        chosen=chosen,
        caution=_caution(who, chosen),
        outlook=_outlook(chosen.skill, chosen.opposition) if chosen and odds else None,
        skill=_skill(form, who) if who else None,
        people=on_their_feet(desk.shown_campaign.roster(Character), form.text("who")),
        skills=SKILL_CHOICES,
        limits=LIMITS,
        settings=desk.settings,
        embedded=bool(desk.embed) or desk.reading,
    )


@action
def on_cell(desk: Desk, skill: int, opposition: int) -> None:
    """A tap rolls that very cell: off the lit row, the character and modifier are dropped."""
    form, lit = _form(desk), None
    with suppress(RuleError):
        lit = _chosen(form, _who(desk, form), odds=False).row
    if skill != lit:
        form.typed.update(skill=str(skill), who="", modifier="0")
    on_column(desk, opposition)


@action
def on_column(desk: Desk, opposition: int) -> None:
    _form(desk).typed["opposition"] = str(opposition)
    on_roll(desk)


@action
def on_roll(desk: Desk) -> None:
    form = _form(desk)
    if who := _who(desk, form):
        require_on_feet(who, "who")
    tested = form.choice("tested", SKILLS) if who else ""
    subject = f"{who.name}’s {tested.capitalize()}" if who else "Skill"
    ids = (form.text("who"),) if who else ()
    roll_check(desk, form, subject, _skill(form, who), _opposition(form), ids, tested=tested)


PANEL = Panel(__name__, view, tab="matrix", piece=piece, heading="Matrix")

"""One check, rolled and logged, from the matrix or from a sheet."""

from rules.campaign import Throw
from rules.dishonor import matrix
from rules.dishonor.matrix import Check
from web.core.desk import Desk
from web.core.forms import Form
from web.dishonor import checks
from web.dishonor.fields import modifier


def roll_check(
    desk: Desk,
    form: Form,
    subject: str,
    skill: int,
    opposition: int,
    who: tuple[str, ...],
    rival: str = "",
    *,
    tested: str,
) -> None:
    """Roll with the form's modifier and real dice. Only a named difficulty gives points."""
    change, dice = modifier(form), form.dice(desk.dice)
    check = Check(skill, opposition, dice.roll(2, "roll"), change)
    difficulty = None if rival else matrix.difficulty_at(opposition)
    worth = matrix.POINT_MODIFIER[difficulty] if difficulty else None
    told = checks.working(check, worth, rival or difficulty or "", odds=desk.settings.odds)
    score = check.score if check.success else None
    desk.record(
        desk.campaign,
        "roll",
        f"{subject} {told}",
        who=who,
        rule="check",
        rolls=[check.roll],
        throw=Throw(check.roll, tested.capitalize(), rival or difficulty or "", check.cell, score),
        brief=checks.at_a_glance(check, worth),
        tone="success" if check.success else "miss",
    )
    dice.spend()

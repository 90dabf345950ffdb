"""A check on the matrix, in words."""

from fractions import Fraction

from rules.dishonor import matrix
from rules.dishonor.matrix import Check
from web.wording.figures import counted, percent, rolled, signed


def needs(target: int, ways: int | None = None, *, odds: bool = True) -> str:
    """Such as "target 8 (41.7%)". A past check gives the `ways` in 36 that it had."""
    if not odds:
        return f"target {matrix.cell(target)}"
    chance = matrix.chance(target) if ways is None else Fraction(ways, 36)
    return f"target {matrix.cell(target)} ({percent(chance)})"


def outcome(check: Check, worth: float | None = None) -> str:
    """Such as "success, score 3, worth 4.5 points"; points only where a score is `worth` some."""
    result = "miss" if not check.success else "success" if check.score else "only just a success"
    points = "" if worth is None else f", worth {counted(check.score * worth, 'point')}"
    return f"{result}, score {check.score}{points}"


def working(
    check: Check, worth: float | None = None, against: str = "", *, odds: bool = False
) -> str:
    """Such as "13 (+2) against 14 (Challenging): target 6. Rolled 4 + 5 = 9: success…".

    The chance is left out unless asked for, as a report cannot know whether its table hides it.
    """
    modifier = f" ({signed(check.modifier)})" if check.modifier else ""
    named = f" ({against})" if against else ""
    flag = ", off the table" if check.off_table else ""
    return (
        f"{check.skill}{modifier} against {check.opposition}{named}{flag}: "
        f"{needs(check.target, check.reading.ways, odds=odds)}. "
        f"Rolled {rolled(check.roll)}: {outcome(check, worth)}."
    )


def at_a_glance(check: Check, worth: float | None = None) -> str:
    """The outcome first, for where the whole working would be cut short."""
    told = outcome(check, worth).capitalize()
    return f"{told}. Rolled {check.roll.total} for target {check.cell}."


def as_on_the_matrix(target: int, odds: bool) -> str:
    """Such as "target 8 · 41.7%"."""
    chance = f" · {percent(matrix.chance(target))}" if odds else ""
    return f"target {matrix.cell(target)}{chance}"


def aim(target: int, odds: bool = False) -> str:
    """The same with its letters in words, for where their key is not at hand."""
    in_words = {"A": "cannot miss", "X": "no chance"}
    return in_words.get(matrix.cell(target)) or as_on_the_matrix(target, odds)

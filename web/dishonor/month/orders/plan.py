"""Filling in a form of orders by taps, whoever's it is."""

from urllib.parse import parse_qsl

from rules.dishonor.calendar import WEEKS
from rules.errors import RuleError
from web.core.forms import Form

_PARTS = "week", "patron", "words"


def _fields(query: str) -> dict[str, str]:
    return dict(parse_qsl(query, keep_blank_values=True))


def fill(form: Form, fields: str) -> None:
    """Set several `fields`, given as a query string."""
    form.typed.update(_fields(fields))


def add(form: Form, held: str, doing: str, patron: str, week: int) -> None:
    """Spend the first idle week so. An event takes its own `week`, and moves what was there.

    `held` has the form's defaults, so that a tap made before the last was drawn finds its week too.
    """
    typed = form.typed
    now = _fields(held) | typed
    idle = [each for each in WEEKS if now.get(f"week-{each}") == "idle"]
    if not idle:
        raise RuleError("All four weeks are taken. Make one of them idle first.")
    if week and week not in idle and now.get(f"week-{week}") != doing:
        typed.update({f"{part}-{idle[0]}": now.get(f"{part}-{week}", "") for part in _PARTS})
    typed[f"week-{week or idle[0]}"] = doing
    if patron:
        typed[f"patron-{idle[0]}"] = patron

"""The amount and the reason that a referee types to wound or heal someone."""

from typing import Literal

from rules.errors import MAX_REASON, whole_number
from rules.pools.wounds import MAX_HEALTH
from web.core.forms import Form

Way = Literal["heal", "hurt"]


def read(form: Form, way: Way) -> tuple[int, str]:
    """A wound may be typed with its minus sign."""
    text = form.text("points").strip()
    if way == "hurt":
        points = whole_number(text.lstrip("-−"), 1, MAX_HEALTH, "A wound", "points")
    else:
        points = whole_number(text, 1, 2 * MAX_HEALTH, "Healing", "points")
    return points, form.text("reason").strip() and form.line("reason", "The reason", MAX_REASON)

"""Wounding or healing someone by hand, in either game: what the form in tending.html says."""

from typing import Literal

from rules.errors import MAX_REASON, whole_number
from web.core.forms import Form

Way = Literal["heal", "hurt"]


def read(form: Form, way: Way, most: int) -> tuple[int, str]:
    """The amount, and any reason. A wound is as often written "-15" as "15"."""
    text = form.text("points").strip()
    text, label = (text.lstrip("-−"), "The wound") if way == "hurt" else (text, "The healing")
    points = whole_number(text, 1, most, label, "points")
    return points, form.optional_line("reason", "The reason", MAX_REASON)

"""A watch on every drawing of the page, which fails if it changes the desk."""

import random
from dataclasses import is_dataclass

from web.core.drafts import Drafts
from web.ui import shell

# Kinds of `Desk.scratch` that hold only what could be worked out again.
CACHES = {"LogIndex", "_Estimator", "_Preview", "_Written"}
# What the forms on show are about and first held. Like the HTML, it describes the drawing.
NOTES_OF_THE_DRAWING = {(Drafts, "_last_drawn"), (Drafts, "_serials")}


def state(value, path="desk"):
    """Every value that can be reached from this one, by its path. What is empty has none."""
    if isinstance(value, dict):
        parts = {getattr(key, "__name__", key): each for key, each in value.items()}
    elif isinstance(value, list | set):
        parts = dict(enumerate(value))
    elif type(value) is random.Random:
        return {path: value.getstate()}
    elif _is_ours_and_mutable(value):
        fields = vars(value).items()
        parts = {at: each for at, each in fields if (type(value), at) not in NOTES_OF_THE_DRAWING}
    else:
        return {} if value in (None, ()) else {path: value}
    found = {}
    for key, part in parts.items():
        if key not in CACHES:
            found |= state(part, f"{path}.{key}")
    return found


def _is_ours_and_mutable(value):
    frozen = is_dataclass(value) and value.__dataclass_params__.frozen
    ours = type(value).__module__.startswith(("rules.", "web."))
    return ours and not frozen and not isinstance(value, tuple | Exception)


def watch(monkeypatch):
    draw = shell.draw

    def watched(desk, *rest):
        before, drawing, after = state(desk), draw(desk, *rest), state(desk)
        changed = [at for at in before | after if before.get(at) != after.get(at)]
        assert not changed, f"Drawing {desk.route[:40]} changed {changed}, not among the CACHES"
        return drawing

    monkeypatch.setattr(shell, "draw", watched)

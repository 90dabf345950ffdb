"""Fields that several of this game's forms have."""

from collections.abc import Mapping
from typing import NamedTuple

from rules.dishonor.character import MAX_SKILL, SKILLS, VALUES, Character
from rules.dishonor.downtime import MAX_WEEKS
from rules.dishonor.matrix import DIFFICULTIES, MAX_MODIFIER
from rules.dishonor.options import RANGES
from web.core.forms import Form
from web.ui.pickers import Choices, by_name

SKILL_CHOICES: Choices = tuple((skill, skill.capitalize()) for skill in SKILLS)
DIFFICULTY_CHOICES: Choices = tuple((name, name) for name in DIFFICULTIES)


class Limits(NamedTuple):
    """The lowest and highest value of each stepper."""

    skill: tuple[int, int] = (1, MAX_SKILL)
    modifier: tuple[int, int] = (-MAX_MODIFIER, MAX_MODIFIER)
    prize: tuple[int, int] = RANGES["contest_prize"]
    social_level: tuple[int, int] = VALUES["social_level"][1:]
    weeks: tuple[int, int] = (1, MAX_WEEKS)


LIMITS = Limits()


def modifier(form: Form, field: str = "modifier") -> int:
    return form.number(field, *LIMITS.modifier, "The modifier", blank=0)


def on_their_feet(sheets: Mapping[str, Character], chosen: str = "") -> Choices:
    """Those who can act. Whoever was `chosen` before he fell stays, so that no choice changes."""
    return by_name({id: each for id, each in sheets.items() if each.endurance > 0 or id == chosen})

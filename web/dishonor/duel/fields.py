"""What the forms of a duel and of a friendly duel both ask. A field not on show is never read."""

from dataclasses import replace
from typing import NamedTuple

from rules.dishonor.character import MAX_ENDURANCE, MAX_SKILL, SKILLS, Skill
from rules.dishonor.duel import (
    MAX_PASSES_TO_WIN,
    SKILL_OF,
    WOUNDING,
    Duellist,
    Kind,
    Terms,
    allows_yielding,
)
from web.core.forms import Form
from web.dishonor.duel import wording
from web.dishonor.fields import SKILL_CHOICES

DEFAULTS = {"kind": "pistols", "terms": "until one yields", "first_to": 1}
# What the macros of fields.html offer.
OFFERED = {
    "kinds": wording.KINDS.items(),
    "terms": wording.TERMS.items(),
    "skills": SKILL_CHOICES,
    "most_passes": MAX_PASSES_TO_WIN,
}
_USUAL = {"skill": 11, "endurance": 110, "strength": 10, "social_level": 3}
_MOST = {"skill": MAX_SKILL, "endurance": MAX_ENDURANCE, "strength": 99, "social_level": 99}


class Weapons(NamedTuple):
    """How a duel is to be fought, which decides what else its form asks."""

    kind: Kind
    terms: Terms
    skill: Skill

    @classmethod
    def chosen_in(cls, form: Form) -> "Weapons":
        kind = form.choice("kind", wording.KINDS)
        skill = SKILL_OF.get(kind) or form.choice("skill", SKILLS)
        return cls(kind, form.choice("terms", wording.TERMS), skill)

    @property
    def wounding(self) -> bool:
        return self.kind in WOUNDING

    @property
    def yielding(self) -> bool:
        return allows_yielding(self.kind, self.terms)

    @property
    def may_be_public(self) -> bool:
        return self.kind in ("exhibition", "trial")

    def public(self, form: Form) -> bool:
        return self.may_be_public and form.flag("public")

    def first_to(self, form: Form) -> int:
        if self.kind != "trial":
            return 1
        return form.number("first_to", 1, MAX_PASSES_TO_WIN, "Passes to win")

    def told_when_to_yield(self, one: Duellist, form: Form, field: str) -> Duellist:
        if not self.yielding:
            return one
        at = form.number(field, 0, one.max_endurance, "The Endurance to yield at", one.yields_at)
        return replace(one, yields_at=at)


class Stranger(NamedTuple):
    """A duellist who has no sheet, and is typed into the fields that begin with `prefix`."""

    form: Form
    prefix: str
    weapons: Weapons
    with_cause: bool = False

    @property
    def asked(self) -> dict[str, str]:
        """The label of each number that this duel needs."""
        labels = {
            "skill": self.weapons.skill.capitalize(),
            "endurance": "Endurance" if self.weapons.wounding else "",
            "strength": "Strength" if self.weapons.kind == "swords" else "",
            "social_level": "Social Level" if self.with_cause else "",
        }
        return {number: label for number, label in labels.items() if label}

    def duellist(self) -> Duellist:
        numbers = dict(_USUAL)
        for number, label in self.asked.items():
            numbers[number] = self.form.number(self.prefix + number, 1, _MOST[number], label)
        skill, endurance, strength, level = numbers.values()
        name = self.form.line(f"{self.prefix}name")
        return Duellist(name, skill, endurance, endurance, endurance // 2, strength, level)


def suggest_stranger(form: Form, prefix: str, name: str) -> None:
    form.suggest({"name": name, **_USUAL}, prefix)

"""The form for a lesson: a skill, how many dice, and who or what helps."""

from typing import NamedTuple
from zlib import crc32

from rules.dice import MAX_DICE
from rules.errors import RuleError
from rules.pools.character import MAX_DP, Character, Part, Skill, name_key
from web.core.desk import Desk
from web.pools.rows import Rows
from web.ui.pickers import Choices

DISCOUNTS = (
    "Facilities",
    "Fellow students",
    "The school’s fame",
    "Tomes and scrolls",
    "Magic items",
)
NUMBER = "number"


class Lesson(NamedTuple):
    skill: Skill
    teachers: list[Part]
    discounts: list[Part]
    dice: int


class LessonDraft:
    """Each skill has its own rows of teachers and discounts, as they serve no other."""

    def __init__(self, desk: Desk, id: str) -> None:
        self.sheet = desk.campaign.sheet(id, Character)
        self.others = {
            key: each
            for key, each in desk.campaign.roster(Character).items()
            if key != id and each.health.state != "dead"
        }
        self.skills = _skills(self.sheet)
        self.form = (
            desk.form(f"training-{id}", count=1, skill=self.skills[0][0])
            .belonging_to(id)
            .with_sheets_in("*-who")
        )
        # The skill's name, or "" for a new one.
        self.known = self.form.choice("skill", dict(self.skills))
        self.teachers = Rows(self.form, f"{_help_for(self.known)}teacher")
        self.discounts = Rows(self.form, f"{_help_for(self.known)}discount")
        teachers = (self.form.text(f"{prefix}who") for prefix in self.teachers.prefixes)
        # The sheets of the pupil and his teachers.
        self.present = [id, *(key for key in teachers if key in self.others)]

    @property
    def bases(self) -> Choices:
        return tuple((ability.name, ability.name) for ability in self.sheet.abilities)

    def lesson(self) -> Lesson:
        skill = self._skill()
        count = self.form.number("count", 1, MAX_DICE, "Dice to add")
        return Lesson(skill, self._teachers(skill), self._discounts(), count)

    def carry_on_with(self, skill: Skill) -> None:
        """A new skill is now known, and keeps its teachers."""
        typed, new = self.form.typed, _help_for("")
        if not self.known:
            for field in [field for field in typed if field.startswith(new)]:
                typed[_help_for(skill.name) + field.removeprefix(new)] = typed[field]
            self.form.forget(new, "new_skill", "ability")
        typed["skill"] = skill.name

    def _skill(self) -> Skill:
        if self.known:
            return self.sheet.skill(self.known)
        base = self.form.choice("ability", dict(self.bases))
        return self.sheet.skill(self.form.line("new_skill", "The skill’s name"), base)

    def _teachers(self, skill: Skill) -> list[Part]:
        found, seen = [], set()
        for prefix in self.teachers.prefixes:
            key = self.form.text(f"{prefix}who")
            if teacher := self.others.get(key):
                if key in seen:
                    raise RuleError(f"{teacher.name} is already teaching.", f"{prefix}who")
                if teacher.health.unconscious:
                    raise RuleError(f"{teacher.name} is unconscious.", f"{prefix}who")
                seen.add(key)
                found.append(Part(teacher.name, teacher.skill(skill.name).dice))
            elif dice := self.form.number(f"{prefix}dice", 0, MAX_DICE, "A teacher’s dice", 0):
                found.append(Part(f"A teacher of {dice} dice", dice))
        return found

    def _discounts(self) -> list[Part]:
        found, form = [], self.form
        for prefix in self.discounts.prefixes:
            if amount := form.number(f"{prefix}amount", 0, MAX_DP, "The discount", blank=0):
                named = form.optional_line(f"{prefix}name")
                found.append(Part(named or form.choice(f"{prefix}kind", DISCOUNTS), amount))
        return found


def _help_for(skill: str) -> str:
    """How the fields of a skill's rows begin. Its name may hold what a field's cannot."""
    return f"for{crc32(ascii(name_key(skill)).encode())}-"


def _skills(sheet: Character) -> Choices:
    """Those known, those that his gear needs, and a new one."""
    needed = (gear.skill for gear in (*sheet.weapons, *sheet.armours))
    names = {name_key(name): name for name in (*(skill.name for skill in sheet.skills), *needed)}
    known = (sheet.skill(name) for name in names.values())
    return (
        *((skill.name, f"{skill.name} ({skill.dice}d6)") for skill in known),
        ("", "A new skill…"),
    )

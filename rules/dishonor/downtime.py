"""The weeks between affairs: training, rest, and wounds taken or healed by hand."""

from dataclasses import replace

from rules.dishonor.character import (
    MAX_ENDURANCE,
    Character,
    Skill,
    at_endurance,
    require_on_feet,
    with_values,
)
from rules.dishonor.options import Options
from rules.errors import RuleError, within

MAX_WEEKS = 52


def marks_needed(value: int, options: Options) -> int:
    """2 marks raise a skill under 14 by one, and 4 from 14 up (house ★)."""
    return options.marks_under_14 if value < 14 else options.marks_from_14


def marks_held(character: Character, skill: Skill, options: Options) -> int:
    """If fewer marks are needed than when they were earned, he is one short of a rise (house)."""
    return min(character.marks.count(skill), marks_needed(character.skill(skill), options) - 1)


def train(character: Character, skill: Skill, weeks: int, options: Options) -> Character:
    """A week at a fitting school is one mark (house)."""
    require_on_feet(character, "weeks")
    within(weeks, 1, MAX_WEEKS, "Weeks", "weeks")
    value = character.skill(skill)
    marks = marks_held(character, skill, options) + weeks
    while marks >= (needed := marks_needed(value, options)):
        value, marks = value + 1, marks - needed
    others = tuple(mark for mark in character.marks if mark != skill)
    return replace(with_values(character, **{skill: value}), marks=others + (skill,) * marks)


def weekly_recovery(character: Character, options: Options) -> int:
    """A week's rest restores Constitution in Endurance (house ★), and at least 1."""
    return max(1, character.constitution * options.rest_percent // 100)


def rest(character: Character, weeks: int, options: Options) -> Character:
    """Recover week by week, up to the maximum."""
    within(weeks, 1, MAX_WEEKS, "Weeks", "weeks")
    if character.dead:
        raise RuleError(f"{character.name} is dead; rest will not help.", "weeks")
    if character.endurance == character.max_endurance:
        raise RuleError(f"{character.name} is already at full Endurance.", "weeks")
    healed = character.endurance + weeks * weekly_recovery(character, options)
    return replace(character, endurance=min(healed, character.max_endurance))


def wound(character: Character, amount: int, options: Options) -> Character:
    """The referee takes Endurance off, with the same effect as a wound in a duel (ruling)."""
    within(amount, 1, MAX_ENDURANCE, "The amount", "amount")
    if character.dead:
        raise RuleError(f"{character.name} is already dead.", "amount")
    return at_endurance(character, max(-MAX_ENDURANCE, character.endurance - amount), options)


def heal(character: Character, amount: int) -> Character:
    """The referee gives Endurance back, up to the maximum, but not to the dead (ruling)."""
    within(amount, 1, MAX_ENDURANCE, "The amount", "amount")
    if character.dead:
        raise RuleError(f"{character.name} is dead. Only an edit can undo that.", "amount")
    if character.endurance == character.max_endurance:
        raise RuleError(f"{character.name} is already at full Endurance.", "amount")
    return replace(character, endurance=min(character.endurance + amount, character.max_endurance))

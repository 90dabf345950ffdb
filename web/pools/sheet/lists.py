"""The lists in a sheet's form: other Abilities, skills, weapons and armours."""

from collections.abc import Iterator, Sequence

from rules.dice import MAX_DICE
from rules.errors import RuleError
from rules.pools.character import (
    MAX_ENTRIES,
    Character,
    Gear,
    Part,
    Skill,
    name_key,
    usual_ability,
)
from web.core.forms import Form

KEYS = ("extra_abilities", "skills", "weapons", "armours")


def suggest(form: Form, sheet: Character) -> None:
    """Each list has a row for every entry, and a blank one to add to it."""
    for key in KEYS:
        entries = getattr(sheet, key)
        for row, entry in enumerate(entries):
            form.suggest(vars(entry), f"{key}-{row}-")
        typed = [row for row in range(MAX_ENTRIES) if f"{key}-{row}-name" in form.typed]
        form.suggest({key: min(MAX_ENTRIES, max([len(entries) - 1, *typed]) + 2)})
    # A skill that no armour names yet stays on "The usual", so that it follows when one does.
    for row, skill in enumerate(sheet.skills):
        if skill.ability == usual_ability(skill.name, sheet.armours) == usual_ability("", ()):
            form.suggest({f"skills-{row}-ability": ""})


def prefixes(form: Form, key: str) -> list[str]:
    return [f"{key}-{row}-" for row in range(int(form.text(key)))]


def bases(form: Form) -> dict[str, str]:
    standard = {name: name for name in ("Athletics", "Reaction", "Health")}
    return {"": "The usual", **standard, **_renamed(form, "extra_abilities")}


def dice(form: Form, field: str, label: str = "Dice", blank: int | None = None) -> int:
    return form.number(field, 0, MAX_DICE, label, blank)


def abilities(form: Form) -> tuple[Part, ...]:
    return tuple(
        Part(form.line(f"{prefix}name"), dice(form, f"{prefix}amount"))
        for _, prefix in _named_rows(form, "extra_abilities")
    )


def skills(form: Form, armours: Sequence[Gear]) -> tuple[Skill, ...]:
    found, offered = [], bases(form)
    for _, prefix in _named_rows(form, "skills"):
        name, base = form.line(f"{prefix}name"), form.choice(f"{prefix}ability", offered)
        ability = offered[base] if base else usual_ability(name, armours)
        found.append(Skill(name, dice(form, f"{prefix}dice"), ability))
    return tuple(found)


def gear(form: Form, key: str, in_use: int | None) -> tuple[tuple[Gear, ...], int | None]:
    """What is owned, and the place of the one in use.

    A first piece is put to use at once, and so is another when the one in use is removed.
    """
    owned = {
        row: Gear(
            form.line(f"{prefix}name"),
            _skill_needed(form, prefix),
            dice(form, f"{prefix}dice"),
            dice(form, f"{prefix}magic", "Blessing or magic dice", blank=0),
        )
        for row, prefix in _named_rows(form, key)
    }
    put_away = in_use is None and f"{key}-0-name" in form.defaults
    if put_away or not owned:
        return tuple(owned.values()), None
    return tuple(owned.values()), list(owned).index(in_use) if in_use in owned else 0


def _named_rows(form: Form, key: str) -> Iterator[tuple[int, str]]:
    """Clearing the name removes an entry."""
    for row, prefix in enumerate(prefixes(form, key)):
        if form.text(f"{prefix}name").strip():
            yield row, prefix
        elif f"{prefix}name" not in form.defaults and any(
            form.text(prefix + field).strip() for field in ("dice", "amount", "skill", "magic")
        ):
            raise RuleError("This row has no name: type one, or clear the row.", f"{prefix}name")


def _renamed(form: Form, key: str) -> dict[str, str]:
    """Each entry's name as typed, by the name that the sheet has for it."""
    typed = {f"{prefix}name": form.text(f"{prefix}name").strip() for prefix in prefixes(form, key)}
    return {form.defaults.get(field, name): name for field, name in typed.items() if name}


def _skill_needed(form: Form, prefix: str) -> str:
    """Gear follows its skill through a change of name."""
    name = form.line(f"{prefix}skill", "The skill that it needs")
    renamed = {name_key(old): new for old, new in _renamed(form, "skills").items() if old != new}
    return name if f"{prefix}skill" in form.typed else renamed.get(name_key(name), name)

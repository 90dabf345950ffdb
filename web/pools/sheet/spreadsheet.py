"""A dice-pool sheet as a row."""

from collections.abc import Collection
from dataclasses import replace

from rules.campaign import Rulings
from rules.dice import MAX_DICE
from rules.pools.character import MAX_DP, Character, Gear, Part, Skill, name_key, usual_ability
from rules.pools.wounds import MIN_HEALTH, Health, with_dice
from web.exchange.rosters import common, entries
from web.exchange.rosters.entries import ListItem
from web.exchange.rosters.header import NAME_FORMS, Layout
from web.exchange.rosters.row import Row
from web.pools.sheet import gear_columns as gear

LAYOUT = Layout(
    "the dice-pool game",
    required={
        "Name": NAME_FORMS,
        "Athletics": "ath, athl, athletics dice",
        "Reaction": "rea, react, reactions, reaction dice",
        "Health dice": "health, hd",
    },
    optional={
        "Health Points": "hp, hit points, current health, health now, health left, current hp",
        "Maximum Health Points": "max hp, hp max, max health, maximum health",
        "Stable": "stabilised, stabilized",
        "Other abilities": "abilities, extra abilities",
        "Skills": "skill, other skills",
        **gear.columns("Weapon"),
        **gear.columns("Armour"),
        "Development Points": "dp",
        "Template": "",
        **common.COLUMNS,
    },
)


def to_row(character: Character) -> dict[str, str | int]:
    abilities = (ListItem(each.name, each.amount) for each in character.extra_abilities)
    skills = (ListItem(each.name, each.dice, link=each.ability) for each in character.skills)
    return {
        "Name": character.name,
        "Athletics": character.athletics,
        "Reaction": character.reaction,
        "Health dice": character.health.dice,
        "Health Points": character.health.points,
        "Maximum Health Points": character.health.maximum,
        "Stable": "yes" if character.health.stable else "",
        "Other abilities": entries.write(abilities),
        "Skills": entries.write(skills),
        **gear.to_cells("Weapon", character.weapons, character.wielded),
        **gear.to_cells("Armour", character.armours, character.worn),
        "Development Points": character.dp,
        "Template": "yes" if character.template else "",
        **common.to_cells(character),
    }


def from_row(row: Row, _: Rulings) -> Character:
    """The sheet grows a column at a time, so that a refusal points at the right one."""
    sheet = Character(
        row.name(),
        row.dice("Athletics", 0, MAX_DICE),
        row.dice("Reaction", 0, MAX_DICE),
        _health(row),
        dp=row.integer("Development Points", 0, MAX_DP, 0),
        template=row.flag("Template", False),
    )
    sheet = common.read(row, sheet)
    abilities = entries.read(row, "Other abilities", "Wits 3; Charm 2")
    listed = entries.read(row, "Skills", "Sword 7; Light armour 3 (Reaction)")
    weapons, weapon_skills = gear.read(row, "Weapon", listed)
    armours, armour_skills = gear.read(row, "Armour", listed)
    wielded, worn = gear.in_use(row, "Weapon", weapons), gear.in_use(row, "Armour", armours)
    with row.blame("Other abilities"):
        sheet = replace(sheet, extra_abilities=tuple(Part(*each[:2]) for each in abilities))
    with row.blame("Skills"):
        skills = tuple(
            Skill(name, dice, base or usual_ability(name, armours))
            for name, dice, _, base in (*weapon_skills, *armour_skills, *listed)
        )
        sheet = replace(sheet, skills=skills)
    with row.blame("Weapons"):
        sheet = replace(sheet, weapons=weapons, wielded=wielded)
    with row.blame("Armours"):
        return replace(sheet, armours=armours, worn=worn)


def updated(was: Character, read: Character, columns: Collection[str]) -> Character:
    def source(*names: str) -> Character:
        return read if any(name in columns for name in names) else was

    weapons, wielded = _updated_gear("Weapon", was, read, columns)
    armours, worn = _updated_gear("Armour", was, read, columns)
    skills = source("Skills").skills
    if "Skills" not in columns and any(" skill" in column for column in columns):
        skills = _retrained(was.skills, read.skills)
    return replace(
        was,
        athletics=source("Athletics").athletics,
        reaction=source("Reaction").reaction,
        health=_updated_health(was.health, read.health, columns),
        extra_abilities=source("Other abilities").extra_abilities,
        skills=skills,
        weapons=weapons,
        wielded=wielded,
        armours=armours,
        worn=worn,
        dp=source("Development Points").dp,
        template=source("Template").template,
    )


def _updated_gear(
    kind: str, was: Character, read: Character, columns: Collection[str]
) -> tuple[tuple[Gear, ...], int | None]:
    """The list and the choice may come from different sides, so the choice goes by its name."""
    old, new = (
        (each.weapons, each.wielded) if kind == "Weapon" else (each.armours, each.worn)
        for each in (was, read)
    )
    choice = f"{kind} in use"
    listed = new if any(name in columns for name in gear.columns(kind).keys() - {choice}) else old
    items, used = new if choice in columns else old
    if items == listed[0]:
        return items, used
    names = [each.name for each in listed[0]]
    if used is not None and items[used].name in names:
        return listed[0], names.index(items[used].name)
    return listed


def _retrained(old: tuple[Skill, ...], beside_gear: tuple[Skill, ...]) -> tuple[Skill, ...]:
    """With no list of skills, a row names only those that its gear uses."""
    given = {name_key(skill.name): skill for skill in beside_gear}
    kept = [replace(skill, dice=given.pop(name_key(skill.name), skill).dice) for skill in old]
    return (*kept, *given.values())


def _updated_health(was: Health, read: Health, columns: Collection[str]) -> Health:
    """A change of Health dice wounds and heals nobody, as in the edit form."""
    health = with_dice(was, read.dice) if "Health dice" in columns else was
    if "Health Points" in columns and read.points != was.points:
        health = Health(health.dice, min(read.points, health.maximum))
    stable = read.stable if "Stable" in columns else was.stable and health.points >= was.points
    return replace(health, stable=stable)


def _health(row: Row) -> Health:
    full = Health.full(row.dice("Health dice", 1, MAX_DICE))
    vague = row.headings["Health dice"].casefold() == "health" and not row.filled("Health Points")
    if vague and full.dice > 6 and full.dice % 6 == 0:
        raise row.fault(
            "Health dice",
            f"If these are points, type the dice: {full.dice // 6}. If they are dice, head the "
            "column “Health dice”.",
        )
    basis = f"Health dice of {full.dice}"
    points = row.left("Health Points", MIN_HEALTH, full.maximum, full.maximum, basis)
    return Health(full.dice, points, row.flag("Stable", False))

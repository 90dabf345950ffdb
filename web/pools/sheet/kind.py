"""A dice-pool sheet, as shared code asks about it."""

from rules.pools.character import Character
from rules.pools.samples import master, student
from web.core.games import SheetKind
from web.pools import wording
from web.pools.sheet import report
from web.pools.sheet.view import read_only


def _facts(sheet: Character) -> dict[str, object]:
    return {
        "Athletics": sheet.athletics,
        "Reaction": sheet.reaction,
        "Health dice": sheet.health.dice,
        "Health": sheet.health.points,
        "Abilities": sheet.extra_abilities,
        "Skills": sheet.skills,
        "Weapons": sheet.weapons,
        "Armours": sheet.armours,
        "Weapon in use": sheet.weapon and sheet.weapon.name,
        "Armour in use": sheet.armour and sheet.armour.name,
        "DP": sheet.dp,
        "Template": sheet.template,
        "Player": sheet.player,
        "Visibility": sheet.visibility,
        "Notes": sheet.notes,
    }


KIND: SheetKind[Character] = SheetKind(
    samples=lambda _: (master(), student()),
    read_only=read_only,
    condition=lambda sheet: wording.STATES[sheet.health.state],
    health_left=lambda sheet: sheet.health.points / sheet.health.maximum,
    facts=_facts,
    roster_template="pools/roster.html",
    sort_by={"melee_pool": "Melee pool"},
    report=report.in_full,
    roster_report=report.roster,
    fallen=lambda sheet: sheet.health.points < 0,
)

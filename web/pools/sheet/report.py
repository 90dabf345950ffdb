"""A sheet, and the roster, as parts of a document."""

from collections.abc import Sequence

from rules.pools.character import Character
from web.exchange.markup.document import Section
from web.exchange.markup.sections import table
from web.pools import wording


def in_full(sheet: Character) -> list[Section]:
    values = [
        *((f"{ability.name} dice", ability.amount) for ability in sheet.abilities),
        ("Health", sheet.health.points),
        ("Full Health", sheet.health.maximum),
        ("Melee pool", wording.pool(sheet.melee_parts)),
        ("Armour pool", wording.pool(sheet.armour_parts)),
        ("Development Points", sheet.dp),
    ]
    gear = [
        (each.name, each.skill, each.dice, each.magic, "yes" if at == in_use else "")
        for owned, in_use in ((sheet.weapons, sheet.wielded), (sheet.armours, sheet.worn))
        for at, each in enumerate(owned)
    ]
    return [
        table("", ("Attribute", "Value"), values),
        table(
            "Skills", ("Skill", "Dice", "Base"), ((s.name, s.dice, s.ability) for s in sheet.skills)
        ),
        table("Gear", ("Item", "Skill", "Dice", "Magic", "In use"), gear),
    ]


def roster(sheets: Sequence[Character]) -> Section:
    header = "Name", "State", "Health", "Melee", "Armour", "DP"
    rows = (
        (
            each.name,
            wording.STATES[each.health.state],
            each.health.points,
            each.melee_pool,
            each.armour_pool,
            each.dp,
        )
        for each in sheets
    )
    return table("Dice-pool game", header, rows)

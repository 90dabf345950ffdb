"""A sheet as it is drawn, in play or only to be read."""

from typing import NamedTuple

from rules.campaign import Rulings
from rules.pools.character import Character, Gear, Part
from web.pools import wording
from web.ui.templating import render


class Pool(NamedTuple):
    key: str
    title: str
    sum: str
    parts: tuple[Part, ...]


class GearRow(NamedTuple):
    """A weapon or an armour, and whether its owner has its skill."""

    gear: Gear
    in_use: bool
    trained: bool


class SheetView(NamedTuple):
    sheet: Character
    state: str
    pools: tuple[Pool, Pool]
    weapons: list[GearRow]
    armours: list[GearRow]


def sheet_view(sheet: Character) -> SheetView:
    def pieces(owned: tuple[Gear, ...], in_use: int | None) -> list[GearRow]:
        return [
            GearRow(gear, at == in_use, sheet.skill(gear.skill) in sheet.skills)
            for at, gear in enumerate(owned)
        ]

    melee, armour = sheet.melee_parts, sheet.armour_parts
    return SheetView(
        sheet,
        "" if sheet.health.state == "up" else wording.STATES[sheet.health.state],
        (
            Pool("melee", "Melee pool", wording.pool(melee), melee),
            Pool("armour", "Armour pool", wording.pool(armour), armour),
        ),
        pieces(sheet.weapons, sheet.wielded),
        pieces(sheet.armours, sheet.worn),
    )


def read_only(sheet: Character, rulings: Rulings, rolls: str = "") -> str:
    """With none of the referee's controls. Any `rolls`, as markup, stand in place of the tiles."""
    return render("pools/sheet/read_only.html", view=sheet_view(sheet), rolls=rolls)

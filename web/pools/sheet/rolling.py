"""Rolling a pool or an Ability, from the referee's sheet or the player's own."""

from typing import Literal

from rules.dice import Dice, Roll
from rules.pools.character import Character, require_conscious, total
from web.core.forms import Form
from web.pools import wording

# With none, an Ability is rolled.
PoolName = Literal["melee", "armour", ""]


def roll_pool(
    sheet: Character, pool: PoolName, ability: str, form: Form, otherwise: Dice
) -> tuple[Roll, str]:
    """The roll, with any real dice in the form, and the words that lead up to its total."""
    require_conscious(sheet)
    pools = {"melee": sheet.melee_parts, "armour": sheet.armour_parts}
    parts = pools[pool] if pool else (sheet.ability(ability),)
    roll = form.with_dice(otherwise, lambda dice: dice.roll(total(parts), "pool"))
    return roll, f"{sheet.name} rolls {ability or pool}, {wording.pool(parts)}"

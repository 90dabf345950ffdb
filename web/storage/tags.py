"""The `type` that a save gives each kind of sheet and bout. A tag must never change."""

from rules.dishonor.character import Character as DishonorCharacter
from rules.dishonor.contests import Contest
from rules.dishonor.duel import Duel
from rules.pools.character import Character as PoolsCharacter
from rules.pools.melee import Melee

# A sheet's tag is also its game's key.
SHEETS: dict[str, type] = {"dishonor": DishonorCharacter, "pools": PoolsCharacter}
BOUTS: dict[str, type] = {"duel": Duel, "contest": Contest, "melee": Melee}


def tag_of(kind: type) -> str:
    """Empty for a class that is neither a sheet nor a bout."""
    return next((tag for tag, each in (*SHEETS.items(), *BOUTS.items()) if each is kind), "")

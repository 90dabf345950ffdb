"""Someone new to the table, who starts as the table has set (house)."""

from dataclasses import replace

from rules.dice import Dice
from rules.dishonor.character import Character, roll_character
from rules.dishonor.names import pick
from rules.dishonor.options import Options
from rules.dishonor.purse import EMPTY, Purse


def starting_purse(options: Options) -> Purse:
    return Purse(options.start_crowns, options.start_allowance) if options.purses else EMPTY


def roll_identity(dice: Dice) -> str:
    """His arms follow from it. It ends in a letter, like every other."""
    return "".join(pick("abcdefghijklmnopqrstuvwxyz234567", dice) for _ in range(7)) + "x"


def roll_newcomer(name: str, options: Options, dice: Dice, player: str = "") -> Character:
    """At the table's starting Social Level, purse and allowance."""
    sheet, _ = roll_character(name, options.start_level, dice)
    return replace(
        sheet, player=player, purse=starting_purse(options), identity=roll_identity(dice)
    )

"""What a game gives the players' screen to draw. Whatever is put in these is on show to all."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from rules.dice import Roll

Pose = Literal["", "acting", "struck", "victor", "out"]


class Tile(NamedTuple):
    """One character. `health` is what he has left and his maximum; `note` stands under his name."""

    name: str
    arms: str
    note: str = ""
    health: tuple[int, int] | None = None
    place: str = ""
    score: str = ""
    pose: Pose = ""


class ThrownDice(NamedTuple):
    """Dice that were just thrown: by whom, and what came of them."""

    label: str
    roll: Roll
    outcome: str = ""


class Board(NamedTuple):
    """`sides` stand beside each other, over the `casts` and the `line` that tells the last step."""

    title: str
    subtitle: str = ""
    sides: Sequence[Sequence[Tile]] = ()
    line: str = ""
    casts: Sequence[ThrownDice] = ()


def wounds_in_words(left: int, most: int) -> str:
    """As much as an onlooker can tell (house). The bands are wide, so that no figure follows."""
    if left >= most:
        return "Unhurt"
    return "Wounded" if 2 * left > most else "Badly wounded"

"""What a game gives the players' screen to draw. Whatever is put in these is on show to all."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple

from rules.dice import Roll

if TYPE_CHECKING:
    from rules.month.publishing import Seen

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
    """`sides` stand beside each other, over the `throws` and the `line` telling the last step."""

    title: str
    subtitle: str = ""
    sides: Sequence[Sequence[Tile]] = ()
    line: str = ""
    throws: Sequence[ThrownDice] = ()


def fighter_tile(seen: "Seen", health: tuple[int, int], fate: str, pose: Pose) -> Tile:
    """Only an open sheet's wounds are shown in figures."""
    if seen.open:
        return Tile(seen.name, seen.arms, fate, health, pose=pose)
    return Tile(seen.name, seen.arms, fate or _wounds_in_words(*health), pose=pose)


def _wounds_in_words(left: int, most: int) -> str:
    """As much as an onlooker can tell (house). The bands are wide, so that no figure follows."""
    if left >= most:
        return "Unhurt"
    return "Wounded" if 2 * left > most else "Badly wounded"

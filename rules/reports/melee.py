"""A dice-pool character's last melee, as his player is told it."""

from dataclasses import dataclass
from typing import Literal

from rules.errors import coded, within
from rules.pools.wounds import MAX_HEALTH


@dataclass(frozen=True)
class OwnBlow:
    """A wound that he `gave` or took. One that he gave has `damage` only if the foe is open."""

    round: int
    foe: str
    gave: bool
    damage: int


@dataclass(frozen=True)
class MeleeReport:
    """He went in with Health `before`, and came out with `after`, of `maximum`."""

    identity: str
    outcome: Literal["won", "lost", "drawn"]
    rounds: int
    allies: tuple[str, ...]
    foes: tuple[str, ...]
    blows: tuple[OwnBlow, ...]
    before: int
    after: int
    maximum: int

    def __post_init__(self) -> None:
        coded(self.identity, "The identity")
        within(self.maximum, 1, MAX_HEALTH, "Health")

"""How much others may see of a character, and the face that he shows in place of his numbers."""

import re
from dataclasses import dataclass
from typing import Literal

from rules.errors import RuleError, coded, named, within

# A closed sheet shows its face, an open one its numbers too, and a hidden one nothing (house).
Visibility = Literal["closed", "open", "hidden"]


@dataclass(frozen=True)
class Face:
    """What anyone knows of the sheet `id`. In the dice-pool game his level is 0."""

    saved_as = "face"

    id: str
    name: str
    arms: str = ""
    social_level: int = 0
    club: str = ""
    titles: tuple[str, ...] = ()
    dead: bool = False

    def __post_init__(self) -> None:
        if not re.fullmatch("[0-9]{1,10}", self.id):
            raise RuleError("A sheet's id must be a serial number.")
        coded(self.arms, "The arms")
        within(self.social_level, 0, 99, "Social Level")
        for name in (self.name, *self.titles, *filter(None, [self.club])):
            named(name)

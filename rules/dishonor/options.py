"""What a table may change in Death Before Dishonor!"""

from dataclasses import dataclass
from typing import Literal

from rules.dishonor.matrix import Difficulty
from rules.dishonor.purse import MAX_CROWNS
from rules.errors import RuleError, within

MAX_ROUNDS = 12

RANGES = {
    "marks_under_14": (1, 52),
    "marks_from_14": (1, 52),
    "rest_percent": (1, 1000),
    "obstacles": (1, MAX_ROUNDS),
    "contest_prize": (0, 99),
    "pistol_factor": (1, 99),
    "sword_factor": (1, 99),
    "exhibition_passes": (1, 20),
    "repartee_passes": (1, 20),
    "repartee_stake": (0, 99),
    "cause_score": (1, 13),
    "duel_prize": (0, 99),
    "pass_cap": (1, 1000),
    "court_points": (0, 99),
    "start_level": (1, 99),
    "start_crowns": (0, MAX_CROWNS),
    "start_allowance": (0, MAX_CROWNS),
}


@dataclass(frozen=True)
class Options:
    """The table's rulings. A duel or contest keeps the copy that it began under."""

    saved_as = "dishonor options"

    marks_under_14: int = 2
    marks_from_14: int = 4
    at_zero: Literal["dead", "down"] = "dead"
    rest_percent: int = 100
    tournament_rounds: tuple[Difficulty, ...] = ("Average", "Challenging", "Difficult")
    ranking: Literal["lasted", "points"] = "lasted"
    steeplechase_modifier: bool = True
    obstacles: int = 5
    contest_prize: int = 2
    pistol_factor: int = 15
    pistol_fire: Literal["at once", "in turn"] = "at once"
    sword_wound: Literal["strength", "factor"] = "strength"
    sword_factor: int = 10
    exhibition_passes: int = 3
    repartee_passes: int = 2
    repartee_stake: int = 2
    cause_score: int = 5
    duel_prize: int = 2
    pass_cap: int = 200
    purses: bool = False
    clubs: bool = False
    posts: bool = False
    referee_keeps_level: bool = True
    court_points: int = 4
    start_level: int = 3
    start_crowns: int = 100
    start_allowance: int = 20
    rolled_events: bool = False

    def __post_init__(self) -> None:
        for name, (low, high) in RANGES.items():
            within(getattr(self, name), low, high, f"The option “{name}”", name)
        if not 1 <= len(self.tournament_rounds) <= MAX_ROUNDS:
            raise RuleError(f"A tournament has 1 to {MAX_ROUNDS} rounds.", "tournament_rounds")


STANDARD = Options()

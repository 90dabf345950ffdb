"""The rulings and house rules of the dice-pool game that a table can change."""

from dataclasses import dataclass

from rules.errors import within

MAX_ROUNDS = 1000


@dataclass(frozen=True)
class Options:
    saved_as = "pools options"

    best_teacher_only: bool = False  # otherwise several teachers add up (book)
    order_by_reaction: bool = False  # otherwise fighters attack as listed (ruling)
    armour_alone: bool = False  # otherwise Reaction counts against an ignored foe (ruling)
    must_beat: bool = False  # otherwise a tie stabilises (book)
    round_cap: int = 200  # a melee is drawn after this many rounds (house)
    pair_off: bool = True  # otherwise everyone divides among all his foes (house)

    def __post_init__(self) -> None:
        within(self.round_cap, 1, MAX_ROUNDS, "The limit on rounds", "round_cap")

"""How the rules screen asks for each option."""

from rules.pools.options import MAX_ROUNDS
from web.wording.rulebook import Option

OPTIONS = {
    "best_teacher_only": Option(
        "Of several teachers", ((False, "All count"), (True, "Only the best counts"))
    ),
    "order_by_reaction": Option("Order of attack", ((False, "As listed"), (True, "Reaction roll"))),
    "pair_off": Option(
        "In a crowd, each fighter",
        ((True, "Pairs off with a foe"), (False, "Divides among all foes")),
    ),
    "armour_alone": Option(
        "A foe who is given no dice must get past",
        ((False, "Reaction and armour"), (True, "Armour alone")),
    ),
    "must_beat": Option(
        "The roll to stop bleeding", ((False, "May tie its target"), (True, "Must beat its target"))
    ),
    "round_cap": Option("Rounds before a melee is drawn", limits=(1, MAX_ROUNDS)),
}

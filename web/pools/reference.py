"""The rules in brief, as the table's own options have them."""

from collections.abc import Callable

from rules.pools.options import Options
from web.wording.rulebook import Topic, one_fight


def _by(option: str, off: str, on: str) -> Callable[[Options], str]:
    """A rule that reads one way or the other, as a yes-or-no option stands."""
    return lambda options: on if getattr(options, option) else off


_AIM = Topic(
    "pools-aim",
    "The aim of play",
    (
        (
            "book",
            "Characters get better at what they train in, and their skill keeps them alive. The referee awards Development Points (DP), which buy dice of skill; in a fight, more dice mean harder blows and a surer guard.",
        ),
        (
            "house",
            "The source gives no way to make a character, so type in the dice that you want. A template is a sheet for a kind of foe: a melee takes numbered copies, and never wounds it.",
        ),
    ),
)
_POOLS = Topic(
    "pools",
    "Pools",
    (
        (
            "book",
            "A pool is a handful of dice, rolled and added up. The melee pool is Athletics + the weapon’s skill + the weapon’s dice. The armour pool is the armour’s dice + its skill. Each Health die gives 6 Health.",
        ),
        (
            "ruling",
            "A weapon skill’s base Ability is Athletics, and an armour skill’s is Reaction; the sheet can name another. Wounds take no dice away. Unarmed, the pool is Athletics alone.",
        ),
        ("house", "No pool can hold more than 200 dice."),
    ),
)
_TRAINING = Topic(
    "training",
    "Training",
    (
        (
            "book",
            "A skill’s first die costs 2 Development Points, its second 4, its third 6, and so on. No skill is trained past twice its base Ability.",
        ),
        (
            "book",
            "A teacher takes 1 off the price for each die that he has more than the pupil. Facilities, fellow students, a school’s fame, tomes and magic items take off what the table decides. The price is never under 1.",
        ),
        (
            "ruling",
            _by(
                "best_teacher_only",
                "What several teachers take off adds up, as in the source.",
                "Of several teachers only the best counts, though the source adds them up.",
            ),
        ),
        (
            "ruling",
            "A teacher who knows no more than the pupil takes off nothing. A discount counts for every die bought.",
        ),
    ),
    ("best_teacher_only",),
)
_ATTACK = Topic(
    "attack",
    "An attack",
    (
        (
            "book",
            "Both roll their melee pools. If the attacker rolls higher, the difference is his blow (the source’s “overage”). The defender’s Reaction roll comes off it, then his armour roll. What is left comes off Health.",
        ),
        ("book", "A tie does nothing. A defender who rolls higher may counterattack or hold back."),
        (
            "ruling",
            "In a counterattack, the difference is the defender’s blow. It uses up no attack and cannot be countered. If his order is “Ask me”, play stops to ask, and the odds suppose that he counterattacks.",
        ),
        (
            "ruling",
            _by(
                "order_by_reaction",
                "Fighters attack as listed, each against every foe that he gave dice to.",
                "Each fighter rolls Reaction once, before his first round, and the highest attacks first, against every foe that he gave dice to.",
            ),
        ),
        (
            "ruling",
            "A melee goes to each fighter’s first wound, until one side is down, or to a Health at which each yields. Whoever left or yielded can come back, as hurt as he went.",
        ),
        (
            "house",
            "Equals in armour hardly ever wound each other, so a melee is drawn after round {round_cap}, or at its 2,000th attack.",
        ),
    ),
    ("order_by_reaction", "round_cap"),
)
_FOES = Topic(
    "foes",
    "Several foes",
    (
        (
            "book",
            "At the start of a round each fighter divides his melee pool among his foes as he likes.",
        ),
        (
            "house",
            _by(
                "pair_off",
                "Until the referee says otherwise, everyone divides evenly among all his foes. A split made by hand carries on until the foes change, and then is even again.",
                "Until the referee says otherwise, a crowd pairs off. Each fighter engages one foe, those left over join against whoever has the fewest opponents, and each divides evenly among those engaged with him. A pairing or a split made by hand lasts. When a foe is out, only the dice given to him move.",
            ),
        ),
        (
            "ruling",
            "The dice that he gives to a foe serve both to attack that foe and to defend against him; Reaction and armour are never divided. Dice given to a foe who drops lie idle, and a newcomer waits, until the next round.",
        ),
        (
            "ruling",
            _by(
                "armour_alone",
                "A foe who is given no dice strikes with his whole roll, less Reaction and armour.",
                "A foe who is given no dice strikes with his whole roll, less armour alone.",
            ),
        ),
    ),
    ("pair_off", "armour_alone"),
)
_WOUNDS = Topic(
    "wounds",
    "Wounds",
    (
        (
            "ruling",
            one_fight("Health"),
        ),
        (
            "book",
            "At exactly 0 Health a character is still up. Below it he is unconscious, and helpless against a death blow. At minus his maximum he is dead.",
        ),
        (
            "book",
            _by(
                "must_beat",
                "Each minute he rolls his Health dice. Matching or beating his points below zero stops the bleeding, as in the source’s example; a miss costs 1 Health.",
                "Each minute he rolls his Health dice. Only beating his points below zero stops the bleeding, as the source’s text can be read; a miss costs 1 Health.",
            ),
        ),
        (
            "ruling",
            "The unconscious neither roll nor train. Someone who is stable stays unconscious, and a new wound starts the rolls again. A minute passes when the referee says. A death blow is always deliberate.",
        ),
    ),
    ("must_beat",),
)

TOPICS = (_AIM, _POOLS, _TRAINING, _ATTACK, _FOES, _WOUNDS)

"""The rules in brief, as the table's own options have them."""

from collections.abc import Callable

from rules.pools.options import Options
from web.wording.rulebook import Topic


def _by(option: str, off: str, on: str) -> Callable[[Options], str]:
    """A rule that reads one way or the other, as a yes-or-no option stands."""
    return lambda options: on if getattr(options, option) else off


_AIM = Topic(
    "pools-aim",
    "The aim of play",
    (
        (
            "book",
            "Characters get better at what they train in, and their skill keeps them alive. The referee awards Development Points, which buy dice of skill; in a fight, more dice mean harder blows and a surer guard.",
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
            "The melee pool is Athletics + the weapon’s skill + the weapon’s dice. The armour pool is the armour’s dice + its skill. Each Health die gives 6 Health.",
        ),
        (
            "ruling",
            "A weapon skill rests on Athletics and an armour skill on Reaction; each skill can be changed on the sheet. Wounds take no dice away. Unarmed, the pool is Athletics alone.",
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
            "A skill’s nth die costs 2n Development Points. No skill is trained past twice its base Ability.",
        ),
        (
            "book",
            "A teacher takes off his lead in dice over the pupil. Facilities, fellow students, a school’s fame, tomes and magic items take off what the table decides. The price is never under 1.",
        ),
        (
            "ruling",
            _by(
                "best_teacher_only",
                "Several teachers add up, as in the source.",
                "Of several teachers only the best counts, though the source adds them up.",
            ),
        ),
        ("ruling", "A teacher with no lead takes off nothing. Discounts serve every die bought."),
    ),
    ("best_teacher_only",),
)
_ATTACK = Topic(
    "attack",
    "An attack",
    (
        (
            "book",
            "Both roll their melee pools, and the attacker’s excess is the overage. The defender’s Reaction roll comes off it, then his armour roll. What is left comes off Health.",
        ),
        ("book", "A tie does nothing. A defender who rolls higher may counterattack or hold back."),
        (
            "ruling",
            "A counterattack turns the defender’s excess into overage. It uses up no attack and cannot be countered. Play stops for a defender on “Ask me”; the odds suppose that he counterattacks.",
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
                "Until the referee says otherwise, a crowd pairs off. Each fighter engages one foe, those left over join against the least engaged, and each divides evenly among those engaged with him. A pairing or a split made by hand lasts. When a foe is out, only the dice given to him move.",
            ),
        ),
        (
            "ruling",
            "A share serves for attack and defence; Reaction and armour are never divided. Dice given to a foe who drops lie idle, and a newcomer waits, until the next round.",
        ),
        (
            "ruling",
            _by(
                "armour_alone",
                "A foe given no dice has his whole roll as overage, which meets Reaction and armour.",
                "A foe given no dice has his whole roll as overage, which meets armour alone.",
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
            "A character is in one fight that can wound at a time, until it is applied or discarded. Meanwhile it holds his Health: whatever wounds or heals him does so there. Discarding it takes back all but what was done on his sheet.",
        ),
        (
            "book",
            "At exactly 0 Health a character is still up. Below it he is unconscious, and helpless against a death blow. At minus his maximum he is dead.",
        ),
        (
            "book",
            _by(
                "must_beat",
                "Each minute he rolls his Health dice. Matching or beating the points below zero stabilises him, as in the source’s example; a miss costs 1 Health.",
                "Each minute he rolls his Health dice. Only beating the points below zero stabilises him, as the source’s text can be read; a miss costs 1 Health.",
            ),
        ),
        (
            "ruling",
            "The unconscious neither roll nor train. The stable stay unconscious, and a new wound starts the rolls again. A minute passes when the referee says. A death blow is always deliberate.",
        ),
    ),
    ("must_beat",),
)

TOPICS = (_AIM, _POOLS, _TRAINING, _ATTACK, _FOES, _WOUNDS)

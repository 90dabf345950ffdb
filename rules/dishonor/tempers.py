"""What each temper likes to do (house). Each table of six is read with one die."""

from typing import Literal, NamedTuple

from rules.dishonor.character import Skill, Temper
from rules.dishonor.orders import Weapon

Pastime = Literal["court", "carouse", "train"]


class Habits(NamedTuple):
    """He trains his `skills`, and enters their events. `quarrels` has his month's challenge.

    He pays triple support if he is `lavish`, and takes a cause further if he is `fierce`.
    """

    skills: tuple[Skill, ...]
    pastimes: tuple[Pastime, ...]
    quarrels: tuple[Weapon | None, ...]
    taunts: tuple[str, ...]
    lavish: bool = False
    fierce: bool = False


HABITS: dict[Temper, Habits] = {
    "courtier": Habits(
        ("etiquette",),
        ("court", "court", "court", "court", "carouse", "train"),
        ("repartee", None, None, None, None, None),
        (
            "I am sure that we have met. Were you holding my horse?",
            "One hears so little of you, and all of it twice.",
            "Do tell me who makes your coats, that I may warn my friends.",
            "I had you placed near the door, to save you time.",
        ),
        lavish=True,
    ),
    "rake": Habits(
        ("marksmanship", "etiquette"),
        ("carouse", "carouse", "carouse", "court", "court", "train"),
        ("repartee", "repartee", "pistols", None, None, None),
        (
            "I forget what you did, but I remember that I minded.",
            "Let it be early. I shall be on my way to bed.",
            "I have wagered against you, and I need the money.",
            "You are the only thing in town that wine does not improve.",
        ),
        lavish=True,
    ),
    "duellist": Habits(
        ("swordsmanship", "marksmanship"),
        ("train", "train", "carouse", "carouse", "court", "court"),
        ("swords", "swords", "exhibition", "exhibition", None, None),
        (
            "You wear a sword. I have been wondering why.",
            "Bring a friend who can carry you.",
            "I shall not keep you long.",
            "Your fencing master owes you a refund, and I mean to prove it.",
        ),
        fierce=True,
    ),
    "sportsman": Habits(
        ("horsemanship", "marksmanship", "swordsmanship"),
        ("train", "train", "carouse", "carouse", "court", "court"),
        ("exhibition", "exhibition", None, None, None, None),
        (
            "No ill will. I only like to know who is second.",
            "The loser pays for dinner, so bring your purse.",
            "My horse is resting this week, and you will have to do.",
            "I will give you the sun at your back, and still be home by noon.",
        ),
    ),
    "wit": Habits(
        ("etiquette",),
        ("court", "court", "court", "carouse", "carouse", "train"),
        ("repartee", "repartee", "repartee", "repartee", None, None),
        (
            "I have prepared your replies too, in case you should run short.",
            "Come as you are. It will save me half the work.",
            "I have always defended you. I say that you cannot help it.",
            "They tell me that you had a thought. I hope it was not lonely.",
        ),
    ),
}

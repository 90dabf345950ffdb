"""The rules of duelling in brief, with the table's own options."""

from rules.dishonor.options import Options
from web.wording.figures import counted
from web.wording.rulebook import Topic


def _passes(count: int) -> str:
    return counted(count, "pass", "passes")


def _cap(options: Options) -> str:
    return (
        f"The prize is {options.duel_prize} SP. "
        f"A duel that is undecided after {_passes(options.pass_cap)} is drawn."
    )


def _pistol_wound(options: Options) -> str:
    told = f"Every hit costs its victim score × {options.pistol_factor} Endurance"
    own = options.pistol_factor != Options.pistol_factor
    return f"{told}, a factor that this table has chosen." if own else f"{told}."


def _firing(options: Options) -> str:
    if options.pistol_fire == "at once":
        return f"Both fire at once, so both may {'die' if options.at_zero == 'dead' else 'fall'}."
    return "The first side fires first, and a shot that ends the duel goes unanswered."


def _exhibition(options: Options) -> str:
    return f"It goes to whoever first takes {_passes(options.exhibition_passes)}."


def _sword_wound(options: Options) -> str:
    factor = "Strength" if options.sword_wound == "strength" else options.sword_factor
    return (
        f"In earnest, whoever takes a pass wounds for score × {factor}. The book has fencing "
        "routines of its own, which were not available to us; Salle does not guess at them."
    )


def _repartee(options: Options) -> str:
    return (
        f"The first to take {_passes(options.repartee_passes)} wins {options.repartee_stake} SP "
        f"from the loser. A score of {options.cause_score} or more in the deciding pass gives "
        "the loser cause."
    )


TOPICS = (
    Topic(
        "duels",
        "Head to head",
        (
            (
                "ruling",
                "A character is in one duel that can wound at a time, until it is applied or "
                "discarded. Meanwhile it holds his Endurance: whatever wounds or heals him does so "
                "there. Discarding it takes back all but what was done on his sheet.",
            ),
            (
                "book",
                "Each side’s skill is the other’s opposition. "
                "At a gap of 5 the weaker side cannot score, and at 6 cannot hit.",
            ),
            (
                "ruling",
                "Both roll in every pass. The higher score takes it, a success beats a miss, "
                "and anything else is drawn.",
            ),
            (
                "ruling",
                "A duel that wounds is for one exchange, to first blood, until one yields, or to "
                "the death. A standing order to yield is heeded at each new wound. If both fall, "
                "yield or are blooded together, nobody wins.",
            ),
            (
                "book",
                "The winner gains Status Points. "
                "Declining a duel with cause costs half one’s Social Level in them.",
            ),
            ("ruling", "That half is rounded down. The injured party may decline for nothing."),
            ("house", _cap),
        ),
        ("duel_prize", "pass_cap"),
    ),
    Topic(
        "pistols",
        "Pistols",
        (("book", "Marksmanship is contested."), ("book", _pistol_wound), ("ruling", _firing)),
        ("pistol_factor", "pistol_fire"),
    ),
    Topic(
        "swords",
        "Swords",
        (
            (
                "book",
                "An exhibition contests Swordsmanship and draws no blood. "
                "Winning one in public gains Status Points.",
            ),
            ("house", _exhibition),
            ("house", _sword_wound),
        ),
        ("exhibition_passes", "sword_wound", "sword_factor"),
    ),
    Topic(
        "repartee",
        "Repartee",
        (
            (
                "book",
                "A duel of Etiquette, fought for standing. It can give cause for a real duel.",
            ),
            ("house", _repartee),
            (
                "ruling",
                "A cause serves for one duel between the same two, whether it is fought or "
                "declined. A duel that is abandoned or discarded as practice leaves it standing.",
            ),
        ),
        ("repartee_passes", "repartee_stake", "cause_score"),
    ),
)

"""The rules of duelling in brief, with the table's own options."""

from rules.dishonor.options import Options
from web.wording.figures import counted
from web.wording.rulebook import Topic, one_fight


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
    return f"{told}, as this table has chosen." if own else f"{told}."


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
                one_fight("Endurance"),
            ),
            (
                "book",
                "Each side’s skill is the other’s opposition. "
                "Someone 5 points weaker cannot score above 0, and at 6 cannot hit at all.",
            ),
            (
                "ruling",
                "A duel is fought in passes, and both roll in each. The higher score takes it, a "
                "success beats a miss, and anything else is drawn.",
            ),
            (
                "ruling",
                "A duel that wounds is for one exchange, to first blood, until one yields, or to "
                "the death. Each names an Endurance, and yields when a wound leaves him at or "
                "under it. If both fall, yield or lose first blood together, nobody wins.",
            ),
            (
                "book",
                "The winner gains Status Points (SP). Someone who was wronged has “cause”, and "
                "declining his challenge costs SP equal to half one’s Social Level.",
            ),
            (
                "ruling",
                "That half is rounded down. The one who was wronged may decline for nothing.",
            ),
            ("house", _cap),
        ),
        ("duel_prize", "pass_cap"),
    ),
    Topic(
        "pistols",
        "Pistols",
        (("book", "Both roll Marksmanship."), ("book", _pistol_wound), ("ruling", _firing)),
        ("pistol_factor", "pistol_fire"),
    ),
    Topic(
        "swords",
        "Swords",
        (
            (
                "book",
                "An exhibition is a duel of Swordsmanship that draws no blood. "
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
                "A duel of words: both roll Etiquette. It can give cause for a real duel.",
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

"""The rules in brief, as a table with its own options plays them."""

from rules.dishonor.options import Options
from web.dishonor.duel.reference import TOPICS as DUEL_TOPICS
from web.dishonor.friendly.reference import TOPICS as FRIENDLY_TOPICS
from web.dishonor.month.reference import TOPICS as MONTH_TOPICS
from web.wording.figures import counted, listed
from web.wording.rulebook import Topic


def _at_zero(options: Options) -> str:
    fate = "dies" if options.at_zero == "dead" else "is down, until rest or healing raises him"
    return f"A sheet says “weakened” at half Endurance. At 0 or less, the character {fate}."


def _rounds(options: Options) -> str:
    rounds = options.tournament_rounds
    return f"This table plays {counted(len(rounds), 'round')}: {listed(rounds)}."


def _ranking(options: Options) -> str:
    first = {
        "lasted": "Whoever lasted longer ranks first, then points.",
        "points": "Entrants rank by points alone, however long they lasted.",
    }[options.ranking]
    return (
        f"{first} Ties share the place; a tie for first may go to a shoot-off. "
        "Nobody wins without one success."
    )


def _race(options: Options) -> str:
    worth = "more points" if options.steeplechase_modifier else "no more than easy ones"
    return (
        "Riders take turns to name an obstacle no easier than the last. The race ends when at most "
        f"one is left, or after {counted(options.obstacles, 'obstacle')}, and is ranked as a "
        f"tournament is. Harder obstacles are worth {worth}."
    )


def _training(options: Options) -> str:
    return (
        f"A skill under 14 rises by one after {counted(options.marks_under_14, 'week')} at a fitting "
        f"school, and from 14 up after {options.marks_from_14}. The weeks need not be in a row."
    )


def _rest(options: Options) -> str:
    share = "" if options.rest_percent == 100 else f"{options.rest_percent}% of "
    return f"A week’s rest restores Endurance equal to {share}Constitution."


_AIM = Topic(
    "aim",
    "The aim of play",
    (
        (
            "book",
            "Each player is someone at court who means to rise in it. Social Level says how high "
            "he stands, and Status Points (SP), won month by month, decide whether he climbs or "
            "slips.",
        ),
        (
            "book",
            "Status is won in public: in duels, in wagers and tournaments, and at one’s club. "
            "Whenever a skill is in doubt, two dice are rolled against the matrix.",
        ),
    ),
)

_CHARACTERS = Topic(
    "characters",
    "Characters",
    (
        (
            "book",
            "Swordsmanship, Horsemanship, Marksmanship, Strength and Constitution start at 3d6 "
            "each, and Etiquette at 1d6 + Social Level. Military and Political Ability are 1d6 "
            "each, and are never rolled against the matrix.",
        ),
        ("book", "Full Endurance is Strength × Constitution. Status Points start at 0."),
        (
            "ruling",
            "Choose the Social Level; 1 to 12 suits a newcomer. Etiquette does not follow if the "
            "level later changes.",
        ),
        ("ruling", _at_zero),
    ),
    ("at_zero",),
)

_CHECK = Topic(
    "check",
    "A check",
    (
        (
            "book",
            "Roll two dice (2d6) and reach the target: 7 + opposition − skill, counting neither "
            "above 21. The matrix shows a target over 12 as X, which always fails, and one under "
            "2 as A, which always succeeds.",
        ),
        (
            "book",
            "A success scores the roll less the target, or the whole roll on an A. A miss scores 0.",
        ),
        (
            "book",
            "Points are score × the difficulty’s modifier, unrounded: Simple (opposition 5) 0.25, "
            "Easy (8) 0.5, Average (11) 1, Challenging (14) 1.5, Difficult (17) 2.5, "
            "Extraordinary (20) 5. Other oppositions give a score but no points.",
        ),
        (
            "ruling",
            "Rolling the target exactly scores 0, yet ranks above a miss. A value under 3 follows "
            "the formula and is flagged as off the table.",
        ),
        ("house", "A referee’s modifier changes the skill before the target is worked out."),
    ),
)

_CONTESTS = Topic(
    "contests",
    "Wagers and tournaments",
    (
        (
            "book",
            "In a wager each entrant has one attempt at one difficulty, and the best score wins.",
        ),
        (
            "book",
            "The book’s tournament has three rounds, each harder. A miss puts an entrant out, "
            "points add up, and the highest total wins.",
        ),
        ("ruling", _rounds),
        ("ruling", _ranking),
        (
            "ruling",
            "A latecomer may join until the second round begins. Whoever withdraws stands last, "
            "and so does anyone who dies or goes down with an attempt still to make.",
        ),
        ("book", "Winning in public gains Status Points."),
        (
            "house",
            "The prize is {contest_prize} SP, unless the referee names another. Each winner of a "
            "dead heat gains it all.",
        ),
    ),
    ("tournament_rounds", "ranking", "contest_prize"),
)

_STEEPLECHASE = Topic(
    "steeplechase",
    "Steeplechases",
    (
        (
            "book",
            "Riders name difficulties. Refusing or failing an obstacle puts a rider out, and the "
            "highest total wins. A table may leave the difficulty’s modifier out.",
        ),
        ("ruling", _race),
        (
            "house",
            "When Salle rides, a bold rider jumps whatever is possible and a careful one needs an "
            "even chance. Each names the obstacle that pays him best of those he would jump.",
        ),
    ),
    ("steeplechase_modifier", "obstacles"),
)

_DOWNTIME = Topic(
    "downtime",
    "Training, events and rest",
    (
        ("book", "Any skill can rise by training or by events."),
        ("house", _training),
        ("house", _rest),
        (
            "ruling",
            "The referee may wound or heal by any amount. Healing stops at full Endurance, and "
            "does not raise the dead.",
        ),
    ),
    ("marks_under_14", "marks_from_14", "rest_percent"),
)

TOPICS = (
    _AIM,
    _CHARACTERS,
    _CHECK,
    _CONTESTS,
    _STEEPLECHASE,
    *DUEL_TOPICS,
    *FRIENDLY_TOPICS,
    *MONTH_TOPICS,
    _DOWNTIME,
)

"""The rules of the month, in brief."""

from rules.dishonor.options import Options
from web.wording.figures import listed
from web.wording.rulebook import Topic


def _referees_characters(options: Options) -> str:
    if not options.referee_keeps_level:
        return "The referee’s own characters rise and fall like any others."
    return "Once any sheet names its player, those that name none are the referee’s. Unless they have a temper, they keep their level and pay for no support."


def _paying_court(options: Options) -> str:
    return f"To pay court to someone of higher Social Level is a check of Etiquette against that level. A success gains the difference in levels as Status Points, at most {options.court_points}."


def _events(options: Options) -> str:
    if not options.rolled_events:
        return "A month has only the events that the referee announces."
    return "Rolled events fill each new month up to three, one of them an occasion. The referee can change or call off any."


def _in_play(options: Options) -> str:
    parts = {"purses": options.purses, "clubs": options.clubs, "posts": options.posts}
    if not (off := [name for name, on in parts.items() if not on]):
        return (
            "This table plays with purses, clubs and posts, and each month counts them by itself."
        )
    return f"This table plays without {listed(off)}, so a month counts nothing for them."


TOPICS = (
    Topic(
        "status",
        "Status",
        (
            (
                "book",
                "At the month’s end, Status Points of 3 × (Social Level + 1) gain a level, points equal to the level hold it, and fewer lose one. Points then return to 0.",
            ),
            ("ruling", "Nobody falls under level 1, and the dead keep theirs."),
            ("ruling", _referees_characters),
        ),
        ("referee_keeps_level",),
    ),
    Topic(
        "month",
        "A month of orders",
        (
            (
                "book",
                "A month has four weeks, with one action in each. A week with no order is idle.",
            ),
            (
                "ruling",
                "A character may train, rest, carouse at his club, pay court, enter the week’s event, or do something in his own words, which the referee judges.",
            ),
            (
                "house",
                "An event is a named contest that the referee has announced. More than 64 entrants are split into even divisions, each with the prize. An event that changes its kind or skill is a new one, and must be entered afresh.",
            ),
            (
                "ruling",
                "A challenge takes no action, and is fought after its week’s actions. The foe’s own answer decides, if his orders hold one for that challenger, week, weapons and terms. Otherwise his standing orders do. They say what he accepts and when he yields, and last until he gives others. With none, he accepts anything short of a duel to the death, and yields at half Endurance.",
            ),
            (
                "ruling",
                "Any duel that wounds can kill, whatever its terms, as one blow may come before he can yield. Whoever accepts only bloodless challenges, or none, is hurt in no duel that he did not ask for or accept.",
            ),
            (
                "house",
                "Who’s Who lists everyone who is not hidden, with the duels won and lost and the contests won that the town heard of in past months. A duel declined or drawn counts for neither side.",
            ),
            (
                "book",
                "A player’s character with no orders is indisposed: he is idle, but pays and receives as usual.",
            ),
            (
                "ruling",
                "Nobody can challenge him that month, and a cause against him stands.",
            ),
            (
                "ruling",
                "Two who challenge each other to the same kind of duel in one week meet once, on the milder terms. That uses up a cause that either has.",
            ),
            (
                "house",
                "A private note to the referee, who may reply, a taunt with a challenge and a letter to the Gazette take no action. The Gazette prints letters, and the taunt of any challenge that is fought or declined. The referee may edit or strike them, and alone knows who wrote an anonymous letter.",
            ),
            (
                "ruling",
                "Whoever dies does nothing more that month. Whoever goes down can only rest.",
            ),
            (
                "house",
                "Each player has one private invitation. All else between him and the referee is locked. A device’s last orders stand, whatever its clock says; between two devices, the referee chooses.",
            ),
            (
                "house",
                "A month’s dice are settled before anyone writes orders, and nothing draws them again: not an undo, nor another entrant. Each character has dice of his own in each bout.",
            ),
            (
                "house",
                "Each player’s device checks his rolls against a promise that came with the call for orders, and only then says “Dice checked”. This cannot stop a referee from looking ahead.",
            ),
            (
                "house",
                "Once a month’s reports have gone out, the referee may undo it, correct it and resolve it again with the same dice. The new reports are marked as corrections, and players’ further orders for that month are refused.",
            ),
        ),
    ),
    Topic(
        "etiquette",
        "Paying court, occasions and judgements",
        (
            ("book", "Social efforts, such as dancing or seeking a noble’s favour, use Etiquette."),
            ("house", _paying_court),
            (
                "house",
                "Each suitor can court each patron once a month. A patron spends no action, and gains 1 point in a month in which anyone succeeds.",
            ),
            (
                "house",
                "An occasion is an event such as a ball. Each guest makes one check of Etiquette at its difficulty, and every success gains its points.",
            ),
            (
                "house",
                "A judgement gives points and crowns outright, or on a check of a skill and difficulty that the referee names. Its news for the Gazette is printed unless the check is missed. Its private reply is sent either way.",
            ),
        ),
        ("court_points",),
    ),
    Topic(
        "tempers",
        "Tempers",
        (
            (
                "house",
                "A referee’s character with a temper writes his own orders when the referee gives none, from the month’s sealed dice. A courtier pays court, a rake carouses, a duellist trains and fights, a sportsman rides, shoots and fences for prizes, and a wit looks for Repartee.",
            ),
            (
                "house",
                "He chooses from what a player could see and order. He keeps within his purse, rests when badly hurt, takes up a cause, and comes back to those whom he has met before. He never challenges to the death.",
            ),
            (
                "house",
                "With or without a temper, a referee’s character declines a challenge without cause that he would win less than one time in four. The referee can order otherwise, by answering for him or having him accept any challenge.",
            ),
        ),
    ),
    Topic(
        "newcomers",
        "Newcomers, heirs and a rolled court",
        (
            (
                "house",
                "A newcomer or an heir starts at Social Level {start_level}. Where purses are counted, he has {start_crowns} crowns and an allowance of {start_allowance}. He inherits nothing.",
            ),
            (
                "house",
                "A player with no living character rolls the next on his own page. Its dice are settled by the referee’s campaign, so a second roll gives the same numbers. He joins when his first orders are taken.",
            ),
            (
                "house",
                "A rolled court is ten characters with tempers, from one level under a newcomer’s to nine above it, and three clubs. Rolling again only fills empty places.",
            ),
            ("house", _events),
        ),
        ("start_level", "start_crowns", "start_allowance", "rolled_events"),
    ),
    Topic(
        "purses",
        "Purses, clubs and posts",
        (
            ("ruling", _in_play),
            (
                "book",
                "An allowance arrives at the month’s start. Support, the cost of living, is 2 × Social Level in crowns, and living lavishly, at 3 ×, gains 1 Status Point. Whoever cannot pay loses a level, and still moves by no more than one.",
            ),
            ("book", "A shortfall is borrowed, up to 100 × Social Level."),
            (
                "ruling",
                "A debt is a purse under 0. Interest and disgrace are left to the referee. Support is paid before dues, and dues before carousing.",
            ),
            (
                "book",
                "A club has a lowest Social Level, monthly dues and monthly Status Points. A character belongs to one at most, and gains its points by paying, whether or not he goes. Carousing there must be ordered, costs his Social Level in crowns, and gains 1 point.",
            ),
            (
                "ruling",
                "He joins or resigns at the month’s start. A member who sinks under the lowest level may stay. One who cannot pay his dues gains nothing, and cannot carouse that month. With purses off, clubs are free.",
            ),
            (
                "house",
                "A rank, title or post is a named line of points or crowns that recurs each month.",
            ),
        ),
        ("purses", "clubs", "posts"),
    ),
)

"""How the rules screen asks for each option."""

from rules.dishonor.options import MAX_ROUNDS, RANGES
from web.dishonor.fields import DIFFICULTY_CHOICES
from web.wording.rulebook import Option

# A logged result names any of these that is not at its default.
_OF_RESULTS = {
    "marks_under_14": Option("Weeks of training to raise a skill under 14"),
    "marks_from_14": Option("Weeks of training to raise a skill from 14 up"),
    "at_zero": Option("At 0 Endurance", (("dead", "Dead"), ("down", "Down, but alive"))),
    "rest_percent": Option("Endurance from a week’s rest, as % of Constitution"),
    "tournament_rounds": Option(
        "Tournament rounds", DIFFICULTY_CHOICES, (1, MAX_ROUNDS), by_round=True
    ),
    "ranking": Option(
        "Entrants rank by", (("lasted", "Rounds lasted, then points"), ("points", "Points alone"))
    ),
    "steeplechase_modifier": Option(
        "Harder obstacles are worth", ((True, "More points"), (False, "The same"))
    ),
    "obstacles": Option("Most obstacles in a steeplechase"),
    "contest_prize": Option("SP for winning a public contest"),
    "pistol_factor": Option("Pistol wound per point scored"),
    "pistol_fire": Option("Pistols fire", (("at once", "At once"), ("in turn", "In turn"))),
    "sword_wound": Option(
        "Sword wound per point scored", (("strength", "Strength"), ("factor", "A fixed number"))
    ),
    "sword_factor": Option("Sword wound per point, if fixed"),
    "exhibition_passes": Option("Passes to win an exhibition"),
    "repartee_passes": Option("Passes to win Repartee"),
    "repartee_stake": Option("SP won and lost in Repartee"),
    "cause_score": Option("Repartee score that gives cause for a duel"),
    "duel_prize": Option("SP for winning a duel"),
    "pass_cap": Option("Passes before a duel is drawn"),
}
_OF_THE_MONTH = {
    "court_points": Option("Most SP for paying court"),
    "start_level": Option("Starting Social Level"),
    "start_crowns": Option("Starting purse, in crowns"),
    "start_allowance": Option("Starting allowance, in crowns a month"),
    "rolled_events": Option(
        "Each month’s events", ((True, "Rolled by Salle"), (False, "Only as announced"))
    ),
    "purses": Option("Purses", ((True, "Count crowns"), (False, "No money"))),
    "clubs": Option("Clubs", ((True, "Open"), (False, "Not in play"))),
    "posts": Option("Ranks, titles and posts", ((True, "Pay each month"), (False, "Pay nothing"))),
    "referee_keeps_level": Option(
        "The referee’s characters", ((True, "Keep their level"), (False, "Rise and fall"))
    ),
}

OPTIONS = {
    name: option._replace(
        limits=RANGES.get(name, option.limits), bears_on_results=name not in _OF_THE_MONTH
    )
    for name, option in (_OF_RESULTS | _OF_THE_MONTH).items()
}

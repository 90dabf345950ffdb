"""How the rules screen asks for each option."""

from rules.dishonor.matrix import DIFFICULTIES
from rules.dishonor.options import MAX_ROUNDS, RANGES
from web.wording.rulebook import Option

OPTIONS = {
    "marks_under_14": Option("Marks to raise a skill under 14", limits=RANGES["marks_under_14"]),
    "marks_from_14": Option("Marks to raise a skill from 14 up", limits=RANGES["marks_from_14"]),
    "at_zero": Option("At 0 Endurance", (("dead", "Dead"), ("down", "Down"))),
    "rest_percent": Option("A week’s rest, as % of Constitution", limits=RANGES["rest_percent"]),
    "tournament_rounds": Option(
        "Tournament rounds",
        tuple((name, name) for name in DIFFICULTIES),
        (1, MAX_ROUNDS),
        by_round=True,
    ),
    "ranking": Option("Ranking", (("lasted", "Lasting, then points"), ("points", "Points alone"))),
    "steeplechase_modifier": Option("Steeplechase point modifier", ((True, "On"), (False, "Off"))),
    "obstacles": Option("Most obstacles", limits=RANGES["obstacles"]),
    "contest_prize": Option("SP for a public contest", limits=RANGES["contest_prize"]),
    "pistol_factor": Option("Pistol factor", limits=RANGES["pistol_factor"]),
    "pistol_fire": Option("Pistols fire", (("at once", "At once"), ("in turn", "In turn"))),
    "sword_wound": Option(
        "A sword wounds by", (("strength", "Strength"), ("factor", "The weapon factor"))
    ),
    "sword_factor": Option("Weapon factor", limits=RANGES["sword_factor"]),
    "exhibition_passes": Option("Passes to win an exhibition", limits=RANGES["exhibition_passes"]),
    "repartee_passes": Option("Passes to win Repartee", limits=RANGES["repartee_passes"]),
    "repartee_stake": Option("SP staked on Repartee", limits=RANGES["repartee_stake"]),
    "cause_score": Option("Score that gives cause", limits=RANGES["cause_score"]),
    "duel_prize": Option("SP for winning a duel", limits=RANGES["duel_prize"]),
    "pass_cap": Option("Cap on passes", limits=RANGES["pass_cap"]),
    "court_points": Option(
        "Most SP for paying court", limits=RANGES["court_points"], bears_on_results=False
    ),
    "start_level": Option(
        "Starting Social Level", limits=RANGES["start_level"], bears_on_results=False
    ),
    "start_crowns": Option("Starting purse", limits=RANGES["start_crowns"], bears_on_results=False),
    "start_allowance": Option(
        "Starting allowance", limits=RANGES["start_allowance"], bears_on_results=False
    ),
    "rolled_events": Option(
        "Each month’s events",
        ((True, "Rolled"), (False, "Only as announced")),
        bears_on_results=False,
    ),
    "purses": Option(
        "Purses", ((True, "Count crowns"), (False, "No money")), bears_on_results=False
    ),
    "clubs": Option("Clubs", ((True, "Open"), (False, "Shut")), bears_on_results=False),
    "posts": Option(
        "Ranks, titles and posts",
        ((True, "Booked monthly"), (False, "Not booked")),
        bears_on_results=False,
    ),
    "referee_keeps_level": Option(
        "The referee’s characters",
        ((True, "Keep their level"), (False, "Rise and fall")),
        bears_on_results=False,
    ),
}

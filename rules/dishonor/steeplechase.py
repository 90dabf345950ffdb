"""The steeplechase: riders bid obstacles, then jump or retire."""

from collections.abc import Container
from fractions import Fraction

from rules.dice import Dice
from rules.dishonor import matrix
from rules.dishonor.contests import Contest, Round, attempt, enter, open_round, roll_name
from rules.dishonor.matrix import DIFFICULTIES, Difficulty
from rules.errors import RuleError


def bidder(race: Contest) -> int | None:
    """Riders still in take turns to name the next obstacle (ruling); None when no bid is due."""
    if race.due or race.over or race.kind != "steeplechase":
        return None
    last = race.rounds[-1].bidder if race.rounds else None
    later = (index for index in race.still_in if last is None or index > last)
    return next(later, race.still_in[0])


def on_offer(race: Contest) -> tuple[Difficulty, ...]:
    """The next obstacle is no easier than the last (ruling)."""
    return DIFFICULTIES[DIFFICULTIES.index(race.rounds[-1].difficulty) if race.rounds else 0 :]


def expected_points(race: Contest, rider: int, obstacle: Difficulty) -> Fraction:
    needed = race.entrants[rider].target(obstacle)
    return matrix.expected_score(needed) * Fraction(race.worth(obstacle))


def bid(race: Contest, obstacle: Difficulty) -> Contest:
    """Name the next obstacle."""
    rider = bidder(race)
    if rider is None:
        raise RuleError("No obstacle is waiting to be named.")
    if obstacle not in on_offer(race):
        raise RuleError(f"The next obstacle can be no easier than {race.rounds[-1].difficulty}.")
    return open_round(race, Round(obstacle, bidder=rider))


def retire(race: Contest, rider: int) -> Contest:
    """Whoever refuses an obstacle is out (book), with the points that he has."""
    if race.kind != "steeplechase":
        raise RuleError("Only a rider can retire.")
    return enter(race, [(rider, None)])


def would_jump(race: Contest, rider: int, obstacle: Difficulty) -> bool:
    """The standing order (house): the bold take any chance, the careful an even one or better."""
    chance = matrix.chance(race.entrants[rider].target(obstacle))
    return chance > 0 if race.nerve == "bold" else chance >= Fraction(1, 2)


def would_bid(race: Contest, rider: int) -> Difficulty:
    """The standing order (house): of the obstacles that he would jump, the one that pays best."""
    offer = on_offer(race)
    willing = [obstacle for obstacle in offer if would_jump(race, rider, obstacle)]
    return max(willing, key=lambda each: expected_points(race, rider, each), default=offer[0])


def play_round(contest: Contest, dice: Dice, jumping: Container[int] = ()) -> Contest:
    """Finish the round of any contest. Riders follow the standing order, except those `jumping`."""
    if (rider := bidder(contest)) is not None:
        contest = bid(contest, would_bid(contest, rider))
    if contest.kind != "steeplechase" or contest.in_shoot_off:
        return attempt(contest, dice)
    obstacle = contest.rounds[-1].difficulty
    willing = [i for i in contest.due if i in jumping or would_jump(contest, i, obstacle)]
    return enter(
        contest, [(i, dice.roll(2, roll_name(i)) if i in willing else None) for i in contest.due]
    )


def play_out(contest: Contest, dice: Dice, jumping: Container[int] = ()) -> Contest:
    """Play any contest to its end."""
    contest = play_round(contest, dice, jumping)
    while not contest.over:
        contest = play_round(contest, dice)
    return contest

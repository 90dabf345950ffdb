"""What a running contest waits for, ready to be drawn: a bid, a round, or a change of field."""

from fractions import Fraction
from typing import NamedTuple

from rules.campaign import Campaign
from rules.dishonor import contests, steeplechase
from rules.dishonor.character import Character
from rules.dishonor.contests import Contest
from rules.dishonor.matrix import Difficulty
from web.dishonor import checks
from web.dishonor.contests import wording
from web.dishonor.fields import on_their_feet
from web.ui.pickers import Choices


class ObstacleOffer(NamedTuple):
    """An obstacle that the bidder may name. It is `hopeless` if nobody could clear it."""

    obstacle: Difficulty
    aim: str
    hopeless: bool


class Due(NamedTuple):
    number: int
    name: str
    roll_name: str
    aim: str


class ContestStep(NamedTuple):
    """It has `offers` or else some who are `due`. `expected` is points, by obstacle or by rider."""

    title: str
    racing: bool
    can_run_on: bool
    offers: list[ObstacleOffer]
    due: list[Due]
    expected: list[tuple[str, Fraction]]


class FieldChanges(NamedTuple):
    """Who could withdraw, and who on the roster could join late."""

    leavers: Choices
    latecomers: Choices


def step(contest: Contest, odds: bool) -> ContestStep:
    racing = contest.kind == "steeplechase" and not contest.in_shoot_off
    offers, due, expected = list[ObstacleOffer](), list[Due](), list[tuple[str, Fraction]]()
    if (bidder := steeplechase.bidder(contest)) is not None:
        rider = contest.entrants[bidder]
        title = f"{wording.called(contest, bidder)} names obstacle {len(contest.rounds) + 1}"
        for each in steeplechase.on_offer(contest):
            aim = checks.aim(rider.target(each), odds)
            offers.append(ObstacleOffer(each, aim, contest.impossible(each, contest.still_in)))
            expected.append((each, steeplechase.expected_points(contest, bidder, each)))
    else:
        title = wording.round_name(contest, len(contest.rounds) - 1)
        difficulty = contest.rounds[-1].difficulty
        if contest.kind == "wager" and not contest.in_shoot_off:
            title = f"One attempt each, {difficulty}"
        for index in contest.due:
            entrant = contest.entrants[index]
            aim = checks.aim(entrant.target(difficulty), odds)
            due.append(Due(index, wording.called(contest, index), contests.roll_name(index), aim))
            if racing:
                points = steeplechase.expected_points(contest, index, difficulty)
                expected.append((wording.called(contest, index), points))
    can_run_on = contest.kind != "wager" and not contest.in_shoot_off
    return ContestStep(title, racing, can_run_on, offers, due, expected if odds else [])


def field_changes(campaign: Campaign, contest: Contest) -> FieldChanges:
    leavers = tuple(
        (str(index), wording.called(contest, index))
        for index in range(len(contest.entrants))
        if contest.records[index].out != "withdrew"
    )
    roster = on_their_feet(campaign.roster(Character)) if contest.takes_latecomers else ()
    entered = set(contest.sheet_ids)
    latecomers = tuple(each for each in roster if each[0] not in entered)
    return FieldChanges(leavers if len(leavers) > 1 else (), latecomers)


class Fallen(NamedTuple):
    """An entrant who has died or gone down since he entered, with an attempt still to make."""

    number: int
    name: str
    condition: str


def fallen(campaign: Campaign, contest: Contest) -> Fallen | None:
    for index in contest.yet_to_go:
        sheet = campaign.current.get(contest.entrants[index].id)
        if isinstance(sheet, Character) and sheet.endurance <= 0:
            return Fallen(index, contest.entrants[index].name, sheet.condition)
    return None

"""A season: one player among a rolled court, for a year or until he dies (house)."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from rules.campaign import Campaign
from rules.dates import Date
from rules.dice import Dice
from rules.dishonor.calendar import Month
from rules.dishonor.character import Character
from rules.dishonor.names import roll_name
from rules.dishonor.newcomers import roll_newcomer
from rules.dishonor.orders import Challenge, Orders
from rules.errors import RuleError, named
from rules.month import publishing
from rules.month.founding import roll_court
from rules.month.letters import Letter
from rules.month.orders import give
from rules.month.own_orders import living_court
from rules.month.resolution import resolve
from rules.reports.month import Report

MONTHS = 12
FIRST_MONTH = Date(1631, 1)


@dataclass(frozen=True)
class Season:
    """`own` is the id of the player's sheet, and `last` the letter that he wrote last month."""

    campaign: Campaign
    root_hex: str
    own: str
    last: Letter | None = None

    def __post_init__(self) -> None:
        self.campaign.sheet(self.own, Character)
        if len(self.root) != 32 or len(self.reports) != len(self.campaign.months):
            raise RuleError("The season's record is damaged.")

    @property
    def root(self) -> bytes:
        return bytes.fromhex(self.root_hex)

    @property
    def sheet(self) -> Character:
        return self.campaign.sheet(self.own, Character)

    @property
    def reports(self) -> list[Report]:
        """One for each month played."""
        return [report for month in self.campaign.reports.values() for report in month]

    @property
    def over(self) -> bool:
        return self.sheet.dead or len(self.campaign.months) >= MONTHS

    @cached_property
    def challenges(self) -> list[Challenge]:
        """Those to him in the month to come, with the challenger's identity as the foe.

        A temper's orders do not depend on his, so he can be told of them in time to answer. He is
        spared a taunt that he has heard before.
        """
        court = living_court(self.campaign, self.root)
        affairs = (each for month in self.campaign.chronicles.values() for each in month.affairs)
        said = {each.sides[0].taunt for each in affairs if each.sides[1].name == self.sheet.name}
        found = (
            replace(each, foe=sheet.identity, taunt="" if each.taunt in said else each.taunt)
            for id, sheet in court.living.items()
            for each in court.orders(id).challenges
            if each.foe == self.own
        )
        return sorted(found, key=lambda each: each.week)


class Rival(NamedTuple):
    """`won` and `lost` count the player's duels with him, and `outshone` the prizes lost."""

    sheet: Character
    won: int
    lost: int
    outshone: int


def begin(id: str, name: str, dice: Dice, root: bytes) -> Season:
    """With no `name`, one is rolled. Reports tell people apart by name, so nobody shares his."""
    campaign = roll_court(Campaign(id, "A season at court", month=Month(FIRST_MONTH)), dice)
    options, taken = campaign.rulings.dishonor, [each.name for each in campaign.sheets.values()]
    if name in taken:
        return begin(id, name, dice, root)
    name = named(name or roll_name(options.start_level, taken, dice))
    campaign = campaign.with_new_sheets(roll_newcomer(name, options, dice, "You"))
    return Season(campaign, root.hex(), campaign.newest)


def after_month(season: Season, orders: Orders) -> Season:
    if season.over:
        raise RuleError("The season is over.")
    given = give(season.campaign, {season.own: orders})
    return replace(season, campaign=resolve(given, season.root).campaign)


def rivals(season: Season) -> list[Rival]:
    """Those who have crossed him, the most often first. A duel counts for two contests."""
    duels = [each for report in season.reports for each in report.duels if each.passes]
    results = Counter((each.foe, each.winner) for each in duels)
    contests = (each for report in season.reports for each in report.contests if not each.won)
    outshone = Counter(name for each in contests for name in each.winners)
    found = (
        Rival(each, results[each.name, 0], results[each.name, 1], outshone[each.name])
        for each in publishing.listed(season.campaign).values()
        if isinstance(each, Character)
    )
    met = (each for each in found if any(each[1:]))
    return sorted(met, key=lambda each: -2 * (each.won + each.lost) - each.outshone)


def betters(season: Season) -> list[Character]:
    """The living who stand above him."""
    everyone, level = season.campaign.roster(Character).values(), season.sheet.social_level
    return [each for each in everyone if each.social_level > level and not each.dead]

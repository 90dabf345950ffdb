"""Rolling a court: the referee's characters, their clubs and a calendar (house)."""

from collections import Counter
from dataclasses import replace

from rules.campaign import Campaign
from rules.dice import Dice
from rules.dishonor.character import TEMPERS, Character, roll_character
from rules.dishonor.names import pick, roll_name
from rules.dishonor.newcomers import roll_identity
from rules.dishonor.purse import EMPTY, Club, Post, Purse
from rules.month.fixtures import with_fixtures

# Each place at court, as levels above a newcomer's: rivals first, then patrons.
_PLACES = (0, 1, 3, -1, 6, 0, 2, 4, 9, 1)
COURT_SIZE = len(_PLACES)
# The great have few betters to court, and would sink without an office. By levels above.
_OFFICES = {
    4: Post("Reader to the Queen", 2),
    6: Post("Keeper of the Privy Gardens", 4),
    9: Post("Grand Chamberlain", 7),
}

# From the humblest up: names to choose from, levels above a newcomer's, and Status Points.
_CLUBS = (
    (("The Tin Spur", "The Drowned Rat", "The Three Corks"), -2, 1),
    (("The Green Lantern", "The Heron Rooms", "The Quill and Dagger"), 1, 2),
    (("The Gilded Stair", "The Peacock Gallery", "The Ivory Table"), 4, 3),
)


def _level(campaign: Campaign, above: int) -> int:
    return max(1, min(99, campaign.rulings.dishonor.start_level + above))


def _courtiers(campaign: Campaign) -> list[Character]:
    everyone = campaign.roster(Character).values()
    return [each for each in everyone if each.temper and not each.player and not each.dead]


def empty_places(campaign: Campaign) -> int:
    """How many a roll would add: a court is made up to its size, and never doubled."""
    return max(0, COURT_SIZE - len(_courtiers(campaign)))


def _clubs(campaign: Campaign, dice: Dice) -> tuple[Club, ...]:
    return tuple(
        Club(pick(names, dice), level, level + points, points, roll_identity(dice))
        for names, above, points in _CLUBS
        for level in [_level(campaign, above)]
    )


def _courtier(campaign: Campaign, dice: Dice) -> Character:
    """He takes the first place that is empty, and one of the rarest tempers."""
    present = _courtiers(campaign)
    places = Counter(_level(campaign, above) for above in _PLACES)
    level = next(iter(places - Counter(each.social_level for each in present)))
    tempers = Counter(each.temper for each in present)
    fewest = min(tempers[each] for each in TEMPERS)
    name = roll_name(level, (each.name for each in campaign.sheets.values()), dice)
    open_to_him = [club for club in campaign.clubs if club.lowest_level <= level]
    club = max(open_to_him, key=lambda each: each.points, default=None)
    # Enough for his dues, triple support and a night or two out.
    allowance = 5 * level + (club.dues if club else 0)
    purse = Purse(allowance * dice.roll(2).total // 2, allowance)
    office = _OFFICES.get(level - _level(campaign, 0))
    return replace(
        roll_character(name, level, dice)[0],
        identity=roll_identity(dice),
        temper=pick([each for each in TEMPERS if tempers[each] == fewest], dice),
        club=club.name if club else "",
        posts=(office,) if office else (),
        purse=purse if campaign.rulings.dishonor.purses else EMPTY,
    )


def roll_court(campaign: Campaign, dice: Dice) -> Campaign:
    """Add what the campaign lacks of a court. Its own characters, clubs and events all stay.

    Money and posts are not booked for characters who have played without them.
    """
    options = campaign.rulings.dishonor
    has_money = bool(options.start_crowns or options.start_allowance)
    purses = options.purses or (has_money and not campaign.roster(Character))
    posts = options.posts or not any(each.posts for each in campaign.roster(Character).values())
    options = replace(options, purses=purses, posts=posts, clubs=True, rolled_events=True)
    campaign = replace(
        campaign,
        rulings=replace(campaign.rulings, dishonor=options),
        clubs=campaign.clubs or _clubs(campaign, dice),
        month=with_fixtures(campaign.month, campaign.month_number, dice),
    )
    for _ in range(empty_places(campaign)):
        campaign = campaign.with_new_sheets(_courtier(campaign, dice))
    return campaign

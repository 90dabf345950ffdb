"""Changes to the table's own clubs, which reach their members."""

from dataclasses import replace

from rules.campaign import Campaign
from rules.dishonor.character import Character
from rules.dishonor.purse import Club
from rules.errors import RuleError


def with_club(campaign: Campaign, club: Club, in_place_of: str = "") -> Campaign:
    """Add a club, or change the one of that name, which orders still know by the same key."""
    names = [each.name for each in campaign.clubs]
    if club.name != in_place_of and club.name in names:
        raise RuleError(f"There is already a club called {club.name}.", "name")
    if in_place_of not in names:
        return replace(campaign, clubs=(*campaign.clubs, club))
    clubs = tuple(
        replace(club, identity=each.key) if each.name == in_place_of else each
        for each in campaign.clubs
    )
    return _renamed(replace(campaign, clubs=clubs), in_place_of, club.name)


def without_club(campaign: Campaign, name: str) -> Campaign:
    clubs = tuple(each for each in campaign.clubs if each.name != name)
    if len(clubs) == len(campaign.clubs):
        raise RuleError("That club is no longer in the campaign.")
    return _renamed(replace(campaign, clubs=clubs), name, "")


def _renamed(campaign: Campaign, old: str, new: str) -> Campaign:
    if old == new:
        return campaign
    everyone = campaign.roster(Character).items()
    members = {id: replace(each, club=new) for id, each in everyone if each.club == old}
    return campaign.with_sheets(members)

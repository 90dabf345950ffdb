"""The causes that stand, read from a campaign's duels so that undo and reload keep them."""

from rules.campaign import Campaign
from rules.dishonor.causes import Cause, open_causes
from rules.dishonor.character import Character
from rules.dishonor.duel import Duellist


def unused(campaign: Campaign) -> dict[str, Cause]:
    """By the id of the Repartee, oldest first. Practice gives no cause, and uses none."""
    return {
        cause.bout: cause
        for cause in open_causes(campaign.duels_of_cause)
        if _lives(campaign, cause.injured) and _lives(campaign, cause.offender)
    }


def _lives(campaign: Campaign, side: Duellist) -> bool:
    sheet = campaign.current.get(side.id)
    return not side.id or (isinstance(sheet, Character) and not sheet.dead)

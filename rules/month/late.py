"""Orders that came after their month was resolved, which the referee may carry to the next."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from rules.campaign import Campaign
from rules.dishonor.diary import Lapse
from rules.month.addressing import Directory
from rules.month.letters import Letter
from rules.month.orders import Court, give, is_for


def late(campaign: Campaign, letters: Iterable[Letter]) -> dict[str, Letter]:
    """By sheet, last month's newest letter from each who had no orders then and has none now."""
    court, ids = Court(campaign), Directory(campaign).ids
    last = court.number - 1
    return {
        id: letter
        for letter in sorted(letters, key=lambda each: each.orders.written)
        if letter.orders.month == last and is_for(letter, campaign)
        if (id := ids.get(letter.identity, "")) in court.living
        if id not in campaign.orders or campaign.orders[id].month < last
    }


def carry(
    campaign: Campaign, id: str, letter: Letter, fold: Callable[[str], str] = str.casefold
) -> tuple[Campaign, list[Lapse]]:
    """Make it this month's orders, which give way to any that he writes for this month.

    His answers were to last month's challenges, and stay behind. Also gives the challenges lost.
    """
    orders, astray = Directory(campaign, fold).addressed(letter)
    carried = replace(orders, month=campaign.month_number, answers=())
    return give(campaign, {id: carried}), astray

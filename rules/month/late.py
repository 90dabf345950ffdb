"""Orders that came after their month was resolved, which the referee may carry to the next."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from rules.campaign import Campaign
from rules.dishonor.orders import Orders
from rules.month.addressing import Directory
from rules.month.letters import Letter
from rules.month.orders import Court, give, is_for


def _void(held: Orders, month: int) -> bool:
    return held.month == month and held.withdrawn


def late(campaign: Campaign, letters: Iterable[Letter]) -> dict[str, Letter]:
    """By sheet, last month's newest letter from each who had no orders then and has none now."""
    court, ids = Court(campaign), Directory(campaign).ids
    last = court.number - 1
    return {
        id: letter
        for letter in sorted(letters, key=lambda each: each.orders.written)
        if letter.orders.month == last and is_for(letter, campaign)
        if (id := ids.get(letter.identity, "")) in court.living
        if not (held := campaign.orders.get(id)) or held.month < last or _void(held, last)
    }


def carry(
    campaign: Campaign, id: str, letter: Letter, fold: Callable[[str], str] = str.casefold
) -> Campaign:
    """Make it this month's orders, which give way to any that he writes for this month.

    His answers were to last month's challenges, and stay behind.
    """
    orders = Directory(campaign, fold).addressed(letter)
    carried = replace(orders, month=campaign.month_number, answers=())
    return give(campaign, {id: carried})

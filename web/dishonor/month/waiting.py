"""The month's line among what awaits a returning referee."""

from rules.campaign import Campaign
from rules.month.orders import Court
from web.core.games import Link
from web.dishonor.month.orders.wording import month_name
from web.wording.figures import counted


def waiting(campaign: Campaign) -> list[Link]:
    court = Court(campaign)
    if not (court.given or court.owing):
        return []
    state = f"Orders owed for {counted(len(court.owing), 'character')}"
    name = month_name(campaign, court.number)
    return [Link("month", name, state if court.owing else "Ready to resolve")]

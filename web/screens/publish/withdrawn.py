"""The addresses at which an earlier edition may have had a page, as an upload deletes nothing."""

from itertools import islice

from rules.campaign import Campaign

# Discarded bouts leave gaps among the serial numbers too, and hosts limit the files in an upload.
MOST_GAPS = 300


def earlier_addresses(campaign: Campaign) -> list[str]:
    """Of the whole campaign, not its public matter. Those that have a page today are among them."""
    numbers = map(str, range(1, campaign.serial + 1))
    gaps = (each for each in numbers if each not in campaign.sheets and each not in campaign.bouts)
    sheets = sorted([*campaign.sheets, *islice(gaps, MOST_GAPS)], key=int)
    # The month in play has had a Gazette if its end was undone.
    months = range(1, campaign.month_number + 1)
    return [*(f"sheets/{id}.html" for id in sheets), *(f"gazette/{n}.html" for n in months)]

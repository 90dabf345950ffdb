"""The addresses at which an earlier edition may have had a page, as an upload deletes nothing."""

from itertools import islice

from web.core.desk import Desk
from web.storage.keys import Keys

# Discarded bouts leave gaps among the serial numbers too, and hosts limit the files in an upload.
MOST_GAPS = 300


def note_pages(desk: Desk) -> Keys:
    """Remember, beyond undo, which pages a site made from the campaign as it stands would have."""
    campaign, keys = desk.campaign, desk.library.keys
    now = keys.with_pages(map(int, campaign.sheets), range(1, campaign.month_number))
    return desk.library.keep_keys(now)


def addresses(desk: Desk) -> list[str]:
    """Today's are among them. Gaps stand for pages that were published where no keys were kept."""
    campaign, keys = desk.campaign, note_pages(desk)
    numbers = map(str, range(1, campaign.serial + 1))
    gaps = (each for each in numbers if each not in campaign.sheets and each not in campaign.bouts)
    keys = keys.with_pages(map(int, islice(gaps, MOST_GAPS)), [campaign.month_number])
    sheets = (f"sheets/{id}.html" for id in keys.sheet_pages)
    return [*sheets, *(f"gazette/{number}.html" for number in keys.gazette_pages)]

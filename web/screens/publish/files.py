"""The files that a campaign adds to the app's own to make a site. The page and `salle` share it."""

from dataclasses import replace

from rules.campaign import Campaign
from rules.month import publishing
from web.core.desk import Desk
from web.core.games import GAMES
from web.exchange import edition
from web.exchange.edition import Edition, Published
from web.screens.publish import withdrawn
from web.screens.publish.locked_pages import with_locked_pages
from web.screens.publish.pages import pages


def public_edition(campaign: Campaign, *, everything: bool = False) -> Edition:
    for game in GAMES.values():
        campaign = game.with_gazettes(campaign)
    if everything:
        shown = publishing.without_secrets(campaign)
    else:
        shown = replace(publishing.public_matter(campaign), bouts=publishing.replays(campaign))
    # Not today's date, so that a campaign gives the same bytes on any day.
    return Edition(shown, Published(campaign.log[-1].at[:10] if campaign.log else ""))


def campaign_files(desk: Desk, *, everything: bool = False) -> dict[str, bytes]:
    """By path. With locked pages among them, the months gone by count as sent from here on."""
    shown = public_edition(desk.campaign, everything=everything)
    if (keys := desk.library.stored_keys) and keys.in_use:
        sent = max(keys.months_sent, desk.campaign.month_number - 1)
        keys = desk.library.keep_keys(replace(keys, months_sent=sent))
        shown = shown._replace(published=with_locked_pages(shown.published, desk, keys))
    made = pages(shown.campaign, shown.day, withdrawn.addresses(desk))
    return {**made, edition.FILE: shown.file.encode()}

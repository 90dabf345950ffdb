"""Starting as an embed in someone else's page."""

from dataclasses import replace

from rules.errors import RuleError
from web.core.desk import Desk
from web.core.games import bout_kind
from web.exchange import links, unpacking
from web.ui import bouts


def start_embed(desk: Desk, route: str) -> None:
    """Show one piece, `embed/PIECE/THEME/CODE`, in a campaign that is never stored."""
    # An address cut before its code is explained like one cut within it.
    desk.embed = "/".join(route.split("/")[3:]) or links.PREFIX
    desk.go("open")
    try:
        parcel = unpacking.read_link(desk.embed)
    except RuleError:
        return  # The view says why.
    desk.embed_as_of = parcel.as_of
    campaign = replace(desk.campaign, rulings=parcel.rulings)
    if len(parcel.sheets) == 1:
        campaign = campaign.with_new_sheets(*parcel.sheets)
        desk.go("sheets", campaign.newest)
    elif (
        parcel.play
        and bout_kind(parcel.play).plays_in_embed
        and not (parcel.play.over or parcel.settled)
    ):
        campaign = campaign.with_new_play(parcel.play)
        desk.go(bouts.route(campaign.newest, parcel.play))
    elif parcel.only_rulings:
        desk.go(parcel.panel)
    desk.library.campaign = campaign

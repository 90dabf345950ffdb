"""Above the matrix: a welcome for a newcomer, or what awaits someone who has come back."""

from dataclasses import replace

from web.core.actions import action
from web.core.desk import Desk
from web.core.games import GAMES, Link
from web.core.panel import Panel
from web.storage.library import new_campaign
from web.ui import bouts, player_characters, seasons
from web.ui.templating import render

BOUTS_SHOWN = 2
_SAMPLE = "sample"


def is_sample(campaign_id: str) -> bool:
    return campaign_id.startswith(_SAMPLE)


def _season(desk: Desk) -> Link:
    place = seasons.bookmark(desk)
    if place and place.month:
        return Link(seasons.ROUTE, "Your season", f"{place.character}, {place.month}")
    return Link(f"{seasons.ROUTE}/new", "Play a season", "A year at court, alone")


def _waiting(desk: Desk) -> list[Link]:
    campaign = desk.campaign
    unsettled = campaign.open_bouts[::-1][:BOUTS_SHOWN]
    return [
        *(
            [Link("me", "My page", "Your own characters")]
            if player_characters.has_own_page(desk)
            else []
        ),
        *(bouts.link(id, campaign.bouts[id]) for id in unsettled),
        *(link for key in desk.games if campaign.sheets for link in GAMES[key].waiting(campaign)),
        _season(desk),
    ]


def region(desk: Desk) -> str:
    if desk.embed or desk.reading or desk.route.partition("/")[0] != "matrix":
        return ""
    if desk.in_play or player_characters.has_own_page(desk):
        return render("ui/shell/waiting.html", links=_waiting(desk))
    if desk.form("welcome").flag("seen"):
        return ""
    return render("ui/shell/welcome.html", season=_season(desk))


@action
def on_sample(desk: Desk, game: str) -> None:
    """Open a game's sample campaign, as it was last left."""
    id, library = _SAMPLE + game, desk.library
    if any(draft for form, draft in desk.drafts.items() if form not in ("welcome", "matrix")):
        # Something is half typed, so there must be a campaign to come back to.
        library.keep()
    if id in library:
        library.open(id)
    else:
        library.add(replace(GAMES[game].sample(), id=id))
    desk.tell(f"{desk.campaign.name} is open. It is kept apart from any campaign of yours.")
    desk.go("sheets")


@action
def on_leave_sample(desk: Desk) -> None:
    library = desk.library
    own = [each.id for each in library.others() if not (is_sample(each.id) or each.fault)]
    if own:
        library.open(own[0])
    else:
        library.add(new_campaign())
    desk.tell(f"{desk.campaign.name} is open.")
    desk.go("campaign" if len(own) > 1 else "sheets")


PANEL = Panel(__name__)

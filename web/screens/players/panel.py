"""Every player's link, for the referee to send."""

from dataclasses import dataclass, field
from typing import NamedTuple

from markupsafe import Markup

from rules.campaign import Campaign, Sheet
from rules.month import publishing
from web.core.desk import Desk
from web.core.games import game_of
from web.core.panel import Panel
from web.exchange import links
from web.exchange.links import Parcel
from web.exchange.progress import progress_of
from web.ui.paging import Page
from web.ui.templating import render
from web.wording.names import folded

PAGE = 24


class Addressed(NamedTuple):
    """A player's sheet, and its link."""

    id: str
    sheet: Sheet
    link: str

    @property
    def line(self) -> str:
        return f"{self.sheet.player} ({self.sheet.name}): {self.link}"

    @property
    def too_long(self) -> bool:
        return len(self.link) > links.MAX_LINK


@dataclass
class _Written:
    """Packing a link is slow, so each is kept until the campaign changes."""

    campaign: Campaign | None = None
    rows: dict[str, Addressed] = field(default_factory=dict)

    def row(self, desk: Desk, id: str) -> Addressed:
        if self.campaign is not desk.campaign:
            self.campaign, self.rows = desk.campaign, {}
        if id not in self.rows:
            self.rows[id] = _addressed(desk, id)
        return self.rows[id]


def _addressed(desk: Desk, id: str) -> Addressed:
    campaign, sheet = desk.campaign, desk.campaign.current[id]
    sent, omits = publishing.own_sheet(sheet)
    room = links.MAX_LINK - len(desk.link(f"open/{links.PREFIX}")) + len(links.PREFIX)
    progress = progress_of(campaign, [id])
    parcel = Parcel(
        campaign.rulings, (sent,), campaign=campaign.name, omits=omits, progress=progress
    )
    code = links.encode(game_of(sheet).own_page().addressed(parcel, desk, id, room))
    return Addressed(id, sheet, desk.link(f"open/{code}") if code else "")


def listing(desk: Desk, titled: bool = True) -> Markup:
    sheets, form = desk.campaign.current, desk.form("players")
    played = [id for id, sheet in sheets.items() if sheet.player]
    played.sort(key=lambda id: (folded(sheets[id].player), folded(sheets[id].name)))
    page = Page.of(played, form, PAGE)
    return Markup(
        render(
            "screens/players/players.html",
            form=form,
            page=page,
            rows=[desk.scratch(_Written).row(desk, id) for id in page.items],
            site=desk.host.site,
            titled=titled,
        )
    )


def arrive(desk: Desk, *_: str) -> None:
    """Players' links are made from the keys, which a view may not draw."""
    if any(sheet.player for sheet in desk.campaign.sheets.values()):
        desk.library.keep_keys(desk.library.keys)


def view(desk: Desk, *_: str) -> str:
    return str(listing(desk, titled=False))


PANEL = Panel(__name__, view, arrive=arrive, tab="sheets", heading="Players")

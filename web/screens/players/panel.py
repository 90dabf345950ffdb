"""`#/players`: the seats, each with its invitation."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from rules.campaign import Campaign
from rules.errors import RuleError
from web.core.actions import action
from web.core.desk import Desk
from web.core.games import GAMES
from web.core.panel import Panel, Screen
from web.exchange.post import seats
from web.exchange.post.seats import Seated
from web.screens.players import adding, deliveries, sending
from web.storage import unread
from web.storage.keys import Keys
from web.ui.paging import Page
from web.ui.templating import render

PAGE = 24
# An invitation draws on every past month. With more than these, it is written between taps.
MONTHS_AT_ONCE = 12


@dataclass
class _Written:
    """Packing an invitation is slow, so each is kept until the campaign or its keys change."""

    source: tuple[Campaign, Keys] | None = None
    links: dict[str, str] = field(default_factory=dict)

    def write(self, desk: Desk, keys: Keys, shown: Sequence[Seated]) -> Iterator[bool] | None:
        """Write the links that are lacking, or in a long campaign give the work that will."""
        if not self.source or self.source[0] is not desk.campaign or self.source[1] != keys:
            self.source, self.links = (desk.campaign, keys), {}
        lacking = [each for each in shown if each.seat.id not in self.links]
        if lacking and len(desk.campaign.months) > MONTHS_AT_ONCE and not desk.settings.site:
            return self._slowly(desk, keys, lacking[0])
        self.links |= {each.seat.id: deliveries.invitation(desk, keys, each) for each in lacking}
        return None

    def _slowly(self, desk: Desk, keys: Keys, seated: Seated) -> Iterator[bool]:
        """One link. The drawing that shows it asks for the next."""
        yield from (False for _ in unread.read_ahead(desk.campaign))
        self.links[seated.seat.id] = deliveries.invitation(desk, keys, seated)
        yield True


def _expects_players(desk: Desk) -> bool:
    return bool((keys := desk.library.stored_keys) and keys.expects_players)


def arrive(desk: Desk, *_: str) -> None:
    if desk.campaign.has_players or desk.library.stored_keys:
        deliveries.number(desk)


def view(desk: Desk, *_: str) -> Screen:
    keys, form = deliveries.current_keys(desk), desk.form("players")
    everyone = seats.everyone(desk.campaign, keys) if keys else []
    page = Page.of([each for each in everyone if each.sheets or each.is_vacant], form, PAGE)
    empty = [each for each in everyone if not (each.sheets or each.is_vacant)]
    shown = [*page.items, *(empty if desk.is_open("empty-seats") else ())]
    written = desk.scratch(_Written)
    work = written.write(desk, keys, shown) if keys else None
    html = render(
        "screens/players/players.html",
        campaign=desk.campaign,
        outdated=not keys and (desk.campaign.has_players or _expects_players(desk)),
        form=form,
        adding=adding.fields(desk.form("new-players"), GAMES[desk.games[0]]),
        page=page,
        empty=empty,
        links={each.seat.id: written.links.get(each.seat.id, "") for each in shown},
        send=sending.title(desk),
        site=desk.settings.site or desk.host.site,
    )
    return Screen(html, work)


def _seated(desk: Desk, id: str) -> Seated:
    for each in seats.everyone(desk.campaign, desk.library.keys):
        if each.seat.id == id:
            return each
    raise RuleError("That player is no longer in the campaign.")


@action
def on_refresh(desk: Desk) -> None:
    arrive(desk)


@action
def on_add(desk: Desk) -> None:
    form = desk.form("new-players")
    desk.tell(adding.add(desk, form, GAMES[desk.games[0]]))
    form.forget()
    arrive(desk)


@action
def on_remove(desk: Desk, id: str) -> None:
    """The seat keeps its key, should he come after all, but is offered no character."""
    seat = _seated(desk, id).seat
    desk.library.keep_keys(seats.with_seat(desk.library.keys, replace(seat, newcomer=False)))
    desk.tell(f"{seat.player} is no longer expected.")


@action
def on_change_key(desk: Desk, id: str, key_number: int) -> None:
    """`key_number` is the one on show, so that a second tab's tap does not change it twice."""
    seat = _seated(desk, id).seat
    if seat.key_number == key_number:
        changed = replace(seat, key_number=key_number + 1)
        desk.library.keep_keys(seats.with_seat(desk.library.keys, changed))
    desk.tell(
        f"The key is changed. Send {seat.player} the new invitation: the old one no longer works."
    )


@action
def on_same_player(desk: Desk, id: str, was: str) -> None:
    """A player's name was changed on his sheets: he keeps the seat that he `was` in."""
    now, old = _seated(desk, id), _seated(desk, was)
    if old.sheets:
        raise RuleError(f"{old.seat.player} has a character again, so these are two players.")
    renamed = replace(old.seat, player=now.seat.player, seen_alive=now.seat.seen_alive)
    desk.library.keep_keys(seats.with_seat(desk.library.keys, renamed))
    desk.tell(f"{old.seat.player} is now {now.seat.player}, and needs no new invitation.")


PANEL = Panel(__name__, view, tab="sheets", arrive=arrive, heading="Players")

"""What shared code may ask of a game, its sheets and its bouts. `web.registry` fills the tables.

A field that takes no argument is a loader, so that a feature's code is imported on first use.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from rules.campaign import AnyPlay, Campaign, EntryKind, Playable, Rulings, Sheet
from rules.dice import Dice
from rules.month.issue import Issue
from web.core.desk import Desk
from web.core.forms import Form
from web.core.panel import Panel
from web.core.site_page import SitePage
from web.core.table_board import Board
from web.exchange.links import Parcel
from web.exchange.markup.document import Section
from web.exchange.player_character import PlayerCharacter
from web.storage.tags import tag_of
from web.wording.rulebook import Rulebook

if TYPE_CHECKING:
    from rules.month.publishing import Seen
    from web.exchange.messages import CodeKind, IncomingPost
    from web.exchange.post.seats import Seated
    from web.exchange.rosters import Columns, ColumnsByGame

OneSheet = TypeVar("OneSheet", bound=Sheet)
# Gives the panel of a name, if it has one.
FindPanel = Callable[[str], Panel | None]


class Link(NamedTuple):
    """A line in a list of things to go to, such as bouts."""

    route: str
    title: str
    state: str


class Tab(NamedTuple):
    route: str
    label: str
    icon: str
    # From left to right.
    place: int
    # Of more tabs than a phone has room for, the highest ranks stay.
    rank: int


@dataclass(frozen=True)
class SheetKind(Generic[OneSheet]):
    samples: Callable[[Rulings], Sequence[OneSheet]]
    read_only: Callable[[OneSheet, Rulings], str]
    condition: Callable[[OneSheet], str]
    # From 1 when unhurt down to 0, or less.
    health_left: Callable[[OneSheet], float]
    # Whether he is dead, down or unconscious.
    fallen: Callable[[OneSheet], bool]
    # All that can change on a sheet, by its label.
    facts: Callable[[OneSheet], Mapping[str, object]]
    # The template with this game's part of the roster, and the attributes to sort that by.
    roster_template: str
    sort_by: Mapping[str, str]
    report: Callable[[OneSheet], Sequence[Section]]
    roster_report: Callable[[Sequence[OneSheet]], Section]
    # How many characters of the referee's own could still be rolled.
    empty_places: Callable[[Campaign], int] = lambda campaign: 0


@dataclass(frozen=True)
class BoutKind(Generic[AnyPlay]):
    route: str
    logged_as: EntryKind
    # Draws one that is in no campaign here, given whether it was abandoned.
    preview: Callable[[Desk, AnyPlay, bool], str]
    title: Callable[[AnyPlay], str]
    terms: Callable[[AnyPlay], str]
    ending: Callable[[AnyPlay], str]
    # The body of the full report, and what an onlooker would tell, with no figures.
    report: Callable[[AnyPlay], Sequence[Section]]
    account: Callable[[AnyPlay], Sequence[Section]]
    # For the players' screen, given how each in it is seen. Without, that shows only its title.
    on_table: Callable[[AnyPlay, Sequence["Seen"]], Board] | None = None
    # Whether the reader of an embed can play an unfinished one on.
    plays_in_embed: bool = False
    # Whether it is being replayed, so that nothing around it may give its ending away.
    replaying: Callable[[Desk, AnyPlay], bool] = lambda desk, play: False


class ByPost(NamedTuple):
    """A game's month in play, for "Send the month"."""

    name: Callable[[Campaign], str]
    # The HTML of what the referee should announce before he sends it.
    announcements: Callable[[Desk], str]
    # The names of the characters whose orders have yet to come.
    owing: Callable[[Campaign], Sequence[str]]
    # The Gazette of the month before, if it has been written.
    gazette: Callable[[Campaign], Issue | None]


class OwnPage(NamedTuple):
    """What a game puts on a player's page."""

    # The HTML of his sheet, of what he can do, and of what awaits any of his characters.
    sheet: Callable[[Desk, PlayerCharacter], str]
    affairs: Callable[[Desk, PlayerCharacter], str] = lambda desk, kept: ""
    waiting: Callable[[Desk], str] = lambda desk: ""
    # The HTML of the report that opens his page, and of a past one, given its kind and number.
    story: Callable[[Desk, PlayerCharacter], str] = lambda desk, kept: ""
    past: Callable[[Desk, PlayerCharacter, str, str], str] = lambda *_: ""
    # Adds to what a seat is sent of the open campaign's sheet of that id.
    addressed: Callable[[Parcel, Desk, str], Parcel] = lambda parcel, *_: parcel
    # Somewhat less of that, for an invitation, or the same if no more can be left out.
    abridged: Callable[[Parcel], Parcel] = lambda parcel: parcel
    by_post: ByPost | None = None
    # The next character that a seat with nobody living is offered, if it plays this game.
    vacancy: Callable[[Desk, "Seated"], Parcel | None] = lambda desk, seated: None
    # Notes what a player's device must remember of such a link, beyond the next one.
    received: Callable[[Desk, Parcel], None] = lambda desk, parcel: None
    # Of two unlocked links to one revision of a sheet, the later calls for a later month.
    month_called: Callable[[Parcel], int] = lambda parcel: 0
    # The game's own kinds of code.
    codes: tuple["CodeKind", ...] = ()
    # Of many messages, takes the game's that are for this browser, and says whether any were.
    take: Callable[[Desk, "IncomingPost"], bool] = lambda desk, post: False
    # The route at which a player rolls a character of his own, if the game has one.
    rolled_at: str = ""


class Setup(NamedTuple):
    """What a game asks of a new campaign, beside its name and players."""

    # The form's defaults, the HTML of its fields, and the campaign as they set it up.
    defaults: Mapping[str, object] = {}
    fields: Callable[[Form], str] = lambda form: ""
    begun: Callable[[Campaign, Form], Campaign] = lambda campaign, form: campaign
    # Rolls a character for a player, under the name given if any. Not every game has such rules.
    newcomer: Callable[[Campaign, str, str, Dice], Sheet] | None = None


@dataclass(frozen=True)
class Game(Generic[OneSheet]):
    title: str
    sheet: type[OneSheet]
    tabs: tuple[Tab, ...]
    panel: FindPanel
    bouts: Mapping[type, Callable[[], BoutKind[Any]]]
    sheet_kind: Callable[[], SheetKind[OneSheet]]
    # Draws the campaign's sheet of this id, with its controls.
    view_sheet: Callable[[Desk, str], str]
    columns: Callable[[], "Columns"]
    rulebook: Callable[[], Rulebook]
    own_page: Callable[[], OwnPage]
    sample: Callable[[], Campaign]
    # What the players' screen shows while no bout is being played.
    between_bouts: Callable[[Campaign], Board]
    setup: Callable[[], Setup] = Setup
    # What awaits the referee, beside any bouts.
    waiting: Callable[[Campaign], Sequence[Link]] = lambda _: ()
    # The HTML of a parcel that is only there to be read, such as a Gazette, or else "".
    reading: Callable[[Parcel], str] = lambda parcel: ""
    # A campaign's Gazette of that number, if the game has one.
    issue: Callable[[Campaign, str], Issue | None] = lambda campaign, number: None
    # The campaign with a Gazette for every month that has ended.
    with_gazettes: Callable[[Campaign], Campaign] = lambda campaign: campaign
    # Its own pages of a campaign's site, beside the sheets.
    site_pages: Callable[[Campaign], Sequence[SitePage]] = lambda _: ()
    # HTML that is part of the page before Python starts.
    first_paint: Callable[[], str] = lambda: ""

    @property
    def key(self) -> str:
        """Its tag in saves, and its field of `Rulings`."""
        return tag_of(self.sheet)

    def roster(self, sheets: Mapping[str, Sheet]) -> list[OneSheet]:
        """Those of `sheets` that belong to this game."""
        return [sheet for sheet in sheets.values() if isinstance(sheet, self.sheet)]


GAMES: dict[str, Game[Any]] = {}
PANELS: list[FindPanel] = []


def game_of(sheet: Sheet) -> Game[Any]:
    return GAMES[tag_of(type(sheet))]


def sheet_kind(sheet: Sheet) -> SheetKind[Any]:
    return game_of(sheet).sheet_kind()


def bout_kind(play: Playable) -> BoutKind[Any]:
    return next(game.bouts[type(play)] for game in GAMES.values() if type(play) in game.bouts)()


def game_columns() -> "ColumnsByGame":
    return {game.sheet: game.columns() for game in GAMES.values()}


def issues(campaign: Campaign, numbers: Sequence[str]) -> list[Issue]:
    found = (game.issue(campaign, each) for each in numbers for game in GAMES.values())
    return [each for each in found if each]


def to_read(parcel: Parcel) -> str:
    """The HTML of a parcel that is only there to be read, such as a Gazette, or else ""."""
    return next(filter(None, (game.reading(parcel) for game in GAMES.values())), "")


def own_pages() -> list[OwnPage]:
    return [game.own_page() for game in GAMES.values()]

"""The characters that this browser keeps as a player's own, apart from any campaign."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from hashlib import sha256
from typing import NamedTuple

from rules.campaign import AnySheet, Campaign, Rulings, Sheet
from rules.errors import RuleError
from web.desk import Desk
from web.games import GAMES, all_departures, differences
from web.saves.links import Parcel
from web.saves.messages import CodeKind, Post
from web.saves.omitted import updated_by_link
from web.wording.names import folded

_DRAWER = "me"


@dataclass(frozen=True)
class Kept:
    """The newest link to a character, when it came, and what it changed."""

    parcel: Parcel
    at: str = ""
    changes: tuple[str, ...] = ()
    # Rolled in this browser, and not yet sent back by a referee.
    newcomer: bool = False

    def __post_init__(self) -> None:
        if len(self.parcel.sheets) != 1:
            raise RuleError("Only a link to one character can be kept as your own.")

    @property
    def sheet(self) -> Sheet:
        return self.parcel.sheets[0]

    def sheet_of(self, game: type[AnySheet]) -> AnySheet:
        if not isinstance(self.sheet, game):
            raise RuleError("That character belongs to the other game.")
        return self.sheet

    @property
    def rulings(self) -> Rulings:
        return self.parcel.rulings

    @property
    def identity(self) -> str:
        return self.sheet.identity or _by_name(self.sheet)


class OwnPage(NamedTuple):
    """What a game puts on a player's page: the `RECORD` of its `player_panel`."""

    # The HTML of his sheet, of what he can do, and of what awaits any of his characters.
    sheet: Callable[[Desk, Kept], str]
    affairs: Callable[[Desk, Kept], str] = lambda desk, kept: ""
    waiting: Callable[[Desk], str] = lambda desk: ""
    # Adds to the link for a sheet of a campaign, within so many characters of code.
    addressed: Callable[[Parcel, Campaign, str, int], Parcel] = lambda parcel, *_: parcel
    # The HTML of anything that the referee should do before he sends those links.
    before_sending: Callable[[Desk], str] = lambda desk: ""
    # Of two links to one revision of a sheet, the later has the higher number.
    issue: Callable[[Parcel], int] = lambda parcel: 0
    # The game's own kinds of code.
    codes: tuple[CodeKind, ...] = ()
    # Of many messages, takes the game's that are for this browser, and says whether any were.
    take: Callable[[Desk, Post], bool] = lambda desk, post: False
    # The route at which a player rolls a character of his own, if the game has one.
    rolled_at: str = ""


def _by_name(sheet: Sheet) -> str:
    """Links of the first format carry no identity."""
    name = f"{GAMES.tag(type(sheet))}/{folded(sheet.name)}"
    return sha256(name.encode(errors="replace")).hexdigest()[:12]


def everyone(desk: Desk) -> list[Kept]:
    """The most lately updated first."""
    found = desk.library.device.all(_DRAWER, Kept).values()
    return sorted(found, key=lambda each: each.at, reverse=True)


def any_kept(desk: Desk) -> bool:
    return bool(desk.library.device.all(_DRAWER, Kept))


def find(desk: Desk, identity: str) -> Kept:
    if not (found := desk.library.device.get(_DRAWER, identity, Kept)):
        raise RuleError("This browser does not keep that character. Open his link again.")
    return found


def known(desk: Desk, sheet: Sheet) -> Kept | None:
    """The same character, if he is kept here."""
    for key in filter(None, (sheet.identity, _by_name(sheet))):
        found = desk.library.device.get(_DRAWER, key, Kept)
        if found and type(found.sheet) is type(sheet):
            return found
    return None


def updated(old: Kept, parcel: Parcel) -> Parcel:
    """What a link leaves out stays as it was: the notes, and all that only a player's link has."""
    (sheet,) = parcel.sheets
    if parcel.campaign:
        return replace(parcel, sheets=(replace(sheet, notes=sheet.notes or old.sheet.notes),))
    merged = updated_by_link(old.sheet, sheet, parcel)
    return replace(old.parcel, sheets=(merged,), rulings=parcel.rulings)


def changes(old: Kept, parcel: Parcel) -> tuple[str, ...]:
    told = differences(old.sheet, updated(old, parcel).sheets[0])
    if all_departures(old.rulings) != all_departures(parcel.rulings) and not old.newcomer:
        told.append("The table’s rulings changed")
    return tuple(told)


def keep(desk: Desk, parcel: Parcel, *, newcomer: bool = False) -> Kept:
    """Keep a character, in the place of the one that he was."""
    new = Kept(parcel, desk.now, newcomer=newcomer)
    if old := known(desk, new.sheet):
        new = Kept(updated(old, parcel), desk.now, changes(old, parcel))
    save(desk, new)
    if old and old.identity != new.identity:
        forget(desk, old.identity)
    return new


def save(desk: Desk, kept: Kept) -> None:
    desk.library.device.put(_DRAWER, kept.identity, kept)


def forget(desk: Desk, identity: str) -> None:
    desk.library.device.remove(_DRAWER, identity)

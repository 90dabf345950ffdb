"""The characters that this browser keeps as a player's own, apart from any campaign."""

from dataclasses import replace

from rules.campaign import Sheet
from rules.errors import RuleError
from web.core.changes import all_departures, differences
from web.core.desk import Desk
from web.core.games import game_of
from web.exchange.links import Parcel
from web.exchange.omitted import updated_by_link
from web.exchange.player_character import PlayerCharacter, identity_by_name

_DRAWER = "me"
# The drawer of `my_seats`, which a start does not load.
SEATS = "seats"


def everyone(desk: Desk) -> list[PlayerCharacter]:
    """The most lately updated first."""
    found = desk.library.device.all(_DRAWER, PlayerCharacter).values()
    return sorted(found, key=lambda each: each.at, reverse=True)


def any_kept(desk: Desk) -> bool:
    return any(desk.library.device.each(_DRAWER, PlayerCharacter))


def has_own_page(desk: Desk) -> bool:
    """A player may have accepted his invitation, and have no character yet."""
    return any_kept(desk) or not desk.library.device.is_empty(SEATS)


def find(desk: Desk, identity: str) -> PlayerCharacter:
    if not (found := desk.library.device.get(_DRAWER, identity, PlayerCharacter)):
        raise RuleError("This browser does not keep that character. Open his link again.")
    return found


def known(desk: Desk, sheet: Sheet) -> PlayerCharacter | None:
    """The same character, if he is kept here."""
    for key in filter(None, (sheet.identity, identity_by_name(sheet))):
        found = desk.library.device.get(_DRAWER, key, PlayerCharacter)
        if found and type(found.sheet) is type(sheet):
            return found
    return None


def updated(old: PlayerCharacter, parcel: Parcel, seat: str = "") -> Parcel:
    """What a link leaves out stays as it was: the notes, and all that only a referee sends.

    Anyone can write an unlocked link, so one can change no more than a seated character's sheet.
    """
    (sheet,) = parcel.sheets
    if seat or (parcel.campaign and not old.seat):
        return replace(parcel, sheets=(replace(sheet, notes=sheet.notes or old.sheet.notes),))
    merged = updated_by_link(old.sheet, sheet, parcel)
    return replace(old.parcel, sheets=(merged,), rulings=parcel.rulings)


def changes(old: PlayerCharacter, parcel: Parcel, seat: str = "") -> tuple[str, ...]:
    told = differences(old.sheet, updated(old, parcel, seat).sheets[0])
    if all_departures(old.rulings) != all_departures(parcel.rulings) and not old.newcomer:
        told.append("The table’s rulings changed")
    return tuple(told)


def keep(desk: Desk, parcel: Parcel, *, newcomer: bool = False, seat: str = "") -> PlayerCharacter:
    """Keep a character, in the place of the one that he was."""
    new = PlayerCharacter(parcel, desk.now, newcomer=newcomer, seat=seat)
    received = game_of(new.sheet).own_page().received
    if old := known(desk, new.sheet):
        new = PlayerCharacter(
            updated(old, parcel, seat), desk.now, changes(old, parcel, seat), seat=seat or old.seat
        )
    save(desk, new)
    if old and not old.seat:
        # What an earlier release kept has yet to be noted.
        received(desk, old.parcel)
    received(desk, new.parcel)
    if old and old.identity != new.identity:
        forget(desk, old.identity)
    return new


def save(desk: Desk, kept: PlayerCharacter) -> None:
    desk.library.device.put(_DRAWER, kept.identity, kept)


def forget(desk: Desk, identity: str) -> None:
    desk.library.device.remove(_DRAWER, identity)

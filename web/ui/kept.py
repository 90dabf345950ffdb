"""The characters that this browser keeps as a player's own, apart from any campaign."""

from dataclasses import replace

from rules.campaign import Sheet
from rules.errors import RuleError
from web.changes import all_departures, differences
from web.desk import Desk
from web.saves.links import Parcel
from web.saves.omitted import updated_by_link
from web.saves.player_character import Kept, identity_by_name

_DRAWER = "me"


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
    for key in filter(None, (sheet.identity, identity_by_name(sheet))):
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

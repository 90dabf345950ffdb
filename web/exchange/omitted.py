"""What a link leaves out of a sheet, which an update therefore leaves alone."""

from collections.abc import Collection
from dataclasses import MISSING, fields
from typing import Any

from rules.campaign import Sheet
from web.exchange.links import Parcel
from web.storage import unknown

# The optional fields that links of formats 1 and 2 always had, if they were set.
_IN_FORMAT_1 = {
    *("dead", "ledger", "marks", "extra_abilities", "skills"),
    *("weapons", "armours", "wielded", "worn", "dp"),
}
_IN_FORMAT_2 = {*_IN_FORMAT_1, "arms", "player", "template", "purse", "club", "posts"}


def updated_by_link(was: Sheet, sheet: Sheet, parcel: Parcel) -> Sheet:
    """`sheet`, from `parcel`, with all that the link omits as it `was`."""
    names = {field.name for field in fields(sheet)}
    omits = parcel.omits or _inferred(sheet, to_player=bool(parcel.campaign))
    kept = {name: getattr(was, name) for name in omits if name in names}
    for name in names - kept.keys():
        if parts := [each.partition(".")[2] for each in omits if each.startswith(f"{name}.")]:
            kept[name] = _with_parts(getattr(was, name), getattr(sheet, name), parts)
    # Who he is, and how recent, is the caller's to settle.
    return unknown.replaced(
        sheet, **kept | {"identity": sheet.identity, "revision": sheet.revision}
    )


def _inferred(sheet: Sheet, *, to_player: bool) -> list[str]:
    """Released links have no list. A public one showed no notes, no purse and no pay."""
    unset = {
        field.name
        for field in fields(sheet)
        if field.default is not MISSING and getattr(sheet, field.name) == field.default
    }
    omits = list(unset - (_IN_FORMAT_2 if sheet.identity else _IN_FORMAT_1))
    paid = any(post.crowns for post in getattr(sheet, "posts", ()))
    if {"notes", "purse"} <= unset and not (paid or to_player):
        omits += ["purse", "posts.crowns"]
    return omits


def _with_parts(old: tuple[Any, ...], new: tuple[Any, ...], parts: Collection[str]) -> Any:
    """Each new item takes these parts from the old item of its name."""
    left, items = list(old), []
    for item in new:
        twin = next((each for each in left if each.name == item.name), None)
        if twin:
            left.remove(twin)
        kept = {part: getattr(twin, part) for part in parts if hasattr(twin, part)}
        items.append(unknown.replaced(item, **kept))
    return tuple(items)

"""The weapon or armour columns of a dice-pool row. `kind` is “Weapon” or “Armour”."""

from collections.abc import Sequence

from rules.dice import MAX_DICE
from rules.pools.character import Gear, name_key
from web.exchange.rosters import entries
from web.exchange.rosters.entries import ListItem
from web.exchange.rosters.row import NOTHING, Row, excerpt, whole

_EXAMPLES = {"Weapon": "Rapier 2+1 (Sword); Club 1 (Club)", "Armour": "Mail 4+1 (Heavy armour)"}


def columns(kind: str) -> dict[str, str]:
    return {
        f"{kind}s": f"{kind}, {kind} name",
        f"{kind} in use": {"Weapon": "wielded, wielding", "Armour": "worn, wearing"}[kind],
        f"{kind} dice": f"{kind} material, {kind} material dice",
        f"{kind} magic": f"{kind} magic dice, {kind} blessing",
        f"{kind} skill": f"{kind} skill name",
        f"{kind} skill dice": "",
    }


def to_cells(kind: str, items: Sequence[Gear], used: int | None) -> dict[str, str | int]:
    listed = entries.write(ListItem(each.name, each.dice, each.magic, each.skill) for each in items)
    choice: str | int = "none" if items else ""
    if used is not None:
        name = " ".join(items[used].name.split())
        clear = _places(items, name) == [used] and whole(name) is None and not _is_none(name)
        choice = name if clear else used + 1
    return {f"{kind}s": listed, f"{kind} in use": choice}


def read(
    row: Row, kind: str, skills: Sequence[ListItem]
) -> tuple[tuple[Gear, ...], list[ListItem]]:
    """The gear, and any skill that was given its dice beside it."""
    if any(row.filled(f"{kind} {part}") for part in ("dice", "magic", "skill", "skill dice")):
        listed, trained = _spread_out(row, kind)
    else:
        listed, trained = entries.read(row, f"{kind}s", _EXAMPLES[kind]), []
    known = {name_key(skill.name) for skill in skills}
    for name, dice, _, skill in listed:
        if not skill and known and name_key(name) not in known:
            raise row.fault(
                f"{kind}s",
                f"Say which skill {excerpt(name)} uses: in brackets after its dice, as in "
                f"“{excerpt(name)} {dice} (Skill)”, or in a column “{kind} skill”.",
            )
    with row.blame(f"{kind}s"):
        items = tuple(Gear(name, skill or name, dice, magic) for name, dice, magic, skill in listed)
    return items, trained


def in_use(row: Row, kind: str, items: Sequence[Gear]) -> int | None:
    column = f"{kind} in use"
    text = row.text(column)
    if not text and len(items) <= 1:
        return 0 if items else None
    if _is_none(text):
        return None
    number = whole(text)
    places = _places(items, text) if number is None else [number - 1]
    if len(places) != 1 or not 0 <= places[0] < len(items):
        raise row.fault(
            column, f"Pick one entry of “{kind}s” by its name or its place (1, 2…), or type none."
        )
    return places[0]


def _spread_out(row: Row, kind: str) -> tuple[list[ListItem], list[ListItem]]:
    """One piece of gear, with a column for each of its numbers."""
    dice = row.dice(f"{kind} dice", 0, MAX_DICE)
    magic = row.dice(f"{kind} magic", 0, MAX_DICE, 0)
    name = row.name(f"{kind}s") if row.filled(f"{kind}s") else kind
    skill, source = "", f"{kind} skill dice"
    if row.filled(f"{kind} skill"):
        if not any(map(str.isdigit, row.text(f"{kind} skill"))):
            skill = row.name(f"{kind} skill")
        elif row.filled(source):
            raise row.fault(f"{kind} skill", f"Type the skill's name: its dice are in “{source}”.")
        else:
            source = f"{kind} skill"
    if not row.filled(source):
        return [ListItem(name, dice, magic, skill)], []
    trained = ListItem(skill or name, row.dice(source, 0, MAX_DICE))
    return [ListItem(name, dice, magic, trained.name)], [trained]


def _places(items: Sequence[Gear], name: str) -> list[int]:
    key = name_key(name)
    return [place for place, item in enumerate(items) if name_key(item.name) == key]


def _is_none(text: str) -> bool:
    return text.casefold() in NOTHING

"""One line of fighters in a form: in the line-up, or joining a melee later."""

from collections.abc import Iterable, Mapping
from string import ascii_uppercase
from typing import NamedTuple

from rules.dice import MAX_DICE
from rules.errors import RuleError
from rules.pools import samples
from rules.pools.character import Character, require_conscious
from rules.pools.fighter import Counter, Fighter, Terms, enlist, quick_foe
from rules.pools.lineup import Line
from rules.pools.melee import MAX_FIGHTERS
from rules.pools.wounds import Health
from web.core.forms import Form, fields_under
from web.pools.wording import COUNTERS
from web.ui.pickers import Choices, by_name

PARTY, FOES = "Party", "Foes"
SIDES = (FOES, PARTY, *(f"Side {letter}" for letter in ascii_uppercase[2:MAX_FIGHTERS]))
MOST_COPIES = MAX_FIGHTERS - 1
QUICK = "quick"
QUICK_NAME = "Foe"
SAMPLES = {"master": samples.master(), "student": samples.student()}


class FoeNumber(NamedTuple):
    """One of a quick foe's numbers. A blank field means the `usual` one, which it shows."""

    field: str
    label: str
    least: int
    usual: int


QUICK_NUMBERS = (
    FoeNumber("pool", "Melee dice", 0, 6),
    FoeNumber("reaction", "Reaction", 0, 2),
    FoeNumber("armour", "Armour", 0, 1),
    FoeNumber("health_dice", "Health dice", 1, 2),
)


class Menus(NamedTuple):
    """What a line's fields offer."""

    sources: Choices
    sides: Choices
    terms: Terms
    counters: Choices = tuple(COUNTERS.items())
    most: int = MOST_COPIES
    quick: str = QUICK
    quick_name: str = QUICK_NAME
    quick_numbers: tuple[FoeNumber, ...] = QUICK_NUMBERS

    def offering(self, chosen: str) -> Choices:
        """A sheet that was chosen and has gone stays in its menu, so that no other stands in."""
        if any(key == chosen for key, _ in self.sources):
            return self.sources
        label = _sample_label(SAMPLES[chosen]) if chosen in SAMPLES else "A deleted sheet"
        return ((chosen, label), *self.sources)


def menus(roster: Mapping[str, Character], terms: Terms, sides: Iterable[str] = SIDES) -> Menus:
    """Templates come first, as they are what foes are usually made from."""
    listed = by_name(roster)
    names = {sheet.name for sheet in roster.values()}
    sources = (
        (QUICK, "A quick foe…"),
        *((id, name) for id, name in listed if roster[id].template),
        *((id, name) for id, name in listed if not roster[id].template),
        *((key, _sample_label(each)) for key, each in SAMPLES.items() if each.name not in names),
    )
    return Menus(sources, tuple((side, side) for side in sides), terms)


def usual_source(roster: Mapping[str, Character]) -> str:
    return next((id for id, sheet in roster.items() if sheet.template), QUICK)


def orders(form: Form, prefix: str, terms: Terms, health: Health) -> tuple[Counter, int | None]:
    """Whether he counterattacks, and where he yields if the terms heed that and it is typed."""
    field = f"{prefix}yields_at"
    typed = terms == "yield" and form.text(field).strip()
    yields_at = form.number(field, 0, health.maximum, "The Health to yield at") if typed else None
    return form.choice(f"{prefix}counter", COUNTERS), yields_at


def read(form: Form, prefix: str, roster: Mapping[str, Character], offered: Menus) -> Line:
    key = form.text(f"{prefix}who")
    side = form.choice(f"{prefix}side", dict(offered.sides))
    count = form.number(f"{prefix}count", 1, MOST_COPIES, "How many", blank=1)
    if key != QUICK:
        sheet = SAMPLES.get(key) or roster.get(key)
        if sheet is None:
            raise RuleError("That character is no longer in the campaign.", f"{prefix}who")
        if count == 1 and not sheet.template:
            with fields_under(f"{prefix}who", otherwise=f"{prefix}who"):
                require_conscious(sheet)
        return of_sheet(form, prefix, key, roster, offered.terms, side, count)
    name = form.optional_line(f"{prefix}name") or QUICK_NAME
    numbers = (
        form.number(prefix + each.field, each.least, MAX_DICE, each.label, each.usual)
        for each in QUICK_NUMBERS
    )
    foe = quick_foe(name, FOES, *numbers)
    return Line(side, "", foe, count, *orders(form, prefix, offered.terms, foe.health))


def of_sheet(
    form: Form,
    prefix: str,
    key: str,
    roster: Mapping[str, Character],
    terms: Terms,
    side: str,
    count: int = 1,
) -> Line:
    """The line for the sheet or sample `key`, under the standing orders typed for it."""
    sheet = SAMPLES.get(key) or roster[key]
    id, stranger = ("", _as_stranger(sheet)) if key in SAMPLES else (key, None)
    return Line(side, id, stranger, count, *orders(form, prefix, terms, sheet.health))


def source(line: Line) -> str:
    """The choice in a menu that stands for this line."""
    sampled = (key for key, sheet in SAMPLES.items() if _as_stranger(sheet) == line.stranger)
    return line.sheet or next(sampled, QUICK)


def as_typed(line: Line) -> dict[str, object]:
    """The fields that `read` would make this line from."""
    fields = {"who": source(line), "side": line.side, "count": line.count, **orders_as_typed(line)}
    if foe := line.stranger:
        fields |= {"name": foe.name, "pool": foe.pool, "reaction": foe.reaction}
        fields |= {"armour": foe.armour, "health_dice": foe.health.dice}
    return fields


def orders_as_typed(line: Line) -> dict[str, object]:
    return {"counter": line.counter, "yields_at": "" if line.yields_at is None else line.yields_at}


def _as_stranger(sample: Character) -> Fighter:
    return enlist(sample, FOES)


def _sample_label(sample: Character) -> str:
    return f"{sample.name} (sample)"

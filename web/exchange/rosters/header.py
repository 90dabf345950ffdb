"""Which game a header row belongs to, and what each of its columns holds."""

import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from rules.errors import RuleError
from web.exchange.rosters.row import excerpt

NAME_FORMS = "character, character name, full name, pc, npc"
# In a shorter word than these, one letter's difference makes another word, and is no slip.
_MISSPELT_LENGTHS = range(4, 30)


@dataclass(frozen=True)
class Layout:
    """A game's columns. Each heading maps to its other forms, parted by commas."""

    game: str
    required: Mapping[str, str]
    optional: Mapping[str, str]

    @cached_property
    def _columns(self) -> dict[str, str]:
        return {
            _key(form): column
            for column, forms in {**self.required, **self.optional}.items()
            for form in (column, *forms.split(","))
            if form
        }

    def column(self, heading: str) -> str | None:
        return self._columns.get(_key(heading))

    @cached_property
    def _slips(self) -> dict[str, str]:
        forms = (each for each in self._columns if len(each) in _MISSPELT_LENGTHS)
        return {slip: self._columns[form] for form in forms for slip in _less_a_letter(form)}

    def misspelling_of(self, heading: str) -> str | None:
        """The column that an unknown heading would be, but for one slip after its first letter."""
        key = _key(heading)
        if key in self._columns or len(key) not in _MISSPELT_LENGTHS:
            return None
        return next(filter(None, map(self._slips.get, _less_a_letter(key))), None)

    def found(self, headings: Sequence[str]) -> list[str]:
        """The required columns that are among these headings."""
        present = {self.column(heading) for heading in headings if heading}
        return [column for column in self.required if column in present]


def choose(layouts: Sequence[Layout], headings: Sequence[str], number: int) -> Layout:
    """The one game whose required columns are all there."""
    fitting = [each for each in layouts if len(each.found(headings)) == len(each.required)]
    if len(fitting) > 1:
        raise RuleError(
            f"The header in row {number} has the columns of both games: make a roster for each."
        )
    layout = fitting[0] if fitting else max(layouts, key=lambda each: len(each.found(headings)))
    _refuse_duplicates(layout, headings, number)
    _refuse_misspellings(layout, headings, number)
    if not fitting:
        found = layout.found(headings)
        missing = ", ".join(column for column in layout.required if column not in found)
        raise RuleError(
            f"The header in row {number} lacks columns that {layout.game} needs. "
            f"Add them, or check their spelling: {missing}."
        )
    return layout


def letters(place: int) -> str:
    """A spreadsheet's name for a column, counted from 0: A to Z, then AA."""
    higher, last = divmod(place, 26)
    return (letters(higher - 1) if higher else "") + chr(ord("A") + last)


def _refuse_duplicates(layout: Layout, headings: Sequence[str], number: int) -> None:
    places: dict[str, int] = {}
    for place, heading in enumerate(headings):
        column = layout.column(heading) or heading.casefold()
        if heading and (first := places.setdefault(column, place)) != place:
            raise RuleError(
                f"In row {number}, columns {letters(first)} (“{excerpt(headings[first])}”) and "
                f"{letters(place)} (“{excerpt(heading)}”) both mean {excerpt(column)}: "
                "delete or rename one."
            )


def _refuse_misspellings(layout: Layout, headings: Sequence[str], number: int) -> None:
    """Such a column would go to the notes, and leave everyone with its default."""
    present = set(map(layout.column, headings))
    for place, heading in enumerate(headings):
        if (column := layout.misspelling_of(heading)) and column not in present:
            raise RuleError(
                f"In row {number}, column {letters(place)} is headed “{excerpt(heading)}”. "
                f"If that means {column}, correct it. If not, give it a heading less like that."
            )


def _less_a_letter(word: str) -> list[str]:
    """Two words share one of these if a letter is added, dropped, changed or moved."""
    return [word, *(word[:at] + word[at + 1 :] for at in range(1, len(word)))]


def _key(heading: str) -> str:
    plain = unicodedata.normalize("NFKC", heading[:100]).casefold().replace("armor", "armour")
    return "".join(filter(str.isalnum, plain))

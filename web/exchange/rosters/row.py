"""A character's row: its cells read as values, and refusals that point at a cell."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass

from rules.errors import MAX_NOTES, RuleError, at_most, named

# Three zeros are left out: 1.000 is one in some countries and a thousand in others.
_WHOLE = re.compile(r"'?([+-]?\d{1,12})(?:[.,](?!000$)0+)?")
# One point or comma may be a decimal mark. Two, a space, or one before the other mark cannot be.
_GROUPED = re.compile(
    r"'?([+-]?[1-9]\d{0,2})(?:((?:[ \u00a0\u202f'’]\d{3}){1,3})(?:[.,]0+)?"
    r"|((?:,\d{3}){2,3}|(?:\.\d{3}){2,3})|((?:,\d{3}){1,3})\.0+|((?:\.\d{3}){1,3}),0+)"
)
_MINUS = str.maketrans("\N{MINUS SIGN}\N{EN DASH}", "--")
NOTHING = {"-", "\N{EN DASH}", "\N{EM DASH}", "n/a", "none"}
_YES = {"yes", "y", "true", "x", "✓", "✔"}
_NO = {"no", "n", "false"}


def whole(text: str) -> int | None:
    """A whole number as a spreadsheet may write it, or None."""
    text = text.translate(_MINUS)
    match = _WHOLE.fullmatch(text) or _GROUPED.fullmatch(text)
    return int(re.sub(r"[^\d-]", "", "".join(match.groups("")))) if match else None


def excerpt(text: str) -> str:
    """Enough of a cell to find it by."""
    return " ".join(text[:40].split()) + "…" * (len(text) > 40)


@dataclass(frozen=True)
class Row:
    """`cells` and `headings` go by our names for the columns. `others` are the unknown cells."""

    number: int
    cells: Mapping[str, str]
    headings: Mapping[str, str]
    others: tuple[str, ...]

    def fault(self, column: str, fix: str) -> RuleError:
        text = self.text(column)
        holds = f"holds “{excerpt(text)}”" if text else "is blank"
        heading = excerpt(self.headings.get(column, column))
        return RuleError(f"Row {self.number}, column “{heading}”, {holds}. {fix}")

    @contextmanager
    def blame(self, column: str) -> Iterator[None]:
        """Point a refusal of the rules at this cell."""
        try:
            yield
        except RuleError as error:
            raise self.fault(column, str(error)) from None

    def text(self, column: str) -> str:
        return self.cells.get(column, "")

    def filled(self, column: str) -> bool:
        return self.text(column).casefold() not in {"", *NOTHING}

    def integer(self, column: str, low: int, high: int, default: int | None = None) -> int:
        return self._ranged(column, self.text(column), low, high, default)

    def left(self, column: str, low: int, most: int, default: int, basis: str) -> int:
        """What is left of `most`. One exported unhurt stays so, though its `basis` was edited."""
        value = whole(self.text(column))
        if value is not None and value == whole(self.text(f"Maximum {column}")):
            return most
        if value is not None and value > most:
            raise self.fault(
                column,
                f"Type a whole number from {low} to {most}, the most with {basis}, or leave it "
                "blank for someone unhurt.",
            )
        return self.integer(column, low, most, default)

    def dice(self, column: str, low: int, high: int, default: int | None = None) -> int:
        """A number of dice, as 3 or 3d6."""
        text = self.text(column).casefold().removesuffix("d6").rstrip()
        return self._ranged(column, text, low, high, default)

    def flag(self, column: str, default: bool) -> bool:
        if not self.filled(column):
            return default
        word = self.text(column).casefold()
        if word in _YES or word == column.casefold() or whole(word) == 1:
            return True
        if word in _NO or whole(word) == 0:
            return False
        raise self.fault(column, "Type yes or no.")

    def name(self, column: str = "Name") -> str:
        if not self.text(column):
            raise self.fault(column, "Type a name, or delete the row.")
        with self.blame(column):
            return named(self.text(column))

    def notes(self) -> str:
        """The notes, then a line for each cell of an unknown column."""
        label = "The notes, with the unknown columns added," if self.others else "The notes"
        notes = "\n".join(filter(None, (self.text("Notes"), *self.others)))
        with self.blame("Notes"):
            return at_most(notes, MAX_NOTES, label)

    def _ranged(self, column: str, text: str, low: int, high: int, default: int | None) -> int:
        if default is not None and not self.filled(column):
            return default
        value = whole(text)
        if value is None or not low <= value <= high:
            plain = ", with no point or comma" if re.search(r"\d[.,]\d", text) else ""
            raise self.fault(column, f"Type a whole number from {low} to {high}{plain}.")
        return value

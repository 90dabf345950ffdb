"""One whole issue of the Gazette. It is public, and needs no campaign to be read."""

from dataclasses import dataclass

from rules.campaign import MAX_SHEETS
from rules.dishonor.chronicle import Column
from rules.errors import MAX_NOTES, at_most, named, within

MAX_PARAGRAPHS = 20_000


@dataclass(frozen=True)
class Issue:
    """`number` counts the months from 1, and `month` is that month's name.

    `columns` has the paragraphs under each heading. Each of the `standings` is a name, a Social
    Level, and the change in it. A `corrected` issue replaces one of the same number.
    """

    saved_as = "gazette issue"

    title: str
    campaign: str
    number: int
    month: str
    columns: tuple[tuple[Column, tuple[str, ...]], ...] = ()
    standings: tuple[tuple[str, int, int], ...] = ()
    corrected: bool = False

    def __post_init__(self) -> None:
        named(self.title, "The Gazette's name")
        named(self.campaign, "The campaign's name")
        named(self.month, "The month's name")
        within(self.number, 1, 10**6, "The month's number")
        within(len(self.standings), 0, MAX_SHEETS, "The number of names in the standings")
        paragraphs = [text for _, texts in self.columns for text in texts]
        within(len(paragraphs), 0, MAX_PARAGRAPHS, "The number of paragraphs")
        for text in paragraphs:
            at_most(text, MAX_NOTES, "A paragraph")
        for name, level, change in self.standings:
            named(name)
            within(level, 1, 99, "Social Level")
            within(change, -99, 99, "A change of Social Level")

    def column(self, wanted: Column) -> tuple[str, ...]:
        return tuple(text for column, texts in self.columns if column == wanted for text in texts)

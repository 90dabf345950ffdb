"""A month's reckoning as a document."""

from collections.abc import Sequence

from rules.campaign import Reckoning
from web.dishonor.month.orders import wording
from web.exchange.markup.document import Document, Section
from web.exchange.markup.sections import document, table
from web.wording.figures import signed


def movement(line: Reckoning) -> str:
    return wording.movement(line.level, line.next_level)


def month(name: str, lines: Sequence[Reckoning], ended: bool, public: bool) -> Document:
    title = name if ended else f"{name}, as it stands"
    if public:
        # Where a man is heading depends on his purse, which is private.
        told = tuple(
            f"{line.name} {movement(line) if ended else f'is at Social Level {line.level}'}."
            for line in sorted(lines, key=lambda line: ended and line.next_level == line.level)
        )
        return document(title, Section(paragraphs=told))
    levels = ((line.name, line.points, line.level, line.next_level) for line in lines)
    awards = (
        (line.name, signed(each.points), each.reason) for line in lines for each in line.ledger
    )
    return document(
        title,
        table("", ("Name", "SP", "Level before", "Level after"), levels),
        table("Why", ("Name", "SP", "Reason"), awards),
    )

"""The matrix as a document."""

from rules.dishonor import matrix as rules
from web.core.desk import Desk
from web.core.panel import Piece
from web.dishonor.matrix import grid
from web.exchange.links import Parcel
from web.exchange.markup.document import Document, Section
from web.exchange.markup.sections import document, table


def matrix() -> Document:
    rows = ([line.label, *(cell for _, cell in grid.row(line.value))] for line in grid.LINES)
    named = ((name, rules.OPPOSITION[name], worth) for name, worth in rules.POINT_MODIFIER.items())
    return document(
        "Death Before Dishonor! matrix",
        Section(
            paragraphs=(
                "Skill down, opposition across. "
                "Reach the target on 2d6; A always succeeds and X always fails.",
            )
        ),
        table("", ("Skill", *(line.label for line in grid.LINES)), rows),
        table("Difficulties", ("Difficulty", "Opposition", "Point modifier"), named),
    )


def piece(desk: Desk, id: str, public: bool) -> Piece:
    return Piece(Parcel(desk.campaign.rulings), matrix(), "matrix", "matrix", still=grid.still)

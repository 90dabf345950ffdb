"""A sheet, and the roster, as parts of a document."""

from collections.abc import Sequence

from rules.dishonor.character import SKILLS, VALUES, Character
from web.exchange.markup.document import Section
from web.exchange.markup.sections import table
from web.wording.figures import figure, signed


def _endurance(sheet: Character) -> str:
    return f"{figure(sheet.endurance)} of {sheet.max_endurance}"


def in_full(sheet: Character) -> list[Section]:
    values = [(label, getattr(sheet, name)) for name, (label, _, _) in VALUES.items()]
    values += [("Endurance", _endurance(sheet)), ("Status Points", sheet.status_points)]
    values += [("Player", sheet.player)] if sheet.player else []
    values += [
        (f"Marks in {s.capitalize()}", sheet.marks.count(s)) for s in SKILLS if s in sheet.marks
    ]
    ledger = ((award.reason, signed(award.points)) for award in sheet.ledger)
    return [
        table("", ("Attribute", "Value"), values),
        table("Status", ("Reason", "Points"), ledger),
    ]


def roster(sheets: Sequence[Character]) -> Section:
    header = "Name", "State", "SL", "SP", "Sword", "Horse", "Shot", "Etiquette", "Endurance"
    rows = (
        (
            each.name,
            each.condition,
            each.social_level,
            each.status_points,
            *map(each.skill, SKILLS),
            _endurance(each),
        )
        for each in sheets
    )
    return table("Death Before Dishonor!", header, rows)

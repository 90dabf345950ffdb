"""A Death Before Dishonor! sheet as a row."""

from collections.abc import Collection
from dataclasses import replace
from itertools import groupby

from rules.campaign import Rulings
from rules.dishonor.character import (
    MAX_ENDURANCE,
    MAX_LEDGER,
    MAX_POINTS,
    SKILLS,
    TEMPERS,
    VALUES,
    Award,
    Character,
    Skill,
    Temper,
    fresh,
    refitted,
)
from rules.dishonor.options import RANGES
from web.dishonor.sheet import purse_columns
from web.exchange.rosters import common, edits, entries
from web.exchange.rosters.entries import ListItem
from web.exchange.rosters.header import NAME_FORMS, Layout
from web.exchange.rosters.row import Row

MAX_MARKS = len(SKILLS) * RANGES["marks_from_14"][1]
_BY_SPREADSHEET = "From a spreadsheet"

LAYOUT = Layout(
    "Death Before Dishonor!",
    required={
        "Name": NAME_FORMS,
        "Swordsmanship": "sword, swords, swd, fencing",
        "Horsemanship": "horse, hrs, riding",
        "Marksmanship": "marksman, mrk, shooting, pistol, pistols",
        "Etiquette": "etiq, eti, etq",
        "Strength": "str",
        "Constitution": "con, const",
        "Military Ability": "military, mil, ma",
        "Political Ability": "political, pol, pa",
        "Social Level": "sl, social, level",
    },
    optional={
        "Endurance": "end, current endurance, endurance current, endurance now, endurance left",
        "Maximum Endurance": "max endurance, endurance max",
        "Dead": "",
        "Status Points": "sp",
        "Status ledger": "ledger",
        "Training marks": "training, marks",
        **purse_columns.COLUMNS,
        "Temper": "",
        **common.COLUMNS,
    },
)


def to_row(character: Character) -> dict[str, str | int]:
    ledger = (ListItem(award.reason, award.points) for award in character.ledger)
    marks = (
        ListItem(skill.capitalize(), len(list(run))) for skill, run in groupby(character.marks)
    )
    return {
        "Name": character.name,
        **{label: getattr(character, value) for value, (label, _, _) in VALUES.items()},
        "Endurance": character.endurance,
        "Maximum Endurance": character.max_endurance,
        "Dead": {"dead": "yes", "down": "no"}.get(character.condition, ""),
        "Status Points": character.status_points,
        "Status ledger": entries.write(ledger, signed=True),
        "Training marks": entries.write(marks),
        **purse_columns.to_cells(character),
        "Temper": character.temper,
        **common.to_cells(character),
    }


def from_row(row: Row, rulings: Rulings) -> Character:
    sheet = fresh(row.name(), {value: row.integer(*limits) for value, limits in VALUES.items()})
    usual = 0 if row.flag("Dead", False) else sheet.max_endurance
    basis = f"Strength {sheet.strength} and Constitution {sheet.constitution}"
    endurance = row.left("Endurance", -MAX_ENDURANCE, sheet.max_endurance, usual, basis)
    dead = row.flag("Dead", endurance <= 0 and rulings.dishonor.at_zero == "dead")
    if dead and endurance > 0:
        raise row.fault("Dead", f"Type no, or lower Endurance from {endurance} to 0 or less.")
    sheet = replace(sheet, endurance=endurance, dead=dead, ledger=_ledger(row), marks=_marks(row))
    return common.read(row, purse_columns.read(row, replace(sheet, temper=_temper(row))))


def updated(was: Character, read: Character, columns: Collection[str]) -> Character:
    """The unhurt stay so when Strength or Constitution changes, as in the edit form."""
    values = {
        value: getattr(read if label in columns else was, value)
        for value, (label, _, _) in VALUES.items()
    }
    fitted = refitted(was, **values)
    endurance, dead, cut_from = fitted.endurance, was.dead, fitted.cut_from
    if ("Endurance" in columns and read.endurance != was.endurance) or (
        "Dead" in columns and read.dead != was.dead
    ):
        endurance, dead, cut_from = min(read.endurance, fitted.max_endurance), read.dead, 0
    ledger = read.ledger if "Status ledger" in columns else was.ledger
    gained = read.status_points - sum(award.points for award in ledger)
    if gained and "Status Points" in columns:
        ledger = (*ledger, Award(gained, _BY_SPREADSHEET))
    return replace(
        purse_columns.updated(was, read, columns),
        **values,
        endurance=endurance,
        dead=dead,
        cut_from=cut_from,
        ledger=ledger,
        marks=read.marks if "Training marks" in columns else was.marks,
        temper=read.temper if "Temper" in columns else was.temper,
    )


def _temper(row: Row) -> Temper:
    if not row.filled("Temper"):
        return ""
    for temper in TEMPERS:
        if temper == row.text("Temper").casefold():
            return temper
    raise row.fault("Temper", f"Leave it blank, or type one of these: {', '.join(TEMPERS)}.")


def _ledger(row: Row) -> tuple[Award, ...]:
    lines = entries.read(row, "Status ledger", "Won a duel 2; Declined a duel -1")
    if not lines:
        points = row.integer("Status Points", -MAX_POINTS, MAX_POINTS, 0)
        return (Award(points, _BY_SPREADSHEET),) if points else ()
    with row.blame("Status ledger"):
        ledger = tuple(Award(line.amount, line.name) for line in lines)
    total, most = sum(award.points for award in ledger), MAX_POINTS * MAX_LEDGER
    gained = row.integer("Status Points", -most, most, total) - total
    # A total that is as it was exported gives way to a ledger that was edited.
    if not gained or edits.exported(
        common.digests(row), "Status Points", row.text("Status Points")
    ):
        return ledger
    with row.blame("Status Points"):
        return (*ledger, Award(gained, _BY_SPREADSHEET))


def _marks(row: Row) -> tuple[Skill, ...]:
    skills = {skill.capitalize(): skill for skill in SKILLS}
    marks: list[Skill] = []
    for entry in entries.read(row, "Training marks", "Swordsmanship 1; Etiquette 2"):
        skill = skills.get(LAYOUT.column(entry.name) or "")
        if skill is None:
            raise row.fault("Training marks", f"Name one of these skills: {', '.join(skills)}.")
        if not 0 <= entry.amount <= MAX_MARKS - len(marks):
            raise row.fault("Training marks", f"Give from 0 to {MAX_MARKS} marks in all.")
        marks += [skill] * entry.amount
    return tuple(marks)

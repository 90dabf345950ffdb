"""A sheet as it is drawn: in print, in a preview, on a player's page or in play."""

from typing import NamedTuple

from rules.campaign import Rulings
from rules.dishonor import downtime, status
from rules.dishonor.character import SKILLS, Character, Skill
from rules.dishonor.options import Options
from web.ui.templating import render


class SkillTile(NamedTuple):
    """A skill, with the marks held toward its next point."""

    skill: Skill
    value: int
    marks: int
    marks_needed: int


class SheetView(NamedTuple):
    """What the macros of sheet.html draw."""

    sheet: Character
    tiles: list[SkillTile]
    to_hold: int
    to_rise: int
    options: Options


def sheet_view(sheet: Character, options: Options) -> SheetView:
    tiles = [
        SkillTile(
            skill,
            sheet.skill(skill),
            downtime.marks_held(sheet, skill, options),
            downtime.marks_needed(sheet.skill(skill), options),
        )
        for skill in SKILLS
    ]
    level = sheet.social_level
    return SheetView(sheet, tiles, status.to_hold(level), status.to_rise(level), options)


def read_only(sheet: Character, rulings: Rulings, rolls: str = "") -> str:
    """The sheet with no controls. Any markup in `rolls` stands in place of its skills."""
    return render(
        "dishonor/sheet/read_only.html", view=sheet_view(sheet, rulings.dishonor), rolls=rolls
    )

"""A Death Before Dishonor! sheet, as shared code asks about it."""

from dataclasses import replace

from rules.campaign import Rulings
from rules.dishonor.character import VALUES, Character
from rules.dishonor.newcomers import starting_purse
from rules.dishonor.samples import samples
from rules.month.founding import empty_places
from web.core.games import SheetKind
from web.dishonor.fields import SKILL_CHOICES
from web.dishonor.sheet import report
from web.dishonor.sheet.view import read_only


def _samples(rulings: Rulings) -> list[Character]:
    return [replace(each, purse=starting_purse(rulings.dishonor)) for each in samples()]


def _facts(sheet: Character) -> dict[str, object]:
    return {
        **{label: getattr(sheet, name) for name, (label, _, _) in VALUES.items()},
        "Endurance": sheet.endurance,
        "Status Points": sheet.status_points,
        "Training": sheet.marks,
        "Crowns": sheet.purse.crowns,
        "Allowance": sheet.purse.allowance,
        "Club": sheet.club,
        "Posts": sheet.posts,
        "Player": sheet.player,
        "Temper": sheet.temper,
        "Visibility": sheet.visibility,
        "Notes": sheet.notes,
    }


KIND: SheetKind[Character] = SheetKind(
    samples=_samples,
    read_only=read_only,
    condition=lambda sheet: sheet.condition,
    health_left=lambda sheet: sheet.endurance / sheet.max_endurance,
    facts=_facts,
    roster_template="dishonor/roster.html",
    sort_by={
        "social_level": "Social Level",
        "status_points": "Status Points",
        **dict(SKILL_CHOICES),
    },
    report=report.in_full,
    roster_report=report.roster,
    fallen=lambda sheet: sheet.endurance <= 0,
    empty_places=empty_places,
)

"""The record of the dice-pool game in the table of games."""

from rules.pools.character import Character
from rules.pools.samples import master, student
from web.games import Game
from web.pools import wording
from web.pools.options import OPTIONS
from web.pools.reference import TOPICS
from web.pools.sheet import report
from web.pools.sheet.view import read_only


def _facts(sheet: Character) -> dict[str, object]:
    return {
        "Athletics": sheet.athletics,
        "Reaction": sheet.reaction,
        "Health dice": sheet.health.dice,
        "Health": sheet.health.points,
        "Abilities": sheet.extra_abilities,
        "Skills": sheet.skills,
        "Weapons": sheet.weapons,
        "Armours": sheet.armours,
        "Weapon in use": sheet.weapon and sheet.weapon.name,
        "Armour in use": sheet.armour and sheet.armour.name,
        "DP": sheet.dp,
        "Template": sheet.template,
        "Player": sheet.player,
        "Visibility": sheet.visibility,
        "Notes": sheet.notes,
    }


RECORD: Game[Character] = Game(
    key="pools",
    title="Dice-pool game",
    sheet_panel="pools_sheet",
    spreadsheet="web.pools.sheet.spreadsheet",
    samples=lambda: (master(), student()),
    read_only=read_only,
    condition=lambda sheet: wording.STATES[sheet.health.state],
    health_left=lambda sheet: sheet.health.points / sheet.health.maximum,
    facts=_facts,
    sort_by={"melee_pool": "Melee pool"},
    report=report.in_full,
    roster_report=report.roster,
    topics=TOPICS,
    options=OPTIONS,
    fallen=lambda sheet: sheet.health.points < 0,
    player_panel="pools_player",
)

"""What opens a dice-pool player's page: his last melee, his wounds and his DP."""

from rules.pools.character import Character
from rules.reports.melee import MeleeReport
from web.core.desk import Desk
from web.exchange.player_character import PlayerCharacter
from web.ui import my_past
from web.ui.templating import render

_STATES = {
    "dead": "You have died.",
    "bleeding": "You lie unconscious, and bleeding.",
    "stable": "You lie unconscious, but stable.",
}
_OUTCOMES = {"won": "Your side won.", "lost": "Your side lost.", "drawn": "Neither side won."}


def _headlines(sheet: Character, melee: MeleeReport) -> list[str]:
    """How he is now matters more than how it went."""
    health = sheet.health
    wounded = "You are wounded." if health.points < health.maximum else ""
    return list(filter(None, (_STATES.get(health.state, wounded), _OUTCOMES[melee.outcome])))


def latest(desk: Desk, me: PlayerCharacter) -> str:
    if not (melee := my_past.last_melee(desk, me.identity)):
        return ""
    sheet = me.sheet_of(Character)
    return render(
        "pools/my_page/story.html",
        sheet=sheet,
        melee=melee,
        headlines=_headlines(sheet, melee),
        changes=me.changes,
    )

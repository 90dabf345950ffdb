"""A character as he stands, which may be ahead of his sheet."""

from rules.pools.character import Character
from web.core.desk import Desk
from web.ui import sheets


def as_he_stands(desk: Desk, id: str) -> Character:
    """His sheet, with the wounds of any melee that is not yet applied."""
    sheet = desk.campaign.sheet(id, Character)
    ahead = sheets.standing(desk, id)
    return ahead if isinstance(ahead, Character) else sheet

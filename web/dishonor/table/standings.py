"""Society by rank, for the players' screen between bouts."""

from rules.campaign import Campaign
from rules.dishonor.character import Character
from rules.month import publishing
from web.core.table_board import Board, Tile
from web.wording.figures import figure


def board(campaign: Campaign) -> Board:
    shown = publishing.open_ids(campaign)
    sheets = campaign.roster(Character).items()
    points = {id: sheet.status_points for id, sheet in sheets if id in shown}
    living = [each for each in publishing.faces(campaign) if each.social_level and not each.dead]
    living.sort(key=lambda face: (-face.social_level, -points.get(face.id, 0), face.name))
    tiles = []
    for face in living:
        earned = f"{figure(points[face.id])} SP" if points.get(face.id) else ""
        note = " · ".join(filter(None, (earned, *face.titles[:1], face.club)))
        tiles.append(Tile(face.name, face.arms, note, score=f"SL {face.social_level}"))
    return Board(campaign.name, "The standings", [tiles] if tiles else [])

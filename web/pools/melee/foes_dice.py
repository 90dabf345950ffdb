"""The dice that Salle rolls for the foes, at a table where only the players roll their own."""

from typing import NamedTuple

from rules.dice import Roll, SealedDice
from rules.pools.melee import Melee
from web.core.desk import Desk


class FoesDice(NamedTuple):
    """Within one step a roll always comes out the same, so it stands while a player types his."""

    fighters: frozenset[int] = frozenset()
    seed: str = ""

    def roll(self, count: int, name: str = "") -> Roll:
        return SealedDice(f"{self.seed} {name}".encode()).roll(count)


def foes_dice(desk: Desk, melee: Melee) -> FoesDice:
    """The party is those whose sheets name a player, or with none such the first side."""
    if not desk.settings.players_roll:
        return FoesDice()
    sheets, fighters = desk.campaign.sheets, dict(enumerate(melee.fighters))
    party = {who for who, one in fighters.items() if one.id in sheets and sheets[one.id].player}
    party = party or {who for who, one in fighters.items() if one.side == melee.sides[0]}
    # A step's mark is random, and is in no link or backup.
    seed = f"{desk.campaign.id} {desk.library.newest_step} {len(melee.attacks)}"
    return FoesDice(frozenset(fighters.keys() - party), seed)

"""A seat's next character (house).

His dice follow from the root and the seat, so the referee works out the very sheet that the player
saw. A player's letter gives him a name, and nothing else.
"""

import hmac
from itertools import count

from rules.campaign import Campaign
from rules.dice import SealedDice
from rules.dishonor.character import Character
from rules.dishonor.names import roll_name
from rules.dishonor.newcomers import roll_newcomer


def _known(campaign: Campaign) -> set[str]:
    """Everyone who has been taken in, though his sheet be deleted since."""
    return {
        *(each.identity for each in campaign.sheets.values()),
        *(each.identity for each in campaign.heard),
        *(identity for past in campaign.chronicles.values() for identity, _ in past.rolls),
    }


def next_character(campaign: Campaign, root: bytes, seat: str, player: str) -> Character:
    """The same until he is taken in. His name is only a suggestion."""
    options, known = campaign.rulings.dishonor, _known(campaign)
    seeds = (hmac.digest(root, f"salle newcomer {seat} {n}".encode(), "sha256") for n in count())
    seed = next(
        e for e in seeds if roll_newcomer("?", options, SealedDice(e)).identity not in known
    )
    taken = (each.name for each in campaign.sheets.values() if each.visibility != "hidden")
    name = roll_name(options.start_level, taken, SealedDice(seed + b"name"))
    return roll_newcomer(name, options, SealedDice(seed), player)

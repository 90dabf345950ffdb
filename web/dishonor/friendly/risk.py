"""What a duellist stands to lose, told before he commits to a duel."""

from rules.dishonor.duel import Duel
from web.dishonor.duel.outlook import outlook
from web.wording.figures import percent


def risk(duel: Duel, side: int) -> str:
    """A table may hide its odds, but never this."""
    if not duel.wounding:
        return "Nobody is hurt in this."
    falling = "dying" if duel.options.at_zero == "dead" else "going down"
    if not (odds := outlook(duel, duel.position).odds):
        return f"You risk {falling}. This duel is too long for the chance to be worked out."
    return f"Your chance of {falling} is {percent(odds.falls[side])}."

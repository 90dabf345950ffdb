"""What someone risks by making or accepting a challenge, from public numbers alone."""

from rules.dishonor.character import Character
from rules.dishonor.duel import WOUNDING
from rules.dishonor.options import Options
from rules.dishonor.orders import Challenge
from rules.month import challenges
from rules.month.letters import OpenFoe
from web.dishonor.duel.outlook import outlook
from web.wording.figures import percent


def risk(
    sheet: Character,
    yields_at: int,
    challenge: Challenge,
    foe: OpenFoe | None,
    options: Options,
    *,
    challenging: bool,
) -> str:
    """With no `foe`, his sheet is closed."""
    wounding = challenge.kind in WOUNDING
    falling = "dying" if options.at_zero == "dead" else "going down"
    opening = f"The chance of {falling} cannot be known" if wounding else "Nobody is hurt in this"
    if sheet.endurance <= 0 or (foe and foe.endurance <= 0):
        return f"{opening}. One of the two is laid up, and must rest before any duel."
    own, side = challenges.side(sheet, challenge, yields_at), 0 if challenging else 1
    against = foe or OpenFoe.of(sheet)
    duel = challenges.at_worst(own, against, challenge, options, challenging=challenging)
    if not (odds := outlook(duel, duel.position).odds):
        return f"{opening}. This duel is too long for its odds to be worked out."
    wins, falls = percent(odds.wins[side]), percent(odds.falls[side])
    if not wounding:
        chance = f"Chance of winning: {wins}." if foe else "The foe’s numbers are not public."
        return f"{opening}. {chance}"
    if not foe:
        return (
            f"{opening}, as the foe’s numbers are not public. Against an equal it would be "
            f"{falls}, and against a stronger foe it can be far more."
        )
    return (
        f"Chance of {falling}: {falls}. Of winning: {wins}. "
        "That is as the sheets stand today, and if the foe never yields."
    )

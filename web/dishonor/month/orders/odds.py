"""What someone risks by making or accepting a challenge."""

from dataclasses import replace
from typing import NamedTuple

from rules.dishonor.character import Character
from rules.dishonor.duel import WOUNDING, Duel
from rules.dishonor.options import Options
from rules.dishonor.orders import Challenge, Orders
from rules.month import challenges
from rules.month.letters import OpenFoe
from web.dishonor.duel.outlook import outlook
from web.wording.figures import percent


class Foe(NamedTuple):
    """Only the referee knows his `orders`, and so has his `numbers` as the duel will find them."""

    numbers: OpenFoe
    orders: Orders | None = None


class Risk(NamedTuple):
    """The `chances`, and what they are `supposing` of all that cannot be known yet."""

    chances: str
    supposing: str = ""


def risk(
    sheet: Character,
    yields_at: int,
    challenge: Challenge,
    foe: Foe | None,
    options: Options,
    *,
    challenging: bool,
) -> Risk:
    """`sheet` is as the duel will find him. With no `foe`, the other's sheet is closed."""
    wounding = challenge.kind in WOUNDING
    falling = "dying" if options.at_zero == "dead" else "going down"
    opening = f"The chance of {falling} cannot be known" if wounding else "Nobody is hurt in this"
    numbers, orders = foe or Foe(OpenFoe.of(replace(sheet, endurance=sheet.max_endurance)))
    if sheet.endurance <= 0 or numbers.endurance <= 0:
        return Risk(f"{opening}. One of the two is laid up, and must rest before any duel.")

    def chances(foe_yields_at: int) -> tuple[str, str] | None:
        """Of winning and of falling. Whoever challenges is the first side."""
        own = challenges.side(sheet, challenge, yields_at)
        other = challenges.open_side(numbers, challenge, foe_yields_at)
        sides, side = ((own, other), 0) if challenging else ((other, own), 1)
        duel = Duel(challenge.kind, sides, challenge.terms, options=options)
        odds = outlook(duel, duel.position).odds
        return (percent(odds.wins[side]), percent(odds.falls[side])) if odds else None

    if not (likeliest := chances(orders.yields_at if orders else Orders.yields_at)):
        return Risk(f"{opening}. This duel is too long for its odds to be worked out.")
    wins, falls = likeliest
    if not wounding:
        chance = f"Chance of winning: {wins}." if foe else "The foe’s numbers are not public."
        return Risk(f"{opening}. {chance}")
    if not foe:
        return Risk(
            f"{opening}, as the foe’s numbers are not public. Against an unhurt equal it would be "
            f"{falls}, and against a stronger foe it can be far more."
        )
    told = f"Chance of {falling}: {falls}. Of winning: {wins}."
    if orders:
        return Risk(told, "The odds suppose no wound from an earlier duel.")
    habits = "does not rest or train first"
    if challenge.terms == "until one yields":
        habits += ", and yields at half Endurance"
        if (stubborn := chances(0)) and stubborn[1] != falls:
            told += f" If the foe never yields, the chance of {falling} is {stubborn[1]}."
    return Risk(told, f"The odds suppose no wound from an earlier duel, and a foe who {habits}.")

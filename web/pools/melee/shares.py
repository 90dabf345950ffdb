"""How one fighter's dice are divided, for the steppers that change it."""

from typing import NamedTuple

from rules.errors import RuleError
from rules.pools import odds
from rules.pools.melee import Melee
from rules.pools.odds.splits import Aim, Exchange

AIMS: dict[Aim, str] = {
    "balance": "Come out furthest ahead",
    "attack": "Deal the most",
    "defence": "Take the least",
}
# With more foes than this, those who are not engaged with him are folded away.
_FEW = 3


class Share(NamedTuple):
    foe: int
    name: str
    given: int
    faced: int


class Division(NamedTuple):
    pool: int
    unused: int
    shares: list[Share]
    others: list[Share]


class SplitOdds(NamedTuple):
    """A round against each foe engaged with him, or else `why` that is not known."""

    rounds: list[tuple[str, Exchange]]
    why: str = ""


def division(melee: Melee, who: int) -> Division:
    fighter, foes = melee.fighters[who], melee.foes(who)
    first = foes if len(foes) <= _FEW else melee.engaged(who)
    shares = [
        Share(foe, melee.fighters[foe].name, fighter.share(foe), melee.fighters[foe].share(who))
        for foe in foes
    ]
    return Division(
        fighter.pool,
        fighter.pool - sum(share.given for share in shares),
        [share for share in shares if share.foe in first],
        [share for share in shares if share.foe not in first],
    )


def weighing(melee: Melee, who: int) -> SplitOdds:
    try:
        rounds = odds.exchanges(melee, who)
    except RuleError as error:
        return SplitOdds([], str(error))
    return SplitOdds([(melee.fighters[r.foe].name, r) for r in rounds if r.given or r.faced])


def shifted(melee: Melee, who: int, foe: int, by: int) -> dict[int, int]:
    """A foe gets more dice or fewer. Any that are not spare come from the largest other shares."""
    fighter = melee.fighter(who)
    shares = {each: fighter.share(each) for each in melee.foes(who)}
    shares[foe] = max(0, min(fighter.pool, fighter.share(foe) + by))
    while sum(shares.values()) > fighter.pool:
        shares[max((each for each in shares if each != foe), key=shares.__getitem__)] -= 1
    return shares

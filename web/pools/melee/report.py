"""A melee as a report: in full for an appeal, or as an onlooker would tell it."""

from collections import Counter

from rules.pools.fighter import Fighter
from rules.pools.melee import Melee
from web.exchange.markup import sections
from web.exchange.markup.document import Section
from web.exchange.markup.sections import table
from web.pools.melee import wording
from web.wording.figures import listed


def in_full(melee: Melee) -> list[Section]:
    rows = (
        (
            each.name,
            each.side,
            each.pool,
            each.entry.points,
            each.health.points,
            wording.state(each),
        )
        for each in melee.fighters
    )
    fighters = table("", ("Name", "Side", "Pool", "Health", "Left", "State"), rows)
    return [fighters, sections.working([wording.working(melee, fact) for fact in melee.history()])]


def account(melee: Melee) -> list[Section]:
    return sections.story(_story(melee), wording.ending(melee) if melee.over else "")


def _story(melee: Melee) -> list[str]:
    sides = [
        listed(each.name for each in melee.fighters if each.side == side) for side in melee.sides
    ]
    times = Counter(attack.victim for attack in melee.attacks if attack.damage)
    return [
        f"{' against '.join(sides)}.",
        *(_how_he_fared(each, times[who]) for who, each in enumerate(melee.fighters)),
    ]


def _how_he_fared(fighter: Fighter, wounds: int) -> str:
    if fighter.health.state != "up":
        return f"{fighter.name} is {wording.state(fighter)}."
    gone = "" if fighter.fighting else f" {fighter.name} has {wording.state(fighter)}."
    return sections.wounded(fighter.name, wounds) + gone

"""The latest round in a few lines: who was hurt, and by whom."""

from itertools import takewhile
from typing import NamedTuple

from rules.pools.history import Attack
from rules.pools.melee import Melee
from web.wording.figures import counted, figure, listed

LINES = 6
_FELL = {"dropped": "drops", "killed": "is killed", "yielded": "yields"}


class RoundNews(NamedTuple):
    """`lost` is the round's damage, by fighter."""

    title: str
    lines: list[str]
    lost: dict[int, int]


def news(melee: Melee) -> RoundNews | None:
    if not melee.attacks:
        return None
    number = melee.attacks[-1].round
    attacks = list(takewhile(lambda each: each.round == number, reversed(melee.attacks)))[::-1]
    wounds: dict[int, list[Attack]] = {}
    for attack in attacks:
        if attack.damage and attack.victim is not None:
            wounds.setdefault(attack.victim, []).append(attack)
    fell = {e.fighter: _FELL[e.kind] for e in melee.events if e.round == number and e.kind in _FELL}
    lines = [_line(melee, who, blows, fell.get(who, "")) for who, blows in wounds.items()]
    if len(lines) > LINES:
        lines[LINES - 1 :] = [f"{len(lines) - LINES + 1} more are hurt, as the board shows."]
    so_far = " so far" if melee.under_way and not melee.over else ""
    return RoundNews(
        f"Round {number}{so_far}",
        lines or [f"Nobody is hurt in {counted(len(attacks), 'attack')}."],
        {who: sum(blow.damage for blow in blows) for who, blows in wounds.items()},
    )


def _line(melee: Melee, who: int, blows: list[Attack], fell: str) -> str:
    def dealer(blow: Attack) -> str:
        if blow.outcome == "countered":
            return f"{melee.fighters[blow.defender].name}’s counterattack"
        return melee.fighters[blow.attacker].name

    dealers = list(dict.fromkeys(map(dealer, blows)))
    source = listed(dealers) if len(dealers) <= 2 else counted(len(blows), "blow")
    damage = figure(sum(blow.damage for blow in blows))
    return f"{melee.fighters[who].name} takes {damage} from {source}{fell and f', and {fell}'}."

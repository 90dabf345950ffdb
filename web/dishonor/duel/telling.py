"""A pass as an onlooker would call it, for the scene. The log's words are in wording.py."""

from rules.dishonor.duel import SIDES, Duel, Kind
from rules.dishonor.matrix import Check
from rules.dishonor.passes import Fate, Pass

OPENINGS: dict[Kind, str] = {
    "pistols": "The pistols are loaded. The seconds stand clear.",
    "swords": "Coats are off, and the blades are bare.",
    "exhibition": "The foils are buttoned. They salute.",
    "repartee": "The room falls quiet.",
    "trial": "They take each other’s measure.",
}
_TAKEN: dict[Kind, str] = {
    "pistols": "{} only grazes the other: no wound.",
    "swords": "{} takes the pass, but draws no blood.",
    "exhibition": "A touch to {}.",
    "repartee": "{} has the better word.",
    "trial": "{} takes the pass.",
}
_BOTH_MISS: dict[Kind, str] = {
    "pistols": "Both shots go wide.",
    "swords": "Neither finds an opening.",
    "exhibition": "Neither finds an opening.",
    "repartee": "Both sallies fall flat.",
    "trial": "Both miss: the pass is drawn.",
}
_LEVEL: dict[Kind, str] = {
    "pistols": "Both shots only graze: no wound.",
    "swords": "Steel meets steel, and neither gets through.",
    "exhibition": "Thrust and parry: no touch.",
    "repartee": "Each gives as good as the other.",
    "trial": "Level scores: the pass is drawn.",
}
_FATES: dict[Fate, str] = {"yields": "Yields", "blooded": "Wounded", "declines": "Declines"}


def line(duel: Duel, one: Pass, *, figures: bool = True) -> str:
    names, wounds = [side.name for side in duel.sides], one.wounds
    if all(wounds) and not figures:
        return "Both shots strike."
    if all(wounds):
        return f"Both shots strike: {names[0]} loses {wounds[0]}, and {names[1]} {wounds[1]}."
    for side in SIDES:
        if wounds[side]:
            blow = "shot strikes" if duel.kind == "pistols" else "blade goes"
            cost = f": {names[side]} loses {wounds[side]}" if figures else ""
            return f"{names[1 - side]}’s {blow} home{cost}."
    if one.taker is not None:
        return _TAKEN[duel.kind].format(names[one.taker])
    hit = any(reading and reading.score is not None for reading in one.readings)
    return (_LEVEL if hit else _BOTH_MISS)[duel.kind]


def outcome(check: Check | None) -> str:
    if check is None:
        return "no shot"
    return f"score {check.score}" if check.success else "miss"


def fate(duel: Duel, met: Fate) -> str:
    """The word stamped under a side's arms, if there is one."""
    if met == "falls":
        return "Dead" if duel.options.at_zero == "dead" else "Down"
    return _FATES.get(met, "")

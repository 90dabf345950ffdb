"""A duel in words."""

from rules.dishonor.causes import Cause
from rules.dishonor.duel import SIDES, Duel, Duellist, Kind, Terms, spoils
from rules.dishonor.matrix import chance, expected_score
from web.dishonor import checks
from web.wording.figures import counted, figure, signed

KINDS: dict[Kind, str] = {
    "pistols": "Pistols",
    "swords": "Swords in earnest",
    "exhibition": "Exhibition",
    "repartee": "Repartee",
    "trial": "Head to head",
}
TERMS: dict[Terms, str] = {
    "one exchange": "One exchange",
    "first blood": "First blood",
    "until one yields": "Until one yields",
    "to the death": "To the death",
}
_RULES: dict[Kind, str] = {"exhibition": "swords", "trial": "duels"}
_FATES = {"yields": "yields", "blooded": "is wounded", "declines": "declines the duel"}


def rule(duel: Duel) -> str:
    """The key of its topic on the Rules tab."""
    return _RULES.get(duel.kind, duel.kind)


def kind(duel: Duel) -> str:
    return (
        f"Head to head in {duel.skill.capitalize()}" if duel.kind == "trial" else KINDS[duel.kind]
    )


def title(duel: Duel) -> str:
    return f"{kind(duel)}: {duel.sides[0].name} v {duel.sides[1].name}"


def terms(duel: Duel) -> str:
    agreed = (
        duel.terms if duel.wounding else f"first to {counted(duel.passes_to_win, 'pass', 'passes')}"
    )
    notes = {
        "firing in turn": duel.in_turn,
        "in public": duel.public,
        "with cause": duel.with_cause,
    }
    return ", ".join([agreed, *(note for note, holds in notes.items() if holds)]).capitalize()


def skill(contested: str, side: Duellist) -> str:
    modifier = f" ({signed(side.modifier)})" if side.modifier else ""
    return f"{contested.capitalize()} {side.skill}{modifier}"


def grievance(cause: Cause) -> str:
    return f"{cause.injured.name} has cause against {cause.offender.name}."


def declining(duel: Duel) -> str:
    """What it would cost to decline, and whom."""
    costs = [
        f"{duel.sides[side].name} {cost} SP"
        for side in SIDES
        if (cost := duel.cost_of_declining(side))
    ]
    return f"Declining would cost {', or '.join(costs)}." if costs else ""


def unclaimed(duel: Duel) -> list[str]:
    """The Status Points of those who have no sheet to take them."""
    return [
        f"Worth {signed(spoil.points)} SP to {spoil.name}, who has no sheet here."
        for spoil in spoils(duel)
        if spoil.points and not spoil.id
    ]


def cautions(duel: Duel) -> list[str]:
    """Who would yield at the first wound."""
    return [
        f"{side.name} is already down to {side.endurance}, and will yield at the first wound."
        for side in duel.sides
        if duel.yielding and side.endurance <= side.yields_at
    ]


def outclassed(duel: Duel) -> list[str]:
    return [
        f"{side.name} is outclassed, and cannot {'score above 0' if chance(target) else 'hit'}."
        for side, target in zip(duel.sides, duel.targets, strict=True)
        if not expected_score(target)
    ]


def summary(duel: Duel, number: int) -> str:
    """What the pass with this number came to, without its dice."""
    one = duel.passes[number - 1]
    after = duel.positions[number - 1].after(one)
    wounds = [
        f"{side.name} loses {lost} Endurance, leaving {figure(left)}."
        for side, lost, left in zip(duel.sides, one.wounds, after.endurance, strict=True)
        if lost
    ]
    if wounds:
        return " ".join(wounds)
    took = "Drawn" if one.taker is None else f"{duel.sides[one.taker].name} takes it"
    if duel.wounding:
        return f"{took}; no wound."
    return f"{took}; {after.taken[0]}–{after.taken[1]}."


def edits(duel: Duel, passes: int) -> list[str]:
    """What was done to Endurance from the sheets, after so many passes."""
    return [
        f"{duel.sides[edit.side].name} {'regains' if edit.change > 0 else 'loses'} "
        f"{abs(edit.change)} Endurance by a change on the sheet."
        for edit in duel.edits
        if edit.passes == passes and edit.change and duel.wounding
    ]


def wound_sum(duel: Duel, number: int, side: int) -> str:
    """How a side's score became the other's wound, or "" if it did not."""
    one = duel.passes[number - 1]
    reading, wound = one.readings[side], one.wounds[1 - side]
    return f"{reading.score or 0} × {one.factors[side]} = {wound}" if reading and wound else ""


def working(duel: Duel, number: int) -> list[str]:
    lines = []
    for side in SIDES:
        check, wound = duel.check(number, side), wound_sum(duel, number, side)
        told = (
            checks.working(check) + (f" Wound {wound}." if wound else "") if check else "no shot."
        )
        lines.append(f"Pass {number}. {duel.sides[side].name}: {told}")
    return lines


def _fate(duel: Duel, side: int) -> str:
    fate, dead = duel.position.fates[side], duel.options.at_zero == "dead"
    if fate != "falls":
        return _FATES.get(fate, "")
    if duel.passes and duel.passes[-1].fates[side] == "falls":
        return "falls dead" if dead else "is down"
    return f"is {'dead' if dead else 'down'}, of a wound from outside this duel"


def ending(duel: Duel) -> str:
    """How it ended, with no figures."""
    fates = duel.position.fates
    told = [f"{duel.sides[side].name} {met}." for side in SIDES if (met := _fate(duel, side))]
    if duel.winner is not None:
        told.append(f"{duel.sides[duel.winner].name} wins.")
        if duel.gives_cause:
            told.append(f"{duel.sides[1 - duel.winner].name} has cause for a duel.")
    elif any(fates):
        told.append("Nobody wins.")
    elif len(duel.passes) < duel.longest:
        told.append("It is called off, with no winner.")
    elif duel.longest == 1:
        told.append("It is a draw.")
    else:
        told.append(f"It is drawn after {duel.longest} passes.")
    return " ".join(told)

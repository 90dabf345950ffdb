"""A duel as a report: in full for an appeal, or as an onlooker would tell it."""

from collections import Counter

from rules.dishonor.duel import Duel
from web.dishonor.duel import wording
from web.exchange.markup import sections
from web.exchange.markup.document import Section
from web.exchange.markup.sections import table
from web.wording.figures import listed


def in_full(duel: Duel) -> list[Section]:
    position = duel.position
    sides = [
        (side.name, side.skill, *((side.endurance, left) if duel.wounding else (taken,)))
        for side, left, taken in zip(duel.sides, position.endurance, position.taken, strict=True)
    ]
    columns = ("Endurance", "Left") if duel.wounding else ("Passes",)
    passes = wording.edits(duel, 0)
    for number in range(1, len(duel.passes) + 1):
        passes.append("\n".join([*wording.working(duel, number), wording.summary(duel, number)]))
        passes += wording.edits(duel, number)
    return [
        table("", ("Name", duel.contested.capitalize(), *columns), sides),
        sections.working(passes),
    ]


def account(duel: Duel) -> list[Section]:
    return sections.story(_story(duel), wording.ending(duel) if duel.over else "")


def _story(duel: Duel) -> list[str]:
    names = [side.name for side in duel.sides]
    terms = f", {duel.terms}" if duel.wounding else ""
    if not duel.passes:
        return [f"A meeting is proposed between {listed(names)}{terms}."]
    story = [f"{listed(names)} meet{terms}."]
    if not duel.wounding:
        first = next((one.taker for one in duel.passes if one.taker is not None), None)
        return story + ([] if first is None else [f"{names[first]} scores first."])
    hurt = [[side for side in (0, 1) if one.wounds[side]] for one in duel.passes]
    if blood := next(filter(None, hurt), None):
        story.append(
            f"{names[1 - blood[0]]} draws first blood."
            if len(blood) == 1
            else "Both bleed at once."
        )
    times = Counter(side for sides in hurt for side in sides)
    return story + [sections.wounded(name, times[side]) for side, name in enumerate(names)]

"""What the terms screen shows of the duel that its form describes."""

from typing import NamedTuple

from markupsafe import Markup

from rules.dishonor.character import Character
from rules.dishonor.duel import ROLL_NAMES, Duel, Duellist
from rules.errors import RuleError
from web.core.desk import Desk
from web.core.games import Link
from web.dishonor.duel import outlook, wording
from web.dishonor.duel.terms import NUMBERS, STRANGER, Arrangement
from web.ui import bouts, holding
from web.ui.pickers import Choices, by_name

CAUSES_SHOWN = 5


class SideFields(NamedTuple):
    """One side's part of the form. A stranger has `numbers` to type, as fields and labels."""

    side: str
    choices: Choices
    bearer: Character | Duellist | None
    numbers: list[tuple[str, str]]
    facts: list[str]
    order_hint: str


class Proposal(NamedTuple):
    """`obstacle` is why there is no duel yet. `grievances` are other causes, by Repartee."""

    seats: list[SideFields]
    obstacle: str
    forecast: outlook.DrawnOdds | None
    warnings: list[str]
    cause: str
    grievances: dict[str, str]
    held: Markup
    others: list[Link]


def of(desk: Desk, terms: Arrangement) -> Proposal:
    try:
        duel, obstacle = terms.duel(), ""
    except RuleError as error:
        duel, obstacle = None, str(error)
    choices = (*by_name(desk.campaign.roster(Character)), (STRANGER, "A stranger…"))
    others = [cause for cause in terms.causes.values() if cause != terms.cause]
    cause = [wording.grievance(terms.cause)] if terms.cause else []
    chosen = map(terms.who, ROLL_NAMES) if terms.wounding else ()
    return Proposal(
        [_seat(terms, side, choices) for side in ROLL_NAMES],
        obstacle,
        outlook.forecast(desk, duel) if duel else None,
        [*wording.cautions(duel), *wording.outclassed(duel)] if duel else [],
        " ".join([*cause, wording.declining(duel) if duel else ""]).strip(),
        {each.bout: wording.grievance(each) for each in others[::-1][:CAUSES_SHOWN]},
        holding.offer(desk, chosen),
        [] if desk.embed else bouts.others(desk, Duel),
    )


def _seat(terms: Arrangement, side: str, choices: Choices) -> SideFields:
    sheet, who, skill = terms.sheet(side), terms.who(side), terms.skill.capitalize()
    try:
        one = terms.duellist(side)
    except RuleError:
        one = None
    hint = f"half: {one.max_endurance // 2}" if one else "half"
    if who == STRANGER:
        labels = {field: number.label for field, number in NUMBERS.items()} | {"skill": skill}
        numbers = [(f"{side}-{field}", labels[field]) for field in terms.asked]
        return SideFields(side, choices, one, numbers, [], hint)
    if sheet is None:
        return SideFields(side, ((who, "Choose…"), *choices), None, [], [], hint)
    if one is None:
        return SideFields(side, choices, sheet, [], [sheet.condition.capitalize()], hint)
    endurance = [f"Endurance {one.endurance} of {one.max_endurance}"] if terms.wounding else []
    return SideFields(side, choices, sheet, [], [wording.skill(terms.skill, one), *endurance], hint)

"""What the terms screen shows of the duel that its form describes."""

from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup

from rules.dishonor.character import Character
from rules.dishonor.duel import ROLL_NAMES, Duel, Duellist
from rules.errors import RuleError
from web.core.desk import Desk
from web.core.games import Link
from web.dishonor.duel import outlook, wording
from web.dishonor.duel.fields import Stranger
from web.dishonor.duel.terms import STRANGER, DuelForm
from web.ui import bouts, holding
from web.ui.pickers import Choices, by_name

CAUSES_SHOWN = 5


class SideFields(NamedTuple):
    """One side's part of the form. `bearer` is whose arms are shown."""

    side: str
    choices: Choices
    bearer: Character | Duellist | None = None
    stranger: Stranger | None = None
    facts: Sequence[str] = ()


class Proposal(NamedTuple):
    """`obstacle` is why there is no duel yet. `grievances` are other causes, by Repartee."""

    sides: list[SideFields]
    obstacle: str
    forecast: outlook.DrawnOdds | None
    warnings: list[str]
    cause: str
    grievances: dict[str, str]
    held: Markup
    others: list[Link]


def of(desk: Desk, terms: DuelForm) -> Proposal:
    try:
        duel, obstacle = terms.duel(), ""
    except RuleError as error:
        duel, obstacle = None, str(error)
    choices = (*by_name(desk.campaign.roster(Character)), (STRANGER, "A stranger…"))
    others = [cause for cause in terms.causes.values() if cause != terms.cause]
    cause = [wording.grievance(terms.cause)] if terms.cause else []
    chosen = map(terms.who, ROLL_NAMES) if terms.weapons.wounding else ()
    return Proposal(
        [_side(terms, side, choices) for side in ROLL_NAMES],
        obstacle,
        outlook.forecast(desk, duel) if duel else None,
        [*wording.cautions(duel), *wording.outclassed(duel)] if duel else [],
        " ".join([*cause, wording.declining(duel) if duel else ""]).strip(),
        {each.bout: wording.grievance(each) for each in others[::-1][:CAUSES_SHOWN]},
        holding.offer(desk, chosen),
        [] if desk.embed else bouts.others(desk, Duel),
    )


def _side(terms: DuelForm, side: str, choices: Choices) -> SideFields:
    sheet, who, weapons = terms.sheet(side), terms.who(side), terms.weapons
    try:
        one = terms.duellist(side)
    except RuleError:
        one = None
    if who == STRANGER:
        return SideFields(side, choices, one, terms.stranger(side))
    if sheet is None:
        return SideFields(side, ((who, "Choose…"), *choices))
    if one is None:
        return SideFields(side, choices, sheet, facts=[sheet.condition.capitalize()])
    endurance = [f"Endurance {one.endurance} of {one.max_endurance}"] if weapons.wounding else []
    return SideFields(side, choices, sheet, facts=[wording.skill(weapons.skill, one), *endurance])

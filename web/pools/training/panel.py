"""Awarding Development Points, and spending them."""

from itertools import accumulate
from typing import Literal, NamedTuple

from rules.dice import MAX_DICE
from rules.errors import RuleError
from rules.pools import training
from rules.pools.character import MAX_DP, Character, Skill, require_conscious
from rules.pools.odds.attacks import Matchup, next_die
from web.core.actions import action
from web.core.changes import departures
from web.core.desk import Desk
from web.core.forms import fields_under
from web.core.panel import Panel
from web.pools import wording
from web.pools.training.lesson import DISCOUNTS, NUMBER, LessonDraft
from web.ui import holding
from web.ui.pickers import by_name
from web.ui.templating import render

DICE_AHEAD = 5


class Step(NamedTuple):
    """One die in the table of prices, with the cost of all up to it."""

    die: int
    price: str
    total: int
    last_bought: bool


class ShownPrice(NamedTuple):
    """`due` is 0 if the dice asked for are past the cap."""

    skill: Skill
    steps: list[Step]
    due: int
    refusal: str


def _quote(desk: Desk, draft: LessonDraft) -> ShownPrice:
    sheet, options = draft.sheet, desk.campaign.rulings.pools
    skill, teachers, discounts, count = draft.lesson()
    ahead = training.prices(sheet, skill, options, teachers, discounts, max(count, DICE_AHEAD))
    totals = accumulate(price.cost for price in ahead)
    steps = [
        Step(price.die, wording.itemised(price), total, price.die == skill.dice + count)
        for price, total in zip(ahead, totals, strict=True)
    ]
    due = next((step.total for step in steps if step.last_bought), 0)
    refusal = training.refusal(sheet, skill, options, teachers, discounts, count)
    return ShownPrice(skill, steps, due, refusal)


def _gain(desk: Desk, sheet: Character, skill: Skill, foe: str) -> tuple[Matchup, Matchup] | None:
    """None where one more die would pass the limit on a pool."""
    campaign = desk.campaign
    try:
        return next_die(sheet, skill, campaign.sheet(foe, Character), campaign.rulings.pools)
    except RuleError:
        return None


def view(desk: Desk, id: str = "", *_: str) -> str:
    draft = LessonDraft(desk, id)
    others = by_name(draft.others)
    foes = (*others, (id, "An exact equal"))
    foe = draft.form.choice("foe-who", dict(foes))
    try:
        quote, obstacle = _quote(desk, draft), ""
    except RuleError as error:
        quote, obstacle = None, str(error)
    with_odds = desk.settings.odds
    return render(
        "pools/training/training.html",
        id=id,
        draft=draft,
        award=desk.form(f"dp-{id}").belonging_to(id),
        teachers=((NUMBER, "Someone with no sheet"), *others),
        discounts=DISCOUNTS,
        most_rows=training.MAX_HELP,
        most_dice=MAX_DICE,
        foes=foes,
        quote=quote,
        gain=_gain(desk, draft.sheet, quote.skill, foe) if quote and with_odds else None,
        obstacle=obstacle,
        held=holding.offer(desk, draft.present),
    )


@action
def on_add(desk: Desk, id: str, kind: Literal["teacher", "discount"]) -> None:
    draft = LessonDraft(desk, id)
    (draft.teachers if kind == "teacher" else draft.discounts).add()


@action
def on_remove(desk: Desk, id: str, row: str) -> None:
    draft = LessonDraft(desk, id)
    for rows in (draft.teachers, draft.discounts):
        rows.remove(row)


@action
def on_award(desk: Desk, id: str) -> None:
    sheet, form = desk.campaign.sheet(id, Character), desk.form(f"dp-{id}").belonging_to(id)
    points = form.number("points", 1, MAX_DP, "An award")
    with fields_under("points", otherwise="points"):
        after = training.award(sheet, points)
    text = f"{sheet.name} is awarded {points} DP, and has {after.dp}."
    desk.record(desk.campaign.with_sheet(id, after), "training", text, who=[id], rule="training")
    form.forget()


@action
def on_train(desk: Desk, id: str) -> None:
    draft, options = LessonDraft(desk, id), desk.campaign.rulings.pools
    sheet, (skill, teachers, discounts, count) = draft.sheet, draft.lesson()
    desk.campaign.require_free(draft.present)
    require_conscious(sheet)
    with fields_under("count", otherwise="count"):
        after, paid = training.train(sheet, skill, options, teachers, discounts, count)
    desk.record(
        desk.campaign.with_sheet(id, after),
        "training",
        f"{sheet.name} trains {skill.name} {skill.dice} → {skill.dice + count} dice "
        f"for {sheet.dp - after.dp} DP, leaving {after.dp}.",
        working=(f"Die {price.die}: {wording.itemised(price)}" for price in paid),
        who=[id],
        rule="training",
        rulings=departures(options),
    )
    draft.carry_on_with(skill)


PANEL = Panel(__name__, view, tab="sheets", heading="Training")

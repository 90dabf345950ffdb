"""After the blows: the minutes that pass for those who bleed, and DP for the party."""

from typing import NamedTuple

from rules.dice import Dice
from rules.errors import RuleError
from rules.pools import play, training
from rules.pools.character import MAX_DP, Character
from rules.pools.melee import Melee
from rules.pools.wounds import Health
from web.core.actions import action
from web.core.desk import Desk
from web.core.forms import Form, fields_under
from web.core.panel import Panel
from web.pools.lineup.lines import PARTY
from web.pools.melee import steps, wording
from web.pools.wounds import clock
from web.wording.figures import counted, listed


class Awardees(NamedTuple):
    """Those who could be awarded DP, by id, and the ids of those who are ticked."""

    form: Form
    sheets: dict[str, Character]
    ticked: list[str]


def is_latest(desk: Desk, id: str) -> bool:
    """Once another melee has begun, an applied one is only a report."""
    bouts = reversed(list(desk.campaign.bouts.items()))
    return next(key for key, bout in bouts if bout.kind is Melee) == id


def sheet_healths(desk: Desk, melee: Melee) -> dict[int, Health]:
    sheets = ((who, desk.campaign.current.get(each.id)) for who, each in enumerate(melee.fighters))
    return {who: sheet.health for who, sheet in sheets if isinstance(sheet, Character)}


def melee_clock(desk: Desk, id: str, melee: Melee) -> clock.Clock | None:
    bleeding = ((who, melee.fighters[who]) for who in melee.bleeding)
    people = [clock.Bleeder(play.health_roll(who), f.name, f.health, f.id) for who, f in bleeding]
    return clock.clock(
        desk, people, melee.options, desk.form(f"minute-{id}").belonging_to(id), "aftermath", id=id
    )


def award(desk: Desk, id: str, melee: Melee) -> Awardees:
    """The party is the side of that name, or with none the side listed first."""
    sides = {each.id: each.side for each in melee.fighters if each.id in desk.campaign.sheets}
    sheets = {key: desk.campaign.sheet(key, Character) for key in sides}
    living = {key: sheet for key, sheet in sheets.items() if sheet.health.state != "dead"}
    party = PARTY if PARTY in melee.sides else melee.sides[0]
    form = desk.form(f"award-{id}").belonging_to(id).with_sheets_in("who-*")
    form.suggest({f"who-{key}": sides[key] == party for key in living})
    return Awardees(form, living, [key for key in living if form.flag(f"who-{key}")])


@action
def on_minute(desk: Desk, id: str, run: bool = False) -> None:
    """One minute passes, or with `run` as many as it takes."""
    before = desk.campaign.unsettled(id, Melee)

    def pass_by(dice: Dice) -> tuple[Melee, int]:
        melee, minutes = play.minute(before, dice), 1
        while run and melee.bleeding and minutes < clock.MINUTES_RUN:
            melee, minutes = play.minute(melee, dice), minutes + 1
        return melee, minutes

    after, minutes = desk.form(f"minute-{id}").belonging_to(id).with_dice(desk.dice, pass_by)
    facts = after.history(since=before)
    passed = counted(minutes, "minute passes", "minutes pass")
    text = f"{passed}. {wording.digest(before, after, facts)}" if facts[2:] else ""
    steps.record(desk, id, before, after, "wounds", text)


@action
def on_award(desk: Desk, id: str) -> None:
    bout = desk.campaign.bouts.get(id)
    if bout is None or not isinstance(bout.play, Melee):
        raise RuleError("That bout is no longer in the campaign.")
    form, _, ticked = award(desk, id, bout.play)
    points, campaign = form.number("points", 1, MAX_DP, "An award"), desk.campaign
    if not ticked:
        raise RuleError("Tick who is to have the award.", "points")
    with fields_under("points", otherwise="points"):
        after = {key: training.award(campaign.sheet(key, Character), points) for key in ticked}
    names = listed(sheet.name for sheet in after.values())
    desk.record(
        campaign.with_sheets(after),
        "training",
        f"{names} {f'are awarded {points} DP each' if ticked[1:] else f'is awarded {points} DP'}.",
        working=(f"{sheet.name} has {sheet.dp} DP." for sheet in after.values()),
        who=after,
        rule="training",
    )
    form.forget("points")


PANEL = Panel(__name__)

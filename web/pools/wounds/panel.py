"""Wounding and tending characters on their sheets."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from rules.dice import Dice
from rules.errors import RuleError
from rules.pools import wounds
from rules.pools.character import Character
from rules.pools.options import Options
from rules.pools.wounds import Care, Health
from web.core.actions import action
from web.core.changes import departures
from web.core.desk import Desk
from web.core.panel import Panel
from web.pools import wording
from web.pools.wounds import clock
from web.ui import tending
from web.wording.figures import counted

_TOLD_IN_FULL = 2
_SUMMED_UP = 6


def _health(desk: Desk, id: str) -> Health:
    return desk.campaign.sheet(id, Character).health


def _record(
    desk: Desk, given: Sequence[tuple[str, Care]], text: str, working: Iterable[str] = ()
) -> None:
    campaign = desk.campaign
    tended = {id: replace(campaign.sheet(id, Character), health=care.after) for id, care in given}
    desk.record(
        campaign.with_sheets(tended),
        "wounds",
        text,
        working=working,
        who=tended,
        rule="wounds",
        rolls=[care.roll for _, care in given if care.roll and len(given) <= _TOLD_IN_FULL],
        rulings=departures(campaign.rulings.pools),
    )


def _tend(desk: Desk, id: str, care: Care, reason: str = "") -> None:
    _record(desk, [(id, care)], wording.care(desk.campaign.sheets[id].name, care, reason))


def _minute(bleeding: Mapping[str, Health], options: Options, dice: Dice) -> list[tuple[str, Care]]:
    return [
        (id, wounds.minute(each, options, dice, f"sheet-{id}")) for id, each in bleeding.items()
    ]


@action
def on_minute(desk: Desk, run: bool = False) -> None:
    """One minute passes, or with `run` as many as it takes."""
    before = {one.sheet: one.health for one in clock.bleeding_sheets(desk)}
    if not before:
        raise RuleError("Nobody is bleeding.")

    def pass_by(dice: Dice) -> list[list[tuple[str, Care]]]:
        minutes, left = list[list[tuple[str, Care]]](), before
        while left and len(minutes) < (clock.MINUTES_RUN if run else 1):
            minutes.append(_minute(left, desk.campaign.rulings.pools, dice))
            left = {id: care.after for id, care in minutes[-1] if care.after.state == "bleeding"}
        return minutes

    minutes = desk.form("care").with_dice(desk.dice, pass_by)
    given = [each for minute in minutes for each in minute]
    names = {id: desk.campaign.sheets[id].name for id in before}
    told = [wording.care(names[id], care) for id, care in given]
    if len(told) <= _TOLD_IN_FULL:
        return _record(desk, given, " ".join(told))
    ends = [
        f"{wording.health_change(names[id], before[id], care.after)}."
        for id, care in dict(given).items()
        if len(before) <= _SUMMED_UP
    ]
    passed = f"{counted(len(minutes), 'minute passes', 'minutes pass')}."
    return _record(desk, given, " ".join([passed, *ends]), told)


@action
def on_change(desk: Desk, who: str, way: tending.Way) -> None:
    health, form = _health(desk, who), desk.form(f"tend-{who}").belonging_to(who)
    points, reason = tending.read(form, way, wounds.MAX_HEALTH)
    _tend(desk, who, (wounds.hurt if way == "hurt" else wounds.heal)(health, points), reason)
    form.forget()


@action
def on_stabilise(desk: Desk, who: str) -> None:
    _tend(desk, who, wounds.stabilise(_health(desk, who)))


@action
def on_death_blow(desk: Desk, who: str) -> None:
    _tend(desk, who, wounds.death_blow(_health(desk, who)))


PANEL = Panel(__name__)

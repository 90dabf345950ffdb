"""The melee panel: the board, and the steps of the fight."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from rules.dice import Dice
from rules.pools import play, samples
from rules.pools.melee import MAX_FIGHTERS, Melee
from web.core.actions import action
from web.core.desk import Desk
from web.core.forms import Form
from web.core.notices import Result
from web.core.panel import Panel, Screen
from web.pools.lineup import panel as lineup
from web.pools.lineup.draft import LineupDraft
from web.pools.melee import aftermath, combatant, joining, real_dice, steps, wording
from web.pools.melee.blows import blows
from web.pools.melee.board import board
from web.pools.melee.foes_dice import foes_dice
from web.pools.melee.news import news
from web.pools.melee.shares import AIMS
from web.pools.melee.turn import Step, Turn, charts, turn
from web.pools.outlook.histogram import Histogram
from web.pools.outlook.whole_fight import FightOdds, fight_odds, stalemate
from web.pools.wounds.clock import sheets_clock
from web.ui import bouts
from web.ui.templating import render
from web.wording.figures import listed

_EXAMPLE = (
    "The source’s worked example. It gives the master no Health, so 3 dice is our choice. "
    "Your campaign is left as it was."
)
_ROLLED: dict[Step, Callable[[Melee, Dice], Melee]] = {
    "order": play.roll_order,
    "attack": play.attack,
    "counter": play.counter,
    "round": partial(play.play_round, ask=True),
    "end": partial(play.play_to_end, ask=True),
}
_UNROLLED: dict[Step, Callable[[Melee], Melee]] = {
    "hold": play.hold_back,
    "call_off": play.call_off,
}


class Running(NamedTuple):
    """What a melee shows while it is being fought. The odds and `joining` wait for their folds."""

    form: Form
    turn: Turn
    throws: real_dice.Throws
    stalemate: str
    odds: FightOdds | None
    charts: list[Histogram]
    may_join: bool
    joining: joining.Joining | None


def view(desk: Desk, id: str = "", *_: str) -> Screen:
    if id == "example":
        return show(desk, "", samples.sparring(), example=True)
    found = bouts.chosen(desk, Melee, id)
    return show(desk, *found) if found else lineup.view(desk)


def show(
    desk: Desk, id: str, melee: Melee, example: bool = False, abandoned: bool = False
) -> Screen:
    bout, latest = bouts.shown(desk, id, melee, abandoned), news(melee)
    live = bout.live and not bout.embedded
    with_odds, lost = desk.settings.odds, latest.lost if latest else {}
    # Once it is applied, the sheets have the only Health that counts.
    kept = bout.settled == "applied" and not bout.embedded
    applied = kept and aftermath.is_latest(desk, id)
    chosen = combatant.chosen(desk, id, melee, with_odds) if live else None
    fight = _running(desk, id, melee, with_odds, bool(lost)) if live and bout.running else None
    clock = aftermath.melee_clock(desk, id, melee) if live else None
    progress = "" if melee.over else f"Round {melee.round}. "
    told = not id or desk.is_open("blows")
    html = render(
        "pools/melee/fight.html",
        bout=bout,
        example=example,
        subtitle=_EXAMPLE if example else f"{progress}{wording.terms(melee)}.",
        live=live,
        applied=applied,
        board=board(
            melee,
            facing=not melee.over and not bout.settled,
            lost=lost,
            turn=fight.turn.pair if fight else None,
            chosen=chosen.who if chosen else None,
            targets=chosen.targets if chosen else (),
            sheets=aftermath.sheet_healths(desk, melee) if applied else None,
        ),
        chosen=chosen,
        running=fight,
        news=latest,
        has_history=bool(melee.attacks or melee.events),
        blows=blows(melee, desk.form(f"facts-{id}").belonging_to(id), not example)
        if told
        else None,
        clock=sheets_clock(desk, melee.sheet_ids) if applied else clock,
        award=aftermath.award(desk, id, melee) if kept else None,
        aims=AIMS,
        with_odds=with_odds,
        settings=desk.settings,
        is_open=desk.is_open,
    )
    return Screen(html, fight.odds.work if fight and fight.odds else None)


def _running(desk: Desk, id: str, melee: Melee, with_odds: bool, wounded: bool) -> Running:
    form, step = steps.throws_form(desk, id, melee), turn(melee, with_odds)
    weigh = with_odds and desk.is_open("melee-odds")
    # In mid-round, dice that a fall has left idle would look like a stalemate.
    steady = melee.may_divide or not wounded
    return Running(
        form,
        step,
        real_dice.sequence(melee, form, foes_dice(desk, melee)),
        stalemate(melee, with_odds) if steady else "",
        fight_odds(desk, melee) if weigh else None,
        charts(melee, step.stakes) if weigh else [],
        may_join=len(melee.fighters) < MAX_FIGHTERS,
        joining=joining.joining(desk, id, melee) if desk.is_open("join") else None,
    )


@action
def on_example(desk: Desk) -> None:
    sparring = samples.sparring()
    told = " ".join(wording.fact(sparring, fact) for fact in sparring.history())
    desk.result = Result(f"Worked example. {told}", rule="attack", brief="The worked example.")
    desk.go("melee", "example")


@action
def on_begin(desk: Desk) -> None:
    draft = LineupDraft(desk)
    melee = draft.melee()
    text = f"{wording.title(melee)}. {wording.terms(melee)}."
    crowd = len(melee.fighters) > 2
    brief = "Tap a fighter to choose a foe or divide the dice." if crowd else "The melee begins."
    bouts.record(desk, "", melee, text, "foes" if crowd else "attack", brief=brief)
    draft.tidy()


@action
def on_step(desk: Desk, id: str, step: Step) -> None:
    before = desk.campaign.unsettled(id, Melee)
    form = steps.throws_form(desk, id, before)
    if step in _ROLLED:
        after = real_dice.play_with(form, desk.dice, before, _ROLLED[step], foes_dice(desk, before))
    else:
        after = _UNROLLED[step](before)
    steps.record(desk, id, before, after)
    form.forget()


@action
def on_join(desk: Desk, id: str) -> None:
    before = desk.campaign.unsettled(id, Melee)
    after = joining.joined(desk, id, before)
    names = [fighter.name for fighter in after.fighters[len(before.fighters) :]]
    text = f"{listed(names)} join the fight." if names[1:] else ""
    steps.record(desk, id, before, after, "foes", text)


PANEL = Panel(__name__, view, tab="melee", heading="Melee")

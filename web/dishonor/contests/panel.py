"""Wagers, tournaments and steeplechases, from the entry list to the prize."""

from collections.abc import Iterable
from dataclasses import replace

from rules.dice import Roll
from rules.dishonor import contests as rules
from rules.dishonor import steeplechase
from rules.dishonor.character import Character
from rules.dishonor.contests import Contest
from rules.dishonor.matrix import DIFFICULTIES, Difficulty
from rules.errors import RuleError
from web.core.actions import action
from web.core.desk import Desk
from web.core.forms import Form, fields_under
from web.core.notices import Result
from web.core.panel import Panel
from web.dishonor import checks
from web.dishonor.contests import entries, guests, odds, standings, step, wording
from web.dishonor.fields import DIFFICULTY_CHOICES
from web.ui import bouts
from web.ui.templating import render


def view(desk: Desk, id: str = "", *_: str) -> str:
    if id == "example":
        return show(desk, "", rules.worked_example(), example=True)
    found = bouts.chosen(desk, Contest, id)
    return show(desk, *found) if found else entries.view(desk)


def _shoot_off(contest: Contest) -> Difficulty:
    """The last round's difficulty, eased until one of those who tied can hit it."""
    last = contest.rounds[-1].difficulty if contest.rounds else "Average"
    easier = DIFFICULTIES[DIFFICULTIES.index(last) :: -1]
    return next((each for each in easier if not contest.impossible(each, contest.leaders)), last)


def _form(desk: Desk, id: str, contest: Contest) -> Form:
    return (
        desk.form(f"contest-{id}", shoot_off=_shoot_off(contest))
        .belonging_to(id)
        .with_sheets_in("late-who")
    )


def show(
    desk: Desk, id: str, contest: Contest, example: bool = False, abandoned: bool = False
) -> str:
    bout = bouts.shown(desk, id, contest, abandoned)
    fallen = step.fallen(desk.campaign, contest) if bout.running else None
    current = bout.running and not fallen
    return render(
        "dishonor/contests/contest.html",
        bout=bout,
        contest=contest,
        terms=wording.terms(contest),
        summary="" if bout.over or bout.settled else wording.lead(contest),
        rows=standings.rows(contest, running=not bout.settled),
        odds=odds.offered(desk, contest) if current else None,
        is_open=desk.is_open,
        step=step.step(contest, odds=current and desk.settings.odds) if bout.running else None,
        fallen=fallen,
        field_changes=step.field_changes(desk.campaign, contest) if bout.running else None,
        form=_form(desk, id, contest),
        difficulties=DIFFICULTY_CHOICES,
        example=example,
        rule=_rule(contest),
        settings=desk.settings,
    )


def _rule(contest: Contest) -> str:
    return "steeplechase" if contest.kind == "steeplechase" else "contests"


@action
def on_example(desk: Desk) -> None:
    wager = rules.worked_example()
    told = f"Worked example: {wording.ending(wager)}"
    desk.result = Result(told, rule="contests", brief="The book’s dice, read by Salle’s rules.")
    desk.go("contests", "example")


@action
def on_enter_all(desk: Desk) -> None:
    entries.tick_all(desk)


@action
def on_enter_none(desk: Desk) -> None:
    entries.untick_all(desk)


@action
def on_begin(desk: Desk) -> None:
    contest = entries.proposed(desk)
    text = f"{wording.title(contest)} opens with a field of {len(contest.entrants)}."
    bouts.record(desk, "", contest, text, _rule(contest), [wording.terms(contest)])
    # The same people often go again, but never on the last contest's terms.
    entries.entry_form(desk).keep_only("enter-*", "guests")


def _playable(desk: Desk, id: str) -> Contest:
    contest = desk.campaign.unsettled(id, Contest)
    if fallen := step.fallen(desk.campaign, contest):
        raise RuleError(f"{fallen.name} is {fallen.condition}: withdraw him to go on.")
    return contest


def _record(
    desk: Desk,
    id: str,
    before: Contest,
    after: Contest,
    text: str = "",
    rolls: Iterable[Roll] = (),
    brief: str = "",
) -> None:
    """A step of one line is told in full; a longer one keeps its lines as working."""
    working = wording.working(after, since=before)
    if len(working) == 1:
        text, working = working[0], []
    racing = after.kind == "steeplechase" and bool(rolls)
    lead = wording.lead(after) if working or racing else ""
    state = wording.ending(after) if after.over else lead
    # The screen shows the ending and the lead, so the strip need not.
    brief = brief or text or "The contest is over."
    bouts.record(desk, id, after, f"{text} {state}", _rule(after), working, rolls, brief)


def _dice_field(entrant: int) -> str:
    return f"dice-{rules.roll_name(entrant)}"


@action
def on_roll(desk: Desk, id: str, entrant: int) -> None:
    before = _playable(desk, id)
    after = _form(desk, id, before).with_dice(
        desk.dice, lambda dice: rules.attempt(before, dice, [entrant])
    )
    number = len(before.rounds) - 1
    if check := after.checks[entrant][number]:
        outcome = checks.outcome(check, wording.worth(after, number))
        brief = f"{wording.called(after, entrant)}: {outcome}."
        _record(desk, id, before, after, rolls=[check.roll], brief=brief)


@action
def on_play(desk: Desk, id: str, to_end: bool) -> None:
    """A rider whose dice are typed in has jumped, whatever the standing order says."""
    before = _playable(desk, id)
    form = _form(desk, id, before)
    jumping = {index for index in before.due if form.text(_dice_field(index)).strip()}
    play = steeplechase.play_out if to_end else steeplechase.play_round
    after = form.with_dice(desk.dice, lambda dice: play(before, dice, jumping))
    number = len(before.rounds) - bool(before.due)
    _record(desk, id, before, after, "" if after.over else wording.round_summary(after, number))
    # A latecomer's first round leaves the dice that the others have typed for their second.
    if to_end or after.over:
        form.forget("dice-")
    for index in before.due:
        form.typed.pop(_dice_field(index), None)


@action
def on_bid(desk: Desk, id: str, obstacle: Difficulty) -> None:
    before = _playable(desk, id)
    _record(desk, id, before, steeplechase.bid(before, obstacle))


@action
def on_retire(desk: Desk, id: str, entrant: int) -> None:
    before = _playable(desk, id)
    _record(desk, id, before, steeplechase.retire(before, entrant))
    _form(desk, id, before).typed.pop(_dice_field(entrant), None)


@action
def on_shoot_off(desk: Desk, id: str) -> None:
    before = _playable(desk, id)
    difficulty = _form(desk, id, before).choice("shoot_off", DIFFICULTIES)
    _record(desk, id, before, rules.shoot_off(before, difficulty), f"A shoot-off at {difficulty}.")


@action
def on_withdraw(desk: Desk, id: str, entrant: int | None = None) -> None:
    """With no `entrant`, whoever is chosen in the form."""
    before = desk.campaign.unsettled(id, Contest)
    form = _form(desk, id, before)
    if entrant is None:
        if not form.text("leaver"):
            raise RuleError("Choose who withdraws.", "leaver")
        entrant = form.number("leaver", 0, len(before.entrants) - 1, "The entrant")
    _record(desk, id, before, rules.withdraw(before, entrant))
    form.typed.pop(_dice_field(entrant), None)
    form.forget("leaver")


@action
def on_join(desk: Desk, id: str) -> None:
    """Latecomers share the modifier that the field began with."""
    before = desk.campaign.unsettled(id, Contest)
    form, late = _form(desk, id, before), []
    with fields_under("late", otherwise="late"):
        if who := form.text("late-who"):
            late.append(rules.entrant(desk.campaign.sheet(who, Character), before.skill, who))
        entered = (each.name for each in (*before.entrants, *late))
        late += guests.read(form.text("late"), entered, "late")
        if not late:
            raise RuleError("Choose a latecomer, or type one.")
        change = before.entrants[0].modifier
        after = rules.join(before, [replace(each, modifier=change) for each in late])
    names = wording.names(after, range(len(before.entrants), len(after.entrants)))
    text = f"{names} {'joins' if len(late) == 1 else 'join'} late."
    bouts.record(desk, id, after, text, _rule(after))
    form.forget("late")


PANEL = Panel(__name__, view, tab="contests", heading="Contests")

"""The duel panel: the terms, the fight pass by pass, and its replay."""

from rules.dishonor import duel as rules
from rules.dishonor.duel import ROLL_NAMES, Duel
from rules.errors import RuleError
from web.core.actions import action
from web.core.desk import Desk
from web.core.panel import Panel
from web.dishonor.duel import causes, fields, fight, proposal, replay, wording
from web.dishonor.duel.terms import INJURED, STRANGER, DuelForm, offer, piece
from web.dishonor.fields import LIMITS
from web.ui import bouts
from web.ui.templating import render


def view(desk: Desk, id: str = "", *_: str) -> str:
    if found := bouts.chosen(desk, Duel, id):
        return show(desk, *found)
    terms = DuelForm(desk)
    return render(
        "dishonor/duel/terms.html",
        terms=terms,
        proposal=proposal.of(desk, terms),
        offered=fields.OFFERED,
        injured=INJURED.items(),
        limits=LIMITS,
        embedded=bool(desk.embed),
    )


def show(
    desk: Desk,
    id: str,
    duel: Duel,
    unseen: bool = False,
    source: str = "",
    below: str = "",
    abandoned: bool = False,
) -> str:
    """With no `id` it is only on show. A finished duel that is `unseen` opens at its start.

    `source` says how far its dice can be trusted, for a duel that is not in the campaign.
    `below` is markup to stand directly under the scene.
    """
    return render(
        "dishonor/duel/fight.html",
        fight=fight.of(desk, bouts.shown(desk, id, duel, abandoned), duel, unseen, source),
        form=fight.fight_form(desk, id),
        settings=desk.settings,
        dice_unfolded=desk.is_open("real-dice"),
        below=below,
    )


def _record(desk: Desk, id: str, duel: Duel, text: str, brief: str, since: int = -1) -> None:
    """The passes from `since` on are new."""
    fought = range(since + 1, len(duel.passes) + 1) if since >= 0 else ()
    bouts.record(
        desk,
        id,
        duel,
        f"{text} {wording.ending(duel) if duel.over else ''}",
        wording.rule(duel),
        (line for number in fought for line in wording.working(duel, number)),
        brief=brief,
    )
    replay.stop(desk)


def begin(desk: Desk, duel: Duel) -> None:
    told = f"{wording.title(duel)}. {wording.terms(duel)}."
    _record(desk, "", rules.begin(duel), told, "The duel is set.")


@action
def on_begin(desk: Desk) -> None:
    terms = DuelForm(desk)
    begin(desk, terms.duel())
    terms.tidy()
    if terms.weapons.kind == "repartee":
        # A cause would suggest its own order for the sides.
        terms.form.typed.update({f"{side}-who": terms.who(side) for side in ROLL_NAMES})


@action
def on_fight(desk: Desk, id: str, passes: int | None = None) -> None:
    before, form = desk.campaign.unsettled(id, Duel), fight.fight_form(desk, id)
    duel = form.with_dice(desk.dice, lambda dice: rules.fight(before, dice, passes))
    number, summary = len(duel.passes), wording.summary(duel, len(duel.passes))
    _record(desk, id, duel, f"Pass {number}: {summary}", f"Pass {number}.", len(before.passes))
    # A roll typed for a shot that was never fired.
    form.forget("dice-")


@action
def on_concede(desk: Desk, id: str, side: int) -> None:
    duel = rules.concede(desk.campaign.unsettled(id, Duel), side)
    _record(desk, id, duel, "", "The duel is over.")


@action
def on_watch(desk: Desk, duel: str, passes: int) -> None:
    """Show the finished duel with this key as it stood after so many passes."""
    replay.wind(desk, duel, passes)
    # The last result would give the ending away.
    desk.put_away()


@action
def on_again(desk: Desk, id: str) -> None:
    """The same duel from its start, for a reader of an embed."""
    begin(desk, desk.campaign.unsettled(id, Duel))


@action
def on_challenge(desk: Desk, id: str) -> None:
    """Apply a Repartee, and set up the duel that it gave cause for."""
    cause = causes.unused(desk.campaign).get(id)
    if cause is None:
        raise RuleError("That Repartee no longer gives cause for a duel.")
    if not desk.campaign.bouts[id].settled:
        bouts.on_settle(desk, id, apply=True)
    form = DuelForm(desk).form
    form.forget()
    form.typed.update(offer(cause))
    desk.go("duel", "new")


@action
def on_from_sheet(desk: Desk, id: str) -> None:
    """He takes the first side. If he was the second, the two change places."""
    terms = DuelForm(desk)
    if terms.who("second") == id:
        other = terms.who("first")
        terms.form.typed["second-who"] = other if other != id else STRANGER
    terms.form.typed["first-who"] = id
    desk.go("duel", "new")


def arrive(desk: Desk, *_: str) -> None:
    replay.come_back(desk)


PANEL = Panel(__name__, view, tab="duel", arrive=arrive, piece=piece, heading="Duel")

"""All that the duel's page shows around its scene, whether it is being fought or replayed."""

from typing import NamedTuple

from rules.dishonor.duel import Duel
from web.core.desk import Desk
from web.core.forms import Form
from web.dishonor.duel import causes, outlook, replay, scene, wording, working
from web.ui import bouts

PASSES_SHOWN = 8


class Replay(NamedTuple):
    """What the buttons of a replay need: which duel it is, and its last pass."""

    key: str
    end: int


class Fight(NamedTuple):
    """It has `ended` once its verdict is on show."""

    bout: bouts.Shown
    kind: str
    terms: str
    rule: str
    scene: scene.Scene
    caption: str
    ended: bool
    replay: Replay | None
    forecast: outlook.DrawnOdds | None
    has_odds: bool
    plot: outlook.Chart | None
    passes: list[working.Worked]
    asides: list[str]
    unclaimed: list[str]
    offer: str


def fight_form(desk: Desk, id: str) -> Form:
    return desk.form(f"duel-{id}").belonging_to(id)


def of(desk: Desk, bout: bouts.Shown, duel: Duel, unseen: bool, source: str) -> Fight:
    id, passes = bout.id, replay.shown(desk, duel, unseen)
    replaying = passes < len(duel.passes)
    abandoned = bool(bout.settled) and not duel.over
    ended = abandoned or (duel.over and not replaying)
    undecided = replaying or not ended
    charted = (undecided or duel.over) and desk.is_open("duel-odds")
    listed = passes if fight_form(desk, id).flag("all") else PASSES_SHOWN
    return Fight(
        bout._replace(source=source or bout.source),
        wording.kind(duel),
        wording.terms(duel),
        wording.rule(duel),
        scene.at(duel, passes, abandoned),
        f"Pass {passes}" if passes else "" if ended else "En garde",
        ended,
        Replay(replay.key(duel), len(duel.passes)) if duel.over and duel.passes else None,
        outlook.forecast(desk, duel, passes) if undecided else None,
        desk.settings.odds and (undecided or (duel.over and passes > 0)),
        outlook.chart(desk, duel, passes) if charted else None,
        working.newest(duel, passes, listed),
        _asides(duel) if bout.running else [],
        wording.unclaimed(duel) if id and bout.settled != "practice" else [],
        _offer(desk, bout) if duel.gives_cause else "",
    )


def _asides(duel: Duel) -> list[str]:
    """Before the first pass: what declining would cost, and what the sheets have changed."""
    told = [] if duel.passes else [wording.declining(duel), *wording.edits(duel, 0)]
    return [line for line in told if line]


def _offer(desk: Desk, bout: bouts.Shown) -> str:
    """The label of the button that takes up a Repartee's cause, while it stands."""
    if bout.embedded or bout.id not in causes.unused(desk.campaign):
        return ""
    return "Offer the duel" if bout.settled else "Apply, and offer the duel"

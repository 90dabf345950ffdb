"""A screen for each step of a friendly duel, as its challenger, its opponent or anyone sees it."""

from contextlib import suppress
from functools import lru_cache

from markupsafe import Markup

from rules.campaign import Rulings
from rules.dishonor.challenge import Answer, Challenge, Message, Outcome, answer_in, challenge_in
from rules.dishonor.challenge_codes import code_of
from rules.dishonor.duel import Duel, Duellist
from rules.dishonor.options import Options
from rules.errors import RuleError
from web.core.changes import departures
from web.core.desk import Desk
from web.dishonor.duel import fields, outlook, replay, wording
from web.dishonor.duel.outlook import risk
from web.dishonor.duel.panel import show
from web.dishonor.friendly import records
from web.dishonor.friendly.terms import ChallengeForm, answering
from web.ui import applying, bouts, player_characters
from web.ui.templating import render

_NOBODY = Duellist("Nobody", 1, 1, 1, 0)


def agreed(message: Message) -> Duel:
    """The duel on offer. Until somebody answers, its second side means nothing."""
    answer = answer_in(message)
    return challenge_in(message).against(answer.side if answer else _NOBODY, Rulings().dishonor)


def _screen(desk: Desk, name: str, message: Message, /, **context: object) -> str:
    duel, record = agreed(message), records.own(desk, message)
    return render(
        f"dishonor/friendly/{name}.html",
        desk=desk,
        duel=duel,
        rulings=departures(duel.options),
        link=desk.link(f"challenge/{code_of(message)}"),
        own_side=record.side if record else None,
        can_fight=bool(records.unused_secret(desk, challenge_in(message))),
        pasted=desk.form("pasted"),
        words=wording,
        **context,
    )


def terms(desk: Desk) -> str:
    draft = ChallengeForm(desk)
    return render(
        "dishonor/friendly/terms.html",
        desk=desk,
        draft=draft,
        rulings=departures(draft.side.options),
        offered=fields.OFFERED,
    )


def challenge(desk: Desk, message: Challenge) -> str:
    if records.own(desk, message):
        return _screen(desk, "issued", message)
    side, offered, obstacle = answering(desk, message), None, ""
    try:
        offered = message.against(side.duellist())
    except RuleError as error:
        obstacle = str(error)
    return _screen(
        desk,
        "offered",
        message,
        side=side,
        offered=offered,
        obstacle=obstacle,
        risk=risk(offered, 1) if offered else "",
        forecast=outlook.forecast(desk, offered) if offered else None,
        other_rulings=bool(side.sheet) and message.rulings_over(side.options) != side.options,
    )


def answer(desk: Desk, message: Answer) -> str:
    record, duel = records.own(desk, message), agreed(message)
    deciding = message.accepted and records.unused_secret(desk, message.challenge)
    return _screen(
        desk,
        "answered",
        message,
        accepted=message.accepted,
        resealed=not record and records.has_like(desk, message.challenge),
        issued=f"challenge/{code_of(message.challenge)}",
        risk=risk(duel, 0) if deciding else "",
        forecast=outlook.forecast(desk, duel) if deciding else None,
    )


@lru_cache(maxsize=8)
def _fought(outcome: Outcome, table: Options) -> Duel:
    """Kept, as each pass of a replay asks for it again."""
    return outcome.fought(table)


def arrival(desk: Desk, outcome: Outcome) -> applying.SharedBout:
    """The result as a shared bout, for a referee to apply."""
    duel = _fought(outcome, desk.campaign.rulings.dishonor)
    return applying.SharedBout(duel, [side.id for side in duel.sides], outcome.challenge.origin)


def result(desk: Desk, message: Outcome) -> str:
    duel, shared = _fought(message, Rulings().dishonor), arrival(desk, message)
    record, checked = records.own(desk, message), records.vouches_for(desk, message)
    # A referee has come to apply it. Everyone else has come to watch.
    unseen = bool(record) or not applying.concerns(desk.campaign, shared)
    ended = not unseen or replay.ended(desk, duel, unseen=True)
    mine = {each.sheet.identity for each in player_characters.everyone(desk)} - {""}
    source = "Dice checked" if checked else bouts.AS_TOLD
    return _screen(
        desk,
        "result",
        message,
        scene=lambda below: Markup(show(desk, "", duel, unseen, source, below)),
        checked=checked,
        passed_over=records.passed_over(desk, message),
        unvouched=[] if record else [side.name for side in duel.sides if side.id in mine],
        applying=applying.offer(desk, shared, "challenge.apply", spoil=ended),
    )


def refused(desk: Desk, code: str, cause: str) -> str:
    genuine = ""
    with suppress(RuleError):
        if record := records.own(desk, records.read(code)):
            genuine = record.latest.code
    return render(
        "dishonor/friendly/refused.html", cause=cause, genuine=genuine, pasted=desk.form("pasted")
    )

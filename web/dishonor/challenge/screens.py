"""A screen for each step of a duel by link, as its challenger, its other side or anyone sees it."""

from contextlib import suppress

from markupsafe import Markup

from rules.campaign import Rulings
from rules.dishonor.challenge import Answer, Challenge, Message, Outcome, answer_in, challenge_in
from rules.dishonor.challenge_codes import code_of, words_of
from rules.dishonor.duel import MAX_PASSES_TO_WIN, Duel, Duellist
from rules.errors import RuleError
from web.desk import Desk
from web.dishonor.challenge import affairs, refereeing
from web.dishonor.challenge.terms import Gauntlet, answering
from web.dishonor.duel import outlook, replay, wording
from web.dishonor.duel.panel import show
from web.dishonor.fields import SKILL_CHOICES
from web.games import departures
from web.ui import applying, bouts, kept
from web.ui.templating import render

_NOBODY = Duellist("Nobody", 1, 1, 1, 0)


def agreed(message: Message) -> Duel:
    """The duel on offer. Until somebody answers, its second side means nothing."""
    answer = answer_in(message)
    return challenge_in(message).against(answer.side if answer else _NOBODY, Rulings().dishonor)


def _screen(desk: Desk, name: str, message: Message, /, **context: object) -> str:
    duel, affair = agreed(message), affairs.own(desk, message)
    return render(
        f"dishonor/challenge/{name}.html",
        desk=desk,
        duel=duel,
        rulings=departures(duel.options),
        link=desk.link(f"challenge/{code_of(message)}"),
        seal_words=words_of(message),
        own_side=affair.side if affair else None,
        pasted=desk.form("pasted"),
        words=wording,
        **context,
    )


def terms(desk: Desk) -> str:
    gauntlet = Gauntlet(desk)
    return render(
        "dishonor/challenge/terms.html",
        desk=desk,
        gauntlet=gauntlet,
        rulings=departures(gauntlet.side.options),
        skills=SKILL_CHOICES,
        most_passes=MAX_PASSES_TO_WIN,
        words=wording,
    )


def challenge(desk: Desk, message: Challenge) -> str:
    if affairs.own(desk, message):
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
        forecast=outlook.forecast(desk, offered) if offered else None,
        other_rulings=bool(side.sheet) and message.rulings_over(side.options) != side.options,
    )


def answer(desk: Desk, message: Answer) -> str:
    affair = affairs.own(desk, message)
    return _screen(
        desk,
        "answered",
        message,
        accepted=message.accepted,
        resealed=not affair and affairs.has_like(desk, message.challenge),
        cost=-message.forfeited().points[1],
    )


def result(desk: Desk, message: Outcome) -> str:
    duel = refereeing.fought(message, Rulings().dishonor)
    arrival = refereeing.arrival(desk, message)
    affair, comparison = affairs.own(desk, message), refereeing.compared(desk, message)
    # A referee has come to apply it. Everyone else has come to watch.
    unseen = bool(affair) or not applying.concerns(desk.campaign, arrival)
    ended = not unseen or replay.ended(desk, duel, unseen=True)
    source = "Dice checked" if affair else bouts.AS_TOLD
    mine = {each.sheet.identity for each in kept.everyone(desk)} - {""}
    return _screen(
        desk,
        "result",
        message,
        scene=lambda below: Markup(show(desk, "", duel, unseen, source, below)),
        comparison=comparison,
        compare=refereeing.compare_form(desk, message),
        unvouched=[] if affair else [side.name for side in duel.sides if side.id in mine],
        applying=""
        if comparison.fault
        else applying.offer(desk, arrival, "challenge.apply", spoil=ended),
    )


def refused(desk: Desk, code: str, cause: str) -> str:
    genuine = ""
    with suppress(RuleError):
        if affair := affairs.own(desk, affairs.read(code)):
            genuine = affair.latest.code
    return render(
        "dishonor/challenge/refused.html", cause=cause, genuine=genuine, pasted=desk.form("pasted")
    )

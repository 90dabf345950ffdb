"""`#/challenge/new`, and `#/challenge/CODE` for each message of a friendly duel."""

from contextlib import suppress

from rules.dishonor.challenge import Answer, Challenge, Message, Outcome, challenge_in
from rules.dishonor.challenge_codes import code_of
from rules.dishonor.character import Character
from rules.errors import RuleError
from rules.seals import new_secret, seal_of
from web.core.actions import action
from web.core.desk import Desk
from web.core.panel import Panel
from web.dishonor.duel.terms import DuelForm
from web.dishonor.friendly import records, screens
from web.dishonor.friendly.sides import OWN, TYPED
from web.dishonor.friendly.terms import ChallengeForm, answering
from web.ui import applying, player_characters


def _code(desk: Desk) -> str:
    return [*desk.route.split("/"), ""][1]


def _message(desk: Desk) -> Message:
    """The address's message, or what has since followed it in this browser."""
    return records.furthest(desk, records.read(_code(desk)))


def _show(desk: Desk, message: Message) -> None:
    desk.go("challenge", code_of(message))


def arrive(desk: Desk, code: str = "new", *_: str) -> None:
    desk.put_away()  # It told of some earlier step.
    player = any(type(each.sheet) is Character for each in player_characters.everyone(desk))
    with suppress(RuleError):  # The view says why.
        records.receive(desk, records.read(code), as_player=player)


def view(desk: Desk, code: str = "new", *_: str) -> str:
    if code == "new":
        return screens.terms(desk)
    try:
        message = _message(desk)
    except RuleError as error:
        return screens.refused(desk, code, str(error))
    if isinstance(message, Outcome):
        return screens.result(desk, message)
    if isinstance(message, Answer):
        return screens.answer(desk, message)
    return screens.challenge(desk, message)


@action
def on_begin(desk: Desk, identity: str) -> None:
    """To the form, with a kept character as the challenger."""
    ChallengeForm(desk).form.typed["who"] = f"me-{identity}"
    desk.put_away()
    desk.go("challenge", "new")


@action
def on_from_duel(desk: Desk) -> None:
    """To the form, with what the duel's own form says so far."""
    there, form = DuelForm(desk), ChallengeForm(desk).form
    form.typed.update(there.weapons._asdict())
    form.typed.update({field: there.form.text(field) for field in ("first_to", "public")})
    if there.who("first") in desk.campaign.sheets:
        form.typed["who"] = there.who("first")
    elif "first-name" in there.form.typed:
        form.typed.update({"who": TYPED, f"{OWN}name": there.form.text("first-name")})
    desk.put_away()
    desk.go("challenge", "new")


@action
def on_issue(desk: Desk) -> None:
    draft, secret = ChallengeForm(desk), new_secret()
    challenge = draft.sealed(seal_of(secret))
    records.send_challenge(desk, challenge, secret)
    draft.form.keep_only("who", f"{OWN}*")
    desk.tell("The challenge is ready. Now send it.")
    _show(desk, challenge)


@action
def on_answer(desk: Desk, accept: bool) -> None:
    challenge = _message(desk)
    if not isinstance(challenge, Challenge) or records.own(desk, challenge):
        raise RuleError("This challenge has been answered in this browser already.")
    side = answering(desk, challenge)
    answer = Answer(challenge, side.duellist(), new_secret() if accept else b"")
    records.send_answer(desk, answer)
    side.form.forget()
    desk.tell(f"{answer.side.name} {'accepts' if accept else 'declines'}. Now send the answer.")
    _show(desk, answer)


@action
def on_fight(desk: Desk) -> None:
    _show(desk, records.fight(desk, records.read(_code(desk))))
    desk.tell("The duel is fought. Watch it, and send the result.")


@action
def on_apply(desk: Desk) -> None:
    message = _message(desk)
    if not isinstance(message, Outcome):
        raise RuleError("A duel that was not fought has nothing to apply.")
    applying.apply(desk, screens.arrival(desk, message))


@action
def on_forget(desk: Desk) -> None:
    records.forget(desk, challenge_in(records.read(_code(desk))).origin)
    desk.tell("This browser has forgotten that challenge.")
    desk.go("me")


PANEL = Panel(__name__, view, tab="duel", arrive=arrive)

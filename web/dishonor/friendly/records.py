"""What this browser remembers of its friendly duels: the secrets, and what was sent.

These records lie outside undo. Each step has its own note, so that a backup can bring back a step
that is missing and can never take one back. A challenge's secret is in no backup, so that only one
browser can ever fight it.
"""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal, NamedTuple

from rules.dishonor import challenge_codes
from rules.dishonor.challenge import (
    Answer,
    Challenge,
    Message,
    Outcome,
    answer_in,
    challenge_in,
    related,
    require_same,
    rivals,
)
from rules.errors import RuleError
from web.core.desk import Desk
from web.storage.device import SECRETS

# "opened" is somebody else's challenge, not yet answered. It binds this browser to nothing.
# "heard" is a result that this browser cannot vouch for, but which ends the challenge.
Step = Literal["opened", "challenge", "answer", "heard", "result"]
_STEPS: tuple[Step, ...] = ("opened", "challenge", "answer", "heard", "result")
_DRAWER = "challenge"
_MOST_LISTED = 24

read = lru_cache(maxsize=64)(challenge_codes.read)


@dataclass(frozen=True)
class Note:
    """A message, and in hex any secret that this browser made for it."""

    code: str
    at: str = ""
    secret: str = ""

    def __post_init__(self) -> None:
        if not re.fullmatch("([0-9a-f]{32})?", self.secret):
            raise RuleError("This browser’s record of a challenge is damaged.")


class Record(NamedTuple):
    """One challenge, as far as this browser has seen it go."""

    notes: dict[Step, Note]

    @property
    def latest(self) -> Note:
        return next(self.notes[step] for step in reversed(_STEPS) if step in self.notes)

    @property
    def fought(self) -> bool:
        """Whether it holds a result that it can vouch for. Format 2 kept refusals there too."""
        return "result" in self.notes and self.notes["result"].code.startswith("result")

    @property
    def sent(self) -> Note:
        """What every later message must agree with."""
        return self.notes["result" if self.fought else "answer" if self.side else "challenge"]

    @property
    def over(self) -> bool:
        declined = "answer" in self.notes and not self.notes["answer"].secret
        return declined or "result" in self.notes or "heard" in self.notes

    @property
    def side(self) -> int | None:
        """0 for the challenger's browser, 1 for the one that answered, None for any other."""
        return 0 if "challenge" in self.notes else 1 if "answer" in self.notes else None


def _all(desk: Desk) -> dict[str, Record]:
    found: dict[str, Record] = {}
    for name, note in desk.library.device.all(_DRAWER, Note).items():
        origin, _, step = name.partition("-")
        if step in _STEPS:
            found.setdefault(origin, Record({})).notes[step] = note
    return found


def newest(desk: Desk) -> list[Record]:
    """Those that are not over come first."""
    found = sorted(
        _all(desk).values(),
        key=lambda each: (not each.over, each.latest.at),
        reverse=True,
    )
    readable = []
    for record in found[:_MOST_LISTED]:
        with suppress(RuleError):
            read(record.latest.code)
            readable.append(record)
    return readable


def own(desk: Desk, message: Message) -> Record | None:
    """The record of what this browser sent, if `message` claims to follow from it."""
    if passed_over(desk, message):
        return None
    ours = {origin: each for origin, each in _all(desk).items() if each.side is not None}
    if found := ours.get(challenge_in(message).origin):
        return found
    for record in ours.values() if answer_in(message) else ():
        with suppress(RuleError):  # One damaged record must not bar every other duel.
            if related(read(record.sent.code), message):
                return record
    return None


def passed_over(desk: Desk, message: Message) -> bool:
    """Whether this browser answered the same challenge, and `message` has someone else's answer."""
    record = _all(desk).get(challenge_in(message).origin)
    return bool(record and record.side == 1 and rivals(read(record.sent.code), message))


def has_like(desk: Desk, challenge: Challenge) -> bool:
    """Whether a challenge of ours awaits its answer, and differs from this only in its seal."""
    ours = (read(each.latest.code) for each in newest(desk) if each.side == 0)
    return any(
        isinstance(each, Challenge) and replace(each, seal=challenge.seal) == challenge
        for each in ours
    )


def furthest(desk: Desk, message: Message) -> Message:
    """`message`, or what has since followed it here. It must agree with all that was sent."""
    if not (record := own(desk, message)):
        return message
    sent = read(record.sent.code)
    require_same(sent, message)
    found = max(sent, message, key=_stage)
    # A result shows the challenger's secret, and whoever has seen that can choose his dice.
    if record.side == 0 and "heard" in record.notes and not isinstance(found, Outcome):
        raise RuleError("A challenge is fought once, and this one was fought in another browser.")
    return found


def vouches_for(desk: Desk, outcome: Outcome) -> bool:
    """Whether this browser held both sides' terms before the dice could be known."""
    record = own(desk, outcome)
    return bool(record and answer_in(read(record.sent.code)) == outcome.answer)


def _stage(message: Message) -> int:
    return (Challenge, Answer, Outcome).index(type(message))


def _note(desk: Desk, message: Message, step: Step, secret: bytes = b"") -> None:
    name, device = f"{challenge_in(message).origin}-{step}", desk.library.device
    code, held = challenge_codes.code_of(message), device.get(_DRAWER, name, Note)
    if not held or held.code != code:
        device.put(_DRAWER, name, Note(code, desk.now, secret.hex()))


def send_challenge(desk: Desk, challenge: Challenge, secret: bytes) -> None:
    _note(desk, challenge, "challenge")
    desk.library.device.put(SECRETS, challenge.origin, Note("", desk.now, secret.hex()))


def unused_secret(desk: Desk, challenge: Challenge) -> bytes:
    """Nothing, unless this browser made it. Format 2 kept the secret in the challenge's note."""
    device, origin = desk.library.device, challenge.origin
    note = device.get(SECRETS, origin, Note) or device.get(_DRAWER, f"{origin}-challenge", Note)
    return bytes.fromhex(note.secret) if note else b""


def send_answer(desk: Desk, answer: Answer) -> None:
    _note(desk, answer, "answer", answer.secret)
    forget(desk, answer.challenge.origin, "opened")


def fight(desk: Desk, message: Message) -> Outcome:
    """Use up a challenge of ours on this answer. It is noted before any of its dice can be seen."""
    message = furthest(desk, message)
    if isinstance(message, Outcome):
        return message
    if not (isinstance(message, Answer) and (secret := unused_secret(desk, message.challenge))):
        raise RuleError("Only the browser that made a challenge can fight an answer to it.")
    outcome = Outcome(message, secret)
    _note(desk, outcome, "result")
    desk.library.device.remove(SECRETS, message.challenge.origin)
    return outcome


def receive(desk: Desk, message: Message, *, as_player: bool) -> None:
    """Remember what has come. Anyone can send an answer, so opening one changes nothing."""
    record = own(desk, message)
    if isinstance(message, Challenge) and as_player and not record:
        _note(desk, message, "opened")
    elif isinstance(message, Outcome):
        forget(desk, message.challenge.origin, "opened")
        if vouches_for(desk, message):
            _note(desk, message, "result")
        elif passed_over(desk, message) or (record and record.side == 0 and not record.fought):
            _note(desk, message, "heard")


def forget(desk: Desk, origin: str, *steps: Step) -> None:
    """Drop these steps of a record, or all of it. With its secret gone it cannot be fought."""
    if not steps:
        desk.library.device.remove(SECRETS, origin)
    for step in steps or _STEPS:
        if desk.library.device.get(_DRAWER, f"{origin}-{step}", Note):
            desk.library.device.remove(_DRAWER, f"{origin}-{step}")

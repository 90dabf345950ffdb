"""The messages of a friendly duel, as bytes and as codes. docs/sealed-dice.md is the definition.

A message has exactly one code. The tables here are version 1's: their order never changes.
"""

import re
from base64 import b32decode, b32encode
from collections.abc import Mapping, Sequence
from hashlib import sha256
from typing import Any

from rules.dice import Roll
from rules.dishonor.challenge import Answer, Challenge, Message, Outcome
from rules.dishonor.duel import Duellist
from rules.dishonor.options import Options
from rules.errors import RuleError
from rules.seals import SEAL_BYTES, SECRET_BYTES

VERSION = 1
# A result shows the dice of this many passes. Those of a longer fight follow from its seed.
PASSES_CARRIED = 100

# How a field is written: as text, as a number of so many bytes, or as its place among choices.
_Layout = Mapping[str, type[str] | int | Sequence[object]]
_FLAG = (False, True)
_TERMS: _Layout = {
    "kind": ("pistols", "swords", "exhibition", "repartee", "trial"),
    "terms": ("one exchange", "first blood", "until one yields", "to the death"),
    "skill": ("swordsmanship", "horsemanship", "marksmanship", "etiquette"),
    "first_to": 1,
    "public": _FLAG,
    "with_cause": _FLAG,
}
_RULINGS: _Layout = {
    "at_zero": ("dead", "down"),
    "pistol_fire": ("at once", "in turn"),
    "sword_wound": ("strength", "factor"),
    "pistol_factor": 1,
    "sword_factor": 1,
    "exhibition_passes": 1,
    "repartee_passes": 1,
    "repartee_stake": 1,
    "cause_score": 1,
    "duel_prize": 1,
    "contest_prize": 1,
    "pass_cap": 2,
}
_SIDE: _Layout = {
    "name": str,
    "id": str,
    "arms": str,
    "skill": 1,
    "strength": 1,
    "social_level": 1,
    "endurance": 2,
    "max_endurance": 2,
    "yields_at": 2,
}
_NAMES = {Challenge: "challenge", Answer: "answer", Outcome: "result"}
_CHECK_BYTES = 4
_LONGEST = 1600
_START = re.compile(r"(challenge|answer|result)(\d)")
_CUT_SHORT = "It was cut short. Tap “Read more” if the chat shows it, or ask for the whole link."
_DAMAGED = "Some of its characters were changed on the way. Ask for the link again."


def code_of(message: Message) -> str:
    """Base32 is longer than base64, but has nothing that a chat would take for markup."""
    prefix, body = f"{_NAMES[type(message)]}{VERSION}", _body(message)
    framed = len(body).to_bytes(2, "big") + body
    return prefix + _letters(framed + _check(prefix, framed))


def read(code: str) -> Message:
    """The message in a code, or a refusal that names the cause. A result's dice fit its seed."""
    code = code.strip().lower()
    if not (start := _START.match(code)):
        cut = any(name.startswith(code) for name in _NAMES.values())
        raise RuleError(_CUT_SHORT if cut else "It is not a challenge, an answer or a result.")
    if int(start[2]) != VERSION:
        raise RuleError("It comes from a newer Salle; update this one first.")
    reader = _Reader(_unframed(start[0], code[start.end() :]))
    message = _message(reader, start[1])
    if reader.left:
        raise RuleError("It holds more than a message should.")
    return message


def _body(message: Message) -> bytes:
    if isinstance(message, Challenge):
        terms = _written(message, _TERMS) + _written(message.options, _RULINGS)
        return terms + _written(message.challenger, _SIDE) + message.seal
    if isinstance(message, Answer):
        side = _written(message.side, _SIDE)
        return _body(message.challenge) + side + bytes([message.accepted]) + message.secret
    return _body(message.answer) + message.secret + _dice(message)


def _written(value: object, layout: _Layout) -> bytes:
    written = b""
    for name, how in layout.items():
        held = getattr(value, name)
        if isinstance(how, type):
            written += bytes([len(held.encode())]) + held.encode()
        else:
            written += (
                held.to_bytes(how, "big") if isinstance(how, int) else bytes([how.index(held)])
            )
    return written


def _dice(outcome: Outcome) -> bytes:
    rolls = outcome.duel.rolls
    thrown = bytes(_thrown(roll) for both in rolls[:PASSES_CARRIED] for roll in both)
    return len(rolls).to_bytes(2, "big") + thrown


def _thrown(roll: Roll | None) -> int:
    return 10 * roll.faces[0] + roll.faces[1] if roll else 0


def _check(prefix: str, framed: bytes) -> bytes:
    return sha256(prefix.encode() + framed).digest()[:_CHECK_BYTES]


def _letters(packed: bytes) -> str:
    return b32encode(packed).decode().rstrip("=").lower()


def _bytes(letters: str) -> bytes:
    try:
        return b32decode(letters + "=" * (-len(letters) % 8), casefold=True)
    except ValueError:
        raise RuleError(_DAMAGED) from None


def _unframed(prefix: str, letters: str) -> bytes:
    if len(letters) < 8:
        raise RuleError(_CUT_SHORT)
    size = 2 + int.from_bytes(_bytes(letters[:8])[:2], "big") + _CHECK_BYTES
    length = -(-8 * size // 5)
    if len(letters) < length:
        raise RuleError(_DAMAGED if length > _LONGEST else _CUT_SHORT)
    framed = _bytes(letters[:length])[:-_CHECK_BYTES]
    if _letters(framed + _check(prefix, framed)) != letters[:length]:
        raise RuleError(_DAMAGED)
    return framed[2:]


class _Reader:
    def __init__(self, body: bytes) -> None:
        self.left = body

    def take(self, count: int) -> bytes:
        if count > len(self.left):
            raise RuleError("A part of the message is missing.")
        taken, self.left = self.left[:count], self.left[count:]
        return taken

    def number(self, size: int) -> int:
        return int.from_bytes(self.take(size), "big")

    def fields(self, layout: _Layout) -> dict[str, Any]:
        return {name: self._field(name, how) for name, how in layout.items()}

    def _field(self, name: str, how: type[str] | int | Sequence[object]) -> object:
        if isinstance(how, int):
            return self.number(how)
        first = self.number(1)
        try:
            return self.take(first).decode() if isinstance(how, type) else how[first]
        except (IndexError, UnicodeError):
            raise RuleError(f"Its “{name}” is not one that Salle can read.") from None


def _message(reader: _Reader, name: str) -> Message:
    terms, options = reader.fields(_TERMS), Options(**reader.fields(_RULINGS))
    challenger, seal = Duellist(**reader.fields(_SIDE)), reader.take(SEAL_BYTES)
    challenge = Challenge(challenger=challenger, seal=seal, options=options, **terms)
    if name == "challenge":
        return challenge
    side, accepted = Duellist(**reader.fields(_SIDE)), reader.fields({"reply": _FLAG})["reply"]
    answer = Answer(challenge, side, reader.take(SECRET_BYTES if accepted else 0))
    if name == "answer":
        return answer
    outcome = Outcome(answer, reader.take(SECRET_BYTES))
    passes = reader.number(2)
    _require_dice(outcome, passes, reader.take(2 * min(passes, PASSES_CARRIED)))
    return outcome


def _require_dice(outcome: Outcome, passes: int, thrown: bytes) -> None:
    for at, (told, true) in enumerate(zip(thrown, _dice(outcome)[2:], strict=False)):
        if told != true:
            raise RuleError(
                f"The dice of pass {at // 2 + 1} are not those that its challenge and answer give: "
                "it was changed."
            )
    if passes != len(outcome.duel.rolls):
        raise RuleError(
            f"It ends at pass {passes}, but its dice and terms end the duel at pass "
            f"{len(outcome.duel.rolls)}: rolls were added or left out, or the terms were changed."
        )

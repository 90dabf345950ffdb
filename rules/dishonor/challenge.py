"""A friendly duel (house): a challenge, its answer, and a result that the duellists can check.

Each message holds the one before it. A duellist's `id` here is his sheet's identity, since a
serial number means nothing outside its campaign. `challenge_codes` writes the messages down.
"""

from dataclasses import dataclass, replace
from functools import cached_property

from rules.dice import SealedDice
from rules.dishonor import _challenge_rules
from rules.dishonor.character import Skill
from rules.dishonor.duel import MAX_PASSES_TO_WIN, SKILL_OF, Duel, Duellist, Kind, Terms
from rules.dishonor.options import STANDARD, Options
from rules.errors import RuleError, coded, within
from rules.seals import SEAL_BYTES, SECRET_BYTES, seal_of

# The options that can bear on a duel. They travel with the challenge.
RULINGS = (
    "at_zero",
    "pistol_fire",
    "sword_wound",
    "pistol_factor",
    "sword_factor",
    "exhibition_passes",
    "repartee_passes",
    "repartee_stake",
    "cause_score",
    "duel_prize",
    "contest_prize",
    "pass_cap",
)


@dataclass(frozen=True)
class Challenge:
    """The terms, the challenger as he stands, when he yields, and the seal of his secret."""

    kind: Kind
    challenger: Duellist
    seal: bytes
    terms: Terms = "until one yields"
    skill: Skill = "swordsmanship"
    first_to: int = 1
    public: bool = False
    with_cause: bool = False
    options: Options = STANDARD

    def __post_init__(self) -> None:
        _require_sendable(self.challenger)
        _require_length(self.seal, SEAL_BYTES, "A seal")
        within(self.first_to, 1, MAX_PASSES_TO_WIN, "Passes to win", "first_to")
        object.__setattr__(self, "options", self.rulings_over(STANDARD))

    @property
    def origin(self) -> str:
        """What it is known by wherever it goes, so that it is fought once and applied once."""
        return self.seal[:16].hex()

    @property
    def contested(self) -> Skill:
        return SKILL_OF.get(self.kind, self.skill)

    def rulings_over(self, table: Options) -> Options:
        """A table's options, with this challenge's in place of those that bear on a duel."""
        return replace(table, **{name: getattr(self.options, name) for name in RULINGS})

    def against(self, side: Duellist, table: Options = STANDARD) -> Duel:
        """The duel on offer to `side`, not yet fought."""
        return Duel(
            self.kind,
            (self.challenger, side),
            self.terms,
            self.skill,
            self.first_to,
            self.public,
            self.with_cause,
            self.rulings_over(table),
            injured=0 if self.with_cause else None,
        )


@dataclass(frozen=True)
class Answer:
    """The challenge, the other side, and his own secret. With no secret, he declines."""

    challenge: Challenge
    side: Duellist
    secret: bytes = b""

    def __post_init__(self) -> None:
        _require_sendable(self.side)
        if self.secret:
            _require_length(self.secret, SECRET_BYTES, "A secret")
        if self.side.id and self.side.id == self.challenge.challenger.id:
            raise RuleError(f"{self.side.name} cannot answer a challenge of his own.")

    @property
    def accepted(self) -> bool:
        return bool(self.secret)


@dataclass(frozen=True)
class Outcome:
    """The result: an acceptance, and the challenger's secret. It exists only if the seal holds."""

    answer: Answer
    secret: bytes

    def __post_init__(self) -> None:
        if not self.answer.accepted:
            raise RuleError("The challenge was declined, so it can have no result.")
        _require_length(self.secret, SECRET_BYTES, "A secret")
        if seal_of(self.secret) != self.challenge.seal:
            raise RuleError("Its dice are not those that the challenge fixed: it was changed.")

    @property
    def challenge(self) -> Challenge:
        return self.answer.challenge

    def fought(self, table: Options = STANDARD) -> Duel:
        """The duel to its end. The seed is the challenger's secret followed by the other's."""
        dice = SealedDice(self.secret + self.answer.secret)
        return _challenge_rules.fought(self.challenge.against(self.answer.side, table), dice)

    @cached_property
    def duel(self) -> Duel:
        return self.fought()


Message = Challenge | Answer | Outcome


def challenge_in(message: Message) -> Challenge:
    return message if isinstance(message, Challenge) else message.challenge


def answer_in(message: Message) -> Answer | None:
    if isinstance(message, Challenge):
        return None
    return message if isinstance(message, Answer) else message.answer


def related(one: Message, other: Message) -> bool:
    """Whether two messages share a seal or a secret, and so claim to be of the same duel.

    The answer's secret counts, or a challenger who has seen it could choose a new seal to suit it.
    """
    if challenge_in(one).seal == challenge_in(other).seal:
        return True
    first, second = answer_in(one), answer_in(other)
    return bool(first and second and first.accepted and first.secret == second.secret)


def rivals(one: Message, other: Message) -> bool:
    """Whether two messages hold two people's own answers to the very same challenge."""
    first, second = answer_in(one), answer_in(other)
    if not (first and second and first.challenge == second.challenge):
        return False
    copied = first.accepted and first.secret == second.secret
    return not copied and (first.side.id, first.side.name) != (second.side.id, second.side.name)


def require_same(seen: Message, message: Message) -> None:
    """Refuse a message whose challenge or answer is not the one that was `seen` before it.

    The seal binds only the secret. This binds the rest, so that nobody who knows both secrets
    can steer the duel by changing its terms.
    """
    was, now = challenge_in(seen), challenge_in(message)
    if was != now:
        raise RuleError(f"The challenge was changed: {_changed_in(was, now)}.")
    first, second = answer_in(seen), answer_in(message)
    if first and second and rivals(first, second):
        raise RuleError(
            f"A challenge is fought once. This answer is from {second.side.name}, "
            f"and {first.side.name} came first."
        )
    if first and second and first != second:
        raise RuleError(
            f"This is not the answer that {first.side.name} gave: "
            f"{_changed_between(first, second)}."
        )


def _changed_in(was: Challenge, now: Challenge) -> str:
    if was.seal != now.seal:
        return "it has other dice"
    if was.challenger != now.challenger:
        return _changed_about(was.challenger, now.challenger)
    return "its options differ" if was.options != now.options else "its terms differ"


def _changed_between(was: Answer, now: Answer) -> str:
    if was.accepted != now.accepted:
        return "that one accepted" if was.accepted else "that one declined"
    return _changed_about(was.side, now.side) if was.side != now.side else "it has other dice"


def _changed_about(was: Duellist, now: Duellist) -> str:
    if (was.id, was.name, was.arms) != (now.id, now.name, now.arms):
        return f"someone else stands in the place of {was.name}"
    if replace(now, yields_at=0) == replace(was, yields_at=0):
        return f"{was.name} was to yield at {was.yields_at}, not {now.yields_at}"
    return f"{was.name} has other numbers"


def _require_sendable(side: Duellist) -> None:
    coded(side.id, "The identity")
    if side.modifier:
        raise RuleError("A friendly duel has no referee’s modifiers.")
    if any("\ud800" <= letter <= "\udfff" for letter in side.name):
        raise RuleError("That name has a broken symbol in it: type it again.", "name")


def _require_length(value: bytes, length: int, label: str) -> None:
    if len(value) != length:
        raise RuleError(f"{label} has {length} bytes, not {len(value)}.")

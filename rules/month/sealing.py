"""A month's secret, its seal, and the dice that each character draws from it (house).

Secrets and seals are in hexadecimal. docs/sealed-dice.md is the definition.
"""

import hmac
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from hashlib import sha256

from rules.campaign import Campaign
from rules.dice import Dice, Roll, SealedDice
from rules.dishonor.rolls import Rolls
from rules.errors import RuleError
from rules.seals import SECRET_BYTES, seal_of


def secret_of(campaign: Campaign, root: bytes, number: int | None = None) -> str:
    """The secret of the month in play, or of an earlier one. With no root, it may have none.

    It follows from the root and the month's number alone, so nothing can redraw it. Only a month
    that was sealed in format 2 has one stored, which it keeps.
    """
    number = number or campaign.month_number
    past = campaign.chronicles.get(str(number))
    stored = campaign.month.secret if number == campaign.month_number else past and past.secret
    if stored or not root:
        return stored or ""
    return hmac.new(root, f"salle month {number}".encode(), sha256).digest()[:SECRET_BYTES].hex()


def unsealed(campaign: Campaign) -> Campaign:
    """The campaign without the secrets that format 2 stored for this month and the next."""
    return replace(campaign, month=replace(campaign.month, secret="", next_secret=""))


def seal(secret: str) -> str:
    """The seal of a secret, both in hexadecimal. No secret has no seal."""
    return seal_of(bytes.fromhex(secret)).hex() if secret else ""


def seed(week: int, kind: str, identity: str, foe: str = "", repeat: int = 0) -> str:
    """What sets one character's dice in one bout or check apart from all others."""
    return " ".join(filter(None, (str(week), kind, identity, foe, f"#{repeat}" if repeat else "")))


def dice(secret: str, seed: str) -> SealedDice:
    """The dice of the secret's 16 bytes followed by a `seed` in ASCII."""
    if not secret:
        raise RuleError("A month's dice cannot be thrown without the campaign's root.")
    return SealedDice(bytes.fromhex(secret) + seed.encode())


class OwnDice:
    """One character's dice in one bout or check. `rolls` is what they have shown so far."""

    def __init__(self, source: Dice, unthrown: Rolls) -> None:
        self._source, self._unthrown, self._faces = source, unthrown, ""

    def roll(self, count: int, name: str = "") -> Roll:
        roll = self._source.roll(count, name)
        self._faces += "".join(map(str, roll.faces))
        return roll

    @property
    def rolls(self) -> Rolls:
        return replace(self._unthrown, faces=self._faces)


class DiceByName:
    """A bout's dice: each roll comes from those of the character whom its name stands for."""

    def __init__(self, owners: Mapping[str, Dice]) -> None:
        self._owners = owners

    def roll(self, count: int, name: str = "") -> Roll:
        return self._owners[name].roll(count, name)


class MonthDice:
    """Hands out a month's dice, never the same twice, and remembers what each character threw."""

    def __init__(self, secret: str) -> None:
        self._secret = secret
        self._asked: Counter[str] = Counter()
        self._given: dict[str, list[OwnDice]] = {}

    def of(self, week: int, kind: str, identity: str, foe: str = "") -> OwnDice:
        """Ask once for each bout or check: asking again gives a repeat, with other dice."""
        first = seed(week, kind, identity, foe)
        repeat = self._asked[first]
        self._asked[first] += 1
        source = dice(self._secret, seed(week, kind, identity, foe, repeat))
        own = OwnDice(source, Rolls(week, kind, "", foe, repeat))
        self._given.setdefault(identity, []).append(own)
        return own

    def thrown_by(self, identity: str) -> tuple[Rolls, ...]:
        return tuple(each.rolls for each in self._given.get(identity, ()))

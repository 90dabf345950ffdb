"""A challenge before it is fought: what it may cost, and the token by which its foe is told."""

import hmac
from collections.abc import Collection
from dataclasses import replace
from itertools import product

from rules.dishonor import duel
from rules.dishonor.calendar import WEEKS
from rules.dishonor.character import Character
from rules.dishonor.duel import Duel, Duellist
from rules.dishonor.odds.duels import duel_odds
from rules.dishonor.orders import DUELS, Challenge
from rules.errors import RuleError
from rules.month import pair_keys
from rules.month.letters import Call, OpenFoe

TOKEN_BYTES = 25
FAIR_CHANCE = 1 / 4


def side(sheet: Character, challenge: Challenge, yields_at: int, id: str = "") -> Duellist:
    """A character as he comes to a challenge. `yields_at` is a percentage of full Endurance."""
    own = duel.duellist(sheet, duel.SKILL_OF[challenge.kind], id)
    return replace(own, yields_at=own.max_endurance * yields_at // 100)


def open_side(foe: OpenFoe, challenge: Challenge, yields_at: int) -> Duellist:
    """The same, for a foe of whom only the public numbers are known."""
    skill, whole = getattr(foe, duel.SKILL_OF[challenge.kind]), foe.endurance + foe.wounds
    return Duellist("The foe", skill, foe.endurance, whole, whole * yields_at // 100, foe.strength)


def is_hopeless(affair: Duel, side: int) -> bool:
    """Whether that side would win less than one time in four."""
    try:
        return duel_odds(affair).wins[side] < FAIR_CHANCE
    except RuleError:
        # It is too long to work out, and over so many passes the better man is all but sure.
        return affair.sides[side].skill < affair.sides[1 - side].skill


def token(key: bytes, challenger: str, challenge: Challenge) -> bytes:
    """A challenge under its pair's key. There are few, so with no key anyone could try them all."""
    asked = challenge.bare()
    text = f"{challenger}/{asked.week}/{asked.kind}/{asked.terms}"
    return hmac.digest(key, text.encode(), "sha256")[:TOKEN_BYTES]


def keys_of(call: Call) -> dict[str, bytes]:
    """By identity, for each other player's character on his list."""
    players = (foe.identity for foe in call.open_foes if foe.played and call.share)
    return {each: pair_keys.key_with(call.share, each) for each in players}


def received(call: Call, tokens: Collection[bytes]) -> list[Challenge]:
    """The challenges to him that these tokens stand for, each with its challenger as the foe.

    He tries every one that a player on his own list could make, so all that he is shown of it
    comes from the referee, and a token that was changed stands for nothing.
    """
    keys = keys_of(call) if tokens else {}
    possible = (replace(e, foe=foe, week=week) for week, foe, e in product(WEEKS, keys, DUELS))
    return [each for each in possible if token(keys[each.foe], each.foe, each) in tokens]

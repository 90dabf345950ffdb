"""A challenge before it is fought: what it may cost, and the token by which its foe is told."""

from collections.abc import Collection
from dataclasses import replace
from hashlib import sha256
from itertools import product

from rules.dishonor import duel
from rules.dishonor.calendar import WEEKS
from rules.dishonor.character import Character
from rules.dishonor.duel import Duel, Duellist
from rules.dishonor.odds.duels import duel_odds
from rules.dishonor.orders import DUELS, Challenge
from rules.errors import RuleError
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


def token(call: Call, challenger: str, challenge: Challenge) -> bytes:
    """A digest of a challenge, whose people go by identity. It carries no name and no number."""
    asked = challenge.bare(challenge.foe)
    parts = call.campaign, call.number, challenger, asked.foe, asked.week, asked.kind, asked.terms
    return sha256("/".join(map(str, parts)).encode()).digest()[:TOKEN_BYTES]


def received(call: Call, identity: str, tokens: Collection[bytes]) -> list[Challenge]:
    """The challenges to him that these tokens stand for, each with its challenger as the foe.

    He tries every one that a player on his own list could make, so all that he is shown of it
    comes from the referee, and a token that was changed stands for nothing.
    """
    players = [foe.identity for foe in call.open_foes if foe.played] if tokens else []
    return [
        replace(asked, foe=challenger, week=week)
        for week, challenger, asked in product(WEEKS, players, DUELS)
        if token(call, challenger, Challenge(week, identity, asked.kind, asked.terms)) in tokens
    ]

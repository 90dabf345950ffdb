"""`#/challenged/CODE` tells a player of a challenge in another's orders, so that he can answer."""

import re
from base64 import b32decode, b32encode
from dataclasses import dataclass
from typing import NamedTuple

from rules.dishonor.orders import Challenge, Orders
from rules.errors import RuleError
from rules.month import challenges
from rules.month.letters import Call, Letter
from web.core.desk import Desk
from web.core.panel import Panel
from web.dishonor.month.orders import wording
from web.exchange.links import Unpacked
from web.exchange.messages import CodeKind, IncomingPost, Message
from web.ui import player_characters
from web.ui.templating import render

_PREFIX = "meet1"
_CODE = re.compile(f"{_PREFIX}[a-z2-7]{{{challenges.TOKEN_BYTES * 8 // 5}}}")
_DRAWER, _NAME = "challenged", "codes"
# A pasted thread brings everyone's, and whose they are cannot be told.
MOST_KEPT = 200


@dataclass(frozen=True)
class Codes:
    """Challenges' codes, oldest first. One may come before the month that it is for."""

    codes: tuple[str, ...]


def _whole(code: str) -> str:
    if not (found := _CODE.match(code.lower())):
        raise RuleError("That challenge’s link was cut short. Ask for the whole link.")
    return found[0]


def _token(code: str) -> bytes:
    return b32decode(code.removeprefix(_PREFIX), casefold=True)


def _kept(desk: Desk) -> tuple[str, ...]:
    kept = desk.library.device.get(_DRAWER, _NAME, Codes)
    return tuple(filter(_CODE.fullmatch, kept.codes)) if kept else ()


def _keep(desk: Desk, codes: list[str]) -> None:
    if codes and player_characters.any_kept(desk):
        older = (each for each in _kept(desk) if each not in codes)
        desk.library.device.put(_DRAWER, _NAME, Codes((*older, *codes)[-MOST_KEPT:]))


def _addressee(desk: Desk, codes: list[str]) -> str:
    """The identity of a character kept here whom any of these challenges is to, or ""."""
    for me in player_characters.everyone(desk):
        call = me.parcel.call
        if call and challenges.received(call, set(map(_token, codes))):
            return me.identity
    return ""


def received(desk: Desk, call: Call) -> list[Challenge]:
    return challenges.received(call, set(map(_token, _kept(desk))))


def unanswered(desk: Desk, call: Call, orders: Orders) -> list[str]:
    known, answered = call.known, {answer.to for answer in orders.answers}
    return [
        wording.challenged_by(known[each.foe].name, each)
        for each in received(desk, call)
        if each not in answered and each.foe in known
    ]


class Summons(NamedTuple):
    """A challenge's link has no room for words, so the `taunt` is sent as a line before it."""

    label: str
    link: str
    taunt: str


def to_send(desk: Desk, call: Call, letter: Letter) -> list[Summons]:
    """One for each challenge that goes to another player."""
    keys, found = challenges.keys_of(call), {}
    for each, name in zip(letter.orders.challenges, letter.foes, strict=True):
        if key := keys.get(each.foe):
            code = _PREFIX + b32encode(challenges.token(key, letter.identity, each)).decode()
            label = f"To {name}, for week {each.week}: {wording.duel_terms(each).lower()}"
            taunt = f"{letter.name} to {name}: “{each.taunt}”" if each.taunt else ""
            found[label] = Summons(label, desk.link(f"challenged/{code.lower()}"), taunt)
    return list(found.values())


def take(desk: Desk, post: IncomingPost) -> bool:
    """Keep the challenges in a paste, and say whether any is to a character kept here."""
    codes = [code for each in post.holding(Codes) for code in each.codes][-MOST_KEPT:]
    _keep(desk, codes)
    return bool(_addressee(desk, codes))


def arrive(desk: Desk, code: str = "", *_: str) -> None:
    _keep(desk, [code := _whole(code)])
    if identity := _addressee(desk, [code]):
        desk.go("orders", identity)


def view(desk: Desk, code: str = "", *_: str) -> str:
    _whole(code)
    return render(
        "dishonor/month/orders/challenged.html", is_player=player_characters.any_kept(desk)
    )


CODES = CodeKind(
    (_PREFIX[:-1],),
    lambda code: Unpacked(_whole(code), ""),
    lambda unpacked: Message(Codes((unpacked.code,)), f"challenged/{unpacked.code}"),
    "challenged",
)
PANEL = Panel(__name__, view, tab="me", arrive=arrive)

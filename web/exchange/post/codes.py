"""The post's codes, as bytes and as letters: an invitation, a locked message, and public news."""

import base64
import hmac
import struct
import zlib
from typing import NamedTuple

from rules.errors import RuleError
from web.exchange.links import CHANGED, CUT_SHORT, NEWER, NOT_OURS, Unpacked, in_letters
from web.exchange.messages import CodeKind, Message
from web.exchange.post.cipher import NONCE_BYTES, TAG_BYTES, Cipher
from web.exchange.post.contents import read_part

_PREFIXES = INVITATION, LOCKED, PUBLIC = "invite1", "locked1", "public1"
_NAMES = tuple(prefix[:-1] for prefix in _PREFIXES)
MAX_LABEL_BYTES = 60

_LENGTH, _CHECKSUM = struct.Struct(">H"), struct.Struct(">I")
_INVITATION = struct.Struct(">6sH32sQ")
_HEADER = struct.Struct(">?6sHB")


class SeatKey(NamedTuple):
    """A seat's id, which of its keys this is, and the key."""

    seat: str
    number: int
    key: bytes

    def derived(self, purpose: str) -> bytes:
        return hmac.digest(self.key, purpose.encode(), "sha256")

    def one_way(self, *, to_referee: bool) -> bytes:
        return self.derived("to referee" if to_referee else "to player")


def seat_key(root: bytes, seat: str, number: int) -> SeatKey:
    return SeatKey(
        seat, number, hmac.digest(root, f"salle seat {seat} {number}".encode(), "sha256")
    )


class Invitation(NamedTuple):
    """A seat's key, and a delivery as `packed` when the referee's count stood at `number`."""

    key: SeatKey
    number: int
    packed: bytes

    @property
    def code(self) -> str:
        seat, number, key = self.key
        fixed = _INVITATION.pack(bytes.fromhex(seat), number, key, self.number)
        return _framed(INVITATION, fixed + self.packed)


class Locked(NamedTuple):
    """Anyone can read all but its `box`. `label` names the characters that it concerns."""

    to_referee: bool
    seat: str
    key_number: int
    label: bytes
    nonce: bytes = b""
    box: bytes = b""

    @property
    def whose(self) -> str:
        return self.label.decode(errors="ignore") or "a player"

    @property
    def header(self) -> bytes:
        seat = bytes.fromhex(self.seat)
        return _HEADER.pack(self.to_referee, seat, self.key_number, len(self.label)) + self.label

    @property
    def code(self) -> str:
        return _framed(LOCKED, self.header + self.nonce + self.box)

    def opened(self, cipher: Cipher, key: SeatKey) -> bytes | None:
        one_way = key.one_way(to_referee=self.to_referee)
        return cipher.unlock(one_way, self.nonce, self.header, self.box)


class Public(NamedTuple):
    """A part of a bulletin, which anyone can read."""

    plain: bytes

    @property
    def code(self) -> str:
        return _framed(PUBLIC, self.plain)


def lock(cipher: Cipher, key: SeatKey, label: str, plain: bytes, *, to_referee: bool) -> Locked:
    """The nonce follows from all that is locked, so a message is the same each time it is drawn."""
    named = label.encode(errors="replace")[:MAX_LABEL_BYTES]
    empty = Locked(to_referee, key.seat, key.number, named)
    nonce = hmac.digest(key.derived("nonce"), empty.header + plain, "sha256")[:NONCE_BYTES]
    box = cipher.lock(key.one_way(to_referee=to_referee), nonce, empty.header, plain)
    return empty._replace(nonce=nonce, box=box)


def room_in(letters: int) -> int:
    """How many bytes can always be locked in a code of so many letters."""
    around = _LENGTH.size + _HEADER.size + MAX_LABEL_BYTES + NONCE_BYTES + TAG_BYTES
    return (letters - len(LOCKED)) * 5 // 8 - around - _CHECKSUM.size


def public_room_in(letters: int) -> int:
    return (letters - len(PUBLIC)) * 5 // 8 - _LENGTH.size - _CHECKSUM.size


def _framed(prefix: str, body: bytes) -> str:
    """The length marks the code's end, and the checksum tells an accident from a wrong key."""
    framed = _LENGTH.pack(len(body)) + body + _CHECKSUM.pack(zlib.crc32(body))
    return prefix + in_letters(framed)


def _bytes(letters: str, count: int) -> bytes:
    needed = -(-8 * count // 5)
    if len(letters) < needed:
        raise RuleError(CUT_SHORT)
    try:
        return base64.b32decode(letters[:needed] + "a" * (-needed % 8), casefold=True)[:count]
    except ValueError:
        raise RuleError(CHANGED) from None


def _body(code: str) -> bytes:
    prefix, letters = code[: len(LOCKED)], code[len(LOCKED) :]
    if prefix not in _PREFIXES:
        if any(each.startswith(code) for each in _PREFIXES):
            raise RuleError(CUT_SHORT)
        newer = prefix[:-1] in _NAMES
        raise RuleError(NEWER if newer else NOT_OURS)
    (length,) = _LENGTH.unpack(_bytes(letters, _LENGTH.size))
    framed = _bytes(letters, _LENGTH.size + length + _CHECKSUM.size)
    body = framed[_LENGTH.size : -_CHECKSUM.size]
    if not framed.endswith(_CHECKSUM.pack(zlib.crc32(body))):
        raise RuleError(CHANGED)
    return body


def read(code: str) -> Invitation | Locked | Public:
    code = code.lower()
    body = _body(code)
    if code.startswith(PUBLIC):
        # Anyone can write one, so one that is no part at all must not spoil a whole thread.
        return Public(read_part(body).to_bytes())
    if code.startswith(INVITATION):
        if len(body) < _INVITATION.size:
            raise RuleError(CHANGED)
        seat, number, key, count = _INVITATION.unpack_from(body)
        return Invitation(SeatKey(seat.hex(), number, key), count, body[_INVITATION.size :])
    if len(body) < _HEADER.size or body[0] > 1:
        raise RuleError(CHANGED)
    to_referee, seat, number, named = _HEADER.unpack_from(body)
    label, rest = body[_HEADER.size :][:named], body[_HEADER.size + named :]
    if len(rest) < NONCE_BYTES + TAG_BYTES or named > MAX_LABEL_BYTES:
        raise RuleError(CHANGED)
    return Locked(to_referee, seat.hex(), number, label, rest[:NONCE_BYTES], rest[NONCE_BYTES:])


def route_of(found: Invitation | Locked | Public) -> str:
    panel = {Invitation: "seat", Locked: "post", Public: "news"}[type(found)]
    return f"{panel}/{found.code}"


def _unpack(code: str) -> Unpacked:
    return Unpacked(read(code).code, "")


def _message(unpacked: Unpacked) -> Message:
    found = read(unpacked.code)
    return Message(found, route_of(found))


CODES = CodeKind(_NAMES, _unpack, _message)

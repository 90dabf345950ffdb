"""The parts of bulletins that this browser has been given, in whatever order they came."""

from collections.abc import Iterable
from dataclasses import dataclass

from web.core.desk import Desk
from web.exchange.post import contents, packing
from web.exchange.post.bulletin import Bulletin
from web.exchange.post.contents import LinkPart

_DRAWER, _NAME = "bulletins", "parts"


@dataclass(frozen=True)
class _Parts:
    """Each in hexadecimal, the newest last."""

    kept: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        self.read()

    def read(self) -> list[LinkPart]:
        return [contents.read_part(bytes.fromhex(each)) for each in self.kept]


def _held(desk: Desk) -> list[LinkPart]:
    return (desk.library.device.get(_DRAWER, _NAME, _Parts) or _Parts()).read()


def add(desk: Desk, parts: Iterable[LinkPart], awaited: Iterable[str]) -> None:
    """Beside the `awaited` digests only the newest three are kept, as anyone can write one."""
    held, new = _held(desk), list(parts)
    latest = {(each.whole, each.place): each for each in (*held, *new)}
    newest = list(dict.fromkeys(each.whole for each in reversed((*held, *new))))[:3]
    wanted = {*newest, *map(bytes.fromhex, awaited)}
    if (kept := [each for each in latest.values() if each.whole in wanted]) != held:
        desk.library.device.put(_DRAWER, _NAME, _Parts(tuple(e.to_bytes().hex() for e in kept)))


def parts_of(desk: Desk, digest: str) -> list[LinkPart]:
    return sorted(each for each in _held(desk) if each.whole.hex() == digest)


def assembled(desk: Desk, digest: str) -> Bulletin | None:
    """The bulletin with that digest, once every part has come."""
    packed = b"".join(each.share for each in parts_of(desk, digest))
    return packing.unpack(packed, Bulletin) if contents.digest(packed).hex() == digest else None

"""What the shell knows of this browser's season, which is too long to read at every start."""

from dataclasses import dataclass

from web.core.desk import Desk

ROUTE = DRAWER = "season"
_NAME = "bookmark"


@dataclass(frozen=True)
class Bookmark:
    """`month` is the name of the one in play, or "" once the season is over."""

    character: str
    month: str


def bookmark(desk: Desk) -> Bookmark | None:
    return desk.library.device.get(DRAWER, _NAME, Bookmark)


def mark(desk: Desk, place: Bookmark) -> None:
    desk.library.device.put(DRAWER, _NAME, place)

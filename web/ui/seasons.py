"""Where this browser keeps its season, which the shell asks about without reading it."""

from web.core.desk import Desk

ROUTE = DRAWER = "season"
CURRENT = "current"


def is_kept(desk: Desk) -> bool:
    return desk.library.device.holds(DRAWER, CURRENT)

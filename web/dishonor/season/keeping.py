"""A season and its memoirs are records of the browser's own, apart from every campaign."""

from web.core.desk import Desk
from rules.month.season import Season
from web.dishonor.season.memoir import Memoir, memoir
from web.ui.seasons import CURRENT, DRAWER

_MEMOIRS = "memoirs"


def current(desk: Desk) -> Season | None:
    return desk.library.device.get(DRAWER, CURRENT, Season)


def memoirs(desk: Desk) -> dict[str, Memoir]:
    """By their seasons' ids, the newest first."""
    found = desk.library.device.all(_MEMOIRS, Memoir).items()
    return dict(sorted(found, key=lambda pair: pair[1].at, reverse=True))


def keep(desk: Desk, season: Season) -> None:
    desk.library.device.put(DRAWER, CURRENT, season)
    if season.over:
        desk.library.device.put(_MEMOIRS, season.campaign.id, memoir(season, desk.now))

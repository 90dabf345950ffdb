"""A season and its memoirs are records of the browser's own, apart from every campaign."""

from dataclasses import replace

from rules.clearing import clear_past
from rules.month.season import Season
from web.core.desk import Desk
from web.dishonor.month.orders.wording import month_name
from web.dishonor.season.memoir import Memoir, memoir
from web.ui.seasons import DRAWER, Bookmark, mark

_CURRENT, _MEMOIRS = "current", "memoirs"


def current(desk: Desk) -> Season | None:
    return desk.library.device.get(DRAWER, _CURRENT, Season)


def memoirs(desk: Desk) -> dict[str, Memoir]:
    """By their seasons' ids, the newest first."""
    found = desk.library.device.all(_MEMOIRS, Memoir).items()
    return dict(sorted(found, key=lambda pair: pair[1].at, reverse=True))


def _lightened(season: Season) -> Season:
    """Without what no later month or screen reads, as a season is stored whole each month."""
    campaign = clear_past(season.campaign, 1)
    months = tuple(
        tuple(replace(e, ledger=(), purse=None) if e.ledger or e.purse else e for e in month)
        for month in campaign.months
    )
    chronicles = {
        number: replace(each, attempts=(), sightings=())
        if int(number) <= len(months) - 2 and (each.attempts or each.sightings)
        else each
        for number, each in campaign.chronicles.items()
    }
    lighter = replace(campaign, months=months, chronicles=chronicles, cleared={})
    return replace(season, campaign=lighter)


def keep(desk: Desk, season: Season) -> None:
    desk.library.device.put(DRAWER, _CURRENT, _lightened(season))
    month = "" if season.over else month_name(season.campaign, season.campaign.month_number)
    mark(desk, Bookmark(season.sheet.name, month))
    if season.over:
        desk.library.device.put(_MEMOIRS, season.campaign.id, memoir(season, desk.now))

"""The offer made wherever someone is chosen whom a fight holds: go to it, apply or discard it."""

from collections.abc import Iterable
from typing import NamedTuple

from markupsafe import Markup

from rules import fights
from rules.fights import Fight
from web.core.actions import action
from web.core.desk import Desk
from web.core.panel import Panel
from web.ui import bouts
from web.ui.templating import render
from web.wording.figures import listed

_OFFERED = 3
_NAMED = 4


class HoldingBout(NamedTuple):
    """`changes` says whether applying the bout would change any sheet."""

    id: str
    who: str
    several: bool
    title: str
    route: str
    over: bool
    changes: bool


def offer(desk: Desk, ids: Iterable[str], but: str = "") -> Markup:
    """For each fight other than `but` that holds any of these sheets. Empty if all are free."""
    return _drawn(desk, desk.campaign.holding(ids, but))


def offer_with_prizes(desk: Desk, ids: Iterable[str]) -> Markup:
    """Also for finished bouts that hold nobody, whose points are still to be applied."""
    campaign, wanted = desk.campaign, list(ids)
    finished = {
        key: among
        for key in campaign.open_bouts
        if (play := campaign.bouts[key].play).over
        and (among := [id for id in play.sheet_ids if id in wanted])
        and bouts.foreseen(campaign, play)
    }
    return _drawn(desk, campaign.holding(wanted) | finished)


def _drawn(desk: Desk, held: dict[str, list[str]]) -> Markup:
    if not held:
        return Markup()
    offers = [_offer(desk, id, held[id]) for id in list(held)[:_OFFERED]]
    return Markup(render("ui/holding.html", offers=offers))


def _offer(desk: Desk, id: str, held: list[str]) -> HoldingBout:
    campaign = desk.campaign
    play, names = campaign.play(id), [campaign.sheets[each].name for each in held]
    who, several = listed(names, most=_NAMED), len(names) > 1
    changes = bool(bouts.foreseen(campaign, play))
    return HoldingBout(
        id, who, several, bouts.title(play), bouts.route(id, play), play.over, changes
    )


@action
def on_release(desk: Desk, id: str, apply: bool) -> None:
    """Settle a bout without leaving the screen on show. To apply a fight calls it off first."""
    campaign = desk.campaign
    is_open = id in campaign.bouts and not campaign.bouts[id].settled
    if apply and is_open and isinstance(fight := campaign.play(id), Fight):
        campaign = campaign.with_play(id, fights.ended(fight))
    bouts.settle(desk, campaign, id, apply=apply)
    # The screen on show does not tell what became of it.
    desk.result = desk.result and desk.result._replace(brief="")


PANEL = Panel(__name__)

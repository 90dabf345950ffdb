"""The court as the desk shows it, with the orders that its tempers wrote."""

from dataclasses import dataclass

from rules.dishonor.character import Character
from rules.month.orders import Court
from rules.month.own_orders import living_court
from web.core.desk import Desk


@dataclass
class _Written:
    court: Court | None = None
    root: bytes = b""


def arrive(desk: Desk, *_: str) -> None:
    """Tempers write from the campaign's root, which a view may not draw."""
    if any(sheet.temper for sheet in desk.campaign.roster(Character).values()):
        desk.library.keep_keys(desk.library.keys)


def court_of(desk: Desk) -> Court:
    kept, keys = desk.scratch(_Written), desk.library.stored_keys
    if not keys:
        return Court(desk.campaign)
    if not kept.court or kept.court.campaign is not desk.campaign or kept.root != keys.root:
        kept.court, kept.root = living_court(desk.campaign, keys.root), keys.root
    return kept.court

"""A seat with no living character: what it is offered, and taking its next character in."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from rules.dishonor.character import Character
from rules.errors import RuleError
from rules.month import heirs, publishing
from rules.month.letters import Letter
from web.core.desk import Desk
from web.dishonor.month.orders.call import call_for
from web.exchange.links import Parcel
from web.exchange.post import seats
from web.exchange.post.codes import Locked
from web.exchange.post.opening import NotHisCharacter, Opener
from web.exchange.post.seats import Seated
from web.storage.tags import tag_of


def _next(desk: Desk, seated: Seated) -> Character | None:
    games = {tag_of(type(each)) for each in seated.sheets.values()} or desk.games
    if not seated.is_vacant or tag_of(Character) not in games:
        return None
    seat = seated.seat
    return heirs.next_character(desk.campaign, desk.library.keys.root, seat.id, seat.player)


def vacancy(desk: Desk, seated: Seated) -> Parcel | None:
    """Its next character and his call, so that his first orders need no round trip."""
    if not (sheet := _next(desk, seated)):
        return None
    campaign = desk.campaign.with_new_sheets(sheet)
    call = call_for(campaign, desk.library.keys, campaign.newest)
    own, _omitted = publishing.own_sheet(sheet)
    return Parcel(campaign.rulings, (own,), campaign=campaign.name, call=call)


def take_in(desk: Desk, messages: Iterable[Locked]) -> list[str]:
    """Add whoever has sent his first orders, this month or last, and say so."""
    if not (keys := desk.library.stored_keys):
        return []
    vacant = {each.seat.id: each for each in seats.everyone(desk.campaign, keys) if each.is_vacant}
    opener, letters = Opener(desk.campaign, keys, desk.cipher), dict[str, list[Letter]]()
    for each in messages:
        if each.to_referee and each.seat in vacant:
            # The orders are opened again once he is in, and any fault is told then.
            with suppress(RuleError):
                try:
                    opener.open(each)
                except NotHisCharacter as stranger:
                    letters.setdefault(each.seat, []).append(stranger.posted.letter)
    told = []
    for id, sent in letters.items():
        sheet, last_month = _next(desk, vacant[id]), desk.campaign.month_number - 1
        his = [e for e in sent if sheet and e.identity == sheet.identity]
        newest = max(his, key=lambda each: (each.orders.month, each.orders.written), default=None)
        if sheet and newest and newest.orders.month >= last_month:
            campaign = desk.campaign.with_new_sheets(replace(sheet, name=newest.name))
            told.append(f"{newest.name} joins, played by {sheet.player}.")
            desk.record(campaign, "sheet", told[-1], who=[campaign.newest], rule="newcomers")
    return told

"""The seats that this browser holds as a player's: their keys, and what they have been sent."""

import os
from collections.abc import Iterable
from dataclasses import replace
from typing import Literal

from rules.errors import RuleError
from rules.month.letters import Letter
from web.core.desk import Desk
from web.exchange.links import Parcel
from web.exchange.player_character import PlayerCharacter
from web.exchange.post import bulletin, codes, contents, packing
from web.exchange.post.codes import Invitation, Locked, SeatKey
from web.exchange.post.contents import Delivery, LinkPart, Posted
from web.exchange.post.my_seat import MySeat
from web.ui import bulletins, my_past, player_characters
from web.ui.player_characters import SEATS

# What a locked message turned out to be, from the most welcome to the least.
Finding = Literal["news", "in part", "had", "older", "old key", "new key", "altered", "not mine"]

NEW_KEY = "Your referee has changed your key. Ask for your new invitation."

# A note, and not one of the device's records, so that no backup gives it to a second device.
_DEVICE_ID = "device-id"


def held(desk: Desk) -> list[MySeat]:
    return list(desk.library.device.all(SEATS, MySeat).values())


def find(desk: Desk, id: str) -> MySeat | None:
    return desk.library.device.get(SEATS, id, MySeat) if id else None


def characters(desk: Desk, id: str) -> list[PlayerCharacter]:
    return [each for each in player_characters.everyone(desk) if each.seat == id]


def empty(desk: Desk) -> list[MySeat]:
    """Those that have nobody on this device, living or dead."""
    filled = {each.seat for each in player_characters.everyone(desk)}
    return [seat for seat in held(desk) if seat.id not in filled]


def leave(desk: Desk, id: str) -> None:
    desk.library.device.remove(SEATS, id)
    my_past.forget_seat(desk, id)


def accept(desk: Desk, invitation: Invitation) -> MySeat:
    """Keep the key, and the characters too unless they are known here from something later."""
    seat, rank = find(desk, invitation.key.seat), MySeat.rank_of(invitation.number, message=False)
    if not seat or seat.key != invitation.key:
        id, number, key = invitation.key
        seat = MySeat(id, number, key.hex())
    if invitation.packed and rank >= seat.rank:
        seat = _take(desk, replace(seat, rank=rank), packing.unpack(invitation.packed, Delivery))
    desk.library.device.put(SEATS, seat.id, seat)
    return seat


def receive(desk: Desk, messages: Iterable[Locked], *, anyway: bool = False) -> set[Finding]:
    """Take whatever is news, oldest first. With `anyway`, an older message counts as news."""
    found = [(each.seat, _part_in(desk, each)) for each in messages]
    parts = sorted((part, id) for id, part in found if isinstance(part, LinkPart))
    findings = {why for _, why in found if not isinstance(why, LinkPart)}
    return findings | {_add(desk, id, part, anyway=anyway) for part, id in parts}


def finding(desk: Desk, message: Locked) -> Finding:
    """What a message would be, were it received."""
    part, seat = _part_in(desk, message), find(desk, message.seat)
    if not isinstance(part, LinkPart):
        return part
    return seat.compare(part) if seat else "not mine"


def _part_in(desk: Desk, message: Locked) -> LinkPart | Finding:
    seat = find(desk, message.seat)
    return opened(desk, message, seat.key) if seat else "not mine"


def opened(desk: Desk, message: Locked, key: SeatKey) -> LinkPart | Finding:
    if message.to_referee:
        return "not mine"
    if message.key_number != key.number:
        return "new key" if message.key_number > key.number else "old key"
    plain = message.opened(desk.cipher, key)
    return "altered" if plain is None else contents.read_part(plain)


def _add(desk: Desk, id: str, part: LinkPart, *, anyway: bool) -> Finding:
    if not (seat := find(desk, id)):
        return "not mine"
    if (found := seat.compare(part)) != "news" and not anyway:
        return found
    seat = seat.with_part(part)
    if packed := seat.assembled:
        rank = max(seat.rank, MySeat.rank_of(part.number, message=True))
        seat = replace(seat, rank=rank, parts=(), last_taken=part.whole.hex())
        seat = _take(desk, seat, packing.unpack(packed, Delivery))
    desk.library.device.put(SEATS, id, seat)
    return "news" if packed else "in part"


def _take(desk: Desk, seat: MySeat, delivery: Delivery) -> MySeat:
    """A character who is no longer sent keeps his page, but gives no more orders."""
    sent = {_keep(desk, seat, delivery, each) for each in delivery.parcels}
    my_past.keep_reports(desk, delivery.reports)
    if (offered := delivery.vacancy) and (me := player_characters.known(desk, offered.sheets[0])):
        # He is rolled and named, and not yet taken in.
        named = replace(offered, sheets=(replace(offered.sheets[0], name=me.sheet.name),))
        sent.add(player_characters.keep(desk, named, seat=seat.id).identity)
    for each in characters(desk, seat.id):
        if each.identity not in sent:
            player_characters.save(desk, replace(each, parcel=replace(each.parcel, call=None)))
    seat = replace(
        seat,
        awaited=delivery.bulletin,
        campaign=delivery.campaign,
        player=delivery.player,
        due=delivery.due,
        named=delivery.named,
        vacancy=delivery.vacancy,
    )
    return _with_bulletin(desk, seat)


def _keep(desk: Desk, seat: MySeat, delivery: Delivery, parcel: Parcel) -> str:
    """Until the bulletin comes, he writes his orders from the Who's Who that he had."""
    old = player_characters.known(desk, parcel.sheets[0])
    if delivery.bulletin and old and old.parcel.call:
        parcel = bulletin.with_list(parcel, old.parcel.call)
    identity = player_characters.keep(desk, parcel, seat=seat.id).identity
    melee = next((each for each in delivery.melees if each.identity == identity), None)
    my_past.keep_melee(desk, identity, melee)
    return identity


def _with_bulletin(desk: Desk, seat: MySeat) -> MySeat:
    """Take the bulletin that the seat awaits, if all of it is here."""
    if not (seat.awaited and (news := bulletins.assembled(desk, seat.awaited))):
        return seat
    for each in characters(desk, seat.id):
        player_characters.save(desk, replace(each, parcel=bulletin.with_list(each.parcel, news)))
    my_past.keep_gazettes(desk, seat.id, [news.gazette] if news.gazette else [])
    return replace(seat, awaited="")


def receive_public(desk: Desk, parts: Iterable[LinkPart]) -> list[str]:
    """Take parts of bulletins, and give the ids of the seats that now have theirs."""
    waiting = [seat for seat in held(desk) if seat.awaited]
    bulletins.add(desk, parts, (seat.awaited for seat in waiting))
    served = [seat for each in waiting if not (seat := _with_bulletin(desk, each)).awaited]
    for seat in served:
        desk.library.device.put(SEATS, seat.id, seat)
    return [seat.id for seat in served]


def name_device(desk: Desk) -> None:
    """Each device numbers its own orders, so the referee must be able to tell it from another."""
    if _DEVICE_ID not in desk.library.store.notes:
        desk.library.store.note(_DEVICE_ID, os.urandom(6).hex())


def locked(desk: Desk, me: PlayerCharacter, letter: Letter) -> Locked | None:
    """Orders as they are sent, or None if this device has yet to finish any."""
    if not (seat := find(desk, me.seat)):
        raise RuleError("This browser no longer has your invitation. Open it again.")
    if not (device := desk.library.store.notes.get(_DEVICE_ID)):
        return None
    plain = Posted(letter, device, seat.seen).to_bytes()
    return codes.lock(
        desk.cipher, seat.key, me.sheet.name if seat.named else "", plain, to_referee=True
    )

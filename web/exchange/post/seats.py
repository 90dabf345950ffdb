"""The referee's seats: who has one, what each is sent, and how all that he sends is numbered."""

import hmac
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from rules.campaign import Campaign, Sheet
from rules.month import publishing
from web.exchange.post.codes import SeatKey, seat_key
from web.storage.keys import Keys, Seat
from web.wording.names import folded

# Each month's numbers begin above the last month's, so that a device which has missed some sending,
# such as one restored from an old backup, is ahead again by the next month.
NUMBERS_A_MONTH = 10**6
_MONTHS_BEHIND = 120


class Seated(NamedTuple):
    """A seat, and the sheets that name its player, by id."""

    seat: Seat
    sheets: dict[str, Sheet]

    @property
    def living(self) -> dict[str, Sheet]:
        return {id: each for id, each in self.sheets.items() if not publishing.face(id, each).dead}

    @property
    def is_vacant(self) -> bool:
        """Whether it awaits a character. One whose sheets were taken from it does not."""
        return not self.living if self.sheets else self.seat.newcomer

    def to_send(self, month: int) -> dict[str, Sheet]:
        """The living, and anyone whose death is still news."""
        living = self.living
        lately = {identity for identity, last in self.seat.seen_alive if last >= month - 1}
        return {id: s for id, s in self.sheets.items() if id in living or s.identity in lately}

    def was_seat_of(self, sheets: dict[str, Sheet]) -> bool:
        known = dict(self.seat.seen_alive)
        return any(sheet.identity in known for sheet in sheets.values())

    def key(self, keys: Keys) -> SeatKey:
        return seat_key(keys.root, self.seat.id, self.seat.key_number)


def everyone(campaign: Campaign, keys: Keys) -> list[Seated]:
    """Every player named on a sheet, and every seat that has outlived its sheets, by name."""
    seats = {folded(seat.player): seat for seat in keys.seats}
    sheets: dict[str, dict[str, Sheet]] = {name: {} for name in seats}
    for id, sheet in campaign.current.items():
        if sheet.player:
            sheets.setdefault(name := folded(sheet.player), {})[id] = sheet
            seat = seats.get(name) or Seat(_new_id(keys, name), sheet.player)
            seats[name] = replace(seat, player=sheet.player, newcomer=False)
    return [Seated(seats[name], sheets[name]) for name in sorted(seats)]


def _new_id(keys: Keys, name: str) -> str:
    """It follows from the name, so that a backup from before the invitation finds the same seat."""
    taken = {seat.id for seat in keys.seats}
    texts = (f"salle player {n} {name}".encode(errors="replace") for n in count())
    ids = (hmac.digest(keys.root, text, "sha256")[:6].hex() for text in texts)
    return next(id for id in ids if id not in taken)


def with_seat(keys: Keys, seat: Seat) -> Keys:
    """`seat` in the place of any with its id or its player."""
    name = folded(seat.player)
    others = (each for each in keys.seats if each.id != seat.id and folded(each.player) != name)
    return replace(keys, seats=(*others, seat))


def expecting(campaign: Campaign, keys: Keys, player: str) -> Keys:
    """The keys with a seat for a player whose character is yet to come."""
    name = folded(player)
    held = (each.seat for each in everyone(campaign, keys) if folded(each.seat.player) == name)
    seat = next(held, None) or Seat(_new_id(keys, name), player)
    return with_seat(keys, replace(seat, newcomer=True))


def numbered(campaign: Campaign, keys: Keys, step: str) -> Keys:
    """The keys with a new number for the campaign as that `step` left it, and its seats noted."""
    month, seats = campaign.month_number, []
    for each in everyone(campaign, keys):
        alive = {who: last for who, last in each.seat.seen_alive if last >= month - 1}
        alive |= {sheet.identity: month for sheet in each.living.values()}
        seats.append(replace(each.seat, seen_alive=tuple(alive.items())))
    number = max(keys.count + 1, month * NUMBERS_A_MONTH)
    return replace(keys, count=number, counted_at=step, seats=tuple(seats))


def caught_up(campaign: Campaign, keys: Keys, seen: int) -> Keys:
    """Count on from what a player has seen, within reason: he could claim any number."""
    if not keys.count < seen < (campaign.month_number + _MONTHS_BEHIND) * NUMBERS_A_MONTH:
        return keys
    return replace(keys, count=seen, counted_at=None)


def label(sheets: dict[str, Sheet]) -> str:
    """Whose a message is, for anyone to read. A player's own name is private."""
    return ", ".join(sheet.name for sheet in sheets.values() if sheet.visibility != "hidden")

"""The referee opens a seat's orders, or learns why he cannot."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from rules.campaign import Campaign
from rules.errors import RuleError
from web.exchange.post import contents, seats
from web.exchange.post.cipher import Cipher
from web.exchange.post.codes import Locked, seat_key
from web.exchange.post.contents import Posted
from web.storage.keys import Keys


class Unauthorised(RuleError):
    """Orders that open, but that their sender had no right to give."""

    def __init__(self, message: str, posted: Posted) -> None:
        super().__init__(message)
        self.posted = posted


class NotHisCharacter(Unauthorised):
    """Orders under a good key, for a character who is not the seat's."""


def up_to_date(campaign: Campaign, keys: Keys, cipher: Cipher, messages: Iterable[Locked]) -> Keys:
    """A backup misses the keys that were changed and the numbers that were used since it was made.

    Any message that opens shows its key, and one of the referee's own shows its number.
    """
    held = {each.seat.id: each.seat for each in seats.everyone(campaign, keys)}
    for each in messages:
        if not (seat := held.get(each.seat)) or each.key_number < seat.key_number:
            continue
        if (plain := each.opened(cipher, seat_key(keys.root, seat.id, each.key_number))) is None:
            continue
        if each.key_number > seat.key_number:
            held[seat.id] = replace(seat, key_number=each.key_number)
            keys = seats.with_seat(keys, held[seat.id])
        if not each.to_referee:
            with suppress(RuleError):
                keys = seats.caught_up(campaign, keys, contents.read_part(plain).number)
    return keys


class Opener:
    """The count in `keys` catches up with the orders: a restored backup may be behind."""

    def __init__(self, campaign: Campaign, keys: Keys | None, cipher: Cipher) -> None:
        self.keys, self._campaign, self._cipher = keys, campaign, cipher
        everyone = seats.everyone(campaign, keys) if keys else ()
        self._seats = {each.seat.id: each for each in everyone}

    def is_ours(self, message: Locked) -> bool:
        return message.to_referee and message.seat in self._seats

    def open(self, message: Locked) -> Posted:
        if not (self.keys and self.is_ours(message)):
            raise RuleError("These orders are for another campaign.")
        seated = self._seats[message.seat]
        key = seat_key(self.keys.root, message.seat, message.key_number)
        if (plain := message.opened(self._cipher, key)) is None:
            raise RuleError("These orders were altered, or were not written by that player.")
        try:
            posted = contents.read_posted(plain)
        except RuleError as error:
            raise RuleError(f"These orders cannot be read: {str(error).rstrip('.')}.") from None
        player, writer = seated.seat.player, posted.letter.identity
        if message.key_number < seated.seat.key_number:
            raise Unauthorised(
                f"They came under an old key: {player} must use the new invitation.", posted
            )
        if not any(sheet.identity == writer for sheet in seated.sheets.values()):
            raise NotHisCharacter(f"{player} sent them, and does not play that character.", posted)
        self.keys = seats.caught_up(self._campaign, self.keys, posted.seen)
        return posted

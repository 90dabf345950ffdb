"""The referee opens a seat's orders, or learns why he cannot."""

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


class Opener:
    """`keys` catch up with what the orders show: a restored backup may be behind its players."""

    def __init__(self, campaign: Campaign, keys: Keys | None, cipher: Cipher) -> None:
        self.keys, self._campaign, self._cipher = keys, campaign, cipher
        everyone = seats.everyone(campaign, keys) if keys else ()
        self._seats = {each.seat.id: each for each in everyone}

    def is_ours(self, message: Locked) -> bool:
        return message.to_referee and message.seat in self._seats

    def open(self, message: Locked) -> Posted:
        """Give those with the highest key numbers first, so that the rest are known to be void."""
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
        if message.key_number > seated.seat.key_number:
            seat = replace(seated.seat, key_number=message.key_number)
            self._seats[seat.id] = seated._replace(seat=seat)
            self.keys = seats.with_seat(self.keys, seat)
        self.keys = seats.caught_up(self._campaign, self.keys, posted.seen)
        return posted

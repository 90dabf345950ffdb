"""What a referee's campaign keeps beyond the reach of undo. Only a backup takes it elsewhere."""

import os
import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from rules.errors import RuleError, within

MAX_COUNT = 2**40
MAX_KEY_NUMBER = 2**16 - 1
# A backup cannot know what was sent after it was made, so a restore leaves room for that.
_SENT_SINCE_BACKUP = 1000


@dataclass(frozen=True)
class Seat:
    """A player's place. `player` is his name as the sheets have it."""

    id: str
    player: str
    # Rises each time that the referee changes the seat's key.
    key_number: int = 0
    # Each character's identity, and the last month in which he was sent out alive.
    seen_alive: tuple[tuple[str, int], ...] = ()
    # Its player was added with no character, and has had none since.
    newcomer: bool = False

    def __post_init__(self) -> None:
        if not re.fullmatch("[0-9a-f]{12}", self.id):
            raise RuleError("A seat's id is damaged.")
        within(self.key_number, 0, MAX_KEY_NUMBER, "The number of a seat's key")


@dataclass(frozen=True)
class Keys:
    """The root of every key and of every month's dice, and the counts that only rise."""

    root_hex: str
    # The highest month whose reports have gone out.
    months_sent: int = 0
    # The number of the newest thing sent, and the step of the campaign that it was made from.
    count: int = 0
    counted_at: str | None = None
    seats: tuple[Seat, ...] = ()
    # The count at the last "Send the month", and the day by which it asked for that month's orders.
    sent: int = 0
    due: str = ""
    due_month: int = 0
    # The numbers of every sheet and Gazette that a site may have had a page for.
    sheet_pages: tuple[int, ...] = ()
    gazette_pages: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        if not re.fullmatch("[0-9a-f]{64}", self.root_hex):
            raise RuleError("The campaign's keys are damaged.")
        within(self.months_sent, 0, 10**6, "The number of months sent")
        within(self.count, 0, MAX_COUNT, "The count of messages")

    @property
    def root(self) -> bytes:
        return bytes.fromhex(self.root_hex)

    @property
    def expects_players(self) -> bool:
        return any(seat.newcomer for seat in self.seats)

    @property
    def in_use(self) -> bool:
        """Whether any player may hold something that was made from this root."""
        return bool(self.seats or self.months_sent)

    def with_pages(self, sheets: Iterable[int], gazettes: Iterable[int]) -> "Keys":
        return replace(
            self,
            sheet_pages=tuple(sorted({*self.sheet_pages, *sheets})),
            gazette_pages=tuple(sorted({*self.gazette_pages, *gazettes})),
        )

    def due_in(self, month: int) -> str:
        """The day by which that month's orders were asked for, if they were."""
        return self.due if self.due_month == month else ""


def drawn() -> Keys:
    return Keys(os.urandom(32).hex())


def restored(here: Keys | None, backup: Keys, *, own: bool) -> Keys:
    """The keys after a restore. No count falls, and no changed key comes back.

    Of two roots that players hold, the backup's is kept if it is the campaign's `own`, and not
    that of a copy.
    """
    here = (here or backup).with_pages(backup.sheet_pages, backup.gazette_pages)
    if here.root != backup.root:
        if here.in_use and not (own and backup.in_use):
            return here
        here = backup.with_pages(here.sheet_pages, here.gazette_pages)
    seats = {seat.id: seat for seat in (*backup.seats, *here.seats)}
    seats |= {seat.id: seat for seat in backup.seats if seat.key_number > seats[seat.id].key_number}
    return replace(
        here,
        months_sent=max(here.months_sent, backup.months_sent),
        count=min(max(here.count, backup.count + _SENT_SINCE_BACKUP), MAX_COUNT),
        counted_at=None,
        seats=tuple(seats.values()),
    )

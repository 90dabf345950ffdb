"""What a campaign remembers of the letters that have reached it."""

from dataclasses import dataclass

from rules.errors import at_most, coded, within

MAX_WAITING = 20_000


@dataclass(frozen=True)
class Heard:
    """The newest letter that one device has sent for one character.

    `digest` is of what it says. It `stands`, or it was passed over, or else it is `waiting`, as
    the message that it came in, for the referee to choose.
    """

    saved_as = "dishonor heard"

    identity: str
    device: str
    number: int
    month: int
    digest: str
    stands: bool = False
    waiting: str = ""

    def __post_init__(self) -> None:
        for code in (self.identity, self.device, self.digest):
            coded(code, "The record of a letter")
        within(self.number, 0, 10**15, "A letter's number")
        at_most(self.waiting, MAX_WAITING, "A waiting letter")

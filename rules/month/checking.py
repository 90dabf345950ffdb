"""What a player is sent of a month's dice, and how his device checks it."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from rules.campaign import Campaign
from rules.dishonor.calendar import require_seal
from rules.dishonor.rolls import DiceReport, Rolls
from rules.month import sealing

# How far back a month can be corrected, and still be checked.
MONTHS_KEPT = 12


@dataclass(frozen=True)
class Seals:
    """The first seal that a device was sent for each month, and the latest month called for."""

    saved_as = "dishonor seals"

    by_month: tuple[tuple[int, str], ...] = ()
    latest: int = 0

    def __post_init__(self) -> None:
        for _, seal in self.by_month:
            require_seal(seal)


class Verdict(NamedTuple):
    """`wrong` are the rolls that the secret does not give."""

    finding: Literal["checked", "no seal", "no report", "other secret", "other rolls"]
    wrong: tuple[Rolls, ...] = ()


def dice_report(campaign: Campaign, root: bytes, number: int, identity: str) -> DiceReport | None:
    """For a player's character who lived in a resolved month, if that `root` resolved it."""
    past = campaign.chronicles.get(str(number))
    secret = sealing.secret_of(campaign, root, number)
    if not past or not past.seal or past.seal != sealing.seal(secret):
        return None
    rolls = dict(past.rolls).get(identity)
    return None if rolls is None else DiceReport(secret, rolls, past.corrected)


def noted(seals: Seals, number: int, seal: str) -> Seals:
    """A month's first seal stands. One that comes after a later month's call promises nothing."""
    held = dict(seals.by_month)
    if seal and number >= seals.latest:
        held.setdefault(number, seal)
    return Seals(tuple(sorted(held.items()))[-MONTHS_KEPT:], max(seals.latest, number))


def check(seals: Seals, number: int, report: DiceReport | None, identity: str) -> Verdict:
    """Hold the secret to the seal that came before it, and one character's rolls to the secret."""
    promised = dict(seals.by_month).get(number)
    if not promised:
        return Verdict("no seal")
    if not report:
        return Verdict("no report")
    if sealing.seal(report.secret) != promised:
        return Verdict("other secret")
    honest, wrong = sealing.MonthDice(report.secret), []
    for told in report.rolls:
        # Thrown afresh in order, so that a repeat cannot be picked from further down the line.
        dice = honest.of(told.week, told.kind, identity, told.foe)
        for _ in told.faces:
            dice.roll(1)
        if dice.rolls != told:
            wrong.append(told)
    return Verdict("other rolls" if wrong else "checked", tuple(wrong))

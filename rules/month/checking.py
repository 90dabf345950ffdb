"""What a player is sent of a month's dice, and how his device checks it."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from rules.campaign import Campaign
from rules.dishonor.calendar import require_seal
from rules.dishonor.rolls import DiceReport, Rolls
from rules.month import sealing
from rules.reports.month import Report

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


class DiceVerdict(NamedTuple):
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


def shown(report: Report) -> list[Rolls]:
    """His own dice, as the report tells each check and bout. Those played by hand had no seal."""
    told = [
        *((week, "check", e.check.dice) for week, e in enumerate(report.weeks, 1) if e.check),
        *((e.week, e.kind, "".join(one.dice for one in e.passes)) for e in report.duels),
        *(
            (e.week, e.kind, "".join(made.dice for _, made in e.rounds if made))
            for e in report.contests
        ),
    ]
    return [Rolls(week, kind, faces) for week, kind, faces in told if week and faces]


def _unmatched(told: Iterable[Rolls], thrown: Iterable[Rolls]) -> list[Rolls]:
    left, unmatched = Counter((each.week, each.faces) for each in thrown), []
    for each in told:
        left[each.week, each.faces] -= 1
        if left[each.week, each.faces] < 0:
            unmatched.append(each)
    return unmatched


def check(
    seals: Seals,
    number: int,
    report: DiceReport | None,
    identity: str,
    replayed: Iterable[Rolls] = (),
) -> DiceVerdict:
    """Hold the secret to its seal, his rolls to the secret, and what is `replayed` to his rolls."""
    promised = dict(seals.by_month).get(number)
    if not promised:
        return DiceVerdict("no seal")
    if not report:
        return DiceVerdict("no report")
    if sealing.seal(report.secret) != promised:
        return DiceVerdict("other secret")
    honest, wrong = sealing.MonthDice(report.secret), []
    for told in report.rolls:
        # Thrown afresh in order, so that a repeat cannot be picked from further down the line.
        dice = honest.of(told.week, told.kind, identity, told.foe)
        for _ in told.faces:
            dice.roll(1)
        if dice.rolls != told:
            wrong.append(told)
    wrong = wrong or _unmatched(replayed, report.rolls)
    return DiceVerdict("other rolls" if wrong else "checked", tuple(wrong))

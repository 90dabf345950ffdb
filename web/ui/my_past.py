"""What a player's device keeps of the past: each character's reports, and each seat's Gazettes."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from rules.month.issue import Issue
from rules.reports.melee import MeleeReport
from rules.reports.month import Report
from web.core.desk import Desk

MONTHS_KEPT = 24
_REPORTS, _GAZETTES, _MELEES = "reports", "gazettes", "melees"

Monthly = TypeVar("Monthly", Report, Issue)


@dataclass(frozen=True)
class _Reports:
    kept: tuple[Report, ...]


@dataclass(frozen=True)
class _Gazettes:
    kept: tuple[Issue, ...]


def _merged(old: Iterable[Monthly], new: Sequence[Monthly]) -> tuple[Monthly, ...]:
    """A month that comes again replaces the old one, and any later were undone with it."""
    last = max(each.number for each in new)
    months = {each.number: each for each in old if each.number < last}
    months |= {each.number: each for each in new}
    return tuple(months[number] for number in sorted(months)[-MONTHS_KEPT:])


def reports(desk: Desk, identity: str) -> tuple[Report, ...]:
    """The oldest first."""
    found = desk.library.device.get(_REPORTS, identity, _Reports)
    return found.kept if found else ()


def _as_played(report: Report) -> Report:
    """Without what may be added to it after the month has ended."""
    return replace(report, since=(), reply="", dice=None)


def _marked(new: Report, old: Report | None) -> Report:
    """A referee's browser does not know of reports that went out from a backup, but this one does.

    Another secret means another opening of the campaign.
    """
    if not old or (old.dice and old.dice.secret) != (new.dice and new.dice.secret):
        return new
    return replace(new, corrected=True) if _as_played(old) != _as_played(new) else new


def keep_reports(desk: Desk, new: Sequence[Report]) -> None:
    for identity in {each.identity for each in new}:
        old = {each.number: each for each in reports(desk, identity)}
        his = [_marked(each, old.get(each.number)) for each in new if each.identity == identity]
        desk.library.device.put(_REPORTS, identity, _Reports(_merged(old.values(), his)))


def gazettes(desk: Desk, seat: str) -> tuple[Issue, ...]:
    """The oldest first."""
    found = desk.library.device.get(_GAZETTES, seat, _Gazettes)
    return found.kept if found else ()


def keep_gazettes(desk: Desk, seat: str, new: Sequence[Issue]) -> None:
    if new:
        desk.library.device.put(_GAZETTES, seat, _Gazettes(_merged(gazettes(desk, seat), new)))


def last_melee(desk: Desk, identity: str) -> MeleeReport | None:
    return desk.library.device.get(_MELEES, identity, MeleeReport)


def keep_melee(desk: Desk, identity: str, melee: MeleeReport | None) -> None:
    if melee:
        desk.library.device.put(_MELEES, identity, melee)
    elif last_melee(desk, identity):
        desk.library.device.remove(_MELEES, identity)


def forget_character(desk: Desk, identity: str) -> None:
    for drawer in (_REPORTS, _MELEES):
        desk.library.device.remove(drawer, identity)


def forget_seat(desk: Desk, seat: str) -> None:
    desk.library.device.remove(_GAZETTES, seat)

"""A contest's standings, ready to be drawn."""

from collections import Counter
from typing import NamedTuple

from rules.dice import Roll
from rules.dishonor.contests import Contest, Entrant
from rules.dishonor.lead import lead
from rules.dishonor.matrix import Check
from web.dishonor import checks
from web.dishonor.contests import wording


class ShownAttempt(NamedTuple):
    """One who retired has no roll."""

    round: str
    target: str = ""
    roll: Roll | None = None
    outcome: str = "retired"


class StandingRow(NamedTuple):
    """`place` is "" while nobody leads, and ends in "=" if it is shared."""

    number: int
    entrant: Entrant
    name: str
    place: str
    points: float
    state: str
    wins: bool
    out: bool
    attempts: tuple[ShownAttempt, ...]

    @property
    def earlier(self) -> tuple[ShownAttempt, ...]:
        """The row itself tells only his latest attempt."""
        return self.attempts[:-1]


def rows(contest: Contest, running: bool) -> list[StandingRow]:
    placed = bool(contest.over or contest.in_shoot_off or lead(contest))
    holders = Counter(place for place, _ in contest.standings)
    rounds = [
        (wording.round_name(contest, number), wording.worth(contest, number))
        for number in range(len(contest.rounds))
    ]
    found = []
    for place, index in contest.standings:
        record, wins = contest.records[index], index in contest.winners
        out = bool(record.out) and not wins and index not in contest.due
        found.append(
            StandingRow(
                index,
                contest.entrants[index],
                wording.called(contest, index),
                f"{place}{'=' if holders[place] > 1 else ''}" if placed else "",
                record.points,
                wording.state(contest, index, running=running),
                wins,
                out,
                tuple(_attempt(check, *rounds[n]) for n, check in contest.checks[index].items()),
            )
        )
    return found


def _attempt(check: Check | None, round_: str, worth: float | None) -> ShownAttempt:
    if check is None:
        return ShownAttempt(round_)
    target = checks.aim(check.target) + (" (off the table)" if check.off_table else "")
    outcome = checks.outcome(check, worth if check.score else None) if check.success else "miss"
    return ShownAttempt(round_, target, check.roll, outcome)

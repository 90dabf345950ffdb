"""Draws a report. It needs no campaign and no scripts, so it serves on any page."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from markupsafe import Markup

from rules.dice import Roll
from rules.month.whos_who import Person
from rules.reports.month import OwnContest, OwnDuel, OwnPass, Report, WeekSpent
from web.dishonor.month.orders.wording import dated
from web.dishonor.month.report import wording
from web.ui.templating import render


class WeekTold(NamedTuple):
    """A contest or a lapse speaks for the week's action, which then has no `spent`."""

    week: int
    spent: WeekSpent | None
    contests: list[OwnContest]
    duels: list[OwnDuel]
    lapses: list[str]


def _weeks(report: Report) -> Iterator[WeekTold]:
    fatal = wording.fatal_duel(report)
    # The weeks after his death would tell only of orders that he could not carry out.
    lived = report.weeks[: fatal.week] if fatal else report.weeks
    for week, spent in enumerate((None, *lived)):
        contests = [each for each in report.contests if each.week == week]
        duels = [each for each in report.duels if each.week == week]
        lapses = [why for when, why in report.lapses if when == week]
        idle = spent and spent.action == "idle"
        silent = contests or (idle and (lapses or duels or report.indisposed))
        silent = silent or (idle and report.condition == "dead")
        if any((told := WeekTold(week, None if silent else spent, contests, duels, lapses))[1:]):
            yield told


def _passes(duel: OwnDuel) -> Iterator[tuple[OwnPass, list[tuple[int, int]]]]:
    """Each pass, with what it left of each Endurance that is known."""
    left = list(duel.endurance)
    for one in duel.passes:
        wounds = zip(left, (one.suffered, one.dealt), strict=False)
        left = [(now - wound, most) for (now, most), wound in wounds]
        yield one, left


def _lines(lines: Iterable[tuple[str, int]]) -> list[tuple[str, int, int]]:
    """Lines that are alike are told once: the reason, how many times, and their sum."""
    return [(reason, times, times * amount) for (reason, amount), times in Counter(lines).items()]


def _roll(dice: str) -> Roll:
    faces = tuple(map(int, dice))
    return Roll(len(faces), sum(faces), faces)


def your_month(report: Report, dice: str = "") -> Markup:
    """`dice` is the HTML of what a device found when it checked them."""
    bookings = report.purse.ledger if report.purse else ()
    html = render(
        "dishonor/month/report/report.html",
        report=report,
        month=dated(report.date, report.number),
        weeks=list(_weeks(report)),
        points=_lines((each.reason, each.points) for each in report.ledger),
        crowns=_lines((each.reason, each.crowns) for each in bookings),
        dice=Markup(dice),
        say=wording,
        passes=_passes,
        roll=_roll,
        bearer=lambda duel: Person("", duel.foe, arms=duel.foe_arms),
    )
    return Markup(html)


def level_chart(levels: Sequence[int]) -> Markup:
    """Social Level month by month, as steps. The first is where he began."""
    low, high, width = min(levels), max(levels), 100 / len(levels)
    heights = [22 - 18 * (each - low) / (high - low) if high > low else 13 for each in levels]
    steps = "".join(f"V{y:.1f}H{width * at:.1f}" for at, y in enumerate(heights, 1))
    path = f"M0 {heights[0]:.1f}{steps}"
    return Markup(render("dishonor/month/report/levels.html", levels=levels, path=path))

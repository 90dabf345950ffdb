"""What a resolved month writes in the log."""

from collections.abc import Iterator
from dataclasses import replace

from rules.campaign import Campaign, Entry
from rules.dishonor.calendar import WEEKS
from rules.dishonor.diary import Diary
from rules.dishonor.orders import Week
from rules.month.resolution import ResolvedMonth
from rules.month.weeks import Played
from web.core.changes import departures
from web.core.desk import MAX_WORKING
from web.core.games import bout_kind
from web.dishonor.month.desk.report import movement
from web.dishonor.month.orders import wording
from web.ui import bouts
from web.wording.figures import counted, figure

_CHECKS = {"court": "Pay court to {}.", "occasion": "Attend {}.", "judgement": "“{}”."}


def applied(before: Campaign, played: Played) -> tuple[str, tuple[str, ...]]:
    """What a bout did to the sheets, in the words of any other."""
    return bouts.settlement(
        replace(before, sheets=played.before), replace(before, sheets=played.after)
    )


def checks(diary: Diary) -> list[tuple[int, str]]:
    """How each of his checks went, by week."""
    told = []
    for week, made in diary.attempted.items():
        what = _CHECKS[made.attempt.kind].format(made.attempt.about)
        told.append((week, f"Week {week}: {what} {wording.attempted(made)}"))
    return told


def _doings(diary: Diary) -> str:
    month = diary.rules.month
    return " · ".join(wording.action(diary.done.get(week, Week()), week, month) for week in WEEKS)


def _working(diary: Diary) -> tuple[str, ...]:
    """His checks, and what he could not do."""
    lapsed = [(each.week, wording.lapse(each)) for each in diary.lapses]
    by_week = sorted(checks(diary) + lapsed, key=lambda pair: pair[0])
    return tuple(line for _, line in by_week[:MAX_WORKING])


def entries(before: Campaign, outcome: ResolvedMonth, at: str) -> tuple[Entry, ...]:
    """Each bout, then each man's weeks, then the month's end: all under the date gone by."""
    date, number = before.month.date, before.month_number
    name = wording.month_name(before, number)
    diaries = (
        Entry(at, "training", text, _working(diary), (id,), "month", date=date)
        for id, diary in outcome.diaries.items()
        if diary.done or diary.lapses
        for text in [f"{name} for {diary.sheet.name}: {_doings(diary)}"]
    )
    lines_of_month = outcome.campaign.months[-1]
    rose = sum(line.next_level > line.level for line in lines_of_month)
    dropped = sum(line.next_level < line.level for line in lines_of_month)
    reckoned = counted(len(lines_of_month), "character")
    working = [
        f"{line.name}, with {figure(line.points)} SP, {movement(line)}."
        for line in lines_of_month[:MAX_WORKING]
    ]
    if len(lines_of_month) > MAX_WORKING:
        working.append(f"The other {len(lines_of_month) - MAX_WORKING} are on the month’s page.")
    end = Entry(
        at,
        "status",
        f"{name} ends: of {reckoned}, {rose} rose a Social Level and {dropped} dropped.",
        tuple(working),
        tuple(outcome.diaries),
        "status",
        date=date,
        ends_month=number,
    )
    return *_bouts(before, outcome, at), *diaries, end


def _bouts(before: Campaign, outcome: ResolvedMonth, at: str) -> Iterator[Entry]:
    rulings = departures(before.rulings.dishonor)
    for id, played in outcome.bouts.items():
        play, kind = played.play, bout_kind(played.play)
        result = Entry(
            at,
            kind.logged_as,
            f"Week {played.week}. {kind.title(play)}. {kind.ending(play)}",
            (),
            play.sheet_ids,
            "month",
            id,
            rulings,
            before.month.date,
        )
        text, working = applied(before, played)
        yield result
        yield replace(result, text=text, working=working, rule="", rulings=())

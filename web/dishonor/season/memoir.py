"""A season's career, as its character would write it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from rules.errors import coded, named, within
from rules.month import season as rules
from rules.month.season import MONTHS, Rival, Season
from rules.reports.month import Report
from web.dishonor.month.gazette.grammar import in_words
from web.dishonor.month.orders.wording import dated
from web.dishonor.month.report.wording import contest_name
from web.exchange.markup.document import Document, Section
from web.exchange.markup.sections import document
from web.wording.figures import counted, listed

_TALENTS = {"swordsmanship": "a sword", "marksmanship": "a pistol", "horsemanship": "a horse"}
DEEDS_A_MONTH = 2


@dataclass(frozen=True)
class Memoir:
    """It outlasts its season. `levels` has where he began, and where each month left him."""

    name: str
    arms: str
    epithet: str
    levels: tuple[int, ...]
    told: Document
    at: str

    def __post_init__(self) -> None:
        named(self.name)
        coded(self.arms, "The arms")
        within(len(self.levels), 2, MONTHS + 1, "The number of levels")


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{in_words(count)} times")


def _epithet(season: Season) -> str:
    reports, sheet = season.reports, season.sheet
    climbed = sheet.social_level - reports[0].level
    duels = [each for report in reports for each in report.duels if each.passes]
    won = sum(each.winner == 0 for each in duels)
    prizes = sum(each.won for report in reports for each in report.contests)
    epithets = (
        (sheet.dead, "Cut off too soon"),
        (climbed >= 3, "The talk of the town"),
        (any(each.foe_died for each in duels), "Dangerous to know"),
        (prizes >= 5, "A collector of prizes"),
        (won >= 6 and 3 * won >= 2 * len(duels), "Not to be crossed"),
        (climbed > 0, "A name to watch"),
        (sheet.purse.crowns < 0, "Well known to the moneylenders"),
        (climbed < 0, "Soon forgotten"),
    )
    return next((words for earned, words in epithets if earned), "Perfectly respectable")


def _opening(season: Season) -> str:
    sheet, first = season.sheet, season.reports[0]
    talent = _TALENTS[max(_TALENTS, key=lambda skill: getattr(sheet, skill))]
    return (
        f"I came to town in {dated(first.date, 1)}, at Social Level {first.level}, knowing nobody. "
        f"If I had a gift, it was with {talent}."
    )


def _deeds(report: Report) -> Iterator[str]:
    """The weightiest first."""
    fought = [each for each in report.duels if each.passes]
    if report.next_level != report.level:
        moved = "rose" if report.next_level > report.level else "sank"
        yield f"{moved} to Social Level {report.next_level}"
    yield from (f"killed {each.foe}" for each in fought if each.foe_died)
    yield from (f"won {contest_name(each)}" for each in report.contests if each.won)
    if hurt := [each.foe for each in fought if any(one.suffered for one in each.passes)]:
        yield f"was wounded by {listed(dict.fromkeys(hurt))}"
    yield from (f"joined {e.after}" for e in report.changes if e.what == "club" and e.after)
    if beaten := [each.foe for each in fought if each.winner == 0 and not each.foe_died]:
        yield f"got the better of {listed(dict.fromkeys(beaten))}"


def _year(reports: list[Report]) -> Iterator[str]:
    """A deed is told twice at most."""
    times = Counter[str]()
    for report in reports:
        deeds = [each for each in _deeds(report) if times[each] < 2][:DEEDS_A_MONTH]
        if deeds and report.condition != "dead":
            told = " and ".join(each + " again" * times[each] for each in deeds)
            yield f"In {dated(report.date, report.number).split()[0]} I {told}."
        times.update(deeds)


def _rivalry(rival: Rival) -> str:
    told = [f"Of all the court, I thought most often of {rival.sheet.name}."]
    if met := rival.won + rival.lost:
        outcome = f"I won {_times(rival.won)}" if rival.won else "I never won"
        outcome = "I never lost" if not rival.lost else outcome
        if met == 1:
            outcome = "I won" if rival.won else "I lost"
        told.append(f"We met {_times(met)}, and {outcome}.")
    if rival.outshone:
        told.append(f"I watched my rival carry off the prize {_times(rival.outshone)}.")
    return " ".join(told)


def _ending(season: Season) -> str:
    sheet, last = season.sheet, season.reports[-1]
    if sheet.dead:
        by = [f" by {each.foe}" for each in last.duels if each.fates[0] == "falls"]
        return (
            f"Here the writing stops. Another hand adds: “Killed{''.join(by[-1:])} in "
            f"{dated(last.date, last.number)}, at Social Level {sheet.social_level}.”"
        )
    above = len(rules.betters(season))
    place = f"{in_words(above)} of the court" if above else "nobody"
    crowns = sheet.purse.crowns
    money = f"a debt of {counted(-crowns, 'crown')}" if crowns < 0 else counted(crowns, "crown")
    return (
        f"I ended the year at Social Level {sheet.social_level}, with {place} above me "
        f"and {money} to my name."
    )


def memoir(season: Season, at: str) -> Memoir:
    sheet, reports, epithet = season.sheet, season.reports, _epithet(season)
    paragraphs = (
        _opening(season),
        *_year(reports),
        *map(_rivalry, rules.rivals(season)[:1]),
        _ending(season),
    )
    told = document(f"The memoir of {sheet.name}", Section(epithet, paragraphs))
    levels = reports[0].level, *(each.next_level for each in reports)
    return Memoir(sheet.name, sheet.borne_arms, epithet, levels, told, at)

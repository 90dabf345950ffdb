"""A contest as a report: in full for an appeal, or as an onlooker would tell it."""

from functools import partial

from rules.dishonor.contests import Contest
from web.dishonor.contests import wording
from web.dishonor.contests.wording import called
from web.exchange.markup import sections
from web.exchange.markup.document import Section
from web.exchange.markup.sections import table

# A report may be of an abandoned contest.
_state = partial(wording.state, running=False)


def in_full(contest: Contest) -> list[Section]:
    entrants, records = contest.entrants, contest.records
    rows = (
        (
            called(contest, i),
            place,
            entrants[i].skill,
            records[i].points,
            _state(contest, i),
        )
        for place, i in contest.standings
    )
    standings = table("Standings", ("Name", "Place", "Skill", "Points", "State"), rows)
    return [standings, sections.working(wording.working(contest))]


def account(contest: Contest) -> list[Section]:
    told = (wording.ending(contest, figures=False),) if contest.over else ()
    rows = ((called(contest, i), place, _state(contest, i)) for place, i in contest.standings)
    return [Section(paragraphs=told), table("", ("Name", "Place", "State"), rows)]

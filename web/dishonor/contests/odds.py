"""Each entrant's chances, which are worked out only while their fold is open."""

from typing import NamedTuple

from rules.dishonor.contests import Contest
from rules.dishonor.odds.contests import Prospect, contest_odds
from rules.errors import RuleError
from web.core.desk import Desk

FOLD = "contest-odds"


class Odds(NamedTuple):
    """Prospects by name, or else why there are none. Both are empty while the fold is shut."""

    prospects: tuple[tuple[str, Prospect], ...] = ()
    why_not: str = ""
    fold: str = FOLD


def offered(desk: Desk, contest: Contest) -> Odds | None:
    """A race has none, as it depends on the riders' bids."""
    if not desk.settings.odds or contest.over or not (contest.course or contest.in_shoot_off):
        return None
    if not desk.is_open(FOLD):
        return Odds()
    try:
        prospects = contest_odds(contest)
    except RuleError as error:
        return Odds(why_not=str(error))
    return Odds(tuple((contest.entrants[i].name, prospects[i]) for _, i in contest.standings))

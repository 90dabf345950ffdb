"""The court as any player could know it: who stands where, and who has crossed whom.

A temper chooses from this and his own sheet, and so never from a closed sheet or anyone's orders.
"""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator

from rules.campaign import Campaign
from rules.dishonor import causes
from rules.dishonor.character import Character
from rules.dishonor.chronicle import Chronicle
from rules.month import publishing
from rules.month.letters import OpenFoe

MONTHS_REMEMBERED = 6
# How many on each side of him in precedence he thinks of as his equals.
NEIGHBOURS = 2


class Society:
    """The living who are not hidden, by their sheets' ids.

    Only open sheets show `numbers`, or that they are `wounded`. Those `in_view` were seen in
    society last month.
    """

    def __init__(self, campaign: Campaign) -> None:
        known = {
            id: sheet
            for id, sheet in publishing.listed(campaign).items()
            if isinstance(sheet, Character) and not sheet.dead
        }
        shown = publishing.open_ids(campaign)
        self.levels = {id: sheet.social_level for id, sheet in known.items()}
        self.numbers = {id: OpenFoe.of(sheet) for id, sheet in known.items() if id in shown}
        self.wounded = {id for id, each in self.numbers.items() if each.wounds}
        self.played = {id for id, sheet in known.items() if sheet.player}
        self.by_level: dict[int, list[str]] = {}
        for id, level in self.levels.items():
            self.by_level.setdefault(level, []).append(id)
        self._ranked = sorted((level, id) for id, level in self.levels.items())
        self._players = [each for each in self._ranked if each[1] in self.played]
        self._grudges: dict[str, Counter[str]] = defaultdict(Counter)
        ids, last = {sheet.name: id for id, sheet in known.items()}, campaign.month_number - 1
        for number in range(last, last - MONTHS_REMEMBERED, -1):
            for name, other, weight in _scores_to_settle(campaign.chronicles.get(str(number))):
                if other in ids:
                    self._grudges[name][ids[other]] += weight
        latest = campaign.chronicles.get(str(last))
        seen = set(_out_and_about(latest)) if latest else set(ids)
        self.in_view = {id for id, sheet in known.items() if sheet.name in seen}
        self._causes: dict[str, list[str]] = defaultdict(list)
        for cause in causes.open_causes(campaign.duels_of_cause):
            if cause.offender.id in known:
                self._causes[cause.injured.id].append(cause.offender.id)

    def grudges(self, name: str) -> Counter[str]:
        """How much he has against each, from what the town saw of the last few months."""
        return self._grudges[name]

    def offenders(self, id: str) -> list[str]:
        """Those against whom he has cause, oldest first."""
        return self._causes[id]

    def equals(self, id: str, level: int) -> list[str]:
        """Those nearest to him in precedence, and the players' characters who are."""
        near = []
        for ranked in (self._ranked, self._players):
            place = bisect_left(ranked, (level, id))
            near += ranked[max(0, place - NEIGHBOURS) : place + NEIGHBOURS + 1]
        return [each for _, each in dict.fromkeys(near) if each != id]


def _out_and_about(month: Chronicle) -> Iterator[str]:
    """Those whom the town saw do something of their own accord."""
    yield from (each.name for each in month.sightings)
    yield from (each.name for each in month.attempts if each.attempt.kind != "judgement")
    yield from (name for each in month.meetings for name in each.entrants)
    yield from (each.sides[0].name for each in month.affairs)


def _scores_to_settle(month: Chronicle | None) -> Iterator[tuple[str, str, int]]:
    """Who holds what against whom. A defeat rankles most, and a refusal ends the matter."""
    for affair in month.affairs if month else ():
        for side, own in enumerate(affair.sides if affair.passes else ()):
            yield own.name, affair.sides[1 - side].name, 2 if affair.winner == side else 3
    for meeting in month.meetings if month else ():
        for name in meeting.placed:
            yield from ((name, winner, 1) for winner in meeting.winners)

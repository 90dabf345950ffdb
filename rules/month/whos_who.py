"""Who's Who: everyone who may be listed, with his record in the bouts that the town heard of."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from rules.campaign import Campaign, Reckoning
from rules.dishonor.character import Character
from rules.dishonor.chronicle import Chronicle
from rules.dishonor.purse import MAX_POSTS
from rules.errors import coded, named, within


@dataclass(frozen=True)
class Person:
    """All of it is public. `won` and `lost` count duels, and `prizes` the contests that he won.

    A `social_level` of 0 is not known.
    """

    saved_as = "person"

    identity: str
    name: str
    social_level: int = 0
    arms: str = ""
    club: str = ""
    titles: tuple[str, ...] = ()
    won: int = 0
    lost: int = 0
    prizes: int = 0
    dead: bool = False

    def __post_init__(self) -> None:
        coded(self.identity, "An identity")
        coded(self.arms, "The arms")
        within(self.social_level, 0, 99, "Social Level")
        within(len(self.titles), 0, MAX_POSTS, "The number of titles")
        for name in (self.name, *self.titles, *filter(None, [self.club])):
            named(name)
        for count in (self.won, self.lost, self.prizes):
            within(count, 0, 10**6, "A record of bouts")

    @property
    def borne_arms(self) -> str:
        return self.arms or self.identity[:4]


# Every player's message asks, one after another, so the last campaign's answer is kept.
_last: list[tuple[Campaign, Mapping[str, Person]]] = []


def whos_who(campaign: Campaign) -> Mapping[str, Person]:
    """By sheet id. Records come from the chronicles, which clearing the past leaves alone."""
    if not _last or _last[0][0] is not campaign:
        _last[:] = [(campaign, _people(campaign))]
    return _last[0][1]


def _people(campaign: Campaign) -> dict[str, Person]:
    from rules.month import publishing

    records, options = _records(campaign), campaign.rulings.dishonor
    return {
        id: Person(
            sheet.identity,
            sheet.name,
            sheet.social_level,
            sheet.arms,
            sheet.club if options.clubs else "",
            tuple(post.name for post in sheet.posts),
            won=records[sheet.identity or sheet.name, "won"],
            lost=records[sheet.identity or sheet.name, "lost"],
            prizes=records[sheet.identity or sheet.name, "prize"],
            dead=sheet.dead,
        )
        for id, sheet in publishing.listed(campaign).items()
        if isinstance(sheet, Character)
    }


def _records(campaign: Campaign) -> Counter[tuple[str, str]]:
    """A chronicle has only names, so each is looked up among those who bore it in that month."""
    dead = _by_name(each for each in campaign.roster(Character).values() if each.dead)
    records = Counter[tuple[str, str]]()
    for number, lines in enumerate(campaign.months, 1):
        if not (chronicle := campaign.chronicles.get(str(number))) or not chronicle.bouts:
            continue
        living = _by_name(lines)
        for name, what, seed in _results(chronicle):
            # Whoever died in a month has no line in it.
            bearers = living[name] + dead[name]
            # A seed names those who took part, which tells namesakes apart.
            if found := [each for each in bearers if each in seed] or bearers:
                records[found[0], what] += 1
    return records


def _by_name(people: Iterable[Character | Reckoning]) -> defaultdict[str, list[str]]:
    identities = defaultdict[str, list[str]](list)
    for each in people:
        identities[each.name].append(each.identity or each.name)
    return identities


def _results(chronicle: Chronicle) -> Iterator[tuple[str, str, str]]:
    """A name, what it earned, and the bout's seed. A duel declined or drawn counts for neither."""
    for affair in chronicle.affairs:
        if affair.passes and affair.winner is not None:
            yield affair.sides[affair.winner].name, "won", affair.seed
            yield affair.sides[1 - affair.winner].name, "lost", affair.seed
    for meeting in chronicle.meetings:
        yield from ((name, "prize", meeting.seed) for name in meeting.winners)

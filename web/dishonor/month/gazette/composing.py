"""A month's passages, composed from its chronicle and its Social Levels and from nothing else."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rules.campaign import Campaign
from rules.dishonor.chronicle import Chronicle, Column, Passage
from rules.dishonor.duel import WOUNDING
from rules.month import publishing
from web.dishonor.month.gazette import stories
from web.dishonor.month.gazette.voice import Voice, in_words
from web.dishonor.month.orders.wording import month_name

# By week. Week 0 is what was played by hand.
_COLUMNS: tuple[Column, ...] = ("besides", "week1", "week2", "week3", "week4")
SENTENCES_A_PASSAGE = 5


class _Move(NamedTuple):
    name: str
    change: int
    level: int


def compose(campaign: Campaign, number: int, edition: int) -> list[Passage]:
    """The same edition of the same month always has the same words."""
    chronicle = campaign.chronicles.get(str(number), Chronicle())
    moves = [
        _Move(line.name, line.next_level - line.level, line.next_level)
        for line in publishing.standings(campaign, campaign.months[number - 1])
    ]
    moves.sort(key=lambda move: -move.level)
    voice = Voice(f"{campaign.id} {number}", edition)
    passages = [
        Passage("lead", "lead", _lead(voice, month_name(campaign, number), chronicle, moves))
    ]
    weeks = [list(_week(voice, chronicle, week)) for week in range(len(_COLUMNS))]
    for column, told in zip(_COLUMNS[1:], weeks[1:], strict=True):
        # A month that was not played by weeks is not told by weeks.
        if any(weeks[1:]):
            passages += told or [Passage(column, f"quiet{column}", voice.say("quiet week"))]
    return list(publishing.printed(campaign, [*passages, *weeks[0], *_society(voice, moves)]))


def _lead(voice: Voice, month: str, chronicle: Chronicle, moves: Sequence[_Move]) -> str:
    """The gravest news comes first, and failing that the happiest."""
    dead = [side.name for each in chronicle.affairs for side in each.sides if side.dead]
    risen = [move.name for move in moves if move.change > 0]
    fallen = [move.name for move in moves if move.change < 0]
    won = max(
        (each for each in chronicle.meetings if each.winners),
        key=lambda each: len(each.entrants),
        default=None,
    )
    if dead or risen:
        opening = voice.of("lead death" if dead else "lead rise", dead or risen, month=month)
    elif won:
        opening = voice.of("lead win", won.winners, month=month, event=stories.event_name(won))
    else:
        opening = voice.of("lead fall" if fallen else "lead plain", fallen, month=month)
    fought = sum(each.kind in WOUNDING and each.passes > 0 for each in chronicle.affairs)
    if fought:
        was = "was" if fought == 1 else "were"
        return f"{opening} {voice.say('lead duels', duels=in_words(fought, 'duel'), was=was)}"
    # Of a month with no chronicle, or one played by hand, not everything is known.
    by_post = any(each.seed for each in chronicle.bouts)
    return f"{opening} {voice.say('lead peace')}" if by_post and not dead else opening


def _week(voice: Voice, chronicle: Chronicle, week: int) -> Iterator[Passage]:
    column = _COLUMNS[week]
    meetings = [each for each in chronicle.meetings if each.week == week]
    for held in meetings:
        yield Passage(column, f"bout{held.bout}", stories.meeting(voice, held))
    for event in chronicle.events:
        if event.week == week and not meetings:
            yield Passage(column, f"event{week}", voice.say("unattended", event=event.name))
    for fought in chronicle.affairs:
        if fought.week == week:
            yield Passage(column, f"bout{fought.bout}", stories.affair(voice, fought))
    for place, news in enumerate(chronicle.news):
        if news.week == week:
            yield Passage(column, f"news{place}", news.text)
    company: dict[tuple[str, str], list[str]] = {}
    for seen in sorted(chronicle.sightings, key=lambda seen: (seen.club, seen.doing != "joins")):
        if seen.week == week:
            company.setdefault((seen.club, seen.doing), []).append(seen.name)
    gossip = [voice.of(doing, names, club=club) for (club, doing), names in company.items()]
    yield from _paragraphs(column, f"seen{week}x", gossip)


def _society(voice: Voice, moves: Sequence[_Move]) -> Iterator[Passage]:
    for key, change in (("rises", 1), ("falls", -1)):
        by_level: dict[int, list[str]] = {}
        for move in moves:
            if move.change == change:
                by_level.setdefault(move.level, []).append(move.name)
        told = [voice.of(key, names, level=level) for level, names in by_level.items()]
        yield from _paragraphs("society", key, told)
    if moves and not any(move.change for move in moves):
        yield Passage("society", "hold", voice.say("all hold"))


def _paragraphs(column: Column, key: str, sentences: Sequence[str]) -> Iterator[Passage]:
    for start in range(0, len(sentences), SENTENCES_A_PASSAGE):
        text = " ".join(sentences[start : start + SENTENCES_A_PASSAGE])
        yield Passage(column, f"{key}{start}", text)

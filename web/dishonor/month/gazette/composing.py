"""A month's passages, composed from its chronicle and its Social Levels and from nothing else."""

from collections.abc import Iterator, Sequence

from rules.campaign import Campaign
from rules.dishonor.chronicle import Chronicle, Column, Passage
from rules.dishonor.duel import WOUNDING
from rules.month import publishing
from web.dishonor.month.gazette import society, stories
from web.dishonor.month.gazette.grammar import in_words
from web.dishonor.month.gazette.society import Move
from web.dishonor.month.gazette.voice import Voice
from web.dishonor.month.orders.wording import month_name

# By week. Week 0 is what was played by hand.
_COLUMNS: tuple[Column, ...] = ("besides", "week1", "week2", "week3", "week4")
# No wording is used twice within three issues.
_NEARBY = (-2, -1, 1, 2)
MOST_IN_THE_LEAD = 3


def compose(campaign: Campaign, number: int, edition: int) -> list[Passage]:
    """The same edition of a month, among the same issues, always has the same words."""
    chronicle = campaign.chronicles.get(str(number), Chronicle())
    moves = [
        Move(line.name, line.next_level - line.level, line.next_level)
        for line in publishing.standings(campaign, campaign.months[number - 1])
    ]
    moves.sort(key=lambda move: -move.level)
    issues = filter(None, (campaign.gazettes.get(str(number + step)) for step in _NEARBY))
    voice = Voice(
        f"{campaign.id} {number}",
        edition,
        (passage for each in issues for passage in each.passages),
        publishing.hidden_in_month(campaign, number),
    )
    return [
        _lead(voice, month_name(campaign, number), chronicle, moves),
        *society.deaths(voice, chronicle),
        *(passage for week in (1, 2, 3, 4, 0) for passage in _week(voice, chronicle, week)),
        *society.society(voice, chronicle, moves),
        *society.letters(voice, chronicle),
    ]


def _lead(voice: Voice, month: str, chronicle: Chronicle, moves: Sequence[Move]) -> Passage:
    """The gravest news comes first, and failing that the happiest."""
    dead = [each.name for each in chronicle.deaths if each.name not in voice.hidden]
    risen = [move.name for move in moves if move.change > 0][:MOST_IN_THE_LEAD]
    fallen = [move.name for move in moves if move.change < 0][:MOST_IN_THE_LEAD]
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
    tally = ""
    if fought := sum(each.kind in WOUNDING and each.passes > 0 for each in chronicle.affairs):
        was = "was" if fought == 1 else "were"
        tally = voice.say("lead duels", duels=in_words(fought, "duel"), was=was)
    # Of a month with no chronicle, or one played by hand, not everything is known.
    elif any(each.seed for each in chronicle.bouts) and not dead:
        tally = voice.say("lead peace")
    return voice.passage("lead", "lead", opening, tally)


def _week(voice: Voice, chronicle: Chronicle, week: int) -> Iterator[Passage]:
    column = _COLUMNS[week]
    meetings = [each for each in chronicle.meetings if each.week == week]
    for held in meetings:
        yield voice.passage(column, f"bout{held.bout}", *stories.meeting(voice, held))
    guests = [
        e for e in chronicle.attempts if (e.attempt.kind, e.attempt.week) == ("occasion", week)
    ]
    if guests:
        yield voice.passage(column, f"event{week}", *stories.occasion(voice, guests))
    for event in chronicle.events:
        if event.week == week and not (meetings or guests):
            yield voice.passage(column, f"event{week}", voice.say("unattended", event=event.name))
    for fought in chronicle.affairs:
        if fought.week == week:
            yield voice.passage(column, f"bout{fought.bout}", *stories.affair(voice, fought))
            for side, own in enumerate(fought.sides):
                if own.taunt.strip():
                    key = f"taunt{side}x{fought.bout}"
                    yield voice.passage(column, key, stories.taunt(voice, fought, side))
    for place, news in enumerate(chronicle.news):
        if news.week == week:
            yield Passage(column, f"news{place}", news.text)

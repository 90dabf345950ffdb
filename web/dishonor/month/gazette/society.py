"""The columns that are not told by weeks: deaths, society and letters. The hidden are left out."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from rules.dishonor.chronicle import Chronicle, Passage
from web.dishonor.month.gazette.grammar import quoted
from web.dishonor.month.gazette.voice import Voice
from web.wording.figures import listed

# How many heirs, patrons, levels or sentences about clubs are told one by one.
MOST_HEIRS = 16
MOST_PATRONS = 3
MOST_LEVELS = 3
MOST_ABOUT_CLUBS = 7


class Move(NamedTuple):
    """Someone's `change` of Social Level, to `level`."""

    name: str
    change: int
    level: int


def deaths(voice: Voice, chronicle: Chronicle) -> Iterator[Passage]:
    for place, dead in enumerate(chronicle.deaths):
        if dead.name not in voice.hidden:
            yield voice.passage(
                "deaths",
                f"death{place}",
                voice.say("death", name=dead.name, level=dead.level),
                dead.foe and voice.aside("death in a duel", foe=voice.names([dead.foe])),
                voice.aside("titles", titles=listed(dead.titles)) if dead.titles else "",
                dead.club and voice.aside("club mourns", club=dead.club),
                voice.aside("mourning"),
            )


def society(voice: Voice, chronicle: Chronicle, moves: Sequence[Move]) -> Iterator[Passage]:
    for key, sentences in (
        ("arrivals", _arrivals(voice, chronicle)),
        ("rises", _moved(voice, moves, 1, "rises", "many rise")),
        ("falls", _moved(voice, moves, -1, "falls", "many fall")),
        ("hold", _held(voice, moves)),
        ("patrons", _patrons(voice, chronicle)),
        ("clubs", _clubs(voice, chronicle)),
    ):
        if told := list(sentences):
            yield voice.passage("society", key, *told)


def letter_key(place: int) -> str:
    return f"letter{place}"


def letters(voice: Voice, chronicle: Chronicle) -> Iterator[Passage]:
    for place, each in enumerate(chronicle.letters):
        words = quoted(each.text)
        if each.anonymous or each.name in voice.hidden:
            said = voice.say("unsigned letter", words=words)
        else:
            said = voice.say("letter", name=each.name, words=words)
        yield voice.passage("letters", letter_key(place), said)


def _grouped(pairs: Iterable[tuple[str, str]]) -> list[tuple[str, list[str]]]:
    """The names under each heading, once each, with the longest list first."""
    groups: dict[str, list[str]] = {}
    for heading, name in dict.fromkeys(pairs):
        groups.setdefault(heading, []).append(name)
    return sorted(groups.items(), key=lambda group: -len(group[1]))


def _arrivals(voice: Voice, chronicle: Chronicle) -> Iterator[str]:
    arrived = [each for each in chronicle.newcomers if each.name not in voice.hidden]
    heirs = [each for each in arrived if each.heir_to and each.heir_to not in voice.hidden]
    heirs = heirs[:MOST_HEIRS]
    for each in heirs:
        yield voice.say("succeeds", name=each.name, late=each.heir_to)
    if others := [each.name for each in arrived if each not in heirs]:
        yield voice.of("arrives", others)


def _moved(voice: Voice, moves: Sequence[Move], change: int, few: str, many: str) -> Iterator[str]:
    moved = [move for move in moves if move.change == change]
    levels = dict.fromkeys(move.level for move in moved)
    if len(levels) > MOST_LEVELS:
        yield voice.of(many, [move.name for move in moved])
        return
    for level in levels:
        yield voice.of(few, [move.name for move in moved if move.level == level], level=level)


def _held(voice: Voice, moves: Sequence[Move]) -> Iterator[str]:
    if moves and not any(move.change for move in moves):
        yield voice.say("all hold")


def _patrons(voice: Voice, chronicle: Chronicle) -> Iterator[str]:
    suits = [
        each
        for each in chronicle.attempts
        if each.attempt.kind == "court" and voice.hidden.isdisjoint((each.name, each.attempt.about))
    ]
    won = [(each.attempt.about, each.name) for each in suits if each.success]
    told: set[str] = set()
    for patron, names in _grouped(won)[:MOST_PATRONS]:
        told.update(names)
        yield voice.of("favoured", names, patron=patron)
    favoured = dict.fromkeys(name for _, name in won)
    if others := [name for name in favoured if name not in told]:
        yield voice.of("favoured elsewhere", others)
    if rebuffed := dict.fromkeys(each.name for each in suits if each.name not in favoured):
        yield voice.of("rebuffed", list(rebuffed))


def _clubs(voice: Voice, chronicle: Chronicle) -> Iterator[str]:
    seen = [each for each in chronicle.sightings if each.name not in voice.hidden]
    company = [
        (doing, club, names)
        for doing in ("joins", "carouses", "visits")
        for club, names in _grouped((each.club, each.name) for each in seen if each.doing == doing)
    ]
    for doing, club, names in company[:MOST_ABOUT_CLUBS]:
        yield voice.of(doing, names, club=club)

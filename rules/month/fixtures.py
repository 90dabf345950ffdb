"""A calendar that fills itself: each month has a ball or the like, and two contests (house)."""

from dataclasses import replace

from rules.dice import Dice
from rules.dishonor.calendar import WEEKS, Event, Month
from rules.dishonor.names import pick

EVENTS_A_MONTH = 3

# One for each month of the year, from January.
_OCCASIONS = (
    Event(1, "The Twelfth Night Ball", "occasion", "etiquette", "Average", 3),
    Event(1, "The Carnival Masque", "occasion", "etiquette", "Easy", 2),
    Event(1, "The Ambassador’s Reception", "occasion", "etiquette", "Challenging", 5),
    Event(1, "The Orangery Concert", "occasion", "etiquette", "Average", 3),
    Event(1, "The May Promenade", "occasion", "etiquette", "Easy", 2),
    Event(1, "The Midsummer Ball", "occasion", "etiquette", "Average", 4),
    Event(1, "The Water Party", "occasion", "etiquette", "Easy", 2),
    Event(1, "The Queen’s Birthday", "occasion", "etiquette", "Challenging", 5),
    Event(1, "The Vintage Supper", "occasion", "etiquette", "Easy", 2),
    Event(1, "The First Night of the Opera", "occasion", "etiquette", "Average", 3),
    Event(1, "The Hunt Ball", "occasion", "etiquette", "Average", 3),
    Event(1, "The Candlelight Levee", "occasion", "etiquette", "Challenging", 5),
)
_CONTESTS = (
    Event(1, "The Silver Foil", "tournament", "swordsmanship", prize=4),
    Event(1, "The Provost’s Assault", "tournament", "swordsmanship", prize=5),
    Event(1, "The Ring and Ribbon", "wager", "swordsmanship", "Average", 3),
    Event(1, "The Popinjay Shoot", "tournament", "marksmanship", prize=4),
    Event(1, "The Ace of Hearts", "wager", "marksmanship", "Challenging", 3),
    Event(1, "The Weathercock Wager", "wager", "marksmanship", "Average", 3),
    Event(1, "The Abbey Steeplechase", "steeplechase", "horsemanship", prize=4),
    Event(1, "The Millrace Chase", "steeplechase", "horsemanship", prize=3),
    Event(1, "The Royal Carousel", "tournament", "horsemanship", prize=5),
    Event(1, "The Battle of Epigrams", "tournament", "etiquette", prize=3),
)


def with_fixtures(month: Month, number: int, dice: Dice) -> Month:
    """Fill the month of that `number` up, around what is announced. No skill is tested twice."""
    events = list(month.events)
    occasion = _OCCASIONS[((month.date.month if month.date else number) - 1) % len(_OCCASIONS)]
    while len(events) < EVENTS_A_MONTH:
        week = pick([each for each in WEEKS if all(each != held.week for held in events)], dice)
        if any(each.kind == "occasion" for each in events):
            tested = {each.skill for each in events if each.kind != "occasion"}
            event = pick([each for each in _CONTESTS if each.skill not in tested], dice)
        else:
            event = occasion
        events.append(replace(event, week=week))
    return replace(month, events=tuple(sorted(events, key=lambda each: each.week)))

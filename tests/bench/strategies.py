"""Ways to play a season. Each writes a month's orders from what the player can see.

All but the idle join the best club that their allowance bears and pay triple support, so that
they differ only in their weeks and challenges.
"""

from dataclasses import replace
from functools import partial

from rules.dishonor import attempts, status
from rules.dishonor.calendar import WEEKS
from rules.dishonor.orders import Challenge, Orders, Week

SCHOOL = Week("train", "etiquette")


def _living(court, id, weeks, **more):
    sheet = court.living[id]
    spare = sheet.purse.allowance + sheet.purse.crowns // 6 - 2 * sheet.social_level
    clubs = [
        club
        for club in court.rules.clubs
        if club.lowest_level <= sheet.social_level and club.dues <= spare
    ]
    club = max(clubs, key=lambda each: each.points).key if clubs else None
    return Orders(court.number, tuple(weeks), sheet.purse.crowns >= 0, club, **more)


def _suits(court, id):
    """Each patron's worth in SP, on average, and the order that courts him. The best is first."""
    sheet, found = court.living[id], []
    for key, patron in court.patrons.items():
        if patron.level > sheet.social_level:
            suit = attempts.paying_court(sheet, patron, 1, court.rules.options)
            found.append((float(suit.chance * suit.points), Week("court", patron=key)))
    return sorted(found, key=lambda pair: -pair[0])


def _worth(sheet, event):
    """The field's skills are closed to him, so a contest's worth is a guess from his own."""
    if event.kind == "occasion":
        return float(attempts.attending(sheet, event).chance * event.prize)
    return event.prize * min(0.9, max(0, (sheet.skill(event.skill) - 9) / 8))


def _foes(court, id, kind):
    """Those who have lost most such duels to him come first, and those who decline come last."""
    name, record = court.living[id].name, {}
    for month in court.campaign.chronicles.values():
        for affair in month.affairs:
            names = [side.name for side in affair.sides]
            if affair.kind == kind and name in names:
                own = names.index(name)
                record[names[1 - own]] = record.get(names[1 - own], 0) + (
                    1 if affair.winner == own else -1 if affair.passes else -2
                )
    others = [key for key in court.living if key != id]
    return sorted(others, key=lambda key: -record.get(court.living[key].name, 0))


def idle(court, id):
    return Orders(court.number)


def sensible(court, id):
    """He takes each week's best chance. If a rise is out of reach, he holds on and trains."""
    sheet, suits, planned = court.living[id], _suits(court, id), {}
    events = {each.week: (_worth(sheet, each), Week("event")) for each in court.rules.month.events}
    night_out = (1, Week("carouse")) if sheet.purse.crowns > 0 else (0, SCHOOL)
    anywhen = sorted([*suits, *[night_out] * len(WEEKS)], key=lambda pair: -pair[0])
    for week in sorted(WEEKS, key=lambda week: events.get(week, (0,))[0]):
        on_offer = events.get(week, (0, SCHOOL))
        planned[week] = on_offer if on_offer[0] >= anywhen[0][0] else anywhen.pop(0)
    certain = court.forecast(id, _living(court, id, [Week()] * len(WEEKS))).sheet.status_points
    hoped = certain + sum(worth for worth, _ in planned.values())
    spare = Week("rest") if sheet.condition != "fit" else SCHOOL
    if hoped < 0.7 * status.to_rise(sheet.social_level) or spare != SCHOOL:
        for week in sorted(WEEKS, key=lambda week: planned[week][0]):
            if hoped - planned[week][0] >= status.to_hold(sheet.social_level) + 1:
                hoped, planned[week] = hoped - planned[week][0], (0, spare)
    foes = _foes(court, id, "exhibition")[:2]
    challenges = tuple(Challenge(4, foe, "exhibition") for foe in foes)
    return _living(court, id, (planned[week][1] for week in WEEKS), challenges=challenges)


def prudent(court, id):
    """As the sensible one, but he sheds no blood until his last wound has healed."""
    sheet = court.living[id]
    whole = sheet.endurance == sheet.max_endurance
    return replace(sensible(court, id), accepts="short of death" if whole else "bloodless")


def only_court(court, id):
    weeks = [order for _, order in _suits(court, id)] + [Week()] * len(WEEKS)
    return _living(court, id, weeks[: len(WEEKS)])


def _only(order, court, id):
    return _living(court, id, [order] * len(WEEKS))


def _only_challenging(kind, court, id):
    foe = _foes(court, id, kind)[0]
    challenges = tuple(Challenge(week, foe, kind) for week in WEEKS)
    return _living(court, id, [Week()] * len(WEEKS), challenges=challenges)


MIXED = {"Sensible": sensible, "Prudent": prudent}
SINGLE = {
    "Only paying court": only_court,
    "Only events": partial(_only, Week("event")),
    "Only carousing": partial(_only, Week("carouse")),
    "Only training": partial(_only, SCHOOL),
    "Only exhibitions": partial(_only_challenging, "exhibition"),
    "Only Repartee": partial(_only_challenging, "repartee"),
    "Only swords": partial(_only_challenging, "swords"),
    "Only pistols": partial(_only_challenging, "pistols"),
}
STRATEGIES = {**MIXED, "Idle": idle, **SINGLE}

"""What each way of spending a week costs, and what it may gain."""

from collections.abc import Mapping
from fractions import Fraction

from rules.dishonor import attempts, downtime
from rules.dishonor.attempts import Patron
from rules.dishonor.calendar import WEEKS, Event
from rules.dishonor.character import Character, Skill
from rules.dishonor.diary import Diary, MonthRules, first_chance
from rules.dishonor.options import Options
from rules.dishonor.orders import Orders, Week
from web.dishonor.month.orders import wording
from web.wording.figures import counted, percent, roughly

_FIRST_FEATS = {
    "wager": "score",
    "tournament": "pass the first round",
    "steeplechase": "clear an Average jump",
}


def sheets_by_week(sheet: Character, orders: Orders, rules: MonthRules) -> list[Character]:
    """Him as each week's action will leave him, if no dice are thrown. Week 0 is the start."""
    diary = Diary(sheet, orders, rules)
    found = [diary.sheet]
    for week in WEEKS:
        diary.act(week)
        found.append(diary.sheet)
    return found


def worth(
    order: Week, week: int, sheet: Character, rules: MonthRules, patrons: Mapping[str, Patron]
) -> str:
    """In a few words. `sheet` is as that week finds him."""
    options, event = rules.options, rules.month.event(week)
    match order.action:
        case "train":
            return _training(sheet, order.skill, options)
        case "rest":
            hurt = sheet.max_endurance - sheet.endurance
            healed = min(hurt, downtime.weekly_recovery(sheet, options))
            return f"+{healed} Endurance" if healed else "No wounds to heal yet"
        case "carouse":
            return "+1 SP" + (f" for {wording.crowns(sheet.social_level)}" * options.purses)
        case "court" if order.patron in patrons:
            return courting(sheet, patrons[order.patron], options)
        case "event" if event and order.enters(event):
            return _entering(sheet, event, options)
        case "other":
            return "The referee judges it"
    return ""


def _odds(chance: Fraction) -> str:
    return roughly(float(chance)) if 0 < chance < 1 else percent(chance)


def _training(sheet: Character, skill: Skill, options: Options) -> str:
    value = sheet.skill(skill)
    left = downtime.marks_needed(value, options) - downtime.marks_held(sheet, skill, options)
    return f"{value} → {value + 1}" + (f" in {counted(left, 'week')}" if left > 1 else " this week")


def _entering(sheet: Character, event: Event, options: Options) -> str:
    """Who else will enter is not known, so a contest's odds are those of his own first check."""
    chance = _odds(first_chance(sheet, event, options))
    if event.kind == "occasion":
        return f"{chance} chance of +{event.prize} SP"
    prize = f"+{event.prize} SP for a win" if event.prize else "No prize"
    return f"{prize}; {chance} to {_FIRST_FEATS[event.kind]}"


def courting(sheet: Character, patron: Patron, options: Options) -> str:
    if patron.level <= sheet.social_level:
        return ""
    attempt = attempts.paying_court(sheet, patron, 1, options)
    return f"{_odds(attempt.chance)} chance of +{attempt.points} SP"


def is_hopeless(
    order: Week, week: int, sheet: Character, rules: MonthRules, patrons: Mapping[str, Patron]
) -> bool:
    """Whether its `worth` would give a chance of 0%."""
    if order.action == "event" and (event := rules.month.event(week)):
        return not first_chance(sheet, event, rules.options)
    patron = patrons.get(order.patron)
    return bool(patron and not attempts.paying_court(sheet, patron, week, rules.options).chance)


def betters(sheet: Character, patrons: Mapping[str, Patron], options: Options) -> list[str]:
    """The keys of those to whom he could pay court, the most promising first."""

    def promise(key: str) -> tuple[Fraction, str]:
        attempt = attempts.paying_court(sheet, patrons[key], 1, options)
        return -attempt.chance * attempt.points, patrons[key].name

    return sorted((key for key in patrons if patrons[key].level > sheet.social_level), key=promise)

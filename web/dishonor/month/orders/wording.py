"""Months, events, orders and their outlook, in words."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rules.campaign import Campaign
from rules.dates import Date
from rules.dishonor import matrix, status
from rules.dishonor.attempts import Attempt, Attempted, Patron
from rules.dishonor.calendar import Event, Month
from rules.dishonor.character import Character
from rules.dishonor.diary import NO_PATRONS, Diary, Lapse, MonthRules
from rules.dishonor.duel import WOUNDING, Terms
from rules.dishonor.options import Options
from rules.dishonor.orders import Accepts, Challenge, Orders, Week
from rules.dishonor.purse import Club, Post
from web.wording.figures import counted, figure, signed

ACCEPTS: dict[Accepts, str] = {
    "bloodless": "Only if bloodless",
    "short of death": "Any but “to the death”",
    "any": "Any challenge",
    "none": "No challenge",
}
_TERMS: dict[Terms, str] = {
    "one exchange": "one exchange",
    "first blood": "to first blood",
    "until one yields": "until one yields",
    "to the death": "to the death",
}
_ACTIONS = {"idle": "Idle", "rest": "Rest", "carouse": "Carouse", "court": "Pay court"}


def dated(date: Date | None, number: int) -> str:
    return str(date) if date else f"Month {number}"


def month_name(campaign: Campaign, number: int) -> str:
    """The date that a month had, or has. An undated one goes by its number."""
    month = campaign.month_numbered(number)
    return dated(month.date if month else None, number)


def crowns(amount: int) -> str:
    return counted(amount, "crown")


def event_terms(event: Event) -> str:
    """Such as "Marksmanship wager, Average, for 2 SP"."""
    kind = {
        "wager": f"{event.skill} wager, {event.difficulty}",
        "tournament": f"{event.skill} tournament",
        "occasion": f"occasion, {event.difficulty} Etiquette",
    }.get(event.kind, event.kind)
    return kind[0].upper() + kind[1:] + (f", for {event.prize} SP" if event.prize else "")


def club_terms(club: Club, purses: bool) -> str:
    dues = f" for {crowns(club.dues)}" if purses and club.dues else ""
    return f"{club.points} SP a month{dues}, from Social Level {club.lowest_level}"


def post_terms(post: Post, purses: bool) -> str:
    gains = [f"{signed(post.points)} SP"] if post.points else []
    if purses and post.crowns:
        gains.append(f"{signed(post.crowns)} crown{'s' * (abs(post.crowns) != 1)}")
    return f"{', '.join(gains)} a month" if gains else ""


def means(sheet: Character, options: Options) -> str:
    """His purse, club and posts in a line."""
    purse, told = sheet.purse, []
    if options.purses:
        held = f"{crowns(purse.debt)} owed" if purse.debt else crowns(purse.crowns)
        told.append(f"{held}, allowance {purse.allowance}")
    told += [sheet.club] if options.clubs and sheet.club else []
    told += [post.name for post in sheet.posts] if options.posts else []
    return " · ".join(told) or "No club or post"


def extras(orders: Orders, rules: MonthRules) -> str:
    """What orders say besides their weeks, where it is not the usual."""
    told = ["Lives lavishly"] if rules.options.purses and orders.triple_support else []
    if orders.club == "":
        told.append("Resigns from the club")
    elif orders.club and (club := rules.club_by_key(orders.club)):
        told.append(f"Joins {club.name}")
    if orders.gazette_letter:
        told.append("Writes to the Gazette")
    if orders.accepts != "short of death":
        told.append(f"Accepts {ACCEPTS[orders.accepts].lower()}")
    return " · ".join(told)


def attempted(made: Attempted) -> str:
    """Such as "Etiquette 7 against 8 needs 8, and rolls 9: a success"."""
    result = "a success" if made.success else "a miss"
    return f"{_needs(made.attempt, made.target)}, and rolls {made.roll.total}: {result}."


def _needs(attempt: Attempt, target: int) -> str:
    cell = matrix.cell(target)
    needs = {"A": "cannot miss", "X": "cannot succeed"}.get(cell, f"needs {cell}")
    return f"{attempt.skill.capitalize()} {attempt.value} against {attempt.opposition} {needs}"


def action(order: Week, week: int, month: Month, patrons: Mapping[str, Patron] = NO_PATRONS) -> str:
    if patron := patrons.get(order.patron):
        return f"Pay court to {patron.name}"
    if order.action == "train":
        return f"Train {order.skill.capitalize()}"
    if order.action == "event":
        event = month.event(week)
        if event and not order.enters(event):
            return "Enter the former event"
        verb = "Attend" if event and event.kind == "occasion" else "Enter"
        return f"{verb} {event.name if event else 'the event'}"
    return f"“{order.words}”" if order.action == "other" else _ACTIONS[order.action]


def duel_terms(challenge: Challenge) -> str:
    if challenge.kind in WOUNDING:
        return f"{challenge.kind.capitalize()}, {_TERMS[challenge.terms]}"
    return "Exhibition with swords" if challenge.kind == "exhibition" else "Repartee"


def standing_order(accepts: Accepts, sheet: Character, options: Options, who: str) -> str:
    """Terms short of death can still kill, as one blow may take all his Endurance."""
    fate = "killed" if options.at_zero == "dead" else "struck down"
    cost = status.to_decline(sheet.social_level)
    declining = f" Declining someone who has cause costs {cost} SP." if cost else ""
    return {
        "any": f"{who} can be {fate} in a duel, and cannot yield a duel to the death.",
        "short of death": f"{who} can be {fate} even so, by one blow in a duel that wounds.",
    }.get(accepts, f"{who} cannot be hurt or killed by a challenger.{declining}")


def challenged_by(name: str, challenge: Challenge) -> str:
    return f"{name} challenges in week {challenge.week}: {duel_terms(challenge).lower()}"


class WeekSummary(NamedTuple):
    """A week of someone's orders. `kind` is its action's own name."""

    kind: str
    action: str
    challenges: tuple[str, ...]


def _asked(challenge: Challenge, foe: str) -> str:
    taunt = f". “{challenge.taunt}”" if challenge.taunt else ""
    return f"{foe}: {duel_terms(challenge).lower()}{taunt}"


def weeks(
    orders: Orders, month: Month, foes: Sequence[str], patrons: Mapping[str, Patron] = NO_PATRONS
) -> tuple[WeekSummary, ...]:
    """`foes` has a name for each challenge."""
    asked = list(zip(orders.challenges, foes, strict=True))
    return tuple(
        WeekSummary(
            order.action,
            action(order, week, month, patrons),
            tuple(_asked(each, foe) for each, foe in asked if each.week == week),
        )
        for week, order in enumerate(orders.weeks, 1)
    )


def lapse(each: Lapse) -> str:
    return f"Week {each.week}: {each.reason}" if each.week else each.reason


def movement(level: int, next_level: int) -> str:
    """What a month does to a Social Level."""
    verb = "rises to" if next_level > level else "drops to" if next_level < level else "stays at"
    return f"{verb} Social Level {next_level}"


class MonthOutlook(NamedTuple):
    """What a month comes to: his `points`, the `least` and `most` by luck, and his `purse`.

    `change` is to his Social Level. One who keeps his level has nothing `to_keep` or `to_rise`.
    """

    points: int
    least: int
    most: int
    purse: str
    meaning: str
    change: int
    to_keep: int = 0
    to_rise: int = 0

    @property
    def figures(self) -> str:
        """Such as "9 SP (12 with luck), 14 crowns left"."""
        luck = f" ({figure(self.most)} with luck)" if self.most > self.points else ""
        if self.least < self.points:
            luck = f" ({figure(self.least)} to {figure(self.most)}, by luck)"
        return ", ".join(filter(None, (f"{figure(self.points)} SP{luck}", self.purse)))

    @property
    def aim(self) -> str:
        """The next figure that he needs."""
        if self.points < self.to_keep:
            return f"needs {self.to_keep} SP in all to stay"
        return f"needs {self.to_rise} SP in all to rise" if self.points < self.to_rise else ""


def outlook(diary: Diary, *, final: bool = False) -> MonthOutlook:
    """Until it is `final`, no dice have been thrown."""
    sheet, purse = diary.sheet, diary.sheet.purse
    level, left = sheet.social_level, ""
    if diary.rules.options.purses:
        left = f"{crowns(purse.debt)} owed" if purse.debt else f"{crowns(purse.crowns)} left"
    points = sheet.status_points
    to_lose, to_win = (0, 0) if final else (diary.to_lose, diary.to_win)
    figures = points, points - to_lose, points + to_win, left
    if diary.keeps_level:
        return MonthOutlook(*figures, f"the referee’s own, so stays at Social Level {level}", 0)
    lowest, highest = diary.level_with(-to_lose), diary.level_with(to_win)
    if lowest == highest:
        meaning = movement(level, lowest)
    elif lowest == level:
        meaning = f"{movement(level, level)}, or may rise"
    else:
        meaning = f"may keep Social Level {level}{', or even rise' if highest > level else ''}"
    change = lowest - level if lowest == highest else 0
    to_keep = status.to_hold(level) if level > 1 else 0
    return MonthOutlook(*figures, meaning, change, to_keep, status.to_rise(level))

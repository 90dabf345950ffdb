"""The orders that a referee's character with a temper writes for himself (house)."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from rules.campaign import Campaign
from rules.dice import Dice
from rules.dishonor import attempts, downtime, matrix
from rules.dishonor.calendar import WEEKS, Event
from rules.dishonor.duel import SKILL_OF, WOUNDING, Terms
from rules.dishonor.orders import Challenge, Orders, Weapon, Week
from rules.dishonor.purse import Club
from rules.dishonor.tempers import HABITS
from rules.month import sealing
from rules.month.orders import Court
from rules.month.society import Society

Choice = TypeVar("Choice")

# He keeps away from a foe who is known to be this much better or worse at the skill.
UNEVEN = 4
# In choosing a foe, a stranger of his own standing counts 1. A grudge counts up to a limit.
PLAYERS_WEIGHT, GRUDGE_WEIGHT, LONGEST_GRUDGE = 2, 2, 8
# Outside his own skills, he enters an event only if he is at least this good.
ABLE = 12
# He picks no fight with someone whom this score, plus his lead in skill, would kill.
HARD_BLOW = 6


def living_court(campaign: Campaign, root: bytes) -> Court:
    """The court with its tempers' orders, which follow from the month's secret."""
    court = Court(campaign)
    if not (writers := sorted(court.tempered - court.given.keys(), key=int)):
        return court
    secret, society, own = sealing.secret_of(campaign, root), Society(campaign), {}
    for id in writers:
        dice = sealing.dice(secret, sealing.seed(0, "temper", court.living[id].identity or id))
        own[id] = _Writer(court, society, id, dice).orders()
    return Court(campaign, own)


class _Writer:
    """Writes one month's orders, counting his crowns and his patrons as he goes."""

    def __init__(self, court: Court, society: Society, id: str, dice: Dice) -> None:
        self._id, self._society, self._dice = id, society, dice
        self._sheet = sheet = court.living[id]
        self._rules, self._options = court.rules, court.rules.options
        self._habits, self._standing = HABITS[sheet.temper], court.orders(id)
        pay = sum(post.crowns for post in sheet.posts) if self._options.posts else 0
        self._income = sheet.purse.allowance + pay - 2 * sheet.social_level
        self._crowns = sheet.purse.crowns + self._income
        self._courted: set[str] = set()

    def orders(self) -> Orders:
        """Any standing orders that the referee gave him still hold."""
        sheet, orders = self._sheet, self._standing
        club, resting = self._club(), self._weeks_of_rest()
        weeks = tuple(
            Week("rest") if week <= resting else self._week(week, member=club is not None)
            for week in WEEKS
        )
        if club != self._rules.club(sheet.club):
            orders = replace(orders, club=club.key if club else "")
        if resting and orders.accepts == "short of death":
            orders = replace(orders, accepts="bloodless")
        lavish = self._habits.lavish and self._spend(sheet.social_level)
        free = WEEKS[resting:] if sheet.condition == "fit" else ()
        challenges = self._challenges(free) if free else ()
        return replace(orders, weeks=weeks, triple_support=lavish, challenges=challenges)

    def _pick(self, choices: Sequence[Choice]) -> Choice:
        """Four dice make 1,296 lots, shared out as evenly as they go."""
        lot = sum((face - 1) * 6**place for place, face in enumerate(self._dice.roll(4).faces))
        return choices[lot * len(choices) // 6**4]

    def _spend(self, crowns: int) -> bool:
        """He borrows for nothing but his support."""
        if self._options.purses and crowns > max(0, self._crowns):
            return False
        self._crowns -= crowns
        return True

    def _club(self) -> Club | None:
        """The best that he can pay for. He moves only to one that his income would keep up."""
        own, level = self._rules.club(self._sheet.club), self._sheet.social_level
        within_reach = [
            club
            for club in (self._rules.clubs if self._options.clubs else ())
            if club.lowest_level <= level
            and (not self._options.purses or club.dues <= max(0, self._income))
        ]
        best_first = sorted(filter(None, (own, *within_reach)), key=lambda club: -club.points)
        return next((club for club in best_first if self._spend(club.dues)), None)

    def _weeks_of_rest(self) -> int:
        """Enough to bring him back to three quarters of his Endurance."""
        short = 3 * self._sheet.max_endurance // 4 - self._sheet.endurance
        return max(0, -(-short // downtime.weekly_recovery(self._sheet, self._options)))

    def _week(self, week: int, *, member: bool) -> Week:
        pastime, event = self._pick(self._habits.pastimes), self._rules.month.event(week)
        if event and self._is_drawn_to(event):
            return Week("event", event=event.key)
        if pastime == "carouse" and member and self._spend(self._sheet.social_level):
            return Week("carouse")
        if pastime != "train" and (patron := self._patron()):
            self._courted.add(patron)
            return Week("court", patron=patron)
        return Week("train", self._pick(self._habits.skills))

    def _is_drawn_to(self, event: Event) -> bool:
        if event.kind == "occasion":
            return 3 * attempts.attending(self._sheet, event).chance >= 1
        able = self._sheet.skill(event.skill) >= ABLE
        return event.skill in self._habits.skills or (able and self._pick((True, False)))

    def _patron(self) -> str:
        """Someone of whichever level promises most, if any promises anything."""
        own, etiquette = self._sheet.social_level, self._sheet.etiquette

        def promise(level: int) -> float:
            points = min(level - own, self._options.court_points)
            return points * float(matrix.chance(matrix.target(etiquette, level)))

        levels = (level for level in self._society.by_level if level > own and promise(level))
        for level in sorted(levels, key=lambda level: (-promise(level), level)):
            if left := [id for id in self._society.by_level[level] if id not in self._courted]:
                return self._pick(left)
        return ""

    def _challenges(self, weeks: Sequence[int]) -> tuple[Challenge, ...]:
        """He takes up a cause before he picks a quarrel, and never fights to the death."""
        habits = self._habits
        for offender in self._society.offenders(self._id):
            # A cause keeps until its foe's wounds have healed.
            if offender not in self._society.wounded:
                return (self._satisfaction(offender, weeks[0]),)
        if not (kind := self._pick(habits.quarrels)) or not (foes := self._foes(kind)):
            return ()
        week, foe, taunt = self._pick(weeks), self._pick(foes), self._pick(habits.taunts)
        return (Challenge(week, foe, kind, _mild_terms(kind), taunt=taunt),)

    def _satisfaction(self, foe: str, week: int) -> Challenge:
        """With his better weapon, unless only the other would spare the foe's life."""
        sheet = self._sheet
        weapons: tuple[Weapon, ...] = ("swords", "pistols")
        weapon = min(
            weapons, key=lambda each: (self._might_kill(foe, each), -sheet.skill(SKILL_OF[each]))
        )
        terms: Terms = "until one yields" if self._habits.fierce else _mild_terms(weapon)
        return Challenge(
            week, foe, weapon, "one exchange" if self._might_kill(foe, weapon) else terms
        )

    def _foes(self, kind: Weapon) -> list[str]:
        """Each as many times as he is likely to be chosen. Blood is shed only over a grudge."""
        society, sheet = self._society, self._sheet
        grudges, foes = society.grudges(sheet.name), []
        equals = [] if kind in WOUNDING else society.equals(self._id, sheet.social_level)
        for id in dict.fromkeys(each for each in (*equals, *grudges) if each in society.in_view):
            known, skill = society.numbers.get(id), SKILL_OF[kind]
            uneven = known and abs(getattr(known, skill) - sheet.skill(skill)) >= UNEVEN
            if id != self._id and not uneven and not self._might_kill(id, kind):
                weight = 1 + GRUDGE_WEIGHT * min(grudges[id], LONGEST_GRUDGE)
                foes += [id] * weight * (PLAYERS_WEIGHT if id in society.played else 1)
        return foes

    def _might_kill(self, id: str, kind: Weapon) -> bool:
        """Whether that foe is known to be too weak to live through one hard blow."""
        if kind not in WOUNDING or not (known := self._society.numbers.get(id)):
            return False
        options = self._options
        sword = self._sheet.strength if options.sword_wound == "strength" else options.sword_factor
        edge: int = self._sheet.skill(SKILL_OF[kind]) - getattr(known, SKILL_OF[kind])
        blow = min(12, HARD_BLOW + edge)
        return known.endurance <= blow * (sword if kind == "swords" else options.pistol_factor)


def _mild_terms(weapon: Weapon) -> Terms:
    return "one exchange" if weapon == "pistols" else "first blood"

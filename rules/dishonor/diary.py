"""One character's month, apart from its dice: what he pays, and what each week's action does.

The referee's desk and a player's own page both forecast from this, so they agree.
"""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from types import MappingProxyType
from typing import NamedTuple

from rules.dice import Roll
from rules.dishonor import attempts, downtime, matrix, status
from rules.dishonor.attempts import Attempt, Attempted, Patron
from rules.dishonor.calendar import WEEKS, Event, Month
from rules.dishonor.character import MAX_LEDGER, MAX_POINTS, Award, Character
from rules.dishonor.options import Options
from rules.dishonor.orders import Orders, Week
from rules.dishonor.purse import MAX_BOOKINGS, MAX_CROWNS, Booking, Club
from rules.errors import RuleError

CREDIT_A_LEVEL = 100
NO_PATRONS: Mapping[str, Patron] = MappingProxyType({})


class MonthRules(NamedTuple):
    """What everyone plays a month by: the options, its date and events, and the clubs."""

    options: Options
    month: Month
    clubs: tuple[Club, ...] = ()

    def club(self, name: str) -> Club | None:
        open_clubs = self.clubs if self.options.clubs else ()
        return next((club for club in open_clubs if club.name == name), None)

    def club_by_key(self, key: str) -> Club | None:
        return next((self.club(club.name) for club in self.clubs if club.key == key), None)


class Lapse(NamedTuple):
    """An order that cannot be carried out, and why. Week 0 is the month's start."""

    week: int
    reason: str


class Diary:
    """A month as one character lives it. Opening it books whatever falls due at its start.

    One of the referee's who `keeps_level` pays for no support (ruling). `patrons` are the living,
    by the keys that his orders use. `attempts` are the checks that his weeks call for, and
    `attempted` those for which dice have been thrown.
    """

    def __init__(
        self,
        sheet: Character,
        orders: Orders,
        rules: MonthRules,
        keeps_level: bool = False,
        patrons: Mapping[str, Patron] = NO_PATRONS,
    ) -> None:
        self.sheet, self.orders, self.rules, self.keeps_level = sheet, orders, rules, keeps_level
        self.lapses = [Lapse(*each) for each in orders.astray]
        self.done: dict[int, Week] = {}
        self.attempts: dict[int, Attempt] = {}
        self.attempted: dict[int, Attempted] = {}
        self._patrons = patrons
        self.supported = True
        self.joined = False
        self.club: Club | None = None
        # Whether he went down in one of these weeks, which ends his month.
        self.felled = False
        self._book(0, sheet.purse.allowance, "Allowance")
        self._draw_posts()
        if rules.options.purses and not keeps_level:
            self._pay_support()
        self._choose_club()
        self._pay_dues()

    def _book(self, points: int, crowns: int, reason: str, week: int = 0) -> None:
        """What a purse cannot hold is left out, and said to be."""
        if points or crowns:
            self.make_room(week)
        if points:
            self.sheet = status.award(self.sheet, points, reason)
        if crowns and self.rules.options.purses:
            purse = self.sheet.purse
            fits = max(-MAX_CROWNS, min(MAX_CROWNS, purse.crowns + crowns)) - purse.crowns
            if fits != crowns:
                lost = f"{abs(crowns - fits):,} of “{reason}”"
                self._lapse(week, f"A purse stops at {MAX_CROWNS:,} crowns, so {lost} is left out.")
            self.sheet = replace(self.sheet, purse=purse.booked(fits, reason))

    def make_room(self, week: int) -> None:
        """A full ledger must not keep the month from ending."""
        points, self.sheet = self.sheet.status_points, _with_ledger_room(self.sheet)
        if self.sheet.status_points != points:
            kept = f"{self.sheet.status_points:,} of its {points:,} Status Points"
            self._lapse(week, f"The ledger is full, and keeps {kept}.")

    def _buy(self, points: int, cost: int, reason: str) -> bool:
        """A shortfall is borrowed, up to 100 × Social Level (book)."""
        credit = self.sheet.purse.crowns + CREDIT_A_LEVEL * self.sheet.social_level
        if self.rules.options.purses and cost > max(0, credit):
            return False
        self._book(points, -cost, reason)
        return True

    def _lapse(self, week: int, reason: str) -> None:
        self.lapses.append(Lapse(week, reason))

    def _draw_posts(self) -> None:
        """Those that pay come before those that cost."""
        posts = self.sheet.posts if self.rules.options.posts else ()
        for post in sorted(posts, key=lambda post: post.crowns < 0):
            if not self._buy(post.points, -post.crowns, post.name):
                self._lapse(0, f"No money or credit is left to keep up “{post.name}”.")

    def _pay_support(self) -> None:
        """Support costs 2 × Social Level; 3 × gains 1 Status Point (book)."""
        level = self.sheet.social_level
        if self.orders.triple_support and self._buy(1, 3 * level, "Living lavishly"):
            return
        self.supported = self._buy(0, 2 * level, "Living plainly")
        if not self.supported:
            self._lapse(0, "No money or credit is left to live on, which costs a Social Level.")
        elif self.orders.triple_support:
            self._lapse(0, "Money and credit stretch to living plainly, but not lavishly.")

    def _choose_club(self) -> None:
        """One club at most (book), joined or left at the month's start (ruling)."""
        wanted = self.orders.club
        if wanted is None:
            return
        club = self.rules.club_by_key(wanted)
        if club and club.name == self.sheet.club:
            return
        if wanted and not club:
            self._lapse(0, "The club to be joined has closed, or another has replaced it.")
        elif club and self.sheet.social_level < club.lowest_level:
            self._lapse(0, f"{club.name} admits nobody under Social Level {club.lowest_level}.")
        else:
            self.sheet = replace(self.sheet, club=club.name if club else "")
            self.joined = bool(club)

    def _pay_dues(self) -> None:
        """A member gains his club's Status Points by paying, whether or not he goes (book)."""
        club = self.rules.club(self.sheet.club)
        if club and self._buy(club.points, club.dues, f"Member of {club.name}"):
            self.club = club
        elif club:
            self._lapse(0, f"No money or credit is left for the dues of {club.name}.")

    def act(self, week: int) -> None:
        """Take the week's one action (book). The dead do nothing, and the down rest (ruling)."""
        order = self.orders.weeks[week - 1]
        laid_up = self.felled or self.sheet.endurance <= 0
        if laid_up and order.action not in ("idle", "rest"):
            state = "dead" if self.sheet.dead else "laid up"
            self._lapse(week, f"{self.sheet.name} is {state} by then.")
        if self.sheet.dead or (order.action == "idle" and not self.felled):
            return
        taken = Week("rest") if laid_up else order
        try:
            self._carry_out(week, taken)
        except RuleError as error:
            self._lapse(week, str(error))
        else:
            self.done[week] = taken

    def _carry_out(self, week: int, order: Week) -> None:
        sheet, options = self.sheet, self.rules.options
        if order.action == "train":
            self.sheet = downtime.train(sheet, order.skill, 1, options)
        elif order.action == "rest" and sheet.endurance < sheet.max_endurance:
            self.sheet = downtime.rest(sheet, 1, options)
        elif order.action == "event":
            if not (event := self.rules.month.event(week)):
                raise RuleError("No event is announced for that week.")
            if not order.enters(event):
                raise RuleError(f"{event.name} is not the event that was entered.")
            if event.kind == "occasion":
                self.attempts[week] = attempts.attending(sheet, event)
        elif order.action == "carouse":
            self._carouse()
        elif order.action == "court":
            self._pay_court(week, order)
        elif attempt := attempts.judged(sheet, order, week):
            self.attempts[week] = attempt
        elif order.judgement:
            self._book(order.judgement.points, order.judgement.crowns, order.words, week)

    def _carouse(self) -> None:
        """Carousing must be ordered, costs Social Level in crowns, and gains 1 SP (book)."""
        if not self.club:
            raise RuleError(f"{self.sheet.name} is not a paid-up member of any club.")
        reason = f"Carousing at {self.club.name}"
        if not self._buy(1, self.sheet.social_level, reason):
            raise RuleError("No money or credit is left to carouse.")

    def _pay_court(self, week: int, order: Week) -> None:
        """Each patron can be courted once a month by each suitor (house)."""
        if not (patron := self._patrons.get(order.patron)):
            raise RuleError("The patron to be courted is dead, or no longer in the campaign.")
        if any(each.patron == order.patron for each in self.done.values()):
            raise RuleError(f"{patron.name} can be courted only once a month.")
        self.attempts[week] = attempts.paying_court(self.sheet, patron, week, self.rules.options)

    def settle(self, week: int, roll: Roll) -> Attempted:
        """Make that week's attempt with this roll, and book what a success gains."""
        attempt = self.attempts[week]
        made = self.attempted[week] = attempts.made(self.sheet, attempt, roll)
        if made.success:
            self._book(attempt.points, attempt.crowns, attempt.reason, week)
        return made

    def receive_court(self, week: int) -> None:
        self._book(attempts.PATRON_POINTS, 0, "Sought as a patron", week)

    @property
    def next_level(self) -> int:
        return self.level_with(0)

    def level_with(self, more: int) -> int:
        """Whoever cannot pay for support loses a level, and moves no further (book)."""
        level = self.sheet.social_level
        if self.keeps_level or self.sheet.dead:
            return level
        return status.next_level(self.sheet, more) if self.supported else max(1, level - 1)

    @property
    def to_win(self) -> int:
        """The Status Points that winning every check, event and duel that he seeks would add."""
        options, month = self.rules.options, self.rules.month
        entered = (month.event(week) for week, done in self.done.items() if done.action == "event")
        prizes = sum(
            event.prize
            for event in entered
            if event and event.kind != "occasion"
            # A steeplechase may begin with an easier jump.
            if event.kind == "steeplechase" or first_chance(self.sheet, event, options)
        )
        checks = sum(max(0, each.points) for each in self.attempts.values() if each.chance)
        duels = sum(
            options.repartee_stake if challenge.kind == "repartee" else options.duel_prize
            for challenge in self.orders.duels
        )
        return prizes + checks + duels

    @property
    def to_lose(self) -> int:
        """Those that losing them all would take away. Only a Repartee has a stake."""
        repartees = sum(each.kind == "repartee" for each in self.orders.duels)
        return repartees * self.rules.options.repartee_stake


def first_chance(sheet: Character, event: Event, options: Options) -> Fraction:
    """That of his first check in an event. A steeplechase's is taken to be Average."""
    if event.kind == "occasion":
        return attempts.attending(sheet, event).chance
    difficulty = event.difficulty if event.kind == "wager" else options.tournament_rounds[0]
    opposition = matrix.OPPOSITION["Average" if event.kind == "steeplechase" else difficulty]
    return matrix.chance(matrix.target(sheet.skill(event.skill), opposition))


def forecast(
    sheet: Character,
    orders: Orders,
    rules: MonthRules,
    keeps_level: bool = False,
    patrons: Mapping[str, Patron] = NO_PATRONS,
) -> Diary:
    """The month as it would go if no dice were thrown."""
    diary = Diary(sheet, orders, rules, keeps_level, patrons)
    for week in WEEKS:
        diary.act(week)
    return diary


def _with_ledger_room(sheet: Character) -> Character:
    """Add up the older half of a full ledger, or all of it if that half is too much for a line."""
    if len(sheet.ledger) >= MAX_LEDGER:
        old, recent = sheet.ledger[: MAX_LEDGER // 2], sheet.ledger[MAX_LEDGER // 2 :]
        total = sum(line.points for line in old)
        if abs(total) > MAX_POINTS:
            total, recent = max(-MAX_POINTS, min(MAX_POINTS, sheet.status_points)), ()
        sheet = replace(sheet, ledger=(Award(total, "Earlier lines"), *recent))
    if len(lines := sheet.purse.ledger) >= MAX_BOOKINGS:
        carried = Booking(sum(line.crowns for line in lines[: MAX_BOOKINGS // 2]), "Earlier lines")
        purse = replace(sheet.purse, ledger=(carried, *lines[MAX_BOOKINGS // 2 :]))
        sheet = replace(sheet, purse=purse)
    return sheet

"""The orders that a campaign holds: taking them, repeating them, and seeing what they will do."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import cached_property
from typing import Literal, NamedTuple

from rules.campaign import Campaign, Playable
from rules.dishonor import diary
from rules.dishonor.attempts import Patron
from rules.dishonor.calendar import WEEKS, Month
from rules.dishonor.character import Character
from rules.dishonor.diary import Diary, Lapse, MonthRules
from rules.dishonor.orders import Judgement, Orders, Week
from rules.errors import RuleError
from rules.month import turnover
from rules.month.addressing import Directory, with_judgements, with_marks
from rules.month.letters import Letter
from rules.month.sealing import seal

Verdict = Literal["taken", "held", "refused"]


class Receipt(NamedTuple):
    """What became of a letter. `reasons` say why it, or some part of it, cannot be carried out."""

    letter: Letter
    verdict: Verdict
    id: str = ""
    reasons: tuple[Lapse, ...] = ()


class Court:
    """A campaign as its month sees it.

    `own` are the orders that those with a temper wrote, which `own_orders.living_court` supplies.
    """

    def __init__(self, campaign: Campaign, own: Mapping[str, Orders] | None = None) -> None:
        self.campaign, self.own = campaign, own or {}
        self.number = campaign.month_number
        self.rules = MonthRules(campaign.rulings.dishonor, campaign.month, campaign.clubs)
        self.everyone = campaign.roster(Character)
        self.living = {id: sheet for id, sheet in self.everyone.items() if not sheet.dead}
        self.has_players = any(sheet.player for sheet in self.everyone.values())

    @cached_property
    def given(self) -> dict[str, Orders]:
        """This month's orders, by sheet."""
        held = self.campaign.orders
        return {id: held[id] for id in self.living if _stand(held.get(id), self.number)}

    @cached_property
    def patrons(self) -> dict[str, Patron]:
        """The living, as a suitor knows them."""
        living = self.living.items()
        return {id: Patron(each.name, each.social_level, each.identity) for id, each in living}

    @cached_property
    def tempered(self) -> set[str]:
        """Those who write their own orders when the referee gives none."""
        return {id for id, sheet in self.living.items() if sheet.temper and not sheet.player}

    @cached_property
    def played_by_hand(self) -> dict[str, Playable]:
        """The bouts that have been applied during this month, oldest first."""
        bouts = self.campaign.bouts.items()
        return {id: bout.play for id, bout in bouts if bout.month == self.number}

    @cached_property
    def newly_dead(self) -> dict[str, Character]:
        """Those who have died since the last month ended."""
        return turnover.newly_dead(self.campaign, self.everyone)

    @property
    def owing(self) -> list[str]:
        """The players' characters that have no orders yet."""
        return [id for id, sheet in self.living.items() if sheet.player and id not in self.given]

    @property
    def unjudged(self) -> list[tuple[str, int]]:
        """The sheet and week of each order in a player's own words that awaits the referee."""
        return [
            (id, week)
            for id, orders in self.given.items()
            for week, order in enumerate(orders.weeks, 1)
            if order.action == "other" and not order.judgement
        ]

    def indisposed(self, id: str) -> bool:
        """A player's character with no orders (book), who cannot be challenged (ruling)."""
        return bool(self.living[id].player) and id not in self.given

    def can_repeat(self, id: str) -> bool:
        """Whether he has no orders, but had some in an earlier month that were not withdrawn."""
        last = None if id in self.tempered else self.campaign.orders.get(id)
        return last is not None and not last.withdrawn and id not in self.given

    def keeps_level(self, sheet: Character) -> bool:
        """The referee's characters keep their level, unless they have a temper (ruling ★)."""
        keeps = self.rules.options.referee_keeps_level
        return keeps and self.is_referees(sheet) and not sheet.temper

    def is_referees(self, sheet: Character) -> bool:
        """At a table that names no players, only a temper shows that a sheet is not a player's."""
        return not sheet.player and (self.has_players or bool(sheet.temper))

    def orders(self, id: str) -> Orders:
        """With none for this month, nor a temper, he is idle under his last standing orders."""
        return self.own.get(id) or in_force(self.campaign.orders.get(id), self.number)

    def forecast(self, id: str, orders: Orders | None = None) -> Diary:
        """His month with no dice thrown, under these orders or else his own."""
        sheet, orders = self.living[id], orders or self.orders(id)
        foreseen = diary.forecast(sheet, orders, self.rules, self.keeps_level(sheet), self.patrons)
        foreseen.lapses += self.undeliverable(id, orders)
        return foreseen

    def undeliverable(self, id: str, orders: Orders) -> list[Lapse]:
        """The challenges in his orders that can reach nobody."""
        return [
            Lapse(challenge.week, reason)
            for challenge in orders.challenges
            if (reason := cannot_meet(id, challenge.foe, self.everyone))
        ]


def _stand(orders: Orders | None, number: int) -> bool:
    return orders is not None and orders.month == number and not orders.withdrawn


def in_force(latest: Orders | None, number: int) -> Orders:
    """The orders in force in month `number`, given the latest that were written."""
    if latest is None:
        return Orders(number)
    if _stand(latest, number):
        return latest
    return Orders(number, accepts=latest.accepts, yields_at=latest.yields_at)


def cannot_meet(id: str, foe: str, sheets: Mapping[str, Character]) -> str:
    """Why a challenge can never be delivered, or ""."""
    if foe == id:
        return "Nobody can challenge himself."
    if foe not in sheets:
        return "The character challenged is no longer in the campaign."
    return f"{sheets[foe].name} is dead, and cannot be challenged." if sheets[foe].dead else ""


def repeated(last: Orders, number: int, month: Month) -> Orders:
    """The same weeks and support again. A challenge, answer, new club or judgement serves once.

    The week of an event that this `month` lacks is left idle.
    """

    def again(week: int, order: Week) -> Week:
        event = month.event(week)
        is_past = order.action == "event" and not (event and order.enters(event))
        return Week() if is_past else replace(order, judgement=None)

    weeks = tuple(map(again, WEEKS, last.weeks))
    return Orders(
        number, weeks, last.triple_support, accepts=last.accepts, yields_at=last.yields_at
    )


def give(campaign: Campaign, given: Mapping[str, Orders]) -> Campaign:
    """The referee's own entry. It keeps the number of any letter that it replaces."""
    held = dict(campaign.orders)
    for id, orders in given.items():
        if (sheet := campaign.sheet(id, Character)).dead:
            raise RuleError(f"{sheet.name} is dead, and takes no orders.")
        if orders.month != campaign.month_number:
            raise RuleError("That month has already ended.")
        before = _latest(held.get(id), orders.month)
        held[id] = replace(with_judgements(orders, before), written=before.written)
    return replace(campaign, orders=held)


def withdraw(campaign: Campaign, id: str) -> Campaign:
    """They are kept, for their standing orders and the referee's marks."""
    if not (orders := Court(campaign).given.get(id)):
        raise RuleError(f"{campaign.sheet(id, Character).name} has no orders to withdraw.")
    return replace(campaign, orders={**campaign.orders, id: replace(orders, withdrawn=True)})


def _latest(held: Orders | None, number: int) -> Orders:
    """What he last gave for that month, even if it was withdrawn."""
    return held if held and held.month == number else in_force(held, number)


def judge(campaign: Campaign, judgements: Mapping[tuple[str, int], Judgement]) -> Campaign:
    """Put the referee's judgements, by sheet and week, beside the words that they are for."""
    held = dict(campaign.orders)
    for (id, week), judgement in judgements.items():
        weeks = list(held[id].weeks)
        weeks[week - 1] = replace(weeks[week - 1], judgement=judgement)
        held[id] = replace(held[id], weeks=tuple(weeks))
    return replace(campaign, orders=held)


def is_for(letter: Letter, campaign: Campaign) -> bool:
    """A copy of a campaign has another id, but the same seal."""
    same_seal = bool(letter.seal) and seal(campaign.month.secret).startswith(letter.seal)
    return same_seal or letter.campaign == campaign.id


def take(
    campaign: Campaign, letters: Iterable[Letter], fold: Callable[[str], str] = str.casefold
) -> tuple[Campaign, list[Receipt]]:
    """Each letter replaces its character's orders, in turn. `fold` matches names."""
    court, directory, held = Court(campaign), Directory(campaign, fold), dict(campaign.orders)
    receipts: list[Receipt] = []
    for letter in letters:
        try:
            id = _sender(letter, court, directory)
        except RuleError as error:
            receipts.append(Receipt(letter, "refused", reasons=(Lapse(0, str(error)),)))
            continue
        before = _latest(held.get(id), court.number)
        orders = with_marks(directory.addressed(letter), before)
        verdict: Verdict = "held" if orders == held.get(id) else "taken"
        reasons = sorted(court.forecast(id, orders).lapses)
        receipts.append(Receipt(letter, verdict, id, tuple(reasons)))
        held[id] = orders
    return replace(campaign, orders=held), receipts


def _sender(letter: Letter, court: Court, directory: Directory) -> str:
    month = letter.orders.month
    if not is_for(letter, court.campaign):
        raise RuleError("These orders are for another campaign.")
    if month != court.number:
        past = court.campaign.chronicles.get(str(month))
        name = past.date if past and past.date else f"month {month}"
        state = "has ended" if month < court.number else "has not begun"
        raise RuleError(f"These orders are for {name}, which {state}.")
    id = directory.ids.get(letter.identity)
    if id is None:
        raise RuleError("That character is no longer in the campaign.")
    if id not in court.living:
        raise RuleError("That character is dead.")
    return id

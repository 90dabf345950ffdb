"""The form for a month's orders, which referee and player fill in alike."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from markupsafe import Markup

from rules.dishonor.attempts import Patron
from rules.dishonor.calendar import WEEKS, Month
from rules.dishonor.character import SKILLS, Character
from rules.dishonor.diary import Diary, MonthRules
from rules.dishonor.duel import WOUNDING
from rules.dishonor.orders import (
    DUELS,
    MAX_ANSWERS,
    MAX_CHALLENGES,
    Answer,
    Challenge,
    Orders,
    Week,
)
from rules.errors import MAX_REASON
from rules.month.letters import BY_NAME, OpenFoe
from web.core.forms import Form
from web.dishonor.month.orders import odds, wording
from web.ui.pickers import Choices
from web.ui.templating import render
from web.wording.figures import counted

_ROWS = range(1, MAX_CHALLENGES + 1)
_WEEKS = tuple((str(week), f"Week {week}") for week in WEEKS)
_EVENT = "event-"
_ANSWERS = ("none", "No answer"), ("accept", "Accept"), ("decline", "Decline")
_YIELDS = {75: "Three quarters", 50: "Half", 25: "A quarter", 0: "Never"}


def _week_key(order: Week) -> str:
    if order.event:
        return _EVENT + order.event
    return f"train-{order.skill}" if order.action == "train" else order.action


def _answer_field(challenge: Challenge) -> str:
    return f"answer-{challenge.foe}-{challenge.week}-{_duel_key(challenge).replace(' ', '-')}"


def _duel_key(challenge: Challenge) -> str:
    return f"{challenge.kind} {challenge.terms}" if challenge.kind in WOUNDING else challenge.kind


_ACTIONS = {
    _week_key(order): order
    for order in (
        *(Week("train", skill) for skill in SKILLS),
        *(Week("rest"), Week("carouse"), Week("court")),
    )
}
_DUELS = {_duel_key(challenge): challenge for challenge in DUELS}


def _action(key: str) -> Week:
    if key == "event" or key.startswith(_EVENT):
        return Week("event", event=key[len(_EVENT) :])
    return _ACTIONS.get(key, Week())


class Question(NamedTuple):
    """A challenge to be answered in `field`. `otherwise` says what silence or refusal would do."""

    field: str
    title: str
    risk: str
    otherwise: str


def fields_of(orders: Orders, month: Month) -> dict[str, str]:
    """Orders as the form holds them. A club's key comes after a mark, so that any will do."""
    fields = {
        "support": "triple" if orders.triple_support else "plain",
        "club": "stay" if orders.club is None else f"+{orders.club}",
        "accepts": orders.accepts,
        "yields_at": str(orders.yields_at),
    }
    for week, order in zip(WEEKS, orders.weeks, strict=True):
        event = month.event(week)
        key = _EVENT + event.key if event and order.enters(event) else _week_key(order)
        fields |= {f"week-{week}": key, f"words-{week}": order.words}
        if order.patron:
            fields[f"patron-{week}"] = order.patron
    for answer in orders.answers:
        fields[_answer_field(answer.to)] = "accept" if answer.accepts else "decline"
    unused = (Challenge(1, ""),) * MAX_CHALLENGES
    for row, challenge in zip(_ROWS, (*orders.challenges, *unused), strict=False):
        fields |= {
            f"who-{row}": challenge.foe,
            f"when-{row}": str(challenge.week),
            f"duel-{row}": _duel_key(challenge),
            f"cause-{row}": "on" if challenge.with_cause else "",
        }
    return fields


@dataclass(frozen=True)
class OrderForm:
    """`held` are the orders that the form starts from. Only the `referee` can grant cause.

    `numbers` gives a foe's, if they may be seen. The foe in a challenge `received` is its writer.
    """

    form: Form
    sheet: Character
    rules: MonthRules
    held: Orders
    foes: Choices
    numbers: Callable[[str], OpenFoe | None]
    received: Sequence[Challenge] = ()
    referee: bool = False
    patrons: Mapping[str, Patron] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.form.suggest(fields_of(self.held, self.rules.month))

    def actions(self, week: int) -> Choices:
        """What can be done that week, and whatever has been ordered already."""
        month, chosen = self.rules.month, self.form.text(f"week-{week}")
        possible = [Week("event", event=event.key)] if (event := month.event(week)) else []
        needs = {"carouse": self.clubs, "court": self.betters}
        possible += (order for order in _ACTIONS.values() if needs.get(order.action, True))
        if (order := _action(chosen)) != Week():
            possible.append(order)
        offered = {_week_key(each): wording.action(each, week, month) for each in possible}.items()
        return ("idle", "Idle"), *offered, ("other", "Something else…")

    @cached_property
    def betters(self) -> Choices:
        """Those to whom he could pay court, lowest first."""
        ranked = sorted(self.patrons.items(), key=lambda pair: (pair[1].level, pair[1].name))
        return tuple(
            (key, f"{each.name}, Social Level {each.level}")
            for key, each in ranked
            if each.level > self.sheet.social_level
        )

    @cached_property
    def clubs(self) -> Choices:
        own, options = self.sheet.club, self.rules.options
        if not (options.clubs and self.rules.clubs):
            return ()
        to_join = (
            (f"+{club.key}", f"Join {club.name}: {wording.club_terms(club, options.purses)}")
            for club in self.rules.clubs
            if club.name != own
        )
        resign = [("+", f"Resign from {own}")] if own else []
        chosen = self.form.text("club")
        closed = chosen[1:] and chosen[0] == "+" and not self.rules.club_by_key(chosen[1:])
        former = [(chosen, "Join a club that has closed")] if closed else []
        return ("stay", f"Stay at {own}" if own else "No club"), *to_join, *resign, *former

    @property
    def supports(self) -> Choices:
        level = self.sheet.social_level
        return (
            ("plain", f"Plain: {counted(2 * level, 'crown')}"),
            ("triple", f"Triple: {3 * level}, for 1 SP"),
        )

    @property
    def yields(self) -> Choices:
        shares = {**_YIELDS, self.held.yields_at: _YIELDS.get(self.held.yields_at, "As before")}
        whole = self.sheet.max_endurance
        return tuple(
            (str(share), f"{label}: {whole * share // 100} of {whole}" if share else label)
            for share, label in shares.items()
        )

    @cached_property
    def _foes(self) -> Mapping[str, str]:
        return dict(self.foes)

    @property
    def challenged(self) -> list[int]:
        """The rows that hold a challenge."""
        return [row for row in _ROWS if self.form.text(f"who-{row}") in self._foes]

    @cached_property
    def _to_answer(self) -> list[Challenge]:
        """Those that he has answered come first, so that no number of others can push them out."""
        asked = (*(answer.to for answer in self.held.answers), *self.received)
        known = dict.fromkeys(each.bare(each.foe) for each in asked if each.foe in self._foes)
        return list(known)[:MAX_ANSWERS]

    def read(self, *, finished: bool = True) -> Orders:
        """The orders as they stand. Until they are `finished`, words may still be missing."""
        form = self.form
        club = form.choice("club", dict(self.clubs)) if self.clubs else "stay"
        return replace(
            self.held,
            weeks=tuple(self._week(week, finished) for week in WEEKS),
            triple_support=form.text("support") == "triple",
            club=None if club == "stay" else club[1:],
            challenges=tuple(map(self._challenge, self.challenged)),
            answers=tuple(
                Answer(each, said == "accept")
                for each in self._to_answer
                if (said := form.text(_answer_field(each))) in ("accept", "decline")
            ),
            accepts=form.choice("accepts", wording.ACCEPTS),
            yields_at=int(form.choice("yields_at", dict(self.yields))),
        )

    def _week(self, week: int, finished: bool) -> Week:
        key, field = self.form.text(f"week-{week}"), f"words-{week}"
        if key == "court":
            chosen, first = self.form.text(f"patron-{week}"), next(iter(dict(self.betters)), "")
            return Week("court", patron=chosen if chosen in dict(self.betters) else first)
        if key != "other":
            return _action(key)
        if not finished:
            words = " ".join(self.form.text(field).split())
            held = self.held.weeks[week - 1]
            return held if words == held.words else Week("other", words="…")
        return Week("other", words=self.form.line(field, f"Week {week}’s order", MAX_REASON))

    def _challenge(self, row: int) -> Challenge:
        return replace(
            _DUELS[self.form.choice(f"duel-{row}", _DUELS)],
            week=int(self.form.choice(f"when-{row}", dict(_WEEKS))),
            foe=self.form.text(f"who-{row}"),
            with_cause=self.referee and self.form.flag(f"cause-{row}"),
        )

    def _risk(self, orders: Orders, challenge: Challenge, *, challenging: bool) -> str:
        foe, options = self.numbers(challenge.foe), self.rules.options
        return odds.risk(
            self.sheet, orders.yields_at, challenge, foe, options, challenging=challenging
        )

    def _question(self, orders: Orders, challenge: Challenge) -> Question:
        accepts = replace(orders, answers=()).would_accept(challenge.foe, challenge)
        otherwise = f"With no answer, the standing orders {'accept' if accepts else 'decline'} it."
        if challenge.kind in WOUNDING and (cost := self.sheet.social_level // 2):
            otherwise += f" If the challenger has cause, declining costs {cost} SP."
        return Question(
            _answer_field(challenge),
            wording.challenged_by(self._foes[challenge.foe], challenge),
            self._risk(orders, challenge, challenging=False),
            otherwise,
        )

    def html(self, foreseen: Diary) -> Markup:
        """Every field, and what the orders in them cannot do."""
        challenged, orders = self.challenged, foreseen.orders
        spare = [row for row in _ROWS if row not in challenged][:1] if self.foes else []
        return Markup(
            render(
                "dishonor/month/orders/form.html",
                orders=self,
                form=self.form,
                weeks=_WEEKS,
                rows=sorted(challenged + spare),
                foes=(("", "Nobody"), *self.foes),
                by_name=BY_NAME,
                risks={
                    row: self._risk(orders, each, challenging=True)
                    for row, each in zip(challenged, orders.challenges, strict=True)
                },
                questions=[self._question(orders, each) for each in self._to_answer],
                answers=_ANSWERS,
                attempts=foreseen.attempts,
                duels=[(key, wording.duel_terms(each)) for key, each in _DUELS.items()],
                pays_support=self.rules.options.purses and not foreseen.keeps_level,
                lapses=[wording.lapse(each) for each in sorted(foreseen.lapses)],
                wording=wording,
            )
        )

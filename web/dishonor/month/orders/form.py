"""The form for a month's orders, which referee and player fill in alike."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from markupsafe import Markup

from rules.dishonor.calendar import WEEKS
from rules.dishonor.character import SKILLS, Character
from rules.dishonor.diary import Diary, MonthRules
from rules.dishonor.duel import WOUNDING
from rules.dishonor.orders import DUELS, MAX_CHALLENGES, Challenge, Orders, Week
from rules.errors import MAX_REASON
from rules.month.letters import BY_NAME
from web.core.forms import Form
from web.dishonor.month.orders import wording
from web.ui.pickers import Choices
from web.ui.templating import render
from web.wording.figures import counted

_ROWS = range(1, MAX_CHALLENGES + 1)
_WEEKS = tuple((str(week), f"Week {week}") for week in WEEKS)
_YIELDS = {75: "Three quarters", 50: "Half", 25: "A quarter", 0: "Never"}


def _week_key(order: Week) -> str:
    return f"train-{order.skill}" if order.action == "train" else order.action


def _duel_key(challenge: Challenge) -> str:
    return f"{challenge.kind} {challenge.terms}" if challenge.kind in WOUNDING else challenge.kind


_ACTIONS = {
    _week_key(order): order
    for order in (
        Week("event"),
        *(Week("train", skill) for skill in SKILLS),
        *(Week("rest"), Week("visit"), Week("carouse")),
    )
}
_DUELS = {_duel_key(challenge): challenge for challenge in DUELS}


def fields_of(orders: Orders) -> dict[str, str]:
    """Orders as the form holds them. A club's key comes after a mark, so that any will do."""
    fields = {
        "support": "triple" if orders.triple_support else "plain",
        "club": "stay" if orders.club is None else f"+{orders.club}",
        "accepts": orders.accepts,
        "yields_at": str(orders.yields_at),
    }
    for week, order in zip(WEEKS, orders.weeks, strict=True):
        fields |= {f"week-{week}": _week_key(order), f"words-{week}": order.words}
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
    """`held` are the orders that the form starts from. Only the `referee` can grant cause."""

    form: Form
    sheet: Character
    rules: MonthRules
    held: Orders
    foes: Choices
    referee: bool = False

    def __post_init__(self) -> None:
        self.form.suggest(fields_of(self.held))

    def actions(self, week: int) -> Choices:
        """What can be done that week, and whatever has been ordered already."""
        lacking = set() if self.rules.month.event(week) else {"event"}
        if not self.clubs:
            lacking |= {"visit", "carouse"}
        lacking.discard(self.form.text(f"week-{week}"))
        offered = (
            (key, wording.action(order, week, self.rules.month))
            for key, order in _ACTIONS.items()
            if key not in lacking
        )
        return ("idle", "Idle"), *offered, ("other", "Something else…")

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
        return ("stay", f"Stay at {own}" if own else "No club"), *to_join, *resign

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
            accepts=form.choice("accepts", wording.ACCEPTS),
            yields_at=int(form.choice("yields_at", dict(self.yields))),
        )

    def _week(self, week: int, finished: bool) -> Week:
        key, field = self.form.text(f"week-{week}"), f"words-{week}"
        if key != "other":
            return _ACTIONS.get(key, Week())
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

    def html(self, foreseen: Diary) -> Markup:
        """Every field, and what the orders in them cannot do."""
        challenged = self.challenged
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
                duels=[(key, wording.duel_terms(each)) for key, each in _DUELS.items()],
                pays_support=self.rules.options.purses and not foreseen.keeps_level,
                lapses=[wording.lapse(each) for each in sorted(foreseen.lapses)],
                wording=wording,
            )
        )

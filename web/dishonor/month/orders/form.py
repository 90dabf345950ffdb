"""The form for a month's orders, which referee and player fill in alike."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple
from urllib.parse import urlencode

from markupsafe import Markup

from rules.dishonor import status
from rules.dishonor.attempts import Patron
from rules.dishonor.calendar import WEEKS
from rules.dishonor.character import SKILLS, Character
from rules.dishonor.diary import Diary, MonthRules
from rules.dishonor.duel import SKILL_OF, WOUNDING
from rules.dishonor.orders import (
    MAX_ANSWERS,
    MAX_GAZETTE_LETTER,
    MAX_NEWS,
    MAX_NOTE,
    MAX_TAUNT,
    Answer,
    Challenge,
    Orders,
    Week,
)
from rules.errors import MAX_REASON, at_most
from rules.month.letters import BY_NAME
from web.core.forms import Form
from web.dishonor.month.orders import odds, offers, wording
from web.dishonor.month.orders.fields import (
    ACTIONS_BY_KEY,
    CHALLENGE_ROWS,
    DUELS_BY_KEY,
    answer_field,
    fields_of,
    week_key,
    week_of,
)
from web.ui.pickers import Choices
from web.ui.templating import render

_WEEKS = tuple((str(week), f"Week {week}") for week in WEEKS)
_ANSWERS = ("none", "No answer"), ("accept", "Accept"), ("decline", "Decline")
_YIELDS = {75: "Three quarters", 50: "Half", 25: "A quarter", 0: "Never"}


class Question(NamedTuple):
    """A challenge to be answered in `field`. `otherwise` says what silence or refusal would do."""

    field: str
    title: str
    risk: odds.Risk
    prize: str
    otherwise: str
    taunt: str


class WeekTile(NamedTuple):
    """A week as it is planned. `key` is its menu's value, and `kind` its action's own name."""

    week: int
    key: str
    kind: str
    title: str
    worth: str


class Card(NamedTuple):
    """A way to spend a week, which `orders.add` takes up with these `args`."""

    kind: str
    title: str
    worth: str
    args: dict[str, str | int]


@dataclass(frozen=True)
class OrderForm:
    """`held` are the orders that the form starts from. Only the `referee` can grant cause.

    `known_foe` gives the foe in a challenge, if his numbers may be seen. In one that is `received`,
    the foe is its writer. Someone who plays `alone` is offered nothing that a referee must read.
    """

    form: Form
    sheet: Character
    rules: MonthRules
    held: Orders
    foes: Choices
    known_foe: Callable[[Challenge], odds.Foe | None]
    received: Sequence[Challenge] = ()
    referee: bool = False
    patrons: Mapping[str, Patron] = field(default_factory=dict)
    alone: bool = False

    def __post_init__(self) -> None:
        self.form.suggest(fields_of(self.held, self.rules.month))
        self._suggest_patrons()

    def _suggest_patrons(self) -> None:
        """A week at court with no patron yet has the most promising who is not spoken for."""
        at_court = [f"patron-{w}" for w in WEEKS if self.form.text(f"week-{w}") == "court"]
        for name in at_court:
            if self.form.text(name) not in dict(self.betters):
                self.form.suggest({name: self._next_patron(set(map(self.form.text, at_court)))})

    def _next_patron(self, courted: set[str]) -> str:
        return next((key for key, _ in self.betters if key not in courted), "")

    def actions(self, week: int) -> Choices:
        """What can be done that week, and whatever has been ordered already."""
        month, chosen = self.rules.month, self.form.text(f"week-{week}")
        possible = [Week("event", event=event.key)] if (event := month.event(week)) else []
        needs = {"carouse": self.clubs, "court": self.betters}
        possible += (order for order in ACTIONS_BY_KEY.values() if needs.get(order.action, True))
        if (order := week_of(chosen)) != Week():
            possible.append(order)
        offered = {week_key(each): wording.action(each, week, month) for each in possible}.items()
        return ("idle", "Idle"), *offered, *([] if self.alone else [("other", "Something else…")])

    @cached_property
    def betters(self) -> Choices:
        """Those to whom he could pay court, the most promising first."""
        sheet, patrons, options = self.sheet, self.patrons, self.rules.options
        return tuple(
            (key, f"{patrons[key].name}: {offers.courting(sheet, patrons[key], options)}")
            for key in offers.betters(sheet, patrons, options)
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
            ("plain", f"Plainly: {wording.crowns(2 * level)}"),
            ("triple", f"Lavishly: {wording.crowns(3 * level)}, +1 SP"),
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
        return [row for row in CHALLENGE_ROWS if self.form.text(f"who-{row}") in self._foes]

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
            challenges=tuple(self._challenge(row, finished) for row in self.challenged),
            answers=tuple(
                Answer(each, said == "accept")
                for each in self._to_answer
                if (said := form.text(answer_field(each))) in ("accept", "decline")
            ),
            accepts=form.choice("accepts", wording.ACCEPTS),
            yields_at=int(form.choice("yields_at", dict(self.yields))),
            note=self._words("note", "A note to the referee", MAX_NOTE, finished),
            gazette_letter=self._words("gazette_letter", "A letter", MAX_GAZETTE_LETTER, finished),
            reply=self._words("reply", "The reply", MAX_NEWS, finished),
            anonymous=form.flag("anonymous"),
        )

    def _words(self, field: str, label: str, limit: int, finished: bool) -> str:
        text = self.form.text(field).strip()
        return at_most(text, limit, label, field) if finished else text[:limit]

    def _week(self, week: int, finished: bool) -> Week:
        key, field = self.form.text(f"week-{week}"), f"words-{week}"
        if key == "court":
            patron = self.form.choice(f"patron-{week}", dict(self.betters) or [""])
            return Week("court", patron=patron)
        if key != "other":
            return week_of(key)
        if not finished:
            words = " ".join(self.form.text(field).split())
            held = self.held.weeks[week - 1]
            return held if words and words == held.words else Week("other", words="…")
        return Week("other", words=self.form.line(field, f"Week {week}’s order", MAX_REASON))

    def _challenge(self, row: int, finished: bool) -> Challenge:
        return replace(
            DUELS_BY_KEY[self.form.choice(f"duel-{row}", DUELS_BY_KEY)],
            week=int(self.form.choice(f"when-{row}", dict(_WEEKS))),
            foe=self.form.text(f"who-{row}"),
            with_cause=self.referee and self.form.flag(f"cause-{row}"),
            taunt=self._words(f"taunt-{row}", "A taunt", MAX_TAUNT, finished),
        )

    def _risk(self, orders: Orders, challenge: Challenge, *, challenging: bool) -> odds.Risk:
        """A duel is fought after its week's action."""
        sheet = offers.sheets_by_week(self.sheet, orders, self.rules)[challenge.week]
        foe, options = self.known_foe(challenge), self.rules.options
        return odds.risk(sheet, orders.yields_at, challenge, foe, options, challenging=challenging)

    def prize(self, challenge: Challenge) -> str:
        options, skill = self.rules.options, SKILL_OF[challenge.kind].capitalize()
        if challenge.kind == "repartee":
            return f"It tests {skill}. The winner takes {options.repartee_stake} SP from the loser."
        return f"It tests {skill}. A win gains {options.duel_prize} SP."

    def _question(self, orders: Orders, challenge: Challenge) -> Question:
        accepts = replace(orders, answers=()).would_accept(challenge.foe, challenge)
        verdict = "accepted" if accepts else "declined"
        otherwise = f"With no answer it is {verdict}, by the choice under Honour below."
        if self.alone:
            # Nobody waits for his answer, so what the standing orders would say is shown as one.
            self.form.suggest({answer_field(challenge): "accept" if accepts else "decline"})
            otherwise = "" if challenge.kind in WOUNDING else "Declining costs nothing."
        if challenge.kind in WOUNDING and (cost := status.to_decline(self.sheet.social_level)):
            otherwise += f" If it is to avenge an insult, declining costs {cost} SP."
        return Question(
            answer_field(challenge),
            wording.challenged_by(self._foes[challenge.foe], challenge),
            self._risk(orders, challenge, challenging=False),
            self.prize(challenge),
            otherwise,
            next((each.taunt for each in self.received if each.bare(each.foe) == challenge), ""),
        )

    @cached_property
    def held_weeks(self) -> str:
        """The weeks' defaults, for `orders.add`."""
        held = self.form.defaults.items()
        return urlencode({k: v for k, v in held if v and k.startswith(("week", "patron", "words"))})

    def challenging(self, foe: str) -> str:
        """The fields that put him in a challenge, for `orders.fill`, or "" if there is no room."""
        his = (row for row in self.challenged if self.form.text(f"who-{row}") == foe)
        rows = *his, *(row for row in CHALLENGE_ROWS if row not in self.challenged)
        return urlencode({f"who-{rows[0]}": foe}) if rows else ""

    def _tile(self, week: int, order: Week, sheet: Character) -> WeekTile:
        month = self.rules.month
        key = self.form.choice(f"week-{week}", dict(self.actions(week)))
        title = wording.action(order, week, month, self.patrons)
        worth = offers.worth(order, week, sheet, self.rules, self.patrons)
        if order.action == "idle" and (event := month.event(week)):
            worth = f"Would miss {event.name}"
        return WeekTile(week, key, order.action, "Something else" if order.words else title, worth)

    def _cards(self, foreseen: Diary, sheets: Sequence[Character], idle: int) -> list[Card]:
        """What is worth doing with the `idle` week, or with an event's own. Status comes first."""
        weeks, sheet = foreseen.orders.weeks, sheets[idle - 1]
        events = sorted(self.rules.month.events, key=lambda each: each.week)
        patron = self._next_patron({each.patron for each in weeks})
        possible = (
            (Week("carouse"), foreseen.club),
            (Week("court", patron=patron), patron),
            (Week("rest"), sheet.endurance < sheet.max_endurance),
            *((Week("train", skill), True) for skill in SKILLS),
            (Week("other", words="…"), not self.alone),
        )
        offered = (
            *(
                (Week("event", event=e.key), e.week)
                for e in events
                if not weeks[e.week - 1].enters(e)
            ),
            *((order, idle) for order, can in possible if can),
        )
        return [
            self._card(order, week, sheets[week - 1])
            for order, week in offered
            if not offers.is_hopeless(order, week, sheets[week - 1], self.rules, self.patrons)
        ]

    def _card(self, order: Week, week: int, sheet: Character) -> Card:
        title = wording.action(order, week, self.rules.month, self.patrons)
        args: dict[str, str | int] = {"doing": week_key(order), "patron": order.patron}
        if order.action == "event" and (event := self.rules.month.event(week)):
            title, args["week"] = f"Week {week}: {event.name}", week
        worth = offers.worth(order, week, sheet, self.rules, self.patrons)
        return Card(order.action, "Something else" if order.words else title, worth, args)

    def html(self, foreseen: Diary, whos_who_at: str = "", show_challenge: bool = False) -> Markup:
        """Every field, what each choice is worth, and what the orders cannot do."""
        challenged, orders = self.challenged, foreseen.orders
        spare = [row for row in CHALLENGE_ROWS if row not in challenged][:1] if self.foes else []
        sheets = offers.sheets_by_week(self.sheet, orders, self.rules)
        tiles = [self._tile(week, orders.weeks[week - 1], sheets[week - 1]) for week in WEEKS]
        idle = next((each.week for each in tiles if each.kind == "idle"), 0)
        asked = dict(zip(challenged, orders.challenges, strict=True))
        accepts_wounds = orders.accepts in ("any", "short of death")
        return Markup(
            render(
                "dishonor/month/orders/form.html",
                orders=self,
                form=self.form,
                weeks=_WEEKS,
                rows=sorted(challenged + spare),
                foes=(("", "Nobody"), *self.foes),
                by_name=BY_NAME,
                outlook=wording.outlook(foreseen),
                tiles=tiles,
                next_week=idle,
                cards=self._cards(foreseen, sheets, idle) if idle else (),
                clearing=urlencode({f"week-{week}": "idle" for week in WEEKS}),
                whos_who_at=whos_who_at,
                shown=challenged[-1] if challenged and show_challenge else 0,
                asked=asked,
                risks={row: self._risk(orders, e, challenging=True) for row, e in asked.items()},
                deadly=[row for row, each in asked.items() if each.kind in WOUNDING],
                accepts_wounds=accepts_wounds,
                can_bleed=accepts_wounds or any(each.kind in WOUNDING for each in orders.duels),
                standing=wording.standing_order(
                    orders.accepts,
                    self.sheet,
                    self.rules.options,
                    self.sheet.name if self.referee else "You",
                ),
                has_written=bool(orders.note or orders.gazette_letter) and not self.referee,
                questions=[self._question(orders, each) for each in self._to_answer],
                answers=_ANSWERS[1:] if self.alone else _ANSWERS,
                duels=[(key, wording.duel_terms(each)) for key, each in DUELS_BY_KEY.items()],
                pays_support=self.rules.options.purses and not foreseen.keeps_level,
                lapses=[wording.lapse(each) for each in sorted(foreseen.lapses)],
                wording=wording,
            )
        )

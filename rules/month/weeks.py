"""The four weeks, played in order: actions and their checks, the event, and the challenges."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from rules.dishonor import causes, contests, duel, steeplechase
from rules.dishonor.calendar import WEEKS, Event
from rules.dishonor.character import Character
from rules.dishonor.contests import Contest
from rules.dishonor.diary import Diary, Lapse
from rules.dishonor.duel import Duel, Duellist
from rules.dishonor.orders import MILDEST_FIRST, Challenge
from rules.dishonor.standings import MAX_ENTRANTS
from rules.errors import MAX_NAME
from rules.month import challenges
from rules.month.orders import Court, cannot_meet
from rules.month.sealing import DiceByName, MonthDice

_REASONS = {"exhibition": "An exhibition", "repartee": "Repartee"}


class Played(NamedTuple):
    """A bout of the month, and the sheets before and after it.

    Its `seed` is its week, its kind and who took part, and no other bout of the month has the same.
    """

    week: int
    play: Duel | Contest
    seed: str
    before: Mapping[str, Character]
    after: Mapping[str, Character]


class Weeks:
    """Plays a month as it is built. Sheets go by their ids, so no order of arrival matters."""

    def __init__(self, court: Court, secret: str) -> None:
        self.dice = MonthDice(secret)
        self._court = court
        self._options = court.rules.options
        ids = sorted(court.living, key=lambda id: (len(id), id))
        # The diaries all read this, so whoever is killed is courted no more.
        self._patrons = dict(court.patrons)
        self._sought: set[str] = set()
        self.diaries = {id: self._open_diary(id) for id in ids}
        self.bouts: list[Played] = []
        self._seeds = Counter[str]()
        self._causes = causes.open_causes(court.campaign.duels_of_cause)
        for week in WEEKS:
            for diary in self.diaries.values():
                diary.act(week)
            for id, diary in self.diaries.items():
                if week in diary.attempts:
                    self._attempt(id, week)
            if (event := court.rules.month.event(week)) and event.kind != "occasion":
                self._hold(event, event.kind)
            for challenger, challenge, mutual in self._challenges(week):
                self._meet(challenger, challenge, mutual)

    def _open_diary(self, id: str) -> Diary:
        court, sheet = self._court, self._court.living[id]
        return Diary(sheet, court.orders(id), court.rules, court.keeps_level(sheet), self._patrons)

    def _attempt(self, id: str, week: int) -> None:
        """A patron gains once, in a month in which any suitor succeeds (house)."""
        diary = self.diaries[id]
        attempt, patron = diary.attempts[week], diary.done[week].patron
        dice = self.dice.of(week, attempt.kind, self.identity(id), attempt.patron)
        made = diary.settle(week, dice.roll(2))
        if made.success and attempt.kind == "court" and patron not in self._sought:
            self._sought.add(patron)
            self.diaries[patron].receive_court(week)

    def _hold(self, event: Event, kind: contests.Kind) -> None:
        """A field too large for one contest is split into even divisions (house)."""
        field = [
            contests.entrant(diary.sheet, event.skill, id)
            for id, diary in self.diaries.items()
            if (done := diary.done.get(event.week)) and done.action == "event"
        ]
        course = (event.difficulty,) if event.kind == "wager" else ()
        divisions = -(-len(field) // MAX_ENTRANTS)
        for number in range(divisions):
            mark = f", division {number + 1}" if divisions > 1 else ""
            contest = contests.begin(
                kind,
                event.skill,
                field[number::divisions],
                course,
                event.prize,
                options=self._options,
                name=event.name[: MAX_NAME - len(mark)] + mark,
            )
            seed = self._seed(event.week, event.kind, contest.sheet_ids)
            own = {
                contests.roll_name(index): self.dice.of(event.week, event.kind, self.identity(id))
                for index, id in enumerate(contest.sheet_ids)
            }
            contest = steeplechase.play_out(contest, DiceByName(own))
            self._apply(event.week, contest, seed, contest.name)

    def _challenges(self, week: int) -> Iterator[tuple[str, Challenge, bool]]:
        """Two who ask for the same kind of duel meet once, on the milder terms (ruling)."""
        asked: dict[tuple[frozenset[str], str], list[tuple[str, Challenge]]] = {}
        for id, diary in self.diaries.items():
            for challenge in diary.orders.challenges:
                if challenge.week == week:
                    meeting = frozenset((id, challenge.foe)), challenge.kind
                    asked.setdefault(meeting, []).append((id, challenge))
        for askers in asked.values():
            id, first = askers[0]
            terms = min((each.terms for _, each in askers), key=MILDEST_FIRST.index)
            granted = any(each.with_cause for _, each in askers)
            yield id, replace(first, terms=terms, with_cause=granted), askers[-1][0] != id

    def _meet(self, id: str, challenge: Challenge, mutual: bool) -> None:
        """A challenge that cannot be fought lapses, and any cause for it stands (ruling)."""
        week, foe = challenge.week, challenge.foe
        if reason := cannot_meet(id, foe, self._court.everyone) or self._absence(id, foe):
            for asker in (id, foe) if mutual else (id,):
                self.diaries[asker].lapses.append(Lapse(week, reason))
            return
        sides = self._side(id, challenge), self._side(foe, challenge)
        with_cause = self._use_cause(id, challenge, mutual) or challenge.with_cause
        affair = Duel(
            challenge.kind,
            sides,
            challenge.terms,
            public=True,
            with_cause=with_cause,
            injured=0 if with_cause and not mutual else None,
            options=self._options,
        )
        seed = self._seed(week, challenge.kind, (id, foe))
        if mutual or self._is_accepted(id, challenge, affair):
            affair = duel.fight(affair, self._duel_dice(week, challenge.kind, id, foe))
        else:
            affair = duel.concede(affair, 1)
        self._causes += causes.open_causes({"": affair})
        what = _REASONS.get(challenge.kind, "A duel")
        self._apply(week, affair, seed, f"{what}: {sides[0].name} and {sides[1].name}")

    def _is_accepted(self, id: str, challenge: Challenge, affair: Duel) -> bool:
        """A referee's character declines a hopeless challenge without cause (house).

        The referee orders otherwise with an answer, or with standing orders to accept any.
        """
        foe = self.diaries[challenge.foe]
        if not foe.orders.would_accept(id, challenge):
            return False
        ordered = foe.orders.accepts == "any" or foe.orders.answer_to(id, challenge)
        if ordered or affair.with_cause or not self._court.is_referees(foe.sheet):
            return True
        return not challenges.is_hopeless(affair, 1)

    def _absence(self, *ids: str) -> str:
        for id in ids:
            diary = self.diaries[id]
            if self._court.indisposed(id):
                return f"{diary.sheet.name} sent no orders and is indisposed, so there is no duel."
            if diary.felled or diary.sheet.endurance <= 0:
                state = "dead" if diary.sheet.dead else "laid up"
                return f"{diary.sheet.name} is {state} by then, so there is no duel."
        return ""

    def _side(self, id: str, challenge: Challenge) -> Duellist:
        diary = self.diaries[id]
        return challenges.side(diary.sheet, challenge, diary.orders.yields_at, id)

    def _use_cause(self, id: str, challenge: Challenge, mutual: bool) -> bool:
        """A challenger who has cause from a Repartee uses it on his next real duel (ruling)."""
        for cause in self._causes if challenge.kind in duel.WOUNDING else ():
            parties = cause.injured.id, cause.offender.id
            if parties == (id, challenge.foe) or (mutual and parties == (challenge.foe, id)):
                self._causes.remove(cause)
                return True
        return False

    def identity(self, id: str) -> str:
        return self.diaries[id].sheet.identity or id

    def _seed(self, week: int, kind: str, ids: tuple[str, ...]) -> str:
        seed = " ".join((str(week), kind, *sorted(map(self.identity, ids))))
        repeat = self._seeds[seed]
        self._seeds[seed] += 1
        return f"{seed} #{repeat}" if repeat else seed

    def _duel_dice(self, week: int, kind: str, *ids: str) -> DiceByName:
        first, second = map(self.identity, ids)
        own = self.dice.of(week, kind, first, second), self.dice.of(week, kind, second, first)
        return DiceByName(dict(zip(duel.ROLL_NAMES, own, strict=True)))

    def _apply(self, week: int, play: Duel | Contest, seed: str, reason: str) -> None:
        for id in play.sheet_ids:
            self.diaries[id].make_room(week)
        sheets = {id: self.diaries[id].sheet for id in play.sheet_ids}
        after = play.aftermath(sheets, reason)
        for id, sheet in after.items():
            self.diaries[id].sheet = sheet
            self.diaries[id].felled = sheet.endurance <= 0
            if sheet.dead:
                self._patrons.pop(id, None)
        self.bouts.append(Played(week, play, seed, sheets, after))

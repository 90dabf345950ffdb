"""Static contests: a field of entrants, round by round, each against a difficulty."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple, Self

from rules import _results
from rules.dice import Dice, Roll, TypedDice
from rules.dishonor import matrix
from rules.dishonor.character import MAX_POINTS, MAX_SKILL, Character, Skill, require_standing
from rules.dishonor.matrix import OPPOSITION, POINT_MODIFIER, Difficulty
from rules.dishonor.options import MAX_ROUNDS, STANDARD, Options
from rules.dishonor.spoils import Spoil, apply_all
from rules.errors import RuleError, coded, named, within

Kind = Literal["wager", "tournament", "steeplechase"]
Nerve = Literal["bold", "careful"]
# Why an entrant can go no further; "" while he can.
Out = Literal["", "missed", "retired", "withdrew"]
# Sorts entrants, best last: two figures from the contest proper, then each shoot-off's score.
Rank = tuple[float, ...]

MAX_ENTRANTS = 64
MAX_SHOOT_OFFS = 50

_EXACT_HIT = matrix.Reading(target=7, ways=21, score=0)


@dataclass(frozen=True)
class Entrant:
    """Someone as he entered. `id` is his sheet in the campaign, if he has one."""

    saved_as = "dishonor entrant"

    name: str
    skill: int
    id: str = ""
    modifier: int = 0
    arms: str = ""

    def __post_init__(self) -> None:
        named(self.name)
        coded(self.arms, "The arms")
        within(self.skill, 1, MAX_SKILL, f"The skill of {self.name}", "skill")
        within(self.modifier, -matrix.MAX_MODIFIER, matrix.MAX_MODIFIER, "The modifier", "modifier")

    def target(self, difficulty: Difficulty) -> int:
        return matrix.target(self.skill + self.modifier, OPPOSITION[difficulty])


def entrant(character: Character, skill: Skill, id: str = "") -> Entrant:
    """A character as an entrant. The dead and the down cannot enter (ruling)."""
    require_standing(character, "entrants")
    return Entrant(character.name, character.skill(skill), id, arms=character.borne_arms)


@dataclass(frozen=True)
class Round:
    """A round, an obstacle or a shoot-off. An attempt with no roll is a retirement."""

    saved_as = "dishonor round"

    difficulty: Difficulty
    attempts: tuple[tuple[int, Roll | None], ...] = ()
    bidder: int | None = None
    shoot_off: bool = False


@dataclass(frozen=True)
class Withdrawal:
    """The entrant at that index left when this many rounds had been opened."""

    entrant: int
    rounds: int


class Record(NamedTuple):
    """One entrant's showing so far. `checks` is keyed by round, with None where he retired."""

    cleared: int
    points: float
    out: Out
    shoot_offs: tuple[int, ...]
    checks: dict[int, matrix.Check | None]

    def rank(self, ranking: str) -> Rank:
        """Whoever has withdrawn stands last, whatever he scored (ruling)."""
        if self.out == "withdrew":
            return (-1, -1)
        return rank(ranking, self.cleared, self.points, self.shoot_offs)


@dataclass(frozen=True)
class RoundResult:
    """A round as it was scored: a reading for each attempt, or None for a retirement."""

    saved_as = "dishonor round result"

    opposition: int
    worth: float
    readings: tuple[matrix.Reading | None, ...] = ()

    def __post_init__(self) -> None:
        within(self.opposition, 0, matrix.MAX_VALUE, "The opposition")
        if not 0 <= self.worth < 100 or not all(each.in_range for each in self.readings if each):
            raise RuleError("A round has a target or a score that no roll could have.")


@dataclass(frozen=True)
class Standing:
    """Where the entrant at that index stands. `prize` is the Status Points that he has won."""

    saved_as = "dishonor standing"

    entrant: int
    place: int
    cleared: int = 0
    points: float = 0.0
    out: Out = ""
    shoot_offs: tuple[int, ...] = ()
    wins: bool = False
    prize: int = 0

    def __post_init__(self) -> None:
        within(self.place, 1, MAX_ENTRANTS, "A place")
        within(self.prize, 0, MAX_POINTS, "The prize")
        if not 0 <= self.points < 10**6:
            raise RuleError("An entrant has points that no contest could give.")


@dataclass(frozen=True)
class Result:
    """What a contest has come to so far, under the rules of its day. The best stand first."""

    saved_as = "dishonor contest result"

    rounds: tuple[RoundResult, ...]
    standings: tuple[Standing, ...]
    due: tuple[int, ...] = ()
    over: bool = False


class _Basis(NamedTuple):
    """All that a contest's result follows from. A new field that bears on it belongs here."""

    terms: tuple[object, ...]
    entrants: list[tuple[int, int]]
    rounds: tuple[Round, ...]
    withdrawals: tuple[Withdrawal, ...]


@dataclass(frozen=True)
class Contest:
    """A contest so far. `course` lists the rounds planned; riders bid theirs as they go.

    Leave `result` out: it is worked out from the rest, and kept from then on.
    """

    saved_as = "dishonor contest"

    kind: Kind
    skill: Skill
    entrants: tuple[Entrant, ...]
    course: tuple[Difficulty, ...] = ()
    prize: int = 0
    nerve: Nerve = "bold"
    options: Options = STANDARD
    rounds: tuple[Round, ...] = ()
    result: Result = _results.TO_WORK_OUT
    withdrawals: tuple[Withdrawal, ...] = ()
    name: str = ""

    def __post_init__(self) -> None:
        if not 1 <= len(self.entrants) <= MAX_ENTRANTS:
            raise RuleError(
                f"A contest takes 1 to {MAX_ENTRANTS} entrants, not {len(self.entrants)}.",
                "entrants",
            )
        if self.name:
            named(self.name, "The contest’s name")
        if len(set(self.sheet_ids)) < len(self.sheet_ids):
            raise RuleError("A character can enter only once.", "entrants")
        low, high = {"wager": (1, 1), "tournament": (1, MAX_ROUNDS)}.get(self.kind, (0, 0))
        within(len(self.course), low, high, f"The number of rounds in a {self.kind}", "course")
        within(self.prize, 0, 99, "The prize", "prize")
        within(len(self.rounds), low, self.longest + MAX_SHOOT_OFFS, "The rounds played")
        for round_ in self.rounds:
            within(round_.bidder or 0, 0, len(self.entrants) - 1, "The bidder")
            if not all(0 <= index < len(self.entrants) for index, _ in round_.attempts):
                raise RuleError("That entrant has no attempt to make in this round.")
        for each in self.withdrawals:
            within(each.entrant, 0, len(self.entrants) - 1, "The entrant who withdrew")
            within(each.rounds, low and 1, len(self.rounds), "The round of a withdrawal")
        if len(self.withdrawals) >= len(self.entrants):
            raise RuleError("The last entrant cannot withdraw: abandon the contest instead.")
        if _results.keep(self, self._basis(), self._work_out_result):
            self._check_result()

    @property
    def longest(self) -> int:
        """A steeplechase stops after 5 obstacles (ruling ★)."""
        return len(self.course) or self.options.obstacles

    def worth(self, difficulty: Difficulty) -> float:
        """Points for each point of score; a steeplechase may do without (book ★)."""
        plain = self.kind == "steeplechase" and not self.options.steeplechase_modifier
        return 1.0 if plain else POINT_MODIFIER[difficulty]

    def _basis(self) -> _Basis:
        entrants = [(entrant.skill, entrant.modifier) for entrant in self.entrants]
        terms = self.kind, self.course, self.prize, self.options
        return _Basis(terms, entrants, self.rounds, self.withdrawals)

    def _work_out_result(self, before: _Basis | None) -> Result:
        """Attempts already made stand as they were scored. Only new ones meet today's matrix."""
        kept = self._still_scored(before) if before else {}
        rounds = tuple(self._score(round_, kept.get(n)) for n, round_ in enumerate(self.rounds))
        records, due = self._tally(rounds)
        over = not due and self._ends_with(records)
        return Result(rounds, self._stand(records, due, over), due, over)

    def _still_scored(self, before: _Basis) -> dict[int, RoundResult]:
        """The scores of the rounds, by number, that have only gained attempts since `before`."""
        now = self._basis()
        if before.terms != now.terms or before.entrants != now.entrants[: len(before.entrants)]:
            return {}
        rounds = zip(before.rounds, now.rounds, self.result.rounds, strict=False)
        return {
            number: scored
            for number, (was, round_, scored) in enumerate(rounds)
            if was.attempts
            and (was.difficulty, was.attempts)
            == (round_.difficulty, round_.attempts[: len(was.attempts)])
        }

    def _score(self, round_: Round, kept: RoundResult | None) -> RoundResult:
        scored = kept or RoundResult(OPPOSITION[round_.difficulty], self.worth(round_.difficulty))
        readings = [
            _check(self.entrants[index], scored.opposition, roll).reading if roll else None
            for index, roll in round_.attempts[len(scored.readings) :]
        ]
        return replace(scored, readings=(*scored.readings, *readings)) if readings else scored

    def _tally(self, rounds: Iterable[RoundResult]) -> tuple[list[Record], tuple[int, ...]]:
        """Each entrant's showing, and who has yet to go."""
        records = [Record(0, 0.0, "", (), {}) for _ in self.entrants]
        due: list[int] = []

        def strike_off(opened: int) -> None:
            for index in (each.entrant for each in self.withdrawals if each.rounds == opened):
                records[index] = records[index]._replace(out="withdrew")
                if index in due:
                    due.remove(index)

        strike_off(0)
        for opened, (round_, scored) in enumerate(zip(self.rounds, rounds, strict=True), 1):
            if due:
                raise RuleError("This contest has a round that was left unfinished.")
            due = list(_best(self._ranks(records)) if round_.shoot_off else _still_in(records))
            for (index, _), reading in zip(round_.attempts, scored.readings, strict=True):
                if index not in due:
                    raise RuleError("That entrant has no attempt to make in this round.")
                due.remove(index)
                records[index] = _after(records[index], round_, reading, scored.worth)
            strike_off(opened)
        return records, tuple(due)

    def _ends_with(self, records: list[Record]) -> bool:
        """Over after the last round or with nobody left; a race also with one left (ruling)."""
        fewest = 2 if self.kind == "steeplechase" else 1
        played_out = len(self.rounds) >= self.longest or self.in_shoot_off
        return bool(self.rounds) and (played_out or len(_still_in(records)) < fewest)

    def _stand(
        self, records: list[Record], due: tuple[int, ...], over: bool
    ) -> tuple[Standing, ...]:
        """Ties share the place, and nobody wins without one success (rulings).

        Those yet to go stand as if they had made an exact hit (ruling). A public contest's winner
        gains its prize (book); in a dead heat each does (ruling).
        """
        ranks = self._ranks(
            _after(record, self.rounds[-1], _EXACT_HIT, 0) if index in due else record
            for index, record in enumerate(records)
        )
        order = sorted(
            range(len(ranks)), key=lambda i: (ranks[i], not records[i].out), reverse=True
        )
        in_order, standings = [ranks[index] for index in order], []
        for index in order:
            place = in_order.index(ranks[index]) + 1
            wins = over and place == 1 and placed(ranks[index])
            cleared, points, out, shoot_offs, _ = records[index]
            prize = self.prize if wins else 0
            standings.append(Standing(index, place, cleared, points, out, shoot_offs, wins, prize))
        return tuple(standings)

    def _ranks(self, records: Iterable[Record]) -> list[Rank]:
        return [record.rank(self.options.ranking) for record in records]

    def _check_result(self) -> None:
        """A saved result must fit its rounds. Whether it follows from them is not asked again."""
        result, everyone = self.result, list(range(len(self.entrants)))
        thrown = [[roll and roll.count for _, roll in each.attempts] for each in self.rounds]
        if not (
            thrown == [[reading and 2 for reading in each.readings] for each in result.rounds]
            and sorted(each.entrant for each in result.standings) == everyone
            and result.standings[0].place == 1
            and all(
                0 <= each.cleared <= len(self.rounds) - (each.out in ("missed", "retired"))
                for each in result.standings
            )
            and set(result.due) <= set(everyone if self.rounds else ())
            and (result.over or result.due or (self.still_in and not self.course))
        ):
            raise RuleError("This contest's result does not fit its rounds.")

    @cached_property
    def _by_entrant(self) -> list[Standing]:
        return sorted(self.result.standings, key=lambda standing: standing.entrant)

    @cached_property
    def records(self) -> tuple[Record, ...]:
        records = [Record(s.cleared, s.points, s.out, s.shoot_offs, {}) for s in self._by_entrant]
        for number, scored in enumerate(self.result.rounds):
            attempts = self.rounds[number].attempts
            for (index, roll), reading in zip(attempts, scored.readings, strict=True):
                records[index].checks[number] = (
                    _as_read(self.entrants[index], scored.opposition, roll, reading)
                    if roll and reading
                    else None
                )
        return tuple(records)

    @property
    def due(self) -> tuple[int, ...]:
        """Who has yet to go in the round under way."""
        return self.result.due

    @cached_property
    def still_in(self) -> tuple[int, ...]:
        return tuple(each.entrant for each in self._by_entrant if not each.out)

    @property
    def yet_to_go(self) -> tuple[int, ...]:
        """Who may have an attempt still to make, in this round or a later one."""
        last_round = self.over or self.in_shoot_off or len(self.rounds) >= self.longest
        return self.due if last_round else self.still_in

    @property
    def in_shoot_off(self) -> bool:
        return bool(self.rounds) and self.rounds[-1].shoot_off

    @property
    def over(self) -> bool:
        return self.result.over

    @property
    def standings(self) -> list[tuple[int, int]]:
        """Each entrant's place and index, best first."""
        return [(each.place, each.entrant) for each in self.result.standings]

    @cached_property
    def leaders(self) -> tuple[int, ...]:
        return tuple(each.entrant for each in self._by_entrant if each.place == 1)

    @cached_property
    def winners(self) -> tuple[int, ...]:
        return tuple(each.entrant for each in self._by_entrant if each.wins)

    @property
    def dead_heat(self) -> bool:
        return self.over and len(self.leaders) > 1

    @property
    def hopeless(self) -> bool:
        """Whether the round about to start is an X for everyone in it."""
        if not self.due or self.rounds[-1].attempts:
            return False
        return self.impossible(self.rounds[-1].difficulty, self.due)

    @property
    def takes_latecomers(self) -> bool:
        """Until anything happens in a second round, or the contest ends (ruling)."""
        later = self.rounds[1:]
        untouched = all(each == Round(each.difficulty) for each in later)
        return not self.over and untouched

    def impossible(self, difficulty: Difficulty, entrants: Iterable[int]) -> bool:
        return all(self.entrants[index].target(difficulty) > 12 for index in entrants)

    @property
    def sheet_ids(self) -> tuple[str, ...]:
        return tuple(entrant.id for entrant in self.entrants if entrant.id)

    def among_strangers(self) -> Self:
        return replace(self, entrants=tuple(replace(each, id="") for each in self.entrants))

    def aftermath(self, sheets: Mapping[str, object], reason: str) -> dict[str, Character]:
        return apply_all(sheets, spoils(self), reason, self.options)


def rank(ranking: str, cleared: int, points: float, shoot_offs: tuple[int, ...] = ()) -> Rank:
    """Whoever lasted longer, then points (ruling ★ points alone, and a hit above no hit)."""
    proper = (cleared, points) if ranking == "lasted" else (points, min(cleared, 1))
    return (*proper, *shoot_offs)


def placed(reached: Rank) -> bool:
    """Whether a rank shows the one success that winning takes."""
    return reached[0] > 0 or reached[1] > 0 or max(reached[2:], default=-1) >= 0


def _check(entrant: Entrant, opposition: int, roll: Roll) -> matrix.Check:
    return matrix.Check(entrant.skill, opposition, roll, entrant.modifier)


# Every move makes a new contest, whose earlier checks are all the same as before.
@lru_cache(maxsize=MAX_ENTRANTS * MAX_ROUNDS)
def _as_read(
    entrant: Entrant, opposition: int, roll: Roll, reading: matrix.Reading
) -> matrix.Check:
    return _check(entrant, opposition, roll).as_read(reading)


def _after(record: Record, round_: Round, reading: matrix.Reading | None, worth: float) -> Record:
    """A miss eliminates, and points add up (book). A shoot-off adds none (ruling)."""
    scored = reading.score if reading else None
    if round_.shoot_off:
        return record._replace(shoot_offs=(*record.shoot_offs, matrix.merit(scored)))
    if scored is None:
        return record._replace(out="missed" if reading else "retired")
    return record._replace(cleared=record.cleared + 1, points=record.points + scored * worth)


def _best(ranks: list[Rank]) -> tuple[int, ...]:
    best = max(ranks)
    return tuple(index for index, each in enumerate(ranks) if each == best)


def _still_in(records: Iterable[Record]) -> tuple[int, ...]:
    return tuple(index for index, record in enumerate(records) if not record.out)


def roll_name(index: int) -> str:
    return f"entrant-{index}"


def begin(
    kind: Kind,
    skill: Skill,
    entrants: Iterable[Entrant],
    course: tuple[Difficulty, ...] = (),
    prize: int = 0,
    nerve: Nerve = "bold",
    options: Options = STANDARD,
    name: str = "",
) -> Contest:
    """Open a contest. A tournament with no course of its own takes the table's (ruling ★)."""
    if kind == "tournament":
        course = course or options.tournament_rounds
    first = tuple(Round(difficulty) for difficulty in course[:1])
    return Contest(kind, skill, tuple(entrants), course, prize, nerve, options, first, name=name)


def enter(contest: Contest, attempts: Iterable[tuple[int, Roll | None]]) -> Contest:
    """Write attempts into the round under way, and open the next planned one once it is done."""
    if not contest.due:
        raise RuleError("This contest is over." if contest.over else "Name the obstacle first.")
    *earlier, current = contest.rounds
    rounds = (*earlier, replace(current, attempts=(*current.attempts, *attempts)))
    return _moved_on(replace(contest, rounds=rounds))


def _moved_on(contest: Contest) -> Contest:
    if contest.due or contest.over or not contest.course:
        return contest
    return replace(contest, rounds=(*contest.rounds, Round(contest.course[len(contest.rounds)])))


def withdraw(contest: Contest, entrant: int) -> Contest:
    """Anyone may leave before the end. He then stands last, and wins nothing (ruling)."""
    if contest.over:
        raise RuleError("This contest is over.")
    if any(each.entrant == entrant for each in contest.withdrawals):
        raise RuleError(f"{contest.entrants[entrant].name} has already withdrawn.")
    leaving = Withdrawal(entrant, len(contest.rounds))
    return _moved_on(replace(contest, withdrawals=(*contest.withdrawals, leaving)))


def join(contest: Contest, latecomers: Iterable[Entrant]) -> Contest:
    """Latecomers attempt the first round, which is reopened for them if need be (ruling)."""
    if not contest.takes_latecomers:
        raise RuleError("It is too late to join: the contest has gone past its first round.")
    return _moved_on(
        replace(
            contest,
            entrants=(*contest.entrants, *latecomers),
            rounds=contest.rounds[:1],
            withdrawals=tuple(replace(w, rounds=min(w.rounds, 1)) for w in contest.withdrawals),
        )
    )


def attempt(contest: Contest, dice: Dice, entrants: Iterable[int] | None = None) -> Contest:
    """Roll for these entrants, or for all who are due. A miss eliminates (book)."""
    chosen = contest.due if entrants is None else entrants
    return enter(contest, [(index, dice.roll(2, roll_name(index))) for index in chosen])


def shoot_off(contest: Contest, difficulty: Difficulty) -> Contest:
    """Those tied for first attempt once more, and the best score wins (ruling)."""
    if not contest.dead_heat:
        raise RuleError("A shoot-off needs a finished contest with a tie for first place.")
    if sum(round_.shoot_off for round_ in contest.rounds) >= MAX_SHOOT_OFFS:
        raise RuleError(f"After {MAX_SHOOT_OFFS} shoot-offs the place is shared.")
    return replace(contest, rounds=(*contest.rounds, Round(difficulty, shoot_off=True)))


def spoils(contest: Contest) -> tuple[Spoil, ...]:
    """The Status Points that its winners gain."""
    return tuple(
        Spoil(entrant.id, entrant.name, points=standing.prize)
        for entrant, standing in zip(contest.entrants, contest._by_entrant, strict=True)
        if standing.prize
    )


def worked_example() -> Contest:
    """The book's wager, its dice fed through the rules."""
    field = Entrant("Jean", 11), Entrant("Bernadette", 13), Entrant("Phillipe", 15)
    dice = TypedDice({roll_name(index): total for index, total in enumerate(("4", "11", "8"))})
    return attempt(begin("wager", "marksmanship", field, ("Challenging",)), dice)

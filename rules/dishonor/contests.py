"""Static contests: a field of entrants, round by round, each against a difficulty."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Literal, Self

from rules.dice import Dice, Roll, TypedDice
from rules.dishonor import matrix
from rules.dishonor.character import MAX_SKILL, Character, Skill, require_on_feet
from rules.dishonor.matrix import OPPOSITION, POINT_MODIFIER, Difficulty
from rules.dishonor.options import MAX_ROUNDS, STANDARD, Options
from rules.dishonor.spoils import Spoil, apply_all
from rules.dishonor.standings import MAX_ENTRANTS, ContestResult, RoundResult, Standing, in_order
from rules.errors import RuleError, coded, named, within

Kind = Literal["wager", "tournament", "steeplechase"]
Nerve = Literal["bold", "careful"]

MAX_SHOOT_OFFS = 50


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
    require_on_feet(character, "entrants")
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


@dataclass(frozen=True)
class Contest:
    """A contest so far. `course` lists the rounds planned; riders bid theirs as they go.

    `begin` makes one. Each move adds to its `result`, and scores no earlier attempt again.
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
    result: ContestResult = field(kw_only=True)
    withdrawals: tuple[Withdrawal, ...] = ()
    name: str = ""

    def __post_init__(self) -> None:
        _require_room(len(self.entrants))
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
        self._check_result()

    @property
    def longest(self) -> int:
        """A steeplechase stops after 5 obstacles (ruling ★)."""
        return len(self.course) or self.options.obstacles

    def worth(self, difficulty: Difficulty) -> float:
        return _worth(self.kind, self.options, difficulty)

    def _check_result(self) -> None:
        """The result must fit the rounds. Whether it follows from them is never asked again."""
        result, everyone = self.result, list(range(len(self.entrants)))
        thrown = [[roll and roll.count for _, roll in each.attempts] for each in self.rounds]
        waiting = set(everyone) - {i for i, _ in self.rounds[-1].attempts} if self.rounds else set()
        if not (
            thrown == [[reading and 2 for reading in each.readings] for each in result.rounds]
            and sorted(each.entrant for each in result.standings) == everyone
            and result.standings[0].place == 1
            and all(
                0 <= each.cleared <= len(self.rounds) - (each.out in ("missed", "retired"))
                for each in result.standings
            )
            and len(waiting.intersection(result.due)) == len(result.due)
            and (result.over or result.due or (self.still_in and not self.course))
        ):
            raise RuleError("This contest's result does not fit its rounds.")

    @cached_property
    def records(self) -> tuple[Standing, ...]:
        """Each entrant's standing, in the order in which they entered."""
        return tuple(sorted(self.result.standings, key=lambda standing: standing.entrant))

    @cached_property
    def checks(self) -> tuple[dict[int, matrix.Check | None], ...]:
        """Each entrant's checks by round, with None where he retired."""
        made: tuple[dict[int, matrix.Check | None], ...] = tuple({} for _ in self.entrants)
        for number, scored in enumerate(self.result.rounds):
            attempts = self.rounds[number].attempts
            for (index, roll), reading in zip(attempts, scored.readings, strict=True):
                own, against = self.entrants[index], scored.opposition
                made[index][number] = _check(own, against, roll, reading) if roll else None
        return made

    @cached_property
    def shared_names(self) -> frozenset[str]:
        """Those that more than one entrant has."""
        counts = Counter(each.name for each in self.entrants)
        return frozenset(name for name, count in counts.items() if count > 1)

    @property
    def due(self) -> tuple[int, ...]:
        """Who has yet to go in the round under way."""
        return self.result.due

    @cached_property
    def still_in(self) -> tuple[int, ...]:
        return tuple(each.entrant for each in self.records if not each.out)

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
        return tuple(each.entrant for each in self.records if each.place == 1)

    @cached_property
    def winners(self) -> tuple[int, ...]:
        return tuple(each.entrant for each in self.records if each.wins)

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

    @property
    def game(self) -> type[Character]:
        return Character

    @property
    def parts(self) -> tuple[Entrant, ...]:
        return self.entrants

    @property
    def holds(self) -> tuple[str, ...]:
        return ()

    def recast(self, ids: Sequence[str]) -> Self:
        cast = zip(self.entrants, ids, strict=True)
        return replace(self, entrants=tuple(replace(each, id=id) for each, id in cast))

    def among_strangers(self) -> Self:
        return self.recast([""] * len(self.entrants))

    def numbers(self, place: int, sheet: Character) -> dict[str, tuple[int, int]]:
        return {self.skill.capitalize(): (self.entrants[place].skill, sheet.skill(self.skill))}

    def aftermath(self, sheets: Mapping[str, object], reason: str) -> dict[str, Character]:
        return apply_all(sheets, spoils(self), reason, self.options)


def _require_room(entrants: int) -> None:
    if not 1 <= entrants <= MAX_ENTRANTS:
        raise RuleError(
            f"A contest takes 1 to {MAX_ENTRANTS} entrants, not {entrants}.", "entrants"
        )


def _worth(kind: Kind, options: Options, difficulty: Difficulty) -> float:
    """Points for each point of score; a steeplechase may do without (book ★)."""
    plain = kind == "steeplechase" and not options.steeplechase_modifier
    return 1.0 if plain else POINT_MODIFIER[difficulty]


def _unscored(kind: Kind, options: Options, difficulty: Difficulty) -> RoundResult:
    return RoundResult(OPPOSITION[difficulty], _worth(kind, options, difficulty))


# Every move makes a new contest, whose earlier checks are all the same as before.
@lru_cache(maxsize=MAX_ENTRANTS * MAX_ROUNDS)
def _check(
    entrant: Entrant, opposition: int, roll: Roll, reading: matrix.Reading | None
) -> matrix.Check:
    return matrix.Check(entrant.skill, opposition, roll, entrant.modifier, reading)


class _Move:
    """A working copy of a contest. A move changes it, and `done` builds the one new contest."""

    def __init__(self, contest: Contest) -> None:
        self._before = contest
        self.entrants = list(contest.entrants)
        self.rounds = list(contest.rounds)
        self.withdrawals = list(contest.withdrawals)
        self.scores = list(contest.result.rounds)
        self.records = list(contest.records)
        self.due = list(contest.due)

    def open(self, round_: Round, due: Iterable[int]) -> None:
        self.rounds.append(round_)
        self.scores.append(_unscored(self._before.kind, self._before.options, round_.difficulty))
        self.due = list(due)

    def done(self) -> Contest:
        """Once nobody is due, the contest ends or its next planned round opens.

        It ends after the last round or with nobody left; a race also with one left (ruling).
        """
        before, over = self._before, False
        shoot_off = bool(self.rounds) and self.rounds[-1].shoot_off
        if self.rounds and not self.due:
            still_in = [each.entrant for each in self.records if not each.out]
            fewest = 2 if before.kind == "steeplechase" else 1
            over = shoot_off or len(self.rounds) >= before.longest or len(still_in) < fewest
            if before.course and not over:
                self.open(Round(before.course[len(self.rounds)]), still_in)
        ranking, due = before.options.ranking, set(self.due)
        ranks = [
            each.hopeful_rank(ranking, shoot_off) if each.entrant in due else each.rank(ranking)
            for each in self.records
        ]
        standings = in_order(self.records, ranks, over=over, prize=before.prize)
        return replace(
            before,
            entrants=tuple(self.entrants),
            rounds=tuple(self.rounds),
            withdrawals=tuple(self.withdrawals),
            result=ContestResult(tuple(self.scores), standings, tuple(self.due), over),
        )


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
    entered, first = tuple(entrants), course[:1]
    everyone = range(len(entered))
    result = ContestResult(
        tuple(_unscored(kind, options, difficulty) for difficulty in first),
        tuple(Standing(index, place=1) for index in everyone),
        due=tuple(everyone) if first else (),
    )
    rounds = tuple(map(Round, first))
    return Contest(
        kind, skill, entered, course, prize, nerve, options, rounds, result=result, name=name
    )


def open_round(contest: Contest, round_: Round) -> Contest:
    """Open a round that the course does not plan: an obstacle, or a shoot-off for the leaders."""
    if contest.due:
        raise RuleError("The round under way must be finished first.")
    move = _Move(contest)
    move.open(round_, contest.leaders if round_.shoot_off else contest.still_in)
    return move.done()


def enter(contest: Contest, attempts: Iterable[tuple[int, Roll | None]]) -> Contest:
    """Write attempts into the round under way, and open the next planned one once it is done."""
    if not contest.due:
        raise RuleError("This contest is over." if contest.over else "Name the obstacle first.")
    move, current, scored = _Move(contest), contest.rounds[-1], contest.result.rounds[-1]
    made, readings = list(current.attempts), list(scored.readings)
    if not made:
        # A round is bound to the rules of its day by its first attempt, not by being opened.
        scored = _unscored(contest.kind, contest.options, current.difficulty)
    for index, roll in attempts:
        if index not in move.due:
            raise RuleError("That entrant has no attempt to make in this round.")
        own = contest.entrants[index]
        needed = matrix.target(own.skill + own.modifier, scored.opposition)
        reading = matrix.read(needed, roll) if roll else None
        made.append((index, roll))
        readings.append(reading)
        move.due.remove(index)
        move.records[index] = move.records[index].after(reading, scored.worth, current.shoot_off)
    move.rounds[-1] = replace(current, attempts=tuple(made))
    move.scores[-1] = replace(scored, readings=tuple(readings))
    return move.done()


def withdraw(contest: Contest, entrant: int) -> Contest:
    """Anyone may leave before the end. He then stands last, and wins nothing (ruling)."""
    if contest.over:
        raise RuleError("This contest is over.")
    within(entrant, 0, len(contest.entrants) - 1, "The entrant who withdrew")
    if any(each.entrant == entrant for each in contest.withdrawals):
        raise RuleError(f"{contest.entrants[entrant].name} has already withdrawn.")
    move = _Move(contest)
    move.withdrawals.append(Withdrawal(entrant, len(contest.rounds)))
    move.records[entrant] = replace(move.records[entrant], out="withdrew")
    move.due = [index for index in contest.due if index != entrant]
    return move.done()


def join(contest: Contest, latecomers: Iterable[Entrant]) -> Contest:
    """Latecomers attempt the first round, which is reopened for them if need be (ruling)."""
    if not contest.takes_latecomers:
        raise RuleError("It is too late to join: the contest has gone past its first round.")
    move = _Move(contest)
    move.entrants += latecomers
    _require_room(len(move.entrants))
    late = range(len(contest.entrants), len(move.entrants))
    move.records += (Standing(index, place=1) for index in late)
    if contest.rounds:
        move.due = [*(contest.due if len(contest.rounds) == 1 else ()), *late]
    del move.rounds[1:], move.scores[1:]
    move.withdrawals = [replace(w, rounds=min(w.rounds, 1)) for w in contest.withdrawals]
    return move.done()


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
    return open_round(contest, Round(difficulty, shoot_off=True))


def spoils(contest: Contest) -> tuple[Spoil, ...]:
    """The Status Points that its winners gain."""
    return tuple(
        Spoil(entrant.id, entrant.name, points=standing.prize)
        for entrant, standing in zip(contest.entrants, contest.records, strict=True)
        if standing.prize
    )


def worked_example() -> Contest:
    """The book's wager, its dice fed through the rules."""
    shots = Entrant("Jean", 11), Entrant("Bernadette", 13), Entrant("Phillipe", 15)
    dice = TypedDice({roll_name(index): total for index, total in enumerate(("4", "11", "8"))})
    return attempt(begin("wager", "marksmanship", shots, ("Challenging",)), dice)

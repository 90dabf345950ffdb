"""Head to head: pistols, swords, Repartee, or a plain trial of any skill."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from typing import Literal, NamedTuple, Self

from rules import _results
from rules.dice import Dice, Roll
from rules.dishonor import matrix
from rules.dishonor.character import MAX_ENDURANCE, MAX_POINTS, MAX_SKILL, Character, Skill
from rules.dishonor.options import STANDARD, Options
from rules.dishonor.spoils import Spoil, apply_all
from rules.errors import RuleError, coded, named, within

Kind = Literal["pistols", "swords", "exhibition", "repartee", "trial"]
Terms = Literal["one exchange", "first blood", "until one yields", "to the death"]
# Why a duellist can go no further; "" while he can.
Fate = Literal["", "falls", "yields", "blooded", "outscored", "declines"]

SKILL_OF: dict[Kind, Skill] = {
    "pistols": "marksmanship",
    "swords": "swordsmanship",
    "exhibition": "swordsmanship",
    "repartee": "etiquette",
}
WOUNDING = ("pistols", "swords")
SIDES = (0, 1)
ROLL_NAMES = ("first", "second")
MAX_PASSES_TO_WIN = 20


@dataclass(frozen=True)
class Duellist:
    """One side as he stood at the start. `id` is his sheet in the campaign, if he has one."""

    saved_as = "dishonor duellist"

    name: str
    skill: int
    endurance: int
    max_endurance: int
    yields_at: int
    strength: int = 10
    social_level: int = 1
    modifier: int = 0
    id: str = ""
    arms: str = ""

    def __post_init__(self) -> None:
        named(self.name)
        coded(self.arms, "The arms")
        within(self.skill, 1, MAX_SKILL, "The skill", "skill")
        within(self.max_endurance, 1, MAX_ENDURANCE, "Endurance", "endurance")
        if self.endurance <= 0:
            raise RuleError(f"{self.name} has no Endurance left to fight with.", "endurance")
        within(self.endurance, 1, self.max_endurance, "Endurance", "endurance")
        within(self.yields_at, 0, self.max_endurance, "The Endurance to yield at", "yields_at")
        within(self.strength, 1, 99, "Strength", "strength")
        within(self.social_level, 1, 99, "Social Level", "social_level")
        within(self.modifier, -matrix.MAX_MODIFIER, matrix.MAX_MODIFIER, "The modifier", "modifier")


def duellist(character: Character, skill: Skill, id: str = "") -> Duellist:
    """A character as a duellist, under the usual order to yield at half Endurance (ruling)."""
    return Duellist(
        character.name,
        character.skill(skill),
        character.endurance,
        character.max_endurance,
        character.max_endurance // 2,
        character.strength,
        character.social_level,
        id=id,
        arms=character.borne_arms,
    )


class Position(NamedTuple):
    """How things stand between passes, side by side."""

    endurance: tuple[int, int]
    taken: tuple[int, int] = (0, 0)
    fates: tuple[Fate, Fate] = ("", "")
    passes: int = 0


class Pass(NamedTuple):
    """One pass worked out. `wounds` are those suffered; a shot never fired has no check."""

    checks: tuple[matrix.Check, matrix.Check | None]
    taker: int | None
    wounds: tuple[int, int]
    after: Position


@dataclass(frozen=True)
class PassResult:
    """What a pass came to. A side's factor is what each point of his score cost the other."""

    saved_as = "dishonor pass result"

    readings: tuple[matrix.Reading, matrix.Reading | None]
    factors: tuple[int, int] = (0, 0)
    taker: int | None = None
    wounds: tuple[int, int] = (0, 0)
    fates: tuple[Fate, Fate] = ("", "")

    def __post_init__(self) -> None:
        for figure in (*self.factors, *self.wounds):
            within(figure, 0, 100 * MAX_ENDURANCE, "A wound or its factor")
        within(self.taker or 0, 0, 1, "The side that took a pass")
        if not all(reading.in_range for reading in self.readings if reading):
            raise RuleError("A pass has a target or a score that no roll could have.")


@dataclass(frozen=True)
class Result:
    """What a duel has come to so far, under the rules of its day. `points` are Status Points."""

    saved_as = "dishonor duel result"

    targets: tuple[int, int]
    passes: tuple[PassResult, ...] = ()
    fates: tuple[Fate, Fate] = ("", "")
    over: bool = False
    winner: int | None = None
    gives_cause: bool = False
    points: tuple[int, int] = (0, 0)

    def __post_init__(self) -> None:
        for side in SIDES:
            within(self.targets[side], -matrix.MAX_VALUE, matrix.MAX_VALUE, "A target")
            within(self.points[side], -MAX_POINTS, MAX_POINTS, "Status Points")
        within(self.winner or 0, 0, 1, "The winner's side")


class _Basis(NamedTuple):
    """All that a duel's result follows from. A new field that bears on it belongs in `agreed`."""

    agreed: tuple[object, ...]
    rolls: tuple[tuple[Roll, Roll | None], ...]
    conceded: int | None


@dataclass(frozen=True)
class Duel:
    """A duel and its rolls so far. `first_to` matters only to a trial, `terms` only to wounds.

    Leave `result` out: it is worked out from the rest, and kept from then on. In a duel
    `with_cause`, `injured` is the side that has the cause, or None if both have.
    """

    saved_as = "dishonor duel"

    kind: Kind
    sides: tuple[Duellist, Duellist]
    terms: Terms = "until one yields"
    skill: Skill = "swordsmanship"
    first_to: int = 1
    public: bool = False
    with_cause: bool = False
    options: Options = STANDARD
    rolls: tuple[tuple[Roll, Roll | None], ...] = ()
    conceded: int | None = None
    result: Result = _results.TO_WORK_OUT
    injured: int | None = None

    def __post_init__(self) -> None:
        first, second = self.sides
        if first.id and first.id == second.id:
            raise RuleError(f"{first.name} needs an opponent: choose someone else.", "second")
        within(self.first_to, 1, MAX_PASSES_TO_WIN, "Passes to win", "first_to")
        if self.conceded is not None:
            within(self.conceded, 0, 1, "The side that gave way")
        within(self.injured or 0, 0, 1, "The injured side")
        if _results.keep(self, self._basis(), self._work_out_result):
            self._check_result()

    def _basis(self) -> _Basis:
        sides = [
            (s.skill, s.modifier, s.endurance, s.yields_at, s.strength, s.social_level)
            for s in self.sides
        ]
        terms = self.kind, self.terms, self.first_to, self.public, self.with_cause, self.options
        return _Basis((*terms, self.injured, *sides), self.rolls, self.conceded)

    def _work_out_result(self, before: _Basis | None) -> Result:
        """Passes already fought stand as they were. Only new rolls meet today's rules."""
        passes: list[PassResult] = []
        if before and before.agreed == self._basis().agreed:
            for one, was, now in zip(self.result.passes, before.rolls, self.rolls, strict=False):
                if was != now:
                    break
                passes.append(one)
        position = reduce(_after, passes, self.start)
        for first, second in self.rolls[len(passes) :]:
            if self.ends_at(position):
                raise RuleError("This duel has passes after its end.")
            if (second is None) != self.silenced(position, first):
                raise RuleError("This duel has a pass with the wrong number of rolls.")
            passes.append(self._pass_result(self.work_out(position, first, second)))
            position = _after(position, passes[-1])
        if self.conceded is not None:
            fate: Fate = "yields" if passes else "declines"
            position = position._replace(fates=("", fate) if self.conceded else (fate, ""))
        winner = victor(position.fates)
        return Result(
            (self.target(0), self.target(1)),
            tuple(passes),
            position.fates,
            self.ends_at(position),
            winner,
            winner is not None and self._gives_cause(passes[-1].readings[winner]),
            self._points(position.fates, winner),
        )

    def _pass_result(self, one: Pass) -> PassResult:
        first, second = one.checks
        readings = first.reading, second.reading if second else None
        factors = self.factor(0), self.factor(1)
        return PassResult(readings, factors, one.taker, one.wounds, one.after.fates)

    def _check_result(self) -> None:
        """A saved result must fit its rolls. Whether it follows from them is not asked again."""
        thrown = [[roll and roll.count for roll in rolls] for rolls in self.rolls]
        if thrown != [[reading and 2 for reading in one.readings] for one in self.result.passes]:
            raise RuleError("This duel's result does not fit its rolls.")

    def _gives_cause(self, deciding: matrix.Reading | None) -> bool:
        """A deciding score of 5 or more in Repartee gives the loser cause (house ★)."""
        if self.kind != "repartee" or self.conceded is not None or deciding is None:
            return False
        return (deciding.score or 0) >= self.options.cause_score

    def _points(self, fates: tuple[Fate, Fate], winner: int | None) -> tuple[int, int]:
        """A winner gains 2 (house ★), in a bloodless bout only in public (book).

        Repartee moves its stake (house ★).
        """
        points, options = [0, 0], self.options
        if "declines" in fates:
            side = fates.index("declines")
            points[side] = -self.cost_of_declining(side)
        elif winner is not None and self.kind == "repartee":
            points[winner], points[1 - winner] = options.repartee_stake, -options.repartee_stake
        elif winner is not None and (self.wounding or self.public):
            points[winner] = options.contest_prize if self.kind == "trial" else options.duel_prize
        return _pair(points)

    def cost_of_declining(self, side: int) -> int:
        """Half his Social Level in SP if the other has cause (book), rounded down (ruling).

        The injured party may let his own cause drop for nothing (ruling).
        """
        answerable = self.with_cause and side != self.injured
        return self.sides[side].social_level // 2 if answerable else 0

    @property
    def contested(self) -> Skill:
        return SKILL_OF.get(self.kind, self.skill)

    @property
    def wounding(self) -> bool:
        return self.kind in WOUNDING

    @property
    def passes_to_win(self) -> int:
        """An exhibition goes to 3 passes and Repartee to 2 (house ★)."""
        if self.kind == "exhibition":
            return self.options.exhibition_passes
        return self.options.repartee_passes if self.kind == "repartee" else self.first_to

    @property
    def start(self) -> Position:
        return Position((self.sides[0].endurance, self.sides[1].endurance))

    @cached_property
    def passes(self) -> tuple[Pass, ...]:
        passes, position = [], self.start
        for (first, second), one in zip(self.rolls, self.result.passes, strict=True):
            own, reply = one.readings
            checks = (
                self.check(0, first).as_read(own),
                self.check(1, second).as_read(reply) if second and reply else None,
            )
            position = _after(position, one)
            passes.append(Pass(checks, one.taker, one.wounds, position))
        return tuple(passes)

    @cached_property
    def position(self) -> Position:
        return reduce(_after, self.result.passes, self.start)._replace(fates=self.result.fates)

    @property
    def over(self) -> bool:
        return self.result.over

    @property
    def winner(self) -> int | None:
        return self.result.winner

    @property
    def gives_cause(self) -> bool:
        """Whether the loser of a Repartee has cause for a real duel."""
        return self.result.gives_cause

    @property
    def sheet_ids(self) -> tuple[str, ...]:
        return tuple(side.id for side in self.sides if side.id)

    def among_strangers(self) -> Self:
        return replace(self, sides=(replace(self.sides[0], id=""), replace(self.sides[1], id="")))

    def aftermath(self, sheets: Mapping[str, object], reason: str) -> dict[str, Character]:
        return apply_all(sheets, spoils(self), reason, self.options)

    def ends_at(self, position: Position) -> bool:
        """A duel stops at a fate, after its one exchange, or as a draw at the cap (house ★)."""
        return any(position.fates) or position.passes >= self.longest

    @property
    def longest(self) -> int:
        return 1 if self.wounding and self.terms == "one exchange" else self.options.pass_cap

    def target(self, side: int) -> int:
        """One skill is the other's opposition (book); a modifier helps only its own roll."""
        own = self.sides[side]
        return matrix.target(own.skill + own.modifier, self.sides[1 - side].skill)

    def check(self, side: int, roll: Roll) -> matrix.Check:
        own = self.sides[side]
        return matrix.Check(own.skill, self.sides[1 - side].skill, roll, own.modifier)

    def factor(self, side: int) -> int:
        """What each point of this side's score costs: 15 (book ★), or his Strength (house ★)."""
        if self.kind == "pistols":
            return self.options.pistol_factor
        if self.kind != "swords":
            return 0
        by_strength = self.options.sword_wound == "strength"
        return self.sides[side].strength if by_strength else self.options.sword_factor

    def fate_when_wounded(self, side: int, endurance: int) -> Fate:
        """What the terms make of a fresh wound that leaves this much Endurance (ruling)."""
        if endurance <= 0:
            return "falls"
        if self.terms == "first blood":
            return "blooded"
        if self.terms == "until one yields" and endurance <= self.sides[side].yields_at:
            return "yields"
        return ""

    @property
    def in_turn(self) -> bool:
        return self.kind == "pistols" and self.options.pistol_fire == "in turn"

    def silenced(self, position: Position, first: Roll) -> bool:
        """Firing in turn, a first shot that ends the duel goes unanswered (ruling ★)."""
        if not self.in_turn:
            return False
        wound = self.check(0, first).score * self.factor(0)
        return bool(wound and self.fate_when_wounded(1, position.endurance[1] - wound))

    def work_out(self, before: Position, first: Roll, second: Roll | None) -> Pass:
        """Every pistol hit wounds (book); a sword only for whoever takes the pass (house)."""
        checks = self.check(0, first), self.check(1, second) if second else None
        scored = [made.score if made and made.success else None for made in checks]
        took = taker(*scored)
        wounds, endurance, taken = [0, 0], list(before.endurance), list(before.taken)
        fates: list[Fate] = ["", ""]
        for side, foe in ((0, 1), (1, 0)):
            if side == took or self.kind == "pistols":
                wounds[foe] = (scored[side] or 0) * self.factor(side)
                endurance[foe] -= wounds[foe]
            if wounds[foe]:
                fates[foe] = self.fate_when_wounded(foe, endurance[foe])
        if took is not None:
            taken[took] += 1
            if not self.wounding:
                fates[1 - took] = "outscored" if taken[took] >= self.passes_to_win else ""
            elif self.terms == "one exchange" and not any(fates):
                fates[1 - took] = "outscored"
        after = Position(_pair(endurance), _pair(taken), (fates[0], fates[1]), before.passes + 1)
        return Pass(checks, took, _pair(wounds), after)


def _after(before: Position, one: PassResult) -> Position:
    endurance = [before.endurance[side] - one.wounds[side] for side in SIDES]
    taken = [before.taken[side] + (side == one.taker) for side in SIDES]
    return Position(_pair(endurance), _pair(taken), one.fates, before.passes + 1)


def _pair(values: list[int]) -> tuple[int, int]:
    return values[0], values[1]


def taker(first: int | None, second: int | None) -> int | None:
    """The higher score takes a pass, a success beats a miss, and otherwise it is drawn (ruling)."""
    lead = matrix.merit(first) - matrix.merit(second)
    return None if lead == 0 else int(lead < 0)


def victor(fates: tuple[Fate, Fate]) -> int | None:
    """Falling is worse than any other fate; the same fate on both sides is a draw (ruling)."""
    first, second = (2 if fate == "falls" else 1 if fate else 0 for fate in fates)
    return None if first == second or "declines" in fates else int(second < first)


def fight(duel: Duel, dice: Dice, passes: int | None = None) -> Duel:
    """Fight so many passes, or to the end."""
    _require_running(duel)
    rolls, position = list(duel.rolls), duel.position
    for _ in range(passes or duel.longest):
        first = dice.roll(2, ROLL_NAMES[0])
        second = None if duel.silenced(position, first) else dice.roll(2, ROLL_NAMES[1])
        rolls.append((first, second))
        position = duel.work_out(position, first, second).after
        if duel.ends_at(position):
            break
    return replace(duel, rolls=tuple(rolls))


def concede(duel: Duel, side: int) -> Duel:
    """Give way: before the first pass that declines the duel, and after it yields."""
    _require_running(duel)
    return replace(duel, conceded=side)


def _require_running(duel: Duel) -> None:
    if duel.over:
        raise RuleError("This duel is over.")


def spoils(duel: Duel) -> tuple[Spoil, ...]:
    """Wounds and Status Points for each side."""
    left, points = duel.position.endurance, duel.result.points
    return tuple(
        Spoil(own.id, own.name, own.endurance - left[side], points[side])
        for side, own in enumerate(duel.sides)
    )

"""Head to head: pistols, swords, Repartee, or a plain trial of any skill."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate
from typing import Literal, Self

from rules.dice import Dice, Roll
from rules.dishonor import matrix, status
from rules.dishonor.character import MAX_ENDURANCE, MAX_SKILL, Character, Skill
from rules.dishonor.options import STANDARD, Options
from rules.dishonor.passes import DuelResult, Edit, Fate, Pass, Position
from rules.dishonor.spoils import Spoil, apply_all
from rules.errors import RuleError, coded, named, within

Kind = Literal["pistols", "swords", "exhibition", "repartee", "trial"]
Terms = Literal["one exchange", "first blood", "until one yields", "to the death"]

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


def allows_yielding(kind: Kind, terms: Terms) -> bool:
    return kind in WOUNDING and terms == "until one yields"


@dataclass(frozen=True)
class Duellist:
    """One side, with the Endurance that he began on. `id` is his sheet, if he has one."""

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


@dataclass(frozen=True)
class Duel:
    """A duel and its rolls so far. `first_to` matters only to a trial, `terms` only to wounds.

    Only a move gives it a `result`, which is kept from then on. In a duel `with_cause`, `injured`
    is the side that has the cause, or None if both have.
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
    result: DuelResult | None = None
    injured: int | None = None
    edits: tuple[Edit, ...] = ()

    def __post_init__(self) -> None:
        first, second = self.sides
        if first.id and first.id == second.id:
            raise RuleError(f"{first.name} needs an opponent: choose someone else.", "second")
        within(self.first_to, 1, MAX_PASSES_TO_WIN, "Passes to win", "first_to")
        if self.conceded is not None:
            within(self.conceded, 0, 1, "The side that gave way")
        within(self.injured or 0, 0, 1, "The injured side")
        # The result must fit the rolls. Whether it follows from them is never asked again.
        thrown = [(first.count, second and second.count) for first, second in self.rolls]
        read = [(2, one.readings[1] and 2) for one in self.passes]
        if thrown != read or (self.result is None and self.conceded is not None):
            raise RuleError("This duel's result does not fit its rolls.")
        for edit in self.edits:
            within(edit.passes, 0, len(read), "The pass that a change followed")

    def cost_of_declining(self, side: int) -> int:
        """In SP, if the other has cause. The injured party may let his own drop (ruling)."""
        answerable = self.with_cause and side != self.injured
        return status.to_decline(self.sides[side].social_level) if answerable else 0

    @property
    def contested(self) -> Skill:
        return SKILL_OF.get(self.kind, self.skill)

    @property
    def wounding(self) -> bool:
        return self.kind in WOUNDING

    @property
    def yielding(self) -> bool:
        """Whether each side's order to yield counts."""
        return allows_yielding(self.kind, self.terms)

    @property
    def passes_to_win(self) -> int:
        """An exhibition goes to 3 passes and Repartee to 2 (house ★)."""
        if self.kind == "exhibition":
            return self.options.exhibition_passes
        return self.options.repartee_passes if self.kind == "repartee" else self.first_to

    @property
    def passes(self) -> tuple[Pass, ...]:
        return self.result.passes if self.result else ()

    @cached_property
    def positions(self) -> tuple[Position, ...]:
        """How things stood after so many passes, from none. The last shows who gave way."""
        start = Position((self.sides[0].endurance, self.sides[1].endurance))
        *earlier, last = accumulate(
            self.passes,
            lambda before, one: before.after(one).edited(self.edits),
            initial=start.edited(self.edits),
        )
        return (*earlier, last._replace(fates=self.result.fates) if self.result else last)

    @property
    def position(self) -> Position:
        return self.positions[-1]

    def check(self, number: int, side: int) -> matrix.Check | None:
        """A side's check in the pass with this number, from 1. None for a shot never fired."""
        roll, reading = self.rolls[number - 1][side], self.passes[number - 1].readings[side]
        own, foe = (self._skill_in(number, each) for each in (side, 1 - side))
        return matrix.Check(own, foe, roll, self.sides[side].modifier, reading) if roll else None

    def _skill_in(self, number: int, side: int) -> int:
        later = (e.skill_before for e in self.edits if e.side == side and e.passes >= number)
        return next(later, self.sides[side].skill)

    def maximum(self, side: int, passes: int) -> int:
        """A side's full Endurance, as it was after so many passes."""
        edited = (e.maximum for e in reversed(self.edits) if e.side == side and e.passes <= passes)
        return next(edited, self.sides[side].max_endurance)

    @property
    def targets(self) -> tuple[int, int]:
        """As they stood at the last move."""
        return self.result.targets if self.result else (self.target(0), self.target(1))

    @property
    def over(self) -> bool:
        return self.result is not None and self.result.over

    @property
    def winner(self) -> int | None:
        return self.result.winner if self.result else None

    @property
    def gives_cause(self) -> bool:
        """Whether the loser of a Repartee has cause for a real duel."""
        return self.result is not None and self.result.gives_cause

    @property
    def points(self) -> tuple[int, int]:
        """The Status Points that each side has gained or lost."""
        return self.result.points if self.result else (0, 0)

    @property
    def sheet_ids(self) -> tuple[str, ...]:
        return tuple(side.id for side in self.sides if side.id)

    @property
    def game(self) -> type[Character]:
        return Character

    @property
    def parts(self) -> tuple[Duellist, Duellist]:
        return self.sides

    @property
    def holds(self) -> tuple[str, ...]:
        return self.sheet_ids if self.wounding else ()

    def recast(self, ids: Sequence[str]) -> Self:
        first, second = (replace(side, id=id) for side, id in zip(self.sides, ids, strict=True))
        return replace(self, sides=(first, second))

    def among_strangers(self) -> Self:
        return self.recast(("", ""))

    def numbers(self, place: int, sheet: Character) -> dict[str, tuple[int, int]]:
        side = self.sides[place]
        numbers = {
            self.contested.capitalize(): (side.skill, sheet.skill(self.contested)),
            "Endurance": (side.endurance, sheet.endurance),
            "Strength": (side.strength, sheet.strength),
            "Social Level": (side.social_level, sheet.social_level),
        }
        counts = True, self.wounding, self.kind == "swords", self.with_cause
        return dict(pair for pair, does in zip(numbers.items(), counts, strict=True) if does)

    def wounded(self, sheets: Mapping[str, object]) -> dict[str, Character]:
        wounds = (replace(spoil, points=0) for spoil in spoils(self))
        return apply_all(sheets, wounds, "", self.options)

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

    def silenced(self, position: Position, first: matrix.Reading) -> bool:
        """Firing in turn, a first shot that ends the duel goes unanswered (ruling ★)."""
        if not self.in_turn:
            return False
        wound = (first.score or 0) * self.factor(0)
        return bool(wound and self.fate_when_wounded(1, position.endurance[1] - wound))

    def work_out(
        self, before: Position, first: matrix.Reading, second: matrix.Reading | None
    ) -> Pass:
        """Every pistol hit wounds (book); a sword only for whoever takes the pass (house)."""
        scored = first.score, second.score if second else None
        took, factors = taker(*scored), (self.factor(0), self.factor(1))
        wounds = [0, 0]
        fates: list[Fate] = ["", ""]
        for side, foe in ((0, 1), (1, 0)):
            if side == took or self.kind == "pistols":
                wounds[foe] = (scored[side] or 0) * factors[side]
            if wounds[foe]:
                fates[foe] = self.fate_when_wounded(foe, before.endurance[foe] - wounds[foe])
        if took is not None:
            if self.wounding:
                decided = self.terms == "one exchange" and not any(fates)
            else:
                decided = before.taken[took] + 1 >= self.passes_to_win
            if decided:
                fates[1 - took] = "outscored"
        return Pass((first, second), factors, took, (wounds[0], wounds[1]), (fates[0], fates[1]))


def taker(first: int | None, second: int | None) -> int | None:
    """The higher score takes a pass, a success beats a miss, and otherwise it is drawn (ruling)."""
    lead = matrix.merit(first) - matrix.merit(second)
    return None if lead == 0 else int(lead < 0)


def victor(fates: tuple[Fate, Fate]) -> int | None:
    """Falling is worse than any other fate; the same fate on both sides is a draw (ruling)."""
    first, second = (2 if fate == "falls" else 1 if fate else 0 for fate in fates)
    return None if first == second or "declines" in fates else int(second < first)


def begin(duel: Duel) -> Duel:
    """The duel before its first pass, with its targets on record. `fight` does not need this."""
    result = DuelResult((duel.target(0), duel.target(1)))
    return replace(duel, rolls=(), conceded=None, result=result, edits=())


def fight(duel: Duel, dice: Dice, passes: int | None = None) -> Duel:
    """Fight so many passes, or to the end. Those already fought stand as they were."""
    rolls, fought, position = list(duel.rolls), list(duel.passes), duel.position
    if duel.over or duel.ends_at(position):
        raise RuleError("This duel is over.")
    targets = duel.target(0), duel.target(1)
    for _ in range(passes or duel.longest):
        first = dice.roll(2, ROLL_NAMES[0])
        own = matrix.read(targets[0], first)
        second = None if duel.silenced(position, own) else dice.roll(2, ROLL_NAMES[1])
        one = duel.work_out(position, own, matrix.read(targets[1], second) if second else None)
        rolls.append((first, second))
        fought.append(one)
        position = position.after(one)
        if duel.ends_at(position):
            break
    result = _result(duel, tuple(fought), position)
    return replace(duel, rolls=tuple(rolls), result=result)


def concede(duel: Duel, side: int) -> Duel:
    """Give way: before the first pass that declines the duel, and after it yields."""
    if duel.over:
        raise RuleError("This duel is over.")
    fate: Fate = "yields" if duel.passes else "declines"
    position = duel.position._replace(fates=("", fate) if side else (fate, ""))
    return replace(duel, conceded=side, result=_result(duel, duel.passes, position))


def stop(duel: Duel) -> Duel:
    """The referee ends it with no winner (ruling)."""
    if duel.over:
        raise RuleError("This duel is over.")
    return replace(duel, result=replace(_result(duel, duel.passes, duel.position), over=True))


def follow_sheet(duel: Duel, id: str, sheet: Character) -> Duel:
    """Bring a side into line with his sheet. Passes already fought stand (ruling).

    He falls at 0 Endurance in any duel, and a wound from outside can make him yield.
    """
    side, passes = [each.id for each in duel.sides].index(id), len(duel.passes)
    own, left = duel.sides[side], duel.position.endurance[side]
    now = replace(own, skill=sheet.skill(duel.contested), strength=sheet.strength)
    change = sheet.endurance - max(-MAX_ENDURANCE, left)
    resized = sheet.max_endurance != duel.maximum(side, passes)
    matters = change or resized if duel.wounding else sheet.endurance <= 0 and not duel.over
    if not matters and (duel.over or now == own):
        return duel
    edit = Edit(passes, side, sheet.endurance - left, sheet.max_endurance, own.skill)
    duel = replace(duel, edits=(*duel.edits, edit))
    if duel.over:
        return duel
    duel = replace(duel, sides=(duel.sides[0], now) if side else (now, duel.sides[1]))
    fate = duel.fate_when_wounded(side, sheet.endurance)
    yields = fate == "yields" and duel.wounding and passes and change < 0 and not resized
    position = duel.position
    if fate == "falls" or yields:
        position = position._replace(fates=("", fate) if side else (fate, ""))
    return replace(duel, result=_result(duel, duel.passes, position))


def _result(duel: Duel, passes: tuple[Pass, ...], position: Position) -> DuelResult:
    winner = victor(position.fates) if passes else None
    return DuelResult(
        (duel.target(0), duel.target(1)),
        passes,
        position.fates,
        duel.ends_at(position),
        winner,
        winner is not None and _gives_cause(duel, passes[-1], winner),
        _points(duel, position.fates, winner),
    )


def _gives_cause(duel: Duel, last: Pass, winner: int) -> bool:
    """A deciding score of 5 or more in Repartee gives the loser cause (house ★)."""
    deciding = last.readings[winner] if any(last.fates) else None
    if duel.kind != "repartee" or deciding is None:
        return False
    return (deciding.score or 0) >= duel.options.cause_score


def _points(duel: Duel, fates: tuple[Fate, Fate], winner: int | None) -> tuple[int, int]:
    """A winner gains 2 (house ★), in a bloodless bout only in public (book).

    Repartee moves its stake (house ★).
    """
    points, options = [0, 0], duel.options
    if "declines" in fates:
        side = fates.index("declines")
        points[side] = -duel.cost_of_declining(side)
    elif winner is not None and duel.kind == "repartee":
        points[winner], points[1 - winner] = options.repartee_stake, -options.repartee_stake
    elif winner is not None and (duel.wounding or duel.public):
        points[winner] = options.contest_prize if duel.kind == "trial" else options.duel_prize
    return points[0], points[1]


def spoils(duel: Duel) -> tuple[Spoil, ...]:
    """Wounds and Status Points for each side."""
    left, points = duel.position.endurance, duel.points
    return tuple(
        Spoil(
            own.id,
            own.name,
            sum(one.wounds[side] for one in duel.passes),
            points[side],
            left[side] if duel.wounding else None,
            exact=any(edit.side == side for edit in duel.edits),
        )
        for side, own in enumerate(duel.sides)
    )

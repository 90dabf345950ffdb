"""The whole state of a melee, and what can be read straight from it. Moves are in `play`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal, Self

from rules.errors import RuleError, within
from rules.pools.character import Character
from rules.pools.fighter import Fighter, Terms, apply
from rules.pools.history import Attack, Event
from rules.pools.options import Options

MAX_FIGHTERS = 24
MAX_ATTACKS = 2000  # this attack is the last, even in mid-round (house)
MAX_EVENTS = 1000  # past this nobody can be tended, though the fight can still finish

Ending = Literal["won", "round_cap", "attack_limit", "called_off"]


@dataclass(frozen=True)
class Melee:
    """A fight between sides, under the options that it began with.

    The last attack marks how far the round has gone. While `waiting`, its defender has yet to
    choose whether to counterattack. `winner` is a side, or "" unless the ending is "won".
    """

    saved_as = "pools melee"

    options: Options
    terms: Terms
    fighters: tuple[Fighter, ...]
    round: int = 1
    attacks: tuple[Attack, ...] = ()
    events: tuple[Event, ...] = ()
    waiting: bool = False
    ending: Ending | None = None
    winner: str = ""

    def __post_init__(self) -> None:
        if self.terms not in ("first_wound", "down", "yield"):
            raise RuleError("Choose the terms: first wound, until down, or to a yield.", "terms")
        within(self.round, 1, self.options.round_cap, "The round")
        self._check_fighters()
        self._check_history()
        if self.winner not in (self.sides if self.ending == "won" else ("",)):
            raise RuleError("The melee's winner does not fit its ending.")
        if self.waiting and not self._may_wait():
            raise RuleError("The melee waits for a counterattack that cannot be made.")

    def _check_fighters(self) -> None:
        fighters = self.fighters
        if len(fighters) > MAX_FIGHTERS:
            raise RuleError(f"A melee can hold {MAX_FIGHTERS} fighters.", "fighters")
        sides = {fighter.side for fighter in fighters if fighter.fighting or self.ending}
        if len(sides) < 2:
            raise RuleError("A melee needs fighters on at least two sides.", "fighters")
        ids = [fighter.id for fighter in fighters]
        for fighter in fighters:
            if fighter.id and ids.count(fighter.id) > 1:
                raise RuleError(f"{fighter.name} can enter a melee only once.", "fighters")
            if len(fighter.shares) > len(fighters) or any(
                share is not None and other.side == fighter.side
                for share, other in zip(fighter.shares, fighters, strict=False)
            ):
                raise RuleError(f"{fighter.name} can give dice only to foes.", "shares")
            target = fighter.target
            if target is not None and not (
                0 <= target < len(fighters) and fighters[target].side != fighter.side
            ):
                raise RuleError(f"{fighter.name} can engage only a foe.", "target")

    def _check_history(self) -> None:
        count, made, now = len(self.fighters), len(self.attacks), self.round
        # Events may run over their limit as a fight finishes, and a saved melee may hold up to a
        # round of attacks over theirs.
        overrun = MAX_FIGHTERS**2
        if made > MAX_ATTACKS + overrun or len(self.events) > MAX_EVENTS + overrun:
            raise RuleError("The melee's history is too long.")
        if any(
            each.attacker >= count or each.defender >= count or each.round > now
            for each in self.attacks
        ) or not all(
            0 <= each.fighter < count and 0 <= each.position <= made and each.round <= now
            for each in self.events
        ):
            raise RuleError("The melee's history names a fighter or a moment that is not in it.")

    def _may_wait(self) -> bool:
        if self.ending or not self.under_way:
            return False
        last = self.attacks[-1]
        return last.outcome == "held" and last.attacker in self.foes(last.defender)

    def fighter(self, who: int) -> Fighter:
        if not 0 <= who < len(self.fighters):
            raise RuleError("That fighter is not in the melee.", "fighter")
        return self.fighters[who]

    def foes(self, who: int) -> tuple[int, ...]:
        """Those whom he is fighting: nobody, if he is out of it himself."""
        fighter = self.fighter(who)
        if not fighter.fighting:
            return ()
        return tuple(foe for foe in self.fighting if self.fighters[foe].side != fighter.side)

    def engaged(self, who: int) -> tuple[int, ...]:
        """The foes that he faces this round: those he gave dice to, or who gave dice to him."""
        fighter = self.fighter(who)
        return tuple(
            foe for foe in self.foes(who) if fighter.share(foe) or self.fighters[foe].share(who)
        )

    @property
    def sides(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(fighter.side for fighter in self.fighters))

    @property
    def fighting(self) -> tuple[int, ...]:
        return tuple(who for who, fighter in enumerate(self.fighters) if fighter.fighting)

    @property
    def bleeding(self) -> tuple[int, ...]:
        return tuple(who for who, f in enumerate(self.fighters) if f.health.state == "bleeding")

    @property
    def under_way(self) -> bool:
        """Whether this round has seen an attack, after which the shares are fixed."""
        return bool(self.attacks) and self.attacks[-1].round == self.round

    @property
    def may_divide(self) -> bool:
        return not self.ending and not self.under_way

    @property
    def changed(self) -> tuple[Fighter, ...]:
        """The fighters who have a sheet, and a change in Health to `fighter.apply` to it."""
        return tuple(each for each in self.fighters if each.id and each.touched)

    @property
    def over(self) -> bool:
        return self.ending is not None

    @property
    def sheet_ids(self) -> tuple[str, ...]:
        return tuple(each.id for each in self.fighters if each.id)

    @property
    def game(self) -> type[Character]:
        return Character

    @property
    def parts(self) -> tuple[Fighter, ...]:
        return self.fighters

    @property
    def holds(self) -> tuple[str, ...]:
        return self.sheet_ids

    def recast(self, ids: Sequence[str]) -> Self:
        cast = zip(self.fighters, ids, strict=True)
        return replace(self, fighters=tuple(replace(each, id=id) for each, id in cast))

    def among_strangers(self) -> Self:
        return self.recast([""] * len(self.fighters))

    def numbers(self, place: int, sheet: Character) -> dict[str, tuple[int, int]]:
        fighter = self.fighters[place]
        return {
            "Melee pool": (fighter.pool, sheet.melee_pool),
            "Armour pool": (fighter.armour, sheet.armour_pool),
            "Reaction": (fighter.reaction, sheet.reaction),
            "Health": (fighter.entry.points, sheet.health.points),
        }

    def aftermath(self, sheets: Mapping[str, object], reason: str) -> dict[str, Character]:
        return self.wounded(sheets)

    def wounded(self, sheets: Mapping[str, object]) -> dict[str, Character]:
        return {
            each.id: apply(each, sheet)
            for each in self.changed
            if isinstance(sheet := sheets.get(each.id), Character)
        }

    def history(self, since: "Melee | None" = None) -> list[Attack | Event]:
        """Every fact in order, or only those that an earlier state of this melee lacks."""
        made = len(since.attacks) if since else 0
        if since and since.waiting and not self.waiting:
            made -= 1  # that attack has only now been finished
        events = self.events[len(since.events) if since else 0 :]
        facts: list[tuple[int, Attack | Event]] = [(event.position, event) for event in events]
        facts += enumerate(self.attacks[made:], made)
        return [fact for _, fact in sorted(facts, key=lambda entry: entry[0])]

"""A character as a melee sees him, and the way back from the melee to his sheet."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

from rules.dice import MAX_DICE
from rules.errors import MAX_NAME, RuleError, at_most, coded, named, within
from rules.pools.character import Character
from rules.pools.options import Options
from rules.pools.wounds import MIN_HEALTH, Health

Terms = Literal["first_wound", "down", "yield"]
Counter = Literal["always", "never", "ask"]
ByHand = Literal["", "target", "split"]

_MAX_COPIES = 23  # a full melee, less one foe


@dataclass(frozen=True)
class Fighter:
    """A snapshot of a sheet, with standing orders. `id` is the campaign's, or "" for a stranger.

    `shares` has a place for each fighter who was present when he divided his pool: the dice
    given to a foe, or None for anyone who was not then a foe. `initiative` is the total of his
    Reaction roll for the order of attack.

    Where a crowd pairs off, `target` is the foe that he engages, and `by_hand` says whether the
    referee chose that foe, or made his whole split. In mid-round both speak of the next round.
    """

    saved_as = "pools fighter"

    id: str
    name: str
    side: str
    pool: int
    reaction: int
    armour: int
    entry: Health
    health: Health
    counter: Counter = "always"
    yields_at: int = 0
    status: Literal["in", "yielded", "left"] = "in"
    shares: tuple[int | None, ...] = ()
    initiative: int | None = None
    arms: str = ""
    target: int | None = None
    by_hand: ByHand = ""
    # Whether his Health has been changed from his sheet, so that `entry` no longer explains it.
    edited: bool = False

    def __post_init__(self) -> None:
        at_most(self.id, MAX_NAME, "A fighter's id")
        named(self.name)
        coded(self.arms, "The arms")
        named(self.side, "The side", "side")
        within(self.pool, 0, MAX_DICE, "The melee pool", "pool")
        within(self.reaction, 0, MAX_DICE, "Reaction", "reaction")
        within(self.armour, 0, MAX_DICE, "The armour pool", "armour")
        within(self.yields_at, 0, self.health.maximum, "The Health to yield at", "yields_at")
        if self.counter not in ("always", "never", "ask"):
            raise RuleError("Choose whether to counterattack: always, never or ask.", "counter")
        if self.by_hand not in ("", "target", "split"):
            raise RuleError("Only a target or a split can be set by hand.", "by_hand")
        if self.initiative is not None:
            within(self.initiative, self.reaction, 6 * self.reaction, "A Reaction roll")
        spent = sum(
            within(share, 0, MAX_DICE, "A share of dice", "shares")
            for share in self.shares
            if share is not None
        )
        if spent > self.pool:
            raise RuleError(f"{self.name} has {self.pool} dice to divide, not {spent}.", "shares")

    @property
    def fighting(self) -> bool:
        return self.status == "in" and self.health.points >= 0

    @property
    def counters(self) -> bool:
        """Whether he counterattacks in automatic play, where nobody can be asked (ruling)."""
        return self.counter != "never"

    @property
    def change(self) -> int:
        """Health gained, or if negative lost, since he entered."""
        return self.health.points - self.entry.points

    @property
    def touched(self) -> bool:
        return self.edited or self.health != self.entry

    def share(self, foe: int) -> int:
        return (self.shares[foe] or 0) if 0 <= foe < len(self.shares) else 0

    def reacts(self, share: int, options: Options) -> bool:
        """Reaction counts even against a foe given no dice (ruling), unless by option."""
        return share > 0 or not options.armour_alone

    def soak(self, share: int, options: Options) -> int:
        """The dice that come off a blow from a foe to whom he gave `share` dice."""
        return self.armour + (self.reaction if self.reacts(share, options) else 0)

    def endures(self, terms: Terms) -> int:
        """The damage that he can still take and fight on.

        Only terms of "yield" heed `yields_at`, and whoever enters at or under it yields at his
        next wound. Under "first_wound", each fighter yields once he is wounded (rulings).
        """
        if terms == "first_wound":
            return 0
        return max(0, self.health.points - (self.yields_at + 1 if terms == "yield" else 0))


def enlist(
    character: Character,
    side: str,
    id: str = "",
    counter: Counter = "always",
    yields_at: int | None = None,
) -> Fighter:
    """Take the snapshot. Unless told otherwise he yields at half his maximum (ruling).

    A template gives an unhurt stranger, whose wounds go on no sheet (house).
    """
    health = Health.full(character.health.dice) if character.template else character.health
    return Fighter(
        id="" if character.template else id,
        name=character.name,
        side=side,
        pool=character.melee_pool,
        reaction=character.reaction,
        armour=character.armour_pool,
        entry=health,
        health=health,
        counter=counter,
        yields_at=health.maximum // 2 if yields_at is None else yields_at,
        arms=character.borne_arms,
    )


def quick_foe(
    name: str, side: str, pool: int, reaction: int, armour: int, health_dice: int
) -> Fighter:
    """An unhurt fighter with no sheet, under the standing orders that `enlist` gives."""
    health = Health.full(health_dice)
    return Fighter(
        "", name, side, pool, reaction, armour, health, health, yields_at=health.maximum // 2
    )


def copies(fighter: Fighter, count: int, present: Iterable[Fighter] = ()) -> tuple[Fighter, ...]:
    """Numbered strangers like him: "Goblin 1" and on, past any such number among `present`."""
    within(count, 1, _MAX_COPIES, "How many", "count")
    stem = fighter.name[: MAX_NAME - 5].rstrip()  # leaves room for the number
    numbered = re.compile(rf"{re.escape(stem)} ([0-9]{{1,3}})")
    last = max((int(it[1]) for each in present if (it := numbered.fullmatch(each.name))), default=0)
    return tuple(replace(fighter, id="", name=f"{stem} {last + n}") for n in range(1, count + 1))


def apply(fighter: Fighter, character: Character) -> Character:
    """Carry a melee's change in Health to his sheet.

    A death stands, whether it came in the melee or on the sheet (ruling). No fight kills someone
    who lived through it (ruling), though old saves hold two at once. A template is never changed
    (house).
    """
    sheet = character.health
    if character.template or sheet.state == "dead" or not fighter.touched:
        return character
    if fighter.edited and fighter.health.dice == sheet.dice:
        return replace(character, health=fighter.health)
    points = max(MIN_HEALTH, min(sheet.maximum, sheet.points + fighter.change))
    if fighter.health.state == "dead":
        points = min(points, -sheet.maximum)
    else:
        least = 0 if fighter.health.state == "up" else 1 - sheet.maximum
        points = max(points, min(least, sheet.points))
    stable = fighter.health.state == "stable" or (sheet.state == "stable" and fighter.change >= 0)
    return replace(character, health=Health(sheet.dice, points, stable and points < 0))

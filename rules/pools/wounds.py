"""Health: losing it, bleeding, and being tended. Sheets and fighters both hold a `Health`."""

from dataclasses import dataclass, field
from typing import Literal

from rules.dice import MAX_DICE, Dice, Roll
from rules.errors import RuleError, within
from rules.pools.options import Options

MAX_HEALTH = 6 * MAX_DICE
MIN_HEALTH = -2 * MAX_HEALTH

State = Literal["up", "bleeding", "stable", "dead"]


@dataclass(frozen=True)
class Health:
    """Health dice and the Health Points that are left. `stable` matters only below zero."""

    saved_as = "pools health"

    dice: int
    points: int
    stable: bool = False
    # The points that he had before fewer dice cut them, or 0.
    cut_from: int = field(default=0, compare=False)

    def __post_init__(self) -> None:
        within(self.dice, 1, MAX_DICE, "Health dice", "health_dice")
        within(self.points, MIN_HEALTH, self.maximum, "Health", "health")
        within(self.cut_from, 0, MAX_HEALTH, "Health", "health")

    @classmethod
    def full(cls, dice: int) -> "Health":
        return cls(dice, 6 * dice)

    @property
    def maximum(self) -> int:
        """Six points for each Health die (book)."""
        return 6 * self.dice

    @property
    def state(self) -> State:
        """Up at 0 or more, dead at minus the maximum or lower, unconscious between (book)."""
        if self.points >= 0:
            return "up"
        if self.points <= -self.maximum:
            return "dead"
        return "stable" if self.stable else "bleeding"

    @property
    def unconscious(self) -> bool:
        return -self.maximum < self.points < 0


@dataclass(frozen=True)
class Care:
    """Something other than an attack that changed Health. Only a minute has a roll and target."""

    saved_as = "pools care"

    kind: Literal["minute", "stabilise", "heal", "death_blow", "hurt"]
    before: Health
    after: Health
    roll: Roll | None = None
    target: int = 0

    def __post_init__(self) -> None:
        within(self.target, 0, MAX_HEALTH, "The roll needed to stabilise")
        if (self.kind == "minute") != (self.roll is not None):
            raise RuleError("A minute of bleeding has a roll, and no other care has one.")


def wound(health: Health, damage: int) -> Health:
    """Take damage off (book). A new wound starts a stable character bleeding again (ruling)."""
    if within(damage, 0, MAX_HEALTH, "Damage", "damage") == 0:
        return health
    return Health(health.dice, max(MIN_HEALTH, health.points - damage))


def with_dice(health: Health, dice: int) -> Health:
    """Change the Health dice. The unhurt stay so; the hurt keep their points (ruling).

    If fewer dice cut those points, more dice give back only what was cut.
    """
    full = Health.full(dice)
    if health.state == "dead":
        return Health(dice, min(health.points, -full.maximum))
    kept = health.points if health.points < health.maximum else health.cut_from or None
    if kept is None:
        return full
    cut_from = kept if kept >= full.maximum else 0
    return Health(dice, min(kept, full.maximum), health.stable, cut_from)


def target(points: int, must_beat: bool = False) -> int:
    """The lowest roll that stabilises: the points below zero (book), or one more by option."""
    return -points + must_beat


def minute(health: Health, options: Options, dice: Dice, name: str = "health") -> Care:
    """Roll the Health dice: reaching the target stabilises, and a miss costs 1 Health (book)."""
    if health.state != "bleeding":
        raise RuleError("Only someone who is bleeding rolls when a minute passes.")
    needed = target(health.points, options.must_beat)
    roll = dice.roll(health.dice, name)
    after = Health(health.dice, health.points, True) if roll.total >= needed else wound(health, 1)
    return Care("minute", health, after, roll, needed)


def stabilise(health: Health) -> Care:
    """The referee stops the bleeding; the character stays unconscious (ruling)."""
    if health.state != "bleeding":
        raise RuleError("Only someone who is bleeding can be stabilised.")
    return Care("stabilise", health, Health(health.dice, health.points, True))


def heal(health: Health, points: int) -> Care:
    """Give Health back, up to the maximum. Bleeding goes on until Health reaches 0 (ruling)."""
    within(points, 1, 2 * MAX_HEALTH, "Healing", "points")
    if health.state == "dead":
        raise RuleError("The dead cannot be healed. To overrule that, edit the sheet.", "points")
    if health.points == health.maximum:
        raise RuleError("Health is already at its maximum.", "points")
    healed = min(health.maximum, health.points + points)
    return Care(
        "heal", health, Health(health.dice, healed, health.state == "stable" and healed < 0)
    )


def hurt(health: Health, points: int) -> Care:
    """The referee takes Health off by hand, as a wound would (ruling)."""
    within(points, 1, MAX_HEALTH, "A wound", "points")
    if health.state == "dead":
        raise RuleError("The dead cannot be wounded.", "points")
    return Care("hurt", health, wound(health, points))


def by_hand(before: Health, after: Health) -> Care:
    """Whatever care would account for a change that the referee has made."""
    if (after.points, after.state) == (before.points, "stable"):
        return Care("stabilise", before, after)
    return Care("hurt" if after.points < before.points else "heal", before, after)


def death_blow(health: Health) -> Care:
    """Kill someone who lies helpless (book). It is always a deliberate act (ruling)."""
    if not health.unconscious:
        raise RuleError("A death blow can be dealt only to someone who is unconscious.")
    return Care("death_blow", health, Health(health.dice, -health.maximum))

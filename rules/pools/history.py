"""The facts that a melee leaves behind. Fighters are named by their place in its list."""

from dataclasses import dataclass, field
from typing import Literal

from rules.dice import Roll
from rules.errors import RuleError, within
from rules.pools.options import MAX_ROUNDS
from rules.pools.wounds import MAX_HEALTH, MIN_HEALTH, Care

EventKind = Literal["order", "joined", "yielded", "left", "dropped", "killed", "care", "rearmed"]


@dataclass(frozen=True)
class AttackResult:
    """What an attack came to, under the rules of its day."""

    saved_as = "pools result"

    outcome: Literal["hit", "tie", "countered", "held"]
    overage: int = 0
    after_reaction: int = 0
    damage: int = 0

    def __post_init__(self) -> None:
        for figure in (self.overage, self.after_reaction, self.damage):
            within(figure, 0, MAX_HEALTH, "An attack's margin or damage")


def work_out(
    attack: Roll, defence: Roll, reaction: Roll | None = None, armour: Roll | None = None
) -> AttackResult:
    """The higher roll's excess, less Reaction, less armour, never under 0 (book).

    A tie does nothing; a defender who rolls higher counterattacks or holds back (book).
    """
    lead = attack.total - defence.total
    left = max(0, abs(lead) - (reaction.total if reaction else 0))
    damage = max(0, left - armour.total) if armour else 0
    if lead < 0:
        return AttackResult("countered" if armour else "held", -lead, left, damage)
    return AttackResult("hit" if lead else "tie", lead, left, damage)


@dataclass(frozen=True)
class Attack:
    """One attack's chain of rolls.

    `armour` and `health`, the victim's points before the blow, are None unless a blow landed.
    `reaction` is also None when armour alone met the blow. `result` is what `work_out` made of
    the rolls on the day, and is never worked out again.
    """

    saved_as = "pools attack"

    round: int
    attacker: int
    defender: int
    attack: Roll
    defence: Roll
    reaction: Roll | None = None
    armour: Roll | None = None
    health: int | None = None
    result: AttackResult = field(kw_only=True)

    def __post_init__(self) -> None:
        within(self.round, 1, MAX_ROUNDS, "An attack's round")
        if self.attacker < 0 or self.defender < 0 or self.attacker == self.defender:
            raise RuleError("An attack needs two different fighters.")
        if self.armour is None:
            whole = self.reaction is None and self.health is None and self.outcome != "hit"
        else:
            whole = self.health is not None and self.outcome != "tie"
        if not whole:
            raise RuleError("An attack's rolls do not fit together.")
        if self.health is not None:
            within(self.health, MIN_HEALTH, MAX_HEALTH, "Health")

    @property
    def outcome(self) -> Literal["hit", "tie", "countered", "held"]:
        return self.result.outcome

    @property
    def ignored(self) -> bool:
        """The defender gave this foe no dice, so the whole attack is overage (ruling)."""
        return self.defence.count == 0

    @property
    def victim(self) -> int | None:
        """Who had to soak a blow."""
        if self.armour is None:
            return None
        return self.defender if self.outcome == "hit" else self.attacker

    @property
    def overage(self) -> int:
        """The higher roll's excess, whoever made it."""
        return self.result.overage

    @property
    def after_reaction(self) -> int:
        return self.result.after_reaction

    @property
    def damage(self) -> int:
        return self.result.damage

    @property
    def health_after(self) -> int | None:
        return None if self.health is None else self.health - self.damage


@dataclass(frozen=True)
class Event:
    """Anything but an attack. `position` is the number of attacks that came before it."""

    saved_as = "pools event"

    kind: EventKind
    round: int
    position: int
    fighter: int
    roll: Roll | None = None
    care: Care | None = None

    def __post_init__(self) -> None:
        within(self.round, 1, MAX_ROUNDS, "An event's round")
        if (self.kind == "order", self.kind == "care") != (bool(self.roll), bool(self.care)):
            raise RuleError("An event in the melee does not have the details of its kind.")

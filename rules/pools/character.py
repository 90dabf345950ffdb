"""A character's sheet, and the pools of dice that follow from it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TypeVar
from unicodedata import normalize

from rules.dice import MAX_DICE
from rules.errors import MAX_NOTES, MAX_REVISION, RuleError, at_most, coded, named, within
from rules.faces import Visibility
from rules.pools.wounds import Health

MAX_ENTRIES = 200
MAX_DP = 1_000_000

_APOSTROPHES = str.maketrans(dict.fromkeys("’‘ʼ′´`", "'"))
_Named = TypeVar("_Named", "Part", "Skill")


def name_key(name: str) -> str:
    """Names match whatever their case, spacing, kind of apostrophe and Unicode normal form."""
    if name.isascii() and "`" not in name:
        return _spelling(name)
    return _spelling(normalize("NFKD", name.translate(_APOSTROPHES)))


def _spelling(name: str) -> str:
    """What tells a sheet's entries apart. A saved sheet may hold two with one `name_key`."""
    return " ".join(name.casefold().split())


@dataclass(frozen=True)
class Part:
    """A labelled number: an Ability, a term of a pool, a teacher's dice or a discount."""

    name: str
    amount: int

    def __post_init__(self) -> None:
        named(self.name)
        within(self.amount, 0, MAX_DP, self.name, "amount")


def total(parts: Iterable[Part]) -> int:
    return sum(part.amount for part in parts)


@dataclass(frozen=True)
class Skill:
    """A skill, and the Ability that caps its training (ruling: chosen for each skill)."""

    saved_as = "pools skill"

    name: str
    dice: int
    ability: str = "Athletics"

    def __post_init__(self) -> None:
        named(self.name, "The skill's name", "skill")
        within(self.dice, 0, MAX_DICE, f"The dice in {self.name}", "dice")
        named(self.ability, "The base Ability", "ability")


@dataclass(frozen=True)
class Gear:
    """A weapon or armour: its skill, its material dice, and its blessing or magic dice."""

    saved_as = "pools gear"

    name: str
    skill: str
    dice: int
    magic: int = 0

    def __post_init__(self) -> None:
        named(self.name)
        named(self.skill, "The skill's name", "skill")
        within(self.dice, 0, MAX_DICE, "Material dice", "dice")
        within(self.magic, 0, MAX_DICE, "Blessing or magic dice", "magic")


def usual_ability(skill_name: str, armours: Iterable[Gear]) -> str:
    """Reaction for the skill of one of these armours, and Athletics for any other (ruling)."""
    key = name_key(skill_name)
    return "Reaction" if any(name_key(each.skill) == key for each in armours) else "Athletics"


@dataclass(frozen=True)
class Character:
    """A sheet. `wielded` and `worn` are places in `weapons` and `armours`, or None.

    A `template` stands for a kind of foe: a melee takes copies of it, and never wounds it.
    """

    saved_as = "pools character"

    name: str
    athletics: int
    reaction: int
    health: Health
    extra_abilities: tuple[Part, ...] = ()
    skills: tuple[Skill, ...] = ()
    weapons: tuple[Gear, ...] = ()
    armours: tuple[Gear, ...] = ()
    wielded: int | None = None
    worn: int | None = None
    dp: int = 0
    notes: str = ""
    identity: str = ""
    arms: str = ""
    template: bool = False
    # Grows with each edit in a campaign, so that of two copies the older can be told.
    revision: int = field(default=0, compare=False)
    # The name of whoever plays him. With none, he is the referee's.
    player: str = ""
    # What others may see of him. A player's character is open unless he is hidden.
    visibility: Visibility = "closed"
    # Digests of its last few states, by which a copy is known to have grown out of another.
    public_past: str = field(default="", compare=False)
    private_past: str = field(default="", compare=False)

    def __post_init__(self) -> None:
        named(self.name)
        coded(self.identity, "The identity")
        within(self.revision, 0, MAX_REVISION, "The revision")
        for past in (self.public_past, self.private_past):
            coded(past, "A sheet's past")
        coded(self.arms, "The arms")
        if self.player:
            named(self.player, "The player's name", "player")
        within(self.athletics, 0, MAX_DICE, "Athletics", "athletics")
        within(self.reaction, 0, MAX_DICE, "Reaction", "reaction")
        within(self.dp, 0, MAX_DP, "Development Points", "dp")
        at_most(self.notes, MAX_NOTES, "The notes", "notes")
        lists = (self.extra_abilities, self.skills, self.weapons, self.armours)
        if max(map(len, lists)) > MAX_ENTRIES:
            raise RuleError(f"Each list on a sheet can hold {MAX_ENTRIES} entries.")
        self._check_names()
        self._check_gear()

    def _check_names(self) -> None:
        spelled = _distinct((ability.name for ability in self.abilities), "ability")
        _distinct((skill.name for skill in self.skills), "skill")
        for ability in self.extra_abilities:
            within(ability.amount, 0, MAX_DICE, ability.name, "amount")
        for skill in self.skills:
            if _spelling(skill.ability) not in spelled and not _find(self.abilities, skill.ability):
                raise RuleError(
                    f"{skill.name} is based on {skill.ability}, so the sheet needs that Ability.",
                    "ability",
                )

    def _check_gear(self) -> None:
        if self.wielded is not None and not 0 <= self.wielded < len(self.weapons):
            raise RuleError("The weapon in use is not on the sheet.", "wielded")
        if self.worn is not None and not 0 <= self.worn < len(self.armours):
            raise RuleError("The armour in use is not on the sheet.", "worn")
        pools = ("melee", self.melee_pool, self.weapon), ("armour", self.armour_pool, self.armour)
        for label, pool, gear in pools:
            if pool > MAX_DICE and pool - self._respelled_dice(gear) > MAX_DICE:
                raise RuleError(
                    f"{self.name}'s {label} pool would be {pool} dice; the limit is {MAX_DICE}."
                )

    def _respelled_dice(self, gear: Gear | None) -> int:
        """Dice in a skill that the gear spells otherwise, which must not stop a save loading."""
        if gear is None:
            return 0
        skill = self.skill(gear.skill)
        return 0 if _spelling(skill.name) == _spelling(gear.skill) else skill.dice

    @property
    def borne_arms(self) -> str:
        """The code that his coat of arms is drawn from: his choice, or else his identity's."""
        return self.arms or self.identity[:4]

    @property
    def abilities(self) -> tuple[Part, ...]:
        """The three that everyone has, then those that the table added."""
        return (
            Part("Athletics", self.athletics),
            Part("Reaction", self.reaction),
            Part("Health", self.health.dice),
            *self.extra_abilities,
        )

    def ability(self, name: str) -> Part:
        if ability := _find(self.abilities, name):
            return ability
        raise RuleError(f"{self.name} has no Ability called {name}.", "ability")

    def skill(self, name: str, ability: str = "") -> Skill:
        """The skill of that name, or an untrained one of 0 dice (book) based on `ability`.

        Left blank, that is its `usual_ability`.
        """
        known = _find(self.skills, name)
        return known or Skill(name, 0, ability or usual_ability(name, self.armours))

    def cap(self, skill: Skill) -> int:
        """A skill cannot be trained past twice its base Ability (book)."""
        return 2 * self.ability(skill.ability).amount

    def over_cap(self, skill: Skill) -> bool:
        """A typed skill may stand above its cap; a sheet should say so."""
        return skill.dice > self.cap(skill)

    @property
    def weapon(self) -> Gear | None:
        return None if self.wielded is None else self.weapons[self.wielded]

    @property
    def armour(self) -> Gear | None:
        return None if self.worn is None else self.armours[self.worn]

    @property
    def melee_parts(self) -> tuple[Part, ...]:
        """Athletics + weapon skill + the weapon's dice (book). Unarmed is Athletics (ruling)."""
        athletics = Part("Athletics", self.athletics)
        if self.weapon is None:
            return (athletics,)
        return (athletics, self._skill_part(self.weapon), *_gear_parts(self.weapon))

    @property
    def armour_parts(self) -> tuple[Part, ...]:
        """The armour's dice + armour skill (book). With none worn, no skill counts (ruling)."""
        if self.armour is None:
            return ()
        return (*_gear_parts(self.armour), self._skill_part(self.armour))

    @property
    def melee_pool(self) -> int:
        return total(self.melee_parts)

    @property
    def armour_pool(self) -> int:
        return total(self.armour_parts)

    def _skill_part(self, gear: Gear) -> Part:
        skill = self.skill(gear.skill)
        return Part(skill.name, skill.dice)


def require_living(character: Character) -> None:
    if character.health.state == "dead":
        raise RuleError(f"{character.name} is dead.")


def require_conscious(character: Character) -> None:
    """The unconscious can neither roll nor train (ruling)."""
    require_living(character)
    if character.health.unconscious:
        raise RuleError(f"{character.name} is unconscious.")


def _find(entries: Iterable[_Named], name: str) -> _Named | None:
    """The entry spelled as `name` is, or else the first that matches it."""
    key, spelling, first = name_key(name), _spelling(name), None
    for entry in entries:
        if _spelling(entry.name) == spelling:
            return entry
        if first is None and name_key(entry.name) == key:
            first = entry
    return first


def _gear_parts(gear: Gear) -> tuple[Part, ...]:
    material = Part(gear.name, gear.dice)
    return (material, Part("Blessing or magic", gear.magic)) if gear.magic else (material,)


def _distinct(names: Iterable[str], field: str) -> set[str]:
    spellings: set[str] = set()
    for name in names:
        if _spelling(name) in spellings:
            raise RuleError(f"{name} is already on the sheet.", field)
        spellings.add(_spelling(name))
    return spellings

"""A character's sheet, and how one is rolled."""

from dataclasses import dataclass, field, replace
from typing import Literal, get_args

from rules.dice import Dice, Roll
from rules.dishonor.options import Options
from rules.dishonor.purse import EMPTY, MAX_POSTS, Post, Purse
from rules.errors import (
    MAX_NOTES,
    MAX_REASON,
    MAX_REVISION,
    RuleError,
    at_most,
    coded,
    named,
    within,
)
from rules.faces import Visibility

Skill = Literal["swordsmanship", "horsemanship", "marksmanship", "etiquette"]
SKILLS: tuple[Skill, ...] = get_args(Skill)

Temper = Literal["", "courtier", "rake", "duellist", "sportsman", "wit"]
TEMPERS: tuple[Temper, ...] = get_args(Temper)[1:]

MAX_SKILL = 199
MAX_ENDURANCE = 9999
MAX_POINTS = 9999
MAX_LEDGER = 500

# Every number on a sheet that a player may type: its label and its range.
VALUES = {
    **{str(skill): (skill.capitalize(), 1, MAX_SKILL) for skill in SKILLS},
    "strength": ("Strength", 1, 99),
    "constitution": ("Constitution", 1, 99),
    "military": ("Military Ability", 1, 99),
    "political": ("Political Ability", 1, 99),
    "social_level": ("Social Level", 1, 99),
}

# How many dice each value starts with (book).
STARTING_DICE = {
    "swordsmanship": 3,
    "horsemanship": 3,
    "marksmanship": 3,
    "etiquette": 1,
    "strength": 3,
    "constitution": 3,
    "military": 1,
    "political": 1,
}


@dataclass(frozen=True)
class Award:
    """A line of the Status ledger: points gained or lost, and why."""

    points: int
    reason: str

    def __post_init__(self) -> None:
        within(self.points, -MAX_POINTS, MAX_POINTS, "Status Points", "points")
        named(self.reason, "The reason", "reason", MAX_REASON)


@dataclass(frozen=True)
class Character:
    """A sheet. Death is stored, so that a later change of ruling raises nobody from the grave."""

    saved_as = "dishonor character"

    name: str
    swordsmanship: int
    horsemanship: int
    marksmanship: int
    etiquette: int
    strength: int
    constitution: int
    military: int
    political: int
    social_level: int
    endurance: int
    dead: bool = False
    ledger: tuple[Award, ...] = ()
    marks: tuple[Skill, ...] = ()
    notes: str = ""
    identity: str = ""
    arms: str = ""
    # Grows with each edit in a campaign, so that of two copies the older can be told.
    revision: int = field(default=0, compare=False)
    # The name of whoever plays him. With none, he is the referee's.
    player: str = ""
    purse: Purse = EMPTY
    # The name of one of the campaign's clubs.
    club: str = ""
    posts: tuple[Post, ...] = ()
    # What others may see of him. A player's character is open unless he is hidden.
    visibility: Visibility = "closed"
    # Digests of its last few states, by which a copy is known to have grown out of another.
    public_past: str = field(default="", compare=False)
    private_past: str = field(default="", compare=False)
    # The Endurance that he had before a lower maximum cut it, or 0.
    cut_from: int = field(default=0, compare=False)
    # With one, a referee's character writes his own orders. It is private.
    temper: Temper = ""

    def __post_init__(self) -> None:
        named(self.name)
        coded(self.identity, "The identity")
        within(self.revision, 0, MAX_REVISION, "The revision")
        for past in (self.public_past, self.private_past):
            coded(past, "A sheet's past")
        coded(self.arms, "The arms")
        if self.player:
            named(self.player, "The player's name", "player")
        if self.club:
            named(self.club, "The club's name", "club")
        if len(self.posts) > MAX_POSTS:
            raise RuleError(f"A character can hold {MAX_POSTS} ranks, titles and posts.", "posts")
        for name, (label, low, high) in VALUES.items():
            within(getattr(self, name), low, high, label, name)
        within(self.endurance, -MAX_ENDURANCE, self.max_endurance, "Endurance", "endurance")
        within(self.cut_from, 0, MAX_ENDURANCE, "Endurance", "endurance")
        at_most(self.notes, MAX_NOTES, "The notes", "notes")
        if self.dead and self.endurance > 0:
            raise RuleError("A dead character has 0 Endurance or less.", "endurance")
        if len(self.ledger) > MAX_LEDGER:
            raise RuleError(
                f"Status can change {MAX_LEDGER} times in a month: end it first.", "points"
            )

    @property
    def borne_arms(self) -> str:
        """The code that his coat of arms is drawn from: his choice, or else his identity's."""
        return self.arms or self.identity[:4]

    @property
    def max_endurance(self) -> int:
        """Strength × Constitution (book)."""
        return self.strength * self.constitution

    @property
    def status_points(self) -> int:
        return sum(award.points for award in self.ledger)

    @property
    def condition(self) -> Literal["fit", "weakened", "down", "dead"]:
        """Weakened is the warning at half Endurance (ruling)."""
        if self.endurance <= 0:
            return "dead" if self.dead else "down"
        return "weakened" if 2 * self.endurance <= self.max_endurance else "fit"

    def skill(self, skill: Skill) -> int:
        value: int = getattr(self, skill)
        return value


def with_values(character: Character, **values: int) -> Character:
    """Change numbers by name."""
    return replace(character, **values)  # type: ignore[arg-type]


def at_endurance(character: Character, endurance: int, options: Options) -> Character:
    """Set Endurance. Falling to 0 or less is death (ruling ★ or down)."""
    if endurance == character.endurance:
        return character
    worse = endurance < character.endurance
    dead = endurance <= 0 and (character.dead or (worse and options.at_zero == "dead"))
    return replace(character, endurance=endurance, dead=dead, cut_from=0)


def refitted(character: Character, **values: int) -> Character:
    """Change numbers by name, and fit Endurance to the maximum that they give.

    The unhurt stay so, and the hurt keep their Endurance. If a lower maximum cuts it, a higher one
    gives back only what was cut, so that a slip and its correction heal nobody (ruling).
    """
    # At 1 or less, Endurance fits any maximum while the other numbers change.
    changed = with_values(replace(character, endurance=min(character.endurance, 1)), **values)
    whole, kept = changed.max_endurance, character.endurance
    if kept == character.max_endurance:
        if not character.cut_from:
            return replace(changed, endurance=whole)
        kept = character.cut_from
    return replace(changed, endurance=min(kept, whole), cut_from=kept if kept >= whole else 0)


def fresh(name: str, values: dict[str, int]) -> Character:
    """An unwounded character with every number in `VALUES`."""
    whole = values["strength"] * values["constitution"]
    return Character(name, endurance=whole, **values)  # type: ignore[arg-type]


def roll_character(name: str, social_level: int, dice: Dice) -> tuple[Character, dict[str, Roll]]:
    """Roll every value; Etiquette adds the Social Level, this once (book, ruling)."""
    within(social_level, 1, 99, "Social Level", "social_level")
    rolls = {value: dice.roll(count, value) for value, count in STARTING_DICE.items()}
    values = {value: roll.total for value, roll in rolls.items()}
    values["etiquette"] += social_level
    return fresh(name, {**values, "social_level": social_level}), rolls


def require_on_feet(character: Character, field: str = "") -> None:
    """Refuse a character who is dead or down."""
    if character.endurance <= 0:
        raise RuleError(f"{character.name} is {character.condition} and cannot take part.", field)

"""The table of games and the table of kinds of bout. Shared code asks these, never a type.

A row names the module that holds its record, so that a feature's code loads on first use.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, fields
from importlib import import_module
from typing import Any, Generic, NamedTuple, TypeVar

from rules.campaign import AnyPlay, Campaign, EntryKind, Rulings, Sheet
from rules.dishonor.character import Character as DishonorCharacter
from rules.dishonor.contests import Contest
from rules.dishonor.duel import Duel
from rules.dishonor.options import Options as DishonorOptions
from rules.pools.character import Character as PoolsCharacter
from rules.pools.melee import Melee
from rules.pools.options import Options as PoolsOptions
from web.exports.document import Section
from web.wording.figures import figure
from web.wording.rulebook import Option, Topic

Options = DishonorOptions | PoolsOptions
OneSheet = TypeVar("OneSheet", bound=Sheet)
Record = TypeVar("Record")


class Link(NamedTuple):
    """A line in a list of things to go to, such as bouts."""

    route: str
    title: str
    state: str


@dataclass(frozen=True)
class Game(Generic[OneSheet]):
    """`key` is the game's tag in saves, its field of `Rulings`, and its folder.

    That folder also holds its part of the roster, `roster.html`, and its sample, `sample.py`.
    """

    key: str
    title: str
    # The panel that shows a sheet in play, and the module with its spreadsheet's columns.
    sheet_panel: str
    spreadsheet: str
    samples: Callable[[], Sequence[OneSheet]]
    read_only: Callable[[OneSheet, Rulings], str]
    condition: Callable[[OneSheet], str]
    # From 1 when unhurt down to 0, or less.
    health_left: Callable[[OneSheet], float]
    # All that can change on a sheet, by its label.
    facts: Callable[[OneSheet], Mapping[str, object]]
    # The labels of the attributes that the roster can be sorted by.
    sort_by: Mapping[str, str]
    report: Callable[[OneSheet], Sequence[Section]]
    roster_report: Callable[[Sequence[OneSheet]], Section]
    topics: Sequence[Topic]
    options: Mapping[str, Option]
    # Whether he is dead, down or unconscious.
    fallen: Callable[[OneSheet], bool]
    # The panel that shows a sheet on its player's own page.
    player_panel: str
    # What awaits the referee, beside any bouts.
    waiting: Callable[[Campaign], Sequence[Link]] = lambda _: ()

    def roster(self, sheets: Mapping[str, Sheet]) -> list[Any]:
        """Those of `sheets` that belong to this game."""
        kind = GAMES.rows[self.key].kind
        return [sheet for sheet in sheets.values() if type(sheet) is kind]


@dataclass(frozen=True)
class BoutKind(Generic[AnyPlay]):
    """`route` is also the name of its panel, whose `show` draws one."""

    route: str
    logged_as: EntryKind
    title: Callable[[AnyPlay], str]
    terms: Callable[[AnyPlay], str]
    ending: Callable[[AnyPlay], str]
    # The body of the full report, and what an onlooker would tell, with no figures.
    report: Callable[[AnyPlay], Sequence[Section]]
    account: Callable[[AnyPlay], Sequence[Section]]
    # Whether the reader of an embed can play an unfinished one on.
    plays_in_embed: bool = False


class Row(NamedTuple):
    """The dataclass that is saved, and the module whose `RECORD` describes it."""

    kind: type
    module: str


class Table(Generic[Record]):
    """Rows by the tag that saves give them, which must never change."""

    def __init__(self, **rows: Row) -> None:
        self.rows = rows

    def __getitem__(self, tag: str) -> Record:
        record: Record = import_module(self.rows[tag].module).RECORD
        return record

    def __iter__(self) -> Iterator[Record]:
        return (self[tag] for tag in self.rows)

    def tag(self, kind: type) -> str:
        """The tag of a dataclass, or "" if it is not in this table."""
        return next((tag for tag, row in self.rows.items() if row.kind is kind), "")

    def of(self, value: object) -> Record:
        return self[self.tag(type(value))]


GAMES: Table[Game[Any]] = Table(
    dishonor=Row(DishonorCharacter, "web.dishonor.game"),
    pools=Row(PoolsCharacter, "web.pools.game"),
)
BOUTS: Table[BoutKind[Any]] = Table(
    duel=Row(Duel, "web.dishonor.duel.kind"),
    contest=Row(Contest, "web.dishonor.contests.kind"),
    melee=Row(Melee, "web.pools.melee.kind"),
)


def differences(old: Sheet, new: Sheet) -> list[str]:
    """Such as "Endurance 143 → 98". Only numbers are spelt out, as notes may be private."""
    game = GAMES.of(new)
    told = [f"{old.name} is now called {new.name}"] if old.name != new.name else []
    for (label, was), now in zip(game.facts(old).items(), game.facts(new).values(), strict=True):
        if was != now:
            told.append(
                f"{label} {figure(was)} → {figure(now)}"
                if type(was) is int and type(now) is int
                else f"{label} changed"
            )
    condition = game.condition(new)
    return told + ([f"now {condition}"] if condition != game.condition(old) else [])


def _departed(options: Options) -> list[tuple[Option, object]]:
    return [
        (GAMES[key].options[field.name], getattr(options, field.name))
        for key, usual in vars(Rulings()).items()
        if type(usual) is type(options)
        for field in fields(options)
        if getattr(options, field.name) != getattr(usual, field.name)
    ]


def departures(options: Options) -> tuple[str, ...]:
    """The options that are not at their defaults and that can change a result, in words."""
    return tuple(each.setting(value) for each, value in _departed(options) if each.bears_on_results)


def all_departures(rulings: Rulings) -> tuple[str, ...]:
    chosen = vars(rulings).values()
    return tuple(each.setting(value) for options in chosen for each, value in _departed(options))

"""A campaign: both rosters, the bouts fought, the months gone by, and the log of it all."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal, Protocol, Self, TypeVar

from rules import fights
from rules.dates import Date
from rules.dice import Roll
from rules.dishonor.calendar import UNDATED, Month
from rules.dishonor.character import Award, Character
from rules.dishonor.chronicle import Chronicle, Death, Gazette
from rules.dishonor.duel import Duel
from rules.dishonor.heard import Heard
from rules.dishonor.options import Options as DishonorOptions
from rules.dishonor.orders import Orders
from rules.dishonor.purse import MAX_CLUBS, Club, Purse
from rules.errors import RuleError, coded, named, web_folder, within
from rules.faces import Face
from rules.fights import Fight
from rules.pools.character import Character as PoolsCharacter
from rules.pools.lineup import Lineup
from rules.pools.options import Options as PoolsOptions
from rules.reports.month import Report

MAX_SHEETS = 2_000
MAX_BOUTS = 10_000
MAX_ENTRIES = 50_000

Sheet = Character | PoolsCharacter
EntryKind = Literal[
    "roll", "sheet", "duel", "contest", "melee", "status", "training", "wounds", "campaign"
]
AnySheet = TypeVar("AnySheet", Character, PoolsCharacter)


class Participant(Protocol):
    """One of those in a bout. A stranger has no `id`."""

    @property
    def id(self) -> str: ...

    @property
    def name(self) -> str: ...

    @property
    def arms(self) -> str: ...


class Playable(Protocol):
    """What a campaign asks of any kind of bout."""

    @property
    def options(self) -> DishonorOptions | PoolsOptions:
        """The options that it began under."""

    @property
    def over(self) -> bool:
        """Whether it has reached its end."""

    @property
    def sheet_ids(self) -> tuple[str, ...]:
        """The sheets of those taking part; strangers have none."""

    @property
    def game(self) -> type[Sheet]:
        """The kind of sheet that those in it have."""

    @property
    def parts(self) -> Sequence[Participant]:
        """Those in it, in its own order."""

    @property
    def holds(self) -> tuple[str, ...]:
        """The sheets that it can wound, and so holds until it is settled."""

    def numbers(self, place: int, sheet: Any) -> Mapping[str, tuple[int, int]]:
        """By label, each number that one of its `parts` played with, and the same on `sheet`."""

    def recast(self, ids: Sequence[str]) -> Self:
        """The same bout, with these sheets behind its `parts`."""

    def among_strangers(self) -> Self:
        """The same bout cut loose from its sheets, so that it cannot wound another campaign's."""

    def aftermath(self, sheets: Mapping[str, object], reason: str) -> Mapping[str, Sheet]:
        """What it would make of those of its `sheets` that are still there."""


AnyPlay = TypeVar("AnyPlay", bound=Playable)


@dataclass(frozen=True)
class Rulings:
    """The table's options for both games."""

    dishonor: DishonorOptions = field(default_factory=DishonorOptions)
    pools: PoolsOptions = field(default_factory=PoolsOptions)


@dataclass(frozen=True)
class Settings:
    """How the table likes to play. None of it changes a result.

    With no `games` named, the campaign plays those that it has sheets for.
    """

    saved_as = "settings"

    games: tuple[str, ...] = ()
    real_dice: bool = False
    odds: bool = True
    # In a melee only the party's real dice are asked for.
    players_roll: bool = False
    # The address of the folder in which the campaign is published, ending in a slash, or "".
    site: str = ""

    def __post_init__(self) -> None:
        if self.site:
            web_folder(self.site, "The site's address", "site")


@dataclass(frozen=True)
class Bout:
    """A duel, contest or melee. Once settled it is a report, and nothing more can happen in it.

    One that began here has an `identity`, which becomes its `origin` wherever a link takes it.
    `month` numbers the month in which it was applied.
    """

    saved_as = "bout"

    play: Playable
    settled: Literal["", "applied", "practice"] = ""
    origin: str = ""
    month: int = field(default=0, compare=False)
    identity: str = field(default="", compare=False)

    def __post_init__(self) -> None:
        coded(self.origin, "A bout's origin")
        coded(self.identity, "A bout's identity")

    # A search of all the bouts asks for these two and never for `play`, as a stored bout can
    # give all else without being read.
    @cached_property
    def kind(self) -> type[Playable]:
        return type(self.play)

    @cached_property
    def concerns_cause(self) -> bool:
        """Whether it is a duel that gives cause, or one that has it."""
        return isinstance(self.play, Duel) and (self.play.gives_cause or self.play.with_cause)


@dataclass(frozen=True)
class Cleared:
    """What the settled bouts that one clearing dropped were known by, so none is applied again."""

    origins: tuple[str, ...]


@dataclass(frozen=True)
class Throw:
    """A lone roll `of` a skill or pool. A check has a `target`, and a `score` if it succeeded."""

    saved_as = "throw"

    roll: Roll
    of: str = ""
    against: str = ""
    target: str = ""
    score: int | None = None


@dataclass(frozen=True)
class Entry:
    """A line of the log, in the words of its day, so that no later change can rewrite it.

    `rulings` lists the options that were not at their defaults, and `who` the sheets concerned.
    `date` is the game's, if it had one. An entry that ends a month has that month's number.
    """

    saved_as = "entry"

    at: str
    kind: EntryKind
    text: str
    working: tuple[str, ...] = ()
    who: tuple[str, ...] = ()
    rule: str = ""
    bout: str = ""
    rulings: tuple[str, ...] = ()
    date: Date | None = None
    ends_month: int = 0
    throw: Throw | None = None


@dataclass(frozen=True)
class Reckoning:
    """One character's month. `purse` is as the month left it, if purses were in play."""

    saved_as = "reckoning"

    name: str
    level: int
    next_level: int
    ledger: tuple[Award, ...]
    identity: str = ""
    purse: Purse | None = None
    # Whether he was hidden then, which keeps the line private even once his sheet is deleted.
    hidden: bool = False

    def __post_init__(self) -> None:
        named(self.name)
        coded(self.identity, "The identity")
        for level in (self.level, self.next_level):
            within(level, 1, 99, "Social Level")

    @property
    def points(self) -> int:
        return sum(award.points for award in self.ledger)


@dataclass(frozen=True)
class Lineage:
    """How a campaign came to be as it is, so that of two copies the later can be told.

    `runs` counts the steps of each run of play, of which `last_run` left the log at `log_mark`.
    `receipts` stand for the spreadsheet edits that it has taken.
    """

    saved_as = "lineage"

    runs: Mapping[str, int] = field(default_factory=dict)
    last_run: str = ""
    log_mark: str = ""
    # The id that it first had, if it has been filed under another.
    copied_from: str = ""
    receipts: tuple[str, ...] = ()


def require_room(sheets: int, bouts: int, entries: int) -> None:
    """Refuse more than a campaign can hold."""
    for count, limit, what, remedy in (
        (sheets, MAX_SHEETS, "characters", "delete some"),
        (bouts, MAX_BOUTS, "duels, contests and melees", "clear out its past"),
        (entries, MAX_ENTRIES, "log entries", "clear out its past"),
    ):
        if count > limit:
            raise RuleError(
                f"A campaign can hold {limit:,} {what}. Back it up and {remedy}, or start another."
            )


@dataclass(frozen=True)
class Campaign:
    """Sheets and bouts are keyed by serial number, oldest first; `serial` is the last given.

    Read sheets through `current`, and change them through `with_sheets`: `sheets` is only what is
    stored, and lacks the blows of any fight that is still open.

    `orders` has each sheet's latest, by its id, for this month or an earlier one. `chronicles` and
    `gazettes` are keyed by the month's number, from 1, and `cleared` by the clearing's.
    """

    saved_as = "campaign"

    id: str
    name: str
    rulings: Rulings = field(default_factory=Rulings)
    serial: int = 0
    sheets: Mapping[str, Sheet] = field(default_factory=dict)
    bouts: Mapping[str, Bout] = field(default_factory=dict)
    months: tuple[tuple[Reckoning, ...], ...] = ()
    log: tuple[Entry, ...] = ()
    settings: Settings = Settings()
    lineups: tuple[Lineup, ...] = ()
    month: Month = UNDATED
    clubs: tuple[Club, ...] = ()
    orders: Mapping[str, Orders] = field(default_factory=dict)
    chronicles: Mapping[str, Chronicle] = field(default_factory=dict)
    gazettes: Mapping[str, Gazette] = field(default_factory=dict)
    cleared: Mapping[str, Cleared] = field(default_factory=dict)
    # A copy `for_players` holds public matter only, with `faces` in place of the closed sheets.
    for_players: bool = False
    faces: tuple[Face, ...] = ()
    lineage: Lineage = field(default_factory=Lineage, compare=False)
    heard: tuple[Heard, ...] = ()
    # The players' reports of the last twelve months, by the month's number.
    reports: Mapping[str, tuple[Report, ...]] = field(default_factory=dict)
    # This month's dead whose sheets have been deleted, for the Gazette to tell.
    untold_deaths: tuple[Death, ...] = ()
    # The name of each hidden sheet that has been deleted, and the number of the month it went in.
    withheld: tuple[tuple[str, int], ...] = ()

    def __post_init__(self) -> None:
        named(self.name, "The campaign's name")
        within(self.serial, 0, 10**9, "The serial number")
        require_room(len(self.sheets), len(self.bouts), len(self.log))
        within(len(self.withheld), 0, MAX_SHEETS, "The number of names withheld")
        if len(self.clubs) > MAX_CLUBS:
            raise RuleError(f"A campaign can hold {MAX_CLUBS} clubs.", "name")

    @property
    def month_number(self) -> int:
        """The number of the month in play, from 1."""
        return len(self.months) + 1

    @property
    def has_players(self) -> bool:
        """Whether any sheet, of either game, names its player."""
        return any(sheet.player for sheet in self.sheets.values())

    @cached_property
    def duels_of_cause(self) -> dict[str, Duel]:
        """Those that give cause or have it, oldest first, but for any discarded as practice."""
        return {
            id: bout.play
            for id, bout in self.bouts.items()
            if bout.concerns_cause and bout.settled != "practice" and isinstance(bout.play, Duel)
        }

    def month_numbered(self, number: int) -> Month | Chronicle | None:
        """What has that month's date and events, whether it is in play or past."""
        return self.month if number == self.month_number else self.chronicles.get(str(number))

    @property
    def any_deleted(self) -> bool:
        """Whether any sheet or bout that was given a number has gone."""
        return self.serial > len(self.sheets) + len(self.bouts)

    @cached_property
    def open_bouts(self) -> list[str]:
        """The ids of those not yet settled, oldest first."""
        return [id for id, bout in self.bouts.items() if not bout.settled]

    @cached_property
    def _holders(self) -> dict[str, dict[str, Fight]]:
        """By sheet, the open fights that hold him. Only an old save has more than one."""
        found: dict[str, dict[str, Fight]] = {}
        for key in self.open_bouts:
            if isinstance(play := self.bouts[key].play, Fight):
                for id in self.sheets.keys() & play.holds:
                    found.setdefault(id, {})[key] = play
        return found

    @cached_property
    def current(self) -> Mapping[str, Sheet]:
        """Every sheet as it stands, with the Health or Endurance of the fight that holds him."""
        held: dict[str, Sheet] = {}
        for id, holders in self._holders.items():
            one: Mapping[str, Sheet] = {id: self.sheets[id]}
            for fight in holders.values():
                one = fight.wounded(one) or one
            if one[id] != self.sheets[id]:
                held |= one
        return {**self.sheets, **held} if held else self.sheets

    def holding(self, ids: Iterable[str], but: str = "") -> dict[str, list[str]]:
        """By its id, each fight other than `but` that holds any of these sheets, and which."""
        found: dict[str, list[str]] = {}
        for id in dict.fromkeys(ids):
            for key in self._holders.get(id, ()):
                if key != but:
                    found.setdefault(key, []).append(id)
        return found

    def require_free(self, ids: Iterable[str], but: str = "") -> None:
        """A character is in one fight that can wound at a time (ruling)."""
        for held in self.holding(ids, but).values():
            name = self.sheets[held[0]].name
            raise RuleError(f"{name} is still in a fight. Apply or discard it first.")

    def play(self, id: str) -> Playable:
        """A bout as it stands. An open fight has those in it as `current` does.

        That is news only to one from an old save, or to one that cannot wound and so holds nobody.
        """
        bout = self.bouts[id]
        if bout.settled or not isinstance(fight := bout.play, Fight):
            return bout.play
        for each in fight.sheet_ids:
            if each in self.sheets and not (fight.holds and self.holding([each], but=id)):
                # A melee whose record is full takes no more, and can still be finished.
                with suppress(RuleError):
                    fight = fights.follow_sheet(fight, each, self.current[each])
        return fight

    def roster(self, game: type[AnySheet]) -> dict[str, AnySheet]:
        return {id: sheet for id, sheet in self.current.items() if type(sheet) is game}

    def sheet(self, id: str, game: type[AnySheet]) -> AnySheet:
        sheet = self.current.get(id)
        if not isinstance(sheet, game):
            raise RuleError("That character is no longer in the campaign.")
        return sheet

    def unsettled(self, id: str, kind: type[AnyPlay]) -> AnyPlay:
        """A bout that can still be played on or applied."""
        if id not in self.bouts or not isinstance(play := self.play(id), kind):
            raise RuleError("That bout is no longer in the campaign.")
        if self.bouts[id].settled:
            raise RuleError("That bout has already been settled.")
        return play

    @property
    def newest(self) -> str:
        """The id of the sheet or bout last added."""
        return str(self.serial)

    def with_sheet(self, id: str, sheet: Sheet) -> "Campaign":
        return self.with_sheets({id: sheet})

    def with_sheets(self, changed: Mapping[str, Sheet]) -> "Campaign":
        """Change sheets as they stand. For a man who is held, it happens in his fight as well."""
        sheets, bouts = {**self.sheets, **changed}, dict[str, Bout]()
        for key, held in self.holding(changed).items():
            if isinstance(fight := self.play(key), Fight):
                for id in held:
                    sheet = changed[id]
                    fight = fights.follow_sheet(fight, id, sheet)
                    sheets[id] = fights.without_blows(self.sheets[id], self.current[id], sheet)
                if fight is not self.bouts[key].play:
                    bouts[key] = replace(self.bouts[key], play=fight)
        return replace(self, sheets=sheets, bouts={**self.bouts, **bouts} if bouts else self.bouts)

    def with_new_sheets(self, *sheets: Sheet) -> "Campaign":
        added = {str(id): sheet for id, sheet in enumerate(sheets, self.serial + 1)}
        return replace(self, serial=self.serial + len(added), sheets={**self.sheets, **added})

    def without_sheet(self, id: str) -> "Campaign":
        sheets = {key: each for key, each in self.sheets.items() if key != id}
        orders = {key: each for key, each in self.orders.items() if key != id}
        return replace(self, sheets=sheets, orders=orders)

    def with_play(self, id: str, play: Playable) -> "Campaign":
        already = self.bouts[id].play.holds if id in self.bouts else ()
        self.require_free(each for each in play.holds if each not in already)
        bout = replace(self.bouts[id], play=play, settled="") if id in self.bouts else Bout(play)
        return replace(self, bouts={**self.bouts, id: bout})

    def with_new_play(self, play: Playable) -> "Campaign":
        return replace(self, serial=self.serial + 1).with_play(str(self.serial + 1), play)

    def logged(self, entry: Entry) -> "Campaign":
        """Add to the log, under the game's date unless the entry has its own."""
        if self.month.date and not entry.date:
            entry = replace(entry, date=self.month.date)
        return replace(self, log=(*self.log, entry))

    def reckoning_in(self, entry: Entry, id: str) -> Reckoning | None:
        """That sheet's own month, if the entry ends one. An old reckoning has only his name."""
        sheet = self.sheets.get(id)
        if sheet is None or not 0 < entry.ends_month <= len(self.months):
            return None
        for line in self.months[entry.ends_month - 1]:
            if line.identity == sheet.identity if line.identity else line.name == sheet.name:
                return line
        return None


def aftermath(campaign: Campaign, play: Playable, reason: str) -> dict[str, Sheet]:
    """The sheets that a bout would change, as they would become. Deleted ones are passed over."""
    changed = play.aftermath(campaign.sheets, reason)
    return {id: sheet for id, sheet in changed.items() if sheet != campaign.sheets[id]}


def settle(campaign: Campaign, id: str, reason: str | None) -> Campaign:
    """Apply a finished bout to the sheets, once. With no reason, discard it as practice.

    Discarding takes back all that happened in the bout, and nothing that was done on a sheet.
    """
    bout = campaign.bouts.get(id)
    if bout is None or bout.settled:
        raise RuleError("That bout has already been settled.")
    if reason is None:
        return replace(campaign, bouts={**campaign.bouts, id: replace(bout, settled="practice")})
    if not (play := campaign.play(id)).over:
        raise RuleError("Only a finished bout can be applied to the sheets.")
    applied = replace(bout, play=play, settled="applied", month=campaign.month_number)
    return replace(
        campaign,
        sheets={**campaign.sheets, **aftermath(campaign, play, reason)},
        bouts={**campaign.bouts, id: applied},
    )

"""Who is to fight a melee, in a form that can be kept and fought again."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from rules.errors import MAX_NAME, RuleError, at_most, named, within
from rules.pools.character import Character, require_conscious
from rules.pools.fighter import Counter, Fighter, Terms, copies, enlist
from rules.pools.melee import MAX_FIGHTERS
from rules.pools.wounds import MAX_HEALTH

MAX_LINEUPS = 30  # that a campaign keeps


@dataclass(frozen=True)
class Line:
    """`count` fighters alike: from the sheet with the id `sheet`, or else like `stranger`.

    With no `yields_at`, each yields at half his Health.
    """

    saved_as = "pools line"

    side: str
    sheet: str = ""
    stranger: Fighter | None = None
    count: int = 1
    counter: Counter = "always"
    yields_at: int | None = None

    def __post_init__(self) -> None:
        named(self.side, "The side", "side")
        at_most(self.sheet, MAX_NAME, "A sheet's id")
        within(self.count, 1, MAX_FIGHTERS - 1, "How many", "count")
        within(self.yields_at or 0, 0, MAX_HEALTH, "The Health to yield at", "yields_at")
        if bool(self.sheet) == bool(self.stranger):
            raise RuleError("A line of a line-up needs either a sheet or a stranger.")


@dataclass(frozen=True)
class Lineup:
    """It names sheets and does not copy them, so each fight finds them as they then stand."""

    saved_as = "pools lineup"

    name: str
    party: tuple[Line, ...]
    foes: tuple[Line, ...]
    terms: Terms = "down"
    foes_first: bool = False

    def __post_init__(self) -> None:
        named(self.name, "The line-up's name")
        if sum(line.count for line in (*self.party, *self.foes)) > MAX_FIGHTERS:
            raise RuleError(f"A melee can hold {MAX_FIGHTERS} fighters.", "fighters")


def muster(
    line: Line, sheets: Mapping[str, Character], present: Sequence[Fighter] = ()
) -> tuple[Fighter, ...]:
    """A line's fighters, named apart from those `present`.

    A sheet fights as himself once. A template, several of a kind, or a sheet that is present
    already gives unhurt, numbered copies, whose wounds go on no sheet (house).
    """
    copied = line.count > 1
    if line.stranger:
        fighter = replace(line.stranger, id="")
    elif sheet := sheets.get(line.sheet):
        copied = copied or sheet.template or any(each.id == line.sheet for each in present)
        if not copied:
            require_conscious(sheet)
        fighter = enlist(replace(sheet, template=copied), line.side, line.sheet)
    else:
        raise RuleError("That character is no longer in the campaign.")
    yields_at = fighter.yields_at if line.yields_at is None else line.yields_at
    fighter = replace(fighter, side=line.side, counter=line.counter, yields_at=yields_at)
    if not copied and all(each.name != fighter.name for each in present):
        return (fighter,)
    # Whoever bears the bare name counts as the first of that name.
    first = replace(fighter, name=f"{fighter.name[: MAX_NAME - 5].rstrip()} 1")
    namesakes = [first for each in present if each.name == fighter.name]
    numbered = copies(fighter, line.count, [*present, *namesakes])
    return tuple(replace(each, id=fighter.id) for each in numbered)


def assemble(lineup: Lineup, sheets: Mapping[str, Character]) -> tuple[Fighter, ...]:
    """Everyone, in order of attack. A sheet that is on both sides is himself in the party."""
    fighters: list[Fighter] = []
    for line in (*lineup.party, *lineup.foes):
        fighters += muster(line, sheets, fighters)
    lead = sum(line.count for line in lineup.party) if lineup.foes_first else 0
    return (*fighters[lead:], *fighters[:lead])

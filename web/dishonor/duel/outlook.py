"""A duel's odds, and the chart of how they moved."""

from functools import lru_cache
from typing import NamedTuple

from rules.dishonor import matrix
from rules.dishonor.duel import SIDES, Duel, begin
from rules.dishonor.odds.duels import DuelOdds, duel_odds
from rules.dishonor.passes import Position
from rules.errors import RuleError
from web.core.desk import Desk
from web.wording.figures import counted, percent

CHART_POINTS = 16
# The plot's edges, within the chart's view box.
_LEFT, _RIGHT, _TOP, _FOOT = 36, 296, 8, 104


class DuelOutlook(NamedTuple):
    """The odds, or else why they are not shown."""

    odds: DuelOdds | None = None
    excuse: str = ""


class OddsRow(NamedTuple):
    label: str
    chances: tuple[float, ...]


class DrawnOdds(NamedTuple):
    """The odds as they are drawn. `widths` are each side's percentage of the bar.

    With an `excuse`, there is nothing else.
    """

    names: tuple[str, ...] = ()
    wins: tuple[float, ...] = ()
    widths: tuple[float, ...] = ()
    rows: tuple[OddsRow, ...] = ()
    rest: str = ""
    excuse: str = ""


class Series(NamedTuple):
    """One side's chances to win, and the points of their line."""

    name: str
    chances: list[float]
    points: str


class Chart(NamedTuple):
    """`levels` gives each rule's percentage and its height."""

    passes: int
    series: list[Series]
    levels: dict[int, float]
    left: int = _LEFT
    right: int = _RIGHT


@lru_cache(maxsize=256)
def outlook(agreed: Duel, position: Position) -> DuelOutlook:
    """Kept, as the chart asks again after every pass. The duel as `agreed` is the same at each."""
    try:
        return DuelOutlook(duel_odds(agreed, position))
    except RuleError as error:
        return DuelOutlook(excuse=str(error))


def forecast(desk: Desk, duel: Duel, passes: int = 0) -> DrawnOdds | None:
    """The odds after so many passes, unless the table hides them."""
    if not desk.settings.odds:
        return None
    odds, excuse = outlook(begin(duel), duel.positions[passes])
    if odds is None:
        return DrawnOdds(excuse=excuse)
    deadly = duel.options.at_zero == "dead"
    rows = [OddsRow("A roll succeeds", tuple(float(matrix.chance(duel.target(n))) for n in SIDES))]
    if duel.wounding:
        rows += [
            OddsRow("Yields", odds.yields),
            OddsRow("Dies" if deadly else "Goes down", odds.falls),
        ]
    more = "more " if passes else ""
    expected = counted(round(odds.passes, 1), f"{more}pass", f"{more}passes")
    rest = f"A draw: {percent(odds.draw)}. Expect {expected}."
    if duel.kind == "pistols":
        rest = f"Both {'die' if deadly else 'go down'}: {percent(odds.both_fall)}. {rest}"
    widths = tuple(round(100 * chance, 1) for chance in odds.wins)
    return DrawnOdds(tuple(side.name for side in duel.sides), odds.wins, widths, tuple(rows), rest)


def chart(desk: Desk, duel: Duel, passes: int) -> Chart | None:
    """How the chances moved in the first so many passes, if there is a line to show."""
    if not (desk.settings.odds and passes):
        return None
    agreed, stride = begin(duel), 1 << (passes // CHART_POINTS).bit_length()
    plotted = [duel.positions[each] for each in (*range(0, passes, stride), passes)]
    wins = {at.passes: odds.wins for at in plotted if (odds := outlook(agreed, at).odds)}
    if len(wins) < len(plotted):
        return None
    series = []
    for side in SIDES:
        chances = {after: both[side] for after, both in wins.items()}
        points = (
            f"{_LEFT + (_RIGHT - _LEFT) * after / passes:.1f},{_height(chance):.1f}"
            for after, chance in chances.items()
        )
        series.append(Series(agreed.sides[side].name, list(chances.values()), " ".join(points)))
    return Chart(passes, series, {level: _height(level / 100) for level in (0, 50, 100)})


def _height(chance: float) -> float:
    return _FOOT - (_FOOT - _TOP) * chance


def risk(duel: Duel, side: int) -> str:
    """What a duellist stands to lose. A table may hide its odds, but never this."""
    if not duel.wounding:
        return "Nobody is hurt in this."
    falling = "dying" if duel.options.at_zero == "dead" else "going down"
    if not (odds := outlook(duel, duel.position).odds):
        return f"You risk {falling}. This duel is too long for the chance to be worked out."
    return f"Your chance of {falling} is {percent(odds.falls[side])}."

"""How a whole fight may end: exactly for two fighters, and by an estimate for more."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from rules.errors import RuleError
from rules.pools import odds
from rules.pools.melee import Melee
from rules.pools.odds.crowd import Estimate
from rules.pools.odds.single_combat import Forecast
from web.core.desk import Desk
from web.pools.wording import side_name
from web.wording.figures import counted, percent, roughly

# With fewer simulated fights, the margin is over ±10% and a figure would mislead.
ENOUGH_FIGHTS = 100


class FightOdds(NamedTuple):
    """With no `sides`, the `note` says why there are no figures."""

    note: str
    title: str = "The odds"
    # Each side's name and its chance of winning.
    sides: tuple[tuple[str, float, str], ...] = ()
    columns: tuple[str, ...] = ()
    fates: tuple[tuple[str, tuple[str, ...]], ...] = ()
    # What is left to do between taps, to improve it.
    work: Iterator[bool] | None = None


@dataclass
class _Estimator:
    """The position that is being estimated between taps, and what is known of it so far."""

    melee: Melee | None = None
    estimate: Estimate | None = None
    work: Iterator[bool] | None = None

    def begin(self, melee: Melee) -> None:
        self.work = self._refine(odds.estimates(melee))
        self.melee, self.estimate = melee, None

    def _refine(self, batches: Iterator[Estimate]) -> Iterator[bool]:
        """There is news twice: when a figure first means something, and at the end."""
        for estimate in batches:
            if news := estimate.done or (not self.estimate and estimate.fights >= ENOUGH_FIGHTS):
                self.estimate = estimate
            yield news
        self.work = None


def fight_odds(desk: Desk, melee: Melee) -> FightOdds:
    try:
        return _exact(melee) if len(melee.fighting) == 2 else _estimated(desk, melee)
    except RuleError as error:
        return FightOdds(str(error))


def stalemate(melee: Melee, with_odds: bool) -> str:
    """A warning if the fight is unlikely to end, with the dice divided as they are."""
    with suppress(RuleError):
        if odds.stalemate(melee):
            chance = (
                f"only {percent(odds.best_chance(melee))} of the time" if with_odds else "rarely"
            )
            cure = " Giving more dice to one foe may break it." if len(melee.fighting) > 2 else ""
            return (
                f"A stalemate looms: the likeliest blow wounds {chance}.{cure} "
                f"Salle calls a draw after {counted(melee.options.round_cap, 'round')}."
            )
    return ""


def _exact(melee: Melee) -> FightOdds:
    return _worded(melee, odds.forecast(melee), "The odds", "")


def _estimated(desk: Desk, melee: Melee) -> FightOdds:
    estimator = desk.scratch(_Estimator)
    if estimator.melee != melee:
        estimator.begin(melee)
    work, estimate = estimator.work, estimator.estimate
    if estimate is None:
        return FightOdds("Estimating the odds…", work=work)
    if estimate.fights < ENOUGH_FIGHTS:
        return FightOdds("This fight is too long for its odds to be estimated.")
    basis = (
        f" An estimate from {estimate.fights:,} simulated fights, within "
        f"±{percent(estimate.margin)}{'' if estimate.done else ', and narrowing'}."
    )
    return _worded(melee, estimate, "The odds, estimated", basis)._replace(
        work=None if estimate.done else work
    )


def _worded(melee: Melee, found: Forecast | Estimate, title: str, basis: str) -> FightOdds:
    say = roughly if isinstance(found, Estimate) else percent
    fates = [(melee.fighters[fate.fighter], fate) for fate in found.fates]
    fates = [(fighter, fate) for fighter, fate in fates if fighter.fighting]
    wins = {fighter.side: fate.wins for fighter, fate in fates}
    # Nobody yields in a fight until one side is down.
    first = 1 if melee.terms == "down" else 0
    return FightOdds(
        f"A draw: {say(found.draw)}. Expect {counted(round(found.rounds, 1), 'round')}.{basis}",
        title,
        tuple((side_name(melee, side), chance, say(chance)) for side, chance in wins.items()),
        ("Yields", "Drops", "Killed")[first:],
        tuple(
            (fighter.name, tuple(map(say, (fate.yields, fate.drops, fate.killed)[first:])))
            for fighter, fate in fates
        ),
    )

"""Those who bleed, and the minutes that pass for them: on sheets, or in a melee."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from rules.campaign import Settings
from rules.errors import RuleError
from rules.pools import wounds
from rules.pools.character import Character
from rules.pools.options import Options
from rules.pools.wounds import Health
from web.core.desk import Desk
from web.core.forms import Form
from web.wording.figures import counted, figure, listed, percent

# "Let the minutes run" stops here, though some may still be bleeding.
MINUTES_RUN = 60
_DETAILED = 4
_NAMED = 24


class Bleeder(NamedTuple):
    """`roll` names his roll when a minute passes. A stranger has no `sheet`."""

    roll: str
    name: str
    health: Health
    sheet: str


class Clock(NamedTuple):
    """The card of those who bleed. `panel` takes its actions, with `args`."""

    form: Form
    panel: str
    args: Mapping[str, str]
    settings: Settings
    # A name, and what he needs.
    detailed: list[tuple[str, str]]
    others: str
    rolling: Sequence[Bleeder]


def clock(
    desk: Desk, people: Sequence[Bleeder], options: Options, form: Form, panel: str, **args: str
) -> Clock | None:
    """In a crowd, only the first few who have sheets are told of in full."""
    if not people:
        return None
    crowd = len(people) > 2
    first = [one for one in people if one.sheet or not crowd][:_DETAILED]
    rest = [one.name for one in people if one not in first]
    return Clock(
        form,
        panel,
        args,
        desk.settings,
        [(one.name, _needs(one.health, options, desk.settings.odds)) for one in first],
        counted(len(rest), "other") if len(rest) > _NAMED else listed(rest) if rest else "",
        people[:_NAMED],
    )


def bleeding_sheets(desk: Desk) -> list[Bleeder]:
    """But for those whom a melee holds, as their minutes pass there."""
    return [
        Bleeder(f"sheet-{id}", sheet.name, sheet.health, id)
        for id, sheet in desk.campaign.roster(Character).items()
        if sheet.health.state == "bleeding" and not (sheet.template or desk.campaign.holding([id]))
    ]


def sheets_clock(desk: Desk, first: Sequence[str] = ()) -> Clock | None:
    """A minute passes for every sheet at once. Those named `first` lead the list."""
    people = sorted(bleeding_sheets(desk), key=lambda one: one.sheet not in first)
    return clock(desk, people, desk.campaign.rulings.pools, desk.form("care"), "wounds")


def _needs(health: Health, options: Options, with_odds: bool) -> str:
    target = wounds.target(health.points, options.must_beat)
    told = f"at {figure(health.points)}, needs {target} on {health.dice}d6"
    told += f"; dies at {figure(-health.maximum)}"
    lives = _lives(health, options) if with_odds else None
    return told if lives is None else f"{told}; {percent(lives)} to live"


def _lives(health: Health, options: Options) -> Fraction | None:
    """None past the size that is computed."""
    from rules.pools.odds import survival

    try:
        return survival(health.dice, health.points, options.must_beat)
    except RuleError:
        return None

"""The table of panels. Each is a module, imported on first use.

`view(desk, *rest_of_route)` gives its HTML, and each `@action` is something that it can do.
"""

import traceback
from collections.abc import Mapping
from importlib import import_module
from types import ModuleType
from typing import NamedTuple

from rules.errors import RuleError
from web.desk import Desk
from web.ui import actions
from web.ui.templating import render


class Panel(NamedTuple):
    """`tab` is lit while it is on show. With None, it has no route of its own.

    `shared_by` is the module whose `piece` hands the panel to the share screen, if it can be.
    """

    module: str
    tab: str | None = None
    shared_by: str = ""


PANELS = {
    "page": Panel("web.page"),
    "bouts": Panel("web.ui.bouts"),
    "welcome": Panel("web.ui.shell.front_door"),
    "more": Panel("web.ui.shell.more", "more"),
    "sheets": Panel("web.campaign.roster", "sheets"),
    "log": Panel("web.campaign.log", "log"),
    "rules": Panel("web.campaign.rulebook", "rules"),
    "campaign": Panel("web.campaign.saves_screen", ""),
    "open": Panel("web.campaign.importing", ""),
    "share": Panel("web.campaign.sharing", ""),
    "players": Panel("web.campaign.players", "sheets"),
    "me": Panel("web.player.page", "me"),
    "matrix": Panel("web.dishonor.matrix.panel", "matrix", "web.dishonor.matrix.report"),
    "dishonor_sheet": Panel("web.dishonor.sheet.panel"),
    "dishonor_player": Panel("web.dishonor.player.panel"),
    "newcomer": Panel("web.dishonor.player.newcomer", "me"),
    "character": Panel("web.dishonor.sheet.editor", "sheets"),
    "month": Panel("web.dishonor.month.panel", "month", "web.dishonor.month.panel"),
    "duel": Panel("web.dishonor.duel.panel", "duel", "web.dishonor.duel.terms"),
    "challenge": Panel("web.dishonor.friendly.panel", "duel"),
    "orders": Panel("web.dishonor.orders.panel", "me"),
    "diary": Panel("web.dishonor.month.diary", "month"),
    "calendar": Panel("web.dishonor.month.calendar", "month"),
    "resolve": Panel("web.dishonor.month.resolving", "month"),
    "clubs": Panel("web.dishonor.purse.clubs", "month"),
    "purse": Panel("web.dishonor.purse.panel", "sheets"),
    "gazette": Panel("web.dishonor.gazette.panel", "month", "web.dishonor.gazette.report"),
    "contests": Panel("web.dishonor.contests.panel", "contests"),
    "pools_sheet": Panel("web.pools.sheet.panel"),
    "pools_player": Panel("web.pools.player.panel"),
    "fighter": Panel("web.pools.sheet.editor", "sheets"),
    "training": Panel("web.pools.training.panel", "sheets"),
    "wounds": Panel("web.pools.wounds.panel"),
    "lineup": Panel("web.pools.lineup.panel", "melee"),
    "combatant": Panel("web.pools.melee.combatant"),
    "aftermath": Panel("web.pools.melee.aftermath"),
    "melee": Panel("web.pools.melee.panel", "melee"),
}


def load(panel: str) -> ModuleType:
    return import_module(PANELS[panel].module)


def handler(action: str) -> actions.Handler:
    """The function declared for `PANEL.NAME`."""
    panel, _, name = action.partition(".")
    found: actions.Handler | None = (
        getattr(load(panel), f"on_{name}", None) if panel in PANELS else None
    )
    if found is None or found not in actions.DECLARED:
        raise actions.BadAction(f"{action} is not an action")
    return found


def run(desk: Desk, action: str, args: Mapping[str, object]) -> bool:
    """Run an action, and say whether anything on show may have changed."""
    found = handler(action)
    actions.check(found, args)
    return found(desk, **args) is not False


def view(desk: Desk, panel: str, *rest: str) -> str:
    html: str = load(panel).view(desk, *rest)
    return html


def on_show(desk: Desk) -> tuple[str, str]:
    """The HTML of the panel at the desk's route, and the tab that it lights."""
    name, *rest = desk.route.split("/")
    tab = PANELS[name].tab if name in PANELS else None
    try:
        if tab is None:
            raise RuleError(
                "Salle has no page at this address. If you followed a link, it was cut short."
            )
        html = view(desk, name, *rest)
    except Exception as error:
        html = render("ui/shell/lost.html", reason=explain(error), desk=desk)
    return html, tab or ""


def explain(error: Exception) -> str:
    """A refusal speaks for itself. A bug is owned up to, and must not stop the save."""
    if isinstance(error, RuleError):
        return str(error)
    traceback.print_exception(error)
    return f"Salle met a fault of its own: {error!r}"

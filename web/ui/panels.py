"""Finding a panel by its name, to draw it or to run one of its actions."""

import traceback
from collections.abc import Mapping

from rules.errors import RuleError
from web.core import actions
from web.core.desk import Desk
from web.core.games import PANELS
from web.core.panel import Panel, Screen
from web.exchange import scanning
from web.ui.templating import render


def find(name: str) -> Panel | None:
    return next(filter(None, (each(name) for each in PANELS)), None)


def handler(action: str) -> actions.Handler:
    """The function declared for `PANEL.NAME`."""
    name, _, verb = action.partition(".")
    panel = find(name)
    if not (found := panel and actions.DECLARED.get((panel.module, f"on_{verb}"))):
        raise actions.BadAction(f"{action} is not an action")
    return found


def run(desk: Desk, action: str, args: Mapping[str, object]) -> bool:
    """Run an action, and say whether anything on show may have changed."""
    found = handler(action)
    actions.check(found, args)
    return found(desk, **args) is not False


def arrive(desk: Desk, route: str) -> None:
    """Go to an address, and let its panel take in what it brings."""
    desk.go(scanning.tidied(route.strip("/")) or "matrix")
    # Starting and getting here stand, even if what the address brings is refused.
    desk.checkpoint()
    name, *rest = desk.route.split("/")
    if not desk.embed and (panel := find(name)) and panel.arrive:
        panel.arrive(desk, *rest)


def follow(desk: Desk, route: str) -> None:
    """Leave the screen on show for another, as a link does."""
    desk.put_away()
    desk.alerts.pop("download", None)
    arrive(desk, route)


def on_show(desk: Desk) -> tuple[Screen, str]:
    """The panel at the desk's route, and the tab that it lights."""
    name, *rest = desk.route.split("/")
    panel = find(name)
    try:
        if not (panel and panel.view):
            raise RuleError(
                "Salle has no page at this address. If you followed a link, it was cut short."
            )
        drawn = panel.view(desk, *rest)
    except Exception as error:
        drawn = render("ui/shell/lost.html", reason=explain(error), desk=desk)
    return Screen(drawn) if isinstance(drawn, str) else drawn, panel.tab if panel else ""


def explain(error: Exception) -> str:
    """A refusal speaks for itself. A bug is owned up to, and must not stop the save."""
    if isinstance(error, RuleError):
        return str(error)
    traceback.print_exception(error)
    return f"Salle met a fault of its own: {error!r}"

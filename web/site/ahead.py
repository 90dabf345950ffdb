"""Print what the tabs load beyond what a start does, for a first visit to load in its pauses."""

import sys

from web.app import App
from web.core.games import GAMES
from web.ui.shell import tabs
from web.ui.templating import environment


def _loaded() -> tuple[list[str], list[str]]:
    """Our modules, each after those that it imports, and the templates."""
    modules = [name for name in sys.modules if name.startswith(("rules.", "web."))]
    return modules, sorted(name for _, name in environment.cache or ())


def main() -> None:
    app = App()
    app.handle("page.redraw")
    at_start = {name for names in _loaded() for name in names}
    for tab in tabs.of_games(GAMES):
        app.handle("page.go", {"route": tab.route})
    for constant, names in zip(("TAB_MODULES", "TAB_TEMPLATES"), _loaded(), strict=True):
        print(f"{constant} = {[name for name in names if name not in at_start]!r}")


if __name__ == "__main__":
    main()

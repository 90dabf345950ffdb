"""What PyScript runs first. Shipped as the module `salle_boot`."""

import asyncio
import gc
import random
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module

# In seconds: before the first piece of the tabs' code is loaded, and between two pieces.
FIRST_PAUSE, PAUSE = 0.2, 0.002


async def main() -> None:
    random.seed()  # or every start from one snapshot would draw the same numbers
    with _starting():
        from web.browser import start

        app = await start()
    # A page of embeds would load it all for each.
    if not app.desk.host.framed:
        asyncio.get_running_loop().call_later(FIRST_PAUSE, _load_ahead, _tabs_code())


def _load_ahead(pieces: Iterator[object]) -> None:
    """One piece at a time, so that a tap waits for no more than that."""
    if next(pieces, None):
        asyncio.get_running_loop().call_later(PAUSE, _load_ahead, pieces)


def _tabs_code() -> Iterator[object]:
    from salle_contents import TAB_MODULES, TAB_TEMPLATES

    from web.ui.templating import environment

    yield from (import_module(name) for name in TAB_MODULES if name not in sys.modules)
    yield from map(environment.get_template, TAB_TEMPLATES)


def prepare_snapshot() -> None:
    """Load all that a later start or tap would. It must touch nothing in JavaScript."""
    with _starting():
        from salle_contents import MODULES, TEMPLATES

        from web.ui.templating import environment

        for module in MODULES:
            import_module(module)
        for template in TEMPLATES:
            environment.get_template(template)
        _rehearse()
        gc.collect()


def _rehearse() -> None:
    """Open each sample on every tab, so that cattrs has written its readers."""
    from web.app import App
    from web.core.games import GAMES
    from web.ui.shell import tabs

    for game in GAMES:
        stored = App().handle("welcome.sample", {"game": game}).writes
        app = App()
        app.desk.library.follow({key: text for key, text in stored.items() if text})
        for tab in tabs.of_games(GAMES):
            app.handle("page.go", {"route": tab.route})


@contextmanager
def _starting() -> Iterator[None]:
    # What a start makes lives about as long as the page, so collecting it is wasted time.
    gc.disable()
    from jinja2 import ModuleLoader

    from web.ui.templating import environment

    # Before the app is imported, as a module may load a template while it is.
    if not isinstance(environment.loader, ModuleLoader):
        environment.loader = ModuleLoader([])
        environment.loader.package_name = "salle_templates"
    yield
    gc.freeze()
    gc.enable()

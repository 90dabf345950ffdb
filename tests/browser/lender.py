"""One running Python, lent to tab after tab, since starting it is most of a browser test's cost.

Each tab loads the built page without its runtime, and is joined to a new App in the lender's
Python. So the DOM, the scripts, the store and the app are fresh, and only imports are shared.
That Python is restored from a snapshot, as it is on every visit but a player's first.
"""

import os
import re

from tests.browser.visits import RUN_PYTHON, Visit

RUNTIME = re.compile(r'<script (id="loader"|type="text/plain" id="asset-).*?</script>', re.DOTALL)
WAKING = re.compile(r'<script id="waking".*?</script>', re.DOTALL)
# Only this page keeps its last screen. The usual one opens at the matrix in every tab.
WAKING_PAGE = "waking.html"
# The lender's own page never joins an app, so it leaves the store alone.
STAY_IDLE = """Object.defineProperty(window, "salle", {
    get: () => ({ async connect() {} }),
    set() {},
})"""
LEND = """
import js, web.browser
from pyodide.ffi import create_proxy
from rules.dice import RandomDice
from web.core.desk import Desk

# Seeded, so that no test passes or fails by luck.
web.browser.Desk = lambda **given: Desk(RandomDice(1), **given)

def lend(tab):
    web.browser.window, web.browser.document = tab, tab.document
    return web.browser.start()

js.lend = create_proxy(lend)
"""
SEED = "import os, random; os.urandom = random.Random(seed).randbytes"
BORROW = """addEventListener("DOMContentLoaded", async () => {
    await window.beforeBorrowing; // a test may hold the start back
    if (window.salle && opener?.lend) await opener.lend(window);
})"""


def publish_pages(site, host):
    page = (site / "index.html").read_text(encoding="utf-8")
    host.publish("lender.html", page)
    host.publish("edition.json", (site / "edition.json").read_text())
    without_runtime = RUNTIME.sub("", page)
    host.publish(WAKING_PAGE, without_runtime)
    host.publish("index.html", WAKING.sub("", without_runtime))


class Lender:
    """A profile whose first tab runs Python. `host` serves what `publish_pages` gave it."""

    def __init__(self, context, host):
        self.context, self.host = context, host
        context.add_init_script(BORROW)
        self.page = context.new_page()
        self.page.add_init_script(STAY_IDLE)
        starting = Visit(context, self.page).open(f"{host.url}lender.html")
        starting.snapshot()
        starting.reload()
        starting.python(LEND)
        starting.stop_watching()
        assert starting.problems() == []
        self.page.evaluate("document.body.replaceChildren()")

    def new_tab(self):
        with self.page.expect_popup() as opened:
            self.page.evaluate("void open()")
        return opened.value

    def clear(self):
        """Close the borrowers' tabs, and forget all that they stored."""
        for page in self.context.pages:
            if page is not self.page:
                page.close()
        devtools = self.context.new_cdp_session(self.page)
        devtools.send(
            "Storage.clearDataForOrigin", {"origin": self.host.origin, "storageTypes": "all"}
        )
        devtools.detach()
        self.context.clear_permissions()


class Borrower(Visit):
    """A Visit whose tabs run on a Lender's Python. `url` is the site's address."""

    def __init__(self, lender, *, before=None, viewport=None, permissions=(), **media):
        self.lender, self.url = lender, lender.host.url
        self._before, self._viewport, self._media = before, viewport, media
        if permissions:
            lender.context.grant_permissions(permissions)
        super().__init__(lender.context)
        self.python(SEED, seed=os.urandom(8).hex())

    def new_tab(self):
        tab = self.lender.new_tab()
        tab.set_viewport_size(self._viewport or {"width": 1280, "height": 720})
        if self._media:
            tab.emulate_media(**self._media)
        if self._before:
            tab.add_init_script(self._before)
        return tab

    def python(self, code, **names):
        return self.lender.page.evaluate(RUN_PYTHON, [code, names])

    def close(self):
        self.stop_watching()
        self.lender.clear()

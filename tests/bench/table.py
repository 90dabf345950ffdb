"""From the referee's tap to the players' screen: `python -m tests.bench.table`.

The screen is opened by the header's own link, at 1920 by 1080, and runs a Python of its own. Both
windows read the system's clock: at the click, and at the end of the frame that shows the change.
The referee's own paint of the same tap is the measure of the machine.
"""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.bench.taps import TAPS, long_duel
from tests.browser.hosts import hosting
from tests.browser.keeper import answered
from tests.browser.referee import Referee
from tests.browser.visits import Visit
from web.site.builder import build_site
from web.site.chromium import find_chromium

TARGET = 200
AWAIT_PAINT = """(id) => {
    window.painted = new Promise((done) => {
        const observer = new MutationObserver(() => {
            observer.disconnect();
            requestAnimationFrame(() => setTimeout(() => done(Date.now())));
        });
        const anything = { subtree: true, childList: true, characterData: true, attributes: true };
        observer.observe(document.getElementById(id), anything);
        // A step may look just like the one before.
        setTimeout(done, 3000, null);
    });
}"""
TAP = """(selector) => {
    const now = Date.now();
    document.querySelector(selector).click();
    return now;
}"""


def tournament(r):
    field = "\n".join(f"Shot {n} {10 + n % 8}" for n in range(64))
    r.go("contests/new").tick("Tournament").fill("one to a line", field).tap("Begin the")
    r.unfold("One at a time")


def melee(r):
    r.go("sheets").tap("Open the sample campaign for Dice")
    r.go("melee/new").fill("How many", 20).tap("Begin the melee")


STEPS = {
    "A check": (lambda r: r.go("matrix"), "#roll"),
    "A duel’s pass": (long_duel, "#next-pass"),
    "A roll among 64 entrants": (tournament, ".due button"),
    "An attack among 24": (melee, "#next-step"),
}


def times(referee, screen, prepare, selector):
    """For each tap that changed it, how long the players' screen took, and then the referee's."""
    page, taken = referee.visit.page, []
    prepare(referee)
    for _ in range(TAPS):
        if not page.locator(selector).count():
            referee.tap("Discard")
            prepare(referee)
        # A referee's pace, which also keeps two taps from being taken for a double one.
        page.wait_for_timeout(600)
        answered(screen).evaluate(AWAIT_PAINT, "view")
        page.evaluate(AWAIT_PAINT, "result")
        start = page.evaluate(TAP, selector)
        ends = screen.evaluate("painted"), page.evaluate("painted")
        assert ends[1], f"Nothing came of {selector}"
        if ends[0]:
            taken.append([end - start for end in ends])
    return taken


def main():
    with TemporaryDirectory() as folder, hosting(Path(folder)) as host, sync_playwright() as tool:
        build_site(host.folder)
        context = tool.chromium.launch(executable_path=find_chromium()).new_context()
        referee = Referee(Visit(context).open(host.url))
        referee.visit.snapshot()
        with context.expect_page() as opened:
            referee.follow("Big screen")
        screen = answered(opened.value)
        screen.set_viewport_size({"width": 1920, "height": 1080})
        print(f"| {TAPS} taps | Median (ms, target {TARGET}) | Slowest | ÷ the referee’s paint |")
        print("|---|---|---|---|")
        for label, step in STEPS.items():
            theirs, own = zip(*times(referee, screen, *step), strict=True)
            ratio = median(theirs) / median(own)
            print(f"| {label} | {median(theirs)} | {max(theirs)} | {ratio:.1f} |", flush=True)


if __name__ == "__main__":
    main()

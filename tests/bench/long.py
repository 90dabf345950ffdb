"""A court of 60 at month 120 against month 1, in the browser: `python -m tests.bench.long`.

Both are open in one browser and are timed in turn. The first run plays the ten years;
delete the file that it names to have them played again.
"""

import json
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.bench.decade import CACHE, stores
from tests.bench.taps import TIME_A_TAP
from tests.browser.hosts import hosting
from tests.browser.keeper import WRITE, answered, go
from tests.browser.visits import PHONE
from web.site.builder import build_site
from web.site.chromium import find_chromium

STARTS, TAPS = 11, 21
ROLL = "#roll"
PANELS = {
    "A roll": ("matrix", ROLL),
    "Its undo": ("matrix", '[data-action="page.undo"]'),
    "A page of the roster": ("sheets", ".pager button:enabled"),
    "A page of the month's desk": ("month", ".pager button:enabled"),
    "A page of the log": ("log", ".pager button:enabled"),
}
# A roll comes before each of these, so that nothing is left from the last time.
JOBS = {
    "Resolve the month": ("month", '[data-action="resolve.begin"]'),
    "One character's log": ("sheets/1", 'a[href="#/log/1"]'),
    "Download a backup": ("campaign", '[data-action="campaign.back_up"]'),
}
NOTE_READY = """new MutationObserver(() => (window.readyAt ??= performance.now()))
    .observe(document, { subtree: true, attributeFilter: ["data-ready"] })"""
# The longest wait between timers, until the page has been left in peace for a second.
LONGEST_BLOCK = """async () => {
    let longest = 0, last = performance.now(), busy = last;
    const watcher = new MutationObserver(() => (busy = performance.now()));
    watcher.observe(document.getElementById("app"), { attributeFilter: ["data-busy"] });
    while (last - busy < 1000) {
        await new Promise((done) => setTimeout(done));
        longest = Math.max(longest, performance.now() - last);
        last = performance.now();
    }
    watcher.disconnect();
    return longest;
}"""


def opened(browser, host, store):
    """Installed, so that each start is a second visit."""
    context = browser.new_context(**PHONE)
    context.add_init_script(NOTE_READY)
    page = context.new_page()
    page.goto(host.url)
    answered(page).wait_for_selector("[data-snapshot]", state="attached", timeout=120_000)
    (host.folder / "store.json").write_text(json.dumps(store))
    page.evaluate(
        f"fetch('store.json', {{cache: 'no-store'}}).then((it) => it.json()).then({WRITE})"
    )
    page.goto("about:blank")
    return page


def row(name, first, last):
    print(f"| {name} | {first:.0f} | {last:.0f} | {last / first:.2f} |", flush=True)


def in_turn(name, pages, measure, times):
    rounds = [[page.bring_to_front() or measure(page) for page in pages] for _ in range(times)]
    row(name, *map(median, zip(*rounds, strict=True)))


def block_after_a_roll(page):
    page.evaluate(TIME_A_TAP, ROLL)
    return page.evaluate(LONGEST_BLOCK)


def job(route, button):
    def measure(page):
        go(page, "matrix").evaluate(TIME_A_TAP, ROLL)
        return go(page, route).evaluate(TIME_A_TAP, button)

    return measure


def starts(pages, url):
    def start(page):
        page.goto(url)
        ready = answered(page).evaluate("readyAt")
        # Or its work between taps would slow the other.
        page.goto("about:blank")
        return ready

    def settle(page):
        page.goto(url)
        return answered(page).evaluate(LONGEST_BLOCK)

    in_turn("The start", pages, start, STARTS)
    in_turn("Longest block after the start", pages, settle, 3)


def main():
    print(f"The campaigns are kept in {CACHE}.")
    made = stores()
    with TemporaryDirectory() as folder, hosting(Path(folder)) as host, sync_playwright() as tool:
        build_site(host.folder)
        browser = tool.chromium.launch(executable_path=find_chromium())
        pages = [opened(browser, host, store) for store in made]
        print("| ms | Month 1 | Month 120 | Ratio |\n|---|---|---|---|")
        starts(pages, host.url)
        in_turn("Longest block after a roll", pages, block_after_a_roll, 2)
        for name, (route, button) in PANELS.items():
            for page in pages:
                go(page, route)
            in_turn(name, pages, lambda page, it=button: page.evaluate(TIME_A_TAP, it), TAPS)
        for name, where in JOBS.items():
            in_turn(name, pages, job(*where), 9)


if __name__ == "__main__":
    main()

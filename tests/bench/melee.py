"""From a tap to its painted result in a melee: `python -m tests.bench.melee`.

The sample party meets goblins on a phone 360 px wide. A cell of the matrix is timed in the same
run, as the measure of the machine.
"""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.bench.taps import TAPS, TIME_A_TAP
from tests.browser.hosts import hosting
from tests.browser.referee import Referee
from tests.browser.visits import PHONE, Visit
from web.site.builder import build_site
from web.site.chromium import find_chromium

PARTY = 4
STEPS = {"An attack": "#next-step", "A round": "#step-round", "A fighter chosen": "#fighter-0"}


def times(referee, prepare, selector, fresh_every=TAPS):
    """A fight is begun again before it can end, or thin out."""
    taken = []
    for tap in range(TAPS):
        if tap % fresh_every == 0 or not referee.app.locator(selector).count():
            prepare()
        taken.append(referee.app.evaluate(TIME_A_TAP, selector))
    return taken


def rows(referee):
    cell = '[data-skill="12"][data-opposition="11"]'
    yield "A cell of the matrix", times(referee, lambda: referee.go("matrix"), cell)
    referee.go("sheets").tap("Open the sample campaign for Dice")
    for fighters in (10, 24):

        def begin(goblins=fighters - PARTY):
            if referee.go("melee/new").app.locator("[data-holds]").count():
                referee.tap("Discard it")
            referee.fill("How many", goblins).tap("Begin the melee")

        for label, selector in STEPS.items():
            fresh_every = 2 if selector == "#step-round" else TAPS
            yield f"{label}, among {fighters}", times(referee, begin, selector, fresh_every)


def main():
    with TemporaryDirectory() as folder, hosting(Path(folder)) as host, sync_playwright() as tool:
        build_site(host.folder)
        browser = tool.chromium.launch(executable_path=find_chromium())
        measured = dict(rows(Referee(Visit(browser.new_context(**PHONE)).open(host.url))))
    base = median(next(iter(measured.values())))
    print(
        f"| {TAPS} taps | Median (ms) | Slowest (ms) | Median ÷ the matrix’s |\n|---|---|---|---|"
    )
    for label, taken in measured.items():
        print(f"| {label} | {median(taken):.0f} | {max(taken):.0f} | {median(taken) / base:.1f} |")


if __name__ == "__main__":
    main()

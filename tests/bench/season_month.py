"""What "Play the month" costs in the browser: `python -m tests.bench.season_month [SEASONS]`.

Each tap is timed to its painted report and Gazette. Every season is played on a fresh visit.
"""

import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.bench.taps import TIME_A_TAP
from tests.browser.hosts import hosting
from tests.browser.referee import Referee
from tests.browser.visits import PHONE, Visit
from web.site.builder import build_site
from web.site.chromium import find_chromium

PLAY, WRITE = '[data-action="season.play"]', '.commit a[href^="#/season/orders"]'
CARD = ".pastimes button"


def measure(player):
    """Each month's time, and that of opening each later month's orders."""
    player.follow("Play a season").tap("Roll my character")
    app, playing, opening = player.app, [], []
    while True:
        while app.locator(CARD).count():
            app.evaluate(TIME_A_TAP, CARD)
        playing.append(app.evaluate(TIME_A_TAP, PLAY))
        if not app.locator(WRITE).count():
            return playing, opening
        opening.append(app.evaluate(TIME_A_TAP, WRITE))


def main(count="3"):
    seasons = []
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        site = build_site(Path(folder) / "site").parent
        browser = playwright.chromium.launch(executable_path=find_chromium())
        with hosting(site) as host:
            for _ in range(int(count)):
                visit = Visit(browser.new_context(**PHONE)).open(host.url)
                visit.snapshot()  # or making it would share the processor with the taps
                seasons.append(measure(Referee(visit)))
                visit.context.close()
    rows = {
        "Play the first month": [playing[0] for playing, _ in seasons],
        "Play a later month": [each for playing, _ in seasons for each in playing[1:]],
        "Play the last month": [playing[-1] for playing, _ in seasons],
        "Write my orders": [each for _, opening in seasons for each in opening],
    }
    print("| Tap | Median (ms) | Slowest |\n|---|---|---|")
    for label, times in rows.items():
        print(f"| {label} | {median(times):.0f} | {max(times):.0f} |")


if __name__ == "__main__":
    main(*sys.argv[1:])

"""From the tap on Publish to the zip's download: `python -m tests.bench.publish`.

Everyone has a player, so the site has a locked page for each, and every month has its Gazette.
"""

import argparse
import time
from dataclasses import replace
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.bench.month import court_of
from tests.bench.taps import arrive
from tests.browser.hosts import hosting
from tests.web.months import referee_of, resolve
from web.site.builder import build_site
from web.site.chromium import find_chromium
from web.storage import records

ROUNDS = 3


def _bloodless(challenge):
    return challenge.kind in ("exhibition", "repartee")


def played(size, months):
    """A backup of the court after so many months, in which all give their first orders again."""
    court = court_of(size)
    referee = referee_of(court, "players")
    for number in range(1, months + 1):
        orders = {
            id: replace(each, month=number, challenges=tuple(filter(_bloodless, each.challenges)))
            for id, each in court.orders.items()
        }
        referee.app.desk.change(replace(referee.campaign, orders=orders), "Orders")
        resolve(referee).tap("Write the Gazette")
    return records.backup(referee.campaign, keys=referee.app.desk.library.keys)


def main():
    flags = argparse.ArgumentParser(description=__doc__)
    flags.add_argument("--characters", type=int, default=60)
    flags.add_argument("--months", type=int, default=24)
    options, times = flags.parse_args(), []
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        file = Path(folder) / "court.json"
        file.write_text(played(options.characters, options.months), encoding="utf-8")
        browser = playwright.chromium.launch(executable_path=find_chromium())
        with hosting(build_site(Path(folder) / "site").parent) as host:
            referee = arrive(browser, host, file).go("publish")
            for _ in range(ROUNDS):
                referee.app.wait_for_timeout(600)  # Or it is taken for a double tap.
                began = time.perf_counter()
                with referee.visit.page.expect_download() as caught:
                    referee.app.click('[data-action="publish.publish"]')
                times.append(time.perf_counter() - began)
            size = caught.value.path().stat().st_size
    print(f"First {times[0]:.2f} s, median of {ROUNDS} {median(times):.2f} s; {size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()

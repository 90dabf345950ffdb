"""What a month costs in the browser, by the size of the court: `python -m tests.bench.month`.

Everyone has a player, a purse, a club and four weeks of orders, and one in four has a challenge.
Each tap is timed to its painted result. Resolving is two taps: the preview, and applying it.
"""

import argparse
import random
from dataclasses import replace
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from rules.dice import RandomDice
from rules.dishonor.character import SKILLS, roll_character
from rules.dishonor.orders import Challenge, Orders, Week
from rules.dishonor.purse import Purse
from tests.bench.taps import TIME_A_TAP, arrive
from tests.browser.hosts import hosting
from web.dishonor import sample
from web.site.builder import build_site
from web.site.chromium import find_chromium
from web.storage import records

ROUNDS = 5
TAPS = {
    "Resolve the month": '[data-action="resolve.begin"]',
    "End the month": '[data-action="resolve.apply"]',
    "Write the Gazette": '[data-action="gazette.write"]',
}
DESK = "A page of the desk"


def court_of(size):
    """The sample's clubs and events, with so many characters and their orders."""
    pick, dice, court = random.Random(size), RandomDice(size), sample.campaign()
    sheets, orders = {}, {}
    for number in range(1, size + 1):
        sheet, _ = roll_character(f"Courtier {number}", pick.randint(2, 9), dice)
        sheets[str(number)] = replace(
            sheet,
            player=f"Player {number}",
            identity=f"c{number}x",
            purse=Purse(50, 20),
            club=court.clubs[0].name,
        )
        usual = [Week("carouse"), Week("rest"), Week("train", pick.choice(SKILLS))]
        weeks = tuple(
            pick.choice([*usual, Week("event" if court.month.event(week) else "rest")])
            for week in range(1, 5)
        )
        kind = pick.choice(["swords", "pistols", "exhibition", "repartee"])
        challenge = Challenge(pick.randint(1, 4), str(number % size + 1), kind)
        orders[str(number)] = Orders(1, weeks, challenges=(challenge,) * (number % 4 == 0))
    return replace(court, serial=size, sheets=sheets, orders=orders, bouts={}, log=())


def measure(referee):
    """Each tap's times, the first round first. Undo puts the month back between rounds."""
    times = {label: [] for label in (DESK, *TAPS)}
    for _ in range(ROUNDS):
        referee.go("month")
        times[DESK].append(referee.app.evaluate(TIME_A_TAP, ".pager button:enabled"))
        for label, selector in TAPS.items():
            times[label].append(referee.app.evaluate(TIME_A_TAP, selector))
        for _ in range(2):
            referee.app.wait_for_timeout(600)  # Or it is taken for a double tap.
            referee.idle().press(referee.app.locator('[data-action="page.undo"]'))
    referee.visit.context.close()
    resolving = zip(times["Resolve the month"], times["End the month"], strict=True)
    return {**times, "Resolve and apply": [sum(pair) for pair in resolving]}


def main():
    flags = argparse.ArgumentParser(description=__doc__)
    flags.add_argument("sizes", nargs="*", type=int, default=[50, 500], help="(50 500)")
    sizes, runs = flags.parse_args().sizes, []
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        site = build_site(Path(folder) / "site").parent
        browser = playwright.chromium.launch(executable_path=find_chromium())
        with hosting(site) as host:
            for size in sizes:
                file = Path(folder) / f"{size}.json"
                file.write_text(records.backup(court_of(size)), encoding="utf-8")
                runs.append(measure(arrive(browser, host, file)))
    columns = " | ".join(f"{size:,} characters" for size in sizes)
    print(f"| Median of {ROUNDS}, and the first (ms) | {columns} | Largest ÷ smallest |")
    print("|---" * (len(sizes) + 2) + "|")
    for label in runs[0]:
        cells = " | ".join(f"{median(run[label]):.0f} ({run[label][0]:.0f})" for run in runs)
        print(f"| {label} | {cells} | {median(runs[-1][label]) / median(runs[0][label]):.1f} |")


if __name__ == "__main__":
    main()

"""What the autosave costs: `python -m tests.bench.store [--against CHECKOUT]`.

A tap beside a second tab and a large closed campaign, and loading ten times the usual campaign.
With the checkout of an earlier release, both builds load the campaign that it makes.
"""

import argparse
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.bench.campaigns import campaign_file
from tests.bench.taps import TIME_A_TAP
from tests.browser.hosts import hosting
from tests.browser.keeper import STORED, WRITE, answered, go, press, upload
from tests.saves.campaigns import sized, store_of
from web.site.builder import build_site
from web.site.chromium import find_chromium

ROUNDS, TAPS, LOADS = 5, 8, 7
# Times Python's answer to the first message, which holds the whole store.
TIME_THE_LOAD = """Object.defineProperty(window, "salle", {
    configurable: true,
    set(salle) {
        const connect = (python) => salle.connect((...message) => {
            const start = performance.now(), reply = python(...message);
            window.loadTime ??= performance.now() - start;
            return reply;
        });
        Object.defineProperty(window, "salle", { value: { ...salle, connect } });
    },
})"""


def tab(context, url):
    page = context.new_page()
    page.goto(url)
    return answered(page)


def table(browser, url, file):
    context = browser.new_context(service_workers="block")
    context.add_init_script(TIME_THE_LOAD)
    page = tab(context, url)
    upload(page, file.encode())
    return go(press(page, "Open it as another campaign"), "matrix")


def closed_campaign():
    large = sized(2000, 0)
    notes = {id: replace(sheet, notes="é" * 1230) for id, sheet in large.sheets.items()}
    return {key: text for key, text in store_of(replace(large, sheets=notes)).items() if "/" in key}


def taps(browser, url):
    usual, closed = campaign_file(1), closed_campaign()
    alone, first = table(browser, url, usual), table(browser, url, usual)
    first.evaluate(WRITE, closed)
    first.reload()
    second = go(tab(answered(first).context, url), "matrix")
    ways = {
        "One tab": [alone],
        "Two tabs, one tapped": [first],
        "Two tabs in turn": [first, second],
    }
    times = {way: [] for way in ways}
    for _ in range(ROUNDS):
        for way, pages in ways.items():
            for number in range(TAPS):
                page = pages[number % len(pages)]
                # A tab behind another is given few frames.
                page.bring_to_front()
                page.wait_for_timeout(300)
                times[way].append(page.evaluate(TIME_A_TAP, "#roll"))
    size = sum(map(len, closed.values())) / 1e6
    print(
        f"| A roll; two tabs have a closed {size:.0f} MB campaign too | ms | Ratio |\n|---|---|---|"
    )
    for way, each in times.items():
        print(f"| {way} | {median(each):.0f} | {median(each) / median(times['One tab']):.2f} |")
    for page in (alone, first):
        page.context.close()


def load_time(page):
    page.reload()
    return answered(page).evaluate("loadTime")


def loads(browser, urls, file):
    pages = {name: table(browser, url, file) for name, url in urls.items()}
    times = {name: [] for name in pages}
    for _ in range(LOADS):
        for name, page in pages.items():
            times[name].append(load_time(page))
    if earlier := pages.get("The earlier release"):
        migrating = tab(pages["This build"].context.browser.new_context(), urls["This build"])
        migrating.context.add_init_script(TIME_THE_LOAD)
        migrating.evaluate(WRITE, earlier.evaluate(STORED))
        times["This build, the once that it migrates"] = [load_time(migrating)]
    print("| Loading ten times the usual campaign | ms | Ratio |\n|---|---|---|")
    usual = median(next(iter(times.values())))
    for name, each in times.items():
        print(f"| {name} | {median(each):.0f} | {median(each) / usual:.2f} |")


def main():
    flags = argparse.ArgumentParser(description=__doc__)
    flags.add_argument("--against", type=Path)
    flags.add_argument("--only", choices=("taps", "loads"))
    chosen = flags.parse_args()
    with TemporaryDirectory() as folder, hosting(Path(folder)) as host, sync_playwright() as tool:
        build_site(host.folder)
        browser = tool.chromium.launch(executable_path=find_chromium())
        if chosen.only != "loads":
            taps(browser, host.url)
        if chosen.only == "taps":
            return
        if chosen.against:
            code = (
                "import sys, pathlib, tests.bench.campaigns as c, web.site.builder as b;"
                "b.build_site(pathlib.Path(sys.argv[1])); print(c.campaign_file(10))"
            )
            command = [sys.executable, "-c", code, host.folder / "earlier"]
            file = subprocess.check_output(command, cwd=chosen.against, text=True)
            loads(
                browser,
                {"The earlier release": f"{host.url}earlier/", "This build": host.url},
                file,
            )
        else:
            loads(browser, {"This build": host.url}, campaign_file(10))


if __name__ == "__main__":
    main()

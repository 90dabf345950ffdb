"""From a tap to its painted result, on every panel: `python -m tests.bench.taps [--only PART]`.

A tap is timed by the page's own clock, from the click to the end of the frame that shows its
answer. The phone is 360 px wide, and the campaign is the usual one or ten times it.
"""

import argparse
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.bench.campaigns import campaign_file
from tests.bench.startup import megabytes_in_use
from tests.browser.hosts import hosting
from tests.browser.referee import Referee
from tests.browser.visits import PHONE, Visit
from web.site.builder import build_site
from web.site.chromium import find_chromium

TAPS, VISITS = 15, 3
TIME_A_TAP = """async (selector) => {
    const [app, result, view] = ["app", "result", "view"].map((id) => document.getElementById(id));
    const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    while (app.hasAttribute("data-busy")) await frame();
    await frame();
    const answered = new Promise((done) => {
        const observer = new MutationObserver(() => done(observer.disconnect()));
        const anything = { subtree: true, childList: true, characterData: true };
        for (const part of [result, view]) observer.observe(part, anything);
    });
    const start = performance.now();
    document.querySelector(selector).click();
    await answered;
    await frame();
    return performance.now() - start;
}"""


def long_duel(r):
    r.go("duel/new").choose("Terms", "To the death")
    for side in ("First", "Second"):
        r.choose(f"{side} side", "A stranger…").fill(f"Endurance, {side.lower()}", 324)
    r.tap("Begin the duel")


def tournament(r):
    field = "\n".join(f"Shot {n} {10 + n % 8}" for n in range(16))
    r.go("contests/new").tick("Tournament").fill("one to a line", field).tap("Begin the")
    r.unfold("One at a time")


def stalemate(r):
    if r.go("melee/new").choose("Foe 1", "Pupil 1").app.locator("[data-holds]").count():
        r.tap("Discard it")
    r.tap("Begin the melee")


PANELS = {
    "Matrix: a cell": (lambda r: r.go("matrix"), '[data-skill="12"][data-opposition="11"]'),
    "Sheet: a skill": (lambda r: r.go("sheets/1"), ".tile"),
    "Roster: a page": (lambda r: r.go("sheets"), ".pager button:enabled"),
    "Duel: a pass": (long_duel, "#next-pass"),
    "Tournament of 16: a roll": (tournament, ".due button"),
    "Melee: an attack": (stalemate, "#next-step"),
    "Month: a page": (lambda r: r.go("month"), ".pager button:enabled"),
    "Log: a page": (lambda r: r.go("log"), ".pager button:enabled"),
    "Rules: an option": (lambda r: r.go("rules/pistols"), "input[type=radio]:not(:checked)"),
}


def arrive(browser, host, file):
    referee = Referee(Visit(browser.new_context(**PHONE)).open(f"{host.url}#/campaign"))
    referee.visit.snapshot()  # or making it would share the processor with the taps
    referee.app.get_by_label("Choose a file").set_input_files(file)
    referee.tap("Open it as another campaign")
    referee.app.wait_for_selector("#read-only .sheet", state="attached", timeout=120_000)
    return referee


def tap_times(referee, throttle):
    devtools = referee.visit.context.new_cdp_session(referee.visit.page)
    for label, (prepare, selector) in PANELS.items():
        times = []
        while len(times) < TAPS:
            # A fight can end before its taps are all made.
            if not times or not referee.app.locator(selector).count():
                prepare(referee)
            devtools.send("Emulation.setCPUThrottlingRate", {"rate": throttle})
            times.append(referee.app.evaluate(TIME_A_TAP, selector))
            devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        yield label, median(times)
    referee.visit.context.close()


def panels(browser, host, files):
    ways = (1, 1), (1, 4), (10, 1)
    rounds = [
        [dict(tap_times(arrive(browser, host, files[scale]), throttle)) for scale, throttle in ways]
        for _ in range(VISITS)
    ]
    print(f"| {VISITS} × {TAPS} taps (ms) | Usual | 4× throttle | Ten times | Ten times ÷ usual |")
    print("|---|---|---|---|---|")
    for label in PANELS:
        usual, slow, large = (
            median(run[label] for run in way) for way in zip(*rounds, strict=True)
        )
        print(f"| {label} | {usual:.0f} | {slow:.0f} | {large:.0f} | {large / usual:.2f} |")


def openings(browser, host, files):
    """On a later visit the code is in the snapshot. Each tab is opened once in each visit."""
    times = {}
    for _ in range(VISITS):
        visit = Visit(browser.new_context()).open(host.url)
        visit.snapshot()
        for column in ("first", "later"):
            for tab in ("sheets", "duel", "contests", "month", "melee", "log", "rules"):
                time.sleep(1)  # as a player would pause
                taken = visit.app.evaluate(TIME_A_TAP, f"#nav [href$={tab}]")
                times.setdefault(tab, {}).setdefault(column, []).append(taken)
            Referee(visit).go("matrix").visit.reload()
        visit.context.close()
    print(f"| A tab's first opening, median of {VISITS} (ms) | First visit | Later visit |")
    print("|---|---|---|")
    for tab, taken in times.items():
        print(
            f"| {tab.capitalize()} | {median(taken['first']):.0f} | {median(taken['later']):.0f} |"
        )


def odds(browser, host, files):
    visit = Visit(browser.new_context()).open(host.url)
    visit.snapshot()
    print("| Odds in the browser, cold (ms) | Usual | Ten times |\n|---|---|---|")
    print(visit.python(Path(__file__).with_name("questions.py").read_text() + "rows()"))
    visit.context.close()


def memory(browser, host, files):
    referee = arrive(browser, host, files[1]).go("matrix")
    devtools = referee.visit.context.new_cdp_session(referee.visit.page)
    print("| After taps | Browser (MB) | Script heap (MB) | Python objects | DOM nodes |")
    print("|---|---|---|---|---|")
    done = 0
    for goal in (200, 1200, 2200):
        for _ in range(goal - done):
            referee.app.evaluate(TIME_A_TAP, PANELS["Matrix: a cell"][1])
        done = goal
        time.sleep(3)  # for the lull's work to finish
        total = megabytes_in_use(referee.visit.context)
        heap = devtools.send("Runtime.getHeapUsage")["usedSize"] / 1e6
        objects = referee.visit.python("import gc; gc.collect(); len(gc.get_objects())")
        nodes = devtools.send("Memory.getDOMCounters")["nodes"]
        print(f"| {goal} | {total:.0f} | {heap:.1f} | {objects:,} | {nodes:,} |")


def main():
    parts = {part.__name__: part for part in (panels, openings, odds, memory)}
    flags = argparse.ArgumentParser(description=__doc__)
    flags.add_argument("--only", choices=parts)
    only = flags.parse_args().only
    with TemporaryDirectory() as folder, hosting(Path(folder)) as host, sync_playwright() as tool:
        build_site(host.folder)
        files = {scale: host.folder / f"{scale}.json" for scale in (1, 10)}
        for scale, file in files.items():
            file.write_text(campaign_file(scale))
        browser = tool.chromium.launch(executable_path=find_chromium())
        for name in [only] if only else parts:
            parts[name](browser, host, files)
            print()


if __name__ == "__main__":
    main()

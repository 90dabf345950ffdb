"""Until Python answers, the page shows where the player was, or what is coming."""

import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.browser.keeper import answered, go, take_in
from tests.browser.lender import WAKING_PAGE
from tests.saves.campaigns import whole
from web.site.folders import ROOT
from web.ui import panels

WHOLE = whole()
KEPT = "JSON.stringify({ ...localStorage })"


@pytest.fixture
def table(warm):
    """A visit with a campaign, on the page that keeps its screens."""
    visit = warm(WAKING_PAGE)
    take_in(visit.page, WHOLE)
    return visit


def asleep(visit, route="", page=WAKING_PAGE):
    """A new tab in which Python does not start until `wake()` is called."""
    tab = visit.new_tab()
    tab.add_init_script("window.beforeBorrowing = new Promise((go) => (window.wake = go))")
    tab.goto(visit.url + page + route)
    return tab


def leave(page):
    page.goto("about:blank")


def test_a_returning_user_sees_his_last_screen_and_then_plays_on_it(table):
    heading = go(table.page, "sheets/2").inner_text("#view h1")
    leave(table.page)
    tab = asleep(table)
    assert tab.url.endswith("#/sheets/2")
    expect(tab.locator("#view h1")).to_have_text("Sheets")
    expect(tab.locator("#nav [aria-current]")).to_have_text("Sheets")
    expect(tab.locator("#grid")).to_be_hidden()
    expect(tab.locator("#bar button:enabled")).to_have_count(0)
    tab.evaluate("wake()")
    expect(answered(tab).locator(".coming")).to_have_count(0)
    expect(tab.locator("#undo")).to_have_count(1)
    assert tab.inner_text("#view h1") == heading


def test_it_is_marked_as_waking(visit):
    opened = visit()
    take_in(opened.page, WHOLE)
    go(opened.page, "sheets/2")
    opened.context.add_init_script("WebAssembly.compile = () => new Promise(() => {})")
    opened.page.reload()
    expect(opened.page.locator("#boot-text")).to_have_text("Waking…")
    expect(opened.page.locator("#view h1")).to_be_visible()


def test_the_matrix_can_still_be_played_before_python_wakes(table):
    leave(go(table.page, "sheets/2"))
    tab = asleep(table)
    tab.click('#nav a[href="#/matrix"]')
    tab.click("#roll")
    tab.evaluate("wake()")
    expect(answered(tab).locator("#result")).to_contain_text("Rolled")


def test_nothing_of_a_campaign_and_nothing_typed_is_kept(warm):
    page = warm(WAKING_PAGE).page
    marked = {
        id: replace(sheet, name=f"Marker {id}", notes="A marker", player="Marker")
        for id, sheet in WHOLE.sheets.items()
    }
    log = tuple(replace(entry, text="A marker") for entry in WHOLE.log)
    take_in(page, replace(WHOLE, name="Marker", sheets=marked, log=log))
    tables = [ROOT / "web/registry.py", *ROOT.glob("web/*/game.py")]
    names = re.findall(r'case "(\w+)":', "".join(each.read_text("utf-8") for each in tables))
    routes = [name for name in names if panels.find(name).view]
    assert {"sheets", "duel", "melee"} <= {*routes}
    routes += [f"{panel}/1" for panel in ("sheets", "character", "purse", "diary", "share/sheets")]
    routes += ["sheets/4", "training/4", "duel/10", "open/marker", "orders/marker"]
    for route in routes:
        page.evaluate("(route) => { location.hash = `#/${route}` }", route)
        page.wait_for_timeout(30)
        for field in answered(page).locator("#view textarea:visible:not([readonly])").all():
            field.fill("A marker")
        kept = page.evaluate(KEPT)
        assert "salle-last-screen" in kept
        assert not re.search("marker|salle[0-9]", kept, re.IGNORECASE), route


@pytest.mark.parametrize(
    ("route", "coming"),
    [
        ("#/open/salle1abc", "Something shared with you"),
        ("?at=/open/salle1abc", "Something shared with you"),
        ("#/challenge/abc", "A friendly duel"),
        ("#/orders/abc", "Orders for the month"),
        ("#/me", "Your own page"),
    ],
)
def test_a_link_says_what_kind_of_thing_is_coming(warm, route, coming):
    tab = asleep(warm(), route)
    expect(tab.locator("h1:visible")).to_have_text(coming)
    expect(tab.locator("#grid")).to_be_hidden()
    tab.evaluate("wake()")
    expect(answered(tab).locator(".coming")).to_have_count(0)

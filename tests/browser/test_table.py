"""The players' screen in a real second window."""

import pytest
from playwright.sync_api import expect

from tests.browser.keeper import STORED, answered, new_tab
from tests.browser.referee import Referee

TELEVISION = {"width": 1920, "height": 1080}
# Whatever has left the window or its own tile, or is a name too small to read across a room.
MISFITS = """() => {
    const root = document.documentElement;
    const all = (selector) => [...document.querySelectorAll(selector)];
    const leaves = (inner, outer) => ["bottom", "right"].some((edge) =>
        inner.getBoundingClientRect()[edge] > outer.getBoundingClientRect()[edge] + 1);
    return [
        ...all("html").filter((it) => it.scrollHeight > innerHeight || it.scrollWidth > innerWidth),
        ...all("#view li, #view footer > *").filter((it) => leaves(it, root)),
        ...all("#view li > div > *").filter((it) => leaves(it, it.parentElement)),
        ...all("#view li bdi").filter((it) => parseFloat(getComputedStyle(it).fontSize) < 28),
    ].map((it) => it.textContent.slice(0, 40));
}"""


def scenes(r):
    """Each scene's name, and how many tiles it has."""
    r.go("sheets").tap("Open the sample campaign for Dice")
    r.go("melee/new").fill("How many", 20).tap("Begin the melee").press(r.app.locator("#next-step"))
    yield "melee", 24
    r.go("sheets/1").press(r.app.locator("button.sum").first)
    yield "pool", 4
    r.go("sheets").tap("Go to my own campaign").tap("Add three samples")
    yield "standings", 3
    r.go("duel/new").tap("Begin the duel").tap("Run to the end")
    yield "duel", 2
    r.go("matrix").tap("Roll")
    yield "roll", 3
    field = "\n".join(f"Chevalier {n} de Brie {10 + n % 8}" for n in range(64))
    r.go("contests/new").tick("Tournament").fill("one to a line", field).tap("Begin the")
    r.press(r.app.locator("#view .primary").first)
    yield "contest", 64


@pytest.mark.exhaustive
def test_it_follows_the_referee_and_fits_a_television(warm):
    opened = warm(viewport=TELEVISION)
    screen = new_tab(opened, f"{opened.url}#/table")
    for name, tiles in scenes(Referee(opened)):
        expect(screen.locator(".figure-tile")).to_have_count(tiles)
        assert screen.evaluate(MISFITS) == [], name
        assert not screen.locator("a:visible, button:visible").count()
    stored = screen.evaluate(STORED), screen.evaluate("({ ...localStorage })")
    screen.reload()
    expect(answered(screen).locator(".figure-tile")).to_have_count(tiles)
    assert (screen.evaluate(STORED), screen.evaluate("({ ...localStorage })")) == stored


def test_the_header_opens_it_in_another_window(warm):
    opened = warm("#/log")
    with opened.page.context.expect_page() as other:
        opened.page.get_by_role("link", name="Big screen").click()
    other.value.wait_for_url("**/#/table")
    assert opened.page.url.endswith("#/log")

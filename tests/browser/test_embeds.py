"""Embeds on another origin, in narrow frames that may run scripts and do nothing else."""

import re
from html import escape

import pytest
from playwright.sync_api import expect

from tests.browser.keeper import STORED, answered, go, press, roll, take_in
from tests.saves.campaigns import NAMES, at_table, copyable, read_text, whole
from web.exchange import unpacking

WHOLE = whole()
SIX = ("matrix", "sheets/1", "sheets/6", "duel/13", "duel/7", "contests/8")
# The listener that docs/wikis.md gives to hosts, and a record of what it hears.
WIKI = """<!doctype html><title>A wiki</title><link rel="icon" href="data:,">
<style>iframe { border: 0; vertical-align: top } body { margin: 0 }</style><script>
addEventListener("message", ({ source, data }) => {
  if (data?.type !== "salle:height") return;
  for (const frame of document.querySelectorAll("iframe")) {
    if (frame.contentWindow !== source) continue;
    frame.height = data.height;
    (frame.heard ??= []).push(data.height);
  }
});
</script>"""
FITS = """async () => {
    const root = document.documentElement;
    const height = () => Math.ceil(document.getElementById("app").getBoundingClientRect().height);
    await document.fonts.ready;
    for (let frame = 0, still = 0; still < 10; frame++) {
        if (frame > 2000) throw new Error(`The frame is ${innerHeight} px high, not ${height()}.`);
        await new Promise(requestAnimationFrame);
        still = innerHeight === height() ? still + 1 : 0;
    }
    return [root.scrollWidth - innerWidth, root.scrollHeight - innerHeight];
}"""
IS_DARK = """() => getComputedStyle(document.body).color.match(/\\d+/)[0] > 128"""
CLIPBOARD_REFUSED = "[Pp]ermissions policy"


def embedding(route, host):
    player = at_table(WHOLE, route, here=host.url)
    if route == "duel/new":
        return player.tap("Embed")
    player.tap("Share").fill("Embed")
    return player.fill("In full") if route.startswith("sheets/") else player


@pytest.fixture
def wiki(new_visit, host, other_host):
    """Opens a page with an embed of each route, and gives the visit and the frames."""

    def make(*routes, theme="", between="", sandbox='sandbox="allow-scripts"', **options):
        players = [embedding(route, host) for route in routes]
        urls = [copyable(each.fill(theme) if theme else each, "url") for each in players]
        frames = [
            f'<iframe src="{escape(u)}" width=320 height=720 {sandbox}></iframe>' for u in urls
        ]
        visit = new_visit(**{"viewport": {"width": 1400, "height": 600}, **options})
        visit.trust(host.url)
        visit.open(other_host.publish("wiki.html", WIKI + between.join(frames)), wait=False)
        visit.page.wait_for_load_state()
        return visit, [each.content_frame() for each in visit.page.query_selector_all("iframe")]

    return make


def assert_fits(frame):
    assert answered(frame).evaluate(FITS) == [0, 0]
    assert frame.frame_element().evaluate("(frame) => frame.heard.length") < 12
    expect(frame.locator("#top, #read-only").filter(visible=True)).to_have_count(0)


def test_the_matrix_and_sheets_roll_side_by_side(wiki):
    visit, frames = wiki("matrix", "sheets/1", "sheets/4", theme="Dark")
    matrix, duellist, fighter = map(answered, frames)
    matrix.click('td[data-skill="11"][data-opposition="12"]')
    expect(matrix.locator("#result")).to_contain_text("Skill 11 against 12")
    expect(duellist.locator("#result")).to_be_empty()
    expect(press(duellist, "Swordsmanship").locator("#result")).to_contain_text(NAMES[0])
    assert_fits(duellist)
    # The frame runs on below the window, and the result must not be down there.
    assert duellist.evaluate("innerHeight") > 600
    expect(duellist.locator("#result")).to_be_in_viewport(ratio=0.99)
    expect(press(fighter, "Athletics").locator("#result")).to_contain_text(NAMES[3])
    for frame in frames:
        assert_fits(frame)
        assert frame.evaluate(IS_DARK)
        expect(frame.locator("#embed-date")).to_contain_text("As of")

    visit.allow(CLIPBOARD_REFUSED)
    fighter.get_by_text("Its address").click()
    expect(press(fighter, "Copy").locator("#embed-foot")).to_contain_text("copy it by hand")
    selected = fighter.evaluate("getSelection().toString()")
    assert read_text(selected, WHOLE.rulings).sheets == (WHOLE.sheets["4"],)


def test_duels_are_fought_without_touching_the_hosts_history(wiki):
    visit, frames = wiki("duel/new", "duel/13", theme="Light", color_scheme="dark")
    panel, ready = map(answered, frames)
    visited = visit.page.evaluate("history.length")
    assert_fits(panel)
    for frame in (press(panel, "Begin the duel"), ready):
        expect(press(frame, "Run to the end").locator("#verdict")).to_be_visible()
        expect(frame.locator("#view")).to_contain_text("Pistol wound per point scored")
        assert_fits(frame)
        assert not frame.evaluate(IS_DARK)
    panel.get_by_text("Another duel").click()
    expect(panel.locator("#view")).to_contain_text("Begin the duel")
    assert visit.page.evaluate("history.length") == visited


@pytest.mark.exhaustive
def test_reports_follow_the_readers_theme_and_wait_until_they_are_reached(wiki):
    gap = '<div style="height:5000px"></div>'
    visit, frames = wiki("duel/7", "contests/8", "melee/9", between=gap, color_scheme="dark")
    for at, frame in enumerate(frames):
        frame.frame_element().scroll_into_view_if_needed()
        assert_fits(frame)
        expect(frame.locator("#verdict")).to_be_visible()
        assert frame.evaluate(IS_DARK)
        for later in frames[at + 1 :]:
            assert later.evaluate("[window.pyscript, Symbol.for('polyscript') in window]") == [
                None,
                False,
            ]
    visit.page.emulate_media(color_scheme="light")
    expect(frames[-1].locator("#verdict")).to_be_visible()
    assert frames[-1].evaluate(FITS) == [0, 0]
    assert not frames[-1].evaluate(IS_DARK)


def test_six_snippets_fetch_nothing_until_one_is_tapped(new_visit, host, other_host):
    snippets = [copyable(embedding(route, host), "snippet") for route in SIX]
    strict = [re.sub(r'sandbox="[^"]*"', 'sandbox="allow-scripts"', each) for each in snippets]
    visit = new_visit(viewport={"width": 400, "height": 4400})
    visit.trust(host.url)
    url = other_host.publish("stills.html", WIKI + "".join(strict))
    visit.open(url, wait=False).page.wait_for_load_state()
    frames = [each.content_frame() for each in visit.page.query_selector_all("iframe")]
    for frame in frames:
        expect(frame.locator("main article").first).to_be_visible()
    assert visit.requests == [url]
    expect(frames[1].locator("h2").first).to_contain_text(NAMES[0])

    frames[1].get_by_role("link").click()
    frames[1].wait_for_url(f"{host.url}**")
    expect(press(answered(frames[1]), "Etiquette").locator("#result")).to_contain_text(NAMES[0])
    assert len([each for each in visit.requests if each.startswith(host.url)]) == 1


@pytest.mark.exhaustive
def test_an_embed_is_previewed_and_leaves_the_store_alone_even_outside_a_sandbox(visit):
    opened = visit()
    page = opened.page
    take_in(page, WHOLE)
    press(go(page, "sheets/2"), "Share").get_by_label("Embed", exact=True).check()
    url = page.input_value("#copy-url")
    frame = press(page, "Preview it").wait_for_selector("iframe.preview")
    frame.scroll_into_view_if_needed()
    expect(answered(frame.content_frame()).locator("#view h1")).to_have_text(NAMES[1])

    stored = page.evaluate(STORED)
    embed = opened.context.new_page()
    embed.goto(url)
    expect(press(answered(embed), "Etiquette").locator("#result")).to_contain_text(NAMES[1])
    assert page.evaluate(STORED) == stored


def test_the_whole_app_in_a_sandbox_shows_a_backup_as_text(visit):
    opened = visit("sandboxed")
    opened.allow("Download is disallowed")
    frame = roll(opened.app)
    expect(frame.locator("#alert-blocked")).to_be_visible()
    file = press(frame, "Download a backup").input_value("#copy-download")
    assert len(unpacking.read_file(file).log) == 1

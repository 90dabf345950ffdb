"""Stills and a site's pages in narrow frames, and in a real MediaWiki by the manual's recipe."""

import re
from dataclasses import replace
from pathlib import Path

import pytest
from playwright.sync_api import expect

from rules.month.publishing import public_matter
from tests.browser.hosts import Files, hosting
from tests.browser.test_everyone import BROKEN_WORDS
from tests.exports.wikis import served_mediawiki
from tests.saves.campaigns import at_table, copyable
from tests.web.months import resolve, sample_referee
from web.screens.publish.pages import WITHDRAWN, pages
from web.site.bundles import bundle

MANUAL = Path(__file__).parents[2] / "docs/wikis.md"
# How far it runs over the side, and the share of the frame that it fills.
SHAPE = """() => [
    document.documentElement.scrollWidth - innerWidth,
    document.body.lastElementChild.getBoundingClientRect().bottom / innerHeight,
]"""


class Uncached(Files):
    def end_headers(self):
        self.send_header("Cache-Control", "no-store")
        super().end_headers()


def upload(host, campaign):
    """Overwrites files, and deletes none."""
    made = pages(public_matter(campaign), earlier=["sheets/1.html"])
    files = {**made, "fonts.css": bundle().text["fonts.css"].encode()}
    for path, content in files.items():
        host.publish(path, content.decode())


@pytest.fixture
def campaign_site(tmp_path):
    with hosting(tmp_path, Uncached) as host:
        yield host


def test_every_frame_fills_a_narrow_column_and_breaks_no_word(new_visit, campaign_site, other_host):
    campaign = resolve(sample_referee()).tap("Write the Gazette").campaign
    upload(campaign_site, campaign)
    with_site = replace(campaign, settings=replace(campaign.settings, site=campaign_site.url))
    snippets = [
        copyable(at_table(each, f"share/{subject}").fill("Embed"), "snippet")
        for each in (campaign, with_site)
        for subject in ("sheet/1", "sheet/9", "matrix", "month/2", "gazette/1")
    ]
    wiki = '<!doctype html><link rel="icon" href="data:,"><body style="margin:0">'
    visit = new_visit(viewport={"width": 320, "height": 8000})
    visit.trust(campaign_site.url)
    page = visit.open(other_host.publish("frames.html", wiki + "".join(snippets)), wait=False).page
    for element in page.query_selector_all("iframe"):
        frame = element.content_frame()
        expect(frame.locator("main")).to_contain_text("1631")
        frame.wait_for_load_state()
        over, filled = frame.evaluate(SHAPE)
        assert (over, frame.evaluate(BROKEN_WORDS.replace("#view", "body"))) == (0, [])
        assert filled > 0.75


@pytest.mark.wikis
def test_frames_in_mediawiki_move_on_with_each_upload(new_visit, campaign_site):
    recipe, article = re.search(
        r"(?s)```php\n(.*?)```.*?```\n(.*?)```", MANUAL.read_text()
    ).groups()
    referee = sample_referee()
    upload(campaign_site, referee.campaign)
    with served_mediawiki(recipe.replace("https://example.org/court/", campaign_site.url)) as save:
        visit = new_visit()
        visit.trust(campaign_site.url)
        page = visit.open(save("Court", f'{article}<salle page="../x.html" />'), wait=False).page
        gazette, sheet = (page.frame_locator(f"iframe >> nth={n}").locator("main") for n in (0, 1))
        expect(gazette).to_contain_text("The first issue will appear here")
        expect(sheet).to_contain_text("As of March 1631")
        expect(page.locator("iframe")).to_have_count(2)

        played = resolve(referee).tap("Write the Gazette").campaign
        upload(campaign_site, played)
        page.reload()
        expect(gazette).to_contain_text("No. 1 · March 1631")
        expect(sheet).to_contain_text("As of April 1631")
        expect(sheet.locator(".sheet")).to_be_visible()

        upload(campaign_site, played.without_sheet("1"))
        page.reload()
        expect(sheet).to_contain_text(WITHDRAWN)

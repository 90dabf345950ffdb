"""A site's script-free pages, the frames on them, and the whole campaign as one document."""

from dataclasses import replace
from datetime import date

import pytest
from bs4 import BeautifulSoup

from rules.month.publishing import public_matter
from tests.exports.judges import EVERY_FORMAT, assert_faithful
from tests.saves.campaigns import at_table, copyable, whole
from tests.web.markers import leaks, planted
from tests.web.months import resolve, sample_referee
from tests.web.player import Player
from web.screens.publish.pages import pages
from web.screens.share import reports
from web.ui.still_styles import styles_for

SITE = "https://example.org/court/"


@pytest.fixture(scope="module")
def court():
    return resolve(sample_referee()).tap("Write the Gazette").campaign


def with_site(campaign):
    return replace(campaign, settings=replace(campaign.settings, site=SITE))


def embedding(campaign, subject):
    return at_table(campaign, f"share/{subject}").fill("Embed")


def frame_of(player):
    return BeautifulSoup(copyable(player, "snippet"), "lxml").iframe


@pytest.mark.parametrize(
    ("subject", "path"),
    [
        ("sheet/1", "sheets/1.html"),
        ("sheet/9", "sheets/9.html"),
        ("roster", "sheets/index.html"),
        ("month/2", "standings.html"),
        ("matrix", "matrix.html"),
        ("gazette/1", "gazette/latest.html"),
    ],
)
def test_with_a_site_an_embed_frames_one_of_its_dated_pages(court, subject, path):
    player = embedding(with_site(court), subject)
    frame = frame_of(player)
    assert frame["src"] == copyable(player, "url") == SITE + path
    assert not frame.has_attr("srcdoc")
    assert not any(each in player.text for each in ("Theme", "Preview", "Version"))
    assert b" 1631" in pages(public_matter(court))[path]


def test_one_issue_or_a_copy_to_play_can_be_had_instead(court):
    issue = embedding(with_site(court), "gazette/1").fill("This issue")
    assert frame_of(issue)["src"] == f"{SITE}gazette/1.html"
    copy = embedding(with_site(court), "sheet/1").fill("A copy to play")
    assert "#/embed/sheet/" in frame_of(copy)["src"]


def test_a_hidden_sheet_has_no_frame(court):
    hidden = court.with_sheet("1", replace(court.sheets["1"], visibility="hidden"))
    player = at_table(with_site(hidden), "share/sheet/1")
    assert "Nothing is shared" in player.text
    assert SITE not in copyable(player.fill("With its numbers").fill("Embed"), "snippet")


@pytest.mark.parametrize("subject", ["sheet/1", "matrix", "month/2", "duel"])
def test_a_still_and_its_live_embed_say_their_date(court, subject):
    frame = frame_of(embedding(court, subject))
    assert "As of April 1631" in frame["srcdoc"]
    assert "As of April 1631" in Player(frame["src"].split("#/")[1]).page.text


def test_a_campaign_with_no_calendar_is_dated_by_the_day():
    campaign = Player().send("welcome.sample", game="pools").campaign
    assert b"As of 2 May 2027" in pages(campaign, date(2027, 5, 2))["sheets/1.html"]


def test_the_latest_gazette_has_a_page_before_there_is_one():
    files = pages(public_matter(sample_referee().campaign))
    assert b"The first issue will appear here" in files["gazette/latest.html"]


def test_no_page_for_sixty_characters_weighs_60_kb(court):
    copies = (replace(court.sheets["1"], name=f"Cadet {n}", identity="") for n in range(49))
    referee = resolve(at_table(court.with_new_sheets(*copies), "month"))
    files = pages(public_matter(referee.tap("Write the Gazette").campaign))
    assert b"Cadet 48" in files["gazette/latest.html"]
    styles = len(files.pop("salle.css"))
    assert max(map(len, files.values())) + styles < 60_000


def test_a_still_takes_the_styles_that_it_uses_and_no_others():
    styles = styles_for(['<svg class="arms"><path class="rim"/></svg>'])
    assert ".arms .rim{" in styles
    assert "--night: ;" in styles
    assert ".broadsheet" not in styles
    assert styles.count("{") == styles.count("}")


def test_the_whole_campaign_is_one_dated_page(court):
    player = at_table(court, "share/matrix").fill("Copy as").tap("The whole campaign")
    page = copyable(player, 1)
    parts = "As of April 1631", "Standings", "The first week", "Captain Morvan", "Military Ability"
    assert [each for each in parts if each not in page] == []
    assert "Military Ability" not in copyable(player.fill("In short"), 1)


def test_the_whole_campaign_holds_nothing_private():
    told = [copyable(at_table(planted("dishonor", n), "share/campaign"), 1) for n in (1, 2)]
    assert told[0] == told[1]
    assert not leaks(told[0], "dishonor")


@pytest.mark.parametrize("key", EVERY_FORMAT)
def test_the_whole_campaign_stays_text_in_every_markup(key):
    assert_faithful(reports.whole_campaign(public_matter(whole()), "As of today", False), key)

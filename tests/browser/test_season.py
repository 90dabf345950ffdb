"""A season in the built page."""

import shutil

from playwright.sync_api import expect

from tests.browser.hosts import hosting
from tests.browser.referee import Referee
from tests.browser.test_court import LIT, SMALL_PHONE, in_sight
from tests.browser.test_install import cut_off, install


def test_a_small_phones_front_door_has_a_season_and_a_roll_in_sight(warm):
    player = Referee(warm(**SMALL_PHONE))
    page = player.visit.page
    expect(page.get_by_role("link", name="Play a season")).to_be_in_viewport(ratio=1)
    in_sight(player, LIT).tap()
    assert "Skill 11 against 11" in player.idle().result
    assert page.evaluate("scrollY") == 0


def test_a_season_is_played_offline_and_resumes_in_a_new_tab(new_visit, site, tmp_path):
    with hosting(shutil.copytree(site, tmp_path / "site")) as host:
        visit = install(new_visit(), host.url)
        cut_off(visit, host)
        player = Referee(visit).follow("Play a season").fill("Your name", "Aramis")
        player.tap("Roll my character").app.get_by_role("button", name="Play the month").dblclick()
        news = player.idle().text
        assert "Month 1 of 12" in news
        closing, visit.page = visit.page, visit.new_tab()
        closing.close()
        player = Referee(visit.open(f"{host.url}#/season"))
        assert player.text == news
        assert "Month 2 of 12" in player.follow("Write my orders").tap("Play the month").text
        visit.page.go_back()
        expect(visit.page.locator("#view")).to_contain_text("Month 2 of 12. You made")

"""One HTML file holds the app and the campaign, whether Salle or the browser saved it."""

import pytest
from playwright.sync_api import expect

from rules.campaign import Rulings
from tests.browser.keeper import (
    STORED,
    answered,
    backup,
    download,
    go,
    new_tab,
    press,
    roll,
    take_in,
    upload,
)
from tests.saves.campaigns import NAMES, NOTES, read_text, sized, whole
from tests.web.markers import MARKER, leaks, planted

WHOLE = whole()
CARRIES = """async (text) => {
    const carried = () => document.getElementById("carried");
    for (let frame = 0; !carried().textContent.includes(text); frame++) {
        if (frame > 5000) throw new Error("The page never took the campaign in.");
        await new Promise(requestAnimationFrame);
    }
}"""


def saved(page, path):
    path.write_bytes(download(go(page, "campaign"), "Save this page"))
    return path


def assert_readable_without_scripts(new_visit, path):
    reader = new_visit(offline=True, java_script_enabled=False).open(path.as_uri(), wait=False)
    page = reader.page
    expect(page.locator("#scripts-off")).to_be_visible()
    expect(page.locator("#scripts-off")).to_contain_text("On an iPhone")
    expect(page.locator("#grid td:visible")).to_have_count(19 * 19)
    expect(page.locator("#read-only .name:visible")).to_have_text(NAMES)
    assert page.locator("#read-only .notes").all_text_contents() == [NOTES] * 6
    expect(page.locator("button:visible, input:visible")).to_have_count(0)


@pytest.mark.exhaustive
def test_a_saved_page_plays_offline_and_saves_itself_again(visit, new_visit, tmp_path):
    hosted = visit().page
    take_in(hosted, WHOLE)
    first = saved(hosted, tmp_path / "first.html")
    assert_readable_without_scripts(new_visit, first)

    away = new_visit(offline=True).open(first.as_uri())
    assert backup(away.page) == WHOLE
    second = saved(away.page, tmp_path / "second.html")
    assert second.stat().st_size == first.stat().st_size
    played = backup(press(go(away.page, "duel/10"), "Run to the end"))
    assert played.bouts["10"].play.over
    third = saved(away.page, tmp_path / "third.html")
    assert backup(new_visit(offline=True).open(third.as_uri()).page) == played

    away.open(second.as_uri())
    assert backup(away.page) == played
    expect(away.page.locator("#alert-carried")).to_have_count(0)

    upload(hosted, third.read_bytes())
    assert backup(press(hosted, "up to date")) == played


def test_the_browsers_own_save_keeps_the_campaign(visit, new_visit, tmp_path):
    opened = visit()
    take_in(opened.page, WHOLE)
    # The store gives its records back by key, and so with the bouts before the head.
    page = opened.reload().page
    played = backup(roll(page))
    go(page, "melee/12")
    page.evaluate(CARRIES, played.log[-1].at)
    # The browser's Save writes out the page as it stands, as this does.
    path = tmp_path / "Salle.html"
    path.write_text(page.content(), encoding="utf-8")
    assert_readable_without_scripts(new_visit, path)
    copy = new_visit(offline=True).open(path.as_uri()).page
    assert backup(copy) == played
    assert len(backup(roll(copy)).log) == len(played.log) + 1


def test_a_past_in_volumes_outlasts_a_reload_two_tabs_and_the_browsers_save(warm, tmp_path):
    def volumes():
        return [key for key in page.evaluate(STORED) if "/volumes/" in key]

    opened = warm()
    page = opened.page
    brought, bound = take_in(page, sized(3, 8000)), volumes()
    assert len(bound) > 1
    other = new_tab(opened, opened.url)
    press(go(opened.reload().page, "campaign"), "Clear out the past")
    assert (volumes(), len(backup(other).log)) == ([], 1001)

    opened.reload().page.click("#undo")
    played = backup(roll(other))
    assert (volumes(), played.log[:-1]) == (bound, brought.log)
    answered(page).evaluate(CARRIES, played.log[-1].at)
    path = tmp_path / "Salle.html"
    path.write_text(page.content(), encoding="utf-8")
    assert read_text(path.read_text(encoding="utf-8"), Rulings()) == played


def test_a_copy_for_players_holds_nothing_private_and_reads_offline(visit, new_visit, tmp_path):
    hosted = visit().page
    take_in(hosted, planted("dishonor", 1))
    hosted.evaluate(CARRIES, MARKER)
    path = tmp_path / "players.html"
    path.write_bytes(download(go(hosted, "campaign"), "A copy for players"))
    assert not leaks(path.read_text(encoding="utf-8"), "dishonor")
    away = go(new_visit(offline=True).open(path.as_uri()).page, "read/sheets")
    away.get_by_role("link", name="Captain Morvan").click()
    expect(away.locator("#view .face .name")).to_have_text("Captain Morvan")

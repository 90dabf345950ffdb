"""From the Publish button to a player's page and a wiki's frames, over two months."""

import io
import os
import time
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from tests.browser.hosts import hosting
from tests.browser.keeper import STORED, answered, download, go, press, take_in
from tests.browser.test_install import INSTALLED, cut_off
from tests.web.months import ARMAND
from web.dishonor import sample
from web.site.builder import build_site

FRAMED = "standings.html", "sheets/1.html", "matrix.html", "gazette/latest.html"


def zipped(page):
    with ZipFile(io.BytesIO(download(go(page, "publish"), "Publish"))) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def upload(files, folder, age=0):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
        os.utime(folder / name, (time.time() - age,) * 2)


def built(backup, folder):
    folder.mkdir()
    (folder / "backup").write_bytes(backup)
    return contents(build_site(folder / "site", campaign=folder / "backup").parent)


def contents(out):
    files = filter(lambda each: each.is_file(), out.rglob("*"))
    return {each.relative_to(out).as_posix(): each.read_bytes() for each in files}


def differing(one, other):
    return [name for name in one.keys() | other.keys() if one.get(name) != other.get(name)]


def test_one_upload_moves_a_players_page_and_every_frame_on(
    visit, new_visit, site, other_host, tmp_path
):
    referee = visit().page
    take_in(referee, sample.campaign())
    (folder := tmp_path / "court").mkdir()
    with hosting(folder) as court:
        go(referee, "publish").get_by_label("The site’s address").fill(court.url)
        first = zipped(referee)
        assert "index.html" not in differing(first, contents(site))
        upload(first, folder, age=5)
        seat = go(referee, "players").locator(".addressed > li", has_text=ARMAND)
        invitation = seat.locator("[data-link]").input_value()
        assert len(invitation) < 200

        player = new_visit().open(invitation)
        expect(press(player.page, "This is me").locator("#view")).to_contain_text("March 1631")
        player.page.evaluate(INSTALLED)
        frames = "".join(
            f'<iframe title="{each}" src="{court.url}{each}"></iframe>' for each in FRAMED
        )
        url = other_host.publish("court.html", f'<link rel="icon" href="data:,">{frames}')
        player.trust(url)
        wiki = player.new_tab()
        wiki.goto(url)
        for frame in wiki.main_frame.child_frames:
            expect(frame.locator("body")).to_contain_text("March 1631")

        for button in ("Resolve the month", "End the month", "Write the Gazette"):
            press(go(referee, "month") if button.startswith("Resolve") else referee, button)
        second = zipped(referee)
        backup = download(go(referee, "campaign"), "Download a backup")
        assert differing(second, built(backup, tmp_path / "command")) == []
        assert "index.html" not in differing(first, second)
        upload(second, folder)

        court.requests.clear()
        expect(player.reload().page.locator("#view")).to_contain_text("April 1631")
        assert not {"", "index.html"} & set(court.requests)
        wiki.goto(url)
        *dated, gazette = wiki.main_frame.child_frames
        for frame in dated:
            expect(frame.locator("body")).to_contain_text("April 1631")
        expect(gazette.locator("body")).to_contain_text("No. 1")
        assert not [key for key in player.page.evaluate(STORED) if "/" in key]

        player.allow("Failed to load resource")
        cut_off(player, court)
        offline = go(answered(player.reload().page), "read")
        expect(offline.locator("#view")).to_contain_text("No. 1")
        expect(offline.locator("#alerts")).to_contain_text("April 1631")


@pytest.mark.exhaustive
def test_a_saved_page_publishes_what_the_command_builds_from_it(visit, new_visit, tmp_path):
    hosted = visit().page
    take_in(hosted, sample.campaign())
    saved = download(go(hosted, "campaign"), "Save this page")
    (tmp_path / "saved.html").write_bytes(saved)
    away = new_visit(offline=True).open((tmp_path / "saved.html").as_uri()).page
    assert differing(zipped(away), built(saved, tmp_path / "command")) == []

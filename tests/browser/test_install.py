"""The hosted site installs, opens offline, and updates in one tap."""

import os
import shutil
import struct

import pytest
from playwright.sync_api import expect

from tests.browser.hosts import hosting
from tests.browser.keeper import backup, take_in
from tests.browser.visits import BOOT_TIMEOUT
from tests.saves.campaigns import whole
from web.site.builder import build_site

INSTALLED = """async () => {
    const { serviceWorker } = navigator;
    const scope = new URL(".", location).href;
    while (serviceWorker.controller?.scriptURL !== `${scope}service-worker.js`) {
        await new Promise((changed) => (serviceWorker.oncontrollerchange = changed));
    }
}"""
ADDRESS_B = "https://example.org/b/"


@pytest.fixture
def own_host(site, tmp_path):
    """A host of a copy of the site, which a test may change or stop."""
    with hosting(shutil.copytree(site, tmp_path / "site")) as host:
        yield host


def install(visit, url):
    visit.open(url).page.evaluate(INSTALLED)
    return visit


def cut_off(visit, host):
    host.stop()
    # The page looks for an edition beside it, and the browser logs that there is no answer.
    visit.allow("ERR_CONNECTION_REFUSED")
    # Otherwise the browser's ordinary cache could pass for the service worker's.
    visit.context.new_cdp_session(visit.page).send("Network.clearBrowserCache")


def release_b(folder):
    build_site(folder, base_url=ADDRESS_B)
    for file in folder.iterdir():  # Last-Modified counts whole seconds
        os.utime(file, (file.stat().st_atime, file.stat().st_mtime + 5))


def take_update(visit):
    expect(visit.page.locator("#update")).to_be_visible(timeout=BOOT_TIMEOUT)
    assert not is_b(visit)
    with visit.page.expect_navigation():
        visit.page.click("#update-now")
    visit.ready()


def is_b(visit):
    return visit.page.locator(f'meta[name="salle-base-url"][content="{ADDRESS_B}"]').count() == 1


def test_chromium_finds_the_site_installable(new_visit, host):
    visit = install(new_visit(), host.url)
    devtools = visit.context.new_cdp_session(visit.page)
    manifest = devtools.send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["startUrl"] == host.url
    faults = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {fault["errorId"] for fault in faults} <= {"in-incognito"}
    touch_icon = visit.page.get_attribute('link[rel="apple-touch-icon"]', "href")
    assert struct.unpack(">II", (host.folder / touch_icon).read_bytes()[16:24]) == (180, 180)
    expect(visit.page.locator("#update")).to_be_hidden()


def test_it_opens_offline_after_one_visit(new_visit, own_host):
    visit = install(new_visit(), own_host.url)
    cut_off(visit, own_host)
    for ending in ("index.html", "?from=wiki#/duel", "index.html?a=1", ""):
        assert visit.open(own_host.url + ending).python("6 * 7") == 42


@pytest.mark.parametrize("way", ["file", "sandboxed", "plain frame"])
@pytest.mark.exhaustive
def test_a_file_or_frame_asks_for_nothing_more(visit, new_visit, host, other_host, way):
    if way == "plain frame":
        opened = new_visit()
        opened.trust(host.url)
        opened.open(other_host.framing(host.url, sandbox=None), framed=True)
    else:
        opened = visit(way)
    expect(opened.app.locator("#boot-progress")).to_have_attribute("value", "1")
    assert not opened.app.locator('link[rel="manifest"], link[rel="apple-touch-icon"]').count()
    fetched = {url for url in opened.requests if not url.startswith(("blob:", "data:"))}
    if way == "plain frame":
        fetched.remove(f"{host.url}edition.json")
    assert fetched == {frame.url.partition("#")[0] for frame in opened.page.frames}
    assert opened.context.service_workers == []


@pytest.mark.exhaustive
def test_a_new_version_is_offered_and_one_tap_takes_it(new_visit, own_host):
    visit = install(new_visit(), own_host.url)
    kept = take_in(visit.page, whole())
    release_b(own_host.folder)
    take_update(visit.reload())
    assert is_b(visit)
    expect(visit.page.locator("#update")).to_be_hidden()
    assert backup(visit.page) == kept
    assert sum(name.startswith("salle http") for name in visit.page.evaluate("caches.keys()")) == 1
    cut_off(visit, own_host)
    assert is_b(visit.reload())
    assert backup(visit.page) == kept


@pytest.mark.exhaustive
def test_a_page_left_open_hears_of_a_new_version_when_it_is_next_shown(new_visit, own_host):
    visit = install(new_visit(), own_host.url)
    release_b(own_host.folder)
    visit.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    take_update(visit)
    assert is_b(visit)


def test_a_half_uploaded_version_is_not_taken(new_visit, own_host, site):
    visit = install(new_visit(), own_host.url)
    visit.allow("does not have this release's page")
    release_b(own_host.folder)
    shutil.copy(site / "index.html", own_host.folder)
    state = visit.page.evaluate("""async () => {
        const { installing } = await (await navigator.serviceWorker.ready).update();
        await new Promise((changed) => (installing.onstatechange = changed));
        return installing.state;
    }""")
    assert state == "redundant"
    expect(visit.page.locator("#update")).to_be_hidden()


def test_other_pages_under_the_same_path_are_left_alone(new_visit, own_host):
    visit = install(new_visit(), own_host.url)
    for name in ("sheets/athos.html", "sheets/index.html", "notes.html"):
        page = f'<title>{name}</title><link rel="icon" href="data:,">'
        visit.page.goto(own_host.publish(name, page))
        assert visit.page.title() == name


@pytest.mark.exhaustive
def test_two_sites_on_one_origin_keep_their_own_copies(new_visit, own_host, site):
    shutil.copytree(site, own_host.folder / "inner")
    visit = install(new_visit(), own_host.url + "inner/")
    install(visit, own_host.url)
    release_b(own_host.folder)
    take_update(visit.reload())
    cut_off(visit, own_host)
    assert is_b(visit.reload())
    assert not is_b(visit.open(own_host.url + "inner/"))

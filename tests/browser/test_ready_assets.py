"""An installed site starts from unpacked assets, and is a whole page all the same."""

import io
import shutil
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from tests.browser.engines import wait_for
from tests.browser.hosts import hosting
from tests.browser.keeper import backup, go, press, roll
from tests.browser.test_boot import SAVE
from tests.browser.test_install import cut_off, install

# The page's request for the rest of itself waits for the test.
HOLD_THE_REST = """if (location.protocol === "http:" && !window.holding) {
    window.holding = true;
    const { postMessage } = ServiceWorker.prototype;
    ServiceWorker.prototype.postMessage = function (message) {
        window.sendTheRest = () => postMessage.call(this, message);
    };
}"""
NO_TIMERS = "void (self.setTimeout = () => {})"
REPLACE = """async ([name, text]) => {
    const cache = await caches.open("salle-ready-assets");
    const key = (await cache.keys()).find(({ url }) => url.endsWith(name));
    await (text === null ? cache.delete(key) : cache.put(key, new Response(text)));
}"""
# Chromium's IndexedDB remembers how much room it had, so a lowered quota would not tell.
FULL_UNTIL_A_CACHE_GOES = """() => {
    const { put } = IDBObjectStore.prototype;
    const remove = caches.delete.bind(caches);
    IDBObjectStore.prototype.put = function (...given) {
        if (this.transaction.db.name === "salle") throw new DOMException("", "QuotaExceededError");
        return put.apply(this, given);
    };
    caches.delete = (name) => ((IDBObjectStore.prototype.put = put), remove(name));
}"""
ASSETS = "[data-asset]"


@pytest.fixture
def installed(new_visit, site, tmp_path):
    """A visit to a site that has gone since. Only a request from the page ends a holding back."""
    with hosting(shutil.copytree(site, tmp_path / "site")) as host:
        visit = install(new_visit(snapshots=True), host.url)
        assert visit.snapshot() == "made"
        cut_off(visit, host)
        visit.context.service_workers[0].evaluate(NO_TIMERS)
        yield visit


def without_the_rest(visit):
    visit.context.add_init_script(HOLD_THE_REST)
    expect(visit.reload().page.locator(ASSETS)).to_have_count(0)
    return visit.page


def downloaded_once_whole(page, button):
    with page.expect_download() as download:
        press(page, button)
        page.evaluate("sendTheRest()")
    return download.value.path().read_bytes()


def test_it_plays_before_its_assets_come_and_then_the_browsers_save_has_them(
    installed, new_visit, tmp_path
):
    page = without_the_rest(installed)
    expect(roll(page).locator("#result")).to_contain_text("Rolled")
    page.evaluate("sendTheRest()")
    page.wait_for_load_state()
    (copy := tmp_path / "saved.html").write_text(page.evaluate(SAVE), encoding="utf-8")
    assert new_visit(offline=True).open(copy.as_uri()).python("6 * 7") == 42


@pytest.mark.exhaustive
def test_whoever_fetches_the_page_gets_the_same_bytes(installed, site):
    response = installed.page.reload()
    assert response.body() == (site / "index.html").read_bytes()


@pytest.mark.exhaustive
def test_a_page_that_never_asks_gets_the_rest_all_the_same(new_visit, host):
    visit = install(new_visit(), host.url)
    visit.context.add_init_script(HOLD_THE_REST)
    visit.page.reload()
    expect(visit.page.locator(ASSETS).last).to_be_attached()


@pytest.mark.exhaustive
def test_saving_and_publishing_wait_for_the_whole_page(installed, site):
    press(installed.page, "Open the sample campaign")
    saved = downloaded_once_whole(go(without_the_rest(installed), "campaign"), "Save this page")
    built = (site / "index.html").read_bytes()
    assert saved.count(b" data-asset") == built.count(b" data-asset")
    published = downloaded_once_whole(go(without_the_rest(installed), "publish"), "Publish")
    assert ZipFile(io.BytesIO(published)).read("index.html") == built


@pytest.mark.exhaustive
@pytest.mark.parametrize("spoilt", [("library", None), ("wasm", "rapier")])
def test_with_one_missing_it_starts_from_the_page_and_keeps_them_again(installed, spoilt):
    installed.page.evaluate(REPLACE, spoilt)
    installed.reload().snapshot()
    without_the_rest(installed)


@pytest.mark.exhaustive
def test_a_spoilt_snapshot_among_them_is_passed_over_and_then_replaced(installed):
    installed.page.evaluate(REPLACE, ("snapshot", "foil"))
    assert [installed.reload().snapshot() for _ in range(2)] == ["made", "restored"]
    without_the_rest(installed)
    assert installed.snapshot() == "restored"


@pytest.mark.exhaustive
def test_a_reload_cures_a_start_that_they_spoilt(installed):
    installed.page.evaluate(REPLACE, ("runtime", "throw new Error('a bent blade')"))
    installed.allow("")
    installed.page.reload()
    assert "could not start" in installed.failure()
    assert installed.reload().python("6 * 7") == 42


@pytest.mark.exhaustive
def test_they_give_way_to_a_campaign(installed):
    installed.page.evaluate(FULL_UNTIL_A_CACHE_GOES)
    played = backup(roll(installed.page))
    assert "salle-ready-assets" not in installed.page.evaluate("caches.keys()")
    assert backup(installed.reload().page) == played
    assert installed.snapshot() == "restored"


def test_the_other_engines_start_from_them_and_end_with_the_whole_page(drive, site):
    driver = drive()
    wait_for(driver, "[data-snapshot]")
    driver.execute_async_script("navigator.serviceWorker.ready.then(() => arguments[0]())")
    driver.get("about:blank")
    wait_for(drive(), "[data-snapshot]")
    assert driver.execute_script("return Boolean(navigator.serviceWorker.controller)")
    assert "salle-ready-assets" in driver.execute_async_script("caches.keys().then(arguments[0])")
    parts = driver.execute_script(f"return document.querySelectorAll('{ASSETS}').length")
    assert parts == (site / "index.html").read_text(encoding="utf-8").count(" data-asset>")

"""A later start restores Python from a snapshot, or does without one and says nothing."""

import base64
import gzip
import random
import re
import shutil
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.browser.engines import wait_for
from tests.browser.hosts import hosting
from tests.browser.keeper import backup, go, press, roll, take_in
from tests.browser.test_boot import COUNT_WASM_GC, MAC
from tests.browser.visits import Visit
from tests.exhaustive import usually
from tests.saves.campaigns import sized, whole

# Runs `use(store)` on the snapshots' database, and gives the result of the request that it makes.
IN_STORE = """(use) => new Promise((resolve, reject) => {
    const opening = indexedDB.open("salle-snapshot", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("snapshots");
    opening.onsuccess = () => {
        const transaction = opening.result.transaction("snapshots", "readwrite");
        const request = use(transaction.objectStore("snapshots"));
        transaction.onabort = () => reject(transaction.error);
        transaction.oncomplete = () => (opening.result.close(), resolve(request.result));
    };
})"""
READ = f"""async () => {{
    const [key] = await ({IN_STORE})((store) => store.getAllKeys());
    const [packed] = await ({IN_STORE})((store) => store.getAll());
    return key ? [key, new Uint8Array(packed).toBase64()] : null;
}}"""
WRITE = f"""([key, packed]) =>
    ({IN_STORE})((store) => store.put(Uint8Array.fromBase64(packed).buffer, key))"""
DRAW = """
import random, secrets
from rules.dice import RandomDice
f"{RandomDice().roll(40, 'many').faces} | {secrets.token_hex(16)} | {random.random()}"
"""
PRIVATE = "The key is under the third flagstone"
HOLD_BACK = """{
    const { postMessage } = Worker.prototype;
    const allowed = new Promise((resolve) => (window.allowSnapshot = resolve));
    Worker.prototype.postMessage = async function (message) {
        if (message.job === "make") await allowed;
        postMessage.call(this, message);
    };
}"""


@pytest.fixture(scope="module")
def kept(chromium, host):
    """The key and bytes of a snapshot, made while a campaign was open and a secret in memory."""
    with chromium.new_context() as context:
        context.add_init_script(HOLD_BACK)
        visit = Visit(context).open(host.url)
        take_in(visit.page, whole())
        visit.python("import builtins; builtins.secret = secret", secret=PRIVATE)
        visit.page.evaluate("allowSnapshot()")
        expect(roll(visit.page).locator("#result")).to_contain_text("Rolled")
        assert visit.snapshot() == "made"
        key, packed = visit.page.evaluate(READ)
    assert visit.problems() == []
    return key, base64.b64decode(packed)


@pytest.fixture
def start_with(new_visit, host):
    """Starts in a new profile that holds just this snapshot."""

    def start_with(key, packed, *, at=host, quota=None, **options):
        visit = new_visit(**options)
        blank = {"body": '<link rel="icon" href="data:,">', "content_type": "text/html"}
        visit.page.route(f"{at.origin}/blank", lambda route: route.fulfill(**blank), times=1)
        visit.open(f"{at.origin}/blank", wait=False).page.wait_for_load_state()
        if quota:
            limit = {"origin": at.origin, "quotaSize": quota}
            visit.context.new_cdp_session(visit.page).send("Storage.overrideQuotaForOrigin", limit)
        visit.page.evaluate(WRITE, [key, base64.b64encode(packed).decode()])
        return visit.open(at.url)

    return start_with


def test_a_snapshot_holds_the_app_but_no_campaign_and_no_secret(kept):
    memory = gzip.decompress(kept[1])
    assert b"web.pools.melee.panel" in memory
    for private in (PRIVATE, whole().log[-1].at, whole().log[-1].text):
        assert private.encode() not in memory


def test_two_starts_from_one_snapshot_give_different_dice_secrets_and_identities(kept, start_with):
    def drawn():
        visit = start_with(*kept)
        assert visit.snapshot() == "restored"
        campaign = backup(press(go(visit.page, "sheets"), "Add three samples"))
        return {*visit.python(DRAW).split(" | "), campaign.id, campaign.sheets["1"].identity}

    assert len(drawn() | drawn()) == 10


def test_a_restored_python_has_the_panels_loaded_and_keeps_local_time(kept, start_with):
    visit = start_with(*kept, timezone_id="Asia/Kathmandu")
    assert visit.python("import sys; {'cattrs', 'web.pools.melee.panel'} <= sys.modules.keys()")
    assert backup(roll(visit.page)).log[-1].at.endswith("+05:45")


def test_a_first_visit_loads_the_tabs_in_its_pauses(visit):
    first = visit("file")
    for _ in range(300):
        if first.python("import sys; 'web.pools.melee.panel' in sys.modules"):
            return
        first.page.wait_for_timeout(100)
    pytest.fail("The melee's code was never loaded")


def one_byte_changed(key, packed):
    return key, packed[:9000] + bytes([packed[9000] ^ 1]) + packed[9001:]


def its_memory_lost(key, packed):
    return key, gzip.compress(gzip.decompress(packed)[:4096], 1)


SPOILT = {
    "one byte changed": one_byte_changed,
    "cut short": lambda key, packed: (key, packed[:100_000]),
    "not a snapshot": lambda key, _: (key, gzip.compress(bytes(4096))),
    "sound gzip of too little": its_memory_lost,
}


@pytest.mark.parametrize("spoil", usually(1, SPOILT.values()), ids=SPOILT)
def test_a_damaged_snapshot_is_passed_over_without_a_word(kept, start_with, spoil):
    visit = start_with(*spoil(*kept))
    assert visit.snapshot() == "none"
    expect(roll(visit.page).locator("#result")).to_contain_text("Rolled")
    expect(visit.page.locator("#alerts > *")).to_have_count(0)


@pytest.mark.exhaustive
def test_another_builds_snapshot_is_replaced(kept, start_with, site, tmp_path):
    with hosting(shutil.copytree(site, tmp_path / "site")) as other:
        page = (site / "index.html").read_text(encoding="utf-8")
        other.publish("index.html", re.sub(r'data-build="\w+"', 'data-build="next"', page))
        visit = start_with(*kept, at=other, snapshots=True)
        assert visit.snapshot() == "made"
        keys = visit.page.evaluate(f"({IN_STORE})((store) => store.getAllKeys())")
    assert [key.split()[0] for key in keys] == ["next"]


WORKERS = {
    "never answers": """Worker.prototype.postMessage = ({ job }) => {
        if (job !== "read") throw new Error("Refused");
    }""",
    "is refused": "globalThis.Worker = class { constructor() { throw new Error('Refused') } }",
}


@pytest.mark.parametrize("worker", WORKERS.values(), ids=WORKERS)
@pytest.mark.exhaustive
def test_a_start_does_without_a_worker_that(visit, worker):
    assert visit(before=worker, snapshots=True).snapshot() == "none"


def bulky():
    """2 MB that no compression shortens."""
    luck, campaign = random.Random(1), sized(500, 0)
    sheets = {
        id: replace(sheet, notes=base64.b64encode(luck.randbytes(3000)).decode())
        for id, sheet in campaign.sheets.items()
    }
    return replace(campaign, sheets=sheets)


@pytest.mark.exhaustive
def test_a_snapshot_gives_way_to_a_campaign(kept, start_with):
    # There is room for this campaign, but not beside the snapshot.
    visit = start_with(*kept, quota=len(kept[1]) + 1_000_000)
    assert visit.snapshot() == "restored"
    large = take_in(visit.page, bulky())
    expect(visit.page.locator("#bar")).to_contain_text("Saves and backups")
    assert backup(visit.reload().page) == large
    databases = visit.page.evaluate("indexedDB.databases()")
    assert {each["name"] for each in databases} == {"salle", "salle-drafts"}


@pytest.mark.exhaustive
def test_an_ipad_restores_a_saved_file_and_its_worker_avoids_wasm_gc_too(visit):
    # Memory that was filled with wasm-gc points into a table that is laid out otherwise without it.
    touches = 'Object.defineProperty(navigator, "maxTouchPoints", { value: 5 });'
    opened = visit("file", before=touches + COUNT_WASM_GC, user_agent=MAC, snapshots=True)
    assert opened.snapshot() == "made"
    assert opened.reload().snapshot() == "restored"
    expect(roll(opened.page).locator("#result")).to_contain_text("Rolled")
    assert opened.page.evaluate("wasmGc") == 0


@pytest.mark.parametrize("way", ["hosted", "file"])
def test_the_other_engines_restore_a_snapshot(drive, way):
    def outcome(driver):
        return wait_for(driver, "[data-snapshot]").get_attribute("data-snapshot")

    driver = drive(way)
    # WebKit will not let a file's worker import the runtime, so there it starts the ordinary way.
    refused = way == "file" and driver.name != "firefox"
    assert outcome(driver) == ("none" if refused else "made")
    driver.get("about:blank")
    assert outcome(drive(way)) == ("none" if refused else "restored")
    assert wait_for(driver, "#roll").is_enabled()

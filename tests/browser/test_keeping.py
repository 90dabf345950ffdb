"""The autosave in a real store: reloads, two tabs, and a store that is damaged, blocked or full."""

import json
import random
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.browser.keeper import (
    STORED,
    WRITE,
    answered,
    backup,
    choose_other,
    download,
    go,
    new_tab,
    press,
    roll,
    take_in,
    upload,
)
from tests.saves.campaigns import NAMES, NOTES, sized, whole

WHOLE = whole()
GRANT_PERSISTENCE = "navigator.storage.persist = async () => (window.asked = true)"
BLOCK = """const open = indexedDB.open.bind(indexedDB);
    indexedDB.open = (name, ...rest) => {
        if (name === "salle" && !window.allowed) throw new DOMException("No", "SecurityError");
        return open(name, ...rest);
    }"""
# The store answers only when the test lets it.
STALL = """const open = indexedDB.open.bind(indexedDB);
    indexedDB.open = (name, ...rest) => {
        if (name !== "salle") return open(name, ...rest);
        const request = {};
        window.answer = () => {
            indexedDB.open = open;
            const real = open(name, ...rest);
            for (const event of ["onupgradeneeded", "onsuccess"]) {
                real[event] = () => Object.assign(request, { result: real.result })[event]();
            }
        };
        return request;
    }"""


def test_a_campaign_is_kept_exported_wiped_and_imported(warm):
    opened = warm(before=GRANT_PERSISTENCE)
    page = opened.page
    assert not page.evaluate("window.asked")
    take_in(page, WHOLE)
    expect(go(page, "campaign").locator("#view")).to_contain_text("has promised not to clear it")
    press(go(page, "duel/10"), "Next pass")
    played = backup(page)
    assert len(played.bouts["10"].play.passes) == 2
    file = download(opened.reload().page, "Download a backup")

    devtools = opened.context.new_cdp_session(page)
    devtools.send(
        "Storage.clearDataForOrigin",
        {"origin": page.evaluate("origin"), "storageTypes": "indexeddb"},
    )
    expect(go(page, "log").locator("#alert-gone")).to_contain_text("Bring it back")
    assert backup(opened.reload().page).sheets == {}
    upload(page, file[:-20])
    expect(page.locator("#view .error")).to_contain_text("cut off")
    upload(page, file.decode().replace("\n", "\r\n").encode("utf-16"))
    assert backup(press(page, "Open it as another campaign")) == played


def test_two_tabs_follow_each_other_and_lose_no_simultaneous_edit(warm):
    opened = warm()
    first, second = opened.page, new_tab(opened, opened.url + "#/sheets")
    press(go(first, "sheets"), "Add three samples")
    expect(second.locator("#view")).to_contain_text("Bernadette")

    # One signal sets both tabs tapping, so that their taps race for the store.
    for page, skill in ((first, 5), (second, 17)):
        go(page, "matrix").evaluate(
            """(skill) => {
                const cell = document.querySelector(`td[data-skill="${skill}"]`);
                window.signal = new BroadcastChannel("go");
                window.tapped = new Promise((done) => (signal.onmessage = () => {
                    signal.close();
                    for (let tap = 0; tap < 15; tap++) cell.click();
                    done();
                }));
            }""",
            skill,
        )
    # It repeats, as a tab may not be listening yet.
    first.evaluate(
        "setInterval((channel) => channel.postMessage(''), 50, new BroadcastChannel('go'))"
    )
    for page in (first, second):
        page.evaluate("tapped")
        answered(page)

    go(first, "character/1").get_by_label("Swordsmanship").fill("17")
    go(second, "character/1").get_by_label("Notes").fill(NOTES)
    press(second, "Save")
    expect(first.get_by_label("Notes")).to_have_value(NOTES)
    campaign = backup(press(first, "Save"))
    assert (campaign.sheets["1"].swordsmanship, campaign.sheets["1"].notes) == (17, NOTES)
    rolls = [entry.text.split()[1] for entry in campaign.log if entry.kind == "roll"]
    assert sorted(rolls) == ["17"] * 15 + ["5"] * 15
    assert backup(second) == campaign


def test_damaged_and_newer_saves_are_set_aside_untouched(warm):
    opened = warm()
    page = opened.page
    take_in(page, WHOLE)
    take_in(page, sized(2, 2))
    stored = page.evaluate(STORED)
    newer = stored["b16/head"].replace('"version":3', '"version":4')
    page.evaluate(WRITE, {"c0ffee/sheets/1": '{"type":"disho', "b16/head": newer})
    before = {key: text for key, text in page.evaluate(STORED).items() if "/" in key}
    opened.reload()
    expect(page.locator("#alert-aside-b16")).to_contain_text("newer Salle")
    expect(page.locator("#alert-aside-c0ffee")).to_contain_text("cut off")
    assert json.loads(download(page, "Download it"))["parts"]["head"] == newer
    assert len(backup(press(go(page, "sheets"), "Add three samples")).sheets) == 3
    assert page.evaluate(STORED).items() > before.items()


def test_blocked_storage_plays_on_in_memory_and_saves_once_it_is_allowed(warm):
    opened = warm(before=BLOCK)
    page = roll(opened.page, 2)
    expect(page.locator("#alert-blocked")).to_contain_text("new work is lost")
    assert len(backup(page).log) == 2
    page.evaluate("window.allowed = true")
    expect(roll(page).locator("#alert-blocked")).to_have_count(0)
    assert sum(text.count('"kind":"roll"') for text in _log_of(page)) == 3


def _log_of(page):
    return [text for key, text in page.evaluate(STORED).items() if "/log/" in key]


def test_a_store_that_opens_late_is_still_used(warm):
    page = roll(warm(before=STALL).page)
    expect(page.locator("#alert-blocked")).to_be_visible()
    page.evaluate("answer()")
    expect(page.locator("#alert-blocked")).to_have_count(0)
    assert len(_log_of(page)) == 1


def noisy(sheets):
    """5 KB to a sheet, which no browser can compress."""
    large, noise = sized(sheets, 0), random.Random(1)
    for id, sheet in large.sheets.items():
        large = large.with_sheet(id, replace(sheet, notes=noise.randbytes(2500).hex()))
    return large


@pytest.mark.exhaustive
def test_full_storage_plays_on_and_catches_up_once_there_is_room(new_visit, host):
    opened = new_visit(service_workers="block")
    devtools = opened.context.new_cdp_session(opened.page)
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": host.origin, "quotaSize": 200_000})
    page = roll(opened.open(host.url).page)
    brought = take_in(page, noisy(100))
    expect(page.locator("#alert-full")).to_contain_text("storage is full")
    expect(page.locator("#campaign-link")).to_contain_text("Not saving")
    played = backup(roll(page))
    assert (len(played.sheets), len(played.log)) == (100, len(brought.log) + 1)
    assert not any("/sheets/" in key for key in page.evaluate(STORED))

    devtools.send("Storage.overrideQuotaForOrigin", {"origin": host.origin})
    expect(go(page, "log").locator("#alert-full")).to_have_count(0)
    assert backup(opened.reload().page) == played


def test_a_full_store_asks_before_an_update_and_makes_room_by_deleting(new_visit, host):
    opened = new_visit(service_workers="block")
    devtools = opened.context.new_cdp_session(opened.page)
    # Each campaign takes 770 KB: one fits with room to spare, and two do not.
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": host.origin, "quotaSize": 1_050_000})
    page = opened.open(host.url).page
    take_in(page, noisy(100))
    take_in(page, replace(noisy(100), id="b17", name="The second"))
    expect(roll(page).locator("#alert-full")).to_be_visible()
    questions = []
    page.on("dialog", lambda dialog: questions.append(dialog.message) or dialog.dismiss())
    assert page.evaluate("salle.mayReload()") is False
    assert "not saved" in questions[0]

    go(page, "campaign").get_by_text("Delete…").click()
    expect(press(page, "Delete it for good").locator("#alert-full")).to_have_count(0)
    assert page.evaluate("salle.mayReload()") is True
    assert [key for key in page.evaluate(STORED) if key.endswith("/head")] == ["b17/head"]
    assert len(_log_of(page)) == 1


def test_rosters_go_through_the_page_as_files_and_cells(warm):
    page = warm().page
    take_in(page, WHOLE)
    upload(page, download(go(page, "campaign"), "Download CSV: Death"))
    choose_other(page, "Add all as new")
    cells = press(go(page, "campaign"), "Copy cells: Dice").input_value("#copy-download")
    page.get_by_label("Or paste").fill(cells.replace("\t-7\t", "\tlow\t"))
    expect(press(page, "Preview").locator("#view .error")).to_contain_text("Row 4")
    page.get_by_label("Or paste").fill(f"[Our fighters]\n\n{cells}")
    choose_other(press(page, "Preview"), "Add all as new")
    added = list(backup(page).sheets.values())[6:]
    assert [(sheet.name, sheet.notes) for sheet in added] == [(name, NOTES) for name in NAMES]
    for copy, sheet in zip(added[3:], list(WHOLE.current.values())[3:], strict=True):
        assert replace(copy, identity=sheet.identity) == sheet != copy


@pytest.mark.exhaustive
def test_ten_times_the_usual_campaign_is_saved_a_few_records_at_a_time(warm):
    opened = warm()
    page, large = opened.page, take_in(opened.page, sized(500, 10_000))
    before = page.evaluate(STORED)
    changed = dict(roll(page).evaluate(STORED).items() - before.items())
    assert set(changed) == {
        "stamp",
        "b16/head",
        "b16/checksum",
        "b16/log/500",
        "b16/step/0",
        "b16/trail",
        "b16/mark",
        "b16/authors",
    }
    assert len("".join(changed.values())) < 3000
    kept = backup(opened.reload().page)
    assert replace(kept, log=kept.log[:-1]) == large

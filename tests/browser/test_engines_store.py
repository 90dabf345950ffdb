"""The autosave in each engine's own IndexedDB. Starting is slow, so the checks share a test."""

import json

from tests.browser.keeper import STORED, WRITE, answered, go
from tests.saves.test_format import frozen

# A script's click is no gesture, so the guard against double taps lets each through.
ROLL = """async () => {
    const app = document.getElementById("app");
    document.getElementById("roll").click();
    do await new Promise((done) => setTimeout(done, 10));
    while (app.hasAttribute("data-busy"));
}"""
# A transaction lasts while it has requests, as does one whose tab is put to sleep.
HOLD = """() => new Promise((resolve) => {
    indexedDB.open("salle").onsuccess = ({ target: { result: database } }) => {
        const records = database.transaction("records", "readwrite").objectStore("records");
        const again = () =>
            window.released ? database.close() : (records.get("x").onsuccess = again);
        records.get("x").onsuccess = () => resolve(again() && null);
    };
})"""
# Each connection that is open now fails for good, as in a Safari back from the background.
KILL = """() => {
    const { transaction } = IDBDatabase.prototype, open = indexedDB.open.bind(indexedDB);
    const fresh = new WeakSet();
    indexedDB.open = (...names) => {
        const request = open(...names);
        request.addEventListener("success", () => fresh.add(request.result));
        return request;
    };
    IDBDatabase.prototype.transaction = function (...args) {
        if (!fresh.has(this)) throw new DOMException("Connection lost", "UnknownError");
        return transaction.apply(this, args);
    };
}"""
COUNT_REREADS = """() => {
    const { getAll } = IDBObjectStore.prototype;
    window.rereads = 0;
    IDBObjectStore.prototype.getAll = function (...args) {
        window.rereads++;
        return getAll.apply(this, args);
    };
}"""


def rolls_stored(tab):
    logs = (text for key, text in tab.evaluate(STORED).items() if "/log/" in key)
    return sum(text.count('"kind":"roll"') for text in logs)


def test_two_tabs_keep_every_roll_through_all_that_a_browser_does(open_tab):
    first = open_tab("#/matrix")
    first.evaluate(WRITE, json.loads(frozen("autosave.json")))
    before = rolls_stored(first)
    first.reload()
    go(answered(first), "matrix")
    second = open_tab("#/matrix")
    assert json.loads(second.evaluate(STORED)["c0ffee/head"])["version"] == 3

    # Each reads only what the other wrote.
    first.evaluate(ROLL)
    first.evaluate(COUNT_REREADS)
    for tab in (second, first, second, second, first):
        tab.evaluate(ROLL)
    assert first.evaluate("window.rereads") == 0
    assert rolls_stored(second) == before + 6

    # A tab that is kept waiting says so, plays on, and saves afterwards.
    second.evaluate(HOLD)
    first.evaluate(ROLL)
    assert "waiting" in first.text_content("#alert-waiting")
    first.evaluate(ROLL)
    second.evaluate("window.released = true")
    first.wait_for_selector("#alerts:not(:has(#alert-waiting))", state="attached")
    assert rolls_stored(first) == before + 8

    first.evaluate(KILL)
    first.evaluate(ROLL)
    assert "not letting" not in first.text_content("#alerts")
    assert rolls_stored(second) == before + 9

    second.reload()
    answered(second).evaluate(ROLL)
    assert rolls_stored(second) == before + 10
    assert sum(key.endswith("/head") for key in second.evaluate(STORED)) == 1

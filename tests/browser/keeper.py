"""What a player does to keep and share a campaign, in a page or a frame."""

from tests.browser.visits import BOOT_TIMEOUT
from tests.saves.campaigns import file_of
from web.exchange import unpacking

STORED = """() => new Promise((resolve) => {
    indexedDB.open("salle").onsuccess = ({ target: { result: database } }) => {
        const records = database.transaction("records").objectStore("records");
        const keys = records.getAllKeys();
        records.getAll().onsuccess = ({ target: { result: texts } }) => {
            database.close();
            resolve(Object.fromEntries(keys.result.map((key, at) => [key, texts[at]])));
        };
    };
})"""
WRITE = """(texts) => new Promise((resolve) => {
    indexedDB.open("salle").onsuccess = ({ target: { result: database } }) => {
        const transaction = database.transaction("records", "readwrite");
        for (const key in texts) transaction.objectStore("records").put(texts[key], key);
        transaction.oncomplete = () => resolve(database.close());
    };
})"""


def answered(page):
    settled = "html[data-ready] #app:not([data-busy])"
    page.wait_for_selector(settled, state="attached", timeout=BOOT_TIMEOUT)
    return page


def new_tab(visit, url):
    page = visit.new_tab()
    page.goto(url)
    return answered(page)


def go(page, route):
    page.evaluate("(route) => { location.hash = `#/${route}` }", route)
    # The desk adds the month's number to its address.
    ending = "^" if route == "month" else ""
    page.wait_for_selector(f'#view[data-route{ending}="{route}"]', state="attached")
    return answered(page)


def press(page, name):
    page.locator("main").get_by_role("button", name=name).first.click()
    return answered(page)


def choose_other(page, name):
    """Press one of the choices that a preview folds away."""
    fold = page.locator("details", has_text="Other choices")
    if not fold.evaluate("fold => fold.open"):
        fold.locator("summary").click()
    return press(answered(page), name)


def roll(page, times=1):
    go(page, "matrix")
    for _ in range(times):
        page.click("#roll")
    return answered(page)


def upload(page, content):
    file = {"name": "a file", "mimeType": "application/octet-stream", "buffer": content}
    go(page, "campaign").set_input_files("input[type=file]", file)


def take_in(page, campaign):
    upload(page, file_of(campaign).encode())
    press(page, "Open it as another campaign")
    return campaign


def download(page, name):
    with page.expect_download() as caught:
        press(page, name)
    return caught.value.path().read_bytes()


def backup(page):
    """The open campaign, by way of its downloaded backup."""
    return unpacking.read_file(download(go(page, "campaign"), "Download a backup").decode())

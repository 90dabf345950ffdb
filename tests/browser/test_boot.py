"""The one file starts Python wherever it is opened, or says why it cannot."""

import base64
import gzip
import json
import marshal
import re
import threading

import pytest
from playwright.sync_api import expect

from rules.dishonor.matrix import check
from tests.browser.engines import open_ready, wait_for
from tests.browser.hosts import WAYS, Files, hosting
from tests.browser.keeper import roll
from tests.browser.visits import BOOT_TIMEOUT
from web.site.library import module_name, our_modules
from web.site.precompile import page_templates

SAVE = "'<!doctype html>' + document.documentElement.outerHTML"
SAFARI = "AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.3 Safari/605.1.15"
IPHONE = f"Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) {SAFARI}"
MAC = f"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) {SAFARI}"
LOCKED_DOWN = ["WebAssembly", "indexedDB", "caches", "Navigator.prototype.serviceWorker"]
# Each wasm-gc instruction begins with the byte 0xFB. Pyodide's small modules hold it nowhere else.
COUNT_WASM_GC = """window.wasmGc = 0;
    const note = ([bytes]) => {
        if (bytes.byteLength < 100_000 && new Uint8Array(bytes).includes(0xfb)) wasmGc++;
    };
    for (const name of ["compile", "instantiate", "validate", "Module"]) {
        WebAssembly[name] = new Proxy(WebAssembly[name], {
            apply: (real, self, given) => (note(given), real(...given)),
            construct: (real, given) => (note(given), new real(...given)),
        });
    }"""


@pytest.fixture
def html(site):
    return (site / "index.html").read_text(encoding="utf-8")


@pytest.fixture
def open_copy(new_visit, tmp_path):
    def open_copy(text, wait=True):
        path = tmp_path / f"copy-{len(list(tmp_path.iterdir()))}.html"
        path.write_bytes(text.encode())
        return new_visit(offline=True).open(path.as_uri(), wait=wait)

    return open_copy


def asset(html, name):
    parts = re.findall(rf'id="asset-{name}-\d+" data-asset>([^<]*)<', html)
    return gzip.decompress(base64.b64decode("".join(parts)))


def with_asset(html, name, content):
    packed = base64.b64encode(gzip.compress(content, 1)).decode()
    html = re.sub(rf'(id="asset-{name}-\d+" data-asset>)[^<]*', r"\1", html)
    html = re.sub(rf'(id="loader"[^>]* data-{name}=)"\d+"', r'\1"1"', html)
    return html.replace(f'{name}-0" data-asset>', f'{name}-0" data-asset>{packed}')


def assert_readable(visit):
    expect(visit.app.locator("[data-skill][data-opposition]").first).to_be_attached()
    expect(visit.app.locator("#boot")).to_be_visible()


@pytest.mark.parametrize("way", WAYS)
def test_real_pyscript_runs_the_rules(visit, way):
    answer = visit(way).python(
        "import sys, pyscript; from rules.dishonor.matrix import check\n"
        "f'{sys.platform} {pyscript.document.documentElement.lang} {check(12, 9, 11)}'"
    )
    assert answer == f"emscripten en {check(12, 9, 11)}"


@pytest.mark.parametrize("way", WAYS)
def test_it_starts_in_the_other_engines(drive, way):
    driver = drive(way)
    assert wait_for(driver, "[data-skill][data-opposition]").get_attribute("data-skill") == "3"


def test_a_saved_copy_starts_in_the_other_engines(drive, tmp_path):
    driver = drive()
    copy = tmp_path / "saved.html"
    copy.write_bytes(driver.execute_script(f"return {SAVE}").encode())
    assert open_ready(driver, copy.as_uri()).current_url.startswith("file:")


def test_every_module_and_template_of_ours_loads_from_bytecode(visit):
    modules = [module_name(path) for path in our_modules()]
    templates = page_templates()
    code = """
import importlib, json
from web.ui.templating import environment
files = [importlib.import_module(name).__file__ for name in modules]
json.dumps([files, [environment.get_template(name).name for name in templates]])
"""
    files, loaded = json.loads(visit("file").python(code, modules=modules, templates=templates))
    assert [file.partition(".zip/")[2] for file in files] == list(our_modules())
    assert loaded == templates


def test_the_trimmed_library_has_what_is_imported_on_first_use(visit):
    code = """
import csv, dataclasses, datetime, fractions, hashlib, html, secrets, traceback, typing
import unicodedata, zlib
import cattrs, charset_normalizer, segno

@dataclasses.dataclass
class Blade:
    length: int

try:
    cattrs.structure({}, Blade)
except Exception:
    assert "KeyError" in traceback.format_exc()
assert cattrs.structure({"length": 3}, Blade) == Blade(3)
assert typing.get_type_hints(Blade) == {"length": int}
for codec in ("utf-16-le", "latin-1"):
    assert "épée".encode(codec).decode(codec) == "épée"
roster = "Name,Notes\\nAndré de Béarn,Maître d’armes à Orléans"
for codec in ("utf-8", "utf-8-sig", "utf-16", "cp1252"):
    found = charset_normalizer.from_bytes(
        roster.encode(codec), cp_isolation=["utf_8", "utf_16", "cp1252"]
    )
    assert str(found.best()) == roster, codec
assert hashlib.sha256(b"abc").hexdigest().startswith("ba7816bf")
assert len({secrets.token_bytes(16), secrets.token_bytes(16)}) == 2
assert f"{datetime.date.fromisoformat('1625-04-01'):%B %Y}" == "April 1625"
assert next(csv.reader(["a;b"], csv.Sniffer().sniff("a;b\\nc;d"))) == ["a", "b"]
assert f"{fractions.Fraction(1, 8):.1%}" == "12.5%"
assert divmod(7**30000, 7**15000) == (7**15000, 0)
assert html.unescape("&eacute;") == unicodedata.normalize("NFC", "e\\u0301")
assert zlib.decompress(zlib.compress(b"touch")) == b"touch"
segno.make("https://example.org/#/duel", micro=False).svg_inline(title="A & B")
"""
    assert "<title>A &amp; B</title>" in visit("file").python(code)


def test_the_library_leaves_out_what_a_page_cannot_use(html):
    library = asset(html, "library")
    shipped = marshal.loads(library[4 : 4 + int.from_bytes(library[:4])]).keys()
    assert "asyncio.events" in shipped
    unused = "subprocess ssl socket pickle shutil os asyncio.base_events jinja2.compiler"
    assert shipped.isdisjoint(unused.split())


@pytest.mark.exhaustive
def test_a_copy_saved_again_and_again_starts_and_does_not_grow(visit, open_copy):
    def save(opened):
        expect(opened.app.locator("#boot-progress")).to_have_attribute("value", "1")
        return opened.app.evaluate(SAVE)

    copies = [save(visit())]
    for _ in range(3):
        copies.append(save(open_copy(copies[-1])))
    assert len(copies[1]) == len(copies[2]) == len(copies[3])
    assert not re.search(r'<script-py|<script type="py"|<link rel="manifest"', copies[3])


@pytest.mark.exhaustive
def test_a_saved_copy_is_not_ready_until_its_own_python_is(visit, open_copy):
    saved = visit().app.evaluate(SAVE)
    assert re.search("<html[^>]* data-ready", saved)
    broken = open_copy(saved[:-100_000], wait=False)
    broken.allow("cut short")
    assert "cut short" in broken.failure()


@pytest.mark.exhaustive
def test_a_copy_saved_after_a_failure_starts_afresh(visit, open_copy):
    failed = visit(wait=False, before="delete globalThis.WebAssembly")
    failed.allow("WebAssembly")
    failed.failure()
    failed.page.wait_for_load_state()
    copy = open_copy(failed.app.evaluate(SAVE), wait=False)
    copy.app.wait_for_selector("html[data-ready]", state="attached", timeout=BOOT_TIMEOUT)
    expect(copy.app.locator("[data-failed]")).to_have_count(0)


def test_python_never_runs_on_a_switched_stack(visit):
    watch = """window.switched = 0;
        const { promising } = WebAssembly;
        WebAssembly.promising = (call) => (switched++, promising(call));"""
    assert visit(before=watch).app.evaluate("switched") == 0


def test_pyscript_opens_no_database_and_leaves_the_globals_alone(visit):
    remember = """
        globalThis.opened = [];
        const { open } = IDBFactory.prototype;
        IDBFactory.prototype.open = function (...given) {
            opened.push(given[0]);
            return open.apply(this, given);
        };
        globalThis.before = [indexedDB, fetch, WebAssembly.instantiateStreaming];
    """
    app = visit(before=remember).app
    assert not [name for name in app.evaluate("opened") if name.startswith("IDBMap")]
    assert app.evaluate(
        "[indexedDB, fetch, WebAssembly.instantiateStreaming].every((now, i) => now === before[i])"
    )


def test_it_starts_where_storage_is_blocked(visit):
    block = """for (const name of ["indexedDB", "localStorage", "sessionStorage"])
        Object.defineProperty(globalThis, name, {
            get() { throw new DOMException("Blocked", "SecurityError"); },
        })"""
    assert visit(before=block).python("6 * 7") == 42


def test_the_policy_refuses_scripts_that_the_build_did_not_write(html, open_copy):
    opened = open_copy(html.replace("<body>", "<body><script>window.slipped = 1</script>", 1))
    assert any("CSP violation" in problem for problem in opened.problems())
    opened.allow("CSP violation|Content Security Policy")
    assert opened.app.evaluate("window.slipped") is None


def test_a_frame_below_the_fold_waits_until_it_is_seen(new_visit, host, other_host):
    visit = new_visit()
    visit.trust(host.url)
    visit.context.add_init_script("""
        globalThis.unpacked = 0;
        globalThis.DecompressionStream = new Proxy(DecompressionStream, {
            construct: (real, given) => (unpacked++, new real(...given)),
        })""")
    url = other_host.framing(host.url, above='<div style="height:400vh"></div>')
    visit.open(url, framed=True, wait=False).page.wait_for_load_state()
    assert visit.app.evaluate("unpacked") == 0
    visit.page.evaluate("document.querySelector('iframe').scrollIntoView()")
    assert visit.ready().app.evaluate("unpacked") > 0


def test_the_page_is_readable_and_shows_progress_while_it_downloads(new_visit, site):
    go_on = threading.Semaphore(0)

    class Halting(Files):
        def copyfile(self, source, output):
            for size in (100_000, 3_000_000):
                output.write(source.read(size))
                go_on.acquire(timeout=120)
            output.write(source.read())

    with hosting(site, Halting) as host:
        visit = new_visit().open(host.url + "index.html", wait=False)
        expect(visit.app.locator('[data-skill="21"][data-opposition="21"]').first).to_be_attached()
        go_on.release()
        progress = visit.app.locator("#boot-progress")
        expect(progress).to_have_attribute("value", re.compile(r"0\.[23]"), timeout=60_000)
        assert not visit.app.locator("html[data-ready], [data-failed]").count()
        go_on.release(100)
        visit.ready()


@pytest.mark.parametrize(
    ("agent", "touches", "compiled"),
    [(IPHONE, 5, 0), (MAC, 5, 0), (MAC, 0, 2)],
    ids=["an iPhone", "an iPad that calls itself a Mac", "a Mac"],
)
@pytest.mark.exhaustive
def test_wasm_gc_is_kept_from_ios_which_accepts_it_and_then_crashes(
    visit, agent, touches, compiled
):
    screen = f'Object.defineProperty(navigator, "maxTouchPoints", {{ value: {touches} }});'
    page = visit("file", before=screen + COUNT_WASM_GC, user_agent=agent).page
    expect(roll(page).locator("#result")).to_contain_text("Rolled")
    assert page.evaluate("wasmGc") == compiled


@pytest.mark.parametrize(
    ("agent", "lacks", "advice"),
    [
        (None, ["WebAssembly"], "make an exception"),
        (None, ["DecompressionStream"], "up-to-date browser"),
        (IPHONE, ["DecompressionStream"], "iOS 16.4"),
        (IPHONE, LOCKED_DOWN, "exclude it from Lockdown Mode"),
        (MAC, LOCKED_DOWN, "exclude it from Lockdown Mode"),
    ],
    ids=["a strict browser", "an old browser", "an old iPhone", "a locked iPhone", "a locked Mac"],
)
def test_a_browser_is_told_what_it_lacks_and_what_to_do(visit, agent, lacks, advice):
    take_away = ";".join(f"delete globalThis.{name}" for name in lacks)
    failed = visit(wait=False, before=take_away, user_agent=agent)
    failed.allow(lacks[0])
    assert re.search(f"this browser has no {lacks[0]}.*{advice}", failed.failure())
    assert_readable(failed)


@pytest.mark.parametrize("which", ["true", "imports"], ids=["any module", "the interpreter"])
def test_wasm_that_will_not_instantiate_is_explained(visit, which):
    refuse = f"""const {{ instantiate }} = WebAssembly;
        WebAssembly.instantiate = (module, imports) =>
            {which} ? Promise.reject(RangeError("Out of memory")) : instantiate(module, imports)"""
    failed = visit(wait=False, before=refuse)
    failed.allow("Out of memory")
    assert "could not run Python (Out of memory)" in failed.failure()
    assert_readable(failed)


def change_one_letter(html, letter=None):
    at = html.index('id="asset-wasm-3"') + 1000
    return html[:at] + (letter or ("A" if html[at] != "A" else "B")) + html[at + 1 :]


def with_a_python_fault(html):
    library = asset(html, "library").replace(b"web.browser", b"web.bruiser", 1)
    return with_asset(html, "library", library)


@pytest.mark.exhaustive
def test_a_download_that_the_page_does_not_carry_stops_the_start(html, open_copy):
    runtime, count = re.subn(rb'\+"python_stdlib.zip"', b'+"other.zip"', asset(html, "runtime"))
    assert count == 1
    failed = open_copy(with_asset(html, "runtime", runtime), wait=False)
    failed.allow("")  # Python has much to say of starting without its library
    assert "does not carry asset:/other.zip" in failed.failure()


FAULTS = {
    "cut in half": (lambda html: html[: len(html) // 2], "cut short"),
    "cut before the assets": (
        lambda html: html[: html.index('<template id="notices')],
        "cut short",
    ),
    "one letter changed": (change_one_letter, "damaged"),
    "not base64": (lambda html: change_one_letter(html, "!"), "damaged"),
    "not wasm": (lambda html: with_asset(html, "wasm", b"rapier"), "could not run Python"),
    "a Python exception": (with_a_python_fault, "No module named 'web.browser'"),
}


@pytest.mark.parametrize(("spoil", "reason"), FAULTS.values(), ids=FAULTS)
def test_a_failed_start_says_why_and_leaves_the_page_readable(html, open_copy, spoil, reason):
    failed = open_copy(spoil(html), wait=False)
    failed.allow(f"{reason}|CompileError")
    assert reason in failed.failure()
    assert_readable(failed)

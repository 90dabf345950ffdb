"""Every screen, with real content on it: for screen readers, small phones, thumbs and printers."""

import re
import subprocess
from importlib import import_module
from pathlib import Path

import pytest

from tests.browser.double_tapper import DoubleTapper
from tests.browser.referee import Referee
from tests.exhaustive import usually

# The duel's is first, as the one that is walked every time.
TOURS = sorted(
    (path.stem for path in Path(__file__).with_name("tours").glob("[a-z]*.py")),
    key=lambda name: (name != "duel", name),
)

# Describing every element that passes would take axe longer than checking it.
AXE = """async (options) => {
    const { violations } = await axe.run({ resultTypes: ["violations"], ...options });
    return violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`));
}"""
LAYOUT = """() => {
    const root = document.documentElement;
    const faults = root.scrollWidth > root.clientWidth ? ["scrolls sideways"] : [];
    const controls = document.querySelectorAll("a, button, input, select, textarea, summary");
    for (const control of controls) {
        const { width, height } = (control.closest("label") ?? control).getBoundingClientRect();
        if (width && Math.min(width, height) < 43.5) faults.push(`small: ${control.outerHTML}`);
        const typed = control.type === "text" && /^[-\\d]+$/.test(control.value);
        if (typed && control.inputMode !== "numeric") faults.push(`no pad: ${control.name}`);
    }
    return faults;
}"""
# Each control is brought to the middle, where nothing may lie over it. Nor may a result grow.
COVERED = """(textSize) => {
    const root = document.documentElement;
    const place = scrollY;
    root.style.fontSize = textSize;
    const faults = root.scrollWidth > root.clientWidth ? ["scrolls sideways"] : [];
    const dock = document.getElementById("dock");
    const kept = Number.parseFloat(getComputedStyle(dock).minHeight);
    if (dock.offsetHeight > kept + 1) faults.push("the result grew");
    const within = document.querySelector("dialog[open]") ?? document.getElementById("app");
    for (const control of within.querySelectorAll("a, button, input, select, textarea, summary")) {
        if (!control.checkVisibility() || control.closest(".unseen")) continue;
        control.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
        dispatchEvent(new Event("scroll")); // now, and not at the next frame
        const { left, top, width, height } = control.getClientRects()[0];
        const over = document.elementFromPoint(left + width / 2, top + height / 2);
        if (!(control.closest("label") ?? control).contains(over)) {
            faults.push(`covered by ${over?.cloneNode().outerHTML}: ${control.outerHTML}`);
        }
    }
    root.style.fontSize = "";
    scrollTo(0, place);
    return faults;
}"""
BROKEN_WORDS = """() => {
    const texts = document.createTreeWalker(document.querySelector("#view"), NodeFilter.SHOW_TEXT);
    const broken = [];
    for (let text; (text = texts.nextNode()); ) {
        const holder = text.parentElement;
        const unseen = !holder.checkVisibility() || holder.getBoundingClientRect().width <= 1;
        // A web address has to break somewhere.
        if (unseen || holder.closest(".unseen") || text.data.includes("://")) continue;
        for (const { 0: word, index } of text.data.matchAll(/\\p{L}+/gu)) {
            const range = new Range();
            range.setStart(text, index);
            range.setEnd(text, index + word.length);
            const lines = new Set([...range.getClientRects()].map(({ top }) => top));
            if (lines.size > 1) broken.push(`broken: ${word}`);
        }
    }
    return broken;
}"""
PHONES = [(740, 320, "100%"), (360, 620, "200%"), (320, 620, "100%"), (360, 620, "100%")]


def faults_on(page, phone):
    faults = []
    for width, height, text in PHONES if phone else [(1280, 700, "100%")]:
        page.set_viewport_size({"width": width, "height": height})
        faults += [f"{width} at {text}, {fault}" for fault in page.evaluate(COVERED, text)]
    return faults + [
        fault for check in (LAYOUT, BROKEN_WORDS, AXE) for fault in page.evaluate(check)
    ]


@pytest.mark.parametrize(
    "phone", usually(1, [True, False]), ids=["light phone by touch", "dark laptop by mouse"]
)
@pytest.mark.parametrize("name", usually(1, TOURS))
def test_every_screen_is_usable_and_every_double_tap_acts_once(warm, axe_source, name, phone):
    visit = warm(
        viewport={"width": 360 if phone else 1280, "height": 620},
        has_touch=phone,
        color_scheme="light" if phone else "dark",
        reduced_motion="reduce",
    )
    referee = DoubleTapper(visit, by_touch=phone)
    faults = []
    for screen in import_module(f"tests.browser.tours.{name}").tour(referee):
        if not referee.app.evaluate("'axe' in window"):
            referee.app.evaluate(axe_source)
        faults += [f"{screen}: {fault}" for fault in faults_on(visit.page, phone)]
    assert faults + referee.faults == []


@pytest.mark.parametrize("by_touch", [True, False])
@pytest.mark.exhaustive
def test_those_checks_can_fail(warm, axe_source, by_touch):
    referee = DoubleTapper(warm(has_touch=by_touch), by_touch)
    page = referee.visit.page
    page.evaluate("addEventListener('pointerup', () => document.getElementById('bar').append('!'))")
    assert "acts twice" in referee.tap("Roll").faults[0]

    page.evaluate(axe_source)
    page.evaluate("""() => {
        view.append(document.createElement("select"));
        view.lastChild.style.cssText = "min-height: 0; width: 200vw";
        document.querySelector("#grid h1").style.color = "white";
        dock.style.height = "90vh";
    }""")
    planted = " ".join(faults_on(page, phone=True))
    for fault in ("select-name", "sideways", "small", "color-contrast", "covered", "grew"):
        assert fault in planted


@pytest.mark.parametrize(("motion", "moving"), [("reduce", 0), ("no-preference", 2)])
def test_the_dice_tumble_unless_motion_is_reduced(warm, motion, moving):
    referee = Referee(warm(reduced_motion=motion)).tap("Roll")
    names = referee.app.locator("#result .die").evaluate_all(
        "dice => dice.map((die) => getComputedStyle(die).animationName)"
    )
    assert (len(names), names.count("tumble")) == (2, moving)


def printed(page, paper, tmp_path):
    """The text of a print, its count of pages, and the grey of each pixel of the first."""
    pdf = tmp_path / "print.pdf"
    page.pdf(path=pdf, format=paper, print_background=True)
    text = subprocess.check_output(["pdftotext", "-layout", pdf, "-"], text=True)
    image = subprocess.check_output(["pdftoppm", "-gray", "-r", "72", "-l", "1", pdf])
    return text, text.count("\f"), sorted(image.split(b"\n", 3)[3])


@pytest.mark.engines  # for poppler, which the plain test command does not install
@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_sheets_and_the_matrix_print_whole_and_dark_on_white(warm, tmp_path, scheme):
    referee = Referee(warm(color_scheme=scheme))
    referee.tap("Roll").tab("Sheets").tap("Add three samples")
    referee.unfold("of the other game").tap("Add the master and student")
    referee.follow("Jean").follow("Edit").fill("Notes", "A long history. " * 150 + "Finis").tap(
        "Save"
    )
    for route, expected in (
        ("sheets/1", r"Jean(.|\n)*143 of 143(.|\n)*Finis"),
        ("sheets/4", r"The master(.|\n)*14d6(.|\n)*our choice"),
        ("matrix", r"Extraordinary(.|\n)*\n *3 +7 +8( +\w+){17}\n(.|\n)*21\+( +A){13}( +\d){6}"),
    ):
        referee.go(route)
        for paper in ("A4", "Letter"):
            text, pages, greys = printed(referee.visit.page, paper, tmp_path)
            assert re.search(expected, text), text
            assert (pages, greys[len(greys) // 2], greys[0] < 60) == (1, 255, True)

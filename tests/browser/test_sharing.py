"""Links in a real browser: the clipboard, the share sheet, the QR code and the address bar."""

import base64
import zlib
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.browser.keeper import STORED, answered, backup, choose_other, go, press, take_in
from tests.exhaustive import usually
from tests.saves.campaigns import NAMES, whole
from web.site.builder import build_site

WHOLE = whole()
SHARE_SHEET = "navigator.share = async (data) => { window.shared = data }"


def link_in_full(page):
    press(page, "Share").get_by_label("In full").check()
    return answered(page).input_value("#copy-link")


def test_a_link_goes_from_one_browser_to_another(visit, new_visit):
    sender = visit(before=SHARE_SHEET, permissions=["clipboard-read", "clipboard-write"]).page
    take_in(sender, WHOLE)
    link = link_in_full(go(sender, "sheets/2"))
    sender.click('[data-copy="copy-link"]')
    expect(sender.locator("#view [role=status]")).to_have_text("Copied.")
    assert sender.evaluate("navigator.clipboard.readText()") == link
    assert press(sender, "Send…").evaluate("shared") == {"url": link}
    assert press(sender, "QR code").locator(".qr svg").bounding_box()["width"] > 250
    sender.get_by_role("button", name="Close").click()
    press(go(sender, "duel/13"), "Share").get_by_label("For Notion").check()
    expect(sender.locator("#copy-link")).to_contain_text("?at=/open/")

    reader = new_visit().open(link)
    page = reader.page
    expect(page.locator("#view .name")).to_have_text(NAMES[1])
    assert page.evaluate(STORED) == {}
    assert backup(press(page, "Add ")).sheets == {"1": WHOLE.current["2"]}
    expect(go(page, link.split("#/")[1][:-1]).locator("#view")).to_contain_text("cut short")
    bomb = base64.b32encode(zlib.compress(b" " * 12_000_000)).decode().rstrip("=").lower()
    expect(go(page, f"open/salle1{bomb}").locator("#view")).to_contain_text("unpacks to more")

    reader.open(sender.input_value("#copy-link"))
    press(press(page, "Play it here"), "Run to the end")
    duel = backup(page).bouts["2"].play
    assert duel.over
    assert duel.options == WHOLE.rulings.dishonor


@pytest.mark.parametrize("base_url", usually(1, [None, "https://example.org/salle/"]))
def test_a_link_made_from_a_file_can_be_pasted(new_visit, tmp_path, base_url):
    index = build_site(tmp_path, base_url=base_url)
    page = new_visit(offline=True).open(index.as_uri()).page
    take_in(page, WHOLE)
    go(page, "sheets/6")
    link = link_in_full(page)
    assert link.startswith(f"{base_url}#/open/salle1" if base_url else "salle1")
    go(page, "campaign").get_by_label("Or paste").fill(link)
    twin = backup(choose_other(press(page, "Preview"), "Add as someone new")).sheets["14"]
    assert twin.identity != WHOLE.sheets["6"].identity
    assert replace(twin, identity="sheet5") == WHOLE.sheets["6"]

"""What only a real page can show: the clipboard's HTML, and the browser's own stack."""

from playwright.sync_api import expect

from tests.browser.keeper import backup, go, press, upload
from tests.saves.test_doors import COURT, ORDERS, REFUSALS, as_phpbb_shows
from tests.web.months import referee_of
from tests.web.players import backup_of


def test_a_forums_thread_is_read_whole_and_what_is_past_a_limit_is_refused(warm):
    opened = warm()
    page = opened.page
    # With the keys that the orders are locked to.
    upload(page, backup_of(referee_of(COURT)).encode())
    press(page, "Open it as another campaign")
    forum = opened.new_tab()
    posts = (f'<p>Mine: <a href="{link}">{as_phpbb_shows(link)}</a></p>' for link in ORDERS)
    forum.set_content("".join(posts))
    forum.keyboard.press("ControlOrMeta+a")
    forum.keyboard.press("ControlOrMeta+c")
    forum.close()
    go(page, "month").get_by_label("Paste the players’ thread").press("ControlOrMeta+v")
    assert len(backup(press(page, "Take the orders")).orders) == 2

    for content, cause in (
        (b"[" * 5000 + b"]" * 5000, "nesting too large"),
        (b'{"format":"salle","campaign":' + b'{"a":' * 200_000, "nesting too large"),
        (b"a few words " * 300_000, "can hold 3,000,000"),
    ):
        upload(page, content)
        expect(page.locator("#view .error")).to_contain_text(cause, timeout=20_000)
    for link, cause in (REFUSALS["deep"], REFUSALS["foes"]):
        expect(go(page, link.partition("#/")[2]).locator("#view")).to_contain_text(cause)

    head = "Name,Swordsmanship,Horsemanship,Marksmanship,Etiquette,Str,Con,MA,PA,SL"
    upload(page, f"{head}\nИван{',5' * 9}\n".encode("cp1251"))
    expect(page.locator("#view")).to_contain_text("Read as Windows-1251")
    expect(page.locator("#view")).to_contain_text("Иван")

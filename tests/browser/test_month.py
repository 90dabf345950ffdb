"""What a month for eight players costs its referee and each player, on a phone."""

from playwright.sync_api import expect

from tests.browser.keeper import backup, press, upload
from tests.browser.referee import Referee
from tests.web.months import ARMAND, awaiting_orders, paste, referee_of, send, writing
from tests.web.players import backup_of, link_for, route_of

COUNT = """() => {
    window.counted = { taps: 0, pastes: 0 };
    addEventListener("pointerdown", () => counted.taps++, true);
    addEventListener("paste", () => counted.pastes++, true);
}"""
ORDERS = [
    {"Week 1": "Carouse", "Week 2": "Enter", "Week 3": "Train Sword", "Lavishly": "on"},
    {"Week 1": "Train Horse", "Week 3": "Carouse", "Week 4": "Enter"},
    {"Week 1": "Train Marks", "Club": "Join The Green", "Challenge": "Lucien"},
    {"Week 1": "Rest", "Week 2": "Enter", "Challenge": "Thibault"},
    {"Week 1": "Something else", "In your own words": "Give a supper"},
    {"Week 1": "Carouse", "Week 2": "Enter", "Week 4": "Enter"},
    {"Week 1": "Train Sword", "Week 2": "Enter", "Week 3": "Train Sword"},
    {"Week 1": "Train Horse", "Week 4": "Enter", "Accepts": "Only if bloodless"},
]


def test_a_month_for_eight_players_takes_at_most_twelve_taps_and_one_paste(warm):
    court = awaiting_orders()
    at_home = referee_of(court)
    thread = "\n".join(
        f"{sheet.player}: my orders are {send(writing(at_home, sheet.name), orders)}, thanks!"
        for sheet, orders in zip(court.sheets.values(), ORDERS, strict=False)
    )
    clipboard = ["clipboard-read", "clipboard-write"]
    r = Referee(warm(viewport={"width": 360, "height": 740}, permissions=clipboard))
    page = r.visit.page
    upload(page, backup_of(at_home).encode())
    press(page, "Open it as another campaign")
    r.go("matrix").app.evaluate("text => navigator.clipboard.writeText(text)", thread)
    page.evaluate(COUNT)

    r.tab("Month").press(page.get_by_label("Paste the players’ thread"))
    page.keyboard.press("ControlOrMeta+V")
    assert "Every player’s orders are in." in r.tap("Take the orders").text
    r.tap("Resolve the month").press(page.get_by_label("Status Points, Isaure"))
    page.keyboard.type("3")
    r.tap("Judge").tap("End the month").tap("Write the Gazette")
    gazette = r.text
    r.follow("Send the month").tap("Send the month").tap("Copy")
    first = page.evaluate("navigator.clipboard.readText()")
    messages = [each.input_value().strip() for each in page.locator("[data-link]").all()]

    counted = page.evaluate("counted")
    assert counted["taps"] <= 12
    assert counted["pastes"] == 1
    assert (first.strip(), "".join(messages).count("#/post/")) == (messages[0], 8)
    assert "The Provost’s Foils" in gazette
    after = backup(page)
    assert (str(after.month.date), len(after.bouts) - len(court.bouts)) == ("April 1631", 4)
    assert (3, "Give a supper") in [
        (each.points, each.reason) for each in after.months[0][4].ledger
    ]


def test_a_full_month_takes_a_player_at_most_eight_taps(warm):
    referee = referee_of(awaiting_orders())
    r = Referee(warm(viewport={"width": 360, "height": 740}, has_touch=True))
    page = r.go(route_of(link_for(referee, ARMAND))).tap("This is me").visit.page
    page.evaluate(COUNT)

    page.get_by_role("link", name="Write my orders").tap()
    for name in ("Carouse", "Week 2: The Provost", "Pay court", "Train Sword", "Finish my orders"):
        # Or it could be taken for the second half of a double tap.
        r.idle().visit.page.wait_for_timeout(400)
        expect(page.locator(".meter")).to_be_in_viewport()
        page.get_by_role("button", name=name).tap()

    expect(page.get_by_role("button", name="Copy the link")).to_be_in_viewport()
    link = page.locator("[data-link]")
    assert page.evaluate("counted.taps") <= 8
    weeks = paste(referee, link.input_value()).campaign.orders["1"].weeks
    assert [each.action for each in weeks] == ["carouse", "event", "court", "train"]

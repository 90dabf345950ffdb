"""Forms hide nothing, and a key or a tap acts once and within its own step."""

import pytest
from playwright.sync_api import expect

from tests.browser.double_tapper import DoubleTapper
from tests.browser.referee import Referee
from tests.browser.test_melee import IN_SIGHT

PHONE = {"width": 360, "height": 620}
SEEN = """() => [...document.querySelectorAll("#view :is(input, select, textarea)")]
    .filter((each) => {
        const { top, left } = each.getBoundingClientRect();
        return document.elementFromPoint(left + 8, top + 8) === each;
    })
    .map(({ name }) => name)"""
FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


def test_begin_is_pinned_only_once_every_choice_has_been_on_screen(warm):
    referee = Referee(warm("#/sheets", viewport=PHONE)).tap("Add three samples").go("contests")
    page, more = referee.app, referee.app.get_by_role("button", name="More below")
    assert page.evaluate(IN_SIGHT, "#begin") == 0
    seen = set(page.evaluate(SEEN))
    assert "entries:public" not in seen
    for _ in range(5):
        if more.is_visible():
            more.dispatch_event("click")
            page.evaluate(FRAMES)
            seen |= set(page.evaluate(SEEN))
    assert {"entries:guests", "entries:name", "entries:public"} <= seen
    page.evaluate("scrollTo(0, 0)")
    assert page.evaluate(IN_SIGHT, "#begin") == 1
    referee.go("log").go("contests")
    expect(more).to_be_in_viewport()


@pytest.mark.parametrize("by_touch", [True, False])
def test_a_cell_rolls_once_for_a_double_tap_or_a_held_key_and_again_when_meant(warm, by_touch):
    referee = DoubleTapper(warm(has_touch=by_touch), by_touch)
    cell = referee.app.locator('#grid [data-skill="11"][data-opposition="11"]')
    referee.press(cell).press(cell)
    for _ in range(5):
        referee.visit.page.keyboard.down("Space")
    referee.visit.page.keyboard.up("Space")
    assert referee.faults == []
    assert "3 entries" in referee.idle().go("log").text


def test_more_enters_after_real_dice_fight_no_pass(warm):
    referee = Referee(warm("#/duel")).tap("Begin the duel").unfold("Use real dice")
    keyboard = referee.visit.page.keyboard
    referee.app.get_by_label("Real dice").first.focus()
    keyboard.type("2\n2\n\n")
    referee.idle()
    keyboard.press("Enter")
    assert "Pass 1" in referee.idle().result


def test_enter_after_an_attack_is_not_led_into_the_minute(warm):
    referee = Referee(warm("#/melee")).choose("Foe 1", "A quick foe…").fill("How many", 2)
    referee.tap("Begin the melee").press(referee.app.locator("#fighter-2"))
    referee.unfold("Wound or heal").fill("Health to restore", 14).tap("Wound")
    referee.unfold("Use real dice").unfold("Bleeding").unfold("Real dice for the minute")
    attack, defence = (referee.app.get_by_label(each, exact=True) for each in ("Attack", "Defence"))
    attack.fill("20")
    defence.fill("20")
    referee.idle().visit.page.keyboard.press("Enter")
    assert "20 against 20: a tie" in referee.idle().result
    expect(attack).to_be_focused()


def test_a_refused_option_does_not_swallow_the_next_click(warm):
    referee = Referee(warm("#/rules/pistols"))
    field = referee.app.locator(".options input[inputmode]").first
    field.fill("abc")
    referee.app.get_by_label("In turn").click(delay=200)
    expect(referee.idle().app.get_by_label("In turn")).to_be_checked()
    assert "Not set" in referee.text
    field.fill("3")
    field.press("Enter")
    assert "Ruling set" in referee.idle().result

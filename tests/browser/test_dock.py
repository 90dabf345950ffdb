"""The strip for the newest result comes and goes, and is never in the way."""

import pytest

from tests.browser.referee import Referee

PHONE = {"width": 360, "height": 620}
AT_THE_FOOT = """() => {
    const { top } = document.getElementById("nav").getBoundingClientRect();
    return document.elementFromPoint(180, top - 20).closest("#dock, main").localName;
}"""
UNCOVERED = """(control) => {
    const { left, top, width, height } = control.getBoundingClientRect();
    return control.contains(document.elementFromPoint(left + width / 2, top + height / 2));
}"""


@pytest.mark.exhaustive
def test_a_phone_has_the_room_until_there_is_a_result_and_again_on_the_next_screen(warm):
    referee = Referee(warm("#/sheets", viewport=PHONE))
    assert referee.app.evaluate(AT_THE_FOOT) == "main"
    assert referee.tap("Add three samples").tab("Rules").app.evaluate(AT_THE_FOOT) == "main"
    assert referee.result == ""
    referee.app.get_by_label("Hide the odds").evaluate("e => e.scrollIntoView({block: 'center'})")
    assert referee.tick("Hide the odds").app.evaluate(AT_THE_FOOT) == "aside"


@pytest.mark.exhaustive
def test_a_result_stands_above_a_button_at_the_foot_until_the_page_is_scrolled(warm):
    referee = Referee(warm(viewport=PHONE))
    roll = referee.app.locator("#roll")
    roll.evaluate("button => scrollBy(0, button.getBoundingClientRect().bottom - 565)")
    place = roll.bounding_box()
    for _ in range(2):
        referee.visit.page.mouse.click(place["x"] + 50, place["y"] + 20)
        assert "Rolled" in referee.idle().result
        assert (roll.bounding_box(), roll.evaluate(UNCOVERED)) == (place, True)
    referee.app.evaluate("scrollBy(0, 80)")
    referee.app.wait_for_function(f"() => ({AT_THE_FOOT})() === 'aside'")


def test_a_result_does_not_move_the_pinned_attack_button(warm):
    referee = Referee(warm("#/sheets", viewport=PHONE))
    referee.tap("Add the master and student").go("melee/new").fill("How many", 12)
    referee.tap("Begin the melee").go("log").go("melee")
    attack = referee.app.locator("#next-step")
    place = attack.bounding_box()
    assert place["y"] + place["height"] > 540
    referee.visit.page.mouse.click(place["x"] + 50, place["y"] + 20)
    assert "attacks" in referee.idle().result
    assert (attack.bounding_box(), attack.evaluate(UNCOVERED)) == (place, True)

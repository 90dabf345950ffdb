"""The duel on a small phone: all of the scene in sight, and the next button holding still."""

import pytest
from playwright.sync_api import expect

from tests.browser.referee import Referee
from tests.browser.test_everyone import BROKEN_WORDS

PHONE = {"width": 360, "height": 620}
IN_SIGHT = """() => {
    const foot = document.getElementById("dock").getBoundingClientRect().top;
    const parts = [...document.querySelectorAll(".stage, .pit")];
    return scrollY === 0 && parts.every((part) => part.getBoundingClientRect().bottom <= foot);
}"""
MOVING = "() => document.querySelector('.scene').getAnimations({ subtree: true }).length"


def begun(warm, **options):
    referee = Referee(warm("#/sheets", viewport=PHONE, **options)).tap("Add three samples")
    return referee.go("duel").tap("Begin the duel").unfold("Use real dice")


def exchange(referee, first, second):
    referee.fill("Real dice, Jean", first).fill("Real dice, Bernadette", second)
    referee.app.evaluate("scrollTo(0, 0)")
    return referee.press(referee.app.locator("#next-pass"))


def test_the_scene_fits_a_small_phone_from_first_pass_to_replay(warm):
    referee = begun(warm, reduced_motion="reduce")
    page, places = referee.app, []
    for rolls in ((2, 2), (10, 6), (2, 12)):
        page.evaluate("scrollTo(0, 0)")
        places.append(page.locator("#next-pass").bounding_box())
        assert exchange(referee, *rolls).app.evaluate(IN_SIGHT)
    assert places == [places[0]] * 3
    expect(page.locator("#verdict")).to_be_focused()
    assert referee.tap("Replay").tap("First pass").app.evaluate(IN_SIGHT)
    expect(page.locator("#next-pass")).to_be_focused()


def test_real_dice_and_a_prompt_leave_the_scene_in_sight(warm):
    referee = begun(warm, reduced_motion="reduce").fill("Real dice, Jean", 5)
    page, button = referee.app, referee.app.locator("#next-pass")
    page.evaluate("scrollTo(0, 0)")
    place = button.bounding_box()
    expect(referee.press(button).app.locator(".pit .prompt")).to_be_in_viewport(ratio=1)
    assert page.evaluate(IN_SIGHT)
    assert button.bounding_box() == place


@pytest.mark.parametrize(("motion", "moves"), [("reduce", False), ("no-preference", True)])
def test_each_pass_moves_unless_motion_is_reduced(warm, motion, moves):
    referee = begun(warm, reduced_motion=motion)
    for _ in range(2):
        referee.app.evaluate("document.getAnimations().forEach((each) => each.finish())")
        assert bool(exchange(referee, 2, 6).app.evaluate(MOVING)) == moves


def test_large_text_breaks_no_word(warm):
    referee = begun(warm, reduced_motion="reduce")
    referee.app.evaluate("document.documentElement.style.fontSize = '200%'")
    broken = exchange(referee, 10, 6).unfold("More odds").app.evaluate(BROKEN_WORDS)
    broken += referee.tap("Run to the end").app.evaluate(BROKEN_WORDS)
    assert broken + referee.go("duel/new").app.evaluate(BROKEN_WORDS) == []

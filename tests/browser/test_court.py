"""What only a browser can show of the matrix, a sheet and a contest."""

import pytest

from tests.browser.referee import Referee

SMALL_PHONE = {"viewport": {"width": 360, "height": 620}, "has_touch": True, "is_mobile": True}

# Whether a finger on the middle of an element would land on it.
IN_SIGHT = """selector => {
    const element = document.querySelector(selector);
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""
LIT = "#grid td[aria-selected]"


def in_sight(referee, selector):
    referee.app.wait_for_function(IN_SIGHT, arg=selector, timeout=5000)
    return referee.app.locator(selector).first


@pytest.mark.exhaustive
def test_the_lit_cell_is_in_sight_and_goes_out_off_the_table(warm):
    referee = Referee(warm("#/rules", **SMALL_PHONE)).go("matrix")
    cell = in_sight(referee, LIT)
    assert cell.text_content() == "7"
    cell.tap()
    assert "Skill 11 against 11" in referee.idle().result

    referee.app.get_by_label("Opposition", exact=True).fill("20")
    referee.idle().go("rules").go("matrix")
    assert in_sight(referee, LIT).get_attribute("data-opposition") == "20"
    referee.app.get_by_label("Skill", exact=True).fill("2")
    assert referee.idle().app.locator(f"{LIT}, #grid .lit").count() == 0


@pytest.mark.exhaustive
def test_a_steeplechases_next_bid_comes_into_sight(warm):
    referee = Referee(warm("#/contests", **SMALL_PHONE)).tick("Steeplechase")
    referee.fill("Entrants", "\n".join(f"Rider{letter} 15" for letter in "ABCDEFGH"))
    referee.tap("Begin the").tap("Simple")
    for letter in "ABCDEFGH":
        referee.tap(f"Jump: Rider{letter}")
    assert in_sight(referee, "#round-title").text_content() == "RiderB names obstacle 2"

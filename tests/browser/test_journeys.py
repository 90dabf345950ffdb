"""The main job, on the built page: two characters, the matrix, and a duel."""

import pytest
from playwright.sync_api import expect
from selenium.webdriver.common.by import By

from tests.browser import engines
from tests.browser.hosts import WAYS
from tests.browser.keeper import answered
from tests.browser.referee import Referee
from tests.browser.visits import PHONE
from tests.exhaustive import usually

CELL = '[data-skill="13"][data-opposition="14"]'


@pytest.mark.parametrize("way", usually(1, WAYS))
def test_a_newcomer_fights_a_pistol_duel_on_a_phone(visit, way):
    referee = Referee(visit(way, **PHONE))
    referee.unfold("Use real dice").fill("Real dice", 11).app.click(CELL)
    assert referee.idle().result.endswith("Rolled 11 (typed): success, score 3, worth 4.5 points.")
    for name in ("Anne", "Blaise"):
        referee.tab("Sheets").follow("Roll a character").unfold("Use real dice").fill("Name", name)
        referee.fill("Marksmanship", 11).fill("Strength", 10).fill("Constitution", 10)
        assert "press again" in referee.tap("Roll").result
        assert "100 of 100" in referee.tap("Roll").text
    referee.tab("Duel").tap("Begin the duel")
    referee.fill("Real dice, Anne", 9).fill("Real dice, Blaise", 8).tap("First pass")
    if way != "sandboxed":
        referee = Referee(referee.visit.reload())
    assert "85 of 100" in referee.text
    referee.fill("Real dice, Anne", 12).fill("Real dice, Blaise", 2).tap("Next pass")
    assert referee.result.endswith("Blaise falls dead. Anne wins.")
    referee.tap("Apply to the sheets").tab("Sheets")
    assert "Blaise dead" in referee.text
    # The duel holds him again, until its last pass is undone too.
    assert "Blaise dead" in referee.tap("Undo").text
    assert "Blaise dead" not in referee.tap("Undo").text


def test_taps_made_while_loading_are_answered(visit):
    # Holding back the compiler keeps Python from starting until the taps are made.
    hold = """const compile = WebAssembly.compile;
        const held = new Promise((resolve) => (window.release = resolve));
        WebAssembly.compile = (bytes) => held.then(() => compile(bytes));"""
    made = visit(wait=False, before=hold)
    expect(made.page.locator("#boot-text")).to_contain_text("Loading")
    made.page.click(CELL)
    made.page.locator("#nav").get_by_text("Log").click()
    assert not made.page.locator("html[data-ready]").count()
    made.page.evaluate("release()")
    referee = Referee(made.ready())
    assert "Skill 13 against 14" in referee.text
    assert "1 entry" in referee.text


def test_the_matrix_is_one_tab_stop_with_arrow_keys(warm):
    referee = Referee(warm())
    page, keys = referee.visit.page, referee.visit.page.keyboard
    page.get_by_role("link", name="I’m a player").focus()
    for key in ("Tab", "ArrowDown", "ArrowDown", "End", "Home", *["ArrowRight"] * 11, "Enter"):
        keys.press(key)
    assert "Skill 13 against 14" in referee.idle().result
    expect(page.locator(CELL)).to_be_focused()
    assert page.locator("#grid .lit").count() == 2 * 20 - 1
    keys.press("Tab")
    expect(page.get_by_label("Lower Skill")).to_be_focused()
    keys.press("Space")
    expect(page.locator('#grid [aria-selected="true"]')).to_have_attribute("data-skill", "12")


def test_focus_and_typing_survive_redraws_and_back_works(warm):
    referee = Referee(warm("#/duel"))
    page = referee.visit.page
    name = page.get_by_label("Name, first side")
    name.fill("")
    name.press_sequentially("Cyrano de Bergerac")
    referee.idle()
    expect(name).to_have_value("Cyrano de Bergerac")
    expect(name).to_be_focused()
    referee.fill("Endurance, second side", "abc").tap("Begin the duel")
    expect(page.get_by_label("Endurance, second side").first).to_be_focused()
    # So hardy that no first pass can end it.
    referee.fill("Endurance, first side", 500).fill("Endurance, second side", 500)
    referee.tap("Begin the duel").tap("First pass")
    expect(page.locator("#next-pass")).to_be_focused()
    referee.tap("Run to the end")
    expect(page.locator("#verdict")).to_be_focused()
    referee.tab("Log")
    expect(page.locator("#view h1")).to_be_focused()
    page.go_back()
    expect(page.locator("#verdict")).to_be_visible()
    referee.tab("Rules").follow("Third-party notices")
    page.go_back()
    expect(page.get_by_role("link", name="Third-party notices")).to_be_in_viewport()


def test_an_answer_does_not_undo_a_change_of_address_that_is_not_yet_heard_of(warm):
    referee = Referee(warm())
    page = referee.visit.page
    page.evaluate("history.replaceState(null, '', '#/log')")
    referee.tap("Roll").app.evaluate("dispatchEvent(new Event('hashchange'))")
    expect(page.locator("#view h1")).to_have_text("The log")


def test_steppers_and_undo_repeat_but_a_held_key_does_not(warm):
    referee = Referee(warm(**PHONE)).tap("Roll").tap("Roll").tap("Roll")
    page = referee.visit.page
    page.get_by_label("Raise Skill").dblclick()
    expect(page.get_by_label("Skill", exact=True)).to_have_value("13")
    page.locator("#undo").dblclick()
    referee.idle().app.focus("#roll")
    for _ in range(3):
        page.keyboard.down("Enter")
    assert "2 entries" in referee.idle().go("log").text


def test_enter_moves_through_the_dice_and_salle_asks_before_rolling_any(warm):
    referee = (
        Referee(warm("#/character/roll", **PHONE)).fill("Name", "Anne").unfold("Use real dice")
    )
    page = referee.visit.page
    referee.fill("Swordsmanship", 456).app.get_by_label("Swordsmanship").press("Enter")
    expect(page.get_by_label("Horsemanship")).to_be_focused()
    assert "press again" in referee.tap("Roll").result
    assert not page.locator("[aria-invalid]").count()
    assert "Rolled Anne" in referee.tap("Roll").result
    assert "Swordsmanship 15" in referee.text


def test_typing_and_folds_outlast_a_reload_and_stay_in_their_tab(warm):
    referee = Referee(warm("#/character/roll")).unfold("Use real dice")
    referee.app.get_by_label("Name").fill("Cyrano")
    page = referee.visit.reload().page
    expect(page.get_by_label("Name")).to_have_value("Cyrano")
    expect(page.get_by_label("Strength")).to_be_visible()
    other = referee.visit.new_tab()
    other.goto(page.url)
    expect(answered(other).get_by_label("Name")).to_have_value("")


def test_a_pager_leads_to_the_top_of_the_next_page(warm):
    referee = Referee(warm(**PHONE))
    referee.app.evaluate("for (let n = 0; n < 45; n++) document.getElementById('roll').click()")
    referee.idle().go("log").tap("Earlier")
    expect(referee.app.locator(".steps-taken > li").first).to_be_in_viewport()


def test_the_welcome_is_read_with_scripts_off(new_visit, host):
    page = new_visit(java_script_enabled=False, **PHONE).open(host.url, wait=False).page
    expect(page.get_by_text("Fight duels. Rise at court.")).to_be_in_viewport()
    expect(page.locator("#front button").filter(visible=True)).to_have_count(0)


def test_negative_health_needs_no_minus_key(warm):
    referee = Referee(warm("#/fighter/new", **PHONE))
    referee.fill("Name", "Brenna").unfold("DP and wounds").fill("Health now", 7)
    referee.tap("Change the sign of Health now")
    assert "sets Health to −7" in referee.tap("Save").text
    assert "−7 of 18" in referee.tap("Save").text


@pytest.mark.parametrize("way", WAYS)
def test_the_journey_in_other_engines(drive, way):
    driver = drive(way)

    def press(xpath):
        element = driver.find_element(By.XPATH, xpath)
        driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", element)
        element.click()
        return engines.wait_for(driver, "#app:not([data-busy])").get_property("textContent")

    def tap(name):
        return press(f'//*[self::a or self::button][normalize-space()="{name}"]')

    assert "Skill 13 against 14" in press('//*[@data-skill="13"][@data-opposition="14"]')
    for name in ("Anne", "Blaise"):
        tap("Sheets")
        tap("Roll a character")
        driver.find_element(By.NAME, "roll:name").send_keys(name)
        assert f"Rolled {name}" in tap("Roll")
    tap("Duel")
    assert "Anne v Blaise" in tap("Begin the duel")
    if way != "sandboxed":
        driver.refresh()
        engines.wait_for(driver, "html[data-ready]")
    tap("Run to the end")
    assert "Applied. " in tap("Apply to the sheets")

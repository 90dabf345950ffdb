import csv
from pathlib import Path

import pytest
from bs4 import BeautifulSoup

from rules.dishonor import matrix
from rules.dishonor.matrix import cell
from tests.web.player import Player, with_samples
from web.screens.saves.first_paint import first_paint
from web.wording.figures import percent


def test_the_first_paint_holds_the_printed_matrix():
    page = BeautifulSoup(first_paint(), "lxml")
    text = (Path(__file__).parent.parent / "fixtures/matrix.csv").read_text()
    printed = {
        (str(skill), str(opposition)): cell
        for skill, row in enumerate(list(csv.reader(text.splitlines()))[1:], 3)
        for opposition, cell in enumerate(row[1:], 3)
    }
    cells = page.select("[data-skill]")
    assert len(cells) == 361
    assert {(c["data-skill"], c["data-opposition"]): c.text for c in cells} == printed
    assert len(page.select("#grid [tabindex='0']")) == 1
    assert [" ".join(th.text.split()) for th in page.select("#grid th.named")] == [
        *("Simple 5", "Easy 8", "Average 11", "Challenging 14", "Difficult 17", "Extraordinary 20")
    ]


def test_a_cell_shows_its_whole_working_and_a_typed_roll_serves_once():
    player = Player().fill("Real dice", "11").send("matrix.cell", skill=13, opposition=14)
    assert player.result.endswith(
        "Skill 13 against 14 (Challenging): target 8 (41.7%). "
        "Rolled 11 (typed): success, score 3, worth 4.5 points."
    )
    assert player.value("Real dice") == ""
    assert "typed" not in player.tap("Roll").result
    assert len(player.campaign.log) == 2


def test_a_character_lights_his_row_until_another_is_tapped():
    player = with_samples().go("matrix").fill("Character", "Phillipe").fill("Skill", "Marksmanship")
    assert player.fill("Modifier", -2).page.find(id="check")["data-row"] == "13"
    player.send("matrix.cell", skill=13, opposition=12)
    assert "Phillipe’s Marksmanship 15 (−2) against 12: target 6" in player.result
    assert (
        "Skill 4 against 12: target X (0%)"
        in player.send("matrix.cell", skill=4, opposition=12).result
    )


@pytest.mark.parametrize("skill", [1, 2, 3, 21, 25])
@pytest.mark.parametrize("opposition", [2, 5, 30])
def test_a_lit_cell_holds_the_target(skill, opposition):
    player = Player().fill("Skill", skill).fill("Opposition", opposition)
    controls, target = player.page.find(id="check"), cell(matrix.target(skill, opposition))
    assert f"Roll target {target} " in player.text
    if min(skill, opposition) < 3:
        assert not controls.has_attr("data-row")
        assert "off the table" in player.text
    else:
        assert (
            cell(matrix.target(int(controls["data-row"]), int(controls["data-column"]))) == target
        )


def test_a_tap_on_the_lowest_row_rolls_that_cell_and_not_a_skill_off_the_table():
    player = Player().fill("Skill", 2).send("matrix.cell", skill=3, opposition=5)
    assert "Skill 3 against 5 (Simple): target 9" in player.result


def test_a_modifier_shows_on_its_fold():
    assert "Modifier −2" in Player().fill("Modifier", -2).page.find(id="fold-modifier").summary.text


def test_a_chosen_character_who_dies_stays_chosen_and_has_no_odds():
    player = with_samples().go("matrix").fill("Character", "Jean")
    player.open_sheet("Jean").fill("Endurance to restore", 999).tap("Wound").go("matrix")
    assert (player.value("Character"), "%" in player.text) == ("Jean", False)
    assert "Jean is dead" in player.tap("Roll").error_at("Character")


def test_a_value_under_3_is_flagged():
    assert "off the table" in Player().fill("Skill", 2).tap("Roll").result


@pytest.mark.parametrize(
    ("label", "value", "cause"),
    [
        ("Skill", "", "blank"),
        ("Skill", "abc", "“abc”"),
        ("Opposition", "3.5", "“3.5”"),
        ("Modifier", "99", "-20 to 20"),
        ("Real dice", "19", "2 to 12"),
    ],
)
def test_a_bad_value_is_named_beside_its_field_and_kept(label, value, cause):
    player = Player().fill(label, value).tap("Roll")
    assert cause in player.error_at(label)
    assert (player.value(label), player.campaign.log, player.store) == (value, (), {})


def test_the_odds_name_the_difficulty_that_pays_best():
    assert "Challenging pays best" in Player().fill("Skill", 21).text


@pytest.mark.parametrize(
    ("chance", "shown"),
    [
        (0, "0%"),
        (1e-300, "<0.01%"),
        (0.0033, "0.33%"),
        (0.5, "50.0%"),
        (0.9996, "99.96%"),
        (1 - 1e-12, ">99.99%"),
        (1, "100%"),
    ],
)
def test_only_the_impossible_reads_0_and_only_the_certain_100(chance, shown):
    assert percent(chance) == shown


def test_an_unknown_address_says_so():
    assert "no page at this address" in Player("nowhere").text

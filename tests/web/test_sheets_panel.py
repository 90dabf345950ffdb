from dataclasses import replace

import pytest

from rules.dice import TypedDice
from rules.dishonor import duel
from tests.web.player import Player, with_samples, words

TYPED = {
    "Name": "Anne",
    "Swordsmanship": 9,
    "Horsemanship": 10,
    "Marksmanship": 11,
    "Etiquette": 2,
    "Strength": 12,
    "Constitution": 10,
}


def names(player):
    return [words(link.bdi) for link in player.page.select(".roster a")]


def test_rolling_shows_the_dice_and_takes_real_ones():
    player = Player("character/roll").fill_in({"Name": "Anne", "Social Level": 5})
    player.fill_in({"Strength": "6 6 6", "Constitution": 10, "Etiquette": 4}).tap("Roll")
    assert "press again" in player.error_at("Swordsmanship")
    anne = player.tap("Roll").sheet("Anne")
    assert (anne.endurance, anne.etiquette, player.route) == (180, 9, "sheets/1")
    assert len(player.page.select(".thrown-values .die")) == 3 + 3 + 3 + 1 + 3 + 1 + 1
    assert "Strength: 6 + 6 + 6 = 18 (typed)" in player.campaign.log[-1].working


@pytest.mark.parametrize(
    ("label", "bad"),
    [
        ("Name", " "),
        ("Strength", "abc"),
        ("Etiquette", "3.5"),
        ("Endurance now", "121"),
        ("Marksmanship", ""),
    ],
)
def test_a_bad_value_loses_nothing_that_was_typed(label, bad):
    typed = {**TYPED, "Notes": "Owes money", label: bad}
    player = Player("character/new").fill_in(typed).tap("Save")
    assert player.error_at(label)
    assert {each: player.value(each) for each in typed} == {k: str(v) for k, v in typed.items()}
    assert not player.campaign.sheets


def test_an_edit_is_logged_with_its_reason_and_keeps_notes_out_of_the_log():
    player = with_samples().open_sheet("Jean").tap("Edit")
    player.fill_in({"Marksmanship": 12, "Strength": 14, "Notes": "A secret", "Reason": "A tutor"})
    assert player.tap("Save").result == (
        "Jean: Marksmanship 11 → 12; Strength 13 → 14; Endurance 143 → 154; "
        "Notes changed (A tutor)."
    )
    assert "A secret" in player.text


@pytest.mark.parametrize(("ruling", "condition"), [("Dead", "dead"), ("Down", "down")])
def test_endurance_typed_at_0(ruling, condition):
    player = with_samples().go("rules/options").fill(ruling).open_sheet("Jean")
    player.tap("Edit").fill("Endurance now", 0).tap("Save")
    assert player.sheet("Jean").condition == condition
    offered = {button.get("data-action") for button in player.buttons()}
    assert not offered & {"dishonor_sheet.test", "dishonor_sheet.train", "duel.from_sheet"}
    assert ("dishonor_sheet.change" in offered) == (condition == "down")
    for action, args in (("test", {"skill": "etiquette"}), ("train", {})):
        assert f"is {condition}" in player.send(f"dishonor_sheet.{action}", id="1", **args).result
    player.tap("Edit").fill("Endurance now", 5).tap("Save")
    assert player.sheet("Jean").condition == "weakened"


def test_duplicate_delete_undo_and_redo_even_after_a_reload():
    player = with_samples().open_sheet("Jean").tap("Duplicate")
    jean, twin = player.sheet("Jean"), player.sheet("Jean (copy)")
    assert replace(twin, name="Jean", identity=jean.identity) == jean
    before = player.campaign
    player = player.tap("Delete").reload()
    assert "Jean (copy)" not in names(player)
    assert player.tap("Undo").campaign == before
    assert "Jean (copy)" not in names(player.tap("Redo"))


def test_a_skill_is_tested_against_a_difficulty_or_another_character():
    player = with_samples().open_sheet("Bernadette")
    player.fill("Tap a skill", "Challenging").fill("Real dice", 11).tap("Marksmanship")
    assert player.result.endswith("success, score 3, worth 4.5 points.")
    player.fill("Tap a skill", "Phillipe").fill("Real dice", 9).tap("Marksmanship")
    assert "13 against 15 (Phillipe): target 9" in player.result
    assert player.result.endswith("only just a success, score 0.")


def test_what_is_typed_on_one_sheet_stays_there_and_an_edit_lasts_until_it_is_cancelled():
    player = with_samples().open_sheet("Jean").fill("Modifier", 5)
    player.tap("Edit").fill("Endurance now", 90).go("rules").go("character/1")
    assert player.value("Endurance now") == "90"
    assert player.go("sheets/1").tap("Edit").value("Endurance now") == "90"
    assert player.tap("Cancel").tap("Edit").value("Endurance now") == "143"
    assert player.open_sheet("Bernadette").value("Modifier") == "0"


def test_a_right_to_left_name_is_fenced_off_in_a_result():
    player = Player("character/roll").fill("Name", "שלום כהן").tap("Roll")
    assert [each.text for each in player.page.select("#result bdi")] == ["שלום כהן"]


def test_training_and_rest():
    player = with_samples().open_sheet("Jean").fill("Skill", "Marksmanship")
    player.fill("Weeks of training", 3).tap("Train")
    assert player.result.endswith("11 → 12, with 1 of 2 weeks toward 13.")
    assert "already at full" in player.tap("Rest").error_at("Weeks of rest")
    player.tap("Edit").fill("Endurance now", 20).tap("Save").fill("Weeks of rest", 2).tap("Rest")
    assert player.sheet("Jean").endurance == 42
    player.go("month").tap("All rest for a week")
    assert (player.sheet("Jean").endurance, player.campaign.log[-1].who) == (53, ("1",))


def test_someone_typed_in_starts_with_the_purse_of_any_newcomer():
    player = Player("rules/options").fill("Count crowns").go("character/new")
    purse = player.fill_in(TYPED).tap("Save").sheet("Anne").purse
    assert (purse.crowns, purse.allowance) == (100, 20)


def test_a_wound_or_a_healing_takes_a_number_and_a_reason():
    player = with_samples().open_sheet("Jean")
    assert not player.control("Endurance to restore").find_parent("details")
    player.fill("Endurance to restore", "-15").fill("From what", "A fall").tap("Wound")
    assert player.result == "Jean is wounded for 15 (A fall): Endurance 143 → 128."
    assert "blank" in player.tap("Wound").error_at("Endurance to restore")
    assert "not -5" in player.fill("Endurance to restore", -5).tap("Heal").error_at(
        "Endurance to restore"
    )
    player.fill("Endurance to restore", 99).tap("Heal")
    assert player.result == "Jean is healed by 15: Endurance 128 → 143."
    assert player.tap("Undo").sheet("Jean").endurance == 128


@pytest.mark.parametrize(
    ("label", "typed", "answer", "value", "saved"),
    [
        ("Endurance now", "-15", "Take 15 off", "endurance", 128),
        ("Endurance now", "−15", "Set it to −15", "endurance", -15),
        ("Endurance now", "-150", "Take 150 off", "endurance", -7),
        ("Swordsmanship", "+1", "Add 1", "swordsmanship", 15),
    ],
)
def test_a_signed_number_in_the_editor_is_asked_about(label, typed, answer, value, saved):
    player = with_samples().open_sheet("Jean").tap("Edit").fill(label, typed)
    before = player.campaign
    assert player.tap("Save").tap("Save").campaign == before
    assert "or set it to" in player.error_at(label)
    assert getattr(player.tap(answer).sheet("Jean"), value) == saved


@pytest.mark.parametrize("name", ["Jean", "The master"])
def test_a_sheet_is_closed_until_it_is_opened_or_hidden(name):
    player = with_samples().open_sheet(name)
    assert player.sheet(name).visibility == "closed"
    for choice in ("Open", "Hidden"):
        player.open_sheet(name).tap("Edit").fill("What players see", choice).tap("Save")
        assert player.result == f"{name}: Visibility changed."
        assert player.tap("Edit").tap("Save").sheet(name).visibility == choice.lower()
        for route in (player.route, "sheets"):
            assert choice.lower() in [each.text for each in player.go(route).page.select(".badge")]


def test_a_sheet_is_a_players_or_the_referees():
    player = with_samples().open_sheet("Jean")
    assert "Played by" not in player.text
    assert "Played by Ada" in player.tap("Edit").fill("Player", " Ada ").tap("Save").text
    assert player.result == "Jean: Player changed."
    player.go("character/roll").fill_in({"Name": "Anne", "Player": "Ben"}).tap("Roll")
    assert player.sheet("Anne").player == "Ben"


def test_marks_held_when_the_option_is_lowered_buy_one_rise():
    player = with_samples().open_sheet("Jean").fill("Weeks of training", 3).tap("Train")
    player.go("rules/options").fill("★ Weeks of training to raise a skill from 14", 2)
    player.open_sheet("Jean")
    assert "1 of 2 weeks trained" in player.text
    player.fill("Weeks of training", 1).tap("Train")
    assert player.result.endswith("14 → 15, with 0 of 2 weeks toward 16.")


def test_a_dead_rival_stays_chosen_and_is_refused():
    player = with_samples().open_sheet("Jean").fill("Tap a skill", "Phillipe")
    player.open_sheet("Phillipe").fill("Endurance to restore", 999).tap("Wound").open_sheet("Jean")
    assert "Phillipe is dead" in player.tap("Etiquette").error_at("Tap a skill")
    assert "Phillipe" not in player.open_sheet("Bernadette").text


def test_a_sheet_says_where_an_unapplied_duel_has_left_him():
    player = with_samples()
    sides = tuple(
        duel.duellist(player.campaign.sheets[id], "marksmanship", id) for id in ("1", "3")
    )
    dice = TypedDice({"first": "2", "second": "5"})
    shot = duel.fight(duel.Duel("pistols", sides), dice, passes=1)
    player.app.desk.change(player.campaign.with_new_play(shot), "A duel")
    assert "Endurance 113 of 143" in player.go("sheets/1").text
    player.fill("Endurance to restore", 120).tap("Wound")
    assert "Jean" not in player.go("contests").page.select_one(".entry-form").get_text()


def test_the_month_is_previewed_and_ended_as_one_step():
    player = with_samples().open_sheet("Jean")
    assert player.fill("Status Points", 12).tap("Write it").error_at("Reason")
    player.fill("Reason", "Seen at court").tap("Write it")
    assert "+12 Seen at court" in player.text
    before = player.go("month").campaign
    assert "12 SP rises to Social Level 4" in player.text
    player.tap("End the month")
    levels = [(s.social_level, s.status_points) for s in map(player.sheet, ("Jean", "Phillipe"))]
    assert (levels, player.route) == ([(4, 0), (7, 0)], "month/1")
    assert "already ended" in player.send("month.end", month=1).result
    assert player.tap("Undo").campaign == before


def test_the_roster_is_searched_sorted_and_paged():
    player = with_samples()
    assert names(player.fill("Sort by", "Marksmanship"))[:3] == ["Phillipe", "Bernadette", "Jean"]
    assert names(player.fill("Search", "BERN")) == ["Bernadette"]
    player.fill("Search", "")
    for _ in range(7):
        player.send("sheets.samples", game="dishonor")
    assert [len(names(player)), len(names(player.tap("Next")))] == [24, 2]
    assert len(names(player.fill("Search", "e"))) == 24


def test_the_log_is_filtered_and_paged_and_outlives_its_characters():
    player = with_samples().open_sheet("Jean")
    for _ in range(25):
        player.tap("Etiquette")
    player.tap("Edit").fill("Name", "Jacques").tap("Save").tap("History")
    assert "27 entries" in player.text
    assert "25 entries" in player.fill("Kind", "Rolls").text
    assert player.tap("Earlier").text.count("Jean’s Etiquette") == 5
    assert "No entry matches" in player.fill("Character", "Phillipe").text
    player.open_sheet("Jacques").tap("Delete").go("log").fill("Kind", "Rolls")
    assert player.text.count("Jean’s Etiquette") == 20

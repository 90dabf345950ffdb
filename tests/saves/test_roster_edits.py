"""A spreadsheet changes only the cells that were edited since it was exported."""

from dataclasses import replace

import pytest

from rules.dishonor.character import Award
from rules.pools.character import Gear
from rules.pools.wounds import Health
from tests.saves.campaigns import at_table, choose_file, read_roster
from tests.saves.freeze import FIXTURES
from tests.saves.test_updating import COURT, change, edited, exported, with_cells
from web.exchange import unpacking


def by_main_button(player, file):
    return player.press(choose_file(player, file).page.select_one("#view .primary")).campaign.sheets


def resaved(rows):
    """As a spreadsheet may: sorted, with numbers respelt and cells padded."""
    rows.sort(key=lambda row: row["Name"])
    for row in rows:
        row.update({k: f"{v}.0" if v.isdigit() else f" {v} " for k, v in row.items()})


def test_one_edited_note_takes_back_no_month_on_any_device():
    player = at_table(COURT)
    file = edited(with_cells(exported(player), Notes="Paid up."), resaved)
    played = change(player.send("month.end", month=1), "2", endurance=1).campaign
    meant = {**played.sheets, "1": replace(played.sheets["1"], notes="Paid up.")}
    assert by_main_button(at_table(played), file) == meant
    assert by_main_button(player, file) == by_main_button(player, file) == meant
    assert len(player.campaign.log) == len(played.log) + 1


def test_a_cell_edited_in_both_places_is_shown_and_kept():
    player = at_table(COURT)
    file = with_cells(exported(player), Horsemanship=3, Etiquette=9)
    change(player, "1", horsemanship=17)
    assert "Left out Horsemanship 17 3" in choose_file(player, file).text
    jean = by_main_button(player, file)["1"]
    assert (jean.horsemanship, jean.etiquette) == (17, 9)
    assert choose_file(player, file).tap("Use the spreadsheet’s").sheet("Jean").horsemanship == 3


def test_a_new_column_joins_the_notes_as_they_now_are():
    player = at_table(COURT)
    file = with_cells(exported(player), Regiment="Guards", Notes="Owes the\xa0Cardinal.")
    change(player, "1", notes="Paid up.")
    assert by_main_button(player, file)["1"].notes == "Paid up.\nRegiment: Guards"


def test_more_strength_heals_no_wound_taken_since():
    player = at_table(COURT)
    file = with_cells(exported(player), Strength=16)
    jean = by_main_button(change(player, "1", endurance=50, constitution=12), file)["1"]
    assert (jean.strength, jean.constitution, jean.endurance) == (16, 12, 50)


def test_an_edit_is_taken_once_though_the_sheet_returns_to_what_was_exported():
    player = change(at_table(COURT), "1", ledger=())
    file = with_cells(exported(player), Status_Points=5)
    assert by_main_button(player, file)["1"].ledger == (Award(5, "From a spreadsheet"),)
    assert by_main_button(change(player, "1", ledger=()), file)["1"].ledger == ()


def test_one_file_can_be_edited_and_imported_again_and_again():
    player = at_table(COURT)
    file = exported(player)
    for value in (3, 4):
        file = with_cells(file, Horsemanship=value)
        assert by_main_button(player, file)["1"].horsemanship == value


@pytest.mark.parametrize("cells", [{}, {"Identity": "", "Revision": ""}])
def test_a_new_row_is_added_once_and_takes_back_nothing_later(cells):
    player = at_table(COURT)
    file = edited(exported(player), lambda rows: rows.append(rows[1] | {"Name": "Guy"} | cells))
    assert by_main_button(player, file)["6"].name == "Guy"
    played = change(player, "6", social_level=9).campaign.sheets
    assert by_main_button(player, file) == played


def test_an_old_export_brings_back_the_deleted_only_when_asked():
    player = at_table(COURT)
    file, name = with_cells(exported(player), Horsemanship=3), COURT.sheets["2"].name
    player.send("sheets.delete", id="2")
    assert f"no longer in the campaign: {name}." in choose_file(player, file).text
    sheets = by_main_button(player, file)
    assert (sheets.keys(), sheets["1"].horsemanship) == (COURT.sheets.keys() - {"2"}, 3)
    back = choose_file(player, file).tap(f"Bring back {name}").sheet(name)
    assert back.identity == COURT.sheets["2"].identity


def test_a_row_typed_over_a_deleted_character_is_added_once():
    player = at_table(COURT)
    file = edited(exported(player), lambda rows: rows[1].update(Name="Guy"))
    assert by_main_button(player.send("sheets.delete", id="2"), file)["6"].name == "Guy"
    left = player.send("sheets.delete", id="6").campaign.sheets
    assert by_main_button(player, file) == left


def test_a_fighter_keeps_his_training_and_new_gear():
    club, axe = Gear("Club", "Sword", 1), Gear("Axe", "Sword", 2)
    was = COURT.sheets["4"]
    player = change(at_table(COURT), "4", weapons=(*was.weapons, club))
    file = with_cells(exported(player, 1), Reaction=5, Weapon_in_use="Club")
    skills = tuple(replace(skill, dice=1) for skill in was.skills)
    since = {"skills": skills, "athletics": 6, "weapons": (*was.weapons, axe, club)}
    assert by_main_button(change(player, "4", **since), file)["4"] == replace(
        was, reaction=5, wielded=2, **since
    )


def test_a_released_roster_updates_only_sheets_that_have_not_changed_since():
    sample = unpacking.read_file((FIXTURES / "v2/dishonor.salle.json").read_text("utf-8"))
    file = edited(
        (FIXTURES / "v2/dishonor.csv").read_text("utf-8"), lambda rows: rows[1].update(Notes="New.")
    )
    sheets = by_main_button(change(at_table(sample), "1", social_level=9), file)
    assert (sheets["1"].social_level, sheets["2"].notes) == (9, "New.")


@pytest.mark.parametrize("game", ["dishonor", "pools"])
def test_a_roster_of_the_first_format_takes_nothing_back(game):
    file = (FIXTURES / f"v1/roster-{game}.csv").read_bytes().decode()
    player = choose_file(at_table(replace(COURT, sheets={})), "\n" + file).tap("Add")
    played = change(player, "6", notes="Since.").campaign.sheets
    assert by_main_button(at_table(replace(COURT, serial=9, sheets=played)), file) == played
    assert len(played) == len(read_roster(file))


def test_a_temper_is_set_and_taken_away_in_its_column():
    player = at_table(COURT)
    assert by_main_button(player, with_cells(exported(player), Temper="Rake"))["1"].temper == "rake"
    assert by_main_button(player, with_cells(exported(player), Temper=""))["1"].temper == ""
    refused = choose_file(player, with_cells(exported(player), Temper="Foul"))
    assert "type one of these: courtier, rake" in refused.text


def test_more_health_dice_raise_nobody_from_the_dead():
    player = change(at_table(COURT), "4", health=Health(3, -18))
    health = by_main_button(player, with_cells(exported(player, 1), Health_dice=4))["4"].health
    assert (health.dice, health.state) == (4, "dead")


def test_an_unedited_export_says_whom_it_would_not_take_back():
    player = at_table(COURT)
    file = exported(player)
    assert "made here since" not in choose_file(player, file).text
    change(player, "1", horsemanship=17)
    assert "changes made here since are kept for Jean." in choose_file(player, file).text

"""A character stays himself through links, backups and spreadsheets, and an import updates him."""

import csv
import io
from dataclasses import replace
from datetime import timedelta

import pytest

from rules.campaign import Campaign
from rules.dishonor.character import Award
from rules.dishonor.purse import Booking, Post, Purse
from rules.dishonor.samples import samples
from rules.pools.samples import master, student
from tests.saves.campaigns import (
    at_table,
    choose_file,
    downloaded,
    paste,
    read_roster,
    whole,
    write_roster,
)
from tests.web.player import Player, words
from web.exchange import links, matching
from web.exchange.links import Parcel
from web.storage.identities import identified

JEAN, BERNADETTE, PHILLIPE = samples()
RICH = replace(
    JEAN,
    notes="Owes the Cardinal.",
    player="Ada",
    arms="k7",
    club="The Lantern",
    purse=Purse(30, 20, (Booking(-8, "Support"),)),
    posts=(Post("Captain", 2, 10), Post("Poet", 1)),
    ledger=(Award(2, "Won a duel"),),
    marks=("etiquette",),
)
COURT = identified(
    Campaign("c0ffee", "Paris").with_new_sheets(RICH, BERNADETTE, PHILLIPE, master(), student())
)
HEADER = "Name,Sword,Horse,Mrk,Etiq,Str,Con,MA,PA,SL"


def exported(player, game=0):
    return downloaded(player.go("campaign").tap("Download CSV", game))


def edited(text, edit):
    rows = list(csv.DictReader(io.StringIO(text.lstrip("\ufeff"), newline="")))
    edit(rows)
    out = io.StringIO()
    writer = csv.DictWriter(out, rows[0])
    writer.writeheader()
    writer.writerows(rows)
    return out.getvalue()


def with_cells(text, **cells):
    return edited(
        text, lambda rows: rows[0].update({k.replace("_", " "): v for k, v in cells.items()})
    )


def link(*sheets):
    return "open/" + links.encode(Parcel(COURT.rulings, sheets))


def main_button(player):
    return words(player.page.select_one("#view .primary"))


def change(player, id, **values):
    player.now += timedelta(minutes=1)
    sheet = replace(player.campaign.sheets[id], **values)
    player.app.desk.change(player.campaign.with_sheet(id, sheet), "An edit.")
    return player.send("page.redraw")


def test_an_identity_outlasts_renaming_and_a_duplicate_gets_its_own():
    player = change(at_table(COURT), "1", name="Jehan").send("sheets.duplicate", id="1")
    first, *others = (sheet.identity for sheet in player.reload().campaign.sheets.values())
    assert first == COURT.sheets["1"].identity
    assert len({first, *others}) == 6


@pytest.mark.parametrize("game", [0, 1])
def test_an_unedited_roster_changes_nothing(game):
    player = at_table(COURT)
    choose_file(player, exported(player, game))
    assert "0 changed, 0 new" in player.text
    assert player.tap("Keep what is here").campaign == COURT


def test_a_roster_updates_the_same_people_under_an_open_duel():
    player = at_table(whole())
    before = player.campaign
    choose_file(player, with_cells(exported(player), Name="Athos", Horsemanship=3))
    assert main_button(player).startswith("Update")
    assert "Horsemanship 12 3" in player.text
    after = player.tap("Update").campaign
    assert after.sheets == {
        **before.sheets,
        "1": replace(before.sheets["1"], name="Athos", horsemanship=3),
    }
    assert (after.bouts, after.log[:-1], after.log[-1].who) == (before.bouts, before.log, ("1",))
    assert player.tap("Undo").campaign == before


def test_the_preview_names_the_added_and_the_missing():
    def edit(rows):
        rows[1] = rows[0] | {"Name": "Gaston"}
        rows.reverse()

    player = at_table(COURT)
    file = edited(exported(player), edit)
    choose_file(player, file)
    assert "Added (1): Gaston" in player.text
    assert "Only in your campaign (1): Bernadette" in player.text
    sheets = player.tap("Add Gaston").campaign.sheets
    assert (sheets["1"], sheets["2"]) == (COURT.sheets["1"], COURT.sheets["2"])
    assert sheets["6"].identity != sheets["1"].identity
    assert list(choose_file(player, file).tap("Replace the roster").campaign.sheets) == [*"13456"]


@pytest.mark.parametrize("strength", [9, 16])
def test_the_unhurt_stay_so_when_strength_changes(strength):
    player = at_table(COURT)
    file = with_cells(exported(player), Strength=strength)
    updated = choose_file(player, file).tap("Update").campaign.sheets["1"]
    assert updated.endurance == read_roster(file)[0].endurance == strength * 11


def test_the_wounded_keep_their_wounds_and_a_refusal_names_strength():
    player = change(at_table(COURT), "1", endurance=100)
    file = exported(player)
    assert (
        choose_file(player, with_cells(file, Strength=16)).tap("Update").sheet("Jean").endurance
        == 100
    )
    choose_file(player, with_cells(file, Strength=9))
    assert "99, the most with Strength 9 and Constitution 11" in player.error_at("Choose a file")


@pytest.mark.parametrize("dice", [2, 4])
def test_the_unhurt_stay_so_when_health_dice_change(dice):
    player = at_table(COURT)
    choose_file(player, with_cells(exported(player, 1), Health_dice=dice)).tap("Update")
    assert player.campaign.sheets["4"].health.points == 6 * dice


def test_what_a_roster_has_no_column_for_stays():
    player = paste(at_table(COURT), f"{HEADER},Regiment\nJÉAN,15,12,11,7,14,11,5,2,3,Guards\n")
    assert "matched by name" in player.text
    assert player.tap("Update").campaign.sheets["1"] == replace(
        COURT.sheets["1"],
        name="JÉAN",
        swordsmanship=15,
        strength=14,
        endurance=154,
        notes="Owes the Cardinal.\nRegiment: Guards",
    )
    paste(player, f"Name,Ath,Rea,HD\n{master().name},5,3,3\n").tap("Update")
    assert player.campaign.sheets["4"] == replace(COURT.sheets["4"], athletics=5)


def test_a_changed_total_is_booked_in_its_ledger():
    player = paste(at_table(COURT), f"{HEADER},SP,Crowns\nJean,14,12,11,7,13,11,5,2,3,5,50\n")
    jean = player.tap("Update").sheet("Jean")
    assert jean.ledger == (*RICH.ledger, Award(3, "From a spreadsheet"))
    assert jean.purse == RICH.purse.booked(28, "From a spreadsheet")


def test_every_field_of_a_sheet_goes_through_a_roster():
    for sheet in (COURT.sheets["1"], replace(COURT.sheets["4"], template=True, player="Ada")):
        assert read_roster(write_roster([sheet])) == (sheet,)


def test_a_newer_link_updates_and_an_older_one_takes_nothing_back():
    source, reader = change(at_table(COURT), "1", social_level=4), Player()
    old = link(source.campaign.sheets["1"])
    new = link(change(source, "1", name="Jehan", social_level=5).campaign.sheets["1"])
    reader.go(old).tap("Add")
    reader.now += timedelta(days=30)
    assert main_button(reader.go(new)) == "Update Jean"
    assert "Social Level 4 5" in reader.text
    assert "older" not in reader.text
    assert reader.tap("Update").campaign.sheets == {"1": source.campaign.sheets["1"]}
    assert "older copy of Jehan" in reader.go(old).text
    assert main_button(reader) == "Keep what is here"
    assert reader.tap("Keep what is here").sheet("Jehan").social_level == 5
    assert reader.go(old).tap("Use the link’s values").sheet("Jean").social_level == 4


def test_a_newcomer_with_a_known_name_is_someone_else():
    player = at_table(COURT).go(link(replace(JEAN, name="jean", identity="newcomer")))
    assert main_button(player) == "Add jean to Paris"
    assert list(player.tap("Add").campaign.sheets.values())[:-1] == list(COURT.sheets.values())


@pytest.mark.parametrize("omits", [(), ("notes", "purse", "posts.crowns", "visibility")])
def test_a_public_link_wipes_neither_notes_nor_money_nor_pay(omits):
    """Released links have no list of what they omit."""
    posts = (Post("Spy", 1), *RICH.posts)
    meant = replace(COURT.sheets["1"], etiquette=9, posts=posts, visibility="hidden")
    unpaid = tuple(replace(post, crowns=0) for post in posts)
    sent = replace(meant, notes="", purse=Purse(), posts=unpaid, visibility="closed")
    player = at_table(COURT.with_sheet("1", replace(COURT.sheets["1"], visibility="hidden")))
    player.go("open/" + links.encode(Parcel(sheets=(sent,), omits=omits)))
    assert player.tap("Update").sheet("Jean") == meant


def test_a_newer_shared_link_updates_the_sheet_on_my_page():
    source = at_table(COURT)
    old = link(source.campaign.sheets["1"])
    new = link(change(source, "1", name="Jehan").campaign.sheets["1"])
    reader = Player().go(old).tap("This is me").go(new)
    assert (reader.route[:3], reader.result) == ("me/", "Jehan is updated.")
    assert main_button(reader.go(old)) == "Go to my page"
    both = at_table(COURT).go(old).tap("This is me").go(new)
    assert [words(each) for each in both.page.select("#view .primary")] == ["Update Jean"]
    assert "Jehan" in both.tap("Update").go("me").text


def test_rulings_are_offered_only_by_a_link_with_nothing_else():
    player = at_table(whole())
    assert "rulings" not in player.go(link(JEAN)).text
    player.go("open/" + links.encode(Parcel(COURT.rulings))).tap("Adopt its rulings")
    assert player.campaign.rulings == COURT.rulings


def test_a_link_from_before_identities_keeps_all_that_it_could_not_hold():
    old = replace(JEAN, etiquette=9, notes="Gambles.")
    assert at_table(COURT).go(link(old)).tap("Update").sheet("Jean") == replace(
        COURT.sheets["1"], etiquette=9, notes="Gambles.", ledger=(), marks=()
    )


def test_namesakes_are_paired_only_when_that_is_no_guess():
    guard = replace(JEAN, name="Guard")
    here = {"1": replace(guard, identity="a"), "2": replace(guard, identity="b")}
    assert matching.pair(here, [guard, guard]) == {0: "1", 1: "2"}
    assert matching.pair(here, [guard]) == {}
    assert matching.pair(here, [guard, replace(guard, identity="a")]) == {0: "2", 1: "1"}
    assert matching.pair(here, [replace(master(), name="Guard", identity="a")]) == {}


def test_a_row_that_cannot_be_merged_is_named_and_changes_nothing():
    player = change(at_table(COURT), "1", notes="x" * 5000)
    before = player.campaign
    paste(player, f"{HEADER},Regiment\nJean,15,12,11,7,14,11,5,2,3,Guards\n")
    assert "Cannot be updated" in player.text
    assert "Jean cannot be updated" in player.tap("Update").result
    assert player.campaign == before

"""A campaign in a minute: the first screen, the list of players, the court and its purses."""

import pytest

from rules.dishonor.purse import Purse
from tests.web.player import Player
from web.screens.players import typed_list

SIX = "Ada\nBen\nCleo\nDev\nElif\nFinn"


def started(players=SIX, **fields):
    referee = Player("start").fill_in({"Name": "Rouen", "Players": players, **fields})
    return referee.tap("Start it")


def test_six_players_and_ten_of_the_referees_own_take_under_twenty_actions():
    class Counting(Player):
        actions = 0

        def press(self, element):
            self.actions += 1
            return super().press(element)

        def enter(self, control, value):
            self.actions += len(str(value).splitlines())
            return super().enter(control, value)

    referee = Counting().tap("Start my own").fill("Name", "Rouen").fill("Players", SIX)
    referee.fill_in({"Year": 1640, "Social Level": 4, "Purse": 60, "Allowance": 15})
    referee.tap("Start it").tap("Roll a court").tap("Invitations")
    assert referee.actions <= 20
    sheets = referee.campaign.sheets.values()
    played = [(s.social_level, s.purse.crowns, s.purse.allowance) for s in sheets if s.player]
    assert played == [(4, 60, 15)] * 6
    assert sum(bool(each.temper) for each in sheets) == 10
    assert len({each.name for each in sheets}) == 16
    assert len(referee.page.select("[data-link]")) == 6
    assert str(referee.campaign.month.date) == "January 1640"


def test_a_second_roll_and_a_second_list_add_nobody():
    referee = started().tap("Roll a court")
    before = referee.campaign
    assert "Roll a court" not in referee.text
    assert "full already" in referee.send("court.roll").result
    referee.go("players").fill("Players", "ada\nBen").tap("Add them")
    assert referee.campaign == before


@pytest.mark.parametrize(
    ("label", "text"), [("Name", " "), ("Purse", "lots"), ("Players", "Ada\nada"), ("Year", "0")]
)
def test_a_fault_is_named_and_starts_nothing(label, text):
    referee = started(**{label: text})
    assert referee.error_at(label)
    assert referee.campaign.name != "Rouen"
    assert not referee.app.desk.library.others()


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("Players:\n1. Ada\n\n- @Ben \n", [("Ada", ""), ("Ben", "")]),
        ("Ada, Ben Hill and Cleo", [("Ada", ""), ("Ben Hill", ""), ("Cleo", "")]),
        ("Ada: Jean, the Younger\nBen (Luc)", [("Ada", "Jean, the Younger"), ("Ben", "Luc")]),
        ("Mary-Jo - Jean\nBen plays Luc", [("Mary-Jo", "Jean"), ("Ben", "Luc")]),
        ("Ada\tJean\nBen, Luc Morel", [("Ada", "Jean"), ("Ben", "Luc Morel")]),
        ("Ada (Jean), Ben (Luc)", [("Ada", "Jean"), ("Ben", "Luc")]),
    ],
)
def test_a_list_is_read_as_people_type_it(text, read):
    assert typed_list.read(text, "players") == read


def test_the_dice_pool_game_is_asked_for_no_purse_and_offered_no_court():
    referee = Player("start").fill("Dice-pool game")
    assert "Purse" not in referee.text
    referee.fill_in({"Name": "Keep", "Players": "Ada\nBen"}).tap("Start it")
    assert referee.campaign.settings.games == ("pools",)
    assert len(referee.go("players").page.select("[data-link]")) == 2
    assert len(referee.tap("Remove Ben").page.select("[data-link]")) == 1


def test_a_table_that_starts_with_no_money_gets_a_court_with_none():
    referee = started("", Purse=0, Allowance=0).tap("Roll a court")
    assert len(referee.campaign.sheets) == 10
    assert not referee.campaign.rulings.dishonor.purses


def test_purses_are_saved_together_or_not_at_all():
    referee = started("Ada: Jean\nBen: Luc").go("clubs")
    referee.fill_in({"Crowns of Jean": 70, "Allowance of Luc": "x"}).tap("Save the purses")
    assert referee.error_at("Allowance of Luc")
    assert referee.sheet("Jean").purse.crowns == 100
    referee.fill("Allowance of Luc", 35).tap("Save the purses")
    jean, luc = referee.sheet("Jean").purse, referee.sheet("Luc").purse
    assert (jean.crowns, jean.allowance, luc.crowns, luc.allowance) == (70, 20, 100, 35)
    assert "No purse has changed" in referee.tap("Save the purses").result


def test_a_campaign_with_players_is_offered_no_samples():
    referee = started()
    assert "sample" not in referee.go("sheets").text
    assert "Open the sample campaign" in referee.go("campaign").text


def test_the_samples_have_the_starting_purse_and_are_offered_once():
    referee = started("", Purse=70, Allowance=9).tap("Add three samples")
    assert {each.purse for each in referee.campaign.sheets.values()} == {Purse(70, 9)}
    assert "Add three samples" not in referee.text
    assert "Add three samples" in referee.send("page.undo").text

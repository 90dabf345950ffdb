import re

from tests.saves.campaigns import at_table, sized
from tests.web.months import resolve, sample_referee
from tests.web.player import Player, with_samples, words


def named(*names):
    player = Player()
    for name in names:
        player.go("character/roll").fill("Name", name).tap("Roll")
    return player.go("sheets")


def listed(player):
    return [words(each) for each in player.page.select(".roster h2 bdi")]


def test_names_are_sorted_and_found_as_people_read_them():
    player = named("Zoé", "Étienne", "Edmond", "Jeanne d’Œuvre")
    assert listed(player) == ["Edmond", "Étienne", "Jeanne d’Œuvre", "Zoé"]
    assert listed(player.fill("Search", "etienne")) == ["Étienne"]
    assert listed(player.fill("Search", "D'OEUVRE")) == ["Jeanne d’Œuvre"]


def test_namesakes_are_told_apart():
    player = named("Jean", "jean", "Paul").go("log")
    menu = [words(each) for each in player.control("Character").select("option")]
    assert menu == ["Everyone", "Jean (no. 1)", "jean (no. 2)", "Paul"]


def test_a_search_is_not_left_to_hide_the_last_character():
    player = named("Anne", "Blaise").fill("Search", "anne").tap("Anne").tap("Delete")
    assert listed(player) == ["Blaise"]


def test_a_new_search_starts_from_the_first_page():
    player = at_table(sized(60, 0), "sheets").tap("Next")
    assert "Page 2 of 3" in player.text
    assert "Page 1 of 3" in player.fill("Search", "guard").text


def test_history_filters_the_log_only_until_the_tab_is_tapped():
    player = named("Anne", "Blaise").tap("Anne").tap("History")
    assert "1 entry" in player.text
    assert "2 entries" in player.tap("Log").text


def test_the_deleted_keep_their_history():
    player = named("Anne", "Blaise").tap("Anne").tap("Delete").go("log")
    assert "Rolled Anne" in player.fill("Character", "Deleted Anne").text
    assert "Rolled Blaise" not in player.text


def test_a_mans_log_shows_his_own_month():
    player = with_samples().send("month.end", month=1).go("log/1")
    assert re.search(r"Jean: 0 SP, Social Level \d+ → \d+", player.text)


def test_arms_change_in_a_tap_and_an_undo_brings_them_back():
    player = with_samples().go("sheets/1")
    before = player.page.select_one(".sheet .arms")
    assert player.tap("Change the arms").reload().page.select_one(".sheet .arms") != before
    assert player.tap("Undo").page.select_one(".sheet .arms") == before


def test_players_characters_come_before_the_referees_own():
    player = named("Anne", "Zoé")
    assert "referee’s characters" not in player.text
    player.tap("Zoé").tap("Edit").fill("Player", "Ada").tap("Save").go("sheets")
    headings = [words(each) for each in player.page.select("#view > .minor, .roster h2 bdi")]
    assert headings == ["Players’ characters", "Zoé", "The referee’s characters", "Anne"]


def test_the_log_offers_only_the_kinds_of_the_games_in_play():
    def kinds(player):
        return {words(each) for each in player.go("log").control("Kind").select("option")}

    assert kinds(with_samples()) - kinds(named("Jean")) == {"Melees"}
    assert "Melees" in kinds(named("Jean", "Paul").send("sheets.delete", id="2"))


def test_the_log_tells_each_characters_month_in_its_headline():
    referee = resolve(sample_referee()).go("log").fill("Kind", "Training and orders")
    assert "for Étienne Marchand: Train Marksmanship · Carouse · Train Marksmanship · Idle" in (
        referee.text
    )
    assert "rose a Social Level and" in referee.campaign.log[-1].text


def test_someone_brought_back_keeps_his_months_in_his_log():
    referee = resolve(sample_referee())
    sheet, desk = referee.campaign.sheets["1"], referee.app.desk
    referee.send("sheets.delete", id="1")
    desk.change(desk.campaign.with_new_sheets(sheet), "Brought back.")
    assert "March 1631 ends" in referee.go(f"log/{referee.campaign.newest}").text

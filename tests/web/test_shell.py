"""The front door, the tabs, the result's Undo, and forms that outlast everything."""

import pytest

from tests.web.player import Player, with_samples, words


def tabs(player, selector="a:not(.more)"):
    return [words(each) for each in player.page.find(id="nav").select(selector)]


def front(player):
    return words(player.page.find(id="front"))


def test_a_newcomer_is_welcomed_until_play_begins_or_he_says_enough():
    player = Player()
    for wanted in ("role-playing", "Death Before Dishonor!", "dice-pool"):
        assert wanted in front(player.tap("Roll"))
    assert front(player.tap("Put the welcome away").reload()) == ""
    assert "role-playing" not in front(with_samples().go("matrix"))


def test_someone_who_comes_back_sees_what_is_waiting():
    player = with_samples().go("duel").tap("Begin the duel").go("matrix").reload()
    assert "Under way" in front(player)
    player.press(player.page.select_one("#front a")).tap("Run to the end")
    assert "Not yet applied" in front(player.go("matrix"))
    player.go("duel").tap("Discard as practice")
    assert " v " not in front(player.go("matrix"))


@pytest.mark.parametrize("game", ["dishonor", "pools"])
def test_a_sample_stays_apart_and_opens_as_it_was_left(game):
    player = with_samples()
    own = player.campaign
    left = player.send("welcome.sample", game=game).go("matrix").tap("Roll").campaign
    assert player.app.desk.games == [game]
    assert player.alerts == ""
    assert player.go("sheets").tap("Go to my own campaign").campaign == own
    assert player.send("welcome.sample", game=game).reload().campaign == left
    assert len(player.app.desk.library.others()) == 1


def test_tabs_follow_the_sheets_unless_the_table_says_otherwise():
    player = Player("sheets")
    assert len(tabs(player, "a:not(.extra)")) == 5
    assert tabs(player.tap("Add the master")) == ["Sheets", "Melee", "Log", "Rules"]
    assert "Begin the duel" in player.go("duel").text
    player.go("rules").fill("Death Before Dishonor!")
    assert "Melee" not in tabs(player.reload())
    on_a_phone = tabs(player, "a:not(.extra)")
    assert len(on_a_phone) == 5
    under_more = [words(each) for each in player.tap("More").page.select("#view a")]
    assert set(tabs(player)) <= {*on_a_phone, *under_more}
    assert "Melee" in tabs(player.go("rules").fill("Both"))


def test_the_undo_beside_a_result_undoes_that_result_or_nothing():
    one = with_samples().go("matrix").tap("Roll")
    button = one.page.select_one("#result-tools button")
    Player("character/1", one.store).fill("Notes", "Keep me").tap("Save")
    assert "Nothing was undone" in one.press(button).result
    assert one.campaign.sheets["1"].notes == "Keep me"
    one.tap("Roll")
    Player(store=one.store, seed=2).tap("Roll")
    assert not one.send("page.follow").page.select("#result-tools button")
    before = one.campaign
    assert one.tap("Roll").tap("Undo this").campaign == before


@pytest.mark.parametrize(("route", "id"), [("character/1", "1"), ("fighter/4", "4")])
def test_two_tabs_that_edit_the_same_notes_lose_neither_text(route, id):
    one = with_samples().go(route)
    other = Player(route, one.store)
    one.fill("Notes", "Owes the baker.")
    other.fill("Notes", "Afraid of geese.").tap("Save")
    assert "Both texts are here" in one.tap("Save").error_at("Notes")
    assert not one.page.select("[aria-invalid]")
    notes = one.tap("Save").campaign.sheets[id].notes
    assert "Owes the baker." in notes
    assert "Afraid of geese." in notes


def test_a_number_changed_elsewhere_is_overwritten_only_after_asking():
    one = with_samples().go("character/1").fill("Strength", 15)
    Player("character/1", one.store).fill("Strength", 14).tap("Save")
    assert "became “14”" in one.tap("Save").error_at("Strength")
    assert one.tap("Save").campaign.sheets["1"].strength == 15


@pytest.mark.parametrize("route", ["character/1", "character/new", "fighter/new"])
def test_an_unfinished_form_lasts_until_it_is_cancelled(route):
    player = with_samples().go(route).fill("Notes", "Half a thought")
    own = player.campaign.id
    player = player.reload().go("rules").send("welcome.sample", game="dishonor")
    assert player.go(route).value("Notes") != "Half a thought"
    player = player.reload().send("campaign.open", id=own).go(route)
    assert player.value("Notes") == "Half a thought"
    assert player.tap("Cancel").reload().go(route).value("Notes") != "Half a thought"


def test_a_first_form_lasts_before_anything_has_been_stored():
    player = Player("character/roll").fill("Name", "Cyrano").reload()
    assert player.value("Name") == "Cyrano"
    Player(store=player.store).tap("Roll")
    assert player.send("page.follow").value("Name") == "Cyrano"


@pytest.mark.parametrize("drafts", ["[1]", "{", '{"a": 1}', '{"a": {"b": []}}'])
def test_damaged_drafts_are_passed_over(drafts):
    assert "Skill" in Player(drafts=drafts).tap("Roll").result


def test_whoever_takes_an_undone_number_is_not_chosen_in_his_place():
    player = with_samples().go("character/roll").fill("Name", "First").tap("Roll")
    player.go("matrix").fill("Character", "First").tap("Undo")
    player.go("character/roll").fill("Name", "Second").tap("Roll")
    assert player.go("matrix").value("Character") == "Nobody"


def test_a_result_goes_when_its_screen_is_left():
    player = Player().tap("Roll")
    assert "Rolled" in player.result
    assert player.go("log").result == ""

"""What a form shows is what is in force, and nothing of an earlier one lingers unseen."""

import re

from tests.web.player import Player, with_samples, words
from tests.web.players import link_on, route_of
from tests.web.skirmish import at_the_ford, melee, six_goblins, tiles, touch
from tests.web.test_contests_panel import entered


def renamed(player, name, to):
    return player.open_sheet(name).tap("Edit").fill("Name", to).tap("Save")


def test_the_log_and_the_roster_reopen_whole_and_at_their_newest():
    player = with_samples().go("matrix")
    for _ in range(21):
        player.tap("Roll")
    assert "Page 2 of 2" in player.go("log").tap("Earlier").text
    assert "Page 1 of 2" in player.go("matrix").go("log").text
    assert player.fill("Kind", "Sheets").reload().value("Kind") == "Everything"
    player.send("page.set", form="roster", field="search", value="Jean")
    assert "Bernadette" in player.go("sheets").text


def test_an_option_that_a_reload_left_typed_can_be_set_or_dropped():
    player = Player("rules").send("page.set", form="options", field="contest_prize", value=7)
    assert "Not set" not in player.reload().tap("Keep 2").text
    assert player.reload().tap("Set it").campaign.rulings.dishonor.contest_prize == 7


def test_a_number_inside_a_name_makes_no_second_entrant():
    assert entered("Guard 2 Smith 9") == [("Guard 2 Smith", 9)]
    assert entered("Guard 7 Smith 9\nAnn 12") == [("Guard 7 Smith", 9), ("Ann", 12)]


def test_a_new_challenge_by_link_starts_from_the_usual_terms():
    player = Player("challenge/new").fill("Terms", "To the death").tap("Challenge by link")
    assert player.go("challenge/new").value("Terms") == "Until one yields"


def fought():
    return with_samples().go("duel").tap("Begin").tap("Run to the end")


def test_a_replay_says_that_it_is_one_and_ends_when_it_is_left():
    player = fought().tap("Replay")
    route = player.route
    assert words(player.page.select_one(".stage .between")) == "Replay"
    assert player.go("log").go(route).page.find(id="verdict")


def test_a_links_replay_keeps_the_ending_back():
    reader = Player(route_of(link_on(fought().tap("Apply").tap("Share"))))
    ending = '[aria-label="What became of it"]'
    assert reader.page.select(ending)
    assert not reader.tap("Replay").page.select(ending)
    assert reader.tap("Skip to the end").page.select(ending)


def test_an_order_chosen_on_the_board_is_obeyed():
    player = touch(six_goblins(), "Corin").fill("On outrolling", "Hold back").tap("Done")
    assert melee(player).fighters[1].counter == "never"


def test_shares_are_not_written_as_a_sum():
    notes = [note for _, note in tiles(at_the_ford().fill("How many", 5).tap("Begin")).values()]
    assert any(re.fullmatch(r"\d+d6, \d+d6 v 2 foes", note) for note in notes)

"""What a form shows is what is in force, and nothing of an earlier one lingers unseen."""

import re

import pytest

from tests.web.player import Player, with_samples, words
from tests.web.players import link_on, route_of
from tests.web.skirmish import at_the_ford, melee, roll, six_goblins, tiles, touch
from tests.web.test_contests_panel import by_hand, entered, standings
from tests.web.test_duel_panel import exchange
from tests.web.test_duel_terms import insulted, sides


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
    player = Player("rules/options").send(
        "page.set", form="options", field="contest_prize", value=7
    )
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
    sender, ending = fought().tap("Apply").tap("Share"), '[aria-label="What became of it"]'
    assert not Player(route_of(link_on(sender))).page.select(ending)
    reader = Player(route_of(link_on(sender.fill("In full"))))
    assert reader.page.select(ending)
    assert not reader.tap("Replay").page.select(ending)
    assert reader.tap("Skip to the end").page.select(ending)


def test_an_order_chosen_on_the_board_is_obeyed():
    player = touch(six_goblins(), "Corin").fill("After beating", "Hold back").tap("Done")
    assert melee(player).fighters[1].counter == "never"


def test_shares_are_not_written_as_a_sum():
    notes = [note for _, note in tiles(at_the_ford().fill("How many", 5).tap("Begin")).values()]
    assert any(re.fullmatch(r"\d+d6, \d+d6 v 2 foes", note) for note in notes)


def test_numbers_in_names_sort_as_numbers():
    player = renamed(renamed(with_samples(), "Jean", "Goblin 11"), "Phillipe", "Goblin 3")
    for route in ("sheets", "contests"):
        assert player.go(route).text.index("Goblin 3") < player.text.index("Goblin 11")


def test_namesakes_are_told_apart_on_the_month_tab():
    text = renamed(with_samples(), "Phillipe", "Jean").go("month").text
    assert "Jean (no. 1)" in text
    assert "Jean (no. 3)" in text


def test_namesakes_are_told_apart_in_a_contest():
    player = by_hand(renamed(with_samples(), "Phillipe", "Jean")).tap("Tick them all")
    assert "Jean (no. 3)" in player.tap("Begin").tap("Roll: Jean (no. 3)").result
    assert sum("Jean (no. 1)" in row for row in standings(player)) == 1


def test_a_new_contest_keeps_only_its_entrants():
    player = Player("contests").fill("Entrants", "Ann 12").fill("In public")
    player.fill_in({"Name": "The Ribbon", "Prize in SP": 9, "Modifier for all": 3}).tap("Begin")
    contest = player.go("contests/new").tap("Begin").campaign.bouts["2"].play
    assert (contest.name, contest.prize, contest.entrants[0].modifier) == ("", 0, 0)


def test_a_shoot_off_starts_at_a_difficulty_that_can_be_hit():
    player = by_hand(Player()).fill("Entrants", "Ann 7, Bob 7, Cy 20").fill("Tournament")
    player.tap("Begin").fill("Real dice", 12, 0).fill("Real dice", 12, 1).tap("Roll: Ann")
    player.tap("Roll: Bob").fill("Who withdraws", "Cy").tap("Withdraw").tap("Run to the end")
    contest = player.tap("Hold a shoot-off").campaign.bouts["1"].play
    assert [each.difficulty for each in contest.rounds[-2:]] == ["Challenging", "Average"]


def test_a_latecomer_leaves_the_dice_typed_for_the_next_round():
    player = by_hand(Player()).fill("Entrants", "Ann 20, Bob 20").fill("Tournament").tap("Begin")
    player.tap("Roll the round").fill("Real dice, Ann", 9).fill("A name and a skill", "Cy 20")
    player.tap("Join the first round").fill("Real dice, Cy", 8).tap("Roll the round")
    assert player.value("Real dice, Ann") == "9"


def test_a_new_duel_keeps_only_its_sides():
    player = with_samples().go("duel").fill("Second side", "Phillipe").fill("Swords")
    player.fill("First side yields", 0).tap("Begin").tap("Abandon").go("duel/new")
    assert (sides(player), player.value("First side yields")) == (["Jean", "Phillipe"], "")
    assert player.control("Pistols").has_attr("checked")


def test_with_causes_both_ways_the_one_offered_is_taken_up():
    player = insulted().tap("Apply to the sheets").go("duel/new").fill("Repartee")
    player.fill("To the first side", 8).tap("Begin")
    exchange(exchange(player, 12, 2), 12, 2).tap("Apply, and offer the duel").tap("Begin")
    duel = player.campaign.bouts[player.campaign.newest].play
    assert duel.sides[duel.injured].name == "Bernadette"


def test_a_new_melee_starts_from_the_usual_terms_and_orders():
    player = at_the_ford().fill("Terms", "Until each yields")
    player.fill("After beating an attack, foe 1", "Hold back").tap("Begin").tap("Abandon")
    second = melee(player.go("melee/new").tap("Begin"))
    assert (second.terms, second.fighters[-1].counter) == ("down", "always")


def test_totals_serve_only_the_attack_that_they_were_typed_for():
    player = roll(six_goblins(), attack=20)
    assert touch(player, "Wat").tap("Done").value("Attack") == "20"
    assert touch(player, "Brenna").tap("Leave").value("Attack") == ""
    assert roll(player, defence=9).value("Attack") == ""


@pytest.mark.parametrize(("chosen", "side"), [("", "Party"), ("Foes", "Foes")])
def test_one_who_rejoins_takes_the_side_on_show(chosen, side):
    player = touch(six_goblins().tap("Attack"), "Corin").tap("Leave").unfold("join")
    player.fill("Newcomer", "Corin")
    assert (player.fill("Side", chosen) if chosen else player).value("Side") == side
    assert melee(player.tap("Join the fight")).fighters[1].side == side
    assert melee(player.tap("Run to the end").reload()).over


def test_dp_are_offered_to_the_party_once_the_melee_is_applied_and_from_then_on():
    player = with_samples().go("melee").tap("Begin").unfold("join")
    player.go("sheets/5").tap("Duplicate").go("melee").fill("Newcomer", "The student (copy)")
    player.tap("Join the fight").tap("End it and keep the wounds")
    route = player.route
    assert "Award DP" not in player.text
    player.tap("Keep the result").go("melee/new").tap("Begin").go(route)
    player.fill("Development Points", 5).tap("Award DP")
    assert player.result == "The master is awarded 5 DP."


def test_a_reason_with_no_change_is_logged():
    player = with_samples().open_sheet("Jean").tap("Edit").fill("Reason", "Warned").tap("Save")
    assert player.campaign.log[-1].text == "Jean: no change (Warned)."


def test_nobody_is_typed_in_dead():
    player = Player("character/new").fill("Name", "Ann")
    for label in ("Swordsmanship", "Horsemanship", "Marksmanship", "Etiquette", "Strength"):
        player.fill(label, 10)
    player.fill_in({"Constitution": 10, "Endurance now": -15}).tap("Save")
    assert "left of 100" in player.error_at("Endurance now")
    assert not player.campaign.sheets

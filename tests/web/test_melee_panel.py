import pytest

from tests.web.player import Player, with_samples, words
from tests.web.skirmish import (
    at_the_ford,
    health,
    melee,
    roll,
    six_goblins,
    strike,
    tiles,
    touch,
    wound,
)


def sparring(counter="Counterattack"):
    """The master against the student, who has this standing order."""
    player = with_samples().go("melee").fill("After beating an attack, foe 1", counter)
    return player.tap("Begin the melee")


def news(player):
    return [words(line) for line in player.page.select(".news > ul > li")]


def shares(player):
    return [int(share.text) for share in player.page.select("output")]


def test_the_worked_example_ends_at_health_16():
    player = Player("melee").tap("Play the worked example")
    for shown in (player.result, player.text):
        assert "25 against 47. The master holds back." in shown
        assert "ahead by 22, Reaction 7 leaves 15, armour 13 leaves 2" in shown
    assert (health(player), player.store) == (["16", "18"], {})
    for in_play in (at_the_ford(), six_goblins()):
        assert health(in_play.go("melee/new").tap("Play the worked example")) == ["16", "18"]
    assert "worked example" not in six_goblins().go("melee").text


def test_the_board_says_who_faces_whom_and_who_is_next():
    player = six_goblins()
    assert tiles(player)["Brenna"] == ("24", "6d6 v Goblin 1 6d6 v Goblin 5")
    assert tiles(player)["Goblin 5"] == ("12", "8d6 v Brenna")
    assert "Brenna attacks Goblin 1 6d6 v 8d6" in player.text
    assert player.page.select_one(".engagements path")["d"].count("M") == 6


def test_two_taps_retarget_and_the_choice_outlasts_rounds_and_deaths():
    player = touch(touch(six_goblins(), "Ysolde"), "Goblin 6")
    assert player.result == "Ysolde engages Goblin 6."
    wound(player, "Goblin 1", 30).tap("Play the round")
    assert "Goblin 6" in tiles(player.reload())["Ysolde"][1]
    assert melee(player).fighters[2].by_hand == "target"


def test_dice_are_divided_unevenly_and_cannot_be_overspent():
    player = touch(with_samples().go("melee").fill("How many", 2).tap("Begin"), "The master")
    assert shares(player.tap("One die more to The student 1")) == [8, 6]
    assert shares(player.tap("One die fewer to The student 2")) == [8, 5]
    assert shares(player.tap("All to The student 2")) == [0, 14]
    assert shares(player.send("combatant.share", id="6", who=0, foe=2, by=1)) == [0, 14]
    assert shares(player.tap("Split evenly")) == [7, 7]
    assert sorted(shares(player.unfold("weighing").tap("Deal the most"))) == [0, 14]
    assert "against no defence" in player.tap("Done").tap("Play the round").unfold("blows").text


def test_a_round_is_told_by_who_was_hurt_and_a_counterattack_is_called_one():
    player = strike(sparring(), attack=20, defence=40, reaction=3, armour=7)
    assert news(player) == ["The master takes 10 from The student’s counterattack."]
    strike(player, attack=48, defence=14, reaction=3, armour=7)
    assert news(player) == [
        "The master takes 34 from The student’s counterattack and The student, and drops."
    ]
    assert "ahead by" not in player.text
    assert "ahead by 34" in player.unfold("blows").text


def test_real_dice_ask_for_the_soak_once_for_each_clash_typed():
    player = roll(sparring(), attack=53)
    assert "Reaction" not in [words(label) for label in player.page.select("label")]
    assert "The student is struck, by 27." in roll(player, defence=26).text
    assert "Type Reaction 3d6 and Armour 3d6" in player.tap("Attack").error_at("Reaction")
    assert not player.page.select("[aria-invalid], .error, .refusal")
    roll(player, attack=23).tap("Attack")
    assert "master is struck in The student’s counterattack, by 3" in player.error_at("Reaction")
    assert not melee(player).attacks
    assert "23 (typed) against 26 (typed)" in player.tap("Attack").result
    assert player.value("Attack") == ""


def test_real_dice_for_a_whole_round_are_asked_about_and_serve_one_attack():
    player = roll(sparring(), attack=53, defence=26).tap("Play the round")
    assert "Type Reaction" in player.result
    roll(player, reaction=18, armour=18, attack=26).tap("Play the round")
    assert "Salle will roll the rest" in player.result
    assert not melee(player).attacks
    tie, after = melee(player.tap("Play the round")).attacks
    assert [tie.attack.typed, after.reaction.typed, after.armour.typed] == [True, False, False]


@pytest.mark.parametrize("button", ["Attack", "Play the round", "Run to the end"])
def test_a_defender_on_ask_me_is_always_asked(button):
    player = roll(sparring("Ask me"), attack=14, defence=48).tap(button)
    assert "The student outrolled The master by 34" in player.text
    assert "Type Reaction 3d6 and Armour 7d6" in player.tap("Counterattack").result
    assert health(roll(player, reaction=10, armour=20).tap("Counterattack")) == ["14", "18"]
    assert health(player.tap("Undo").tap("Hold back")) == ["18", "18"]


def test_the_order_of_attack_can_be_rolled_with_real_dice():
    player = with_samples().go("rules/options").fill("Reaction roll").go("melee").tap("Begin")
    player.fill_in({"The master": 4, "The student": 15}).tap("Roll for the order")
    assert "The student attacks The master" in player.text


def test_one_who_left_rejoins_as_himself_by_either_door():
    player = touch(wound(six_goblins(), "Corin", 10), "Corin").tap("Leave")
    assert tiles(player)["Corin"] == ("8", "left")
    touch(player, "Corin").tap("Rejoin the fight")
    assert melee(player).fighters[1].fighting
    player.tap("Undo").unfold("join").fill("Newcomer", "Corin").tap("Join the fight")
    assert (len(tiles(player)), tiles(player)["Corin"][0]) == (10, "8")
    wound(player, "Corin", 9).tap("Join the fight")
    assert player.error_at("Newcomer") == "Corin is unconscious."


def test_newcomers_are_numbered_on_from_those_who_fell():
    player = wound(six_goblins(), "Goblin 6", 30).unfold("join").fill("How many", 2)
    assert player.tap("Join the fight").result == "Goblin 7 and Goblin 8 join the fight."


def test_orders_are_changed_and_a_fighter_yields():
    player = with_samples().go("melee").fill("Terms", "Until each yields").tap("Begin")
    touch(player, "The master").fill("Yields at Health", 4)
    assert player.result.endswith("counterattack, and yield at 4.")
    player.tap("Done")
    touch(player, "The student").tap("Yield")
    assert player.result == "The student yields. The master wins."


def test_the_fallen_are_tended_on_the_board():
    player = wound(six_goblins(), "Corin", 20)
    assert tiles(touch(player, "Corin").tap("Stabilise"))["Corin"] == ("−2", "stable")
    touch(player, "Corin").fill_in({"Health to restore": 5, "From what": "A salve"}).tap("Heal")
    assert player.result == "Corin is healed (A salve): Health −2 → 3."
    touch(wound(player, "Goblin 1", 13), "Goblin 1").tap("Deal the death blow")
    assert tiles(player)["Goblin 1"] == ("−12", "dead")


def test_a_fighter_has_one_health_before_and_after_the_melee_is_applied():
    player = strike(sparring(), attack=60, defence=20, reaction=7, armour=8).reload()
    assert "at −7, needs 7 on 3d6; dies at −18; 99.98% to live" in player.text
    assert health(player.fill("Real dice", 6).tap("A minute passes")) == ["18", "−8"]
    player.tap("Apply to the sheets").fill("Real dice", 3).tap("A minute passes")
    assert (health(player), player.sheet("The student").health.points) == (["18", "−9"], -9)
    player.go("melee").fill("Foe 1", "A quick foe").tap("Begin").go("melee/6")
    assert (health(player), player.page.find(id="bleeding")) == (["18", "−8"], None)
    assert "as the melee left it" in player.text


def test_one_screen_keeps_the_wounds_passes_the_minutes_and_awards_dp():
    player = wound(wound(six_goblins(), "Corin", 20), "Wat", 40)
    wound(player, "Goblin 2", 14).tap("End it and keep the wounds")
    assert not melee(player.tap("Let the minutes run")).bleeding
    player.tap("Apply to the sheets").fill("Development Points", 5).tap("Award DP")
    assert player.result == "Brenna, Corin and Ysolde are awarded 5 DP each."
    assert [player.sheet(name).dp for name in ("Corin", "Wat", "Old Hale")] == [17, 12, 0]
    assert "Applied. Corin: Health 18 → −2" in player.text
    assert "blank" in player.tap("Award DP").result


def test_a_melee_that_is_abandoned_or_ended_from_a_sheet_shows_no_odds():
    player = sparring().unfold("melee-odds")
    assert "47.8% to wound" in player.text
    player.go("sheets/5").fill("Health to restore", 40).tap("Wound").go("melee")
    assert "The master wins" in player.text
    assert "%" not in player.text
    assert "%" not in player.tap("Undo").tap("Abandon").text


def test_24_fighters_fight_to_an_end():
    player = at_the_ford().fill("How many", 20).tap("Begin").tap("Run to the end")
    assert len(health(player.reload())) == 24
    assert player.page.find(id="verdict")


def test_the_strip_gives_a_blows_outcome_without_its_working():
    player = strike(sparring(), attack=20, defence=40, reaction=3, armour=7)
    assert player.app.desk.result.brief == "The student counterattacks The master: 10 Health lost."
    strike(player, attack=20, defence=14, reaction=3, armour=7)
    assert player.app.desk.result.brief == "The student hits The master: no wound."
    strike(player, attack=20, defence=40, reaction=3, armour=7)
    assert player.app.desk.result.brief.endswith("The master drops unconscious. The student wins.")

from rules.campaign import Rulings
from tests.web.player import Player, with_samples, words
from tests.web.skirmish import at_the_ford, six_goblins, wound
from web.pools import sample


def test_a_fighter_is_typed_in_and_his_pools_add_up():
    player = Player("fighter/new").fill_in({"Name": "Brenna", "Athletics": 2, "Health now": "-3"})
    player.fill_in({"Ability, 1": "Wits", "Dice, ability 1": 4})
    player.fill_in({"Skill, 1": "Axe", "Dice, skill 1": 5, "Skill, 2": "Mail", "Dice, skill 2": 1})
    player.fill_in(
        {"Weapon, 1": "Old axe", "Its skill, weapon 1": "axe", "Material dice, weapon 1": 2}
    )
    player.fill_in(
        {"Weapon, 2": "Knife", "Its skill, weapon 2": "Knife", "Material dice, weapon 2": 1}
    )
    player.fill_in({"Armour, 1": "Hauberk", "Its skill, armour 1": "Mail"}).tap("Save")
    assert "blank" in player.error_at("Material dice, armour 1")
    assert "Save again" in player.fill("Material dice, armour 1", 3).tap("Save").result
    player.tap("Save")
    for shown in (
        "2 + 5 + 2 = 9d6",
        "3 + 1 = 4d6",
        "Axe 5 over its limit",
        "at most 6, by Reaction",
        "Wits 4d6",
    ):
        assert shown in player.text
    assert "unconscious and bleeding" in player.text
    assert "2 + 0 + 1 = 3d6" in player.tap("Use Knife").text
    player.tap("Edit").fill("Weapon, 1", "").tap("Save")
    assert player.sheet("Brenna").weapon.name == "Knife"


def test_gear_and_skills_follow_a_change_of_name():
    player = with_samples().open_sheet("The master").tap("Edit")
    player.fill_in({"Ability, 1": "Grace", "Dice, ability 1": 6, "Base Ability, skill 1": "Grace"})
    player.tap("Save").tap("Edit").fill_in({"Ability, 1": "Poise", "Skill, 1": "Rapier"}).tap(
        "Save"
    )
    assert "4 + 7 + 1 + 2 = 14d6" in player.text
    assert "Rapier 7 at most 12, by Poise" in player.text


def test_a_pool_past_the_limit_is_refused():
    player = with_samples().open_sheet("The master").tap("Edit").fill("Athletics", 195).tap("Save")
    assert "the limit is 200" in player.text
    assert player.value("Athletics") == "195"


def test_a_pool_is_rolled_or_its_total_typed():
    player = with_samples().open_sheet("The master").fill("Tap a pool", 13).tap("Melee pool")
    assert "14 to 84" in player.error_at("Tap a pool")
    player.fill("Tap a pool", 48).tap("Melee pool")
    assert player.result.endswith("The master rolls melee, 4 + 7 + 1 + 2 = 14d6: 48 (typed).")


def test_training_is_itemised_refused_and_paid():
    player = with_samples().open_sheet("The student").tap("Train").tap("Train for 6 DP")
    assert "6 short" in player.error_at("Dice to add")
    player.fill("Development Points", 20).tap("Award DP").tap("Add a teacher")
    assert "6 − 3 (A teacher of 5 dice) = 3 DP" in player.fill("Teacher’s dice", 5).text
    player.fill("Teacher 1", "The master").tap("Add a discount").fill("DP off", 2)
    assert "6 − 5 (The master) − 2 (Facilities) = −1, raised to 1 DP" in player.text
    assert "Is wounded47.8%33.3%" in player.text
    assert "past 10 dice" in player.fill("Dice to add", 9).tap("Train").error_at("Dice to add")
    player.fill("Dice to add", 2).tap("Train for 3 DP")
    assert (player.sheet("The student").skill("Sword").dice, player.sheet("The student").dp) == (
        4,
        17,
    )
    player.fill("Skill", "A new skill").fill("New skill", "Spear").tap("Add a discount")
    player.fill("DP off", 1).tap("Train for 4 DP")
    assert (player.sheet("The student").skill("Spear").dice, player.value("DP off")) == (2, "1")


def test_a_goblin_takes_a_name_and_six_numbers():
    player = Player("fighter/new").fill_in({"Name": "Goblin", "Athletics": 4, "Reaction": 2})
    player.fill_in({"Health dice": 2, "Weapon skill": 3, "Weapon dice": 1, "Armour dice": 1})
    assert "Melee 8d6 · Armour 1d6 · Health 12" in player.text
    goblin = player.fill("A template").tap("Save").sheet("Goblin")
    assert (goblin.melee_pool, goblin.armour_pool, goblin.template) == (8, 1, True)
    assert "Wound" not in [button.text for button in player.buttons()]


def test_an_edit_keeps_who_he_is_and_names_his_player():
    player = at_the_ford("sheets/5").tap("Change the arms")
    before = player.sheet("Old Hale")
    after = player.tap("Edit").fill("Player", " Eve ").tap("Save").sheet("Old Hale")
    assert (after.identity, after.arms, after.player) == (before.identity, before.arms, "Eve")
    assert "PlayerEve" in player.text
    assert "Player changed" in player.result


def test_another_weapon_is_taken_up_when_the_one_in_use_is_removed():
    player = with_samples().go("fighter/5").fill("Weapon, 2", "Axe")
    player.fill_in({"Its skill, weapon 2": "Axe", "Material dice, weapon 2": 2}).tap("Save")
    assert (
        player.tap("Edit").fill("Weapon, 1", "").tap("Save").sheet("The student").weapon.dice == 2
    )
    player.tap("Put away Axe").tap("Edit").fill("Athletics", 4).tap("Save")
    assert player.sheet("The student").weapon is None


def test_a_skill_saved_before_its_armour_comes_to_rest_on_reaction():
    player = Player("fighter/new").fill_in({"Name": "Wat", "Skill, 1": "Mail", "Dice, skill 1": 2})
    player.tap("Save").tap("Edit").fill("Armour, 1", "Hauberk")
    player.fill_in({"Its skill, armour 1": "Mail", "Material dice, armour 1": 3}).tap("Save")
    assert player.sheet("Wat").skill("Mail").ability == "Reaction"
    player.tap("Edit").fill("Armour, 1", "").tap("Save")
    assert player.sheet("Wat").skill("Mail").ability == "Reaction"


def test_a_sheet_is_wounded_and_healed_by_an_amount():
    player = with_samples().go("sheets/5").fill("Health to restore", "-15")
    player.fill("From what", "A fall").tap("Wound")
    assert player.result == "The student is wounded (A fall): Health 18 → 3."
    assert "blank" in player.tap("Wound").error_at("Health to restore")
    player.fill("Health to restore", 40).tap("Heal")
    assert player.result == "The student is healed: Health 3 → 18."


def test_a_negative_health_typed_for_a_man_on_his_feet_is_asked_about():
    player = with_samples().go("fighter/5").fill("Health now", -15).tap("Save")
    assert "To take 15 off" in player.error_at("Health now")
    assert player.sheet("The student").health.points == 18
    assert player.tap("Save").sheet("The student").health.points == -15


def test_the_unconscious_neither_roll_nor_train_nor_teach():
    player = with_samples().go("training/4").fill("Development Points", 99).tap("Award DP")
    player.go("sheets/4").fill("Health to restore", 20).tap("Wound")
    assert not player.page.select("button.tile")
    assert "is unconscious" in player.send("pools_sheet.roll", id="4", pool="melee").result
    assert "is unconscious" in player.tap("Train").tap("Train for").result
    player.go("training/5").tap("Add a teacher").fill("Teacher 1", "The master").tap("Train")
    assert player.error_at("Teacher 1") == "The master is unconscious."


def test_the_minutes_run_on_a_sheet_until_he_is_stable_or_dead():
    player = with_samples().go("sheets/5").fill("Health to restore", 25).tap("Wound")
    assert "needs 7 on 3d6; dies at −18; 99.98% to live" in player.text
    assert "Health −7 → −8" in player.fill("Real dice", 6).tap("A minute passes").result
    assert player.tap("Let the minutes run").sheet("The student").health.state == "stable"
    assert player.tap("Deal the death blow").sheet("The student").health.state == "dead"


def test_a_sheet_shows_the_wounds_of_the_melee_that_holds_him():
    player = wound(six_goblins(), "Corin", 20).go("sheets/2")
    assert "Health −2 of 18" in player.text
    assert "Corin is still in" in player.text
    assert "is unconscious" in player.send("pools_sheet.roll", id="2", pool="melee").result
    assert "Corin is stabilised" in player.send("wounds.stabilise", who="2").result
    assert "is unconscious" in player.go("training/2").tap("End it").tap("Train").result
    assert player.sheet("Corin").health.state == "stable"


def test_an_exact_equal_has_the_gear_in_use():
    player = with_samples().go("fighter/5").fill_in({"Skill, 3": "Axe", "Dice, skill 3": 8})
    player.fill_in({"Weapon, 2": "Axe", "Its skill, weapon 2": "Axe", "Material dice, weapon 2": 1})
    player.tap("Save").tap("Train").fill("Skill", "Axe").fill("Against", "An exact equal")
    assert "Wounds the foe0.33%0.33%" in player.text


def test_a_teacher_serves_one_skill_counts_once_and_can_be_removed():
    player = with_samples().go("training/5").tap("Add a teacher").fill("Teacher’s dice", 5)
    assert "Train for 3 DP" in player.text
    assert "Train for 4 DP" in player.fill("Skill", "Light armour").text
    assert "Teacher 1" not in player.text
    player.fill("Skill", "Sword").tap("Add a teacher").fill("Teacher 2", "The master")
    assert "Train for 1 DP" in player.tap("Remove teacher 1").text
    player.tap("Add a teacher").fill("Teacher 2", "The master").tap("Train")
    assert "already teaching" in player.error_at("Teacher 2")


def test_the_rules_open_with_the_aim_and_state_the_tables_own_options():
    player = at_the_ford("rules")
    assert words(player.page.select_one(".topics a")) == "The aim of play"
    assert "a crowd pairs off" in player.go("rules/foes").text
    assert "divides evenly among all" in player.fill("Divides among all").text
    assert "a crowd pairs off" not in player.text
    assert "drawn after round 200" in player.go("rules/attack").text
    assert "drawn after round 30" in player.fill("★ Rounds before", 30).text
    assert "Only beating" in player.go("rules/wounds").fill("Must beat").text


def test_the_sample_has_something_to_do_everywhere():
    ford = sample.campaign()
    assert (ford, ford.rulings) == (sample.campaign(), Rulings())
    assert [(bout.settled, bout.play.over) for bout in ford.bouts.values()] == [("applied", True)]
    wat = ford.sheets["4"]
    assert (wat.dp, wat.health.points < wat.health.maximum) == (12, True)

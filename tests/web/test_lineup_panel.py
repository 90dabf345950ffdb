from tests.web.player import Player, with_samples
from tests.web.skirmish import at_the_ford, melee, six_goblins, tiles, with_settings


def names(player):
    return [fighter.name for fighter in melee(player).fighters]


def test_a_template_gives_numbered_copies_and_is_never_wounded():
    player = six_goblins()
    goblin = player.sheet("Goblin")
    assert names(player)[3:] == ["Wat", *(f"Goblin {number}" for number in range(1, 7))]
    player.tap("Run to the end").tap("Apply to the sheets")
    assert player.sheet("Goblin") == goblin


def test_a_quick_foe_is_a_name_and_four_numbers():
    player = at_the_ford().fill("Foe 1", "A quick foe").fill_in({"Name": "Rat", "How many": 2})
    player.fill_in({"Melee dice": 4, "Reaction": 3, "Armour": 0, "Health dice": "x"})
    assert "whole number" in player.tap("Begin").error_at("Health dice")
    rat = melee(player.fill("Health dice", 1).tap("Begin")).fighters[-1]
    assert (rat.name, rat.pool, rat.reaction, rat.armour, rat.health.points) == (
        "Rat 2",
        4,
        3,
        0,
        6,
    )


def test_ticking_them_all_leaves_out_the_foes_in_either_order():
    for steps in (("Tick", "Foe"), ("Foe", "Tick")):
        player = at_the_ford()
        for step in steps:
            player.tap("Tick them all") if step == "Tick" else player.fill("Foe 1", "Wat")
        assert names(player.tap("Begin")) == ["Brenna", "Corin", "Ysolde", "Old Hale", "Wat"]


def test_several_lines_of_foes_can_go_first_or_make_a_third_side():
    player = at_the_ford().tap("Add other foes").tap("Add other foes").fill("Foe 2", "Old Hale")
    player.fill("Foe 3", "Ogre").fill("Side, foe 3", "Side C").tap("Remove foe 2")
    player.fill("First to attack", "The foes").tap("Begin")
    assert names(player)[:3] == ["Goblin 1", "Ogre 1", "Brenna"]
    assert tiles(player)["Ogre 1"][1].startswith("Side C · ")


def test_too_many_fighters_or_one_side_alone_is_refused():
    player = at_the_ford().fill("How many", 21).tap("Begin")
    assert player.result == "That makes 25 fighters; a melee holds 24."
    assert "Tick someone" in player.tap("Tick them all").tap("Clear the ticks").tap("Begin").result
    assert not player.campaign.bouts


def test_a_foe_who_has_been_deleted_or_felled_is_not_replaced_unasked():
    player = at_the_ford().fill("Foe 1", "Old Hale")
    player.go("sheets/5").fill("Health to restore", 19).tap("Wound").go("melee").tap("Begin")
    assert player.error_at("Foe 1") == "Old Hale is unconscious."
    player.go("sheets/5").tap("Delete").go("melee").tap("Begin")
    assert (player.value("Foe 1"), player.campaign.bouts) == ("A deleted sheet", {})


def test_a_line_up_is_saved_and_fought_again_with_whoever_still_can():
    player = at_the_ford().fill("Foe 1", "A quick foe").fill_in({"Name": "Rat", "How many": 3})
    player.fill("Terms", "Until each yields").fill("Yields at Health, Corin", 2)
    first = melee(player.fill("Call it", "Cellar").tap("Save the line-up").tap("Begin"))
    player = Player("melee/new", player.tap("Abandon").store)
    assert melee(player.fill("A saved line-up", "Cellar").tap("Begin")) == first
    player.tap("Abandon").go("sheets/1").fill("Health to restore", 30).tap("Wound")
    player.go("sheets/4").tap("Delete").go("melee").fill("A saved line-up", "Cellar")
    assert player.result.endswith("unable to fight: Brenna. Left out: 1 deleted sheet.")
    assert names(player.tap("Begin")) == ["Corin", "Ysolde", "Rat 1", "Rat 2", "Rat 3"]
    player.go("melee/new").tap("Delete Cellar")
    assert "Cellar" not in [lineup.name for lineup in player.campaign.lineups]


def test_the_stalemate_warning_follows_the_pairing():
    player = at_the_ford().fill("How many", 6)
    assert "stalemate" not in player.text
    assert (
        "A stalemate looms" in player.go("rules/options").fill("Divides among all").go("melee").text
    )


def test_an_estimate_has_no_figure_until_it_means_something():
    player = at_the_ford().fill("How many", 2)
    while "Estimating the odds…" in player.text:
        assert "%" not in player.text
        player.send("page.work")
    fights = int(player.text.partition("An estimate from ")[2].split()[0])
    assert fights >= 100
    assert "narrowing" not in player.wait().text


def test_a_table_without_odds_is_shown_none():
    player = with_settings(with_samples(), odds=False).go("melee")
    assert "%" not in player.text
    assert "%" not in player.tap("Begin").unfold("melee-odds").text
    player.go("sheets/5").fill("Health to restore", 25).tap("Wound")
    assert "%" not in player.text + player.go("training/4").text


def test_the_foe_first_suggested_is_always_one_that_can_be_fought():
    assert Player("melee").value("Foe 1") == "The student (sample)"
    player = with_samples().go("sheets/4").tap("Delete").go("melee")
    assert player.value("Foe 1") == "The master (sample)"
    player.tap("Undo").go("fighter/4").fill("Player", "Ada").tap("Save")
    player.go("fighter/5").fill("Player", "Ben").tap("Save").go("melee")
    assert names(player.tap("Begin")) == ["The master", "The student", "Foe"]

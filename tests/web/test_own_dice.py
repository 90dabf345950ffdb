"""Players roll their own: any number of dice on My page, and only the party's in a melee."""

from rules.pools.wounds import Health
from tests.web.player import words
from tests.web.players import device_of, edit, new_referee


def test_a_player_rolls_any_number_of_dice_and_sees_the_total_large():
    cy = device_of(new_referee(), "The student")
    assert cy.value("Number of dice") == "8"
    cy.fill("Number of dice", 6).tap("Roll")
    faces = [int(die["class"][1][1]) for die in cy.page.select(".own-roll .die")]
    assert (len(faces), str(sum(faces))) == (6, words(cy.page.select_one(".own-roll b")))
    assert "1 to 200" in cy.fill("Number of dice", 201).tap("Roll").error_at("Number of dice")
    assert len(cy.tap("Melee pool").page.select(".own-roll .die")) == 8
    assert not cy.campaign.log


def test_he_can_roll_his_health_dice_while_he_lies_bleeding():
    cy = device_of(edit(new_referee(), "The student", health=Health(3, -2)), "The student")
    assert "rolls 3d6" in cy.fill("Number of dice", 3).tap("Roll").result

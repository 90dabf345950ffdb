"""Players roll their own: any number of dice on My page, and only the party's in a melee."""

from rules.pools.wounds import Health
from tests.web.player import words
from tests.web.players import device_of, edit, new_referee
from tests.web.skirmish import at_the_ford, melee, six_goblins

PLAYERS_ROLL = "Players roll, Salle rolls the foes"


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


def asked(referee):
    return [words(label) for label in referee.page.select(".throws label")]


def type_the_least(referee):
    """Type what is asked for until nothing more is, and give the labels."""
    typed = []
    while wanted := [label for label in asked(referee) if label not in typed]:
        referee.fill(wanted[0], referee.control(wanted[0])["placeholder"].removesuffix("d6"))
        typed.append(wanted[0])
    return typed


def test_every_roll_of_the_partys_is_typed_and_none_of_the_foes():
    referee, rollers = six_goblins().tap(PLAYERS_ROLL), set()
    for made in range(1, 13):
        type_the_least(referee)
        cue = words(referee.page.select_one(".throws ~ .prompt"))
        fight = melee(referee.press(referee.page.find(id="next-step")))
        assert len(fight.attacks) == made
        last = fight.attacks[-1]
        # What Salle rolled for the cue is what stands.
        assert last.victim is None or cue.endswith(f"by {last.overage}.")
        rolls = (last.attacker, last.attack), (last.defender, last.defence)
        for who, roll in (*rolls, (last.victim, last.reaction), (last.victim, last.armour)):
            if roll and roll.count:
                assert roll.typed == bool(fight.fighters[who].id)
                rollers.add(roll.typed)
        if fight.over:
            break
    assert rollers == {True, False}
    assert asked(six_goblins().tap(PLAYERS_ROLL).tap("Type the foes’")) == ["Attack", "Defence"]


def test_with_no_players_named_the_first_side_is_the_party():
    referee = at_the_ford()
    for sheet in referee.campaign.sheets.values():
        edit(referee, sheet.name, player="")
    assert asked(referee.tap("Begin the melee").tap(PLAYERS_ROLL)) == ["Attack"]

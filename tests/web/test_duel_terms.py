"""The terms of a duel: nothing chosen changes in silence, and a cause is used once."""

import pytest

from tests.web.player import Player, with_samples
from tests.web.test_duel_panel import exchange


def sides(player):
    return [player.value(f"{side} side") for side in ("First", "Second")]


def has_cause(player):
    return player.control("There is cause").has_attr("checked")


def insulted(player=None):
    """The first side loses a Repartee badly enough to have cause."""
    player = (player or with_samples()).go("duel/new").fill("Repartee").tap("Begin")
    return exchange(exchange(player, 2, 12), 2, 12)


def offered():
    return insulted().tap("Apply, and offer the duel")


def points(player):
    return [player.sheet(name).status_points for name in ("Jean", "Bernadette")]


def test_choosing_one_side_leaves_the_other():
    player = with_samples().go("duel")
    assert sides(player) == ["Jean", "Bernadette"]
    assert sides(player.fill("First side", "Phillipe")) == ["Phillipe", "Bernadette"]


def test_a_duel_from_the_second_sides_sheet_keeps_the_pair():
    assert sides(with_samples().open_sheet("Bernadette").tap("Fight a duel")) == [
        "Bernadette",
        "Jean",
    ]


def test_nobody_takes_the_place_of_a_side_who_was_deleted():
    player = with_samples().go("duel").fill("Second side", "Phillipe")
    player.send("sheets.delete", id="3").go("duel").tap("Begin")
    assert sides(player) == ["Jean", "Choose…"]
    assert "has left the campaign" in player.error_at("Second side")
    assert not player.campaign.bouts


def test_an_order_to_yield_stays_with_its_duellist():
    player = with_samples().go("duel").fill("First side yields", 20).fill("First side", "Phillipe")
    assert player.value("First side yields") == ""
    assert player.fill("First side", "Jean").value("First side yields") == "20"


def test_cause_and_modifiers_serve_one_duel_and_come_back_when_it_is_undone():
    player = with_samples().go("duel").fill("There is cause").fill("To the first side", 2)
    player.tap("Begin").tap("New duel")
    assert (has_cause(player), player.value("To the first side")) == (False, "0")
    player.tap("Undo")
    assert (has_cause(player), player.value("To the first side")) == (True, "2")
    assert "Marksmanship 11 (+2)" in player.text


@pytest.mark.parametrize(
    "mishap",
    [
        lambda player: player,
        lambda player: player.tap("Begin").tap("Undo"),
        lambda player: player.reload(),
        lambda player: Player("duel/new", player.store),
        lambda player: player.tap("Begin").tap("Abandon").tap("New duel"),
    ],
    ids=["none", "undo", "reload", "another tab", "abandoned"],
)
def test_the_offered_duel_costs_the_offender_to_decline(mishap):
    player = mishap(offered())
    assert (sides(player), has_cause(player)) == (["Jean", "Bernadette"], True)
    assert "Declining would cost Bernadette 3 SP." in player.text
    player.tap("Begin").tap("Bernadette declines").tap("Apply")
    assert points(player) == [-2, 2 - 3]


@pytest.mark.parametrize("order", [("Jean", "Bernadette"), ("Bernadette", "Jean")])
def test_the_injured_party_declines_for_nothing_from_either_side(order):
    player = offered().fill("First side", order[0]).fill("Second side", order[1])
    player.tap("Begin").reload().tap("Jean declines").tap("Keep the result")
    assert points(player) == [-2, 2]


def test_a_cause_is_used_once():
    player = offered().tap("Begin")
    assert not has_cause(player.go("duel/new"))
    player.go("duel").tap("Bernadette declines").tap("Apply")
    assert "ffer the duel" not in player.go("duel/6").text
    assert "no longer gives cause" in player.send("duel.challenge", id="6").result
    assert not has_cause(player.go("duel/new"))


def test_a_cause_waits_while_others_fight_and_is_not_theirs():
    player = offered().fill("Second side", "Phillipe")
    assert not has_cause(player)
    player.tap("Begin").tap("Jean declines").tap("Keep").tap("New duel").tap("Offer the duel")
    assert (sides(player), has_cause(player)) == (["Jean", "Bernadette"], True)


def test_practice_gives_no_cause_and_a_deleted_party_has_none():
    assert "has cause" not in insulted().tap("Discard").tap("New duel").page.select_one(
        ".duel-terms"
    ).get_text(" ")
    player = offered().send("sheets.delete", id="2").go("duel/6")
    assert "ffer the duel" not in player.text


def test_strangers_have_cause_by_name():
    player = Player("duel").fill("Name", "Anne").fill("Name", "Blaise", 1)
    insulted(player).tap("Apply, and offer the duel")
    assert "Anne has cause against Blaise. Declining would cost Blaise 1 SP." in player.text


@pytest.mark.parametrize(("who", "cost"), [("Both sides", -3), ("The second side", 0)])
def test_the_referee_says_who_has_a_cause_of_another_kind(who, cost):
    player = with_samples().go("duel").fill("There is cause").fill("Who was wronged", who)
    player.tap("Begin").tap("Bernadette declines").send("bouts.settle", id="6", apply=True)
    assert points(player) == [0, cost]


def test_no_odds_are_given_on_a_man_who_fell_in_an_unapplied_duel():
    player = exchange(with_samples().go("duel").fill("Terms", "To the death").tap("Begin"), 2, 12)
    exchange(player, 2, 12).tap("New duel")
    player.fill("First side", "Jean")
    assert "v Bernadette is over, but not yet applied to" in player.text
    assert "%" not in player.text

"""This game's screens follow the table's own options and settings."""

from dataclasses import replace

import pytest

from rules.campaign import Settings
from rules.dishonor.options import STANDARD
from tests.web.player import with_samples
from web.dishonor.reference import TOPICS


def rules_under(options):
    return {topic.key: " ".join(text for _, text in topic.stated(options)) for topic in TOPICS}


def test_the_rules_open_with_the_aim_of_play():
    assert TOPICS[0].title == "The aim of play"


@pytest.mark.parametrize(
    ("topic", "option", "usual", "own"),
    [
        ("characters", {"at_zero": "down"}, "the character dies", "is down"),
        ("contests", {"tournament_rounds": ("Easy",)}, "3 rounds: Average", "1 round: Easy"),
        ("contests", {"ranking": "points"}, "lasted longer ranks first", "points alone"),
        ("contests", {"contest_prize": 7}, "is 2 SP", "is 7 SP"),
        ("steeplechase", {"obstacles": 9}, "5 obstacles", "9 obstacles"),
        ("steeplechase", {"steeplechase_modifier": False}, "worth more", "worth no more"),
        ("downtime", {"marks_under_14": 1}, "2 weeks", "1 week at"),
        ("downtime", {"marks_from_14": 6}, "up after 4", "up after 6"),
        ("downtime", {"rest_percent": 50}, "equal to Constitution", "50% of Constitution"),
    ],
)
def test_the_rules_state_the_tables_option(topic, option, usual, own):
    standard, changed = (
        rules_under(each)[topic] for each in (STANDARD, replace(STANDARD, **option))
    )
    assert (usual in standard, own in standard) == (True, False)
    assert (usual in changed, own in changed) == (False, True)


def screens(settings):
    player = with_samples()
    player.app.desk.change(replace(player.campaign, settings=settings), "Settings")
    yield player.go("matrix").tap("Roll")
    yield player.open_sheet("Jean").tap("Etiquette")
    yield player.go("contests").fill("Tournament").tap("Tick them all").unfold("contest-odds")
    yield player.tap("Begin").unfold("due").unfold("real-dice").tap("Roll: Jean")
    yield player.tap("New contest").fill("Steeplechase").tap("Begin")
    yield player.tap("Easy")


@pytest.mark.parametrize("odds", [True, False])
def test_a_table_can_hide_the_odds(odds):
    for player in screens(Settings(odds=odds)):
        shown = player.text + player.result
        assert ("%" in shown or "Expected points" in shown) == odds, player.route


@pytest.mark.parametrize("real_dice", [True, False])
def test_real_dice_are_folded_away_unless_the_table_uses_them(real_dice):
    folded = [
        bool(field.find_parent("details"))
        for player in screens(Settings(real_dice=real_dice))
        for field in player.page.select("input[name*=':dice-']")
    ]
    assert folded == [not real_dice] * 7

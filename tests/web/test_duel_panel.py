import pytest

from tests.web.player import Player, with_samples


def exchange(player, first, second):
    player.fill("Real dice", first, 0).fill("Real dice", second, 1)
    return player.press(player.page.find(id="next-pass"))


def test_a_newcomer_finishes_a_duel_in_three_taps():
    player = Player().tap("Duel").tap("Begin the duel").tap("Run to the end")
    assert player.page.find(id="verdict")
    assert "It changes no sheet" in player.text


def test_a_duel_is_resumed_previewed_and_applied_once():
    player = with_samples().go("duel").fill("Terms", "To the death").tap("Begin")
    player = exchange(player, 12, 12).reload().go("duel")
    assert "wound 7 × 15 = 105" in player.text
    assert [gauge.text for gauge in player.page.select(".vigour b")] == ["38", "75"]
    exchange(player, 2, 8)
    assert "Jean: Endurance 143 → −7; now dead." in player.text
    assert player.sheet("Jean").endurance == 143
    player.tap("Apply to the sheets")
    applied = player.campaign
    assert player.sheet("Jean").dead
    assert (player.sheet("Bernadette").endurance, player.sheet("Bernadette").status_points) == (
        75,
        2,
    )
    assert "already been settled" in player.send("bouts.settle", id="6", apply=True).result
    assert player.campaign == applied


def test_an_unapplied_duel_is_pointed_out_and_the_dead_gain_nothing_from_one():
    player = with_samples().go("duel").tap("Begin")
    exchange(player, 12, 2).tap("Bernadette yields")
    for route in ("duel/new", "month"):
        assert "v Bernadette is over, but not yet applied to" in player.go(route).text
    player.go("character/1").fill("Endurance now", 0).tap("Save").go("duel").tap("Apply")
    assert (player.sheet("Jean").status_points, player.sheet("Bernadette").endurance) == (0, 75)


def test_real_dice_do_not_outlive_an_undone_duel():
    player = Player("duel").tap("Begin").fill("Real dice", 12).tap("Undo").tap("Begin")
    assert player.value("Real dice") == ""


def test_practice_changes_no_sheet():
    player = with_samples()
    sheets = player.campaign.sheets
    player.go("duel").tap("Begin").tap("Run to the end").tap("Discard as practice")
    assert player.campaign.sheets == sheets
    assert "Begin the duel" in player.go("duel").text


def test_nobody_duels_himself_or_the_dead():
    player = with_samples().go("duel").fill("Second side", "Jean")
    assert player.value("First side") == "Jean"
    player.tap("Begin")
    assert "someone else" in player.error_at("Second side")
    player.open_sheet("Phillipe").tap("Edit").fill("Endurance now", 0).tap("Save")
    player.go("duel").fill("First side", "Phillipe").tap("Begin")
    assert "Phillipe is dead" in player.error_at("First side")
    assert not player.campaign.bouts


@pytest.mark.parametrize(
    ("label", "bad"),
    [
        ("Name, second", ""),
        ("Marksmanship, second", "abc"),
        ("Endurance, second", "3.5"),
        ("Second side yields", "111"),
    ],
)
def test_a_strangers_bad_number_is_named_beside_its_field(label, bad):
    player = Player("duel").fill(label, bad).tap("Begin")
    assert player.error_at(label)
    other = label.replace("second", "first").replace("Second", "First")
    assert (player.error_at(other), player.value(label)) == ("", bad)


def test_a_bad_roll_spoils_neither_side():
    player = exchange(Player("duel").tap("Begin"), 9, 1)
    assert "2 to 12" in player.error_at("Real dice", 1)
    assert (player.value("Real dice", 0), player.campaign.bouts["1"].play.rolls) == ("9", ())


@pytest.mark.parametrize(
    ("kind", "heading"),
    [
        ("Swords in earnest", "Swords in earnest"),
        ("Exhibition", "First to 3"),
        ("Head to head", "in Swordsmanship"),
    ],
)
def test_every_kind_is_fought_to_a_verdict(kind, heading):
    player = with_samples().go("duel").fill(kind).tap("Begin").tap("Run to the end")
    assert heading in player.text
    assert "Jean wins" in player.result


def test_either_side_can_yield():
    player = exchange(with_samples().go("duel").tap("Begin"), 2, 2).tap("Bernadette yields")
    assert player.result == "Bernadette yields. Jean wins."


def test_the_odds_move_with_each_pass_and_give_way_past_their_size():
    player = Player("duel").fill("Terms", "To the death")
    assert "46.4%" in player.text
    exchange(player.tap("Begin"), 12, 2)
    assert not player.page.select(".chart")
    player.unfold("duel-odds")
    assert "The challenger: 46.4%, 8" in player.text
    assert len(player.page.select(".chart polyline")) == 2
    player.tap("New duel").fill("Endurance", 9000).tap("Begin")
    assert "odds are not shown" in exchange(player, 7, 7).text


def test_a_running_duel_outlasts_new_rulings_and_lost_sheets():
    player = with_samples().go("duel").tap("Begin")
    player.go("rules/options").fill("★ Pistol wound", 1).open_sheet("Jean").tap("Delete").go("duel")
    assert "Jean loses 105" in exchange(player, 2, 12).result
    assert player.tap("Apply").sheet("Bernadette").status_points == 2

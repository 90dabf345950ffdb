from dataclasses import replace

import pytest

from rules.dishonor.samples import samples
from tests.web.player import Player, with_samples, words


def by_hand(player):
    """At the Contests tab, with the folds for single rolls and real dice open."""
    return player.go("contests").unfold("due").unfold("real-dice")


def standings(player):
    return [words(row) for row in player.page.select(".standings > li")]


def test_the_worked_example_leaves_the_campaign_alone():
    player = Player("contests").tap("Play the worked example")
    assert "Bernadette wins with 4.5 points" in player.result
    first, second, third = standings(player)
    assert "target 8, rolled 11typed: success, score 3, worth 4.5 points" in first
    assert "target 6, rolled 8typed: success, score 2, worth 3 points" in second
    assert "target 10, rolled 4typed: miss" in third
    assert player.store == {}


def test_a_public_dead_heat_goes_to_a_shoot_off_and_pays_once():
    player = by_hand(with_samples()).fill("Jean").fill("Others", "Gaston, 11").fill("In public")
    player.fill("Prize in SP", 3).tap("Begin the wager")
    player.fill("Real dice", 9, 0).fill("Real dice", 9, 1).tap("Roll the round")
    assert [row[:2] for row in standings(player)] == ["1=", "1="]
    player.tap("Hold a shoot-off").fill("Real dice", 8, 0).fill("Real dice", 7, 1).tap(
        "Roll: Gaston"
    )
    assert player.value("Real dice") == "8"
    assert "Jean wins with 2 points, after a shoot-off" in player.tap("Roll: Jean").result
    assert "Jean: Status Points 0 → 3." in player.text
    assert player.tap("Apply").sheet("Jean").ledger[0].reason == "Wager in Marksmanship"


@pytest.mark.parametrize("kind", ["Wager", "Tournament", "Steeplechase"])
def test_each_step_survives_a_reload_and_can_be_undone(kind):
    player = with_samples().go("contests").fill(kind).tap("Tick them all").tap("Begin")
    states = [player.campaign]
    while not player.page.find(id="verdict"):
        single = player.unfold("due").page.select(".due button, button.bid")
        player = player.press(single[0]).reload()
        states.append(player.campaign)
    assert len(states) > 3
    for state in reversed(states[:-1]):
        assert player.tap("Undo").campaign == state


def entered(text):
    player = Player("contests").fill("Entrants", text).tap("Begin")
    return [(each.name, each.skill) for each in player.campaign.bouts["1"].play.entrants]


@pytest.mark.parametrize(
    "line",
    [
        *("Jean 11", " Jean\t11 ", "Jean, 11", "Jean: 11", "Jean (11)", "\nJean;11\n", "Jean11"),
        *(
            "Jean - 11",
            "Jean -11",
            "Jean — 11.",
            "- Jean 11",
            "1. Jean 11",
            "11 Jean",
            "Jean\xa011,",
        ),
    ],
)
def test_an_entrant_as_people_type_him(line):
    assert entered(line) == [("Jean", 11)]


@pytest.mark.parametrize(
    "text",
    [
        *("Ann 12, Bob 9", "Ann 12;Bob 9", "Ann 12 and Bob 9", "Ann 12, and Bob 9", "Ann 12 Bob 9"),
        *("Ann (12), Bob (9)", "Ann, 12, Bob, 9", "Ann - 12 / Bob - 9", "1) Ann 12\r\n2) Bob 9"),
    ],
)
def test_two_entrants_as_people_type_them(text):
    assert entered(text) == [("Ann", 12), ("Bob", 9)]


@pytest.mark.parametrize(
    "name",
    ["Louis 14", "Jean-Luc", "Guard 2 of Paris", "Dupont, Jean", "Ann (the elder) Roy", "R2D2"],
)
def test_a_name_keeps_its_own_numbers_and_marks(name):
    assert entered(f"{name} 9") == [(name, 9)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "at least one"),
        ("A 9\nJean", "Line 2"),
        ("Jean 3.5", "“3.5”"),
        ("A 9\nA 8", "entered already"),
        ("Éva 9, eva 8", "entered already"),
        ("Ann 12, Bob", "“Bob” needs"),
        ("A 9\n" * 65, "at most 64"),
        ("A 9, " * 65, "at most 64"),
        pytest.param("A 9 " * 2000, "7,680 characters", id="far too long"),
    ],
)
def test_a_bad_entry_list_is_refused_and_kept(text, cause):
    player = Player("contests").fill("Entrants", text).tap("Begin")
    assert cause in player.error_at("Entrants")
    assert player.value("Entrants") == text


def test_64_entrants_have_odds_and_an_end():
    field = "\n".join(f"Rider {n} {8 + n % 12}" for n in range(64))
    player = Player("contests").fill("Tournament").fill("Entrants", field).tap("Begin")
    assert len(player.unfold("contest-odds").page.select("#fold-contest-odds .chance")) == 64
    assert len(standings(player.tap("Run to the end"))) == 64
    assert player.page.find(id="verdict")


def test_an_impossible_round_is_flagged_before_it_is_rolled():
    player = by_hand(Player()).fill("Tournament").fill("Entrants", "A 8").tap("Begin")
    assert "impossible" not in player.text
    assert "impossible for everyone left" in player.fill("Real dice", 12).tap("Roll: A").text


def test_a_round_under_way_is_not_held_against_those_yet_to_go():
    player = by_hand(Player()).fill("Tournament").fill("Entrants", "A 15\nB 15\nC 3").tap("Begin")
    player.fill("Real dice", 3, 0).fill("Real dice", 12, 1).fill("Real dice", 12, 2)
    assert (
        player.tap("Roll the round").result == "Round 1, Average puts C out. B leads by 9 points."
    )
    assert "B leads by 9 points" in player.fill("Real dice", 6).tap("Roll: A").text
    player.fill("Real dice", 2).tap("Roll: B").fill("Real dice", 2).tap("Roll: A")
    assert player.result.endswith("A wins with 0 points, by lasting longer.")


def test_riders_see_their_chances_and_bid_jump_or_retire():
    player = by_hand(Player()).fill("Steeplechase").fill("Entrants", "A 11\nB 9").tap("Begin")
    assert "A names obstacle 1" in player.text
    assert "Average target 7 · 58.3%" in player.text
    assert "Average0.97" in words(player.page.find(id="fold-expected"))
    player.tap("Average").fill("Real dice", 10).tap("Jump: A")
    assert "A leads by 3 points" in player.text
    assert "A wins with 3 points" in player.tap("Retire: B").result
    assert "Out: retired at Average" in standings(player)[1]


def test_typed_dice_overrule_a_careful_order():
    player = by_hand(Player()).fill("Steeplechase").fill("When Salle rides", "Jump at an even")
    player.fill("Entrants", "A 7").tap("Begin").tap("Average").fill("Real dice", 12).tap(
        "Ride this"
    )
    assert "A wins with 1 point." in player.result


def with_a_court(size):
    player = Player("contests")
    court = (replace(samples()[0], name=f"Courtier {number}") for number in range(size))
    player.app.desk.change(player.campaign.with_new_sheets(*court), "A court")
    return player.send("page.redraw")


def field_of(player):
    return [each.name for each in player.campaign.bouts[player.campaign.newest].play.entrants]


def test_tick_them_all_enters_those_who_are_not_shown_too():
    player = with_a_court(32)
    assert "8 more, not shown" in player.text
    assert len(field_of(player.tap("Tick them all").tap("Begin"))) == 32
    assert not player.tap("New contest").tap("Clear the ticks").page.select(".ticks [checked]")


def test_the_search_is_a_field_in_which_enter_begins_nothing():
    assert with_a_court(30).control("Find by name")["type"] == "search"


def test_tick_them_all_refuses_more_than_a_contest_takes():
    player = with_a_court(65).tap("Tick them all")
    assert "65 entrants, and a contest takes 64" in player.error_at("Find by name")
    assert not player.page.select(".ticks [checked]")
    assert field_of(player.fill("Find", "COURTIER 64").tap("Tick them all").tap("Begin")) == [
        "Courtier 64"
    ]


def test_a_tick_does_not_pass_to_whoever_takes_an_undone_id():
    player = Player("character/roll").fill("Name", "Ann").tap("Roll").go("contests").fill("Ann")
    player.tap("Undo").go("character/roll").fill("Name", "Bob").tap("Roll").go("contests")
    assert not player.control("Bob").has_attr("checked")


def begun(kind="Tournament"):
    player = by_hand(with_samples()).unfold("contest-odds")
    return player.fill(kind).tap("Tick them all").tap("Begin")


def test_shut_folds_hold_no_row_for_each_entrant_unless_dice_were_typed():
    player = with_samples().go("contests").tap("Tick them all").tap("Begin")
    assert not player.page.select(".due, .each-roll")
    player.unfold("real-dice").fill("Real dice, Jean", 9).folds.clear()
    assert "press again" in player.tap("Roll the round").error_at("Real dice, Bernadette")


def test_a_named_contest_gives_its_name_to_the_ledger():
    player = by_hand(with_samples()).fill("Jean").fill("Name, if", " The Cup ")
    player.fill("In public").tap("Begin").fill("Real dice", 9).tap("Roll the round")
    assert player.text.startswith("The Cup Wager in Marksmanship: Average; public, for 2 SP")
    assert player.reload().tap("Apply").sheet("Jean").ledger[0].reason == "The Cup"


def test_salle_asks_before_it_rolls_for_the_rest_of_a_round():
    player = begun("Wager").fill("Real dice, Jean", "45")
    before = player.campaign
    assert player.tap("Roll the round").campaign == before
    assert "press again" in player.error_at("Real dice, Bernadette")
    attempts = player.tap("Roll the round").campaign.bouts["6"].play.rounds[0].attempts
    assert [roll.typed for _, roll in attempts] == [True, False, False]


def test_an_entrant_withdraws_once_and_stands_last():
    player = begun()
    assert "Choose who" in player.tap("Withdraw").error_at("Who withdraws")
    player = player.fill("Who withdraws", "Phillipe").tap("Withdraw")
    assert player.result == "Phillipe withdraws."
    assert "Choose who" in player.tap("Withdraw").error_at("Who withdraws")
    assert "Phillipe 0 points Withdrew" in standings(player.reload().tap("Run to the end"))[-1]


def test_latecomers_join_the_first_round_under_the_same_modifier():
    player = by_hand(with_samples()).fill("Tournament").fill("Phillipe").fill("Modifier", 2)
    player.tap("Begin").fill("Real dice", 12).tap("Roll the round")
    player.fill("From the roster", "Jean").fill("A name and a skill", "Gaston - 9")
    assert player.tap("Join").result == "Jean and Gaston join late."
    contest = player.reload().campaign.bouts["6"].play
    assert (contest.due, {each.modifier for each in contest.entrants}) == ((1, 2), {2})
    assert "Choose a latecomer" in player.tap("Join").error_at("A name and a skill")
    assert "latecomer" not in player.tap("Roll the round").tap("Roll: Phillipe").text


def test_someone_killed_in_mid_contest_rolls_no_more():
    player = (
        begun().open_sheet("Jean").fill("Endurance to restore", 999).tap("Wound").go("contests")
    )
    assert "%" not in player.text
    assert "withdraw him" in player.send("contests.play", id="6", to_end=True).result
    assert not player.tap("Withdraw Jean").tap("Run to").campaign.bouts["6"].play.checks[0]
    assert "Jean is dead" in player.tap("New contest").tap("Begin").error_at("Others")


def test_an_abandoned_contest_has_no_odds_no_leader_and_nobody_to_go():
    player = begun().fill("Real dice", 12).tap("Roll: Jean")
    assert all(claim in player.text for claim in ("%", "leads", "Yet to go"))
    player.tap("Abandon")
    assert not any(claim in player.text for claim in ("%", "leads", "Yet to go", "Still in"))


def test_earlier_rolls_are_drawn_once_they_are_unfolded():
    player = by_hand(Player()).fill("Tournament").fill("Entrants", "A 15").tap("Begin")
    player.fill("Real dice", 9).tap("Roll the round").fill("Real dice", 8).tap("Roll the round")
    assert "Round 1" not in player.text
    assert "Round 1, Average: target 3, rolled 9" in player.unfold("earlier-rolls").text


def test_the_worked_example_is_on_the_opening_screen_and_not_in_a_contest():
    assert "worked example" not in begun().text
    for player in (with_samples().go("contests"), begun().go("contests/new")):
        assert "quiet" in player.page.find(attrs={"data-action": "contests.example"})["class"]
        assert "Bernadette wins" in player.tap("Play the worked example").text


def test_the_podium_has_the_first_three_once_someone_leads():
    player = by_hand(Player()).fill("Entrants", "A 11\nB 12\nC 13\nD 14").tap("Begin")
    assert not player.page.select(".podium li")
    player.fill_in({f"Real dice, {name}": 12 for name in "ABCD"}).tap("Roll the round")
    placed = [words(each) for each in player.page.select(".podium li")]
    assert placed == ["D 8 points", "C 7 points", "B 6 points"]


def test_the_standings_put_the_matrixs_letters_in_words():
    player = Player("contests").fill("Entrants", "Gaston, 25\nLuc, 1").tap("Begin the wager")
    first, second = standings(player.tap("Roll the round"))
    assert "cannot miss" in first
    assert "no chance" in second

"""The scene of a duel, its replay, and what its reports claim."""

from dataclasses import replace

import pytest
from bs4 import BeautifulSoup

from rules.campaign import Settings
from rules.dice import TypedDice
from rules.dishonor.duel import Duel, Duellist, concede, fight
from rules.dishonor.options import Options
from tests.saves.campaigns import copyable
from tests.web.player import Player, with_samples, words
from tests.web.test_duel_panel import exchange
from web.dishonor.duel import panel, replay, report, scene

SIDES = (Duellist("Anne", 11, 100, 100, 50), Duellist("Blaise", 11, 150, 200, 40))


def fought(kind, *passes, **terms):
    duel = Duel(kind, SIDES, **terms)
    for first, second in passes:
        duel = fight(duel, TypedDice({"first": str(first), "second": str(second)}), 1)
    return duel


def finished():
    """Jean loses 60, both miss, and Jean loses 30 more and yields."""
    player = with_samples().go("duel").tap("Begin")
    return exchange(exchange(exchange(player, 2, 9), 2, 2), 2, 7)


def endurance(player):
    return [words(each) for each in player.page.select(".vigour b")]


def test_a_bar_shows_what_is_left_the_wound_and_where_he_yields():
    anne, blaise = scene.at(fought("pistols", (11, 2)), 1).corners
    assert blaise.bar == scene.Gauge(90, 200, -60, full=45, moved=30, marks=(20,), low=True)
    assert anne.bar == scene.Gauge(100, 100, 0, full=100, moved=0, marks=(50,))


def test_a_mortal_wound_takes_only_what_the_bar_had():
    anne, blaise = scene.at(fought("pistols", (2, 12), (2, 12), terms="to the death"), 2).corners
    assert (anne.bar.now, anne.bar.full, anne.bar.moved, anne.bar.marks) == (-50, 0, 25, ())
    assert (anne.fate, blaise.fate) == ("Dead", "Wins")


@pytest.mark.parametrize(
    ("kind", "rolls", "line"),
    [
        ("pistols", (9, 8), "Both shots strike: Anne loses 15, and Blaise 30."),
        ("pistols", (2, 8), "Blaise’s shot strikes home: Anne loses 15."),
        ("pistols", (7, 2), "Anne only grazes the other: no wound."),
        ("pistols", (7, 7), "Both shots only graze: no wound."),
        ("pistols", (2, 6), "Both shots go wide."),
        ("swords", (10, 8), "Anne’s blade goes home: Blaise loses 30."),
        ("swords", (2, 7), "Blaise takes the pass, but draws no blood."),
        ("swords", (9, 9), "Steel meets steel, and neither gets through."),
        ("exhibition", (9, 10), "A touch to Blaise."),
        ("repartee", (3, 3), "Both sallies fall flat."),
        ("trial", (8, 3), "Anne takes the pass."),
    ],
)
def test_one_line_tells_the_pass(kind, rolls, line):
    assert scene.at(fought(kind, rolls), 1).line == line


def test_a_shot_never_fired_has_no_dice():
    duel = fought("pistols", (12, 12), terms="first blood", options=Options(pistol_fire="in turn"))
    assert scene.at(duel, 1).corners[1].throw == scene.PassDice(None, "no shot", took=False)


def test_a_replay_steps_both_ways_and_changes_nothing():
    player = finished()
    campaign = player.campaign
    assert endurance(player.tap("Replay")) == ["143", "120"]
    assert endurance(player.tap("First pass")) == ["83", "120"]
    assert "Both shots go wide" in player.tap("Next pass").text
    assert "Jean loses 60" in words(player.tap("Back").reload().page.select_one(".telling"))
    assert "Bernadette wins" not in player.text + player.result
    assert "Pass 2" not in player.text
    assert endurance(player.tap("Skip to the end")) == ["53", "120"]
    assert player.campaign == campaign
    assert player.tap("Apply").sheet("Jean").endurance == 53


def test_a_duel_fought_again_after_an_undo_shows_its_ending():
    player = finished().tap("Replay").tap("Undo")
    assert "Jean yields. Bernadette wins." in exchange(player, 2, 7).text


@pytest.mark.parametrize(("way", "field"), [("Link", "link"), ("Embed", "url")])
def test_a_reader_replays_a_link_or_an_embed(way, field):
    address = copyable(finished().tap("Share").fill(way), field)
    reader = Player(address.split("#/")[1], framed=way == "Embed")
    assert endurance(reader.tap("Replay").tap("First pass")) == ["83", "120"]
    assert "Bernadette wins" in reader.tap("Next pass").tap("Next pass").text
    assert not reader.campaign.bouts


def test_an_unseen_duel_gives_nothing_away_until_its_last_pass():
    desk = Player().app.desk
    won, lost = (fought("pistols", (2, 2), *rest) for rest in ([(2, 12)], [(12, 2), (12, 2)]))

    def seen(duel):
        html = panel.show(desk, "", duel, unseen=True, source="Dice checked")
        return words(BeautifulSoup(html, "lxml"))

    assert seen(won) == seen(lost)
    assert "Dice checked" in seen(won)
    assert not replay.ended(desk, won, unseen=True)
    replay.wind(desk, replay.key(won), 2)
    assert "Anne yields. Blaise wins." in seen(won)
    assert "Anne wins." not in seen(lost)


def test_a_duel_that_came_by_link_is_as_its_sender_tells_it():
    player, told = finished(), "As its sender tells it"
    bout = replace(player.campaign.bouts["6"], origin="abc")
    player.app.desk.change(replace(player.campaign, bouts={"6": bout}), "Came by link")
    assert player.go("duel/6").text.count(told) == 1
    assert player.tap("Replay").text.count(told) == 1


def test_a_table_can_hide_every_odd():
    player = with_samples().unfold("duel-odds")
    player.app.desk.change(replace(player.campaign, settings=Settings(odds=False)), "No odds")
    texts = [player.go("duel").text]
    texts += [player.tap(name).text for name in ("Begin", "Run to the end", "Replay")]
    assert not any("%" in text or "odds" in text for text in texts)


@pytest.mark.parametrize("button", ["First pass", "Run to the end"])
def test_salle_asks_before_it_rolls_for_the_other_side(button):
    player = Player("duel").tap("Begin").fill("Real dice", "45").tap(button)
    assert "press again" in player.error_at("Real dice", 1)
    assert not player.campaign.bouts["1"].play.rolls
    first, second = player.tap(button).campaign.bouts["1"].play.rolls[0]
    assert (first.faces, first.typed, second.typed) == ((4, 5), True, False)


def test_a_running_duel_says_when_a_sheet_has_changed_under_it():
    player = with_samples().go("duel").tap("Begin")
    player.go("character/1").fill("Endurance now", 40).tap("Save").go("duel")
    assert "Jean loses 103 Endurance by a change on the sheet." in player.text
    player.go("character/1").fill("Endurance now", 0).tap("Save").go("duel")
    assert "Jean is dead, of a wound from outside" in player.text
    assert "%" not in player.text


def test_a_strangers_points_are_told_unless_it_was_practice():
    player = exchange(Player("duel").tap("Begin"), 12, 2)
    assert "Worth +2 SP to The challenger" in player.text
    assert "SP" not in player.tap("Discard as practice").text


def test_nobody_is_said_to_meet_in_a_duel_that_was_declined():
    (story,) = report.account(concede(fought("swords"), 1))
    assert story.paragraphs[0] == "A meeting is proposed between Anne and Blaise, until one yields."

"""The month's dice as the referee and his players meet them, each in a browser of his own."""

import re
from dataclasses import replace
from unittest.mock import patch

from rules.dishonor.calendar import Month
from rules.month import checking, reports
from rules.reports.month import OwnCheck, WeekSpent
from tests.web.months import (
    ARMAND,
    awaiting_orders,
    paste,
    referee_of,
    resolve,
    sample_referee,
    send,
    writing,
    writing_when_called,
)
from tests.web.player import Player
from tests.web.players import delivery_in, device_of, edit, hear, link_for, route_of, thread_of
from web.ui import my_past


def report_for(referee, player):
    return hear(player, thread_of(referee))


def dice_card(player):
    return " ".join(player.page.select_one("#last-month-dice").get_text().split())


def played():
    """The sample's orders are the referee's own typing: the player has sent none."""
    referee = sample_referee()
    player = device_of(referee, ARMAND)
    return resolve(referee), player


def with_dice(referee, player, change):
    """From a referee whose Salle has been tampered with."""
    honest = checking.dice_report
    with patch.object(checking, "dice_report", lambda *args: change(honest(*args))):
        return dice_card(report_for(referee, player))


def test_a_device_checks_the_dice_though_the_referee_typed_the_orders():
    referee, player = played()
    assert not player.page.select("#last-month-dice")
    card = dice_card(report_for(referee, player.reload()))
    assert re.search(r"Dice checked.*Week \d, \w+: \d\+\d", card)
    assert "correction" not in player.text
    assert not re.search("secret|seal|[0-9a-f]{16}", player.text)


def test_a_new_phone_says_that_it_could_not_check_even_with_the_old_link_afterwards():
    referee = sample_referee()
    old = link_for(referee, ARMAND)
    thread_of(resolve(referee))
    phone = report_for(referee, device_of(referee, ARMAND))
    assert "could not check" in dice_card(phone)
    phone.go(route_of(old))
    assert "could not check" in dice_card(report_for(referee, phone))


def test_a_device_says_what_did_not_hold():
    referee, player = played()

    def sixes(dice):
        return replace(dice, rolls=(replace(dice.rolls[0], faces="6" * 8), *dice.rolls[1:]))

    cards = {
        "not the dice that were promised": lambda dice: replace(dice, secret="0" * 32),
        "not what the month’s dice gave (week": sixes,
        "did not bring your rolls": lambda dice: None,
    }
    for said, change in cards.items():
        card = with_dice(referee, player, change)
        assert said in card
        assert "Dice checked" not in card


def test_the_dead_can_check_the_dice_of_their_last_month():
    referee, player = played()
    edit(referee, ARMAND, endurance=0, dead=True)
    assert "Dice checked" in dice_card(report_for(referee, player))
    assert "Write my orders" not in player.text


def test_each_opening_of_the_sample_has_its_own_dice_and_stores_no_secret():
    seals = set()
    for _ in range(2):
        referee = resolve(Player("campaign").tap("Open the sample campaign"))
        assert not delivery_in(link_for(referee, ARMAND)).reports
        player = report_for(referee, device_of(referee, ARMAND))
        dice = my_past.reports(player.app.desk, referee.sheet(ARMAND).identity)[0].dice
        seals.add(referee.campaign.chronicles["1"].seal)
        assert dice.secret not in "".join(referee.app.desk.library.records.values())
    assert len(seals) == 2


def test_a_month_sealed_in_format_2_is_checked_and_so_is_the_next():
    campaign = awaiting_orders()
    month = Month(campaign.month.date, campaign.month.events, "ab" * 16, "cd" * 16)
    referee = referee_of(replace(campaign, month=month))
    player = device_of(referee, ARMAND)
    for _ in range(3):
        resolve(referee)
        assert "Dice checked" in dice_card(report_for(referee, player))


def test_a_correction_has_the_same_dice_is_marked_and_takes_no_more_orders():
    referee = sample_referee()
    player = writing(referee, ARMAND)
    late = send(player, {"Week 1": "Rest"})
    first = dice_card(report_for(resolve(referee), player))
    undone = referee.send("page.undo").campaign
    assert "players’ orders for it are refused" in paste(referee, late).text
    assert referee.campaign == undone
    assert "marked as corrections" in referee.go("month").tap("Resolve the month").text
    card = dice_card(report_for(referee.tap("End the month"), player))
    assert "A correction" in player.text
    assert card.partition("Dice checked")[1:] == first.partition("Dice checked")[1:]


def test_a_replay_must_show_the_rolls_that_were_checked():
    referee, player = played()
    honest = reports.to_send

    def retold(*args):
        report = honest(*args)
        week = WeekSpent("court", "Someone", OwnCheck("66", 7, 5))
        return report and replace(report, weeks=(week, *report.weeks[1:]))

    with patch.object(reports, "to_send", retold):
        card = dice_card(report_for(referee, player))
    assert "not what the month’s dice gave (week 1, check)" in card
    assert "Dice checked" not in card


def test_another_opening_of_the_sample_raises_no_false_alarm():
    player = Player("me")
    for _ in range(2):
        referee = Player("campaign").tap("Open the sample campaign")
        player.go(route_of(link_for(referee, ARMAND))).tap("This is me")
        assert "Ask the referee" not in player.go(f"{player.route}/month/1").text
        assert "Dice checked" in dice_card(report_for(resolve(referee), player))


def test_a_challenge_that_reached_nobody_is_among_the_reports_lapses():
    referee = referee_of(awaiting_orders())
    player = writing_when_called(referee, ARMAND)
    link = send(player, {"Challenge": "Captain Morvan"})
    paste(referee.open_sheet("Captain Morvan").tap("Delete"), link)
    assert (
        "Captain Morvan is no longer in the campaign" in report_for(resolve(referee), player).text
    )


def test_late_orders_are_offered_without_a_warning_even_after_a_withdrawal():
    referee = sample_referee()
    late = send(writing(referee, ARMAND), {"Week 1": "Rest"})
    resolve(referee.go("diary/1").tap("Withdraw the orders"))
    assert "not taken" not in paste(referee, late).text
    assert referee.tap("Carry to April").campaign.orders["1"].weeks[0].action == "rest"

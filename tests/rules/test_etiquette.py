"""Paying court, occasions, and judgements that are checks."""

from dataclasses import replace
from fractions import Fraction

import pytest

from rules.dishonor.calendar import Event
from rules.dishonor.orders import Challenge, Judgement, Week
from rules.dishonor.rolls import DiceReport
from rules.month import checking, sealing
from rules.month.events import with_event
from rules.month.letters import Letter
from rules.month.orders import Court, judge, take
from rules.month.resolution import resolve
from tests.rules.test_month import ALL_ON, ENTER, IDLE, SECRET, court, man, reasons, weeks

TO_BOB = Week("court", patron="2")


def points(outcome, id):
    return outcome.diaries[id].sheet.status_points


@pytest.mark.parametrize(("level", "cap", "gain"), [(5, 4, 1), (8, 4, 4), (12, 4, 4), (12, 6, 6)])
def test_court_gains_the_difference_in_levels_up_to_the_cap(level, cap, gain):
    sheets, options = (man("Ann", skill=21), man("Bob", level)), replace(ALL_ON, court_points=cap)
    assert points(resolve(court(*sheets, options=options, Ann=weeks(TO_BOB))), "1") == gain


def test_the_forecast_gives_the_odds_after_that_months_training():
    school = Week("train", "etiquette")
    campaign = court(man("Ann", skill=7), man("Bob", 8), Ann=weeks(school, school, TO_BOB))
    foreseen = Court(campaign).forecast("1")
    assert (foreseen.attempts[3].chance, foreseen.to_win) == (Fraction(21, 36), 4)
    assert foreseen.sheet.status_points == 0


def test_a_patron_gains_once_and_only_if_someone_succeeds():
    def patrons_gain(skill):
        sheets = man("Ann", skill=skill), man("Bob", 12), man("Cy", skill=skill)
        return points(resolve(court(*sheets, Ann=weeks(TO_BOB), Cy=weeks(IDLE, TO_BOB))), "2")

    assert (patrons_gain(21), patrons_gain(3)) == (1, 0)


def test_court_lapses_the_second_time_and_with_an_equal():
    sheets = man("Ann", skill=21), man("Bob", 6), man("Cy")
    outcome = resolve(court(*sheets, Ann=weeks(TO_BOB, TO_BOB, Week("court", patron="3"))))
    assert points(outcome, "1") == 2
    assert reasons(outcome) == [
        (2, "Bob can be courted only once a month."),
        (3, "Ann needs a patron of higher Social Level than Cy."),
    ]


def test_a_patron_killed_earlier_in_the_month_is_not_courted():
    orders = weeks(IDLE, TO_BOB, challenges=(Challenge(1, "2", "pistols", "to the death"),))
    sheets = man("Ann", skill=21), man("Bob", 6, skill=3)
    outcome = resolve(court(*sheets, Ann=orders, Bob=weeks(accepts="any")))
    assert [(week, "is dead" in why) for week, why in reasons(outcome)] == [(2, True)]


def test_a_letter_names_its_patron_by_identity_and_never_by_number():
    orders = weeks(Week("court", patron="bob"), TO_BOB)
    campaign, _ = take(court(man("Ann"), man("Bob", 6)), [Letter("c", "ann", "Ann", orders)])
    assert [week.patron for week in campaign.orders["1"].weeks[:2]] == ["2", ""]


def test_every_guest_who_succeeds_gains_an_occasions_points():
    sheets = man("Ann", skill=21), man("Bob", skill=20), man("Cy", skill=3)
    campaign = court(*sheets, **{each.name: weeks(ENTER) for each in sheets})
    campaign = with_event(campaign, 1, Event(1, "The Ball", "occasion", "etiquette", prize=3))
    assert Court(campaign).forecast("1").to_win == 3
    outcome = resolve(campaign)
    assert [points(outcome, id) for id in "123"] == [3, 3, 0]
    told = outcome.campaign.chronicles["1"].attempts
    assert [(each.name, each.success) for each in told] == [("Ann", 1), ("Bob", 1), ("Cy", 0)]
    assert not outcome.bouts


@pytest.mark.parametrize(("skill", "gains"), [(21, True), (3, False)])
def test_a_missed_judgement_brings_only_its_reply(skill, gains):
    campaign = court(man("Ann", skill=skill), Ann=weeks(Week("other", words="Leap the gate")))
    ruled = Judgement(3, 50, "A gate was leapt.", "It is high.", "horsemanship", "Challenging")
    outcome = resolve(judge(campaign, {("1", 1): ruled}))
    past = outcome.campaign.chronicles["1"]
    assert (points(outcome, "1"), len(past.news)) == (3 * gains, gains)
    assert outcome.campaign.sheets["1"].purse.crowns == 50 * gains - 8
    assert [(each.identity, each.text) for each in past.replies] == [("ann", "It is high.")]


def test_a_check_is_thrown_from_his_own_sealed_dice_and_his_device_can_check_it():
    past = resolve(court(man("Ann"), man("Bob", 9), Ann=weeks(TO_BOB))).campaign.chronicles["1"]
    assert past.attempts[0].roll == sealing.dice(SECRET, "1 court ann bob").roll(2)
    (rolls,) = dict(past.rolls)["ann"]
    assert rolls.faces == "".join(map(str, past.attempts[0].roll.faces))
    seals = checking.noted(checking.Seals(), 1, sealing.seal(SECRET))
    assert checking.check(seals, 1, DiceReport(SECRET, (rolls,)), "ann").finding == "checked"

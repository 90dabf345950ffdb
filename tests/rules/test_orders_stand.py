"""Orders mean what their writer meant, whatever changes around them."""

from dataclasses import replace

import pytest

from rules.dishonor.character import MAX_LEDGER, MAX_POINTS, Award
from rules.dishonor.orders import Answer, Challenge, Judgement, Week
from rules.dishonor.purse import MAX_CROWNS, Purse
from rules.month import clubs
from rules.month.addressing import Directory, with_marks
from rules.month.events import with_event
from rules.month.letters import BY_NAME, Letter
from rules.month.orders import Court, withdraw
from tests.rules.test_month import (
    CLUB,
    ENTER,
    IDLE,
    REST,
    SHOOT,
    court,
    man,
    reasons,
    resolve,
    weeks,
)

PRAY = Week("other", words="Pray")


def addressed(campaign, foe, name):
    letter = Letter("c", "ann", "Ann", weeks(challenges=(Challenge(1, foe),)), (name,))
    orders = Directory(campaign).addressed(letter)
    return [each.foe for each in orders.challenges] + [why for _, why in orders.astray]


def fought(campaign):
    return [bool(each.play.rolls) for each in resolve(campaign).bouts.values()]


def test_a_renamed_foe_is_still_challenged_and_a_replaced_one_is_remarked_on():
    assert addressed(court(man("Ann"), man("Robert", identity="bob")), "bob", "Bob") == ["2"]
    assert addressed(court(man("Ann"), man("Bob", identity="other")), "bob", "Bob") == [
        "Bob has been replaced by another character of that name, so no challenge."
    ]


@pytest.mark.parametrize("foe", ["bob", BY_NAME, "9"])
def test_a_dead_fathers_name_is_no_ambiguity(foe):
    father = man("Bob", identity="father", endurance=0, dead=True)
    assert addressed(court(man("Ann"), father, man("Bob")), foe, "Bob") == ["3"]


def test_a_typed_name_does_not_find_someone_hidden():
    campaign = court(man("Ann"), man("Bob", visibility="hidden"))
    assert addressed(campaign, BY_NAME, "Bob") == ["Nobody is called “Bob”, so no challenge."]


def test_a_club_in_the_place_of_another_is_not_joined():
    shut = clubs.without_club(court(man("Ann"), Ann=weeks(club=CLUB.key)), CLUB.name)
    outcome = resolve(clubs.with_club(shut, replace(CLUB, identity="new")))
    assert not outcome.campaign.sheets["1"].club
    assert "another has replaced it" in reasons(outcome)[0][1]


@pytest.mark.parametrize("entry", [ENTER, Week("event", event=SHOOT.key)])
def test_a_renamed_event_keeps_its_entrants_and_a_replacement_does_not(entry):
    before = court(man("Ann"), Ann=weeks(IDLE, IDLE, IDLE, entry))
    renamed = replace(SHOOT, name="The Butts", prize=9, identity="new")
    assert len(resolve(with_event(before, 4, renamed)).bouts) == 1
    for replaced in (
        with_event(before, 4, replace(renamed, skill="etiquette")),
        with_event(with_event(before, 4, None), 4, renamed),
    ):
        assert reasons(resolve(replaced)) == [(4, "The Butts is not the event that was entered.")]


def test_withdrawn_orders_leave_their_standing_orders():
    campaign = court(
        man("Ann"),
        man("Bob", player=""),
        Ann=weeks(challenges=(Challenge(1, "2"),)),
        Bob=weeks(REST, accepts="none", yields_at=75),
    )
    campaign = withdraw(campaign, "2")
    assert Court(campaign).orders("2") == weeks(accepts="none", yields_at=75)
    assert (list(Court(campaign).given), fought(campaign)) == (["1"], [False])


def test_a_correction_keeps_cause_and_the_judgements_that_still_apply():
    judged = replace(PRAY, judgement=Judgement(3))
    before = weeks(judged, challenges=(Challenge(2, "2", with_cause=True),))
    asked = Challenge(1, "3"), Challenge(1, "2", "repartee"), Challenge(3, "2"), Challenge(4, "2")
    after = with_marks(weeks(Week("other", words="Sin"), PRAY, PRAY, challenges=asked), before)
    assert [each.with_cause for each in after.challenges] == [False, False, True, False]
    assert [each.judgement for each in after.weeks] == [None, Judgement(3), None, None]


@pytest.mark.parametrize("standing", ["any", "none"])
@pytest.mark.parametrize(
    ("to", "counts"),
    [
        (Challenge(2, "1"), True),
        (Challenge(3, "1"), False),
        (Challenge(2, "3"), False),
        (Challenge(2, "1", "pistols"), False),
        (Challenge(2, "1", terms="one exchange"), False),
    ],
)
def test_an_answer_counts_only_for_its_challenger_week_weapons_and_terms(standing, to, counts):
    usually = standing == "any"
    campaign = court(
        *map(man, ("Ann", "Bob", "Cy")),
        Ann=weeks(challenges=(Challenge(2, "2"),)),
        Bob=weeks(accepts=standing, answers=(Answer(to, not usually),)),
    )
    assert fought(campaign) == [usually != counts]


def test_a_player_with_no_orders_cannot_be_challenged_and_the_referees_man_can():
    asked = weeks(challenges=(Challenge(1, "2", with_cause=True), Challenge(2, "3")))
    outcome = resolve(court(man("Ann"), man("Bob"), man("Cy", player=""), Ann=asked))
    assert [each.week for each in outcome.bouts.values()] == [2]
    assert reasons(outcome) == [(1, "Bob sent no orders and is indisposed, so there is no duel.")]
    assert (outcome.diaries["2"].sheet.ledger, outcome.campaign.sheets["2"].purse.debt) == ((), 8)


def test_a_full_purse_is_named_and_blocks_nobody():
    outcome = resolve(court(man("Ann", purse=Purse(MAX_CROWNS - 5, 20)), man("Bob")))
    assert outcome.campaign.sheets["1"].purse.crowns == MAX_CROWNS - 8
    assert reasons(outcome) == [
        (0, "A purse stops at 9,999,999 crowns, so 15 of “Allowance” is left out.")
    ]


def test_a_ledger_past_its_points_is_named_and_blocks_nobody():
    sheet = man("Ann", club=CLUB.name, ledger=(Award(100, "Luck"),) * MAX_LEDGER)
    outcome = resolve(court(sheet))
    assert outcome.campaign.months[0][0].points == MAX_POINTS + 2
    assert reasons(outcome) == [
        (0, "The ledger is full, and keeps 9,999 of its 50,000 Status Points.")
    ]

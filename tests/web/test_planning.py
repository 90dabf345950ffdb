"""The form of orders as a player plans with it: worth, the meter, Who's Who, and her own words."""

from dataclasses import replace

import pytest

from rules.dishonor import status
from rules.dishonor.chronicle import PrivateReply
from rules.dishonor.orders import MAX_NOTE, Challenge, Orders
from tests.web.months import ARMAND, ISAURE, awaiting_orders, paste, referee_of, resolve, send
from tests.web.player import words
from tests.web.players import device_of, edit, hear, thread_of
from web.ui import player_characters

COURT = awaiting_orders()


def planning(court=COURT):
    referee = referee_of(court)
    return referee, hear(device_of(referee, ARMAND), thread_of(referee)).tap("Write my orders")


def weeks(player):
    return [player.value(f"Week {week}") for week in (1, 2, 3, 4)]


def meter(player):
    (found,) = player.page.select(".meter")
    return words(found), [float(each["width"]) for each in found.select("rect")]


def test_the_form_gives_the_aim_the_date_and_what_each_choice_is_worth():
    _, player = planning()
    assert "due by Sunday 8 March" in player.text
    assert "End the month with 15 and you rise a level; with under 4 you drop one." in player.text
    cards = [words(each) for each in player.page.select(".pastimes button")]
    assert {
        "Week 2: The Provost’s Foils +3 SP for a win; 97% to pass the first round",
        "Carouse +1 SP for 4 crowns",
        "Pay court to Thibault d’Orsay 72% chance of +3 SP",
        "Train Etiquette 8 → 9 in 2 weeks",
    } <= set(cards)
    assert "8 → 9 this week" in player.tap("Train Etiquette").text


def test_what_he_has_no_chance_at_is_no_card_and_brings_no_hope():
    clumsy = replace(COURT.sheets["1"], swordsmanship=5, etiquette=3, social_level=8)
    _, player = planning(COURT.with_sheet("1", clumsy))
    cards = " ".join(map(words, player.page.select(".pastimes button")))
    assert "The Belrive Chase" in cards
    assert "Foils" not in cards
    assert "Pay court" not in cards
    assert "0% to pass" in player.fill("Week 2", "Enter The Provost’s Foils").text
    assert "with luck" not in meter(player)[0]


def test_taps_fill_the_weeks_in_turn_and_the_meter_follows():
    referee, player = planning()
    assert meter(player)[0].startswith("5 SP, 37 crowns left Stays at Social Level 4 4 SP to stay")
    player.tap("Carouse").tap("Pay court").tap("Week 2: The Provost").tap("Pay court")
    assert weeks(player) == ["Carouse", "Enter The Provost’s Foils", "Pay court", "Pay court"]
    told, (hoped, sure) = meter(player)
    assert told.startswith("6 SP (")
    assert hoped > sure == 40
    orders = paste(referee, send(player, {})).campaign.orders["1"]
    patrons = [referee.campaign.sheets[week.patron].name for week in orders.weeks[2:]]
    assert patrons[0] == "Thibault d’Orsay" != patrons[1]
    assert "Now send this link" in player.text
    assert weeks(player.tap("Clear the weeks")) == ["Idle"] * 4


def test_taps_made_before_the_page_is_drawn_again_each_find_a_week():
    _, player = planning()
    card = player.page.select_one(".pastimes .carouse")
    for _ in range(5):
        player.press(card)
    assert weeks(player) == ["Carouse"] * 4
    assert "All four weeks are taken" in player.result


@pytest.mark.parametrize("accepts", ["Any challenge", "Any but", "Only if", "No challenge"])
def test_a_standing_order_says_that_she_can_die_just_when_it_accepts_a_wounding_duel(accepts):
    referee, player = planning()
    orders = paste(referee, send(player, {"Accepts": accepts})).campaign.orders["1"]
    deadly = orders.would_accept("2", Challenge(1, "1", "pistols", "one exchange"))
    assert ("You can be killed" in player.text) == deadly
    assert ("You cannot be hurt or killed" in player.text) != deadly


def test_whos_who_leads_to_a_bloodless_challenge_or_to_court_and_names_nobody_hidden():
    spy = replace(COURT.sheets["11"], name="The Spy", identity="spy", visibility="hidden")
    referee, player = planning(COURT.with_new_sheets(spy))
    assert len(player.tap("Who’s Who").page.select(".whos-who > li")) == len(COURT.sheets)
    assert "The Spy" not in player.text
    player.tap(f"Challenge {ISAURE}").tap("Who’s Who").tap(f"Challenge {ISAURE}")
    player.tap("Who’s Who").tap(f"Pay court to {ISAURE}")
    orders = paste(referee, send(player, {})).campaign.orders["1"]
    assert (orders.challenges, orders.weeks[0].patron) == ((Challenge(1, "5", "exhibition"),), "5")


def test_a_note_a_taunt_and_a_letter_reach_the_referee_who_can_reply():
    referee, player = planning()
    player.fill("Challenge", ISAURE).fill("A note", "x" * (MAX_NOTE + 1)).tap("Finish my orders")
    assert str(MAX_NOTE) in player.error_at("A note")
    said = {"A note": "Is <b> back?", "Taunt": "En garde.", "A letter": "Sir,", "Leave the": "on"}
    paste(referee, send(player, said))
    assert player.page.select("[data-link]")[1]["data-cover"].endswith("“En garde.”")
    orders = referee.campaign.orders["1"]
    assert (orders.gazette_letter, orders.anonymous) == ("Sir,", True)
    assert "“En garde.”" in referee.text
    assert "Is <b> back?" in referee.text
    referee.tap("Resolve the month").tap(f"Reply to {ARMAND}").fill("Your reply", "In May.")
    referee.tap("Save the orders")
    paste(referee, send(player, {"Week 1": "Rest"}))
    replies = resolve(referee).campaign.chronicles["1"].replies
    assert replies == (PrivateReply(0, COURT.sheets["1"].identity, "Is <b> back?", "In May."),)
    assert "The referee answers your note In May." in hear(player, thread_of(referee)).text


def test_a_player_cannot_write_the_referees_reply():
    referee, player = planning()
    player.app.desk.form(f"orders-{COURT.sheets['1'].identity}-m1").typed["reply"] = "Yes."
    assert replace(paste(referee, send(player, {})).campaign.orders["1"], written=0) == Orders(1)


def test_with_no_whos_who_a_foe_can_still_be_named():
    referee, player = planning()
    desk = player.app.desk
    (me,) = player_characters.everyone(desk)
    call = replace(me.parcel.call, people=(), open_foes=())
    player_characters.save(desk, replace(me, parcel=replace(me.parcel, call=call)))
    player.send("page.redraw").fill("Challenge", "Someone else")
    assert "Who’s Who" not in player.text
    orders = paste(referee, send(player, {"Name": ISAURE})).campaign.orders["1"]
    assert orders.challenges[0].foe == "5"


@pytest.mark.parametrize(
    ("points", "told"),
    [
        (-1, "4 SP (2 to 6, by luck), 37 crowns left May keep Social Level 4 4 SP"),
        (1, "6 SP (4 to 8, by luck), 37 crowns left Stays at Social Level 4 4 SP"),
        (8, "13 SP (11 to 15, by luck), 37 crowns left Stays at Social Level 4, or may rise"),
        (11, "16 SP (14 to 18, by luck), 37 crowns left Stays at Social Level 4, or may rise"),
        (12, "17 SP (15 to 19, by luck), 37 crowns left Rises to Social Level 5"),
    ],
)
def test_the_meter_promises_only_what_a_lost_repartee_would_leave(points, told):
    _, player = planning(COURT.with_sheet("1", status.award(COURT.sheets["1"], points, "Luck")))
    player.fill("Challenge, 1", ISAURE).fill("Terms", "Repartee")
    assert meter(player)[0].startswith(told)


def test_her_page_says_when_she_has_left_orders_unfinished():
    _, player = planning()
    assert "not finished" not in player.go("me").text
    assert "orders that are not finished" in player.tap("Write my").tap("Carouse").go("me").text
    assert "not finished" not in player.tap("Write my").tap("Finish my orders").go("me").text
    player.tap("Change or resend").fill("Accepts", "Only if bloodless")
    assert "changes that are not finished" in player.go("me").reload().text


def test_the_same_as_last_time_leaves_out_an_event_that_is_past():
    referee, player = planning()
    resolve(paste(referee, send(player.tap("Carouse").tap("Week 2: The Provost"), {})))
    hear(player, thread_of(referee)).tap("Write my orders").tap("The same as last time")
    assert weeks(player) == ["Carouse", "Idle", "Idle", "Idle"]


def test_finished_orders_are_not_called_unfinished_for_what_the_referee_did_since():
    referee, player = planning()
    player.tap("Pay court to Thibault").fill("Week 2", "Something else")
    send(player.fill("In your own words", "Go out.  Then home"), {})
    assert "not finished" not in player.go("me").text
    edit(referee, "Thibault d’Orsay", endurance=0, dead=True)
    assert "not finished" not in hear(player, thread_of(referee)).text

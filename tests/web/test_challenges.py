"""A challenge from one player's orders into another's, in browsers that share nothing."""

import re
from base64 import b32decode
from dataclasses import replace
from itertools import combinations, product

import pytest

from rules.dishonor import duel
from rules.dishonor.odds.duels import duel_odds
from rules.dishonor.orders import Challenge
from rules.month import challenges, pair_keys, resolution
from tests.rules.test_month import REST, TRAIN, court, man, weeks
from tests.web.months import (
    ARMAND,
    ISAURE,
    awaiting_orders,
    paste,
    referee_of,
    resolve,
    send,
    writing,
    writing_when_called,
)
from tests.web.player import Player
from tests.web.players import device_of, edit, link_on, route_of
from web.ui import player_characters
from web.wording.figures import percent

COURT = awaiting_orders()
TO_THE_DEATH = {"When": "Week 2", "Terms": "Swords, to the death"}


def challenging(referee, foe=ISAURE):
    player = (writing if foe == ISAURE else writing_when_called)(referee, ARMAND)
    return player.fill("Challenge", foe).fill_in(TO_THE_DEATH)


def duels(referee):
    return [each.play for each in referee.campaign.bouts.values() if each.month == 1][-1:]


@pytest.mark.parametrize("answer", ["Accept", "Decline"])
def test_both_see_their_chance_of_dying_and_the_foes_answer_decides(answer):
    referee = referee_of(COURT)
    sides = (duel.duellist(referee.sheet(name), "swordsmanship") for name in (ARMAND, ISAURE))
    falls = duel_odds(duel.Duel("swords", tuple(sides), "to the death")).falls
    armand, isaure = challenging(referee), device_of(referee, ISAURE)
    assert f"Chance of dying: {percent(falls[0])}." in armand.text
    his = send(armand, {})

    isaure.go(route_of(link_on(armand, 1)))
    assert f"{ARMAND} challenges in week 2: swords, to the death" in isaure.text
    assert f"Chance of dying: {percent(falls[1])}." in isaure.text
    assert "Accept or decline" in isaure.go("me").reload().text
    isaure.tap("Write my orders").fill(answer)
    hers = send(isaure, {"Accepts": "Any challenge" if answer == "Decline" else "No challenge"})
    assert "Accept or decline" not in isaure.go("me").text

    assert f"{answer}s {ARMAND} in week 2" in paste(referee, f"{his}\n{hers}").text
    (met,) = duels(resolve(referee))
    assert (met.terms, bool(met.rolls)) == ("to the death", answer == "Accept")


def stated(player, figure):
    return float(re.search(rf"{figure} ([\d.]+)%", player.text)[1]) / 100


def simulated(campaign, months=600):
    """How often the first character dies in the month's one duel, and how often he wins it."""
    campaign = replace(campaign, month=replace(campaign.month, secret=""))
    ends = [resolution.resolve(campaign, n.to_bytes(32, "big")) for n in range(months)]
    dies = sum(each.campaign.sheets["1"].dead for each in ends)
    wins = sum(bout.play.winner == 0 for each in ends for bout in each.bouts.values())
    return dies / months, wins / months


def wounded_pair(**foes_orders):
    """Ann rests once and trains twice before she meets Bob, who is close to yielding."""
    challenge = Challenge(3, "2", "swords", "until one yields")
    return court(
        man("Ann", endurance=45, player="A"),
        man("Bob", endurance=70, player="B"),
        Ann=weeks(REST, TRAIN, TRAIN, REST, challenges=(challenge,), yields_at=25),
        Bob=weeks(**foes_orders),
    )


def test_a_players_odds_are_those_of_simulated_months_whenever_the_foe_yields():
    campaign = wounded_pair()
    ann = writing(referee_of(replace(campaign, orders={})), "Ann")
    ann.fill_in({"Week 1": "Rest", "Week 2": "Train Sword", "Week 3": "Train Sword"})
    ann.fill_in({"Week 4": "Rest", "Challenge": "Bob", "When": "Week 3", "Yields": "A quarter"})
    ann.fill("Terms", "Swords, until one yields")
    shown = stated(ann, "Chance of dying:"), stated(ann, "Of winning:")
    assert shown == pytest.approx(simulated(campaign), abs=0.04)
    stubborn, _ = simulated(wounded_pair(yields_at=0))
    assert stated(ann, "never yields, the chance of dying is") == pytest.approx(stubborn, abs=0.04)


def test_the_referees_odds_count_the_foes_orders_too():
    campaign = wounded_pair()
    his = weeks(TRAIN, TRAIN, REST, yields_at=25)
    campaign = replace(campaign, orders={**campaign.orders, "2": his})
    referee = referee_of(campaign, "diary/1")
    shown = stated(referee, "Chance of dying:"), stated(referee, "Of winning:")
    assert shown == pytest.approx(simulated(campaign), abs=0.04)


def test_a_closed_foe_is_not_taken_to_share_his_wounds():
    campaign = court(man("Ann", endurance=20), man("Bob", player=""))
    ann = writing(referee_of(campaign), "Ann").fill("Challenge", "Bob").fill_in(TO_THE_DEATH)
    sides = (duel.duellist(each, "swordsmanship") for each in campaign.sheets.values())
    falls = duel_odds(duel.Duel("swords", tuple(sides), "to the death")).falls
    assert f"Against an unhurt equal it would be {percent(falls[0])}" in ann.text


def test_a_challenge_that_is_altered_or_is_to_another_tells_nothing():
    referee = referee_of(COURT)
    armand = challenging(referee)
    send(armand, {})
    route = route_of(link_on(armand, 1))
    altered = route[:-1] + ("a" if route[-1] != "a" else "b")
    rival = device_of(referee, COURT.sheets["2"].name)
    for reader, opened in (
        (Player(), route),
        (rival, route),
        (device_of(referee, ISAURE), altered),
    ):
        assert "If it was meant for you" in reader.go(opened).text
        assert not any(word in reader.text for word in ("Armand", "Isaure", "death"))
        assert "challenges in week" not in reader.go("me").text
    assert Player(route).store == Player().store
    assert "cut short" in rival.go(route[:-5]).text


def test_a_third_player_can_neither_work_out_nor_forge_a_challenge():
    referee = referee_of(COURT)
    armand = challenging(referee)
    send(armand, {})
    posted = b32decode(link_on(armand, 1).rpartition("meet1")[2], casefold=True)
    asked, challenger = Challenge(2, "", "swords", "to the death"), referee.sheet(ARMAND).identity

    def can_make_it(name):
        (me,) = player_characters.everyone(device_of(referee, name).app.desk)
        keys = (pair_keys.key_with(me.parcel.call.share, e.identity) for e in COURT.sheets.values())
        return posted in {challenges.token(each, challenger, asked) for each in keys}

    assert (can_make_it(ISAURE), can_make_it(COURT.sheets["2"].name)) == (True, False)


def test_each_pair_has_a_key_of_its_own_in_each_month_and_campaign():
    keys = set()
    for root, month, (one, other) in product((b"a", b"b"), (1, 2), combinations("abcde", 2)):
        keys.add(key := pair_keys.key_with(pair_keys.share(root, month, one), other))
        assert key == pair_keys.key_with(pair_keys.share(root, month, other), one)
    assert len(keys) == 2 * 2 * 10


def test_a_challenge_is_found_in_a_pasted_thread():
    referee = referee_of(COURT)
    armand = challenging(referee)
    thread = f"Ada: {send(armand, {})}\nAda: and for you {link_on(armand, 1)} en garde"
    isaure = device_of(referee, ISAURE)
    isaure.app.desk.form("pasted").typed["text"] = thread
    assert f"{ARMAND} challenges in week 2" in isaure.send("me.paste").text


def test_a_closed_sheets_numbers_do_not_move_the_odds():
    referee = referee_of(COURT)
    before = challenging(referee, "Captain Morvan")
    assert "cannot be known, as the foe’s numbers are not public" in before.text
    edit(referee, "Captain Morvan", swordsmanship=3)
    assert challenging(referee, "Captain Morvan").text == before.text
    send(before, {})
    assert len(before.page.select("[data-link]")) == 1


def test_a_foe_renamed_after_the_call_is_challenged_and_cause_outlasts_a_correction():
    referee = referee_of(COURT)
    armand = challenging(referee, "Captain Morvan")
    first = send(armand, {})
    paste(edit(referee, "Captain Morvan", name="Colonel Morvan"), first)
    referee.go("diary/1").fill("With cause").tap("Save the orders")
    armand.now = referee.now.replace(year=referee.now.year + 1)
    orders = paste(referee, send(armand, {"Week 1": "Rest"})).campaign.orders["1"]
    assert orders.weeks[0].action == "rest"
    assert [(each.foe, each.with_cause) for each in orders.challenges] == [("9", True)]


def test_a_club_and_an_event_are_renamed_or_replaced_after_the_call():
    referee = referee_of(COURT)
    fields = {
        "Week 2": "Enter The Provost",
        "Week 4": "Enter The Belrive",
        "Club": "Join The Green",
    }
    link = send(writing(referee, COURT.sheets["3"].name), fields)
    referee.send("clubs.change", name="The Green Lantern").go("clubs")
    referee.app.desk.form("club").typed["name"] = "The Lamp"
    referee.send("clubs.save")
    for week, changed in ((2, {"name": "The Foils"}), (4, {"name": "A Shoot", "kind": "wager"})):
        referee.app.desk.form(f"event-m1-w{week}").typed.update(changed)
        referee.send("calendar.announce", month=1, week=week)
    text = paste(referee, link).text
    for told in ("Joins The Lamp", "Enter The Foils", "A Shoot is not the event that was entered"):
        assert told in text
    assert referee.go("diary/3").value("Week 4") == "Enter the former event"


def test_withdrawn_orders_do_not_come_back_with_the_thread():
    referee = referee_of(COURT)
    link = send(writing(referee, ARMAND), {"Week 1": "Rest", "Accepts": "No challenge"})
    paste(referee, link).go("diary/1").tap("Withdraw the orders")
    assert "Owes orders" in paste(referee, link).page.find(id="diary-1").get_text()
    assert referee.go("diary/1").value("Accepts") == "No challenge"


def test_a_late_order_can_be_carried_and_gives_way_to_the_new_months():
    referee = referee_of(COURT)
    late = send(writing(referee, ARMAND), {"Week 1": "Rest"})
    early = send(writing(referee, ISAURE), {"Week 1": "Rest"})
    paste(resolve(paste(referee, early)), f"{early}\n{late}")
    assert ISAURE not in referee.page.find(id="late-orders").get_text()
    orders = referee.tap("Carry to April").campaign.orders["1"]
    assert (orders.month, orders.weeks[0].action) == (2, "rest")
    assert not paste(referee, late).page.find(id="late-orders")
    paste(referee, send(writing(referee, ARMAND), {"Week 1": "Carouse"}))
    assert referee.campaign.orders["1"].weeks[0].action == "carouse"

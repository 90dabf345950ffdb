"""The referee's side of occasions, judgements on a check, and tempers."""

from dataclasses import replace

from rules.dishonor.orders import Orders, Week
from rules.month.own_orders import living_court
from tests.web.months import ROOT, awaiting_orders, referee_of, resolve
from tests.web.player import words


def with_temper():
    referee = referee_of(awaiting_orders(), "character/9")
    return referee.fill("Temper", "Duellist").tap("Save").go("month")


def logged(referee):
    return [line for entry in referee.campaign.log for line in entry.working]


def test_an_occasion_is_announced_attended_and_logged():
    campaign = replace(awaiting_orders(), orders={"1": Orders(1, (Week("event"), *[Week()] * 3))})
    referee = referee_of(campaign, "calendar/1")
    referee.fill_in({"Name": "The Ball", "Occasion": "on", "Difficulty": "Easy"}).tap("Announce it")
    assert "Attend The Ball" in words(referee.page.find(id="diary-1"))
    working = "Week 1: Attend The Ball. Etiquette 8 against 8 needs 7, and rolls"
    assert working in referee.tap("Resolve the month").text
    assert any(line.startswith(working) for line in logged(referee.tap("End the month")))


def test_a_judgement_on_a_check_shows_its_odds_and_can_be_changed():
    weeks = Week("other", words="Leap the gate"), *[Week()] * 3
    referee = referee_of(replace(awaiting_orders(), orders={"1": Orders(1, weeks)}))
    referee.tap("Resolve the month").fill("How it is decided", "Horsemanship check")
    assert "58.3% with Horsemanship 11" in referee.text
    referee.fill_in({"Status Points": "3", "Private reply": "It is high."}).tap("Judge, and see")
    assert "“Leap the gate”. Horsemanship 11 against 11 needs 7" in referee.text
    referee.tap("Change a judgement").fill("How it is decided", "Without a roll").tap(
        "Judge, and see"
    )
    past = referee.tap("End the month").campaign.chronicles["1"]
    assert (past.attempts, past.replies[0].text) == ((), "It is high.")


def test_the_desk_shows_the_orders_that_a_temper_will_play():
    referee = with_temper()
    row = words(referee.page.find(id="diary-9"))
    assert "Duellist: own orders" in row
    assert "No orders" not in row
    assert "End the month" not in referee.text
    assert words(referee.reload().page.find(id="diary-9")) == row
    assert words(resolve(referee).tap("Undo").go("month").page.find(id="diary-9")) == row


def test_a_rolled_court_folds_away_but_for_those_who_challenge_a_player():
    referee = referee_of(awaiting_orders(), "sheets").tap("Roll a court")
    placed = set()
    for _ in range(3):
        court = living_court(referee.go("month").campaign, ROOT)
        for id, orders in court.own.items():
            if row := referee.page.find(id=f"diary-{id}"):
                at_a_player = any(court.living[each.foe].player for each in orders.challenges)
                placed.add((at_a_player, bool(row.find_parent("details"))))
        resolve(referee)
    assert placed == {(True, False), (False, True)}


def test_the_referee_overrules_one_week_and_can_go_back():
    referee = with_temper()
    own = living_court(referee.campaign, ROOT).own["9"]
    assert not referee.go("diary/9").tap("Save the orders").campaign.orders
    referee.go("diary/9").fill("Week 1", "Rest").tap("Save the orders")
    assert referee.campaign.orders["9"] == replace(own, weeks=(Week("rest"), *own.weeks[1:]))
    assert "Duellist: overruled" in referee.text
    assert (
        "Duellist: own orders" in referee.go("diary/9").tap("Let the character choose again").text
    )

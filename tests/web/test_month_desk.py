"""The referee's month: the desk, typed orders, resolving, and purses."""

from dataclasses import replace
from pathlib import Path

import pytest

from rules.dishonor import status
from rules.dishonor.character import Award, Character
from rules.dishonor.orders import Challenge, Week
from rules.dishonor.purse import Purse
from rules.month import resolution
from tests.rules.test_month import court, man, weeks
from tests.web.months import ARMAND, ISAURE, ROOT, paste, referee_of, resolve, sample_referee, send
from tests.web.player import Player, with_samples, words
from tests.web.players import device_of, edit, hear, link_on, route_of, thread_of
from web.dishonor import sample
from web.dishonor.month.report.wording import reckoned
from web.exchange import unpacking

FORMAT_1 = Path(__file__).parents[1] / "fixtures/v1/backup.salle.json"


def row(referee, id):
    return words(referee.go("month").page.find(id=f"diary-{id}"))


def test_the_worked_example_is_typed_in_and_booked():
    referee = with_samples().go("clubs").tap("Turn clubs on").tap("Turn purses on")
    referee.fill_in({"Name": "The Lantern", "Dues": 5, "SP a month": 2}).tap("Add the club")
    edit(referee, "Jean", social_level=4, marksmanship=13).tap("Jean")
    referee.fill_in({"Crowns": 30, "Reason": "Savings"}).tap("Add to the purse").fill(
        "Member of", "The L"
    )
    referee.go("clubs").fill("Allowance of Jean", 20).tap("Save the purses")
    referee.go("month").tap("Give it a date").fill("Month", "March").tap("Set the date")
    referee.tap("Week 4").fill("Name", "The Shoot").fill("Wager").fill("Skill", "Marksmanship")
    referee.fill("Difficulty", "Simple").tap("Announce it").tap("Orders for Jean")
    weeks = {"Week 1": "Carouse", "Week 2": "Carouse", "Week 3": "Train Sword", "Week 4": "Enter"}
    referee.fill_in(weeks).fill("Lavishly").tap("Save the orders")
    assert "5 SP (7 with luck), 25 crowns left stays at Social Level 4; needs 15 SP" in row(
        referee, 1
    )

    resolve(referee).unfold("ledgers")
    jean, line = referee.sheet("Jean"), referee.campaign.months[0][0]
    assert (jean.purse.crowns, line.points, jean.social_level) == (25, 7, 4)
    assert "−12 Living lavishly" in referee.text
    assert referee.go("month").text.startswith("April 1631")
    assert str(referee.campaign.log[-1].date) == "March 1631"


@pytest.mark.parametrize("begin", [lambda r: r.tap("Resolve the month"), lambda r: r.go("resolve")])
def test_back_from_an_applied_month_shows_that_month_and_not_the_next(begin):
    referee = begin(sample_referee())
    preview, other_tab = referee.route, referee.reload()
    ended = referee.tap("End the month").text
    assert referee.go(preview).text == ended == other_tab.send("page.follow").text
    assert "End the month" not in ended
    assert "End the month" in referee.tap("Undo").text


def test_a_month_is_previewed_applied_as_one_step_and_gives_the_same_dice_again():
    referee = sample_referee()
    before = referee.campaign
    preview = referee.tap("Resolve the month").text
    assert referee.campaign == before
    first = referee.tap("End the month").campaign
    assert "already ended" in referee.send("resolve.apply", month=1, step="").result
    assert referee.reload().campaign == first
    assert referee.tap("Undo").campaign == before

    again = referee.reload()
    assert again.go("month").tap("Resolve the month").text == preview
    second = again.tap("End the month").campaign
    assert (second.bouts, second.sheets, second.months) == (first.bouts, first.sheets, first.months)
    assert second.chronicles == first.chronicles


def test_each_bout_of_the_month_is_an_ordinary_report():
    referee = resolve(sample_referee())
    routes = [link["href"][2:] for link in referee.page.select("#view .links a")]
    texts = [referee.go(route).text for route in routes[2:]]
    assert len(texts) == 6
    assert all("Dice checked" not in text and "Applied." in text for text in texts)
    assert any("Lucien Delorme: Endurance 110 →" in text for text in texts)


def test_only_what_was_previewed_is_applied():
    referee = sample_referee().tap("Resolve the month")
    edit(Player("month", referee.store), ARMAND, social_level=9)
    assert "another tab" in referee.tap("End the month").result
    assert referee.campaign.months == ()
    assert referee.tap("End the month").campaign.months[0][0].level == 9


def test_words_are_judged_before_any_dice_are_shown():
    referee = sample_referee().tap(f"Orders for {ARMAND}").fill("Week 3", "Something else")
    assert "is blank" in referee.tap("Save the orders").error_at("In your own words")
    referee.fill("In your own words", "Pawn my <sword>").tap("Save").tap("Resolve the month")
    assert "“Pawn my <sword>”" in referee.text
    assert "wins" not in referee.text
    assert referee.fill("Crowns", "lots").tap("Judge").error_at("Crowns")
    referee.fill_in({"Crowns": 40, "Status Points": "-1"}).tap("Judge").tap("Change a judgement")
    assert referee.value("Crowns") == "40"
    referee.fill("Crowns", 50).tap("Judge").tap("End the month")
    assert referee.sheet(ARMAND).purse.crowns == 25 + 50


def test_the_desk_says_who_owes_orders_and_repeats_the_last():
    referee = resolve(sample_referee()).go("month")
    assert f"still owed for {ARMAND}, Célestine" in referee.text
    referee.tap(f"Repeat the last for {ISAURE}")
    assert referee.campaign.orders["5"].challenges == ()
    assert "Owes orders" in row(referee, 1)
    assert "Owes orders" not in row(referee, 5)
    referee.tap("Repeat for all 8")
    assert "Every player’s orders are in." in referee.text
    assert "Week 1 Carouse Week 2 Idle Week 3 Train" in row(referee, 1)
    assert "Your judgement" in referee.tap("Resolve the month").text


def test_a_typed_challenge_can_have_cause_and_orders_can_be_withdrawn():
    referee = sample_referee().tap(f"Orders for {ARMAND}").fill("Challenge", "Old Barnabé")
    referee.fill_in({"When": "Week 3", "Terms": "Pistols, to the death", "With cause": "on"})
    orders = referee.tap("Save the orders").campaign.orders["1"]
    assert orders.challenges == (Challenge(3, "11", "pistols", "to the death", True),)
    assert orders.weeks[0] == Week("carouse")
    referee.go("sheets/11").tap("Delete")
    assert "Week 3: The character challenged is no longer in the campaign." in row(referee, 1)
    referee.tap(f"Orders for {ARMAND}").tap("Withdraw the orders")
    assert "Owes orders" in row(referee, 1)


def test_ending_the_month_from_a_stale_tab_does_not_skip_orders():
    referee = with_samples().go("month")
    Player("diary/1", referee.store).fill("Week 1", "Rest").tap("Save the orders")
    assert "Orders have come in" in referee.tap("End the month").result
    assert referee.campaign.months == ()


def test_a_campaign_of_the_first_format_ends_its_month_as_before():
    old = unpacking.read_file(FORMAT_1.read_text(encoding="utf-8"))
    referee = referee_of(old)
    while referee.campaign.holding(old.roster(Character)):
        referee.tap("Discard it")
    old = referee.campaign
    after = referee.tap("End the month").campaign
    ended = {
        id: replace(sheet, social_level=status.next_level(sheet), ledger=())
        for id, sheet in old.roster(Character).items()
    }
    assert (after.sheets, after.month) == (old.sheets | ended, old.month)
    assert after.months[:-1] == old.months
    assert after.log[-1].text.startswith(f"Month {len(after.months)} ends")


def test_the_library_and_the_page_end_the_samples_month_alike():
    referee = sample_referee()
    before = referee.campaign
    by_library = resolution.resolve(before, ROOT).campaign
    by_page = resolve(referee).campaign
    assert by_library.sheets != before.sheets
    # The page also writes the log.
    assert replace(by_page, log=before.log) == by_library


def test_a_large_court_is_paged_searched_and_filtered():
    court = sample.campaign()
    extra = replace(court.sheet("1", Character), identity="")
    crowd = court.with_new_sheets(*(replace(extra, name=f"Zed {n}") for n in range(40)))
    referee = referee_of(crowd)
    assert len(referee.page.select(".diaries > li")) == 16
    assert "and 32 others" in referee.text
    assert ISAURE in referee.fill("Search", "ELIF").text
    assert "Nobody matches" in referee.fill("Only those who owe").text
    assert len(resolve(referee).page.select("#view tbody tr")) == 24


def test_clubs_and_posts_are_changed_and_removed():
    referee = sample_referee().go("clubs").fill("Name", "the green  lantern")
    assert "already a club" in referee.tap("Add the club").error_at("Name")
    referee.tap("Change The Green Lantern").fill("Name", "The Red Lantern").tap("Save the club")
    assert referee.campaign.clubs[0].dues == 5
    assert "Member of The Red Lantern" in referee.go("sheets/1").text
    referee.tap("Purse, club").fill_in({"Rank, title": "Page", "SP a month": 7}).tap("Add it")
    assert row(referee, 1).count("15 SP") == 1
    referee.go("purse/1").tap("Remove Page").go("clubs").tap("Change The Red").tap("Close the club")
    assert (referee.sheet(ARMAND).posts, referee.sheet(ARMAND).club) == ((), "")
    assert "Debt85" in referee.go("sheets/6").text


@pytest.mark.parametrize(
    ("route", "said"),
    [
        ("diary/99", "no longer in the campaign"),
        ("purse/x", "no longer in the campaign"),
        ("gazette/²", "has no Gazette"),
        ("gazette", "has no Gazette"),
        ("orders", "does not keep that character"),
        ("resolve", "no living character"),
    ],
)
def test_an_address_with_nothing_behind_it_says_so(route, said):
    assert said in Player(route).text


@pytest.mark.parametrize("orders", [False, True])
def test_back_to_the_desk_of_an_ended_month_offers_no_way_to_end_the_next(orders):
    referee = sample_referee() if orders else with_samples().go("month")
    desks = [referee.route]
    desks.append(referee.go("diary/1").tap("Cancel").route)
    if orders:
        resolve(referee)
    else:
        referee.tap("End the month")
    for route in desks:
        assert "This month has ended." in referee.go(route).text
        assert not referee.page.select('[data-action="month.end"], [data-action="resolve.begin"]')


def test_the_desk_has_one_main_button_one_way_to_end_and_folds_the_idle_away():
    referee = sample_referee()
    assert "Old Barnabé" in words(referee.page.select_one("#fold-own-characters:not([open])"))
    for step in (resolve, thread_of, lambda r: r.tap(f"Repeat the last for {ISAURE}")):
        step(referee)
        assert len(referee.go("month").page.select("#view .primary")) == 1
        assert "End the month" not in referee.text


def test_a_level_that_the_dice_may_keep_is_not_said_to_be_lost():
    referee = edit(with_samples(), "Jean", social_level=2).go("month")
    assert "drops to Social Level 1" in row(referee, 1)
    referee.tap("Orders for Jean").fill("Challenge", "Phillipe").tap("Save the orders")
    assert "may keep Social Level 2" in row(referee, 1)
    assert not referee.page.select("#diary-1 .falling")


def test_a_gazette_goes_out_though_the_referee_never_wrote_it():
    referee = sample_referee()
    player = device_of(referee, ISAURE)
    resolve(edit(referee, ARMAND, endurance=0, dead=True))
    hear(player, thread_of(referee)).tap("Read the Gazette")
    assert f"{ARMAND}" in words(player.page.select_one(".broadsheet"))


def test_the_desk_takes_a_paste_before_anyone_has_a_character():
    referee = Player("start").fill("Name", "Paris").fill("Players, one", "Ann")
    referee.fill("They roll their own").tap("Start it")
    player = Player(route_of(link_on(referee.go("players")))).tap("This is me")
    player.fill("Name", "Gaston").press(player.page.select_one("#view .primary"))
    paste(referee, send(player.go("me").tap("Write my orders"), {}))
    assert referee.sheet("Gaston").player == "Ann"


def test_the_main_buttons_lead_from_a_new_campaign_to_its_invitations():
    referee = Player("start").fill("Name", "Paris").fill("Players, one", "Ann")
    for _ in range(3):
        referee.press(referee.page.select_one("#view .primary"))
    assert referee.route == "players"
    assert "Invite the players" not in referee.go("sheets").text


def test_an_ended_month_says_why_a_level_did_not_follow_the_points():
    ruined = man("Ann", purse=Purse(-400), ledger=(Award(9, "A feat"),))
    referee = resolve(referee_of(court(ruined, man("Bob", player=""), man("Cy"), Cy=weeks())))
    names = [words(each) for each in referee.page.select("tbody th small")]
    assert names == ["drops: no money to live on", "stays: the referee’s own", "drops"]


def test_no_points_are_said_to_be_needed_to_keep_the_lowest_level():
    referee = resolve(referee_of(court(man("Ann", level=1), man("Bob", level=2))))
    assert [words(each.select("td")[1]) for each in referee.page.select("tbody tr")] == ["–", "2"]
    assert [reckoned(each) for each in referee.campaign.reports["1"]] == [
        "It took 6 to rise from Social Level 1, which cannot be lost.",
        "It took 2 to keep Social Level 2, and 9 to rise.",
    ]

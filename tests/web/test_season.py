"""A season, played by taps."""

import json

import pytest

from rules.dice import RandomDice
from rules.month import season as rules
from rules.month.orders import Court
from tests.bench.strategies import sensible
from tests.web.player import Player, with_samples, words
from tests.web.seasons import begun, kept, plan, played_out
from web.core.desk import Desk
from web.dishonor.season import keeping
from web.exchange import links
from web.exchange.links import Parcel
from web.ui import player_characters

PLAY = '[data-action="season.play"]'


def others(store):
    return {key: text for key, text in store.items() if not key.startswith("device:season:")}


def challenged():
    """The first character who is challenged in his first month."""
    players = (begun(seed=seed) for seed in range(30))
    return next(each for each in players if kept(each).challenges)


def test_two_taps_lead_from_the_front_door_to_the_first_orders():
    player = Player().tap("Play a season").fill("Your name", "Aramis").tap("Roll my character")
    assert "Orders for January 1631" in player.text
    assert (kept(player).sheet.name, kept(player).sheet.social_level) == ("Aramis", 3)
    assert words(player.page.select_one("#view .primary")) == "Play the month"


def test_a_name_is_rolled_if_none_is_given_and_refused_if_too_long():
    assert " " in kept(begun(" ")).sheet.name
    player = begun("x" * 61)
    assert "60" in player.error_at("Your name")
    assert not kept(player)


def test_nobody_at_court_shares_his_name():
    name = rules.begin("a", "", RandomDice(1), bytes(32)).campaign.sheets["1"].name
    sheets = rules.begin("a", name, RandomDice(1), bytes(32)).campaign.sheets.values()
    assert [each.name for each in sheets].count(name) == 1


def test_he_can_roll_again_until_a_month_is_played():
    first = kept(player := begun()).sheet
    second = kept(player.tap("Roll again")).sheet
    assert (second.name, second.identity == first.identity) == ("Aramis", False)
    assert "Roll again" not in player.tap("Play the month").tap("Write my orders").text


def test_a_month_is_played_as_ordered_and_then_reported():
    player = begun().tap("Train Etiquette").fill("Club", "Join").tap("Play the month")
    for wanted in ("You trained in Etiquette", "You joined The", "The Gazette", "No. 1 · January"):
        assert wanted in player.text
    player.tap("Write my orders").tap("The same as last time")
    assert "Orders for February 1631" in player.text
    assert player.value("Week 1") == "Train Etiquette"


@pytest.mark.parametrize(("answer", "fought"), [("", True), ("Decline", False)])
def test_he_answers_a_rivals_challenge_before_it_is_fought(answer, fought):
    player = challenged()
    first = kept(player).challenges[0]
    assert first.taunt in words(player.page.select_one(".gauntlet"))
    assert player.page.select_one(".gauntlet [checked]")["value"] == "accept"
    if answer:
        player.fill(answer)
    duel = kept(player.tap("Play the month")).reports[0].duels[0]
    assert (duel.week, bool(duel.passes)) == (first.week, fought)
    assert ("You declined" in player.text) != fought


def test_a_year_shows_nothing_of_a_referee_and_ends_in_a_memoir_that_can_be_shared():
    def each_month(player):
        screens = [player.page, player.go("season").page]
        for page in (*screens, player.go("season/orders").page):
            for unwanted in ("referee", "Something else", "Undo", "by temper", "check the dice"):
                assert unwanted not in str(page)
        return plan(player)

    player = played_out(begun(seed=3), each_month)
    assert "Month 12 of 12" in player.text
    assert not player.go("season/orders/13").page.select(PLAY)
    ending = f"I ended the year at Social Level {kept(player).sheet.social_level}"
    assert ending in player.text
    link = player.page.select_one("[data-link]").text.strip()
    assert len(link) < links.MAX_LINK
    assert ending in Player(link.partition("#/")[2]).text
    player.tap("Play another season").fill("Your name", "Porthos").tap("Roll my character")
    assert "Orders for January 1631" in player.text
    assert ending in player.go("season/new").tap("Aramis").text


def test_his_death_ends_the_season():
    def reckless(player):
        player.fill("Week 4", "Train Etiquette")
        player.fill("Challenge", next(e.name for e in rules.betters(kept(player))))
        return player.fill("Terms", "Pistols, until").fill("Yields at", "Never")

    ended = (played_out(begun(seed=seed), reckless) for seed in range(5))
    player = next(each for each in ended if kept(each).sheet.dead)
    assert "You were killed by" in player.text
    assert "dead by then" in repr(kept(player).campaign.reports)
    assert "dead by then" not in player.text
    assert "Here the writing stops. Another hand adds: “Killed by" in player.tap("Read my").text


def test_what_is_left_out_of_the_stored_season_changes_nothing():
    desk, whole = Desk(), rules.begin("a", "Aramis", RandomDice(2), bytes(32))
    keeping.keep(desk, whole)
    while not whole.over:
        orders = sensible(Court(whole.campaign), whole.own)
        whole = rules.after_month(whole, orders)
        keeping.keep(desk, rules.after_month(keeping.current(desk), orders))
    stored = keeping.current(desk)
    assert (stored.reports, stored.campaign.sheets) == (whole.reports, whole.campaign.sheets)
    assert len(stored.campaign.bouts) < len(whole.campaign.bouts) / 4


def test_it_resumes_with_its_half_written_orders():
    player = begun().tap("Play the month").tap("Write my orders").tap("Train Etiquette")
    again = player.reload()
    assert kept(again) == kept(player)
    assert again.value("Week 1") == "Train Etiquette"
    assert "Month 1 of 12" in Player(store=player.store).tap("Your season").text


def test_a_month_is_played_once_whatever_back_or_another_tab_does():
    player = begun()
    orders, other = player.route, player.new_tab("season")
    button, played = other.page.select_one(PLAY), kept(player.tap("Play the month"))
    assert "moved on" in other.press(button).result
    assert kept(other) == played
    for tab in (other, player.go(orders)):
        assert "Month 1 of 12" in tab.text
        assert not tab.page.select(PLAY)


def test_a_season_is_given_up_only_on_purpose():
    stale, player = (first := Player("season")), begun(store=first.store)
    assert "moved on" in stale.tap("Roll my character").result
    player.tap("Begin another season")
    assert words(player.page.select_one("#view .primary")) == "Go on as Aramis"
    assert kept(player.fill("Your name", "Athos").tap("Give it up")).sheet.name == "Athos"


def test_it_leaves_his_campaign_and_his_own_characters_alone():
    player = with_samples()
    sheet, desk = next(iter(player.campaign.sheets.values())), player.app.desk
    player_characters.keep(desk, Parcel(sheets=(sheet,)))
    player.go("matrix")
    campaign, before = player.campaign, others(player.store)
    tabs = {words(each) for each in player.page.select("#nav a:not(.extra)")}
    begun(player=player).tap("Play the month")
    assert (player.campaign, others(player.store)) == (campaign, before)
    assert {words(each) for each in player.page.select("#nav a:not(.extra)")} == tabs
    assert "Aramis" not in player.tap("My page").text + player.tap("Sheets").text
    assert len(kept(player.tap("Undo")).reports) == 1


def test_a_backup_takes_it_to_another_browser():
    player, elsewhere = begun().tap("Play the month"), Player()
    backup = json.loads(player.app.desk.library.file())
    elsewhere.app.desk.library.device.restore(backup["device"])
    assert elsewhere.go("season").text == player.text


def test_a_damaged_season_is_owned_up_to_and_kept_until_another_begins():
    store = begun().store
    store["device:season:current"] = damaged = store["device:season:current"][:500]
    player = Player("season", store)
    assert "cannot be read" in player.text
    assert store["device:season:current"] == damaged
    assert kept(player.tap("Roll my character"))

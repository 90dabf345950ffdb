"""What format 3 added, as it was frozen: seats, messages, editions, seasons and volumes."""

import json

import pytest

from tests.saves.test_format2 import frozen
from tests.web.months import ARMAND, paste
from tests.web.player import Player
from tests.web.players import hear, restore, route_of
from tests.web.seasons import kept
from tests.web.test_publish import visitor
from tests.web.test_your_month import id_of, told

HELD = json.loads(frozen("by-post.json", 3))


def test_a_players_page_keeps_its_report():
    assert told(Player("me", dict(HELD["player"]))) == HELD["report"]


def test_an_invitation_still_opens_the_months_messages():
    player = Player(route_of(HELD["invitation"])).tap("This is me")
    assert told(hear(player, HELD["thread"])) == HELD["report"]
    assert "Dice checked" in HELD["report"]


@pytest.mark.parametrize("way", ["autosave", "backup"])
def test_a_referee_still_reads_locked_orders(way):
    stored = way == "autosave"
    referee = Player(store=dict(HELD["referee"])) if stored else restore(Player(), HELD["backup"])
    orders = paste(referee, HELD["orders"]).campaign.orders[id_of(referee, ARMAND)]
    assert (orders.month, orders.weeks[0].action) == (2, "rest")


def test_a_past_that_was_bound_in_a_volume_is_whole():
    store = json.loads(frozen("bound.json", 3))
    assert any('"bouts/' in text for key, text in store.items() if "/volumes/" in key)
    player = Player(store=store).send("page.undo")
    campaign, loose = player.campaign, json.loads(frozen("autosave.json", 3))
    assert [entry.text for entry in campaign.log] == [f"Roll {each}." for each in range(4000)]
    assert campaign.bouts == Player(store=loose).campaign.bouts


def test_a_sites_edition_is_still_read():
    assert ARMAND in visitor(HELD["edition"]).text


def test_a_season_plays_on():
    player = Player("season", dict(HELD["season"])).tap("Write my orders").tap("Play the month")
    assert (kept(player).sheet.name, kept(player).campaign.month_number) == ("Aramis", 3)

"""A referee's and a player's browser as format 2 left them: month 1 called for, and then ended."""

import json
from pathlib import Path

from rules.month.sealing import secret_of
from tests.web.months import resolve
from tests.web.player import Player
from tests.web.players import hear, link_for, link_on, route_of, thread_of

SAVED = Path(__file__).parents[1] / "fixtures/v2/sealed-month.json"


def browser(whose):
    return Player("me", json.loads(SAVED.read_text(encoding="utf-8"))[whose])


def test_no_undo_redraws_a_stored_secret():
    referee = browser("referee")
    month, root = referee.campaign.month, bytes(32)
    stored = [referee.campaign.chronicles["1"].secret, month.secret, month.next_secret]
    # The month's end, and then the call for orders that drew its secret.
    referee.send("page.undo").send("page.undo")
    drawn = []
    for _ in range(2):
        drawn.append(secret_of(referee.campaign, root))
        resolve(referee)
    assert drawn == stored[:2]


def test_the_seal_that_a_player_already_holds_checks_his_dice():
    referee = resolve(browser("referee").send("page.undo"))
    player = browser("player").go(route_of(link_for(referee, "Jean"))).tap("This is me")
    assert "Dice checked" in hear(player, thread_of(referee)).text


def test_a_page_with_no_invitation_yet_sends_unlocked_orders_that_a_tap_takes():
    referee, player = browser("referee").send("page.undo"), browser("player")
    link = link_on(player.go("me").tap("Write my orders").tap("Finish my orders"))
    assert "Ask your referee for an invitation" in player.text
    assert not referee.go(route_of(link)).campaign.orders
    assert list(referee.tap("Take these orders").campaign.orders) == ["1"]

"""A player who presses and types at random: no page may break, and no step may be half taken.

Meanwhile he undoes things, presses twice, and has his sheets killed and deleted from another tab.
"""

import random
from dataclasses import replace

import pytest

from rules.pools.wounds import Health
from tests.exhaustive import usually
from tests.web import views
from tests.web.player import Player, with_samples
from web.core.games import GAMES

TEXTS = ["", "abc", "3.5", "-1", "0", "1", "2", "4", "7", "12", "30", "199", "<b>Ж'\"", "A 9\nB 14"]
ROUTES = [
    "matrix",
    "sheets/1",
    "sheets/5",
    "training/5",
    "duel",
    "contests",
    "melee",
    "rules",
    "month",
]
RULES = {topic.key for game in GAMES.values() for topic in game.rulebook().topics} | {
    "notices",
    "options",
    "table",
}
ONCE_ONLY = {"bouts.settle", "sheets.delete", "month.end"}


def act(player, luck):
    """Type or press something. What was pressed is given back."""
    controls = player.page.select("#view :is(input, select, textarea)[name]:not([type=file])")
    if controls and luck.random() < 0.4:
        control = luck.choice(controls)
        if control.name == "select":
            text = luck.choice(control.select("option"))["value"]
        else:
            ticks = {"radio": control.get("value"), "checkbox": luck.choice(["on", ""])}
            text = ticks.get(control.get("type"), luck.choice(TEXTS))
        player.enter(control, text)
        return None
    buttons = [each for each in player.buttons() if each.find_parent(id="view")]
    player.press(button := luck.choice(buttons or player.buttons()))
    return button


def meddle(player, luck):
    """What befalls a player in mid-form or mid-bout, here or in another tab."""
    other = Player(store=player.store, seed=luck.random())
    id = luck.choice(list(other.campaign.sheets) or ["1"])
    luck.choice(
        [
            lambda: player.send("page.undo"),
            lambda: other.send("page.undo"),
            lambda: other.send("sheets.delete", id=id),
            lambda: other.send("sheets.duplicate", id=id),
            lambda: (
                other.app.desk.change(felled(other.campaign), "Felled.")
                or other.send("page.follow")
            ),
        ]
    )()


def felled(campaign):
    sheets = {
        id: replace(sheet, health=Health(sheet.health.dice, -sheet.health.maximum))
        if hasattr(sheet, "health")
        else replace(sheet, endurance=0, dead=True)
        for id, sheet in campaign.sheets.items()
        if id in "25"
    }
    return replace(campaign, sheets={**campaign.sheets, **sheets})


def check_page(player):
    ids = [each["id"] for each in player.page.select("[id]")]
    assert len(ids) == len(set(ids))
    assert not player.page.select("b:-soup-contains-own('Ж')")
    assert {link["href"][8:] for link in player.page.select('a[href^="#/rules/"]')} <= RULES


@pytest.mark.parametrize("seed", usually(len(ROUTES), range(2 * len(ROUTES))))
def test_random_play(seed, monkeypatch):
    views.watch(monkeypatch)
    luck, home = random.Random(seed), ROUTES[seed % len(ROUTES)]
    player = with_samples(seed=seed)
    for step in range(70):
        if step % 14 == 0:
            player.go(home)
        if step > 20 and luck.random() < 0.12:
            meddle(player, luck)
        stored, was = dict(player.store), player.campaign
        heard = player.has_heard
        pressed = act(player, luck)
        if heard and player.page.select("#result :is(.refusal, .prompt)"):
            assert (player.campaign, player.store) == (was, stored)
        check_page(player)
        if pressed is not None and luck.random() < 0.2:
            # The same button again, as from a tab that has not been redrawn.
            once = player.campaign
            player.press(pressed)
            if pressed.get("data-action") in ONCE_ONLY:
                assert player.campaign == once
        if stored != player.store and (undo := player.page.select_one("#result-tools button")):
            made = player.campaign
            assert player.press(undo).send("page.redo").campaign == made
    assert Player(store=player.store).campaign == player.send("page.follow").campaign

"""A contest from outside needs three entries, and all that is shared then works for it."""

import pytest

from tests.saves.campaigns import choose_file, copyable, file_of
from tests.web import toy_contest
from tests.web.player import Player, with_samples
from web.core.games import GAMES, PANELS
from web.storage import tags
from web.ui import panels


@pytest.fixture
def player(monkeypatch):
    monkeypatch.setitem(tags.BOUTS, "high_roll", toy_contest.HighRoll)
    monkeypatch.setitem(GAMES["dishonor"].bouts, toy_contest.HighRoll, lambda: toy_contest.KIND)
    monkeypatch.setattr(panels, "PANELS", [*PANELS, {"high_roll": toy_contest.PANEL}.get])
    return with_samples().go("high_roll").tap("Begin")


def finish(player):
    return player.tap("Throw").tap("Throw").tap("Throw")


def test_it_is_played_saved_and_undone(player):
    begun = player.campaign
    assert player.tap("Throw").reload().tap("Undo").campaign == begun
    player = finish(Player("high_roll", player.store)).tap("Apply to the sheets")
    play = player.campaign.bouts["6"].play
    assert {player.sheet(name).status_points for name in play.best_of(play.names)} == {1}
    assert toy_contest.ending(play) in player.go("log").tap("The contest").text
    restored = choose_file(Player(), file_of(player.campaign)).tap("Open it")
    assert restored.campaign == player.campaign


def test_it_is_waited_for_shared_and_reported(player):
    assert player.go("matrix").tap("High Roll").route == "high_roll/6"
    link = copyable(player.tap("Share"), "link")
    reader = Player(link.partition("#/")[2]).tap("Play it here")
    assert "Highest" in finish(reader).text
    finish(player.go("high_roll/6")).tap("Discard as practice").tap("Share").fill("Copy as")
    report = copyable(player, 1)
    assert "| Name | Throw |" in report
    assert "Discarded as practice" in report
    assert "Jean, Bernadette and Phillipe dice" in copyable(player.fill("In short"), 1)

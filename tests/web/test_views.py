"""Views change nothing. Random play, in test_any_player.py, is held to this too."""

import re

import pytest

from tests.web import views
from tests.web.player import Player, with_samples
from web.core.games import GAMES
from web.core.panel import Panel
from web.ui import panels, shell


@pytest.fixture(autouse=True)
def _watched(monkeypatch):
    views.watch(monkeypatch)


@pytest.mark.parametrize("game", GAMES)
def test_no_screen_of_a_sample_campaign_changes_the_desk(game):
    player = Player().send("welcome.sample", game=game)
    waiting, seen = ["me", "campaign", player.route], set()
    while waiting:
        route = waiting.pop()
        # One of each kind is enough: there is a link to every sheet, bout and rule.
        if (kind := re.sub(r"\d+|(?<=rules/).*", "", route)[:30]) not in seen:
            seen.add(kind)
            folds = player.go(route).page.select("details[data-live]")
            player.folds = [fold["id"].removeprefix("fold-") for fold in folds]
            links = player.send("page.redraw").page.select('a[href^="#/"]')
            waiting += [link["href"][2:] for link in links]
    assert len(seen) > 12


class Flag:
    raised = False


@pytest.mark.parametrize(
    "meddle",
    [
        lambda desk: desk.form("matrix").typed.update(skill="9"),
        lambda desk: setattr(desk.scratch(Flag), "raised", True),
        lambda desk: setattr(desk, "background", iter([])),
        lambda desk: desk.dice.roll(1),
        lambda desk: desk.library.store.note("seen", "yes"),
    ],
)
def test_the_watch_sees_a_view_that_meddles(monkeypatch, meddle):
    player = Player()
    monkeypatch.setattr(panels, "PANELS", [lambda name: Panel("", lambda desk: str(meddle(desk)))])
    with pytest.raises(AssertionError, match="Drawing matrix changed"):
        shell.draw(player.app.desk)


def test_slow_work_stops_when_its_screen_no_longer_shows_it():
    player = with_samples().go("melee").fill("How many", 3)
    assert player.reply.busy
    assert not player.fill("How many", 1).reply.busy

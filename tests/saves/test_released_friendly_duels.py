"""Duels by link as format 2 left them: its links, two players' devices and a referee's campaign.

One was fought and applied. One was declined, and one never finished, and both were applied as
that release allowed. One still waits for its answer.
"""

import json

import pytest

from tests.saves.freeze import FIXTURES
from tests.saves.test_format import known_to
from tests.web.player import Player
from tests.web.players import backup_of, offers, restore
from tests.web.test_friendly_duels import fought, sent, verdict

FROZEN = json.loads((FIXTURES / "v2/friendly-duels.json").read_text(encoding="utf-8"))
LINKS = FROZEN["links"]


def device(name):
    return Player("me", dict(FROZEN[name]))


@pytest.mark.parametrize(
    ("link", "told"),
    [
        ("challenge", "Jean challenges you"),
        ("declined challenge", "Until one yields, with cause"),
        ("answer", "Bernadette accepts"),
        ("refusal", "Bernadette declines"),
        ("result", "As its sender tells it"),
    ],
)
def test_each_kind_of_link_opens(link, told):
    assert told in Player(LINKS[link]).text


@pytest.mark.parametrize("name", ["challenger", "answerer"])
def test_a_duellists_device_lists_all_four_and_still_checks_its_result(name):
    player = device(name)
    routes = [each["href"][2:] for each in player.page.select('.links a[href^="#/challenge/"]')]
    assert len(routes) == 4
    assert not any("refused" in player.go(route).text for route in routes)
    assert "Dice checked" in player.go(LINKS["result"]).text
    assert verdict(player) == "Bernadette wins. Jean has cause for a duel."
    assert player.store == FROZEN[name]


def test_waiting_challenges_can_be_finished():
    ann, bea = device("challenger"), device("answerer")
    late = sent(bea.go(LINKS["unanswered challenge"]).tap("Accept the challenge"))
    for answer in (LINKS["waiting answer"], late):
        assert "Dice checked" in bea.go(fought(ann, answer)).text


def test_a_challenge_that_one_declined_is_still_fought_once_with_another():
    ann = device("challenger")
    first, second = (
        sent(Player(LINKS["declined challenge"]).fill("Your name", name).tap("Accept"))
        for name in "AB"
    )
    fought(ann, first)
    assert "Dice checked" in ann.text
    assert "fought once" in ann.go(second).text


@pytest.mark.parametrize("stored", ["autosave", "backup"])
def test_a_campaign_keeps_what_it_applied(stored):
    referee = device("referee") if stored == "autosave" else restore(Player(), FROZEN["backup"])
    for id, ending in {"6": "Bernadette wins", "7": "declines", "8": "Jean yields"}.items():
        text = referee.go(f"duel/{id}").text
        assert (ending in text, "Applied." in text, "Dice checked" in text) == (True, True, False)
    assert [referee.sheet(name).status_points for name in ("Jean", "Bernadette")] == [-2, 1]
    late = fought(device("challenger"), LINKS["waiting answer"])
    for result in (LINKS["result"], late):
        assert "Apply to the sheets" not in offers(referee.go(result))
    referee.go("matrix").send("matrix.roll")
    was, now = (json.loads(text)["campaign"] for text in (FROZEN["backup"], backup_of(referee)))
    assert known_to(was["bouts"], now["bouts"]) == was["bouts"]
    assert now["bouts"]["6"]["checked"] is True

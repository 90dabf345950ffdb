"""A bout is applied once and a cause used once, after any restore, copy or clearing."""

import json
from dataclasses import replace

import pytest

from rules import clearing
from rules.campaign import Entry
from tests.saves.campaigns import at_table, sized
from tests.saves.freeze import FIXTURES
from tests.web.months import sample_referee
from tests.web.player import Player, with_samples
from tests.web.players import backup_of, link_on, offers, restore, route_of
from tests.web.test_duel_terms import insulted, offered
from web.dishonor.duel import causes
from web.exchange import unpacking

APPLY = "Apply to the sheets"


def link_to(player, id):
    return route_of(link_on(player.go(f"share/bout/{id}")))


def begun(player):
    return player.go("duel/new").tap("Begin the duel")


def settled(player, id, apply=True):
    return player.send("bouts.settle", id=id, apply=apply)


def end_month(player):
    return player.send("month.end", month=player.campaign.month_number)


def cleared(player, *mentioning):
    """After another duel, and a long run of rolls that mention only these bouts."""
    id = player.go("duel/new").fill("Exhibition").tap("Begin").campaign.newest
    campaign = settled(player, id, apply=False).campaign
    recent = [Entry("2026", "duel", "Again.", bout=each) for each in mentioning]
    log = (*campaign.log, *sized(0, 1000).log, *recent)
    player.app.desk.change(replace(campaign, log=log), "Rolls.")
    return player.go("campaign").tap("Clear out the past").reload()


def applied_today():
    player = begun(with_samples()).tap("Run to the end")
    link = link_to(player, "6")
    return link, backup_of(settled(player, "6"))


def applied_in_format_2():
    saved = json.loads((FIXTURES / "v2" / "applied-duel.json").read_text())
    return saved["link"], saved["backup"]


def beside(campaign):
    player = at_table(campaign)
    player.app.desk.library.restore(campaign)
    assert player.campaign.id != campaign.id
    return player


def over_another(campaign):
    player = with_samples()
    player.app.desk.library.overwrite(campaign, "Restored.")
    return player


def cleared_out(campaign):
    player = cleared(end_month(at_table(campaign)))
    assert "6" not in player.campaign.bouts
    return player


def cleared_out_and_restored(campaign):
    return beside(unpacking.read_file(backup_of(cleared(cleared_out(campaign)))))


@pytest.mark.parametrize(
    "since", [at_table, beside, over_another, cleared_out, cleared_out_and_restored]
)
@pytest.mark.parametrize("applied", [applied_today, applied_in_format_2])
def test_an_applied_bout_stays_applied(applied, since):
    link, backup = applied()
    player = since(unpacking.read_file(backup)).go("log").reload().go(link)
    before = player.campaign
    assert "Already settled" in player.text
    assert APPLY not in offers(player)
    assert "already been settled" in player.send("open.apply").result
    assert player.campaign == before


def test_a_bout_shared_unfinished_and_then_finished_is_one():
    deputy = with_samples()
    referee = restore(Player(), backup_of(deputy))
    early = link_to(begun(deputy), "6")
    late = link_to(deputy.go("duel/6").tap("Run to the end"), "6")
    referee.go(early).tap("Play it here").go(late).tap(APPLY)
    assert [bout.settled for bout in referee.campaign.bouts.values()] == ["applied"]


def test_a_bout_that_was_settled_and_cleared_out_can_be_fought_afresh():
    player = begun(with_samples())
    early = link_to(player, "6")
    player = cleared(settled(player, "6", apply=False))
    assert "6" not in player.campaign.bouts
    assert "Took up" in player.go(early).tap("Play it here").result


def test_a_bout_undone_and_another_under_its_number_are_two():
    player = begun(with_samples()).tap("Run to the end")
    first = link_to(player, "6")
    begun(player.tap("Undo").tap("Undo")).tap("Run to the end")
    assert "Already settled" not in settled(player, "6").go(first).text
    assert "It cannot be applied, as it was played with numbers" in player.text


def test_a_month_resolved_on_two_devices_has_the_same_bouts():
    laptop = sample_referee()
    phone = restore(Player(), backup_of(laptop))
    for device in (laptop, phone):
        device.go("month").tap("Resolve the month").tap("End the month")
    identities = [b.identity for b in laptop.campaign.bouts.values() if b.identity]
    assert len(identities) == len(set(identities)) > 1
    assert "Already settled" in phone.go(link_to(laptop, laptop.campaign.newest)).text


def test_a_standing_cause_outlasts_clearing():
    player = cleared(end_month(settled(insulted(), "6")))
    assert list(causes.unused(player.campaign)) == ["6"]
    assert "Jean has cause against Bernadette" in player.go("duel/new").text


@pytest.mark.parametrize("mentioning", [(), ("6",), ("8",), ("7", "8")])
def test_of_two_causes_the_used_one_stays_used_and_the_other_stands(mentioning):
    player = settled(insulted(settled(insulted(), "6")), "7").send("duel.challenge", id="6")
    end_month(player.tap("Begin").tap("Bernadette declines").tap("Apply"))
    assert list(causes.unused(player.campaign)) == ["7"]
    campaign = cleared(player, *mentioning).campaign
    assert list(causes.unused(campaign)) == ["7"]
    assert ("6" in campaign.bouts) == bool(mentioning)


def test_a_cause_returns_if_its_duel_is_abandoned_after_clearing():
    player = cleared(end_month(offered()).send("duel.challenge", id="6").tap("Begin"))
    assert not causes.unused(player.campaign)
    assert list(causes.unused(settled(player, "7", apply=False).campaign)) == ["6"]


@pytest.mark.parametrize(("room", "told"), [(2, ["6", "7"]), (1, ["7"])])
def test_the_months_newest_duels_still_reach_its_gazette(monkeypatch, room, told):
    monkeypatch.setattr(clearing, "MAX_NEWS", room)
    player = with_samples()
    for id in ("6", "7"):
        settled(begun(player).tap("Bernadette declines"), id)
    chronicle = end_month(cleared(player)).campaign.chronicles["1"]
    assert [each.bout for each in chronicle.bouts] == told


def test_a_tap_does_not_rewrite_what_was_cleared():
    player = cleared_out(unpacking.read_file(applied_today()[1]))
    assert any("/cleared/" in key for key in player.store)
    assert "origins" not in json.dumps(begun(player).reply.writes)

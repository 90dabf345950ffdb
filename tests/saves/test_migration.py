"""From format 1 to today's: all or nothing, the same everywhere, and whatever today's rules say."""

import json

from rules.campaign import Rulings
from rules.dishonor import matrix
from rules.dishonor.duel import Duel
from rules.pools.melee import Melee
from tests.saves.campaigns import choose_file
from tests.saves.freeze import spelled_out
from tests.saves.test_format import assert_holds, frozen
from tests.web.player import Player
from web.exchange import unpacking
from web.screens.share import reports
from web.storage import codec


def old_store():
    return json.loads(frozen("autosave.json"))


def opened():
    return unpacking.read_file(frozen("backup.salle.json"))


def test_a_corrected_rule_changes_no_old_report(monkeypatch):
    before = opened()
    told = [reports.bout(before, id, public=False) for id in "789"]
    monkeypatch.setattr(Duel, "factor", lambda duel, side: duel.sides[side].strength + 2)
    monkeypatch.setattr(matrix, "target", lambda own, other: 8 + other - own)
    for campaign in (opened(), Player(store=old_store()).campaign):
        assert spelled_out(campaign) == spelled_out(before)
        assert [reports.bout(campaign, id, public=False) for id in "789"] == told


def test_two_devices_agree_on_who_is_who():
    here, there = Player(store=old_store()).campaign, opened()
    identities = [sheet.identity for sheet in here.sheets.values()]
    assert identities == [sheet.identity for sheet in there.sheets.values()]
    assert len(set(identities) - {""}) == 6


def test_a_table_takes_up_pairing_off_and_its_saved_melees_do_not():
    campaign = opened()
    assert campaign.rulings.pools.pair_off
    melees = [bout.play for bout in campaign.bouts.values() if isinstance(bout.play, Melee)]
    assert [melee.options.pair_off for melee in melees] == [False, False]
    assert Player().campaign.rulings == Rulings()


def test_the_original_is_kept_in_the_same_write_until_the_new_one_is_read_back():
    player = Player(store=old_store())
    writes = player.reply.writes
    assert json.loads(writes["c0ffee/head"])["version"] == codec.VERSION
    assert_holds(spelled_out(unpacking.read_file(writes["c0ffee/former"])), "meaning.json")
    assert "c0ffee/former" in player.send("matrix.roll").store
    assert "c0ffee/former" not in player.reload().store


def test_every_undo_step_comes_along():
    player = Player(store=old_store())
    migrated = player.campaign
    player.tap("Undo").tap("Undo")
    assert player.campaign.log == migrated.log[:-2]
    assert player.sheet(migrated.sheets["6"].name).identity == migrated.sheets["6"].identity
    assert player.reload().tap("Redo").tap("Redo").campaign == migrated


def test_a_damaged_autosave_is_not_migrated_in_part():
    store = old_store() | {"c0ffee/bouts/9": "{"}
    player = Player(store=dict(store))
    assert player.store == store
    assert "bouts/9" in player.alerts
    assert len(player.tap("Open what can be read").campaign.bouts) == 6


def test_what_an_older_tab_writes_afterwards_is_migrated_beside_it():
    """It takes the migrated campaign for a newer Salle's, and can save its own only as a copy."""
    player = Player(store=old_store()).send("matrix.roll")
    copy = {key.replace("c0ffee", "c0py"): text for key, text in old_store().items()}
    copy["c0py/head"] = copy["c0py/head"].replace("c0ffee", "c0py")
    mine = player.campaign
    player.store.update(copy)
    assert player.go("campaign").campaign == mine
    assert player.send("campaign.open", id="c0py").campaign.log == mine.log[:-1]


def test_an_old_backup_is_known_by_the_campaign_that_it_came_from():
    player = choose_file(Player(store=old_store()), frozen("backup.salle.json"))
    assert "has all of it already" in player.text

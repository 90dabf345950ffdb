"""Damage is local: a bad record is named, the rest opens, and the original stays as it is."""

import json
from dataclasses import fields, replace

import pytest

from rules.campaign import MAX_SHEETS, Campaign
from rules.errors import RuleError
from tests.saves.campaigns import at_table, choose_file, downloaded, file_of, sized, store_of, whole
from tests.web.months import sample_referee
from tests.web.player import Player
from web.storage import codec, library, records
from web.storage.assembly import Assembler

WHOLE = whole()
FILE = file_of(WHOLE)
LARGE = sized(50, 100)
OPEN = "Open what can be read"


def without(table, id):
    return {key: each for key, each in table.items() if key != id}


def cut_store():
    store = store_of(LARGE)
    store["b16/log/2"] = store["b16/log/2"][:-9]
    return store


def test_a_cut_record_is_named_and_the_rest_opens_beside_the_original():
    player = Player(store=cut_store())
    assert "the log from entry 41 (log/2)" in player.alerts
    player.tap(OPEN)
    assert (player.campaign.sheets, player.campaign.log) == (
        LARGE.sheets,
        LARGE.log[:40] + LARGE.log[60:],
    )
    assert "log/2" in player.alerts
    assert without(cut_store(), "open").items() <= player.store.items()
    played = player.send("matrix.roll").campaign
    again = player.reload()
    assert "set aside" not in again.alerts
    assert again.send("campaign.open_readable", id="b16").campaign == played


def test_the_download_of_a_damaged_campaign_can_be_imported():
    player = choose_file(Player(), downloaded(Player(store=cut_store()).tap("Download it")))
    assert "log/2" in player.error_at("Choose a file")
    assert player.tap(OPEN).reload().campaign.sheets == LARGE.sheets


@pytest.mark.parametrize("record", ["head", "sheets/2", "bouts/8", "months/0", "log/0"])
@pytest.mark.parametrize("how", ["cut", "gone"])
def test_whichever_record_is_lost_the_others_open_and_play(record, how):
    store = store_of(WHOLE) | {f"c0ffee/{record}": "{"}
    player = Player(store=without(store, f"c0ffee/{record}") if how == "gone" else store).tap(OPEN)
    table, _, id = record.partition("/")
    assert table in player.alerts
    assert player.campaign.sheets == without(WHOLE.sheets, id)
    assert player.campaign.bouts == without(WHOLE.bouts, id)
    assert player.go("month").go("log").send("matrix.roll").reload().campaign == player.campaign


def with_head(referee, damage):
    """What opens once the head is damaged, under the campaign's own id, and what is said."""
    id = referee.campaign.id
    store = referee.store | {f"{id}/head": damage(referee.store[f"{id}/head"])}
    player = Player(store=store).tap(OPEN)
    return replace(player.campaign, id=id), player.alerts


def test_a_head_that_is_gone_names_every_field_that_it_held():
    _, said = with_head(sample_referee(), lambda _: "{")
    held = {field.name for field in fields(Campaign)} - {"id", "serial", *records.TABLES}
    for words in held - {"month"} | {"date and events"}:
        assert words.replace("_", " ") in said


def test_one_bad_value_in_a_head_loses_only_its_field():
    referee = sample_referee()
    campaign, said = with_head(referee, lambda head: head.replace('"dues":', '"dues":"x","y":'))
    assert campaign == replace(referee.campaign, clubs=()) != referee.campaign
    assert "unreadable: its clubs (head)." in said


def test_a_head_that_is_cut_short_keeps_what_comes_before_the_cut():
    referee = sample_referee()
    campaign, said = with_head(referee, lambda head: head[: head.index('"clubs":[')])
    assert campaign == replace(referee.campaign, clubs=())
    assert ("clubs" in said, "date" in said) == (True, False)


@pytest.mark.parametrize("then", ["matrix.roll", "page.undo"])
def test_the_undo_history_gives_back_a_head(then):
    referee = sample_referee().send("matrix.roll").send(then)
    campaign, said = with_head(referee, lambda _: "")
    assert campaign == referee.campaign
    assert "unreadable: any change that" in said


def test_a_head_from_the_undo_history_never_brings_back_another_month():
    referee = sample_referee().tap("Resolve the month").tap("End the month")
    month = with_head(referee, lambda _: "")[0].month
    assert month == referee.campaign.month
    campaign, said = with_head(referee.tap("Undo"), lambda _: "")
    assert campaign.month.date is None
    assert "its calendar" in said


def test_a_newer_save_is_not_taken_for_a_damaged_one():
    store = store_of(WHOLE)
    store["c0ffee/head"] = store["c0ffee/head"].replace('"version":3', '"version":4')
    player = Player("campaign", store)
    assert "newer Salle" in player.alerts
    assert OPEN not in player.alerts + player.text


def test_a_backup_with_one_bad_value_opens_without_that_record():
    player = choose_file(Player(), FILE.replace('"strength":13', '"strength":"x"', 1)).tap(OPEN)
    assert player.campaign == replace(WHOLE, sheets=without(WHOLE.sheets, "1"))
    assert "a character (sheets/1)" in player.alerts


def test_a_backup_with_a_piece_gone_loses_only_that_record():
    at = FILE.index('"strength"', FILE.index('"2":{'))
    player = choose_file(Player(), FILE[:at] + FILE[at + 9 :]).tap(OPEN)
    assert player.campaign == replace(WHOLE, sheets=without(WHOLE.sheets, "2"))


@pytest.mark.parametrize("tenth", range(2, 10))
def test_a_backup_that_was_cut_short_opens_as_far_as_it_goes(tenth):
    kept = FILE[: len(FILE) * tenth // 10]
    player = choose_file(Player(), kept).tap(OPEN)
    campaign = player.campaign
    for table in ("sheets", "bouts"):
        rows = getattr(WHOLE, table).items()
        assert getattr(campaign, table) == {id: x for id, x in rows if codec.dumps(x) in kept}
    assert campaign.log == tuple(entry for entry in WHOLE.log if codec.dumps(entry) in kept)
    assert (campaign.name, campaign.rulings) == (WHOLE.name, WHOLE.rulings)
    assert "part of the file that is gone" in player.alerts


def test_a_long_list_of_faults_is_refused_at_its_first(monkeypatch):
    data, checks = json.loads(FILE), []
    data["campaign"]["months"] = [0] * 200_000
    exactly = codec._exactly
    monkeypatch.setattr(codec, "_exactly", lambda *args: checks.append(0) or exactly(*args))
    player = choose_file(Player(), json.dumps(data))
    assert "at months[0]" in player.error_at("Choose a file")
    assert len(checks) < 2000


def test_a_refusal_for_room_gives_advice_that_makes_room(monkeypatch):
    player = at_table(sized(MAX_SHEETS, 0), "matrix").send("sheets.duplicate", id="1")
    assert "delete some" in player.result
    monkeypatch.setattr(library, "MAX_BYTES", 10_000)
    for campaign, advice in ((sized(60, 1), "shorten their notes"), (sized(1, 200), "its past")):
        assert advice in at_table(campaign).send("matrix.roll").result
    assert "2" not in at_table(sized(60, 1)).send("sheets.delete", id="2").campaign.sheets


@pytest.mark.parametrize("storage", ["blocked", "waiting"])
def test_nothing_is_said_to_be_deleted_while_the_store_is_out_of_reach(storage):
    player = (
        at_table(WHOLE).tap("A new campaign").fill("Name", "Rouen").tap("Start it").go("campaign")
    )
    player.storage = storage
    assert "nothing is deleted" in player.tap("Delete it for good").result
    assert "c0ffee/head" in player.store


def test_a_backup_can_always_be_copied_instead():
    for player in (at_table(WHOLE), at_table(WHOLE).tap("Download a backup")):
        shown = player.tap("No file? Show it to copy").page.find(id="copy-download").get_text()
        assert choose_file(Player(), shown).tap("Open it as").campaign == WHOLE


def test_a_serial_that_falls_under_a_key_already_read_is_refused():
    texts, assembler = records.split(WHOLE), Assembler()
    assembler.assemble(texts)
    lowered = records.split(replace(WHOLE, serial=WHOLE.serial - 1))["head"]
    with pytest.raises(RuleError, match="not one of its serial numbers"):
        assembler.assemble(texts | {"head": lowered})

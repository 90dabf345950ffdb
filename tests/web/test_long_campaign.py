"""A long past costs no work until it is looked at, and is then all there."""

import json
from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

from rules.campaign import Rulings
from rules.month.publishing import public_matter
from rules.month.resolution import resolve
from tests.bench.decade import founded, play_a_month
from tests.saves.campaigns import at_table, read_text, sized, store_of, whole
from tests.seeded import seeded
from tests.web.player import Player
from web.pools import sample
from web.screens.log import index
from web.screens.log import panel as log
from web.screens.players import panel as players
from web.screens.saves import carrying
from web.screens.saves import panel as saves
from web.storage import assembly, codec, device, records
from web.storage.library import Library

MONTHS = 4


@cache
@seeded("a long past")
def played():
    referee = founded()
    for _ in range(MONTHS):
        play_a_month(referee, size=20)
    return referee


@pytest.fixture
def store():
    return dict(played().store)


@pytest.fixture
def loose_store():
    """With none of its records in a volume."""
    return Player(store=store_of(played().campaign)).send("matrix.roll").send("page.undo").store


@pytest.fixture
def reads(monkeypatch, store):
    """How many records of each table have been read."""
    counted, read = Counter(), assembly._read
    monkeypatch.setattr(
        assembly, "_read", lambda table, *rest: counted.update([table]) or read(table, *rest)
    )
    return counted


def test_starting_rolling_and_undoing_read_none_of_the_past(store, reads):
    Player(store=store).send("matrix.roll").send("page.undo").go("sheets").reload()
    assert reads.keys() == {"sheets", "orders", "log"}
    assert reads["log"] < len(played().campaign.log) / records.ENTRIES_A_PAGE


def test_the_tabs_read_only_the_bouts_that_they_need(store, reads):
    Player(store=store).go("month").go("duel/new").go("contests").go("melee")
    assert 0 < reads["bouts"] < len(played().campaign.bouts) * 0.7


@pytest.mark.parametrize("made", [lambda: played().campaign, whole])
def test_what_is_left_unread_passes_for_what_was_stored(made):
    referee = at_table(made(), "matrix").send("matrix.roll")
    assert records.backup(referee.reload().campaign) == records.backup(referee.campaign)
    assert referee.reload().campaign == referee.campaign == referee.reload().campaign
    assert public_matter(referee.reload().campaign) == public_matter(referee.campaign)
    assert all(isinstance(month, tuple) for month in referee.reload().campaign.months)
    unread = referee.reload().campaign.bouts.values()
    assert [(e.kind, e.concerns_cause, e.month, e.identity) for e in unread] == [
        (e.kind, e.concerns_cause, e.month, e.identity) for e in referee.campaign.bouts.values()
    ]


def test_a_month_is_the_same_whether_or_not_the_past_was_read(store):
    unvouched = {key: text for key, text in store.items() if not key.endswith("/checksum")}
    ends = [
        Player("month", each).tap("Resolve the month").tap("End the month").campaign
        for each in (store, unvouched)
    ]
    assert ends[0].month_number == MONTHS + 2
    assert (ends[0].chronicles, ends[0].reports) == (ends[1].chronicles, ends[1].reports)


def test_ending_a_month_reads_only_the_last_one_and_leaves_the_long_dead_alone(store, reads):
    campaign = Player(store=store).campaign
    dead = replace(campaign.sheets["1"], endurance=0, dead=True)
    first = resolve(campaign.with_sheet("1", dead), bytes(32)).campaign
    assert resolve(first, bytes(32)).campaign.sheets["1"] is first.sheets["1"]
    assert reads["months"] == 1


@pytest.mark.parametrize("record", ["months/0", "chronicles/1", "gazettes/2", "log/1", "bouts/25"])
def test_damage_to_the_past_is_found_at_the_start(loose_store, record):
    store = loose_store
    key = f"{store['open']}/{record}"
    store[key] = store[key].replace('":', '";', 1)
    before = dict(store)
    assert record in Player(store=store).alerts
    assert store == before


def test_damage_that_the_checksum_missed_is_named_and_then_set_aside(loose_store):
    store, id = loose_store, loose_store["open"]
    store[f"{id}/gazettes/1"] = "{}"
    texts = ((key.partition("/")[2], text) for key, text in store.items())
    store[f"{id}/checksum"] = str(assembly.checksum(texts))
    referee = Player(store=store).go("gazette/1")
    assert "gazettes/1" in referee.text + referee.result
    assert "gazettes/1" in referee.send("campaign.back_up").result
    assert "set aside" in referee.reload().alerts


def test_two_tabs_and_undo_keep_the_checksum_true(store, reads):
    first = Player("month", store).tap("Resolve the month").tap("End the month")
    second = first.new_tab().send("matrix.roll").send("page.undo")
    first.send("matrix.roll").send("page.undo").send("page.undo").send("page.follow")
    reads.clear()
    second.reload()
    assert "chronicles" not in reads


class Page:
    """Takes pieces as `page/carried.js` does."""

    def __init__(self, referee):
        self.referee, self.pieces = referee, {}

    def catch_up(self):
        """The pieces of each slice."""
        slices = []
        while effects := self.referee.send("page.carry").reply.effects:
            slices.append(effects[0].get("files", {}))
            self.pieces |= slices[-1]
        return slices

    @property
    def campaign(self):
        rest = (text for key, text in self.pieces.items() if key != "head")
        return read_text(self.pieces["head"] + "".join(rest) + "}}", Rulings())


def test_the_page_takes_the_campaign_in_slices_and_then_only_what_changes(store, monkeypatch):
    monkeypatch.setattr(carrying, "LENGTH_A_SLICE", 20_000)
    page = Page(Player(store=store))
    lengths = [sum(map(len, files.values())) for files in page.catch_up()]
    assert max(lengths) < 80_000 < sum(lengths) / 3
    assert page.campaign == page.referee.campaign
    written = {key.partition("/")[2] for key in page.referee.send("matrix.roll").reply.writes}
    assert {"head"} < {key for files in page.catch_up() for key in files} <= written
    for _ in range(3):
        page.referee.send("page.undo")
    page.catch_up()
    assert page.campaign == page.referee.campaign != played().campaign


def test_a_page_about_to_be_saved_takes_everything_at_once(store, monkeypatch):
    monkeypatch.setattr(carrying, "LENGTH_A_SLICE", 1)
    page = Page(Player(store=store).send("page.carry", hurried=True))
    page.pieces = page.referee.reply.effects[0]["files"]
    assert page.campaign == played().campaign


def test_a_lull_reads_what_the_players_messages_need(store, reads):
    page = Page(Player(store=store))
    page.catch_up()
    reads.clear()
    page.referee.go("players").send("send.send", month=MONTHS + 1)
    assert page.referee.route == "send/messages"
    assert not reads.keys() & {"months", "chronicles"}
    assert reads["bouts"] < len(played().campaign.bouts) / 2


def test_a_lull_reads_the_log_for_its_filters(store, reads):
    page = Page(Player(store=store))
    page.catch_up()
    reads.clear()
    assert page.referee.campaign.sheets["1"].name in page.referee.go("log/1").text
    assert "log" not in reads


@pytest.mark.parametrize("made", [lambda: played().campaign, whole, sample.campaign])
def test_a_backup_reads_nothing_and_is_the_whole_campaign(made, reads):
    referee = at_table(made(), "matrix").send("matrix.roll")
    library = referee.reload().app.desk.library
    reads.clear()
    files = library.file(), library.file_without_keys()
    assert not reads
    assert json.loads(files[1]) == json.loads(records.backup(referee.campaign))
    assert [read_text(file, Rulings()) for file in files] == [referee.campaign] * 2


def test_a_long_campaigns_invitations_are_written_between_taps(store, reads, monkeypatch):
    def links(referee):
        return [each.get_text() for each in referee.page.select("[data-link]")]

    referee = Player(store=store)
    with monkeypatch.context() as patch:
        patch.setattr(players, "MONTHS_AT_ONCE", MONTHS - 1)
        assert "Preparing…" in referee.go("players").text
        assert not links(referee)
        assert not reads.keys() & {"months", "chronicles"}
        assert "Preparing…" not in referee.wait().text
    assert links(referee) == links(Player("players", store)) != []


def test_a_deletion_does_not_make_the_log_read_all_its_past(store, reads, monkeypatch):
    monkeypatch.setattr(log, "RECENT", 5)
    name = Player(store=store).campaign.sheets["1"].name
    referee = Player(store=store).send("sheets.delete", id="1").reload()
    reads.clear()
    assert f"Deleted {name}" in referee.go("log").control("Character").get_text()
    assert reads["log"] <= 1


def test_a_full_drawer_is_read_once(monkeypatch):
    kept = Player().app.desk.library.device
    sheets = sized(device.MAX_RECORDS, 0).sheets
    kept.restore({f"device:test:{id}": codec.dumps(each) for id, each in sheets.items()})
    kind = type(sheets["1"])
    assert kept.all("test", kind) == sheets
    monkeypatch.delattr(codec, "typed")
    assert kept.all("test", kind) == sheets


def test_a_roll_rewrites_no_lineup():
    referee = at_table(sample.campaign(), "matrix").send("matrix.roll")
    assert not any(
        each.name in text
        for each in referee.campaign.lineups
        for text in referee.reply.writes.values()
    )
    assert referee.reload().campaign.lineups == sample.campaign().lineups != ()


def test_lineups_leave_the_heads_of_format_2_and_its_undo_steps():
    campaign = sample.campaign()

    def head(lineups):
        data = codec.loads(records.split(replace(campaign, lineups=()))["head"])
        data["campaign"] |= {"lineups": lineups} if lineups else {}
        return codec.dumps({**data, "version": 2, "counts": data["counts"][:8]})

    first, both = campaign.lineups[:1], campaign.lineups
    old = {
        "head": head(first),
        "step/0": codec.dumps({"head": head(())}),
        "step/1": codec.dumps({"head": head(both)}),
        "trail": '[0, 2, ["Saved two", "Deleted one"]]',
    }
    store = store_of(replace(campaign, lineups=()))
    referee = Player(store=store | {f"{campaign.id}/{key}": text for key, text in old.items()})
    seen = [referee.campaign.lineups]
    for step in (Library.undo, Library.undo, Library.redo, Library.redo):
        step(referee.app.desk.library)
        seen.append(referee.campaign.lineups)
    assert seen == [first, both, (), both, first]


def test_one_characters_log_follows_every_change_and_indexes_only_what_changed(store, monkeypatch):
    monkeypatch.setattr(index, "ENTRIES_A_PART", 50)
    page = Page(Player(store=store))
    page.catch_up()
    referee, made, indexed = page.referee, [], index._indexed
    monkeypatch.setattr(index, "_indexed", lambda entries: made.append(1) or indexed(entries))

    def parts_made_by(action, **args):
        made.clear()
        log = referee.send(action, **args).campaign.log
        assert referee.app.desk.scratch(index.LogIndex).about(log, "1") == [
            each for each in log if "1" in each.who
        ]
        return len(made)

    assert parts_made_by("page.redraw") == 0
    assert parts_made_by("sheets.delete", id="1") == 1
    assert parts_made_by("page.undo") <= 1
    monkeypatch.setattr(saves, "KEPT_ENTRIES", 120)
    assert parts_made_by("campaign.clear_past") == 3

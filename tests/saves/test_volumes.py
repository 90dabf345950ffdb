"""The older past is bound into volumes, and nothing but the store can tell."""

import json
import random
import zlib
from base64 import b64encode
from dataclasses import replace

import pytest

from rules.campaign import Rulings
from rules.clearing import clear_past
from rules.errors import RuleError
from tests.exhaustive import usually
from tests.saves.campaigns import at_table, choose_file, downloaded, read_text, sized, store_of
from tests.web.player import Player
from tests.web.test_long_campaign import MONTHS, played
from web.storage import assembly, history, library, records, volumes


@pytest.fixture(autouse=True)
def small_volumes(monkeypatch):
    played()  # with the usual ones, as other tests share it
    monkeypatch.setattr(volumes, "LENGTH", 20_000)
    monkeypatch.setattr(history, "LONG", 10_000)
    monkeypatch.setattr(volumes, "LOOSE", dict.fromkeys(volumes.LOOSE, 1))


@pytest.fixture
def referee():
    referee = Player()
    referee.app.desk.library.restore(played().campaign)
    return referee.go("matrix")


def bound(player):
    return volumes.among(player.app.desk.library.records)


def assert_stored_whole(player):
    """Each record is in one place, and is the same whether it is left unread or read at once."""
    texts, campaign = player.app.desk.library.records, player.campaign
    inside = [key for each in bound(player).values() for key in volumes.contents(each).outlines]
    assert len(set(inside) - texts.keys()) == len(inside)
    assert texts["checksum"] == str(assembly.checksum(texts.items()))
    assert player.reload().campaign == campaign == assembly.Assembler().assemble(texts)


def test_an_imported_past_is_bound_and_takes_a_fraction_of_the_room(referee):
    loose = store_of(played().campaign)
    assert len(referee.store) < len(loose)
    assert sum(map(len, referee.store.values())) < sum(map(len, loose.values())) * 0.6
    assert_stored_whole(referee)
    assert volumes.lengths(referee.app.desk.library.records) == volumes.lengths(
        records.split(played().campaign)
    )


def test_a_start_and_a_roll_unpack_and_rewrite_no_volume(referee, monkeypatch):
    before = bound(referee)
    monkeypatch.delattr(volumes, "texts_in")
    assert bound(referee.reload().send("matrix.roll").send("page.undo")) == before != {}


def test_a_past_that_was_stored_loose_is_bound_one_volume_a_step_and_each_can_be_undone():
    player = at_table(played().campaign, "matrix")
    assert [len(bound(player.send("matrix.roll"))) for _ in range(3)] == [1, 2, 3]
    assert_stored_whole(player)
    assert max(len(text) for key, text in player.store.items() if "/step/" in key) < 20_000
    assert [len(bound(player.send("page.undo"))) for _ in range(3)] == [2, 1, 0]
    assert player.reload().campaign == played().campaign


def test_an_open_bout_stays_loose(referee):
    campaign = referee.campaign
    id, bout = next(iter(campaign.bouts.items()))
    assert f"bouts/{id}" not in referee.app.desk.library.records
    reopened = replace(campaign, bouts={**campaign.bouts, id: replace(bout, settled="")})
    referee.app.desk.change(reopened, "Reopened.")
    assert f"bouts/{id}" in referee.send("matrix.roll").app.desk.library.records
    assert_stored_whole(referee)


def changes(campaign, luck):
    number = str(luck.randint(1, MONTHS))
    gazettes = {key: each for key, each in campaign.gazettes.items() if key != number}
    other = played().campaign.gazettes[luck.choice("123")]
    return [
        replace(campaign, gazettes=gazettes),
        replace(campaign, gazettes={**gazettes, number: other}),
        replace(campaign, bouts={k: v for k, v in campaign.bouts.items() if luck.random() < 0.9}),
        replace(campaign, log=campaign.log + played().campaign.log[: luck.randrange(90)]),
        clear_past(campaign, luck.randrange(300)),
    ]


@pytest.mark.parametrize("seed", usually(2, range(12)))
def test_two_tabs_change_the_past_undo_and_redo_at_random(referee, seed):
    luck, tabs = random.Random(seed), [referee, referee.new_tab()]
    done, undone = [referee.campaign], []
    for _ in range(14):
        tab, move = luck.choice(tabs).send("page.follow"), luck.random()
        shelf = tab.app.desk.library
        if move < 0.3 and done[1:]:
            shelf.undo()
            undone.append(done.pop())
        elif move < 0.45 and undone:
            shelf.redo()
            done.append(undone.pop())
        else:
            wanted = luck.choice([played().campaign, *changes(tab.campaign, luck)])
            (shelf.overwrite if wanted is played().campaign else shelf.commit)(wanted, "Changed.")
            done, undone = [*done, wanted], []
        assert tab.send("page.follow").campaign == done[-1]
        assert_stored_whole(tab)


def test_a_backup_holds_no_volume_and_a_file_of_records_opens_with_them(referee):
    backup = downloaded(referee.reload().send("campaign.back_up"))
    raw = records.raw_backup(referee.app.desk.library.records)
    assert "volumes" not in backup
    assert "volumes/1" in json.loads(raw)["parts"]
    assert read_text(backup, Rulings()) == read_text(raw, Rulings()) == played().campaign


def test_the_limit_counts_what_is_bound_at_its_whole_length(referee, monkeypatch):
    monkeypatch.setattr(library, "MAX_BYTES", sum(map(len, referee.store.values())) + 20_000)
    assert "A campaign can hold" in referee.send("matrix.roll").result


def with_texts(volume, texts):
    return json.dumps(json.loads(volume) | {"texts": b64encode(zlib.compress(texts)).decode()})


DAMAGE = {
    "cut short": lambda volume: volume[:-500],
    "a piece gone": lambda volume: volume[:-510] + volume[-10:],
    "its end gone": lambda volume: volume[:-10] + volume[-2:],
    "its contents changed": lambda volume: volume.replace('"months/0"', '"months/9"'),
    "other texts": lambda volume: with_texts(volume, b'{"head":"{}"}'),
    "no texts": lambda volume: with_texts(volume, b"[7]"),
    "not a volume": lambda _: "7",
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_volume_is_named_and_the_rest_can_be_opened(referee, damage):
    store, whole = dict(referee.store), played().campaign
    key = next(key for key, text in store.items() if "/volumes/" in key and '"months/0"' in text)
    store[key] = damage(store[key])
    before, player = dict(store), Player(store=store)
    assert key.partition("/")[2] in player.alerts
    assert store == before
    saved = player.go("campaign").tap("Open what can be read").campaign
    assert key.partition("/")[2] in player.text + player.alerts + player.result
    assert (saved.sheets, saved.months[0], saved.months[-1]) == (whole.sheets, (), whole.months[-1])
    assert saved.month_number == whole.month_number


def test_a_file_that_unpacks_past_the_limit_is_refused(monkeypatch):
    shelf = Player().app.desk.library
    shelf.add(sized(1, 4000))
    raw = records.raw_backup(shelf.records)
    monkeypatch.setattr(volumes, "MAX_BYTES", 50_000)
    with pytest.raises(RuleError, match="unpacks to more than"):
        volumes.loosened(shelf.records)
    player = choose_file(Player(), raw)
    assert "unpacks to more than" in player.result + player.text


def test_a_volume_is_unpacked_no_further_than_its_contents_allow(referee, monkeypatch):
    key, volume = next(iter(bound(referee).items()))
    padded = with_texts(volume, json.dumps(volumes.texts_in(volume)).encode() + b" " * 10**6)
    lost = []
    assert volumes.loosened({key: padded}, lost) == {}
    assert lost == [f"a part of its past ({key})"]
    monkeypatch.setattr(volumes, "MAX_BYTES", 50_000)
    with pytest.raises(RuleError, match="unpacks to more than"):
        volumes.loosened({f"volumes/{number}": padded for number in range(9)}, [])

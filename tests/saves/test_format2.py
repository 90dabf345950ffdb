"""Formats 2 and 3 are frozen, by `freeze.py`, and take new fields without a new format."""

import json
import re
from dataclasses import dataclass, replace

import pytest

from rules.campaign import Rulings
from rules.dishonor.character import Character
from tests.saves.campaigns import at_table, choose_file, downloaded, file_of, read_text, whole
from tests.saves.freeze import FIXTURES, saved_classes, spelled_out
from tests.saves.test_format import known_to
from tests.web.player import Player
from web.exchange import unpacking
from web.storage import codec
from web.storage.left_out import LEFT_OUT

WHOLE = whole()


each_format = pytest.mark.parametrize("version", [2, 3])


def frozen(name, version=2):
    return (FIXTURES / f"v{version}" / name).read_bytes().decode()


def still_read(record):
    """A bout's `checked` now rides along unread, as `test_released_friendly_duels.py` shows."""
    retired = "checked" if "play" in record else None
    # A visit to the club never did anything, and is now an idle week.
    idle = {"action": "idle"} if record.get("action") == "visit" else {}
    return {name: held for name, held in record.items() if name != retired} | idle


def assert_holds(value, meaning, version=2):
    old = json.loads(frozen(meaning, version), object_hook=still_read)
    assert known_to(old, spelled_out(value)) == old


@pytest.mark.parametrize(
    ("name", "meaning"),
    [
        ("backup.salle.json", "meaning.json"),
        ("saved-page.html", "meaning.json"),
        ("dishonor.salle.json", "dishonor-meaning.json"),
        ("pools.salle.json", "pools-meaning.json"),
    ],
)
@each_format
def test_a_file_opens_whole(name, meaning, version):
    assert_holds(read_text(frozen(name, version), Rulings()), meaning, version)


@each_format
def test_the_autosave_opens_whole_with_its_undo(version):
    store = json.loads(frozen("autosave.json", version))
    player = Player("campaign", dict(store))
    assert_holds(player.campaign, "meaning.json", version)
    assert (
        player.app.desk.library.device.get("frozen", "one", Character)
        == player.campaign.sheets["1"]
    )
    log = player.campaign.log
    assert player.tap("Undo").campaign.log == log[:-1]


@each_format
def test_links_open_whole(version):
    codes = frozen("links.txt", version).split()
    assert_holds(list(map(unpacking.read_link, codes)), "links-meaning.json", version)


@pytest.mark.parametrize("game", ["dishonor", "pools"])
@each_format
def test_a_roster_opens_whole(game, version):
    sample = unpacking.read_file(frozen(f"{game}.salle.json", version))
    assert read_text(frozen(f"{game}.csv", version), sample.rulings).sheets == tuple(
        sample.sheets.values()
    )


def tag_of(path):
    """The tag of a class that the frozen table names by the path it had then."""
    words = re.findall("dishonor|pools|contest(?=s.Result)|duel(?=.Result)|[A-Z][a-z]+", path)
    return " ".join(words).lower()


def test_what_a_save_means_by_leaving_a_field_out_never_changes():
    old = {tag_of(path): row for path, row in json.loads(frozen("left-out.json")).items()}
    for each in (old, json.loads(frozen("left-out.json", 3))):
        assert known_to(each, spelled_out(LEFT_OUT)) == each


def test_each_tag_is_on_exactly_one_saved_class():
    tags = [vars(kind).get("saved_as") for kind in saved_classes()]
    assert {tag: tags.count(tag) for tag in LEFT_OUT} == dict.fromkeys(LEFT_OUT, 1)


def test_a_field_that_was_left_out_outlasts_a_change_of_its_default(monkeypatch):
    @dataclass(frozen=True)
    class Horse:
        saved_as = "horse"

        legs: int = 3
        name: str = "Rosinante"

    monkeypatch.setitem(LEFT_OUT, "horse", {"legs": 4})
    assert codec.dumps(Horse(4)) == '{"name":"Rosinante"}'
    assert codec.typed({}, Horse) == Horse(4)


def test_a_crowd_that_was_saved_dividing_among_all_does_not_pair_off():
    assert Rulings().pools.pair_off
    assert not codec.typed({"dishonor": {}, "pools": {}}, Rulings).pools.pair_off
    assert codec.typed(json.loads(codec.dumps(Rulings())), Rulings) == Rulings()


def places(data):
    campaign = data["campaign"]
    return [
        campaign,
        campaign["rulings"]["dishonor"],
        campaign["sheets"]["1"],
        campaign["sheets"]["4"]["skills"][0],
        campaign["bouts"]["10"]["play"],
        campaign["bouts"]["10"]["play"]["sides"][1],
        campaign["log"][0],
    ]


def test_a_later_releases_fields_outlast_play_edits_undo_and_a_backup():
    data = json.loads(file_of(WHOLE))
    for number, place in enumerate(places(data)):
        place["omen"] = [number]
    player = choose_file(Player(), json.dumps(data)).tap("Open it as")
    player.send("duel.fight", id="10").send("bouts.settle", id="10", apply=True)
    campaign = player.campaign
    trained = tuple(replace(skill, dice=1) for skill in campaign.sheets["4"].skills)
    campaign = campaign.with_sheet("4", replace(campaign.sheets["4"], skills=trained))
    rulings = Rulings(replace(campaign.rulings.dishonor, duel_prize=5))
    player.app.desk.change(replace(campaign, rulings=rulings), "Edits.")
    player = player.send("page.undo").send("page.redo").reload().send("matrix.roll")
    saved = json.loads(downloaded(player.send("campaign.back_up")))
    assert player.campaign.bouts["10"].settled == "applied"
    assert [place.get("omen") for place in places(saved)] == [[n] for n in range(7)]


def keeper():
    player = at_table(WHOLE, "matrix").send("matrix.roll")
    player.app.desk.library.device.put("test", "a/b", replace(WHOLE.sheets["2"], notes="Mine!"))
    return player.send("page.redraw")


def kept(player):
    found = player.app.desk.library.device.all("test", Character)
    return {name: sheet.notes for name, sheet in found.items()}


def test_the_devices_records_are_outside_undo_and_every_campaign():
    player = (
        keeper()
        .tap("Undo")
        .go("campaign")
        .tap("A new campaign")
        .fill("Name", "Rouen")
        .tap("Start it")
        .go("campaign")
    )
    assert kept(player.tap("Delete it for good").reload()) == {"a/b": "Mine!"}


def test_they_come_back_from_a_backup_and_never_overwrite():
    player = keeper()
    backup = downloaded(player.send("campaign.back_up"))
    assert kept(choose_file(Player(), backup).tap("Open it as").reload()) == {"a/b": "Mine!"}
    player.app.desk.library.device.put("test", "a/b", replace(WHOLE.sheets["2"], notes="Newer"))
    assert kept(choose_file(player.send("matrix.roll"), backup).tap("Replace")) == {"a/b": "Newer"}


def test_they_are_in_no_page():
    player = keeper().send("campaign.save_page").send("page.carry")
    assert [effect["kind"] for effect in player.effects] == ["savePage", "carry", "carryMore"]
    assert "Mine!" not in json.dumps(player.effects)

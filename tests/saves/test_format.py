"""Format 1 is frozen: what was saved in it must always open whole. Never rewrite its fixtures."""

import json
import re

import pytest

from rules.campaign import Rulings
from tests.saves.campaigns import NAMES, paste, read_text
from tests.saves.freeze import FIXTURES, spelled_out
from tests.web.player import Player
from web.exchange import unpacking
from web.exchange.links import Parcel
from web.storage.migrations import format1


def frozen(name):
    return (FIXTURES / "v1" / name).read_text(encoding="utf-8")


def known_to(old, new):
    """`new`, less the fields that were added after `old` was written."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: known_to(old[key], new[key]) for key in old}
    if isinstance(old, list) and isinstance(new, list):
        return [known_to(*pair) for pair in zip(old, new, strict=True)]
    return new


def assert_holds(new, name):
    old = json.loads(frozen(name))
    assert known_to(old, new) == old


def test_the_migration_writes_in_every_default_that_format_1_had():
    # The frozen table names each class by the path that it had then.
    kinds = {
        "rules.dishonor.character.Character": "dishonor",
        "rules.dishonor.options.Options": "dishonor options",
        "rules.pools.character.Character": "pools",
        "rules.pools.options.Options": "pools options",
        "web.exports.document.Document": "account",
    }
    for path, old in json.loads(frozen("defaults.json")).items():
        written = format1._DEFAULTS[kinds.get(path) or path.rpartition(".")[2].lower()]
        if "options" in old:
            written = written | {"options": format1._DEFAULTS["dishonor options"]}
        assert known_to(old, written) == old


@pytest.mark.parametrize("name", ["backup.salle.json", "saved-page.html"])
def test_a_file_opens_whole(name):
    assert_holds(spelled_out(read_text(frozen(name), Rulings())), "meaning.json")


def test_the_autosave_opens_whole_with_its_undo_and_its_running_fights():
    player = Player("campaign", json.loads(frozen("autosave.json")))
    assert_holds(spelled_out(player.campaign), "meaning.json")
    assert "Last backup: today, with 0 log entries since" in player.text
    log = player.campaign.log
    assert player.tap("Undo").campaign.log == log[:-1]
    assert player.go("duel/10").tap("Run to the end").campaign.bouts["10"].play.over


def test_links_open_whole():
    campaign, links = unpacking.read_file(frozen("backup.salle.json")), frozen("links.txt").split()
    *parcels, public = (read_text(link, Rulings()) for link in links)
    meant = [
        *(Parcel(campaign.rulings, (campaign.sheets[id],)) for id in ("1", "6")),
        *(
            Parcel(campaign.rulings, play=campaign.bouts[id].play.among_strangers())
            for id in ("13", "8")
        ),
    ]
    # A link did not name its campaign, so no identity can be derived for those in it.
    nameless = re.sub(r'"(identity|arms)": "\w+"', r'"\1": ""', json.dumps(spelled_out(meant)))
    assert spelled_out(parcels) == json.loads(nameless)
    assert {row[0] for row in public.account.sections[1].table.rows} == set(NAMES[:3])
    assert "Tournament in" in paste(Player(), links[-1]).text

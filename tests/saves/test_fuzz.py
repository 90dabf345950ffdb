"""Valid saves with one value changed: each is refused, or works everywhere."""

import base64
import json
import random
import zlib

import pytest

from tests.exhaustive import usually
from tests.saves.campaigns import PANELS, RULINGS, choose_file, file_of, store_of, whole
from tests.web.player import Player
from web.core.games import bout_kind
from web.exchange import links, unpacking
from web.exchange.links import Parcel
from web.screens.share import reports

WHOLE = whole()
ODD = [None, True, 0, -1, 1.5, 10**400, float("inf"), "", "x", "\ud800", "1", [], {}, [[]], [None]]
SEEDS, TRIES = usually(1, range(3)), 60


def _places(value):
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from _places(value[key])


def mutated(text, chance):
    """Fields are chosen evenly by name, or the dice would get nearly every change."""
    data, by_name = json.loads(text), {}
    for holder, key in _places(data):
        by_name.setdefault(key if isinstance(key, str) else "", []).append((holder, key))
    alike = chance.choice(list(by_name.values()))
    (holder, key), (other, other_key) = chance.choice(alike), chance.choice(alike)
    value, way = holder[key], chance.randrange(5)
    if way == 0:
        del holder[key]
    elif way == 1:
        holder[key] = json.loads(json.dumps(other[other_key]))
    elif way == 2 and type(value) is int:
        holder[key] = value + chance.choice([-7, -1, 1, 2, 150])
    elif way == 2 and isinstance(value, list):
        holder[key] = chance.choice([value[::-1], value * 2, value[1:], value[:-1]])
    else:
        holder[key] = chance.choice(ODD)
    return json.dumps(data)


def tour(player):
    """Show whatever differs from the original. The player fails at any fault of Salle's own."""
    campaign = player.campaign
    routes = [*PANELS, "month/1", "share/month/1", "share/roster"]
    for id, sheet in campaign.sheets.items():
        if sheet != WHOLE.sheets.get(id):
            routes += [f"sheets/{id}", f"share/sheet/{id}"]
    changed = {id: bout for id, bout in campaign.bouts.items() if bout != WHOLE.bouts.get(id)}
    for id, bout in changed.items():
        routes += [f"{bout_kind(bout.play).route}/{id}", f"share/bout/{id}"]
    player.send("page.set", form="share", field="way", value="markup")
    for route in routes:
        player.go(route)
    for id, bout in changed.items():
        action, args = {
            "duel": ("duel.fight", {}),
            "contests": ("contests.play", {"to_end": True}),
            "melee": ("melee.step", {"step": "end"}),
        }[bout_kind(bout.play).route]
        player.send(action, id=id, **args).send("bouts.settle", id=id, apply=True)
    player.send("page.undo").send("matrix.roll").send("page.carry")
    assert unpacking.read_file(player.app.desk.library.file()) == player.campaign
    assert player.reload().campaign == player.campaign


@pytest.mark.parametrize("seed", SEEDS)
def test_a_changed_file(seed):
    chance, file, opened = random.Random(seed), file_of(WHOLE), 0
    for _ in range(TRIES):
        player = choose_file(Player(), mutated(file, chance))
        if player.route == "open":
            opened += 1
            tour(player.send("open.shelve"))
        else:
            assert "That file cannot be opened: " in player.result
    assert 0 < opened < TRIES


@pytest.mark.parametrize("seed", SEEDS)
def test_a_changed_link(seed):
    parcels = [
        *(Parcel(RULINGS, (WHOLE.sheets[id],)) for id in "16"),
        *(Parcel(RULINGS, play=bout.play.among_strangers()) for bout in WHOLE.bouts.values()),
        Parcel(RULINGS, account=reports.bout(WHOLE, "8", public=True)),
    ]
    chance, opened = random.Random(seed), 0
    for _ in range(TRIES):
        text = mutated(links.parcel_file(chance.choice(parcels)), chance)
        code = links.PREFIX + base64.b32encode(zlib.compress(text.encode())).decode().strip("=")
        Player(f"embed/report/auto/{code}")
        player = Player(f"open/{code}")
        if player.page.find(attrs={"aria-label": "What to do with it"}):
            opened += 1
            for button in player.page.select('button.primary[data-action^="open."]'):
                tour(player.press(button))
        else:
            assert "This link cannot be opened: " in player.text
    assert 0 < opened < TRIES


@pytest.mark.parametrize("seed", SEEDS)
def test_a_changed_part_of_the_autosave(seed):
    chance, opened = random.Random(seed), 0
    stored = Player(store=store_of(WHOLE)).send("matrix.roll").store
    keys = [key for key in stored if stored[key].startswith(('{"', "["))]
    for _ in range(TRIES):
        store, key = dict(stored), chance.choice(keys)
        store[key] = damaged = mutated(store[key], chance)
        player = Player(store=store)
        if player.campaign.id == WHOLE.id:
            opened += 1
            tour(player)
        else:
            assert "set aside" in player.alerts
            if "Open what" in player.alerts:
                assert player.tap("Open what can be read").reload().campaign.sheets
            assert player.send("matrix.roll").store[key] == damaged
    assert 0 < opened < TRIES

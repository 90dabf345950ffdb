"""Campaigns to keep and share, made by the panels' own actions."""

import random
from base64 import b64encode
from contextlib import suppress
from dataclasses import replace

from rules.campaign import Campaign, Entry, Rulings
from rules.dice import RandomDice
from rules.dishonor.character import Award
from rules.dishonor.contests import Contest
from rules.dishonor.duel import Duel
from rules.dishonor.options import Options as DishonorOptions
from rules.dishonor.samples import samples
from rules.errors import RuleError
from rules.pools.options import Options as PoolsOptions
from rules.pools.samples import master, student
from rules.pools.wounds import Health
from tests.web.player import NOW, Player
from web.core.desk import Desk
from web.core.games import game_columns
from web.dishonor.contests.entries import entry_form
from web.exchange import receiving, rosters
from web.storage import records
from web.ui import panels

NAMES = (
    "Атос 達爾大尼央 دارتانيان Zoë 🤺",
    "</script><script>alert(1)</script>",
    "{{ 7*7 }} | [/table] %% @everyone",
    '=SUM(A1), "x"; <!-- &amp;',
    "{{x}} ^ '''y''' [b] `z` \\",
    "-7 __TOC__ <b>",
)
NOTES = "A secret: " + "\n".join(NAMES)
TITLE = "Двор </script> {{ 7*7 }} 🤺"
RULINGS = Rulings(DishonorOptions(pistol_factor=12), PoolsOptions(must_beat=True, pair_off=True))
PANELS = ("matrix", "sheets", "duel", "contests", "melee", "log", "rules", "month", "campaign")


def hostile_sheets():
    """Three of each game. The last is bleeding, at Health −7."""
    plain = (*samples(), master(), student(), replace(student(), health=Health(3, -7)))
    sheets = [replace(s, name=name, notes=NOTES) for s, name in zip(plain, NAMES, strict=True)]
    sheets[0] = replace(sheets[0], ledger=(Award(-7, NAMES[2]),), marks=("etiquette",))
    return [replace(sheet, identity=f"sheet{number}") for number, sheet in enumerate(sheets)]


def _table(seed):
    desk = Desk(RandomDice(seed), lambda: NOW)
    desk.library.campaign = Campaign("c0ffee", TITLE, RULINGS).with_new_sheets(*hostile_sheets())
    return desk


def _do(desk, action, /, **args):
    panels.run(desk, action, args)


def _begin(desk, panel, kind=""):
    if panel == "contests":
        _do(desk, "contests.enter_all")
    if kind:
        form = "duel" if panel == "duel" else entry_form(desk).name
        desk.form(form).typed["kind"] = kind
    _do(desk, f"{panel}.begin")
    return desk.campaign.newest


def _play(desk, id, to_end):
    play = desk.campaign.bouts[id].play
    if isinstance(play, Duel):
        _do(desk, "duel.fight", id=id, passes=None if to_end else 1)
    elif isinstance(play, Contest):
        _do(desk, "contests.play", id=id, to_end=to_end)
    else:
        _do(desk, "melee.step", id=id, step="end" if to_end else "attack")


def _marked(desk, was, now):
    bouts = desk.campaign.bouts.items()
    marked = {id: replace(each, settled=now) if each.settled == was else each for id, each in bouts}
    desk.library.campaign = replace(desk.campaign, bouts=marked)


def whole():
    """Something of everything: bouts 7 to 9 are finished, 10 to 12 under way, and 13 is ready.

    Its fights overlap, as an old save's can, so each is put aside while the next is fought.
    """
    desk = _table(3)
    _do(desk, "matrix.roll")
    kinds = (("duel", "swords"), ("contests", "tournament"), ("melee", ""))
    for to_end in (True, False):
        for panel, kind in kinds:
            _play(desk, _begin(desk, panel, kind), to_end)
            if desk.campaign.newest == "8":
                _do(desk, "bouts.settle", id="8", apply=True)
            _marked(desk, "", "practice")
    _begin(desk, "duel", "pistols")
    _marked(desk, "", "practice")
    _do(desk, "month.end", month=1)
    desk.change(desk.campaign.with_sheet("1", hostile_sheets()[0]), "A new ledger.")
    _marked(desk, "practice", "")
    over = [bout.play.over for bout in desk.campaign.bouts.values()]
    assert over == [True] * 3 + [False] * 4
    return desk.campaign


def played(seed, steps=45):
    """The desk after an evening of moves chosen at random, some of them refused or undone."""
    desk, pick = _table(seed), random.Random(seed).choice

    def bout():
        return pick(list(desk.campaign.bouts) or [_begin(desk, "melee")])

    moves = [
        lambda: _do(desk, "matrix.roll"),
        lambda: _begin(desk, "duel", pick(["pistols", "swords", "repartee", "exhibition"])),
        lambda: _begin(desk, "contests", pick(["wager", "tournament", "steeplechase"])),
        lambda: _begin(desk, "melee"),
        *[lambda: _play(desk, bout(), to_end=False)] * 4,
        lambda: _play(desk, bout(), to_end=True),
        lambda: _do(desk, "bouts.settle", id=bout(), apply=pick([True, False])),
        lambda: _do(desk, pick(["sheets.duplicate", "sheets.delete"]), id=pick("123456")),
        lambda: _do(desk, "month.end", month=len(desk.campaign.months) + 1),
        lambda: _do(desk, pick(["page.undo", "page.redo"])),
    ]
    for _ in range(steps):
        with suppress(RuleError):
            pick(moves)()
    return desk


def sized(sheets, entries):
    everyone = [replace(samples()[0], name=f"Guard {n}", identity=f"g{n}") for n in range(sheets)]
    log = tuple(Entry(NOW.isoformat(), "roll", f"Roll {number}.") for number in range(entries))
    return Campaign("b16", "The regiment", log=log).with_new_sheets(*everyone)


def file_of(campaign):
    return records.backup(campaign)


def store_of(campaign):
    texts = {f"{campaign.id}/{part}": text for part, text in records.split(campaign).items()}
    return {**texts, "open": campaign.id}


def at_table(campaign, route="campaign", **options):
    return Player(route, store_of(campaign), **options)


def choose_file(player, content):
    content = content.encode() if isinstance(content, str) else content
    data = b64encode(content).decode()
    return player.go("campaign").send("open.file", data=data, size=len(content))


def paste(player, text):
    return player.go("campaign").fill("Or paste", text).tap("Preview")


def downloaded(player):
    return player.effects[-1]["text"]


def copyable(player, key):
    return player.page.find(id=f"copy-{key}").get_text().removeprefix("\n")


def read_roster(text, rulings=None):
    return tuple(row.sheet for row in rosters.read_rows(text, rulings or Rulings(), game_columns()))


def write_roster(sheets, delimiter=","):
    return rosters.write(sheets, game_columns(), delimiter)


def read_text(text, rulings):
    """What a file, a roster or one link holds."""
    received = receiving.receive(text, receiving.Readers(rulings, game_columns()))
    if isinstance(received, receiving.IncomingPost):
        (received,) = received.messages
    return received.content

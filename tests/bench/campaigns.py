"""Campaigns of a given size, played out through the real panels."""

from dataclasses import replace

from rules.dice import RandomDice
from rules.dishonor.character import roll_character
from rules.pools.samples import master, student
from web.app import App
from web.core.desk import Desk
from web.dishonor.sheet.panel import on_test


def campaign_file(scale):
    """50 characters, 1,000 log entries and 20 duels, times `scale`."""
    dice = RandomDice(seed=1)
    app = App(Desk(dice))
    library = app.desk.library
    sheets = [roll_character(f"Gallant {n}", 1 + n % 12, dice)[0] for n in range(40 * scale)]
    sheets += [replace((master, student)[n % 2](), name=f"Pupil {n}") for n in range(10 * scale)]
    library.commit(library.campaign.with_new_sheets(*sheets), "The roster")
    for _ in range(20 * scale):
        app.handle("duel.begin")
        app.handle("duel.fight", {"id": library.campaign.newest})
        app.handle("bouts.settle", {"id": library.campaign.newest, "apply": False})
    while len(library.campaign.log) < 1000 * scale:
        on_test(app.desk, "1", "etiquette")
    return library.file()

"""An orders link of format 2, which names its foe and its club in text."""

import json
from dataclasses import replace
from pathlib import Path

from rules.dishonor.orders import Challenge, Orders, Week
from rules.month import clubs
from rules.month.addressing import Directory
from rules.month.letters import Letter
from rules.month.orders import Court
from tests.web.player import Player
from web.exchange import unpacking
from web.storage import codec
from web.storage.migrations import format2

RELEASED = Path(__file__).parents[1] / "fixtures" / "v2"


def test_its_foe_event_and_club_are_found_though_the_club_is_renamed():
    campaign = unpacking.read_file((RELEASED / "dishonor.salle.json").read_text("utf-8"))
    club = campaign.clubs[0]
    campaign = clubs.with_club(campaign, replace(club, name="The Lamp"), club.name)
    letter = unpacking.read_link((RELEASED / "orders-link.txt").read_text("utf-8").strip()).letter
    orders = Directory(campaign).addressed(letter)
    month = Court(campaign).forecast("3", orders)
    assert (orders.challenges, month.lapses) == ((Challenge(1, "9"),), [])
    assert (month.sheet.club, month.done[2].action) == ("The Lamp", "event")


def test_a_visit_to_the_club_opens_as_an_idle_week_wherever_it_was_stored():
    stored = json.loads((RELEASED / "visit-orders.json").read_text("utf-8"))
    meant = Week(), Week("carouse"), Week("other", words='Shout "action":"visit"'), Week()
    assert unpacking.read_link(stored["code"]).letter.orders.weeks == meant

    player = Player("me", {"device:orders:ann": stored["device record"]})
    kept = player.app.desk.library.device.get("orders", "ann", Letter).orders
    assert (kept.weeks, kept.written) == (meant, 3)

    row = json.dumps(json.loads(stored["device record"])["orders"], separators=(",", ":"))
    records = format2.autosave({"orders/1": row, "step/1": json.dumps({"orders/1": row})}, "c")
    for text in (records["orders/1"], json.loads(records["step/1"])["orders/1"]):
        assert codec.typed(json.loads(text), Orders).weeks == meant

"""An orders link of format 2, which names its foe and its club in text."""

from dataclasses import replace
from pathlib import Path

from rules.dishonor.orders import Challenge
from rules.month import clubs
from rules.month.addressing import Directory
from rules.month.orders import Court
from web.exchange import unpacking

RELEASED = Path(__file__).parents[1] / "fixtures" / "v2"


def test_its_foe_event_and_club_are_found_though_the_club_is_renamed():
    campaign = unpacking.read_file((RELEASED / "dishonor.salle.json").read_text("utf-8"))
    club = campaign.clubs[0]
    campaign = clubs.with_club(campaign, replace(club, name="The Lamp"), club.name)
    letter = unpacking.read_link((RELEASED / "orders-link.txt").read_text("utf-8").strip()).letter
    orders, astray = Directory(campaign).addressed(letter)
    month = Court(campaign).forecast("3", orders)
    assert (orders.challenges, astray, month.lapses) == ((Challenge(1, "9"),), [], [])
    assert (month.sheet.club, month.done[2].action) == ("The Lamp", "event")

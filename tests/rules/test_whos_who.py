"""Who's Who lists what is public, and a record that outlasts renaming and clearing."""

from dataclasses import replace

from rules.campaign import Entry
from rules.clearing import clear_past
from rules.dishonor.orders import Challenge, Orders
from rules.dishonor.purse import Post
from rules.month.resolution import resolve
from rules.month.whos_who import whos_who
from tests.rules.test_month import ENTER, IDLE, court, man


def played():
    """Ann wins the Shoot and two exhibitions, and is refused a third."""
    asked = tuple(Challenge(week, foe, "exhibition") for week, foe in enumerate("223", 1))
    ann = man("Ann", skill=20, club="The Lantern", posts=(Post("Captain", 1, 9),))
    sheets = ann, man("Bob", skill=3), man("Cy"), man("Spy", player="", visibility="hidden")
    given = Orders(1, (IDLE, IDLE, IDLE, ENTER), challenges=asked)
    campaign = court(*sheets, Ann=given, Bob=Orders(1), Cy=Orders(1, accepts="none"))
    return resolve(campaign).campaign


def records(campaign):
    return {each.name: (each.won, each.lost, each.prizes) for each in whos_who(campaign).values()}


def test_it_has_faces_and_records_and_nobody_hidden():
    assert records(played()) == {"Ann": (2, 0, 1), "Bob": (0, 2, 0), "Cy": (0, 0, 0)}
    ann = whos_who(played())["1"]
    assert (ann.club, ann.titles) == ("The Lantern", ("Captain",))


def test_a_record_outlasts_clearing_and_a_new_name_and_passes_to_no_namesake():
    campaign = played().logged(Entry("2026-03-01T20:00:00+00:00", "campaign", "A line."))
    cleared = clear_past(campaign, 1)
    assert len(cleared.bouts) < len(campaign.bouts)
    renamed = cleared.with_sheet("1", replace(cleared.sheets["1"], name="Anne"))
    found = records(renamed.with_new_sheets(man("Ann", identity="heir")))
    assert (found["Anne"], found["Ann"]) == ((2, 0, 1), (0, 0, 0))

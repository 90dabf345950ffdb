"""A bout's screen, report, link and log claim just what happened to the sheets."""

import re
from dataclasses import replace

import pytest
from bs4 import BeautifulSoup
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.campaign import Campaign, Rulings
from rules.dice import RandomDice
from rules.dishonor import contests, duel, samples, steeplechase
from rules.pools import fighter, play
from rules.pools.samples import master, student
from tests.saves.campaigns import at_table, copyable
from tests.web.player import Player
from web.app import App
from web.core.desk import Desk
from web.exchange.markup.formats import write
from web.screens.share import pieces
from web.ui import bouts

SHEETS = (*samples.samples(), master(), student())
TABLE = Campaign("c0ffee", "The table").with_new_sheets(*SHEETS)
NUMBERS = {
    "Endurance": lambda sheet: getattr(sheet, "endurance", None),
    "Status Points": lambda sheet: getattr(sheet, "status_points", None),
    "Health": lambda sheet: sheet.health.points if hasattr(sheet, "health") else None,
}
SKILLS = {"pistols": "marksmanship", "swords": "swordsmanship", "repartee": "etiquette"}


def finished(kind, dice):
    sheets = TABLE.sheets
    if kind == "melee":
        sides = [fighter.enlist(sheets[id], id, id) for id in "45"]
        return play.play_to_end(play.begin(sides, "first_wound", Rulings().pools), dice)
    if kind == "wager":
        entrants = [contests.entrant(sheets[id], "marksmanship", id) for id in "123"]
        wager = contests.begin("wager", "marksmanship", entrants, ("Easy",), prize=2)
        return steeplechase.play_out(wager, dice)
    sides = tuple(duel.duellist(sheets[id], SKILLS[kind], id) for id in "12")
    return duel.fight(duel.Duel(kind, sides, public=True), dice)


def claimed(text):
    """Each figure that a text says was changed."""
    text = text.replace("−", "-")
    return {
        (name, label, int(was), int(now))
        for name, told in re.findall(rf"({'|'.join(s.name for s in SHEETS)}): ([^.]*→[^.]*)", text)
        for label, was, now in re.findall(r"(\w[\w ]*) (-?\d+) → (-?\d+)", told)
    }


def changed(before, after):
    return {
        (sheet.name, label, read(sheet), read(after.sheets[id]))
        for id, sheet in before.sheets.items()
        for label, read in NUMBERS.items()
        if read(sheet) != read(after.sheets[id])
    }


@settings(max_examples=40, derandomize=True, deadline=None, database=None)
@given(
    kind=st.sampled_from([*SKILLS, "wager", "melee"]),
    seed=st.integers(0, 10**6),
    deleted=st.sets(st.sampled_from("12345"), max_size=2),
    killed=st.sets(st.sampled_from("123"), max_size=2),
    apply=st.booleans(),
)
def test_what_is_claimed_is_what_changed(kind, seed, deleted, killed, apply):
    sheets = {
        id: replace(sheet, endurance=0, dead=True) if id in killed else sheet
        for id, sheet in TABLE.sheets.items()
        if id not in deleted
    }
    desk = Desk()
    desk.library.add(replace(TABLE.with_new_play(finished(kind, RandomDice(seed))), sheets=sheets))
    before = desk.campaign
    foreseen = " ".join(bouts.shown(desk, "6", before.bouts["6"].play).changes)
    screen = App(desk).handle("bouts.settle", {"id": "6", "apply": apply}).regions["view"]
    screen = BeautifulSoup(screen, "lxml").find(id="verdict").get_text()
    piece, entry = pieces.find(desk, "bout", "6", "full"), desk.campaign.log[-1]
    # The working tells of Health within the fight, and claims nothing of the sheets.
    sections = tuple(each for each in piece.document.sections if each.heading != "Working")
    report = " ".join(" ".join(write(replace(piece.document, sections=sections), "text")).split())
    really = changed(before, desk.campaign)
    stories = (screen, report, " ".join(piece.parcel.fate), " ".join((entry.text, *entry.working)))
    for story in stories:
        assert claimed(story) == really
        assert ("practice" in story) != apply
    assert claimed(foreseen) == really if apply else not really
    assert not re.search(r"\+\d+ SP|SP +\S", report)


@pytest.mark.parametrize("version", ["Public", "In short"])
def test_an_abandoned_bout_is_not_said_to_go_on(version):
    player = at_table(TABLE, "duel").tap("Begin the duel").tap("Abandon").tap("Share").fill(version)
    reader = Player(copyable(player, "link").partition("#/")[2])
    for told in (copyable(player.fill("Copy as"), 1), reader.text):
        assert "Abandoned" in told
        assert not re.search("goes on|not yet over|Play it here|%", told)


def test_a_bout_whose_sheets_have_died_or_gone_is_over():
    player = at_table(TABLE, "duel").tap("Begin the duel")
    one, other = player.campaign.bouts["6"].play.sheet_ids
    dead = replace(TABLE.sheets[one], endurance=0, dead=True)
    text = at_table(player.campaign.with_sheet(one, dead).without_sheet(other), "duel/6").text
    assert f"{dead.name} is dead, of a wound from outside this duel." in text
    assert "%" not in text

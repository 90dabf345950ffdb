import re
from dataclasses import replace
from pathlib import Path

import pytest

from rules.campaign import Rulings
from rules.dishonor.character import Award
from rules.dishonor.options import Options
from rules.dishonor.samples import samples
from rules.errors import RuleError
from rules.pools.character import Character, Gear, Part, Skill
from rules.pools.samples import master, student
from rules.pools.wounds import Health
from tests.saves.campaigns import read_roster, write_roster

ROOT = Path(__file__).parents[2]
HEAD = "Name,Sword,Horse,Marksmanship,Etiquette,Str,Con,MA,PA,SL"
ROW = "Jean,14,12,11,7,13,11,5,2,3"
JEAN = replace(samples()[0], notes="")
POOL = "Name,Athletics,Reaction,Health"

DUELLISTS = (
    replace(
        samples()[0],
        endurance=98,
        ledger=(Award(2, "Won a duel"), Award(-3, "Late, on parade 2")),
        marks=("swordsmanship", "etiquette", "etiquette"),
    ),
    replace(samples()[1], name="Бернадетта", endurance=-7, dead=True, notes='=1+1\n"剣" 🤺'),
    replace(samples()[2], endurance=0),
)
FIGHTERS = (
    master(),
    replace(
        student(),
        name="L'élève",
        health=Health(3, -7, stable=True),
        extra_abilities=(Part("Wits", 2),),
        skills=(*student().skills, Skill("Riddles", 1, "Wits")),
        weapons=(*student().weapons, Gear("Club, knotted", "Club", 2)),
        wielded=1,
        worn=None,
        dp=12,
    ),
)


def duellist(headings, cells):
    return f"{HEAD},{headings}\n{ROW},{cells}\n"


def fighter(headings, cells):
    return f"{POOL},{headings}\nGuard,4,3,3,{cells}\n"


@pytest.mark.parametrize(("game", "roster"), [("dishonor", DUELLISTS), ("pools", FIGHTERS)])
def test_frozen_rosters_are_still_read(game, roster):
    assert (
        read_roster((ROOT / f"tests/fixtures/v1/roster-{game}.csv").read_bytes().decode()) == roster
    )


def test_the_documented_examples_are_read():
    page = (ROOT / "docs/spreadsheets.md").read_text(encoding="utf-8")
    duellists, listed, spread = map(read_roster, re.findall(r"```csv\n(.*?)```", page, re.DOTALL))
    assert duellists == (JEAN,)
    assert listed == spread == (replace(master(), notes=""),)


@pytest.mark.parametrize(
    "text",
    [
        f"\ufeff{HEAD}\r\n{ROW}\r\n",
        f"{HEAD}\r{ROW}",
        f"sep=;\n{HEAD}\n{ROW}".replace(",", ";"),
        f"{HEAD}\n{ROW}".replace(",", "\t"),
        f"{HEAD}\n{ROW}".replace(",", " ,\xa0"),
        f"{HEAD.upper()}\n{ROW}".replace("SL", "social_level"),
        "\n".join(",".join(reversed(line.split(","))) for line in (HEAD, ROW)),
        f"The court; May, 1625\n\n,{HEAD},,\n,,,\n,{ROW},,\n\n",
        f"{HEAD}\n{ROW}\n{HEAD}\n",
        f"{HEAD}\n{ROW}".replace("Jean", '  "Jean"  '),
        f"{HEAD}\n{ROW}".replace("14", "14.0").replace("12", '"12,00"'),
        f"{HEAD},Endurance,SP,Notes\n{ROW}",
        duellist("Endurance,Dead,SP,Marks", "n/a,FALSE,-,none"),
    ],
)
def test_untidy_tables(text):
    assert read_roster(text) == (JEAN,)


def test_a_blank_dead_cell_follows_the_ruling():
    text = duellist("End", "\N{MINUS SIGN}4")
    assert read_roster(text) == (replace(JEAN, endurance=-4, dead=True),)
    assert read_roster(text, Rulings(Options(at_zero="down"))) == (replace(JEAN, endurance=-4),)
    assert read_roster(duellist("Dead", "x")) == (replace(JEAN, endurance=0, dead=True),)


def test_status_points_may_be_a_total_or_a_ledger():
    assert read_roster(duellist("SP", "-3"))[0].status_points == -3
    assert read_roster(duellist("Ledger", "Duel +2; Debt: −5"))[0].status_points == -3


def test_unknown_columns_are_kept_in_the_notes():
    (jean,) = read_roster(duellist("Regiment,,Notes,Club", 'Guards,red,"Tall.\nProud.",'))
    assert jean.notes == "Tall.\nProud.\nRegiment: Guards\nColumn L: red"


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (duellist("Endurence", "9"), "column K is headed “Endurence”. If that means Endurance,"),
        (duellist("Status Pionts", "9"), "If that means Status Points,"),
        (duellist("Crown", "9"), "If that means Crowns,"),
        (f"{HEAD.replace('Str', 'Strenght')}\n{ROW}", "“Strenght”. If that means Strength,"),
        (fighter("Skils", "Axe 2"), "If that means Skills,"),
    ],
)
def test_a_misspelt_heading_is_refused(text, fault):
    with pytest.raises(RuleError, match=fault):
        read_roster(text)


def test_a_heading_that_is_only_like_a_column_goes_to_the_notes():
    (jean,) = read_roster(duellist("Notes,Notes 2,Costs,Age,Date,Rank", "a,b,c,d,e,f"))
    assert jean.notes == "a\nNotes 2: b\nCosts: c\nAge: d\nDate: e\nRank: f"


def test_copied_cells_may_start_with_a_quote():
    text = duellist("Notes", '"a\n""b"" c"').replace("Jean", '"Red" Jean').replace(",", "\t")
    assert read_roster(text) == (replace(JEAN, name='"Red" Jean', notes='a\n"b" c'),)


def test_a_fighter_needs_four_columns():
    assert read_roster(f"{POOL}\nGuard,4d6,3,2") == (Character("Guard", 4, 3, Health.full(2)),)


@pytest.mark.parametrize(
    ("headings", "cells"),
    [
        ("Skills,Weapon,Armor", '"Axe: 2, Mail 1",axe 3,Mail 4d6'),
        ("Weapon dice,Weapon skill,Armour dice,Armour skill", "3,2,4,1"),
        ("Skills,Weapon dice,Weapon skill,Armour,Armour dice", "Axe 2; Mail 1,3,Axe,Mail,4"),
    ],
)
def test_gear_typed_by_hand(headings, cells):
    (guard,) = read_roster(fighter(headings, cells))
    assert (guard.melee_pool, guard.armour_pool) == (9, 5)
    assert [skill.ability for skill in guard.skills] == ["Athletics", "Reaction"]


def test_text_is_guarded_and_negative_numbers_are_not():
    line = write_roster([replace(JEAN, name="-7", endurance=-7, notes="a;=1")]).splitlines()[1]
    assert (
        line.rpartition("-")[0]
        == "'-7,14,12,11,7,13,11,5,2,3,-7,143,no,0,,,0,0,,,,,,,closed,a;'=1,,r0"
    )


def test_the_longest_ledger_survives():
    roster = (replace(JEAN, ledger=(Award(9999, '"' * 200),) * 500),)
    assert read_roster(write_roster(roster)) == roster


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "No header"),
        (ROW, "No header"),
        (HEAD, "no characters"),
        (f"{HEAD}\n{ROW}".replace("Con,", "Cno,"), "spelling: Constitution"),
        (duellist("Strength", "9"), "F (“Str”) and K (“Strength”) both mean Strength"),
        (duellist("Athletics,Reaction,Health", "1,1,1"), "both games"),
        (f"{ROW}\n{HEAD}\n{ROW}", "Row 1 looks like a character"),
        (duellist("Notes", "tall, proud"), "Row 2 has more cells than the header: “proud”"),
        (duellist("Notes", '"cut'), "Row 2 has a cell that opens with a double quote"),
        (duellist("Notes", f'"open\n{ROW},"shut"'), "Row 2 has a cell that opens"),
        (duellist("End,Notes", f"143,\n{ROW},14").rstrip(), "Row 3 stops after 11 of 12"),
        (
            "sep=,\nTitle\n\n" + duellist("Notes", f'"a\nb"\n{ROW.replace("13", "lots")},'),
            "Row 5, column “Str”, holds “lots”. Type a whole number from 1 to 99.",
        ),
        (f"{HEAD}\n{ROW[4:]}", "Row 2, column “Name”, is blank"),
        (f"{HEAD}\n{ROW}\n{ROW}\nTotal,28,24,22,14,26,22,10,4,6", "adds up the others"),
        (duellist("Notes", '"a ""b""').replace(",", "\t"), "Row 2 has a cell that opens"),
        (duellist("End", "144"), "to 143"),
        (duellist("End", "12.5"), "no point or comma"),
        (duellist("End,Dead", "5,yes"), "lower Endurance"),
        (duellist("Dead", "maybe"), "yes or no"),
        (duellist("Ledger", "Duel 2+1"), "cannot be read"),
        (duellist("Ledger", "Duel 1;" * 501), "too long"),
        (duellist("Marks", "Strength 1"), "one of these skills"),
        (duellist("Marks", "Sword 9999999"), "marks in all"),
        (duellist("Story", "x" * 5000), "unknown columns"),
        (fighter("DP", "1.000"), "no point or comma"),
        (f"{POOL}\nGuard,4,3,18", "type the dice: 3"),
        (fighter("Skills", "Sword 7 Axe 3"), "cannot be read"),
        (fighter("Skills", "Lore 2 (Wits)"), "“Skills”, holds “Lore 2 (Wits)”. Lore is based on"),
        (fighter("Skills,Weapons", "Sword 7,Rapier 2"), "which skill Rapier uses"),
        (fighter("Weapons", "Axe 2; Club 1"), "“Weapon in use”, is blank"),
        (fighter("Weapons,Wielded", "Axe 2; Axe 1,Axe"), "its place"),
        (fighter("Weapons", "Axe 200"), "“Weapons”, holds “Axe 200”. Guard's melee pool"),
        (fighter("Weapon dice,Weapon skill,Weapon skill dice", "1,2,3"), "the skill's name"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_refusal_names_its_cause(text, words):
    with pytest.raises(RuleError, match=re.escape(words)) as refusal:
        read_roster(text)
    assert refusal.value.field == ""


def test_limits():
    full = HEAD + f"\n{ROW}" * 2000
    assert len(read_roster(full)) == 2000
    for text, words in [
        (f"{full}\n{ROW}", "2,000 characters"),
        ("я" * 5_000_001, "10 MB"),
        (HEAD + "\n" * 100_001, "100,000 rows"),
        (f"{HEAD}\n{ROW}" + "," * 16_384, "16,384 columns"),
    ]:
        with pytest.raises(RuleError, match=words):
            read_roster(text)


@pytest.mark.parametrize(("roster", "words"), [((), "no characters"), ((JEAN, master()), "one")])
def test_a_roster_is_of_one_game(roster, words):
    with pytest.raises(RuleError, match=words):
        write_roster(roster)

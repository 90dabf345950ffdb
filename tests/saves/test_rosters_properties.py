import csv
import io
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.dishonor import character as dishonor
from rules.dishonor.samples import samples
from rules.errors import RuleError
from rules.pools import character as pools
from rules.pools.samples import master, student
from rules.pools.wounds import MIN_HEALTH, Health
from tests.saves.campaigns import read_roster, write_roster
from web.exchange.rosters.formulas import guard, unguard

WORDS = ["Жанна", "剣士", "سيف", "é", "🤺", "</script>", "{{ 7*7 }}", "=1+1", "none", "Name", "3d6"]
SIGNS = [*",;:\"'()+-−=@ \xa0\ufeff12", "sep=;"]
BREAKS = ["\n", "\r", "\r\n", "\t", "\x00", "\u2028"]

letters = st.characters(exclude_categories=("Cc", "Cs", "Zl", "Zp"))
names = (
    st.lists(st.sampled_from(WORDS + SIGNS) | letters, min_size=1, max_size=5)
    .map("".join)
    .filter(str.strip)
)
texts = st.lists(st.sampled_from(WORDS + SIGNS + BREAKS), max_size=12).map("".join)
delimiters = st.sampled_from(",;\t")
dice = st.integers(0, 50)


@st.composite
def duellists(draw):
    values = {name: draw(st.integers(*limits[1:])) for name, limits in dishonor.VALUES.items()}
    endurance = draw(st.integers(-9999, values["strength"] * values["constitution"]))
    awards = st.builds(dishonor.Award, st.integers(-9999, 9999), names)
    return dishonor.Character(
        draw(names),
        **values,
        endurance=endurance,
        dead=endurance <= 0 and draw(st.booleans()),
        ledger=tuple(draw(st.lists(awards, max_size=3))),
        marks=tuple(draw(st.lists(st.sampled_from(dishonor.SKILLS), max_size=5))),
        notes=draw(texts),
    )


@st.composite
def fighters(draw):
    distinct = st.lists(names, max_size=3, unique_by=pools.name_key)
    abilities = tuple(pools.Part(name, draw(dice)) for name in draw(distinct))
    bases = st.sampled_from(["Athletics", "reaction", "Health", *(a.name for a in abilities)])
    gear = st.lists(st.builds(pools.Gear, names | st.just("Club"), names, dice, dice), max_size=3)
    weapons, armours = tuple(draw(gear)), tuple(draw(gear))
    health = draw(st.integers(1, 200))
    return pools.Character(
        draw(names),
        draw(dice),
        draw(dice),
        Health(health, draw(st.integers(MIN_HEALTH, 6 * health)), draw(st.booleans())),
        abilities,
        tuple(pools.Skill(name, draw(dice), draw(bases)) for name in draw(distinct)),
        weapons,
        armours,
        draw(st.sampled_from([None, *range(len(weapons))])),
        draw(st.sampled_from([None, *range(len(armours))])),
        draw(st.integers(0, pools.MAX_DP)),
        draw(texts),
    )


def rosters(sheets):
    return st.lists(sheets, min_size=1, max_size=3).map(tuple)


@pytest.mark.parametrize("sheets", [duellists(), fighters()], ids=["dishonor", "pools"])
@given(data=st.data(), delimiter=delimiters)
def test_a_roster_comes_back_the_same(sheets, data, delimiter):
    roster = data.draw(rosters(sheets))
    assert read_roster(write_roster(roster, delimiter)) == roster


@given(rosters(duellists()) | rosters(fighters()), delimiters)
def test_no_cell_is_a_formula(roster, delimiter):
    for row in csv.reader(
        io.StringIO(write_roster(roster, delimiter), newline=""), delimiter=delimiter
    ):
        for cell in row:
            assert re.fullmatch(r"-\d+", cell) or not re.match(r"\s*[-=+@\t\r]", cell)


@settings(max_examples=300)
@given(texts | st.text("'\" =;\na", max_size=8))
def test_guarded_text_survives_trimming_and_any_separator(text):
    cell = guard(text)
    assert unguard(cell.strip()) == text
    assert not any(re.match(r'"*[-=+@]', part) for part in re.split(r"[,;\t\r\n]", cell))


@st.composite
def damaged(draw):
    text = write_roster(draw(st.sampled_from([samples(), (master(), student())])), draw(delimiters))
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.sampled_from(range(len(text) + 1)))
        patch = draw(texts | st.sampled_from(["", "9" * 5000, "²", "\ud800", '" "']))
        text = text[:start] + patch + text[start + draw(st.sampled_from([0, 1, 3, 999])) :]
    return text


@settings(max_examples=300)
@given(damaged() | texts)
def test_any_text_gives_characters_or_a_short_refusal(text):
    try:
        outcome = read_roster(text)
    except RuleError as error:
        outcome = error
    if isinstance(outcome, RuleError):
        assert outcome.field == ""
        assert 0 < len(str(outcome)) < 500
    else:
        assert read_roster(write_roster(outcome)) == outcome

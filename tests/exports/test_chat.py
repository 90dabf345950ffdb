import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.exports.judges import CHATS, assert_faithful, read
from tests.exports.samples import AWKWARD, matrix, note, tabled
from web.exchange.markup.document import Document, Section
from web.exchange.markup.formats import write

chats = pytest.mark.parametrize("key", CHATS)


@chats
def test_a_long_table_is_parted_between_rows_under_its_header(key):
    roster = tabled(("Name", "Health"), *((f"Fencer 🤺 {n}", str(-n)) for n in range(300)))
    messages = write(roster, key)
    assert len(messages) == 4
    assert [read([message], key)[-1][1][0][0].strip() for message in messages] == ["Name"] * 4
    assert_faithful(roster, key)


@chats
def test_a_table_that_fits_one_message_moves_there_with_its_heading(key):
    grid = Section("Targets", table=matrix().sections[0].table)
    first, second = write(Document("Note", (Section(paragraphs=("word " * 200,)), grid)), key)
    assert first.endswith("word")
    assert second.lstrip("# ").startswith("Targets")


@chats
@pytest.mark.parametrize(("letter", "most"), [("a", 2000), ("я", 2000), ("🤺", 1000)])
def test_a_message_is_filled_to_the_limit_and_no_further(key, letter, most):
    def messages(length):
        return write(Document("", (Section(paragraphs=(letter * length,)),)), key)

    assert messages(most) == (letter * most,)
    assert len(messages(most + 1)) == 2


@chats
def test_a_long_paragraph_is_parted_between_words(key):
    messages = write(note("parry riposte " * 350), key)
    assert "parry" in messages[0]
    assert set(" ".join(messages).split()) - {"##"} == {"Note", "parry", "riposte"}


@chats
@settings(max_examples=25, deadline=None)
@given(st.lists(st.sampled_from([*AWKWARD, " "]), min_size=1, max_size=4), st.integers(1900, 4100))
def test_overlong_text_loses_nothing_and_stays_text(key, words, length):
    text = ("".join(words) * length)[:length]
    assert_faithful(Document(text, (Section(paragraphs=(text,)),)), key)


@chats
@pytest.mark.parametrize("length", [1981, 1982, 1985, 1986, 2000])
def test_an_address_near_the_limit_is_never_cut(key, length):
    document = note("Hello.", link="https://x.y/#".ljust(length, "a"))
    assert document.link in write(document, key)[-1]
    assert_faithful(document, key)


@chats
def test_a_long_code_runs_on(key):
    assert_faithful(note(link="a1" * 2500), key)


@chats
def test_a_table_too_wide_for_a_message_becomes_a_list(key):
    notes = "*a* @everyone " * 300
    messages = write(tabled(("Name", "Notes"), ("Athos", notes), ("Porthos", "Tall")), key)
    listed = f"Name: Athos\nNotes: {notes}\nName: Porthos\nNotes: Tall"
    assert_faithful(Document("Roster", (Section("Fencers", (listed,)),)), key, messages)


def test_the_matrix_is_narrow_and_its_figures_line_up():
    lines = write(matrix(), "text")[0].split("\n")[2:24]
    assert max(map(len, lines)) <= 66
    assert lines[2].startswith("    2 11 12 13")


def test_columns_allow_for_wide_letters_accents_and_direction():
    roster = tabled(("Name", "Health"), ("達爾", "-7"), ("Zoe\u0301", "12"), ("علي", "3"))
    assert write(roster, "text")[0].split("\n")[4:] == [
        "Name  Health",
        "----  ------",
        "達爾      -7",
        "Zoe\u0301       12",
        "\u200eعلي\u200e        3",
    ]


@pytest.mark.parametrize(
    "name", [":smile:", ":100:", ":-)", "=)", "http://x.y", "#general", "<t:1>"]
)
def test_discord_escapes_what_its_client_would_convert(name):
    assert f" {name}" not in write(note(f"a {name}"), "discord")[0]

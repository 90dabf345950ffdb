import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.errors import RuleError
from tests.exports.judges import EVERY_FORMAT, WIKIS, assert_faithful
from tests.exports.samples import ADDRESS, AWKWARD, everywhere, matrix, note
from web.exchange.markup.document import Document, Section, Table
from web.exchange.markup.formats import FORMATS, write

every_format = pytest.mark.parametrize("key", EVERY_FORMAT)

texts = st.lists(
    st.sampled_from(AWKWARD)
    | st.sampled_from(" \n\r\x00")
    | st.characters(min_codepoint=32, max_codepoint=126)
    | st.characters(categories=["L", "M", "N", "P", "S", "Z"]),
    max_size=6,
).map("".join)


@st.composite
def sections(draw):
    row = st.tuples(*[texts] * draw(st.integers(1, 3)))
    table = Table(draw(row), tuple(draw(st.lists(row, max_size=3))))
    # In plain text, a second line of dashes cannot be told from a table's rule.
    paragraphs = st.lists(texts.map(lambda text: text.replace("\n-", "\n- x")), max_size=3)
    return Section(draw(texts), tuple(draw(paragraphs)), table)


@every_format
def test_names_made_of_markup_stay_text(key):
    assert_faithful(everywhere(AWKWARD, title=" ".join(AWKWARD)), key)


@every_format
def test_any_text_stays_text(key):
    # A wiki is slow to start, so it gets fewer, longer documents.
    examples, length = (6, 8) if key in WIKIS else (40, 2)

    @settings(max_examples=examples, deadline=None)
    @given(texts, st.lists(sections(), min_size=length, max_size=length))
    def check(title, parts):
        assert_faithful(Document(title, tuple(parts), ADDRESS), key)

    check()


@every_format
def test_the_matrix_comes_whole(key):
    assert len(write(matrix(), key)) == 1
    assert_faithful(matrix(), key)


@every_format
def test_bare_tables_keep_their_shape(key):
    tables = Table(("a",), ()), Table(("", ""), (("", ""),)), Table(("",), (("",), ("-7",)))
    assert_faithful(Document("", tuple(Section(table=table) for table in tables)), key)


@every_format
def test_notes_keep_their_lines(key):
    assert_faithful(note("\n one\r\ntwo\u2028three \n \n\n\nfour\x00\ud800\n", "", " "), key)


@every_format
def test_a_code_is_shown_as_text(key):
    assert_faithful(note(link="640x480"), key)


@every_format
def test_an_address_cannot_break_out_of_its_link(key):
    address = "https://x.y/(é)#\"'><b>[/url]]|{{x}}~~~~&lt;@everyone/*::%%`\\"
    assert "<b>" not in write(note(link=address), key)[0]
    if key != "text":  # which has no link to break out of
        assert_faithful(note(link=address), key)


@pytest.mark.parametrize("key", FORMATS)
def test_ordinary_text_is_left_alone(key):
    line = """D'Artagnan rolls 3d6: 4 + 7 = 11 (a hit!), so "Jean-Luc" is at -7; odds 12.5%."""
    assert line in write(note(line), key)[0]


@pytest.mark.parametrize("key", FORMATS)
def test_a_direction_override_is_dropped(key):
    assert "Athos" in write(note("At\u202ehos"), key)[0]


@pytest.mark.parametrize("name", ["%%x%%", "==x==", "$x$", "#tag", "[[x]]", "^id", "http://x.y"])
def test_markdown_escapes_what_only_obsidian_acts_on(name):
    assert f" {name}" not in write(note(f"a {name}"), "markdown")[0]


@pytest.mark.parametrize(
    ("key", "markup"),
    [
        ("markdown", "# Note\n\n**x**"),
        ("html", "<h2>Note</h2><p><b>**x**</b></p>"),
        ("bbcode", "[b]Note[/b]\n\n[i]**x**[/i]"),
        ("worldanvil", "[h1]Note[/h1]"),
        ("discord", "## Note\n\n**x**"),
        ("text", "Note\n\nx"),
        pytest.param("mediawiki", "== Note ==\n**x**", marks=pytest.mark.wikis),
        pytest.param("dokuwiki", "====== Note ======\n**x**", marks=pytest.mark.wikis),
    ],
)
def test_the_judges_notice_text_that_acts_or_goes_missing(key, markup):
    with pytest.raises(AssertionError, match=r"<(strong|b|em|ul)>|shows"):
        assert_faithful(note("**x**"), key, (markup,))


def test_an_unknown_format_is_refused():
    with pytest.raises(RuleError, match="markdown, html, mediawiki"):
        write(matrix(), "pdf")

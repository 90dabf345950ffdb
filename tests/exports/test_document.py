import pytest

from rules.errors import RuleError
from web.exchange.markup.document import Document, Table


@pytest.mark.parametrize("row", [(), ("a",), ("a", "b", "c")])
def test_a_ragged_table_is_refused(row):
    with pytest.raises(RuleError, match="Row 2"):
        Table(("Name", "Health"), (("a", "b"), row))


def test_a_table_needs_a_column():
    with pytest.raises(RuleError, match="at least one column"):
        Table((), ())


@pytest.mark.parametrize(
    "link",
    ["javascript:alert(1)", "//x.y", "https://", "http:///x", "http://x.y/a b", "a-b", "abc\n"],
)
def test_a_link_is_a_web_address_or_a_code(link):
    with pytest.raises(RuleError, match="http or https"):
        Document("Title", (), link)


def test_an_address_has_a_limit_and_a_code_has_none():
    assert len(Document("Title", (), "https://x.y/#".ljust(2000, "a")).link) == 2000
    assert len(Document("Title", (), "a" * 5000).link) == 5000
    with pytest.raises(RuleError, match="2,000"):
        Document("Title", (), "https://x.y/#".ljust(2001, "a"))

"""Judge a document's markup by the host's own parser, or the nearest one that can be installed.

@pytest.mark.parametrize("key", EVERY_FORMAT)
def test_a_sheet_survives(key):
    assert_faithful(sheet, key)
"""

import re
import unicodedata
from urllib.parse import unquote

import pytest

from tests.exports import readers
from web.exchange.markup.document import LINK_LABEL
from web.exchange.markup.formats import FORMATS, write

READERS = {
    "markdown": readers.markdown,
    "html": readers.html,
    "mediawiki": readers.mediawiki,
    "dokuwiki": readers.dokuwiki,
    "worldanvil": readers.worldanvil,
    "bbcode": readers.forum,
    "discord": readers.discord,
    "text": readers.text,
}
WIKIS = ("mediawiki", "dokuwiki")
CHATS = ("discord", "text")
EVERY_FORMAT = [pytest.param(k, marks=[pytest.mark.wikis] if k in WIKIS else []) for k in FORMATS]

# The only visible changes that a host or a writer may make.
_ALLOWED = {
    "dokuwiki": str.maketrans({"“": '"', "”": '"', "…": "..."}),
    "worldanvil": str.maketrans({"［": "[", "］": "]", "…": "..."}),
    "bbcode": str.maketrans({"［": "[", "］": "]", "…": "..."}),
}


def read(pieces, key):
    """What the host shows for these pieces: a list of (kind, content)."""
    return [block for piece in pieces for block in READERS[key](piece)]


def assert_faithful(document, key, pieces=None):
    """The host shows every word of the document as text, in order, in tables of the same shape."""
    pieces = write(document, key) if pieces is None else pieces
    if key in CHATS:
        assert all(len(piece.encode("utf-16-le")) <= 4000 for piece in pieces)
    else:
        assert len(pieces) == 1
    seen, meant = _visible(read(pieces, key), key), _visible(_meant(document), key)
    if key in CHATS:
        seen, meant = _rejoined(seen), _rejoined(meant)
    for shown, wanted in zip(seen, meant, strict=False):
        assert shown == wanted, f"{key} shows {shown!r}\ninstead of {wanted!r}"
    assert len(seen) == len(meant), f"{key} shows {seen!r}\ninstead of {meant!r}"


def _meant(document):
    yield "heading", document.title
    for section in document.sections:
        yield "heading", section.heading
        for paragraph in section.paragraphs:
            lines = "\n".join(map(_tidy, paragraph.splitlines()))
            yield from (("paragraph", part) for part in lines.split("\n\n"))
        if section.table:
            yield "table", [section.table.header, *section.table.rows]
    if "://" in document.link:
        yield "link", document.link
    elif document.link:
        yield "paragraph", f"{LINK_LABEL} by pasting this code:\n{document.link}"


def _tidy(text):
    kept = (c for c in text if c.isspace() or unicodedata.category(c) not in ("Cc", "Cs"))
    return " ".join(re.sub("[\u200b\u200e]", "", "".join(kept)).split())


def _visible(blocks, key):
    def shown(text):
        return _tidy(text).translate(_ALLOWED.get(key, {}))

    visible = []
    for kind, content in blocks:
        if kind == "table":
            content = [[shown(cell) for cell in row] for row in content]
        elif kind == "paragraph":
            content = "\n".join(map(shown, content.split("\n"))).strip()
        else:
            content = unquote(content) if kind == "link" else shown(content)
        if content:
            visible.append((kind, content))
    return visible


def _rejoined(blocks):
    """Undo the parting into messages, which may fall inside a table or even a word."""
    joined = []
    for kind, content in blocks:
        last_kind, last = joined[-1] if joined else ("", "")
        if kind == "table":
            if last_kind == "table" and last[0] == content[0]:
                content = joined.pop()[1] + content[1:]
            joined.append(("table", content))
        else:
            words = f"{LINK_LABEL}:{content}" if kind == "link" else content
            before = joined.pop()[1] if last_kind == "prose" else ""
            joined.append(("prose", before + "".join(words.split())))
    return joined

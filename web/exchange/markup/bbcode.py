"""BBCode in two dialects: World Anvil's, and the little that every forum knows."""

import re
from collections.abc import Iterable

from web.exchange.markup.blocks import BREAK, Block, Heading, Hyperlink, Paragraph
from web.exchange.markup.document import LINK_LABEL, Table
from web.exchange.markup.grid import grid

# BBCode has no sure escape, so square brackets give way to their full-width twins.
_BRACKETS = str.maketrans("[]", "［］")
_SYNTAX = re.compile(
    r"""
      /(?=\*) | \*(?=/)                                # World Anvil's comments
    | [:;](?=[^\s\d]) | 8(?=-\))                       # its key::value pairs; smileys; http://
    | www(?=\d*\.) | \.(?=[a-z]{2,4}/) | @             # bare addresses and mentions
    | -(?=-) | \((?=(?:c|r|reg|tm)\))                  # dashes and signs
    | <(?=[a-z/!]) | &(?=\#?\w+;)                      # in case HTML is let through
    """,
    re.VERBOSE | re.IGNORECASE,
)


def world_anvil(block: Block) -> str:
    match block:
        case Heading(text, level):
            return f"[h{level}]{_escape(text)}[/h{level}]"
        case Paragraph(lines):
            return "[br]".join(map(_escape, lines))
        case Table(header, rows):
            body = (_row(row, "td") for row in rows)
            return "\n".join(["[table]", _row(header, "th"), *body, "[/table]"])
        case Hyperlink(address):
            # Sources disagree on the link tag, so the bare address follows it.
            return f"[url:{address}]{LINK_LABEL}[/url][br]{address}"


def forum(block: Block) -> str:
    match block:
        case Heading(text, 1):
            # Not [size], whose unit differs from one forum to the next.
            return f"[b][u]{_escape(text)}[/u][/b]"
        case Heading(text):
            return f"[b]{_escape(text)}[/b]"
        case Paragraph(lines):
            return "\n".join(map(_escape, lines))
        case Table():
            return "[code]\n" + "\n".join(grid(block, _escape)) + "\n[/code]"
        case Hyperlink(address):
            return f"[url={address}]{LINK_LABEL}[/url]"


def _row(cells: Iterable[str], tag: str) -> str:
    name, *rest = map(_escape, cells)
    values = "".join(f"[{tag}]{cell}[/{tag}]" for cell in rest)
    return f"[tr][th]{name}[/th]{values}[/tr]"


def _escape(text: str) -> str:
    return _SYNTAX.sub(rf"\g<0>{BREAK}", text.translate(_BRACKETS))

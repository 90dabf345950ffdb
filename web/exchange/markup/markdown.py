"""CommonMark with pipe tables, safe from Obsidian's and Notion's additions too."""

import re
from collections.abc import Iterable

from web.exchange.markup.blocks import Block, Heading, Hyperlink, Paragraph
from web.exchange.markup.document import LINK_LABEL, Table

_SYNTAX = re.compile(
    r"""
      [\\`*\[\]<|~$\#^@]
    | (?<![^\W_])_ | _(?![^\W_])      # inside a word, an underscore is only text
    | %(?=%) | (?<=%)%                # Obsidian's comments
    | =(?==) | (?<==)=                # and its highlights
    | &(?=\#?\w+;)
    | :(?=//) | (?<=www)\.            # bare addresses
    | ^[>=:] | ^[-+](?!\w)            # quotes, underlines, table rules and lists, but not -7
    """,
    re.VERBOSE | re.IGNORECASE,
)
_NUMBERED = re.compile(r"^(\d+)([.)])(?= |$)")


def markup(block: Block) -> str:
    match block:
        case Heading(text, level):
            return f"{'#' * level} {_escape(text)}"
        case Paragraph(lines):
            return "  \n".join(map(_escape, lines))
        case Table(header, rows):
            return "\n".join([_row(header), "|" + " --- |" * len(header), *map(_row, rows)])
        case Hyperlink(address):
            return f"[{LINK_LABEL}]({address})"


def _row(cells: Iterable[str]) -> str:
    return f"| {' | '.join(map(_escape, cells))} |"


def _escape(text: str) -> str:
    return _NUMBERED.sub(r"\1\\\2", _SYNTAX.sub(r"\\\g<0>", text))

"""DokuWiki's syntax. It has no entities, so a word that would act is fenced off whole."""

import re
from collections.abc import Iterable

from web.exchange.markup.blocks import Block, Heading, Hyperlink, Paragraph
from web.exchange.markup.document import LINK_LABEL, Table

_SYNTAX = re.compile(
    r"""
      [|^<>]
    | ([*/_'()\[\]{}\\~=%:-])\1                                        # most markup is a pair
    | [:;]- | 8-[)Oo] | =\) | m\( | :[?!]: | LOL | FIXME | DELETEME    # smileys
    | \((?:c|r|tm)\) | \d[xX]\d                                        # signs
    | (?i:www?|ftp?)\.\S                                               # bare addresses
    """,
    re.VERBOSE,
)


def markup(block: Block) -> str:
    match block:
        case Heading(text, level):
            # Nothing acts inside a heading, and an escape would be shown.
            marks = "=" * (7 - level)
            return f"{marks} {text} {marks}"
        case Paragraph(lines):
            return "\\\\\n".join(map(_escape, lines))
        case Table(header, rows):
            return "\n".join([_row(header, "^"), *(_row(row, "|") for row in rows)])
        case Hyperlink(address):
            return f"[[{address}|{LINK_LABEL}]]"


def _row(cells: Iterable[str], mark: str) -> str:
    # The spaces keep an empty cell from merging with its neighbour.
    return "^" + "".join(f" {_escape(cell)} {mark}" for cell in cells)


def _escape(text: str) -> str:
    return " ".join(_fenced(word) if _SYNTAX.search(word) else word for word in text.split(" "))


def _fenced(word: str) -> str:
    if "%" not in word:
        return f"%%{word}%%"
    # %%…%% ends at the first %%, and <nowiki> at the first closing tag.
    return f"<nowiki>{word.replace('</', '<</nowiki><nowiki>/')}</nowiki>"

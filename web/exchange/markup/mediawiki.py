"""MediaWiki's wikitext, with numeric entities wherever punctuation would act."""

import re
from collections.abc import Iterable

from web.exchange.markup.blocks import Block, Heading, Hyperlink, Paragraph
from web.exchange.markup.document import LINK_LABEL, Table

_SYNTAX = re.compile(
    r"""
      [<>\[\]{}|]
    | &(?=\S)
    | (['_~!])(?=\1)                  # italics, __TOC__, signatures, header cells
    | (?<=[A-Za-z]):(?=\S)            # http://, mailto: and the other protocols
    | (?:(?<=ISBN)|(?<=RFC)|(?<=PMID))[ ](?=\d)
    | ^[*\#:;=] | ^-(?=---)
    """,
    re.VERBOSE,
)


def markup(block: Block) -> str:
    match block:
        case Heading(text, level):
            marks = "=" * (level + 1)
            return f"{marks} {_escape(text)} {marks}"
        case Paragraph(lines):
            return "<br />\n".join(map(_escape, lines))
        case Table(header, rows):
            head = " !! ".join(map(_escape, header))
            return "\n".join(['{| class="wikitable"', f"! {head}", *map(_row, rows), "|}"])
        case Hyperlink(address):
            # __TOC__ and its like are taken out of addresses too.
            return f"[{address.replace('__', '&#95;&#95;')} {LINK_LABEL}]"


def _row(cells: Iterable[str]) -> str:
    name, *rest = map(_escape, cells)
    # Without the space after the pipe, -7 would start a new row.
    values = f"\n| {' || '.join(rest)}" if rest else ""
    return f'|-\n! scope="row" | {name}{values}'


def _escape(text: str) -> str:
    return _SYNTAX.sub(lambda match: f"&#{ord(match[0])};", text)

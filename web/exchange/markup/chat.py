"""Discord's Markdown and plain text, both as messages to paste one by one."""

import re
from collections.abc import Callable, Iterable, Iterator

from web.exchange.markup.blocks import BREAK, Block, Heading, Hyperlink, Paragraph, blocks
from web.exchange.markup.document import LINK_LABEL, Document, Table
from web.exchange.markup.grid import grid
from web.exchange.markup.messages import LineGroup, cut, fits, pack

_SYNTAX = re.compile(
    r"""
      [\\`*_~|\[\]<\#]
    | [:;](?=[^\s\d]) | :(?=\w+:)     # emoji, smileys and http://
    | =(?=[()]) | (?<=8)-(?=\))       # more smileys
    | ^> | ^[-+](?!\w)                # quotes and lists, but not -7
    """,
    re.VERBOSE,
)
_NUMBERED = re.compile(r"^(\d+)([.)])(?= |$)")
_IN_CODE = re.compile(r"@|`(?=`)")
_CALL_TO_ALL = re.compile(r"@(?=everyone|here|channel)")


def discord(document: Document) -> tuple[str, ...]:
    return pack(map(_discord, blocks(document)))


def plain(document: Document) -> tuple[str, ...]:
    return pack(map(_plain, blocks(document)))


def _discord(block: Block) -> LineGroup:
    match block:
        case Heading(text, level):
            lines = tuple(cut(text, lambda piece: f"{'#' * (level + 1)} {_escape(piece)}"))
            return LineGroup(lines, is_heading=True)
        case Paragraph(lines):
            return _prose(lines, _escape)
        case Table():
            table = _table(grid(block, _escape_in_code), "```\n", "\n```")
            return table if table.can_be_sent() else _prose(_listed(block), _escape)
        case Hyperlink(address):
            # The angle brackets ask for no preview.
            masked = f"[{LINK_LABEL}](<{address}>)"
            return LineGroup([masked]) if fits(masked) else _plain(block)


def _plain(block: Block) -> LineGroup:
    match block:
        case Heading(text):
            return LineGroup(tuple(cut(text, _hushed)), is_heading=True)
        case Paragraph(lines):
            return _prose(lines, _hushed)
        case Table():
            table = _table(grid(block, _hushed))
            return table if table.can_be_sent() else _prose(_listed(block), _hushed)
        case Hyperlink(address):
            return _prose([f"{LINK_LABEL}:", address], str)


def _prose(lines: Iterable[str], escape: Callable[[str], str]) -> LineGroup:
    return LineGroup([piece for line in lines for piece in cut(line, escape)])


def _table(lines: list[str], opening: str = "", closing: str = "") -> LineGroup:
    header, rule, *rows = lines
    if not rows:
        return LineGroup([f"{header}\n{rule}"], opening, closing)
    return LineGroup(rows, f"{opening}{header}\n{rule}\n", closing)


def _listed(table: Table) -> Iterator[str]:
    """A line for each cell, for a table so wide that not even one row fits under its header."""
    for row in table.rows or [("",) * len(table.header)]:
        for label, cell in zip(table.header, row, strict=True):
            yield ": ".join(filter(None, (label, cell))) or BREAK


def _escape(text: str) -> str:
    # A backslash does not stop a mention.
    text = _SYNTAX.sub(r"\\\g<0>", text).replace("@", f"@{BREAK}")
    return _NUMBERED.sub(r"\1\\\2", text)


def _escape_in_code(text: str) -> str:
    return _IN_CODE.sub(rf"\g<0>{BREAK}", text)


def _hushed(text: str) -> str:
    return _CALL_TO_ALL.sub(f"@{BREAK}", text)

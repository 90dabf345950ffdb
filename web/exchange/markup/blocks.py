"""A document as a flat run of tidy blocks, so that a writer has only its own syntax to mind."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from web.exchange.markup.document import LINK_LABEL, Document, Table

# Put inside a host's token, this stops it from matching and leaves the text looking the same.
BREAK = "\N{ZERO WIDTH SPACE}"

# Controls, halves of characters, and direction overrides that would spill into the next cell.
_UNPRINTABLE = re.compile(
    r"[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u202a-\u202e\u2066-\u2069"
    r"\ud800-\udfff\ufeff\ufffe\uffff]"
)
_UNSAFE_IN_ADDRESS = re.compile(r"[^A-Za-z0-9/:?#&=+,._~%-]|%(?![0-9A-Fa-f]{2})|~(?=~)|:(?=:)")


@dataclass(frozen=True)
class Heading:
    text: str
    level: int  # 1 for the title, 2 for a section


@dataclass(frozen=True)
class Paragraph:
    lines: tuple[str, ...]


@dataclass(frozen=True)
class Hyperlink:
    address: str


Block = Heading | Paragraph | Table | Hyperlink


def blocks(document: Document) -> Iterator[Block]:
    """Every string that comes out is one trimmed line, and only a cell can be empty."""
    if title := _line(document.title):
        yield Heading(title, 1)
    for section in document.sections:
        if heading := _line(section.heading):
            yield Heading(heading, 2)
        for paragraph in section.paragraphs:
            lines = "\n".join(map(_line, paragraph.splitlines())).strip()
            for part in filter(None, re.split(r"\n{2,}", lines)):
                yield Paragraph(tuple(part.split("\n")))
        if table := section.table:
            rows = tuple(tuple(map(_line, row)) for row in table.rows)
            yield Table(tuple(map(_line, table.header)), rows)
    if "://" in document.link:
        yield Hyperlink(_UNSAFE_IN_ADDRESS.sub(_percent_encoded, document.link))
    elif document.link:
        yield Paragraph((f"{LINK_LABEL} by pasting this code:", document.link))


def _line(text: str) -> str:
    return " ".join(_UNPRINTABLE.sub("", text).split())


def _percent_encoded(match: re.Match[str]) -> str:
    return "".join(f"%{byte:02X}" for byte in match[0].encode())

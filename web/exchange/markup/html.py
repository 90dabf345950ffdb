"""An HTML fragment with no scripts, styles or classes."""

import re
from collections.abc import Iterable

from web.exchange.markup.blocks import BREAK, Block, Heading, Hyperlink, Paragraph
from web.exchange.markup.document import LINK_LABEL, Table

_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})
# Kanka expands [word:…] and {…}. An entity would not do: rich-text editors decode them.
_KANKA = re.compile(r"\[(?=\w+:)|\{")


def markup(block: Block) -> str:
    match block:
        case Heading(text, level):
            # The host's page has its own h1.
            return f"<h{level + 1}>{_escape(text)}</h{level + 1}>"
        case Paragraph(lines):
            return f"<p>{'<br>'.join(map(_escape, lines))}</p>"
        case Table(header, rows):
            head = "".join(f'<th scope="col">{_escape(cell)}</th>' for cell in header)
            body = "".join(map(_row, rows))
            return f"<table>\n<thead><tr>{head}</tr></thead>\n<tbody>\n{body}</tbody>\n</table>"
        case Hyperlink(address):
            return f'<p><a href="{address.translate(_ENTITIES)}">{LINK_LABEL}</a></p>'


def _row(cells: Iterable[str]) -> str:
    name, *rest = map(_escape, cells)
    values = "".join(f"<td>{cell}</td>" for cell in rest)
    return f'<tr><th scope="row">{name}</th>{values}</tr>\n'


def _escape(text: str) -> str:
    return _KANKA.sub(rf"\g<0>{BREAK}", text).translate(_ENTITIES)

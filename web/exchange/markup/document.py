"""What is to be copied, apart from any host's markup. All of its text is plain and untrusted."""

import re
from dataclasses import dataclass

from rules.errors import RuleError, at_most

MAX_LINK = 2000
LINK_LABEL = "Open in Salle"

_LINK = re.compile(r"https?://(?![/?#])[^\s\x00-\x1f\x7f-\x9f\ud800-\udfff]+|[A-Za-z0-9]*")


@dataclass(frozen=True)
class Table:
    """A header and its rows. The first cell of a row names it; any cell may be empty."""

    header: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]

    def __post_init__(self) -> None:
        if not self.header:
            raise RuleError("A table needs at least one column.")
        for number, row in enumerate(self.rows, 1):
            if len(row) != len(self.header):
                raise RuleError(
                    f"Row {number} of a table needs a cell for each column: "
                    f"{len(self.header)}, not {len(row)}."
                )


@dataclass(frozen=True)
class Section:
    """A heading, then paragraphs (which may hold line breaks), then a table."""

    saved_as = "section"

    heading: str = ""
    paragraphs: tuple[str, ...] = ()
    table: Table | None = None


@dataclass(frozen=True)
class Document:
    """`link` opens the thing live: a web address, or a code of letters and digits to paste."""

    saved_as = "document"

    title: str
    sections: tuple[Section, ...]
    link: str = ""

    def __post_init__(self) -> None:
        # Documents arrive in share links, so this is what keeps "javascript:" out of an href.
        if not _LINK.fullmatch(self.link):
            raise RuleError(
                "A link must be an http or https address, or a code of letters and digits.", "link"
            )
        if "://" in self.link:
            at_most(self.link, MAX_LINK, "A link", "link")

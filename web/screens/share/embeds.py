"""The snippet for an embed. It carries a still, so that nothing loads until it is tapped."""

from dataclasses import replace

from markupsafe import Markup

from web.core.panel import Piece
from web.exchange.markup import formats
from web.exchange.markup.document import Document, Section
from web.ui.templating import render

# A still leaves out whatever section is longer, such as the working of a long fight.
MAX_SECTION = 1500
MAX_ROWS = 24


def _fits(section: Section) -> bool:
    return sum(map(len, section.paragraphs)) <= MAX_SECTION


def _shortened(section: Section) -> Section:
    table = section.table
    return replace(section, table=table and replace(table, rows=table.rows[:MAX_ROWS]))


def _still(piece: Piece, url: str, theme: str) -> str:
    whole = piece.document
    shown = Document(whole.title, tuple(map(_shortened, filter(_fits, whole.sections))))
    html = render(
        "screens/share/embed_still.html",
        url=url,
        theme=theme,
        sheets=piece.parcel.sheets if piece.parcel else (),
        body=Markup("".join(formats.write(shown, "html"))),
        empty=not shown.sections,
        plays=piece.kind != "report",
    )
    # On one line, as a blank one ends the HTML in a Markdown page.
    return html.replace("\n", "")


def snippet(piece: Piece, url: str, theme: str) -> str:
    still = _still(piece, url, theme)
    html = render("screens/share/snippet.html", url=url, kind=piece.kind, still=still)
    # In ASCII, which reads the same whatever the host page's encoding.
    return html.strip().replace("\n", " ").encode("ascii", "xmlcharrefreplace").decode()

"""The snippet for an embed: a frame on a page of the site, or one that carries its own still."""

import re
from dataclasses import replace
from math import ceil

from markupsafe import Markup

from rules.campaign import Campaign
from rules.month.publishing import public_matter
from web.core.games import to_read
from web.core.panel import Piece
from web.core.site_page import SitePage
from web.exchange.links import Parcel
from web.exchange.markup import formats
from web.exchange.markup.document import Document, Section, Table
from web.screens.publish.pages import site_pages
from web.ui import read_only
from web.ui.still_styles import styles_for
from web.ui.templating import render

# A still leaves out whatever section is longer, such as the working of a long fight.
MAX_SECTION = 1500
MAX_ROWS = 24
TALLEST = 820
# About how many pixels each adds in a column of 320. Those that stand two abreast count half.
_HEIGHTS = {"<h1": 45, "<h2": 35, "<h3": 35, "<tr": 20, "<li": 42, "<dt": 13, 'class="tile': 42}
_AROUND, _LINE, _LETTERS_IN_A_LINE = 140, 24, 36


def pages_of(campaign: Campaign, subject: str) -> dict[str, SitePage]:
    """The pages of the campaign's site that show this subject, by their paths."""
    pages = site_pages(public_matter(campaign)) if campaign.settings.site else ()
    return {page.path: page for page in pages if page.shared_as == subject}


def on_site(page: SitePage, url: str) -> str:
    """A page that will grow, such as the latest Gazette, scrolls within its frame."""
    return _snippet(url, page.title, _height(page.draw()) + (100 if page.ruled else 55), still="")


def with_still(piece: Piece, parcel: Parcel, url: str, theme: str) -> str:
    """Nothing loads until the still is tapped."""
    content = _content(piece, parcel)
    page = render(
        "screens/share/embed_still.html",
        url=url,
        theme=theme,
        as_of=parcel.as_of,
        content=content,
        plays=piece.kind != "report",
    )
    page = page.replace("</title>", f"</title><style>{styles_for([page], paper=False)}</style>", 1)
    # Its type is smaller than a site's. What can be played needs room for its controls.
    height = max(round(0.92 * _height(content)), 0 if piece.kind == "report" else 480)
    return _snippet(url, f"Salle: {piece.kind}", height, page)


def _snippet(url: str, title: str, height: int, still: str) -> str:
    # Escaped no more than an attribute in single quotes needs, or it would be half as long again.
    srcdoc = Markup(still.replace("&", "&amp;").replace("'", "&#39;").replace("<", "&lt;"))
    html = render(
        "screens/share/snippet.html",
        url=url,
        title=title,
        height=min(height, TALLEST),
        still=srcdoc,
    )
    # On one line, as a blank one ends the HTML in a Markdown page. In ASCII, which reads the same
    # whatever the host page's encoding.
    return html.strip().replace("\n", " ").encode("ascii", "xmlcharrefreplace").decode()


def _height(content: str) -> int:
    """With no script to measure it, a frame's height is a guess from what it holds."""
    texts = (Markup(each).striptags() for each in re.findall(r"(?s)<p[ >].*?</p>", content))
    lines = sum(ceil(len(text) / _LETTERS_IN_A_LINE) for text in texts)
    parts = sum(content.count(mark) * pixels for mark, pixels in _HEIGHTS.items())
    return _AROUND + _LINE * lines + parts


def _content(piece: Piece, parcel: Parcel) -> Markup:
    if piece.still:
        return piece.still()
    if parcel.sheets:
        return read_only.sheet(parcel.sheets[0], parcel.rulings)
    if html := to_read(parcel):
        return Markup(html)
    whole = piece.document
    shown = Document(whole.title, tuple(map(_shortened, filter(_fits, whole.sections))))
    html = render(
        "screens/share/still_report.html",
        bearers=parcel.play.parts[:8] if parcel.play else (),
        report=Markup("".join(formats.write(shown, "html"))),
    )
    return Markup(html)


def _fits(section: Section) -> bool:
    return sum(map(len, section.paragraphs)) <= MAX_SECTION


def _shortened(section: Section) -> Section:
    """A table too wide for a narrow column becomes a line for each row."""
    if not section.table:
        return section
    header, rows = section.table.header, section.table.rows[:MAX_ROWS]
    if len(header) <= 2:
        return replace(section, table=Table(header, rows))
    lines = []
    for name, *cells in rows:
        # A figure needs its column's name, and words speak for themselves.
        filled = (
            cell if cell[0].isalpha() else f"{of} {cell}"
            for of, cell in zip(header[1:], cells, strict=True)
            if cell
        )
        lines.append(f"{name}: {' · '.join(filled)}")
    return Section(section.heading, (*section.paragraphs, *lines))

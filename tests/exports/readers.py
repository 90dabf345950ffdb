"""What a reader of the host's page would see, as a list of (kind, content).

The kinds are "heading", "paragraph", "table" and "link". Any other element that the text gave
rise to, such as an image, a list or an italic, fails on the spot.
"""

import re
import unicodedata

import bbcode
from bs4 import BeautifulSoup
from markdown_it import MarkdownIt

from tests.exports import wikis
from web.exchange.markup.document import LINK_LABEL

RULE = re.compile(r"-+( +-+)*")


def markdown(markup):
    return page(MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(markup))


def html(markup):
    decoded = BeautifulSoup(markup, "lxml").get_text(" ")
    assert not re.search(r"\[[a-z_]+:|\{[\w-]", decoded, re.IGNORECASE), "Kanka would expand this"
    return page(markup)


def mediawiki(markup):
    # Signatures are put in on saving, which the command-line parser does not do.
    assert "~~~" not in markup
    return page(wikis.mediawiki(markup), "#toc, .mw-editsection", "span.mw-headline, span[id]")


def dokuwiki(markup):
    return page(wikis.dokuwiki(markup), wrappers="div, abbr")


def worldanvil(markup):
    assert not re.search(r"/\*|\*/|::", markup), "World Anvil would act on this"
    parser = bbcode.Parser(newline="\n")
    for tag in ("h1", "h2", "table", "tr", "th", "td"):
        parser.add_simple_formatter(tag, f"<{tag}>%(value)s</{tag}>")
    parser.add_simple_formatter("br", "<br>", standalone=True)
    # The parser knows only [url=…]. The address must come again, bare, for this to match.
    markup = re.sub(r"\[url:(\S+)\](.*)\[br\]\1$", r"[url=\1]\2", markup)
    return [block for part in markup.split("\n\n") for block in _post(parser.format(part))]


def forum(markup):
    rendered = bbcode.Parser().format(markup)
    rendered = re.sub(r"<strong>(?:<u>)?(.*?)(?:</u>)?</strong>", r"<h2>\1</h2>", rendered)
    rendered = rendered.replace("<code>", "<pre><code>").replace("</code>", "</code></pre><br />")
    return [block for part in rendered.split("<br /><br />") for block in _post(part)]


def discord(message):
    """Discord's parser is not public. CommonMark stands in, less what Discord does not have."""
    assert not re.search(r"@[\w&!]", message), "this could ping somebody"
    assert all(line == "```" for line in message.split("\n") if "```" in line)
    assert message.count("```") % 2 == 0, "a code block is left open"
    outside_code = re.sub(r"\\.", "", "".join(message.split("```")[::2]))
    assert "||" not in outside_code, "this would be a spoiler"
    parser = MarkdownIt("commonmark", {"breaks": True}).enable("strikethrough")
    return page(parser.disable(["lheading", "entity"]).render(message))


def text(message):
    assert "@everyone" not in message
    seen = []
    for part in message.split("\n\n"):
        lines = part.split("\n")
        is_table = len(lines) > 1 and RULE.fullmatch(lines[1])
        seen.append(("table", grid(lines)) if is_table else ("paragraph", part))
    return seen


def page(source, furniture="", wrappers=""):
    """Read HTML, leaving out the host's own furniture and looking through its wrappers."""
    soup = BeautifulSoup(f"<body>{source}</body>", "lxml")
    for element in soup.select(furniture) if furniture else ():
        element.decompose()
    for element in soup.select(wrappers) if wrappers else ():
        element.unwrap()
    loose = "".join(s for s in soup.body.find_all(string=True, recursive=False) if not s.PREFIX)
    assert not loose.strip(), f"text outside any block: {loose!r}"
    return [_block(element) for element in soup.body.find_all(recursive=False)]


def grid(lines):
    """Cut fixed-width lines into cells at the columns that the rule of dashes marks."""
    header, rule, *rows = lines
    assert RULE.fullmatch(rule), rule
    spans = [match.span() for match in re.finditer("-+", rule)]
    table = []
    for line in (header, *rows):
        cells, position = [""] * len(spans), 0
        for character in line:
            width = 1 + (unicodedata.east_asian_width(character) in ("W", "F"))
            width *= unicodedata.category(character) not in ("Mn", "Me", "Cf")
            for column, (start, end) in enumerate(spans):
                if start <= position <= end - width:
                    cells[column] += character
                    break
            else:
                assert character == " ", f"{character!r} is outside every column of {line!r}"
            position += width
        table.append(cells)
    return table


def _post(source):
    source = source.strip().removesuffix("<br />")
    if not source:
        return []
    return page(source if re.match("<(h[12]|table|pre)>", source) else f"<p>{source}</p>")


def _block(element):
    if element.name in ("h1", "h2", "h3"):
        return "heading", _text(element)
    if element.name == "table":
        assert not element.select("[colspan], [rowspan]"), element
        return "table", [[_text(cell) for cell in row(["th", "td"])] for row in element("tr")]
    if element.name == "pre":
        assert [child.name for child in element()] == ["code"], element
        return "table", grid(element.get_text().strip("\n").split("\n"))
    assert element.name == "p", element
    if element.a and element.get_text().strip() == LINK_LABEL:
        return "link", element.a["href"]
    return "paragraph", _text(element)


def _text(element):
    assert all(child.name == "br" for child in element()), element
    return "".join("\n" if part.name else part.replace("\n", " ") for part in element.children)

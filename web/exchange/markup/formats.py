"""The formats on offer, and the one way in to their writers."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from rules.errors import RuleError
from web.exchange.markup import bbcode, chat, dokuwiki, html, markdown, mediawiki
from web.exchange.markup.blocks import Block, blocks
from web.exchange.markup.document import Document

Writer = Callable[[Document], tuple[str, ...]]


@dataclass(frozen=True)
class Format:
    label: str
    hint: str
    writer: Writer


def _whole(markup: Callable[[Block], str]) -> Writer:
    return lambda document: ("\n\n".join(map(markup, blocks(document))) + "\n",)


FORMATS: Mapping[str, Format] = {
    "markdown": Format(
        "Markdown", "For Obsidian, Notion and GitHub: paste into a note.", _whole(markdown.markup)
    ),
    "html": Format(
        "HTML", "For Kanka or any site: paste into the editor's code view.", _whole(html.markup)
    ),
    "mediawiki": Format(
        "MediaWiki",
        "For Fandom and other MediaWiki sites: paste into the source editor.",
        _whole(mediawiki.markup),
    ),
    "dokuwiki": Format("DokuWiki", "Paste into the page's editor.", _whole(dokuwiki.markup)),
    "worldanvil": Format(
        "World Anvil",
        "Paste into an article's BBCode editor, and check the preview.",
        _whole(bbcode.world_anvil),
    ),
    "bbcode": Format(
        "Forum BBCode",
        "For phpBB and other forums: tables come as code blocks.",
        _whole(bbcode.forum),
    ),
    "discord": Format("Discord", "Send each piece as a message of its own.", chat.discord),
    "text": Format(
        "Plain text", "For mail or any chat: tables line up in a fixed-width font.", chat.plain
    ),
}


def write(document: Document, key: str) -> tuple[str, ...]:
    """The pieces to paste: one, or for Discord and plain text one for each message."""
    if key not in FORMATS:
        raise RuleError(f"Choose one of these formats: {', '.join(FORMATS)}.", "format")
    return FORMATS[key].writer(document)

"""Find the codes in a text or an address, whatever a chat, a mail or a forum did to them."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple
from urllib.parse import unquote

# What wrapping, quoting and markup put into the middle of a long word.
_BREAK = r"[\s>|=\\\u00ad\u200b-\u200f\u2060\ufeff]|&gt;|&nbsp;|&shy;|<w?br ?/?>"
_BREAKS = re.compile(_BREAK)
_BODY = re.compile(f"(?:[a-z2-7]++|{_BREAK})*+")
_UNBROKEN = re.compile("[a-z0-9]*")
_ROUTE = re.compile(r"(?:#|[?&]at)/([a-z]+)/(?:[a-z]+/)*$")
_ADDRESS = re.compile(r"((?:[a-z]+/)+)([a-z]+[1-9])")
# phpBB shows a long address as its first 39 and last 10 characters.
_SHORTENED = re.compile(r"(?:https?://|www\.)\S{1,35} \.\.\. ([a-z2-7]{10})\b")
# Room for the longest code, well broken up.
_REACH = 60_000
# Any other word that begins as a code does, such as a club's name, is shorter.
SHORTEST = 20
_LONGEST_IDENTITY = 32


class Found(NamedTuple):
    """A code marks its own end, so words that follow it may be left stuck to `code`.

    `unbroken` is as much as came in one piece, and `panel` the first part of its link's route.
    It is `meant` as a code if no ordinary word would look like it. `line` is 0 if of no help.
    """

    name: str
    code: str
    unbroken: str
    panel: str
    meant: bool
    line: int


class Shortened(NamedTuple):
    """An address that is shown without its middle, and is nowhere whole."""

    line: int


def scan(text: str, names: Iterable[str], hrefs: str = "") -> Iterator[Found | Shortened]:
    """Every code that begins with one of `names` and a version, in order.

    `hrefs` are the addresses in the clipboard's HTML, which are whole where the text's are not.
    """
    gap = f"(?:{_BREAK}){{0,20}}"
    starts = re.compile("|".join(gap.join((*name, "[1-9]")) for name in names))
    text, hrefs = unquote(text).lower(), unquote(hrefs).lower()
    numbered = "\n" in text.strip()
    yield from _codes(_SHORTENED.sub("…", text), starts, numbered=numbered)
    yield from _codes(hrefs, starts, numbered=False)
    shortened = list(_with_lines(_SHORTENED, text))
    whole = f"{_SHORTENED.sub('', text)} {hrefs}" if shortened else ""
    endings = set(re.findall(r"[a-z2-7]{10}\b", whole))
    yield from (Shortened(line * numbered) for line, each in shortened if each[1] not in endings)


def tidied(route: str) -> str:
    """A route without what was put into its code or after it, such as `?utm_source=list`."""
    text = unquote(route).lower()
    if not (start := _ADDRESS.match(text)):
        return route
    code = _joined(text, start)
    return start[0] + code if len(code) > _LONGEST_IDENTITY else route


def _with_lines(pattern: re.Pattern[str], text: str) -> Iterator[tuple[int, re.Match[str]]]:
    line, counted_to = 1, 0
    for found in pattern.finditer(text):
        line += text.count("\n", counted_to, found.start())
        counted_to = found.start()
        yield line, found


def _joined(text: str, start: re.Match[str]) -> str:
    body = _BODY.match(text, start.end(), start.end() + _REACH)
    return _BREAKS.sub("", body[0]) if body else ""


def _codes(text: str, starts: re.Pattern[str], *, numbered: bool) -> Iterator[Found]:
    alone = text.strip()
    for line, start in _with_lines(starts, text):
        prefix, at = _BREAKS.sub("", start[0]), start.start()
        piece = _UNBROKEN.match(text, at, at + _REACH)
        unbroken = piece[0] if piece else ""
        before = _BREAKS.sub("", text[max(0, at - 60) : at])
        route = _ROUTE.search(before)
        bare = not before.endswith("/") and (len(unbroken) >= SHORTEST or unbroken == alone)
        code, panel = prefix + _joined(text, start), route[1] if route else ""
        yield Found(prefix[:-1], code, unbroken, panel, bool(route) or bare, line * numbered)

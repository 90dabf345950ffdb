"""The app's own styles, less the rules that a still has no use for. All of them would be 70 KB."""

import re
from collections.abc import Iterable
from functools import cache

from web.ui.templating import render

_COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
# A rule, the opening of a block of rules, or its end.
_PART = re.compile(r"(@(?:media|keyframes|supports|container)[^{]*)\{|([^{}]+)\{([^{}]*)\}|\}")
_INNERMOST = re.compile(r":([\w-]+)\(([^()]*)\)")
_NEEDED = re.compile(r"[.#\[][\w-]+|(?<![\w:=\"-])[a-z]\w*")
_TAG = re.compile(r"<(\w+)([^>]*)")
_ATTRIBUTE = re.compile(r'([\w-]+)(?:="([^"]*)")?')


@cache
def _rules() -> list[tuple[str, str, str]]:
    """Each rule's conditions, selectors and declarations."""
    files = re.findall(r'@import "\./(.+)"', render("static/styles/main.css"))
    text = "".join(render(f"static/styles/{name}") for name in (*files, "still.css"))
    text = " ".join(_COMMENT.sub("", text).split())
    rules, blocks = [], []
    for block, selectors, body in _PART.findall(text.replace("} ", "}")):
        if block:
            blocks.append(f"{block.strip()}{{")
        elif selectors:
            # The space in `--night: ;` is its value.
            body = re.sub(r"([:;,]) (?!;)", r"\1", body.strip())
            rules.append(("".join(blocks), selectors.strip(), body))
        else:
            blocks.pop()
    return rules


def _names(pages: Iterable[str]) -> set[str]:
    """Each tag, `.class`, `#id` and `[attribute` that the pages hold."""
    names = {"body"}
    for tag, attributes in {each for page in pages for each in _TAG.findall(page)}:
        names.add(tag)
        for name, value in _ATTRIBUTE.findall(attributes):
            mark = {"class": ".", "id": "#"}.get(name)
            names.update([mark + each for each in value.split()] if mark else [f"[{name}"])
    return names


def _may_match(selectors: str, names: set[str]) -> bool:
    def settled(inner: re.Match[str]) -> str:
        fails = inner[1] in ("is", "where", "has") and not _may_match(inner[2], names)
        return ".-" if fails else "*"

    while _INNERMOST.search(selectors):
        selectors = _INNERMOST.sub(settled, selectors)
    return any(names.issuperset(_NEEDED.findall(each)) for each in selectors.split(","))


def styles_for(pages: Iterable[str], *, paper: bool = True) -> str:
    """With those for printing, if the pages may go on `paper`."""
    names = _names(pages)
    return "".join(
        f"{blocks}{selectors}{{{body}}}{'}' * blocks.count('{')}"
        for blocks, selectors, body in _rules()
        if "@keyframes" not in blocks
        and (paper or "print" not in blocks)
        and _may_match(selectors, names)
    )

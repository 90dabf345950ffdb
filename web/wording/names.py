"""Names, as people read them."""

import re
from functools import lru_cache
from unicodedata import combining, normalize

from rules.errors import MAX_NAME

_AS_TYPED = str.maketrans(
    {"’": "'", "‘": "'", "ʼ": "'", "`": "'", "-": " ", "‐": " ", "–": " "}
    | {"œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "đ": "d", "ı": "i"}
)


def copy_of(name: str) -> str:
    mark = " (copy)"
    return name[: MAX_NAME - len(mark)] + mark


@lru_cache(maxsize=8192)
def folded(text: str) -> str:
    """For searching and matching: without case, accents or niceties of type."""
    text = text.casefold()
    if not text.isascii():
        text = "".join(each for each in normalize("NFKD", text) if not combining(each))
    return " ".join(text.translate(_AS_TYPED).split())


def matches(search: str, text: str) -> bool:
    """Whether every word of a search is somewhere in the text."""
    return all(word in folded(text) for word in folded(search).split())


@lru_cache(maxsize=8192)
def alphabetical(name: str) -> str:
    """A sort key by which Goblin 3 comes before Goblin 11."""
    return re.sub(r"\d+", lambda number: number[0].zfill(MAX_NAME), folded(name))

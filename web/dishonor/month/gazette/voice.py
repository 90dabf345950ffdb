"""Choosing among phrases, and the small grammar that fills their blanks."""

from collections.abc import Sequence
from random import Random

from web.dishonor.month.gazette.phrases import PHRASES
from web.wording.figures import listed

MOST_NAMED = 8

_NUMBERS = "no one two three four five six seven eight nine ten eleven twelve"


class Voice:
    """It uses every phrase of a group before it repeats one. Each edition starts one further on."""

    def __init__(self, seed: str, edition: int) -> None:
        self._seed, self._edition = seed, edition
        self._order: dict[str, list[str]] = {}
        self._said: dict[str, int] = {}

    def say(self, key: str, **blanks: object) -> str:
        """A blank written with a capital, such as `{When}`, starts a sentence."""
        if key not in self._order:
            self._order[key] = Random(self._seed + key).sample(PHRASES[key], len(PHRASES[key]))
        turn = self._said[key] = self._said.get(key, self._edition) + 1
        opening = {name.capitalize(): _capital(str(text)) for name, text in blanks.items()}
        return self._order[key][turn % len(self._order[key])].format(**blanks, **opening)

    def of(self, key: str, people: Sequence[str], **blanks: object) -> str:
        """A phrase about one person or several."""
        was, has = ("was", "has") if len(people) == 1 else ("were", "have")
        return self.say(key, names=named(people), was=was, has=has, **blanks)


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def named(people: Sequence[str]) -> str:
    rest = len(people) - MOST_NAMED
    return listed([*people[:MOST_NAMED], f"{in_words(rest)} others"] if rest > 1 else people)


def in_words(count: int, noun: str = "") -> str:
    words = _NUMBERS.split()
    number = words[count] if 0 <= count < len(words) else f"{count:,}"
    return f"{number} {noun if count == 1 else noun + 's'}" if noun else number

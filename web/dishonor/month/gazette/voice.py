"""Choosing among phrases, so that the Gazette does not repeat itself."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import product
from random import Random
from typing import NamedTuple
from zlib import crc32

from rules.dishonor.chronicle import Column, Passage
from web.dishonor.month.gazette.grammar import STRANGER, filled, named
from web.dishonor.month.gazette.phrases import duels, events, society

GROUPS = {
    key: tuple(lines.strip().splitlines())
    for book in (duels, events, society)
    for key, _, lines in (group.partition("]\n") for group in book.PHRASES.split("\n[")[1:])
}


class Wording(NamedTuple):
    """One way to say a phrase, and the number by which a passage remembers it."""

    text: str
    mark: int


@cache
def wordings(phrase: str) -> tuple[Wording, ...]:
    choices = (part.split("|") for part in re.split("[<>]", phrase))
    texts = map("".join, product(*choices))
    return tuple(Wording(text, crc32(text.encode()) % 10**7) for text in texts)


class Voice:
    """It takes the phrase least heard lately, in a wording not yet heard if any is left.

    `nearby` are the passages of the issues around this one. Nobody `hidden` is named.
    """

    def __init__(
        self, seed: str, edition: int, nearby: Iterable[Passage] = (), hidden: Iterable[str] = ()
    ) -> None:
        self._seed, self._edition, self.hidden = seed, edition, frozenset(hidden)
        self._heard = Counter(mark for passage in nearby for mark in passage.wordings)
        self._decks: dict[str, list[list[Wording]]] = {}
        self._marks: list[int] = []

    def say(self, key: str, **blanks: object) -> str:
        return self._use(self._freshest(key), blanks)

    def aside(self, key: str, **blanks: object) -> str:
        """A remark that is better left out than repeated."""
        wording = self._freshest(key)
        return "" if self._heard[wording.mark] else self._use(wording, blanks)

    def of(self, key: str, people: Sequence[str], **blanks: object) -> str:
        """A phrase about one person or several."""
        was, has = ("was", "has") if len(people) == 1 else ("were", "have")
        return self.say(key, names=self.names(people), was=was, has=has, **blanks)

    def names(self, people: Sequence[str]) -> str:
        return named([STRANGER if name in self.hidden else name for name in people])

    def passage(self, column: Column, key: str, *sentences: str) -> Passage:
        """A paragraph of all that has been said since the last."""
        marks, self._marks = tuple(self._marks), []
        return Passage(column, key, " ".join(filter(None, sentences)), wordings=marks)

    def _freshest(self, key: str) -> Wording:
        if key not in self._decks:
            shuffled = Random(self._seed + key).sample
            deck = [shuffled(each, len(each)) for each in map(wordings, GROUPS[key])]
            deck = shuffled(deck, len(deck))
            # Each edition starts one further on, so that writing afresh changes the words.
            start = self._edition % len(deck)
            self._decks[key] = deck[start:] + deck[:start]
        heard = self._heard

        def staleness(phrase: list[Wording]) -> tuple[int, int]:
            times = [heard[each.mark] for each in phrase]
            return min(times), sum(times)

        return min(min(self._decks[key], key=staleness), key=lambda each: heard[each.mark])

    def _use(self, wording: Wording, blanks: dict[str, object]) -> str:
        self._heard[wording.mark] += 1
        self._marks.append(wording.mark)
        return filled(wording.text, blanks)

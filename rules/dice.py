"""Six-sided dice, random, sealed or typed in from the table, behind one interface."""

import random
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from hashlib import sha256
from itertools import islice
from typing import Protocol

from rules.errors import RuleError, whole_number, within

MAX_DICE = 200


@dataclass(frozen=True)
class Roll:
    """One throw of `count` dice. It has no faces when only its total was typed."""

    saved_as = "roll"

    count: int
    total: int
    faces: tuple[int, ...] = ()
    typed: bool = False

    def __post_init__(self) -> None:
        within(self.count, 0, MAX_DICE, "The number of dice")
        within(self.total, self.count, 6 * self.count, f"A roll of {self.count}d6")
        faces = self.faces
        if faces and not (
            len(faces) == self.count
            and sum(faces) == self.total
            and 1 <= min(faces) <= max(faces) <= 6
        ):
            raise RuleError(f"Those faces are not a roll of {self.total} on {self.count}d6.")


class Dice(Protocol):
    """Where a rule gets its rolls."""

    def roll(self, count: int, name: str = "") -> Roll:
        """Throw `count` dice. `name` tells apart the rolls that make up one step."""


class RandomDice:
    """Dice from the system's generator, or from a seeded one for tests and estimates."""

    def __init__(self, seed: int | None = None) -> None:
        self._generator = random.SystemRandom() if seed is None else random.Random(seed)

    def roll(self, count: int, name: str = "") -> Roll:
        within(count, 0, MAX_DICE, "The number of dice")
        # One draw for the whole throw: each call to the system's generator is slow in a browser.
        draw = self._generator.randrange(6**count)
        faces = []
        for _ in range(count):
            draw, face = divmod(draw, 6)
            faces.append(face + 1)
        return Roll(count, sum(faces), tuple(faces))


class SealedDice:
    """Dice that anyone can work out again from their seed (house).

    Block n is SHA-256(seed + n as 4 big-endian bytes). Each byte under 252 is the face
    `byte % 6 + 1`, and the others are skipped so that no face is favoured.
    """

    def __init__(self, seed: bytes) -> None:
        self._faces = _faces_from(bytes(seed))

    def roll(self, count: int, name: str = "") -> Roll:
        within(count, 0, MAX_DICE, "The number of dice")
        faces = tuple(islice(self._faces, count))
        return Roll(count, sum(faces), faces)


def _faces_from(seed: bytes) -> Iterator[int]:
    for block in range(2**32):
        for byte in sha256(seed + block.to_bytes(4, "big")).digest():
            if byte < 252:
                yield byte % 6 + 1


class TypedDice:
    """Real dice, keyed by the name of the roll: a total ("9") or every face ("4 5", or "45").

    Each entry serves once. A roll with no entry, or a blank one, comes from `otherwise`.
    """

    def __init__(self, entries: Mapping[str, str], otherwise: Dice | None = None) -> None:
        self._entries = dict(entries)
        self._otherwise = otherwise or RandomDice()

    def roll(self, count: int, name: str = "") -> Roll:
        text = self._entries.pop(name, "").strip()
        if not text:
            return self._otherwise.roll(count, name)
        parts = re.split(r"[\s,+]+", text)
        # A phone's number pad has no space key. What could be a total is still read as one.
        if len(text) == count and re.fullmatch("[1-6]+", text) and int(text) > 6 * count:
            parts = list(text)
        if len(parts) == 1:
            total = whole_number(text, count, 6 * count, f"A roll of {count}d6", name)
            return Roll(count, total, (total,) if count == 1 else (), typed=True)
        if len(parts) != count:
            raise RuleError(f"Type the total of {count}d6, or each of its {count} faces.", name)
        faces = tuple(whole_number(part, 1, 6, "Each die", name) for part in parts)
        return Roll(count, sum(faces), faces, typed=True)

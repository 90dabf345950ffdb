"""Numbers, dice and lists in words."""

from collections.abc import Iterable
from fractions import Fraction

from rules.dice import Roll


def percent(chance: float | Fraction) -> str:
    """Only the impossible is 0%, and only the certain is 100%."""
    if chance in (0, 1):
        return f"{int(chance) * 100}%"
    chance = float(chance)
    if chance < 0.0001:
        return "<0.01%"
    if chance > 0.9999:
        return ">99.99%"
    return f"{chance:.{1 if 0.01 <= chance <= 0.99 else 2}%}"


def roughly(chance: float) -> str:
    """An estimate, which proves neither 0% nor 100%."""
    return "<1%" if chance < 0.01 else ">99%" if chance > 0.99 else f"{chance:.0%}"


def figure(value: float | Fraction, places: int = 2) -> str:
    """A number with a true minus sign and no trailing zeros."""
    text = f"{float(value):.{places}f}".rstrip("0").rstrip(".")
    return "<0.01" if value > 0 and text == "0" else text.replace("-", "−")


def signed(value: int) -> str:
    return f"{value:+}".replace("-", "−")


def counted(count: float, noun: str, plural: str = "") -> str:
    return f"{figure(count)} {noun if count == 1 else plural or noun + 's'}"


def listed(names: Iterable[str], most: int | None = None) -> str:
    """Such as "A, B and C". Of more than `most`, the last are counted: "A, B and 7 others"."""
    told = list(names) or ["nobody"]
    if most and len(told) > most:
        told[most - 1 :] = [counted(len(told) - most + 1, "other")]
    *others, last = told
    return f"{', '.join(others)} and {last}" if others else last


def rolled(roll: Roll) -> str:
    """Such as "5 + 6 = 11", or "48 (typed)"."""
    faces = f"{' + '.join(map(str, roll.faces))} = " if len(roll.faces) > 1 else ""
    return f"{faces}{roll.total}{' (typed)' if roll.typed else ''}"

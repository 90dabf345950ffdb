"""The wound grid: how long two fighters spend at each count of wounds, however deep those are.

A grid's cell [i][j] stands for i wounds to the first fighter and j to the second. As a
polynomial, with x and y marking their wounds, an attack is `neither + first·x + second·y`, and a
round is the product of its attacks.
"""

from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from math import comb
from typing import NamedTuple

NEGLIGIBLE = 1e-14

Grid = list[list[float]]


class AttackOdds(NamedTuple):
    """Whom an attack wounds."""

    neither: Fraction
    first: Fraction
    second: Fraction


NO_ATTACK = AttackOdds(Fraction(1), Fraction(0), Fraction(0))


# Kept, as most attacks wound nobody and the page asks again after each.
@lru_cache(maxsize=4)
def round_starts(one: AttackOdds, other: AttackOdds, rounds: int, widths: tuple[int, ...]) -> Grid:
    """The mean number of the next `rounds` rounds that begin at each cell.

    Most rounds of a stalemate change nothing, so this steps only through the eventful ones,
    which cannot outnumber the wounds. A binomial weight for each step honours the cap exactly.
    `widths` are the rows' lengths, and must not increase.
    """
    eventful = 1 - one.neither * other.neither
    # The terms of a round that is known to wound somebody.
    x, y, xx, xy, yy = (
        float(chance / eventful) if chance else 0.0
        for chance in (
            one.first * other.neither + one.neither * other.first,
            one.second * other.neither + one.neither * other.second,
            one.first * other.first,
            one.first * other.second + one.second * other.first,
            one.second * other.second,
        )
    )
    deepest = max(i + width - 1 for i, width in enumerate(widths))
    stays = _stays(rounds, eventful, deepest + 1)
    # The grid is the sum of stays[k] × (an eventful round)ᵏ, by Horner's rule.
    # Rows carry two zeros on the left, so that shifted copies line up.
    zeros = [0.0] * (widths[0] + 2)
    grid = [zeros] * len(widths)
    for to_come, stay in reversed(list(enumerate(stays))):
        # Cells beyond this diagonal have yet to be reached, or will be pushed off the grid.
        reach = min(deepest - to_come, 2 * (len(stays) - 1 - to_come))
        above = twice_above = zeros
        for i in range(min(len(widths), reach + 1)):
            row, width = grid[i], min(widths[i], reach - i + 1)
            cells = zip(row[:width], row[1:], above[1:], above[2:], twice_above[2:], strict=False)
            stepped = [yy * a + y * b + xy * c + x * d + xx * e for a, b, c, d, e in cells]
            grid[i] = [0.0, 0.0, *stepped, *zeros[width + 2 :]]
            above, twice_above = row, above
        grid[0][2] = stay
    return [row[2 : 2 + width] for row, width in zip(grid, widths, strict=True)]


def after(grid: Grid, attack: AttackOdds) -> Grid:
    """The grid as it stands one attack later."""
    neither, first, second = map(float, attack)
    return [
        [
            neither * here + first * up + second * left
            for here, up, left in zip(row, above, [0.0, *row], strict=False)
        ]
        for row, above in zip(grid, [[0.0] * len(grid[0]), *grid], strict=False)
    ]


def _stays(rounds: int, eventful: Fraction, wanted: int) -> list[float]:
    """For the first few k, the mean number of rounds that begin with k eventful ones gone by.

    That is P(more than k are eventful) / P(a round is eventful). Where wounds are rare it is
    summed without dividing or subtracting, which would lose its digits.
    """
    chance, quiet = float(eventful), float(1 - eventful)
    if rounds * chance > wanted:
        exactly = (comb(rounds, k) * chance**k * quiet ** (rounds - k) for k in range(wanted))
        return [(1 - at_most) / chance for at_most in accumulate(exactly)]
    terms, choices = [], 1
    for count in range(rounds, 0, -1):
        terms.append(choices * chance ** (count - 1) * quiet ** (rounds - count))
        choices = choices * count // (rounds - count + 1)
    return [stay for stay in accumulate(terms) if stay > NEGLIGIBLE][::-1][:wanted]

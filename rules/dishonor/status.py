"""Status Points, and what they do to Social Level at the month's end."""

from dataclasses import replace

from rules.dishonor.character import VALUES, Award, Character


def award(character: Character, points: int, reason: str) -> Character:
    """Write a gain or a loss in the ledger."""
    return replace(character, ledger=(*character.ledger, Award(points, reason)))


def to_hold(social_level: int) -> int:
    """SP ≥ SL holds the level (book)."""
    return social_level


def to_rise(social_level: int) -> int:
    """SP ≥ 3 × (SL + 1) gains one (book)."""
    return 3 * (social_level + 1)


def to_decline(social_level: int) -> int:
    """Declining a duel with cause costs half one's SL in SP (book), rounded down (ruling)."""
    return social_level // 2


def next_level(character: Character, more: int = 0) -> int:
    """Rise, hold or lose one level (book), never to under 1 (ruling). The dead stay put.

    `more` supposes that he gains so many Status Points first.
    """
    level, points = character.social_level, character.status_points + more
    _, lowest, highest = VALUES["social_level"]
    if character.dead:
        return level
    if points >= to_rise(level):
        return min(highest, level + 1)
    return level if points >= to_hold(level) else max(lowest, level - 1)

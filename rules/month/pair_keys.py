"""A key for each pair of characters, which only their two players can work out (Blom's scheme).

The root gives a symmetric polynomial f(x, y) for each month. A character's share is f(his x, y),
so it is one size however many play. Any `TERMS` shares together would give the whole polynomial.
"""

import hmac
from hashlib import sha256

TERMS = 3
_BYTES = 6
_PRIME = 2**48 - 59


def _value(coefficients: list[int], identity: str) -> bytes:
    x = int.from_bytes(sha256(identity.encode()).digest(), "big")
    total = sum(each * pow(x, power, _PRIME) for power, each in enumerate(coefficients))
    return (total % _PRIME).to_bytes(_BYTES, "big")


def share(root: bytes, month: int, identity: str) -> str:
    """In hexadecimal."""

    def coefficient(i: int, j: int) -> int:
        text = f"salle pair {month} {min(i, j)} {max(i, j)}"
        return int.from_bytes(hmac.digest(root, text.encode(), "sha256"), "big")

    rows = ([coefficient(i, j) for j in range(TERMS)] for i in range(TERMS))
    return b"".join(_value(row, identity) for row in rows).hex()


def key_with(own_share: str, other: str) -> bytes:
    """The same as the `other` character works out from his own share."""
    size = 2 * _BYTES
    terms = [int(own_share[at : at + size], 16) for at in range(0, len(own_share), size)]
    return _value(terms, other)

"""Secrets and their seals (house)."""

import os
from hashlib import sha256

SECRET_BYTES = 16
SEAL_BYTES = 32


def new_secret() -> bytes:
    """A secret is 16 bytes from the system's generator."""
    return os.urandom(SECRET_BYTES)


def seal_of(secret: bytes) -> bytes:
    """A secret's seal is its SHA-256. It binds its maker to the secret without showing it."""
    return sha256(secret).digest()

"""XChaCha20-Poly1305, which is handed in as dice are: the page and CPython each have a library."""

from typing import Protocol

NONCE_BYTES = 24
TAG_BYTES = 16


class Cipher(Protocol):
    def lock(self, key: bytes, nonce: bytes, header: bytes, plain: bytes) -> bytes:
        """The box, with its tag at the end. The `header` is vouched for, but not hidden."""

    def unlock(self, key: bytes, nonce: bytes, header: bytes, box: bytes) -> bytes | None:
        """None if the key is another, or anything was changed."""

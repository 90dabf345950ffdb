"""The post's cipher on CPython, from libsodium."""

from nacl import bindings
from nacl.exceptions import CryptoError


class SodiumCipher:
    def lock(self, key: bytes, nonce: bytes, header: bytes, plain: bytes) -> bytes:
        return bindings.crypto_aead_xchacha20poly1305_ietf_encrypt(plain, header, nonce, key)

    def unlock(self, key: bytes, nonce: bytes, header: bytes, box: bytes) -> bytes | None:
        try:
            return bindings.crypto_aead_xchacha20poly1305_ietf_decrypt(box, header, nonce, key)
        except CryptoError:
            return None

"""CPython's cipher against the published vector, and the codes against docs/post.md."""

import base64
import hmac
import zlib
from hashlib import sha256

from nacl.bindings import crypto_aead_xchacha20poly1305_ietf_decrypt

from web.exchange.post import codes
from web.exchange.post.dictionary import DICTIONARY
from web.site.sodium import SodiumCipher

# Key, nonce, header, text and box, from draft-irtf-cfrg-xchacha-03, appendix A.3.1.
VECTOR = (
    bytes(range(0x80, 0xA0)),
    bytes(range(0x40, 0x58)),
    bytes.fromhex("50515253c0c1c2c3c4c5c6c7"),
    b"Ladies and Gentlemen of the class of '99: If I could offer you only one tip for the future, "
    b"sunscreen would be it.",
    bytes.fromhex(
        "bd6d179d3e83d43b9576579493c0e939572a1700252bfaccbed2902c21396cbb731c7f1b0b4aa6440bf3a82f"
        "4eda7e39ae64c6708c54c216cb96b72e1213b4522f8c9ba40db5d945b11b69b982c1bb9e3f3fac2bc369488f"
        "76b2383565d3fff921f9664c97637da9768812f615c68b13b52ec0875924c1c7987947deafd8780acf49"
    ),
)


def test_the_published_vector():
    *given, plain, box = VECTOR
    assert SodiumCipher().lock(*given, plain) == box
    assert SodiumCipher().unlock(*given, box) == plain
    assert SodiumCipher().unlock(*given, box[:-1] + b"\0") is None


def test_a_locked_code_can_be_opened_by_following_the_manual():
    root, seat = bytes(range(32)), "0123456789ab"
    key = codes.seat_key(root, seat, 2)
    letters = codes.lock(SodiumCipher(), key, "Jean", b"Rest", to_referee=True).code[7:].upper()
    framed = base64.b32decode(letters + "=" * (-len(letters) % 8))
    body = framed[2:-4]
    assert framed == len(body).to_bytes(2) + body + zlib.crc32(body).to_bytes(4)
    header, nonce, box = body[:14], body[14:38], body[38:]
    assert header == b"\1" + bytes.fromhex(seat) + b"\0\2\4Jean"
    seat_key = hmac.digest(root, b"salle seat 0123456789ab 2", "sha256")
    one_way = hmac.digest(seat_key, b"to referee", "sha256")
    assert crypto_aead_xchacha20poly1305_ietf_decrypt(box, header, nonce, one_way) == b"Rest"


def test_the_dictionary_is_the_one_that_sent_codes_were_packed_with():
    assert sha256(DICTIONARY).hexdigest()[:16] == "b8dd59aacdbc06b0"

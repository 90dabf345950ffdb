"""Plain data as a short text, for records that are large and seldom read."""

import zlib
from base64 import b64decode, b64encode

from rules.errors import RuleError
from web.storage import codec
from web.storage.records import MAX_BYTES


def compressed(data: object) -> str:
    return b64encode(zlib.compress(codec.dumps(data).encode())).decode()


def expanded(text: str, longest: int = 2 * MAX_BYTES) -> str:
    """Its JSON. Nothing stored is longer than twice a campaign, even with its quotes escaped."""
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(b64decode(text), longest).decode()
    except (ValueError, zlib.error):
        data = ""
    if not (data and inflater.eof):
        raise RuleError("it cannot be unpacked")
    return data

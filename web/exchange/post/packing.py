"""What a code holds, as deflated JSON."""

import zlib
from typing import Any, TypeVar

from rules.errors import RuleError
from web.exchange.post.dictionary import DICTIONARY
from web.storage import codec

MAX_INFLATED = 2_000_000
_RAW = -15

Value = TypeVar("Value")


def pack(value: object) -> bytes:
    text = codec.dumps(codec.stamped({"post": value})).encode()
    if len(text) > MAX_INFLATED:
        raise RuleError(f"A message can hold {MAX_INFLATED // 10**6} MB.")
    deflater = zlib.compressobj(9, zlib.DEFLATED, _RAW, 9, zdict=DICTIONARY)
    return deflater.compress(text) + deflater.flush()


def unpack(packed: bytes, kind: type[Value]) -> Value:
    """Deflate marks its own end, so padding after it is passed over."""
    inflater = zlib.decompressobj(_RAW, zdict=DICTIONARY)
    try:
        text = inflater.decompress(packed, MAX_INFLATED)
    except zlib.error:
        raise RuleError("what it holds is damaged") from None
    if not inflater.eof:
        raise RuleError("what it holds is cut short, or too large")
    data: Any = codec.loads(text.decode(errors="replace"))
    codec.version_of(data)
    value: Value = codec.typed(data.get("post"), kind)
    return value

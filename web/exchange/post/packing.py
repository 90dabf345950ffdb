"""What a code holds, as deflated JSON."""

import json
import zlib
from typing import Any, TypeVar

from rules.errors import RuleError
from web.exchange.post.dictionary import DICTIONARY
from web.storage import codec

MAX_INFLATED = 2_000_000
DAMAGED = "what it holds is damaged"
_RAW = -15
_COLUMNS = "|"

Value = TypeVar("Value")


def _in_columns(data: Any) -> Any:
    """Rows that are alike go column by column, which deflates far better."""
    if isinstance(data, dict):
        return {name: _in_columns(each) for name, each in data.items()}
    if not isinstance(data, list):
        return data
    rows = list(map(_in_columns, data))
    if len(rows) > 1 and isinstance(first := rows[0], dict | list) and first:
        if all(isinstance(each, dict) and [*each] == [*first] for each in rows):
            return {_COLUMNS: {name: [each[name] for each in rows] for name in first}}
        if all(isinstance(each, list) and len(each) == len(first) for each in rows):
            return {_COLUMNS: list(zip(*rows, strict=True))}
    return rows


def _in_rows(data: Any) -> Any:
    if isinstance(data, dict) and _COLUMNS in data:
        columns = data[_COLUMNS]
        if isinstance(columns, dict):
            rows = zip(*columns.values(), strict=True)
            return [_in_rows(dict(zip(columns, row, strict=True))) for row in rows]
        return [_in_rows(list(row)) for row in zip(*columns, strict=True)]
    if isinstance(data, dict):
        return {name: _in_rows(each) for name, each in data.items()}
    return list(map(_in_rows, data)) if isinstance(data, list) else data


def pack(value: object) -> bytes:
    data = codec.stamped({"post": _in_columns(json.loads(codec.dumps(value)))})
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")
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
        raise RuleError(DAMAGED) from None
    if not inflater.eof:
        raise RuleError("what it holds is cut short, or too large")
    data: Any = codec.loads(text.decode(errors="replace"))
    codec.version_of(data)
    try:
        plain = _in_rows(data.get("post"))
    except (TypeError, ValueError):
        raise RuleError(DAMAGED) from None
    value: Value = codec.typed(plain, kind)
    return value

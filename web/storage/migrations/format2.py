"""Format 2 to format 3.

Whatever has the wrong shape is passed on as it is, for the reader to refuse by name.
"""

import json
from collections.abc import Mapping
from contextlib import suppress
from typing import Any


def file(data: dict[str, Any]) -> dict[str, Any]:
    """A backup, a parcel or a head."""
    return {**data, "version": 3}


def autosave(records: Mapping[str, str], campaign_id: str) -> dict[str, str]:
    """Every record, and the records inside each undo step."""
    return {key: _text(key, text) for key, text in records.items()}


def _text(key: str, text: Any) -> Any:
    if key.partition("/")[0] in ("head", "step"):
        with suppress(TypeError, ValueError, RecursionError):
            return json.dumps(_record(key, json.loads(text)), separators=(",", ":"))
    return text


def _record(key: str, data: Any) -> Any:
    if not isinstance(data, dict):
        return data
    if key.partition("/")[0] == "step":
        return {key: _text(key, text) for key, text in data.items()}
    return file(data)

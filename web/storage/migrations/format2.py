"""Format 2 to format 3.

Whatever has the wrong shape is passed on as it is, for the reader to refuse by name.
"""

import json
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

_MISSHAPEN = TypeError, ValueError, LookupError, AttributeError, RecursionError


def file(data: dict[str, Any]) -> dict[str, Any]:
    """A backup, a parcel or a head."""
    return {**data, "version": 3}


def autosave(records: Mapping[str, str], campaign_id: str) -> dict[str, str]:
    """Every record, and the records inside each undo step."""
    secrets = _stored_secrets(records)
    return {key: _with_secrets(key, _text(key, text), secrets) for key, text in records.items()}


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


def _month(head: Any) -> tuple[int, Any]:
    """The number of the month in play, and its record."""
    return head["counts"][2] + 1, head["campaign"].setdefault("month", {})


def _stored_secrets(records: Mapping[str, str]) -> dict[int, Any]:
    """By the month's number."""
    secrets = {}
    for key, text in records.items():
        table, _, row = key.partition("/")
        with suppress(*_MISSHAPEN):
            if table == "chronicles":
                secrets[int(row)] = json.loads(text).get("secret")
            elif table == "head":
                number, month = _month(json.loads(text))
                secrets |= {number: month.get("secret"), number + 1: month.get("next_secret")}
    return {number: secret for number, secret in secrets.items() if secret}


def _with_secrets(key: str, text: str, secrets: Mapping[int, Any]) -> str:
    """An undo step keeps the secrets that were drawn after it, or undoing would redraw the dice."""
    if secrets and key.partition("/")[0] == "step":
        with suppress(*_MISSHAPEN):
            step = json.loads(text)
            head = json.loads(step["head"])
            number, month = _month(head)
            for name, whose in (("secret", number), ("next_secret", number + 1)):
                if whose in secrets:
                    month[name] = secrets[whose]
            step["head"] = json.dumps(head, separators=(",", ":"))
            return json.dumps(step, separators=(",", ":"))
    return text

"""Format 2 to format 3.

Whatever has the wrong shape is passed on as it is, for the reader to refuse by name.
"""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

_MISSHAPEN = TypeError, ValueError, LookupError, AttributeError, RecursionError
_TABLES_BEFORE_LINEUPS = 9


def file(data: dict[str, Any]) -> dict[str, Any]:
    """A backup, a parcel or a head."""
    data = _changed(data, ("parcel", "letter", "orders"), _without_visits)
    data = _changed(data, ("campaign", "orders"), _each_without_visits)
    return {**data, "version": 3}


def orders_text(text: str) -> str:
    """A stored record that holds orders, with each visit to a club as the idle week that it was.

    In a text of the user's own, the quotation marks would be escaped.
    """
    return text.replace('"action":"visit"', '"action":"idle"')


def _without_visits(orders: Any) -> Any:
    weeks = [
        {**week, "action": "idle"} if week.get("action") == "visit" else week
        for week in orders["weeks"]
    ]
    return {**orders, "weeks": weeks} if isinstance(orders["weeks"], list) else orders


def _each_without_visits(by_sheet: Any) -> Any:
    return {id: _changed(orders, (), _without_visits) for id, orders in by_sheet.items()}


def _changed(data: Any, path: tuple[str, ...], change: Callable[[Any], Any]) -> Any:
    """`data` with a change to what lies at `path`, if anything does."""
    with suppress(*_MISSHAPEN):
        if not path:
            return change(data)
        return {**data, path[0]: _changed(data[path[0]], path[1:], change)}
    return data


def autosave(records: Mapping[str, str], campaign_id: str) -> dict[str, str]:
    """Every record, and the records inside each undo step."""
    secrets = _stored_secrets(records)
    texts = {key: _with_secrets(key, _text(key, text), secrets) for key, text in records.items()}
    return _with_lineups_apart(texts)


def _with_lineups_apart(records: dict[str, str]) -> dict[str, str]:
    """Each leaves the head for a record of its own. An undo step names those that it lacks, too."""
    steps = {}
    for key, text in records.items():
        if key.startswith("step/"):
            with suppress(*_MISSHAPEN):
                step = json.loads(text)
                steps[key] = step, _lineups_from(step["head"])
    own = _lineups_from(records.get("head"))
    moved = {key for _, rows in (("", own), *steps.values()) for key in rows} - {"head"}
    if not moved:
        return records
    lacking = dict.fromkeys(sorted(moved))
    texts = {key: _compact(step | lacking | rows) for key, (step, rows) in steps.items()}
    return records | own | texts


def _lineups_from(text: Any) -> dict[str, str]:
    """The records that take the place of a head, if it holds line-ups."""
    with suppress(*_MISSHAPEN):
        head = json.loads(text)
        if isinstance(lineups := head["campaign"].pop("lineups"), list):
            counts = [*head["counts"], *[0] * _TABLES_BEFORE_LINEUPS]
            head["counts"] = [*counts[:_TABLES_BEFORE_LINEUPS], len(lineups)]
            rows = {f"lineups/{place}": _compact(each) for place, each in enumerate(lineups)}
            return {"head": _compact(head), **rows}
    return {}


def _compact(data: Any) -> str:
    return json.dumps(data, separators=(",", ":"))


def _text(key: str, text: Any) -> Any:
    if key.startswith("orders/") and isinstance(text, str):
        return orders_text(text)
    if key.partition("/")[0] in ("head", "step"):
        with suppress(TypeError, ValueError, RecursionError):
            return _compact(_record(key, json.loads(text)))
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
            step["head"] = _compact(head)
            return _compact(step)
    return text

"""Format 1 to format 2. Defaults are written in, bouts gain results and sheets gain identities.

It only adds what is absent. Whatever has the wrong shape is passed on as it is, for the reader to
refuse by name.
"""

import base64
import hashlib
import json
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from web.storage.migrations import format1_results as results

_DISHONOR_OPTIONS = {
    "marks_under_14": 2,
    "marks_from_14": 4,
    "at_zero": "dead",
    "rest_percent": 100,
    "tournament_rounds": ["Average", "Challenging", "Difficult"],
    "ranking": "lasted",
    "steeplechase_modifier": True,
    "obstacles": 5,
    "contest_prize": 2,
    "pistol_factor": 15,
    "pistol_fire": "at once",
    "sword_wound": "strength",
    "sword_factor": 10,
    "exhibition_passes": 3,
    "repartee_passes": 2,
    "repartee_stake": 2,
    "cause_score": 5,
    "duel_prize": 2,
    "pass_cap": 200,
}
_POOLS_OPTIONS = {
    "best_teacher_only": False,
    "order_by_reaction": False,
    "armour_alone": False,
    "must_beat": False,
    "round_cap": 200,
}
# What each kind of record meant by a field that it left out.
_DEFAULTS: dict[str, dict[str, Any]] = {
    "campaign": {"rulings": {}, "serial": 0, "sheets": {}, "bouts": {}, "months": [], "log": []},
    "parcel": {"rulings": {}, "sheets": [], "play": None, "account": None, "panel": "matrix"},
    "account": {"link": ""},
    "section": {"heading": "", "paragraphs": [], "table": None},
    "entry": {"working": [], "who": [], "rule": "", "bout": "", "rulings": []},
    "bout": {"settled": ""},
    "roll": {"faces": [], "typed": False},
    "rulings": {"dishonor": {}, "pools": {}},
    "dishonor options": _DISHONOR_OPTIONS,
    # A table takes up pairing off, which format 1 lacked. Its saved melees go on as they began.
    "pools options": {**_POOLS_OPTIONS, "pair_off": True},
    "melee options": {**_POOLS_OPTIONS, "pair_off": False},
    "dishonor": {"dead": False, "ledger": [], "marks": [], "notes": ""},
    "duel": {
        "terms": "until one yields",
        "skill": "swordsmanship",
        "first_to": 1,
        "public": False,
        "with_cause": False,
        "options": {},
        "rolls": [],
        "conceded": None,
    },
    "duellist": {"strength": 10, "social_level": 1, "modifier": 0, "id": ""},
    "contest": {"course": [], "prize": 0, "nerve": "bold", "options": {}, "rounds": []},
    "entrant": {"id": "", "modifier": 0},
    "round": {"attempts": [], "bidder": None, "shoot_off": False},
    "pools": {
        "extra_abilities": [],
        "skills": [],
        "weapons": [],
        "armours": [],
        "wielded": None,
        "worn": None,
        "dp": 0,
        "notes": "",
    },
    "skill": {"ability": "Athletics"},
    "gear": {"magic": 0},
    "health": {"stable": False},
    "melee": {
        "round": 1,
        "attacks": [],
        "events": [],
        "waiting": False,
        "ending": None,
        "winner": "",
    },
    "fighter": {
        "counter": "always",
        "yields_at": 0,
        "status": "in",
        "shares": [],
        "initiative": None,
    },
    "attack": {"reaction": None, "armour": None, "health": None},
    "event": {"roll": None, "care": None},
    "care": {"roll": None, "target": 0},
}
# The kind of the records in each field, however deep in lists. A "tagged" one names its own.
_HOLDS = {
    "campaign": {"rulings": "rulings", "log": "entry"},
    "parcel": {"rulings": "rulings", "sheets": "tagged", "play": "tagged", "account": "account"},
    "account": {"sections": "section"},
    "bout": {"play": "tagged"},
    "rulings": {"dishonor": "dishonor options", "pools": "pools options"},
    "duel": {"sides": "duellist", "options": "dishonor options", "rolls": "roll"},
    "contest": {"entrants": "entrant", "options": "dishonor options", "rounds": "round"},
    "round": {"attempts": "roll"},
    "pools": {"health": "health", "skills": "skill", "weapons": "gear", "armours": "gear"},
    "melee": {
        "options": "melee options",
        "fighters": "fighter",
        "attacks": "attack",
        "events": "event",
    },
    "fighter": {"entry": "health", "health": "health"},
    "attack": dict.fromkeys(("attack", "defence", "reaction", "armour"), "roll"),
    "event": {"roll": "roll", "care": "care"},
    "care": {"before": "health", "after": "health", "roll": "roll"},
}
_RESULTS = {"duel": results.duel, "contest": results.contest, "attack": results.attack}


def identity(campaign_id: str, number: str) -> str:
    """The same on every device that holds the campaign."""
    digest = hashlib.sha256(f"{campaign_id}/{number}".encode(errors="replace")).digest()
    return base64.b32encode(digest[:5]).decode().lower()[:7] + "x"


def file(data: dict[str, Any]) -> dict[str, Any]:
    """A backup, a parcel or a head. A parcel never named its campaign, so it gains no identity."""
    data = {**data, "version": 2}
    if "parcel" in data:
        data["parcel"] = _filled(data["parcel"], "parcel", "")
    if isinstance(data.get("campaign"), dict):
        id = str(data["campaign"].get("id"))
        campaign = data["campaign"] = _filled(data["campaign"], "campaign", id)
        for table in ("sheets", "bouts"):
            if isinstance(rows := campaign[table], dict):
                campaign[table] = {key: _record(f"{table}/{key}", rows[key], id) for key in rows}
    return data


def autosave(records: Mapping[str, str], campaign_id: str) -> dict[str, str]:
    """Every record, and the records inside each undo step."""
    migrated = {key: _text(key, text, campaign_id) for key, text in records.items()}
    # Only its label showed that the last step was a restore.
    with suppress(LookupError, TypeError, ValueError, AttributeError, RecursionError):
        _, done, labels = json.loads(records["trail"])
        if done and labels[done - 1].startswith("Replaced the campaign with "):
            migrated["unlogged"] = "true"
    return migrated


def _text(key: str, text: Any, campaign_id: str) -> Any:
    if key.partition("/")[0] in ("head", "sheets", "bouts", "log", "step"):
        with suppress(TypeError, ValueError, RecursionError):
            return json.dumps(_record(key, json.loads(text), campaign_id), separators=(",", ":"))
    return text


def _record(key: str, data: Any, campaign_id: str) -> Any:
    table, _, number = key.partition("/")
    if table == "log":
        return _filled(data, "entry", campaign_id)
    if not isinstance(data, dict):
        return data
    if table == "step":
        return {key: _text(key, text, campaign_id) for key, text in data.items()}
    if table == "sheets":
        sheet = _filled(data, "tagged", campaign_id)
        return {"identity": identity(campaign_id, number), **sheet}
    return file(data) if table == "head" else _filled(data, "bout", campaign_id)


def _filled(data: Any, kind: str, campaign_id: str) -> Any:
    if isinstance(data, list):
        return [_filled(each, kind, campaign_id) for each in data]
    if not isinstance(data, dict):
        return data
    kind = str(data.get("type")) if kind == "tagged" else kind
    data = {**_DEFAULTS.get(kind, {}), **data}
    for name, inner in _HOLDS.get(kind, {}).items():
        if name in data:
            data[name] = _filled(data[name], inner, campaign_id)
    if kind in ("duellist", "entrant", "fighter") and campaign_id and data.get("id"):
        data.setdefault("arms", identity(campaign_id, data["id"])[:4])
    if kind in _RESULTS and "result" not in data:
        with suppress(ArithmeticError, LookupError, TypeError, ValueError):
            data["result"] = _RESULTS[kind](data)
    return data

"""The rules as they stood in format 1, which kept only the dice. Never correct them.

Each function takes a record with its defaults written in, and gives its result in format 2.
"""

from typing import Any

Json = dict[str, Any]

# Each difficulty's opposition and point modifier.
_DIFFICULTIES = {
    "Simple": (5, 0.25),
    "Easy": (8, 0.5),
    "Average": (11, 1.0),
    "Challenging": (14, 1.5),
    "Difficult": (17, 2.5),
    "Extraordinary": (20, 5.0),
}


def _require(holds: object) -> None:
    if not holds:
        raise ValueError("Format 1 refused this too.")


def _target(who: Json, opposition: int) -> int:
    skill: int = who["skill"] + who["modifier"]
    return 7 + min(opposition, 21) - min(skill, 21)


def _reading(target: int, roll: Json | None) -> list[Any] | None:
    """The target, how many of the 36 throws meet it, and the score or None."""
    if roll is None:
        return None
    total = roll["total"]
    _require(total in range(2, 13))
    ways = sum(6 - abs(each - 7) for each in range(2, 13) if each >= target)
    return [target, ways, total if target < 2 else total - target if total >= target else None]


def _merit(reading: list[Any] | None) -> int:
    return -1 if reading is None or reading[2] is None else int(reading[2])


def duel(duel: Json) -> Json:
    kind, terms, sides, options = duel["kind"], duel["terms"], duel["sides"], duel["options"]
    wounding = kind in ("pistols", "swords")
    longest = 1 if wounding and terms == "one exchange" else options["pass_cap"]
    to_win = options[f"{kind}_passes"] if kind in ("exhibition", "repartee") else duel["first_to"]
    in_turn = kind == "pistols" and options["pistol_fire"] == "in turn"
    targets = [_target(sides[side], sides[1 - side]["skill"]) for side in (0, 1)]
    factors = [_factor(kind, sides[side], options) for side in (0, 1)]

    passes: list[Json] = []
    endurance, taken, fates = [side["endurance"] for side in sides], [0, 0], ["", ""]
    for rolls in duel["rolls"]:
        _require(not any(fates) and len(passes) < longest)
        readings = [_reading(*each) for each in zip(targets, rolls, strict=True)]
        merits = [_merit(each) for each in readings]
        taker = None if merits[0] == merits[1] else int(merits[0] < merits[1])
        wounds, fates = [0, 0], ["", ""]
        for side, foe in ((0, 1), (1, 0)):
            if side == taker or kind == "pistols":
                wounds[foe] = max(0, merits[side]) * factors[side]
                endurance[foe] -= wounds[foe]
            if wounds[foe]:
                fates[foe] = _fate(terms, endurance[foe], sides[foe]["yields_at"])
        _require((rolls[1] is None) == bool(in_turn and fates[1]))
        if taker is not None:
            taken[taker] += 1
            decided = terms == "one exchange" if wounding else taken[taker] >= to_win
            if decided and not any(fates):
                fates[1 - taker] = "outscored"
        passes.append(
            {
                "readings": readings,
                "factors": factors,
                "taker": taker,
                "wounds": wounds,
                "fates": fates,
            }
        )

    if duel["conceded"] is not None:
        fates = ["", ""]
        fates[duel["conceded"]] = "yields" if passes else "declines"
    first, second = (2 if fate == "falls" else 1 if fate else 0 for fate in fates)
    winner = None if first == second or "declines" in fates else int(second < first)
    gives_cause = (
        kind == "repartee"
        and winner is not None
        and duel["conceded"] is None
        and _merit(passes[-1]["readings"][winner]) >= options["cause_score"]
    )
    return {
        "targets": targets,
        "passes": passes,
        "fates": fates,
        "over": any(fates) or len(passes) >= longest,
        "winner": winner,
        "gives_cause": gives_cause,
        "points": _points(duel, fates, winner),
    }


def _factor(kind: str, side: Json, options: Json) -> Any:
    if kind != "swords":
        return options["pistol_factor"] if kind == "pistols" else 0
    return side["strength"] if options["sword_wound"] == "strength" else options["sword_factor"]


def _fate(terms: str, endurance: int, yields_at: int) -> str:
    if endurance <= 0:
        return "falls"
    if terms == "first blood":
        return "blooded"
    return "yields" if terms == "until one yields" and endurance <= yields_at else ""


def _points(duel: Json, fates: list[str], winner: int | None) -> list[int]:
    points, kind, options = [0, 0], duel["kind"], duel["options"]
    if "declines" in fates and duel["with_cause"]:
        side = fates.index("declines")
        points[side] = -(duel["sides"][side]["social_level"] // 2)
    elif winner is not None and kind == "repartee":
        points[winner], points[1 - winner] = options["repartee_stake"], -options["repartee_stake"]
    elif winner is not None and (kind in ("pistols", "swords") or duel["public"]):
        points[winner] = options["contest_prize" if kind == "trial" else "duel_prize"]
    return points


def contest(contest: Json) -> Json:
    entrants, rounds, options = contest["entrants"], contest["rounds"], contest["options"]
    _require(len(entrants) <= 64 and len(rounds) <= 62)
    racing = contest["kind"] == "steeplechase"
    field: list[Json] = [
        {"entrant": index, "cleared": 0, "points": 0.0, "out": "", "shoot_offs": []}
        for index in range(len(entrants))
    ]

    def rank(one: Json, ahead: int = 0) -> tuple[float, ...]:
        cleared, points = one["cleared"] + ahead, one["points"]
        proper = (cleared, points) if options["ranking"] == "lasted" else (points, min(cleared, 1))
        return (*proper, *one["shoot_offs"])

    scored: list[Json] = []
    due: list[int] = []
    for round_ in rounds:
        _require(not due)
        opposition, worth = _DIFFICULTIES[round_["difficulty"]]
        worth = 1.0 if racing and not options["steeplechase_modifier"] else worth
        best = max(map(rank, field))
        due = [
            one["entrant"]
            for one in field
            if (rank(one) == best if round_["shoot_off"] else not one["out"])
        ]
        readings = []
        for index, roll in round_["attempts"]:
            due.remove(index)
            one, reading = field[index], _reading(_target(entrants[index], opposition), roll)
            readings.append(reading)
            if round_["shoot_off"]:
                one["shoot_offs"].append(_merit(reading))
            elif _merit(reading) < 0:
                one["out"] = "missed" if reading else "retired"
            else:
                one["cleared"] += 1
                one["points"] += _merit(reading) * worth
        scored.append({"opposition": opposition, "worth": worth, "readings": readings})

    in_shoot_off = bool(rounds) and rounds[-1]["shoot_off"]
    played_out = len(rounds) >= (len(contest["course"]) or options["obstacles"]) or in_shoot_off
    too_few = sum(not one["out"] for one in field) < (2 if racing else 1)
    over = bool(rounds) and not due and (played_out or too_few)
    ranks = [rank(one, one["entrant"] in due and not in_shoot_off) for one in field]
    for one, own in zip(field, ranks, strict=True):
        one["place"] = 1 + sum(other > own for other in ranks)
        succeeded = bool(own[0] or own[1]) or max(own[2:], default=-1) >= 0
        one["wins"] = over and one["place"] == 1 and succeeded
        one["prize"] = contest["prize"] if one["wins"] else 0
    standings = sorted(field, key=lambda one: (one["place"], bool(one["out"])))
    return {"rounds": scored, "standings": standings, "due": due, "over": over}


def attack(attack: Json) -> Json:
    reaction, armour = attack["reaction"], attack["armour"]
    lead = attack["attack"]["total"] - attack["defence"]["total"]
    left = max(0, abs(lead) - (reaction["total"] if reaction else 0))
    return {
        "outcome": "hit" if lead > 0 else "tie" if lead == 0 else "countered" if armour else "held",
        "overage": abs(lead),
        "after_reaction": left,
        "damage": max(0, left - armour["total"]) if armour else 0,
    }

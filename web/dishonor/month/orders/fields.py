"""How a month's orders are written in a form's fields."""

from rules.dishonor.calendar import WEEKS, Month
from rules.dishonor.character import SKILLS
from rules.dishonor.duel import WOUNDING
from rules.dishonor.orders import (
    DUELS,
    MAX_CHALLENGES,
    Challenge,
    Orders,
    Week,
)

CHALLENGE_ROWS = range(1, MAX_CHALLENGES + 1)
_EVENT = "event-"


def week_key(order: Week) -> str:
    if order.event:
        return _EVENT + order.event
    return f"train-{order.skill}" if order.action == "train" else order.action


def answer_field(challenge: Challenge) -> str:
    return f"answer-{challenge.foe}-{challenge.week}-{_duel_key(challenge).replace(' ', '-')}"


def _duel_key(challenge: Challenge) -> str:
    return f"{challenge.kind} {challenge.terms}" if challenge.kind in WOUNDING else challenge.kind


ACTIONS_BY_KEY = {
    week_key(order): order
    for order in (
        *(Week("train", skill) for skill in SKILLS),
        *(Week("rest"), Week("carouse"), Week("court")),
    )
}
DUELS_BY_KEY = {_duel_key(challenge): challenge for challenge in DUELS}


def week_of(key: str) -> Week:
    if key == "event" or key.startswith(_EVENT):
        return Week("event", event=key[len(_EVENT) :])
    return ACTIONS_BY_KEY.get(key, Week())


def fields_of(orders: Orders, month: Month) -> dict[str, str]:
    """Orders as the form holds them. A club's key comes after a mark, so that any will do."""
    fields = {
        "support": "triple" if orders.triple_support else "plain",
        "club": "stay" if orders.club is None else f"+{orders.club}",
        "accepts": orders.accepts,
        "yields_at": str(orders.yields_at),
        "note": orders.note,
        "reply": orders.reply,
        "gazette_letter": orders.gazette_letter,
        "anonymous": "on" if orders.anonymous else "",
    }
    for week, order in zip(WEEKS, orders.weeks, strict=True):
        event = month.event(week)
        key = _EVENT + event.key if event and order.enters(event) else week_key(order)
        fields |= {f"week-{week}": key, f"words-{week}": order.words}
        if order.patron:
            fields[f"patron-{week}"] = order.patron
    for answer in orders.answers:
        fields[answer_field(answer.to)] = "accept" if answer.accepts else "decline"
    # A new challenge starts on terms that cannot kill.
    unused = (Challenge(1, "", "exhibition"),) * MAX_CHALLENGES
    for row, challenge in zip(CHALLENGE_ROWS, (*orders.challenges, *unused), strict=False):
        fields |= {
            f"who-{row}": challenge.foe,
            f"when-{row}": str(challenge.week),
            f"duel-{row}": _duel_key(challenge),
            f"taunt-{row}": challenge.taunt,
            f"cause-{row}": "on" if challenge.with_cause else "",
        }
    return fields

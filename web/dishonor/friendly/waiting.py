"""This browser's challenges, as a list on the player's page."""

from rules.dishonor.challenge import Challenge, Outcome
from rules.dishonor.challenge_codes import code_of, find_codes
from web.desk import Desk
from web.dishonor.duel import wording
from web.dishonor.friendly import records
from web.dishonor.friendly.records import Record
from web.games import Link
from web.ui.templating import render


def _link(record: Record) -> Link:
    message, route = records.read(record.latest.code), f"challenge/{record.latest.code}"
    if isinstance(message, Challenge):
        title = f"{wording.KINDS[message.kind]}: {message.challenger.name} challenges"
        state = "Awaits your answer" if record.side is None else "Waiting for an answer"
    else:
        answer = message.answer if isinstance(message, Outcome) else message
        challenger = answer.challenge.challenger.name
        title = wording.title(answer.challenge.against(answer.side))
        waiting = f"Waiting for {challenger} to send the result" if answer.accepted else "Declined"
        state = "Fought" if isinstance(message, Outcome) else waiting
    return Link(route, title, f"{state} · {record.latest.at[:10]}")


def listing(desk: Desk) -> str:
    found = records.newest(desk)
    if not found:
        return ""
    return render(
        "dishonor/friendly/waiting.html",
        waiting=[_link(each) for each in found if not each.over],
        past=[_link(each) for each in found if each.over],
    )


def route_for(text: str) -> str:
    """Of several messages in a paste, the last."""
    codes = find_codes(text)
    return f"challenge/{code_of(records.read(codes[-1]))}" if codes else ""

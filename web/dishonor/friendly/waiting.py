"""This browser's challenges, as a list on the player's page."""

from rules.dishonor.challenge import Answer, Challenge, Outcome
from rules.dishonor.challenge_codes import code_of
from web.core.desk import Desk
from web.core.games import Link
from web.dishonor.duel import wording
from web.dishonor.friendly import records
from web.dishonor.friendly.records import Record
from web.exchange.links import Unpacked
from web.exchange.messages import CodeKind, IncomingPost, Message
from web.ui import doors, panels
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


def _unpack(code: str) -> Unpacked:
    return Unpacked(code_of(records.read(code)), "")


def _read(unpacked: Unpacked) -> Message:
    return Message(records.read(unpacked.code), f"challenge/{unpacked.code}")


CODES = CodeKind(("challenge", "answer", "result"), _unpack, _read, "challenge")


def open_latest(desk: Desk, post: IncomingPost) -> bool:
    """Open the last message of a duel that this browser is in, or else the last of any duel."""
    found = [
        each.content
        for each in post.messages
        if isinstance(each.content, Challenge | Answer | Outcome)
    ]
    if not found:
        return False
    ours = [each for each in found if records.own(desk, each)]
    panels.follow(desk, f"challenge/{code_of((ours or found)[-1])}")
    doors.tell_also(desk, post.faults_for("challenge"))
    return True

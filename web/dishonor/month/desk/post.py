"""The post at the referee's desk: a pasted thread, unlocked orders, and a player's two devices."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace

from markupsafe import Markup

from rules.dishonor.heard import Heard
from rules.errors import RuleError
from rules.month import arrivals
from rules.month.addressing import Directory
from rules.month.arrivals import Arrival
from rules.month.letters import Letter
from rules.month.orders import Court, is_for
from web.core.actions import action
from web.core.desk import Desk
from web.core.panel import Panel
from web.dishonor.month.address import go_to_desk
from web.dishonor.month.desk import grid, newcomers
from web.dishonor.month.orders import inbox, late
from web.exchange.messages import IncomingPost
from web.exchange.post import codes
from web.exchange.post.codes import Locked
from web.exchange.post.opening import Opener, Unauthorised
from web.screens.players import deliveries
from web.ui import doors
from web.ui.templating import render
from web.wording.names import folded

UNLOCKED_SHOWN = 24


@dataclass
class _Unlocked:
    """The unlocked letters in the last paste, each with the route at which it can be read."""

    letters: list[tuple[Letter, str]] = field(default_factory=list)


def _opener(desk: Desk) -> Opener:
    return Opener(desk.campaign, desk.library.stored_keys, desk.cipher)


def _open_all(desk: Desk, messages: Iterable[Locked]) -> tuple[list[Arrival], list[str]]:
    """The orders that open, and a remark on each that does not."""
    campaign, opener, opened, remarks = desk.campaign, _opener(desk), [], []
    void: list[Unauthorised] = []
    for each in messages:
        try:
            letter, device, _seen = opener.open(each)
            opened.append(Arrival(replace(letter, campaign=campaign.id), device, each.code))
        except Unauthorised as error:
            void.append(error)
        except RuleError as error:
            remarks.append(f"Orders marked “{each.whose}”, not taken. {error}")
    if opener.keys:
        desk.library.keep_keys(opener.keys)
    month = campaign.month_number
    sent = {each.letter.identity for each in opened if each.letter.orders.month == month}
    for refused in void:
        letter = refused.posted.letter
        if letter.orders.month >= month and letter.identity not in sent:
            remarks.append(f"{letter.name}, not taken. {refused}")
    return opened, list(dict.fromkeys(remarks))


def _unlocked(desk: Desk) -> list[tuple[Letter, str]]:
    """Each character's newest for this month, unless it is the one that was taken."""
    campaign, newest = desk.campaign, {}
    for letter, route in sorted(desk.scratch(_Unlocked).letters, key=lambda e: e[0].orders.written):
        if is_for(letter, campaign) and letter.orders.month == campaign.month_number:
            newest[letter.identity] = letter, route
    ids = Directory(campaign).ids
    return [
        (letter, route)
        for letter, route in newest.values()
        if not (held := campaign.orders.get(ids.get(letter.identity, "")))
        or (held.month, held.written) != (letter.orders.month, letter.orders.written)
    ]


def _take(desk: Desk, post: IncomingPost) -> bool:
    """Only locked orders are taken: anyone could have written the others."""
    locked = post.holding(Locked)
    letters = [(e.content, e.route) for e in post.messages if isinstance(e.content, Letter)]
    if not (letters or len(locked) > 1 or any(each.to_referee for each in locked)):
        return False
    desk.scratch(_Unlocked).letters = letters
    deliveries.learn_keys(desk, locked)
    joined = newcomers.take_in(desk, locked)
    opened, remarks = _open_all(desk, (each for each in locked if each.to_referee))
    campaign, to_take = arrivals.sift(desk.campaign, opened)
    faults = dict.fromkeys((*post.faults_for("post"), *post.faults_for("orders")))
    late.notice(desk, to_take)
    current = [each for each in to_take if each.orders.month >= campaign.month_number]
    inbox.take(desk, campaign, current, [*faults, *remarks])
    asks = ["There are orders for you to look at."] if _asks(desk) else []
    doors.tell_also(desk, [*joined, *asks])
    return True


def take_own_orders(desk: Desk, post: IncomingPost) -> bool:
    """Away from the month's desk, orders are taken only if some are for the open campaign."""
    locked = post.holding(Locked)
    ours = locked and any(map(_opener(desk).is_ours, locked))
    if not (ours or any(is_for(letter, desk.campaign) for letter in post.holding(Letter))):
        return False
    go_to_desk(desk)
    return _take(desk, post)


def _rival(desk: Desk, row: Heard) -> Letter | None:
    """None if it no longer opens, as its seat's key has been changed since."""
    with suppress(RuleError):
        if isinstance(message := codes.read(row.waiting), Locked):
            return replace(_opener(desk).open(message).letter, campaign=desk.campaign.id)
    return None


def undecided(desk: Desk) -> list[tuple[str, Heard, Letter]]:
    """The sheet, record and letter of each choice between two devices that awaits the referee."""
    if not (rows := arrivals.waiting(desk.campaign)):
        return []
    ids = {sheet.identity: id for id, sheet in Court(desk.campaign).living.items()}
    return [
        (ids[row.identity], row, letter)
        for row in rows
        if row.identity in ids and (letter := _rival(desk, row))
    ]


def _asks(desk: Desk) -> bool:
    return bool(undecided(desk) or _unlocked(desk) or late.waiting(desk))


def questions(desk: Desk) -> Markup:
    """For the desk: whatever the post has left to the referee."""
    court, directory = Court(desk.campaign), Directory(desk.campaign, folded)
    choices = [
        (row, grid.row(court, id), grid.row(court, id, directory.addressed(letter)))
        for id, row, letter in undecided(desk)
    ]
    unlocked = _unlocked(desk)[:UNLOCKED_SHOWN]
    if not (choices or unlocked):
        return Markup()
    return Markup(render("dishonor/month/desk/questions.html", choices=choices, unlocked=unlocked))


@action
def on_paste(desk: Desk) -> None:
    form = desk.form("post")
    nothing = "There is no orders link in that. Paste the players’ messages whole."
    doors.paste(desk, form, "thread", _take, nothing)
    form.forget()


@action
def on_choose(desk: Desk, identity: str, digest: str, take: bool) -> None:
    for id, row, letter in undecided(desk):
        if (row.identity, row.digest) == (identity, digest):
            campaign = arrivals.choose(desk.campaign, row, take=take)
            if take:
                inbox.take(desk, campaign, [letter])
            else:
                text = f"The orders of {campaign.sheets[id].name} stay as they were."
                desk.record(campaign, "status", text, who=[id], rule="month")
            return
    raise RuleError("That choice has been made already, or those orders were replaced.")


PANEL = Panel(__name__)

"""`#/me`: a player's own characters, and whatever awaits him."""

from collections import Counter

from markupsafe import Markup

from rules.errors import RuleError
from web.core.actions import action
from web.core.desk import Desk
from web.core.games import game_of, own_pages, sheet_kind
from web.core.panel import Panel
from web.exchange import links
from web.exchange.links import Parcel
from web.exchange.messages import IncomingPost
from web.exchange.player_character import PlayerCharacter
from web.exchange.post.codes import Invitation, Locked
from web.screens.my_page import bulletin, invitation
from web.screens.my_page import post as locked_post
from web.ui import doors, my_past, my_seats, player_characters
from web.ui.templating import render
from web.wording.days import day


def view(desk: Desk, identity: str = "", what: str = "", number: str = "", *_: str) -> str:
    everyone = player_characters.everyone(desk)
    me = next((each for each in everyone if each.identity == identity), None)
    me = me or min(everyone, key=_is_dead, default=None)
    shared = {
        "waiting": Markup("".join(each.waiting(desk) for each in own_pages())),
        "rolled_at": [each.rolled_at for each in own_pages() if each.rolled_at],
        "form": desk.form("pasted"),
    }
    if not me:
        return render("screens/my_page/nobody.html", empty_seats=my_seats.empty(desk), **shared)
    page, seat = game_of(me.sheet).own_page(), my_seats.find(desk, me.seat)
    if what and (past := page.past(desk, me, what, number)):
        return past
    return render(
        "screens/my_page/page.html",
        me=me,
        everyone=everyone,
        namesakes=Counter(each.sheet.name for each in everyone),
        sheet=Markup(page.sheet(desk, me)),
        story=Markup(page.story(desk, me)),
        affairs=Markup(page.affairs(desk, me)),
        awaiting=seat and seat.awaited,
        to_referee=desk.link(f"open/{links.encode(me.parcel)}") if me.newcomer else "",
        due=day(seat.due) if seat and me.is_called else "",
        **shared,
    )


def _is_dead(me: PlayerCharacter) -> bool:
    return sheet_kind(me.sheet).condition(me.sheet) == "dead"


def _is_older(parcel: Parcel, old: PlayerCharacter) -> bool:
    """Of one revision, only two links from the referee's list can be told apart."""
    revision, was = parcel.sheets[0].revision, old.sheet.revision
    month = game_of(old.sheet).own_page().month_called
    if revision != was:
        return revision < was
    return bool(parcel.campaign) and month(parcel) < month(old.parcel)


def offer(desk: Desk, parcel: Parcel, *, leads: bool) -> Markup:
    """For the preview of a link to one character: to keep him, or to update him."""
    old = player_characters.known(desk, parcel.sheets[0])
    return Markup(
        render(
            "screens/my_page/offer.html",
            leads=leads,
            sheet=parcel.sheets[0],
            old=old,
            changes=player_characters.changes(old, parcel) if old else (),
            older=old and _is_older(parcel, old),
        )
    )


def _is_news(desk: Desk, parcel: Parcel) -> bool:
    """Whether a link moves on a character who is kept here. A seat hears only from its referee."""
    old = player_characters.known(desk, parcel.sheets[0])
    if old and old.seat:
        return False
    return bool(
        old and not _is_older(parcel, old) and player_characters.updated(old, parcel) != old.parcel
    )


def welcome(desk: Desk, parcel: Parcel, *, refereed: bool) -> None:
    """A link to someone who is kept here needs no preview, unless it is an older one.

    One from Share waits if he is also `refereed` here, as it may be meant for the campaign.
    """
    old = player_characters.known(desk, parcel.sheets[0])
    to_player = parcel.campaign and old and not old.seat and not _is_older(parcel, old)
    if to_player or (not refereed and _is_news(desk, parcel)):
        take(desk, parcel)


def keep_current(desk: Desk, parcel: Parcel) -> None:
    if _is_news(desk, parcel):
        player_characters.keep(desk, parcel)


def take(desk: Desk, parcel: Parcel) -> None:
    """Keep a link's character, and show his page."""
    old = player_characters.known(desk, parcel.sheets[0]) if parcel.sheets else None
    if old and player_characters.updated(old, parcel) == old.parcel:
        desk.tell(f"{old.sheet.name} is already up to date.")
        desk.go("me", old.identity)
        return
    me = player_characters.keep(desk, parcel)
    desk.tell(f"{me.sheet.name} is {'updated' if old else 'kept in this browser'}.")
    desk.go("me", me.identity)


def _take_unlocked(desk: Desk, post: IncomingPost) -> list[str]:
    """Take the links to characters who are kept here, and say what became of them."""
    mine = [
        (parcel, old)
        for parcel in post.holding(Parcel)
        if len(parcel.sheets) == 1 and (old := player_characters.known(desk, parcel.sheets[0]))
        if not old.seat
    ]
    if not mine:
        return []
    updated = {}
    for parcel, old in mine:
        if _is_news(desk, parcel):
            updated[old.identity] = player_characters.keep(desk, parcel).sheet.name
    parcel, old = mine[-1]
    desk.go("me", parcel.sheets[0].identity or old.identity)
    told = [f"{name} is updated." for name in updated.values()]
    return [*(told or [f"{old.sheet.name} is already up to date."]), *post.faults_for("open")]


def take_mine(desk: Desk, post: IncomingPost) -> bool:
    """Of many messages, those for this browser: its seats' and characters', orders and duels."""
    invitations = post.holding(Invitation)
    if len(post.messages) == 1 and not post.faults and not invitations:
        return False
    desk.put_away()
    told = [*_take_unlocked(desk, post), *locked_post.take_mine(desk, post)]
    news = bulletin.take_mine(desk, post)
    told = told or news
    if any(page.take(desk, post) for page in own_pages()) or told:
        doors.tell_also(desk, told)
    elif len(invitations) == 1:
        invitation.offer(desk, invitations[0])
    elif post.holding(Locked) and not post.faults:
        raise RuleError(locked_post.why_not_mine(desk, post.holding(Locked)))
    else:
        return False
    return True


@action
def on_paste(desk: Desk) -> None:
    form = desk.form("pasted")
    nothing = "There is no link or code of Salle’s in that. Paste the whole of it."
    doors.paste(desk, form, "text", take_mine, nothing)
    form.forget()


@action
def on_forget(desk: Desk, identity: str) -> None:
    """The key of a seat goes with its last character."""
    me = player_characters.find(desk, identity)
    player_characters.forget(desk, identity)
    my_past.forget_character(desk, identity)
    if me.seat and not my_seats.characters(desk, me.seat):
        my_seats.leave(desk, me.seat)
    desk.tell(f"{me.sheet.name} is no longer kept in this browser.")
    desk.go("me")


PANEL = Panel(__name__, view, tab="me", heading="My page")

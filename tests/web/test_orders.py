"""Orders written on a player's own device, and taken from a thread as people really paste one."""

import textwrap
from dataclasses import replace
from datetime import timedelta
from urllib.parse import quote

import pytest

from rules.dishonor.orders import Challenge, Orders, Week
from rules.errors import RuleError
from rules.month.letters import Letter
from tests.web.months import (
    ARMAND,
    awaiting_orders,
    link_of,
    locked,
    paste,
    referee_of,
    resolve,
    send,
    writing,
    writing_when_called,
)
from tests.web.player import Player, words
from tests.web.players import hear, link_for, link_on, route_of, thread_of
from web.exchange import links, messages
from web.storage.keys import drawn

COURT = awaiting_orders()


def letter(id, action="rest", **more):
    sheet = COURT.sheets[id]
    orders = Orders(**{"month": 1, "weeks": (Week(action),) * 4, "written": 5, **more})
    return Letter(COURT.id, sheet.identity, sheet.name, orders)


LETTERS = [letter("1"), letter("2", "carouse"), letter("3", "train")]
A, B, C = map(link_of, LETTERS)


def wrapped(link, width, joint="\n"):
    return joint.join(textwrap.wrap(link, width, break_on_hyphens=False))


def code(link):
    return link.rpartition("/")[2]


def test_a_player_writes_orders_sees_their_worth_and_the_referee_takes_them():
    referee = referee_of(COURT)
    player = writing_when_called(referee, ARMAND)
    assert "5 SP, 37 crowns left" in player.text
    player.fill_in({"Week 1": "Carouse", "Week 2": "Enter The Provost’s", "Lavishly": "on"})
    assert "7 SP (10 with luck), 29 crowns left Stays at Social Level 4" in player.text
    link = send(player, {"Challenge": "Captain Morvan", "Yields": "A quarter", "Accepts": "Only"})
    assert "only the referee can read it" in player.text
    assert link_on(player.reload()) == link
    assert not player.campaign.sheets

    orders = paste(referee, f"Ada: here you are {link} thanks!").campaign.orders["1"]
    assert (orders.challenges, orders.accepts, orders.yields_at) == (
        (Challenge(1, "9", "exhibition"),),
        "bloodless",
        25,
    )
    assert "7 SP (12 with luck), 29 crowns left" in words(referee.page.find(id="diary-1"))


def test_changed_orders_hide_the_old_link_and_replace_it_whichever_is_pasted_first():
    referee = referee_of(COURT)
    player = writing(referee, ARMAND)
    first = send(player, {"Week 1": "Rest"})
    assert not player.fill("Week 1", "Carouse").page.select("[data-link]")
    player.now -= timedelta(hours=1)
    second = send(player, {})
    paste(referee, f"{second}\n> {first}")
    assert referee.campaign.orders["1"].weeks[0] == Week("carouse")
    assert not referee.page.find(id="remarks")
    assert "Nothing new" in paste(referee, first).result
    assert "Nothing new" in paste(referee, second).result


def test_next_months_link_checks_the_dice_and_the_last_orders_can_be_repeated():
    referee = referee_of(COURT)
    player = writing(referee, ARMAND)
    old = send(player, {"Week 3": "Train Etiquette", "Accepts": "No challenge"})
    resolve(paste(referee, old))
    assert "Dice checked" in hear(player, thread_of(referee)).text
    player.tap("Write my orders")
    assert player.value("Accepts") == "No challenge"
    assert player.tap("The same as last time").value("Week 3") == "Train Etiquette"
    assert "Nothing new" in paste(referee, old).result


def test_locked_orders_are_taken_by_opening_them_and_unlocked_ones_can_be_read_anywhere():
    referee = referee_of(COURT)
    referee.go(route_of(locked(referee, LETTERS[0], COURT.sheets["1"].player)))
    assert (referee.route, list(referee.campaign.orders)) == ("month/1", ["1"])
    assert not referee.tap("Undo").campaign.orders
    stranger = Player(route_of(A))
    assert "were not taken" in stranger.text
    assert "Week 4 Rest" in stranger.text
    assert stranger.store == Player().store
    assert "cut short" in referee.go(route_of(A)[:-30]).text


def test_what_cannot_be_taken_is_named_with_its_reason_and_the_rest_goes_in():
    referee, other = referee_of(COURT), referee_of(COURT)
    other.app.desk.library.keep_keys(drawn())
    sent = [letter("1"), letter("4"), letter("2"), letter("5", month=2), letter("7", "carouse")]
    a, elsewhere, b, early, idle = (
        locked(other if n == 1 else referee, each, referee.sheet(each.name).player)
        for n, each in enumerate(sent)
    )
    paste(referee, "\n".join([a, elsewhere, b[:-40], early, idle]))
    assert sorted(referee.campaign.orders) == ["1", "7"]
    assert [words(line) for line in referee.page.select("#remarks li")][:4] == [
        "The link on line 3 cannot be read: it was cut short. Tap “Read more” if the chat shows "
        "it, or ask for the whole link.",
        "Orders marked “Gaspard Rochefeu”, not taken. These orders are for another campaign.",
        "Isaure de Valmont, not taken. These orders are for month 2, which has not begun.",
        "Margot Sansterre. Week 1: Margot Sansterre is not a paid-up member of any club.",
    ]


def test_a_paste_with_no_orders_is_refused_and_kept():
    referee = referee_of(COURT)
    text = "See you at the salle1 door."
    assert "no orders link" in paste(referee, text).error_at("Paste the players’ thread")
    assert (referee.value("Paste the players’ thread"), referee.campaign) == (text, COURT)


def test_a_link_in_a_large_court_fits_and_anyone_can_be_challenged_by_name():
    extra = replace(COURT.sheets["11"], identity="")
    names = [f"Chevalier {n**7:x} de {n**9:x}" for n in range(90)]
    referee = referee_of(COURT.with_new_sheets(*(replace(extra, name=name) for name in names)))
    assert len(link_for(referee, ARMAND)) <= links.MAX_LINK
    player = writing(referee, ARMAND).fill("Challenge", "Someone else")
    assert player.tap("Finish my orders").error_at("Name")
    paste(referee, send(player, {"Name": "the comtesse de lys"}))
    assert referee.campaign.orders["1"].challenges[0].foe == "10"


THREADS = {
    "chat": f"Ada — 20:01\n{A}\nBen — 20:05\nmine: {B}, see you at 8!\nCleo\n({C}).",
    "one line": f"{A} {B} {C}",
    "run together": A + B + C,
    "bare codes": f"{code(A)}\n{code(B)}{code(C)} thanks",
    "quoted and repeated": f"{A}\n> {A}\n>> {B}\n{C}\n{C}",
    "a quotation cut short": f"{A}\n> {A[:90]}…\n{B}\n{C}",
    "wrapped mail": f"{wrapped(A, 72, chr(13) + chr(10))}\nYours, Ada\n{wrapped(B, 39)}\n{C}",
    "wrapped and quoted": "\n".join([wrapped(A, 60, "\n> > "), wrapped(B, 7, " |  "), C]),
    "mail's source": f"{wrapped(A, 75, '=' + chr(10))}\n{B}\n{C}",
    "markup": f"[orders]({A}) [url={B}]{B[:60]}...[/url] ||<{C}>||",
    "html": f'<a href="{A}">x</a><br>&gt; {wrapped(B, 50, "<wbr>")}</p>“{C}”',
    "invisible marks": f"{wrapped(A, 30, chr(0x200B))}\u00a0{wrapped(B, 41, chr(0xAD))}\n{C}",
    "redirected": f"https://example.org/out?to={quote(A, safe='')}&x=1 {B} 100% {C}",
    "shouted": f"{A.upper()} {B.capitalize()} {C}",
}


@pytest.mark.parametrize("kind", THREADS)
def test_every_order_in_a_thread_is_found(kind):
    post = messages.read(THREADS[kind])
    assert (post.holding(Letter), post.faults_for("orders")) == (LETTERS, [])


@pytest.mark.parametrize("text", ["x" * (messages.MAX_TEXT + 1), "salle1a," * 7000], ids=len)
def test_a_paste_past_the_limits_is_refused(text):
    with pytest.raises(RuleError, match=r"can hold 3,000,000|too many links"):
        messages.read(text)

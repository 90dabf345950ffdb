"""Whatever is pasted, opened or followed is read alike at every door."""

import json
import re
import zlib
from base64 import b32encode
from dataclasses import replace

import pytest

from rules.campaign import Campaign
from rules.dishonor.character import Award
from rules.dishonor.samples import samples
from rules.errors import MAX_REVISION
from tests.saves.campaigns import at_table, choose_file, paste, read_roster, write_roster
from tests.web import months
from tests.web.months import ARMAND, ISAURE, awaiting_orders, referee_of, writing
from tests.web.player import SITE, Player
from tests.web.players import delivery_in, device_of, link_for, link_on, thread_of
from web.exchange import links
from web.exchange.links import Parcel
from web.storage.identities import identified
from web.ui import player_characters

COURT = awaiting_orders()
JEAN = replace(samples()[0], identity="jean")
ORDERS = [months.send(writing(referee_of(COURT), name), {}) for name in (ARMAND, ISAURE)]
CHALLENGER = Player("me").tap("Challenge by link").fill("Your name", "Zoé").tap("Challenge by link")


def link_to(parcel):
    return f"{SITE}#/open/{links.encode(parcel)}"


def link_of(file):
    body = b32encode(zlib.compress(file.encode())).decode().strip("=").lower()
    return f"{SITE}#/open/salle1{body}"


def in_box(route, label, button):
    def door(player, text, hrefs=""):
        box = player.go(route).control(label)
        assert box.find_parent(attrs={"data-takes-links": True})
        form, field = box["name"].split(":")
        player.app.desk.all_drafts.note(player.campaign.id, {form: {f"{field}-hrefs": hrefs}})
        return player.fill(label, text).tap(button)

    return door


BOXES = {
    "Import": in_box("campaign", "Or paste", "Preview"),
    "My page": in_box("me", "Or paste", "Open"),
    "the month": in_box("month", "Paste the players’ thread", "Take the orders"),
}
TEXT_DOORS = {**BOXES, "a file": choose_file}
DOORS = {**TEXT_DOORS, "an address": lambda player, link: player.go(link.partition("#/")[2])}

# Each kind of link, and how to tell that it arrived.
KINDS = {
    "a sheet": (link_to(Parcel(sheets=(JEAN,))), lambda player: "Jean" in player.text),
    "orders": (ORDERS[0], lambda player: list(player.campaign.orders) == ["1"]),
    "a challenge": (link_on(CHALLENGER), lambda player: "Accept the challenge" in player.text),
}


def broken_by(mark):
    return lambda link: (
        link[:70] + "".join(mark + part for part in re.findall(".{1,50}", link[70:]))
    )


DRESSES = {
    "<wbr>": broken_by("<wbr>"),
    "= and a newline": broken_by("=\r\n"),
    "a zero-width space": broken_by("\u200b"),
    "an encoded one": broken_by("%E2%80%8B"),
    "tracked": "{}?utm_source=list".format,
    "thanked": "{}%20thanks".format,
}


def said(player):
    return f"{player.result} {player.text}"


def as_phpbb_shows(link):
    return f"{link[:39]} ... {link[-10:]}"


@pytest.mark.parametrize("door", DOORS)
@pytest.mark.parametrize("dress", DRESSES)
@pytest.mark.parametrize("kind", KINDS)
def test_a_link_opens_however_it_is_dressed(kind, dress, door):
    link, arrived = KINDS[kind]
    assert arrived(DOORS[door](referee_of(COURT), DRESSES[dress](link)))


@pytest.mark.parametrize("dress", DRESSES)
def test_so_does_an_embed(dress):
    link = DRESSES[dress](KINDS["a sheet"][0].replace("open/", "embed/sheet/auto/"))
    assert Player(link.partition("#/")[2]).sheet("Jean")


@pytest.mark.parametrize("door", BOXES)
@pytest.mark.parametrize("kind", KINDS)
def test_a_shortened_link_is_read_from_the_clipboards_html_or_else_named(kind, door):
    link, arrived = KINDS[kind]
    text = f"by Ada » Monday\nMine: {as_phpbb_shows(link)}\nTop"
    assert arrived(BOXES[door](referee_of(COURT), text, link))
    assert "line 2 cannot be read: the forum shortened" in said(
        BOXES[door](referee_of(COURT), text)
    )


def refusals():
    own = delivery_in(link_for(referee_of(COURT), ARMAND)).parcels[0]
    crowded = json.loads(links.parcel_file(own))
    crowded["parcel"]["call"]["foes"] = [["1", "A"]] * 20_000
    return {
        "a sheet cut": (KINDS["a sheet"][0][:-50] + "… Read more", "Tap “Read more”"),
        "orders cut": (ORDERS[0][:-50] + "… Read more", "Tap “Read more”"),
        "a challenge cut": (KINDS["a challenge"][0][:-20] + "…", "Tap “Read more”"),
        "deep": (link_of("[" * 5000 + "]" * 5000), "nesting too large"),
        "a revision": (
            link_to(Parcel(sheets=(replace(JEAN, revision=10**15),))),
            "revision of Jean",
        ),
        "foes": (link_of(json.dumps(crowded)), "number of foes"),
    }


REFUSALS = refusals()


@pytest.mark.parametrize("door", DOORS)
@pytest.mark.parametrize("row", REFUSALS)
def test_a_bad_link_is_refused_with_its_cause(row, door):
    link, cause = REFUSALS[row]
    referee = referee_of(COURT)
    before = referee.campaign
    assert cause in said(DOORS[door](referee, link))
    assert referee.campaign == before


@pytest.mark.parametrize("door", TEXT_DOORS)
def test_so_is_a_bad_text(door):
    for text, cause in (
        ("[" * 5000 + "]" * 5000, "nesting too large"),
        (write_roster([replace(JEAN, revision=10**14)]), "The revision of Jean"),
    ):
        assert cause in TEXT_DOORS[door](referee_of(COURT), text).result


CHATS = {
    "text": lambda lines: "\n".join(f"[30/12, 20:0{n}] Ada: {s}" for n, s in enumerate(lines)),
    "page": lambda lines: "<!DOCTYPE html>" + "".join(f'<a href="{s}">{s}</a>' for s in lines),
    "JSON": lambda lines: json.dumps({"messages": [{"text": s} for s in lines]}, indent=1),
}


@pytest.mark.parametrize("door", TEXT_DOORS)
@pytest.mark.parametrize("chat", CHATS)
def test_a_referee_takes_the_orders_in_a_chat(chat, door):
    text = CHATS[chat]([KINDS["a sheet"][0], *ORDERS, KINDS["a challenge"][0]])
    referee = TEXT_DOORS[door](referee_of(COURT), text)
    assert (len(referee.campaign.orders), referee.route) == (2, "month/1")


@pytest.mark.parametrize("door", [in_box("me", "Paste a link", "Open"), paste, choose_file])
def test_a_player_takes_his_own_link_from_among_everyones(door):
    referee = referee_of(COURT)
    player = device_of(referee, ARMAND)
    months.resolve(referee)
    door(player, "\n".join([thread_of(referee), *ORDERS]))
    (me,) = player_characters.everyone(player.app.desk)
    assert me.parcel.call.number == len(referee.campaign.months) + 1
    assert "Your page is up to date." in player.result


def test_several_sheets_are_previewed_together_in_import_and_are_nobodys_on_my_page():
    text = " and ".join(link_to(Parcel(sheets=(each,))) for each in samples()[:2])
    assert len(paste(Player(), text).tap("Add").campaign.sheets) == 2
    assert "holds 2 links" in BOXES["My page"](Player(), text).error_at("Or paste")


@pytest.mark.parametrize("door", TEXT_DOORS)
def test_a_roster_is_previewed_whatever_its_notes_hold(door):
    sheets = (replace(JEAN, notes=f"Caf\ufffd {ORDERS[0]}"),)
    player = TEXT_DOORS[door](referee_of(COURT), write_roster(sheets))
    assert (player.route, player.app.desk.pending.content.sheets) == ("open", sheets)


def test_utf8_whose_only_other_characters_are_odd_marks_is_read_as_utf8():
    link, arrived = KINDS["a sheet"]
    assert arrived(choose_file(Player(), DRESSES["a zero-width space"](link)))
    assert (
        "Read as"
        not in choose_file(Player(), write_roster([replace(JEAN, notes="Caf\ufffd")])).text
    )


@pytest.mark.parametrize(
    ("name", "encoding", "shown"),
    [
        ("Иван", "cp1251", "Иван"),
        ("Célestine", "cp1252", "Célestine"),
        ("Célestine", "mac_roman", "If names look wrong"),
        ("Přemysl", "cp1250", "If names look wrong"),
    ],
)
def test_an_encoding_that_is_not_unicode_is_named(name, encoding, shown):
    text = write_roster([replace(JEAN, name=name)])
    preview = choose_file(Player(), text.encode(encoding)).text
    assert shown in preview
    assert "Read as Windows-125" in preview
    assert "Read as" not in choose_file(Player(), text).text


@pytest.mark.parametrize(
    ("cell", "crowns"),
    [("1 250", 1250), ("1\u202f250", 1250), ("1,250,000", 1_250_000), ("1.250,00", 1250)],
)
def test_grouped_digits_are_read(cell, crowns):
    text = f"Name;Sword;Horse;Marksmanship;Etiquette;Str;Con;MA;PA;SL;Crowns\nJo{';5' * 9};{cell}\n"
    assert read_roster(text)[0].purse.crowns == crowns


@pytest.mark.parametrize(("old", "new"), [(",2,Duel +2", ",7,Duel +2"), ("Duel +2", "Duel +7")])
def test_status_can_be_edited_in_its_total_or_in_its_ledger(old, new):
    jean = replace(JEAN, ledger=(Award(2, "Duel"),))
    player = at_table(Campaign("c", "Court").with_new_sheets(jean))
    choose_file(player, write_roster([jean]).replace(old, new)).tap("Update")
    assert player.sheet("Jean").status_points == 7


def test_a_sheet_at_the_highest_revision_can_still_be_edited():
    before = Campaign("c", "Court").with_new_sheets(replace(JEAN, revision=MAX_REVISION))
    edited = before.with_sheet("1", replace(before.sheets["1"], name="Jo"))
    assert identified(edited, before).sheets["1"].name == "Jo"

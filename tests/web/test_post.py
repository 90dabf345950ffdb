"""A referee, two players and a stranger, whose browsers share nothing but a public thread."""

import base64
import json
from dataclasses import replace
from datetime import timedelta

import pytest

from rules.dishonor.character import Award
from rules.dishonor.orders import Orders, Week
from rules.month.letters import Letter
from tests.web.months import (
    ARMAND,
    ISAURE,
    awaiting_orders,
    link_of,
    locked,
    paste,
    referee_of,
    resolve,
    sample_referee,
    send,
    writing,
)
from tests.web.player import Player
from tests.web.players import (
    backup_of,
    device_of,
    edit,
    hear,
    link_for,
    link_on,
    links_in,
    messages_of,
    offers,
    restore,
    route_of,
    thread_of,
)
from web.exchange import links
from web.exchange.links import Parcel
from web.exchange.post import codes, seats
from web.ui import my_seats, player_characters

COURT = awaiting_orders()
RESTS, CAROUSES = {"Week 1": "Rest"}, {"Week 1": "Carouse"}


@pytest.fixture
def referee():
    return referee_of(COURT)


def kept(player):
    return {each.sheet.name: each for each in player_characters.everyone(player.app.desk)}


def first_week(referee, id="1"):
    return referee.campaign.orders[id].weeks[0].action


def read(link):
    return codes.read(link.rpartition("/")[2])


def key_of(player):
    return my_seats.held(player.app.desk)[0].key


def route_to(message):
    return codes.route_of(message)


def mine_in(thread, player):
    locked = (each for each in links_in(thread) if "#/post/" in each)
    return [each for each in locked if read(each).seat == key_of(player).seat]


def again(player, fields):
    return send(player.go("me").tap("Change or resend"), fields)


def test_a_month_for_eight_takes_six_taps_and_one_paste():
    referee = referee_of(COURT)
    names = [COURT.sheets[str(id)].name for id in range(1, 9)]
    for number, name in enumerate(names):
        edit(referee, name, player=f"Player {number}")
    thread = "\n".join(send(writing(referee, name), RESTS) for name in names)
    referee.go("month").fill("Paste the players’ thread", thread)
    for tap in ("Take the orders", "Resolve the month", "End the month", "Write the Gazette"):
        referee.tap(tap)
    assert len(referee.campaign.orders) == 8
    referee.tap("Send the month").fill("Orders are due by", "2026-03-13").tap("Send the month")
    messages = [each.get_text().strip() for each in referee.page.select("[data-link]")]
    assert all(len(each) <= 2000 for each in messages)
    for number, message in enumerate(messages, 1):
        assert f"April 1631. Orders by Friday 13 March. ({number} of {len(messages)})" in message
    assert all(f"For {name}" in "".join(messages) for name in names)
    assert "Player " not in "".join(messages)
    assert referee.app.desk.library.keys.months_sent == 1


def test_every_invitation_in_the_sample_is_short_and_lets_its_player_write_orders():
    referee = sample_referee().go("players")
    boxes = referee.page.select("[data-link]")
    assert len(boxes) == len({each.player for each in referee.campaign.sheets.values()} - {""})
    for box in boxes:
        assert len(link := box.get_text().strip()) < 1000
        assert "your invitation" in box["data-cover"]
        assert "Write my orders" in offers(Player(route_of(link)).tap("This is me"))


def test_a_thread_brings_a_page_up_to_date_once_and_an_invitation_restores_a_wiped_phone(referee):
    invitation = link_for(referee, ARMAND)
    ada, march = device_of(referee, ARMAND), thread_of(referee)
    thread = f"{march}\nsee you all!\n{thread_of(resolve(paste_orders(referee)))}"
    assert "Orders for April 1631" in hear(ada, thread).text
    assert "Orders are due by Sunday 8 March" in ada.text
    store = dict(ada.store)
    for old in (thread, march, invitation):
        assert "Orders for April 1631" in hear(ada, old).text
    assert "something later" in ada.go(route_of(mine_in(march, ada)[0])).text
    assert ada.store == store
    wiped = hear(Player(route_of(invitation)).tap("This is me"), thread)
    assert kept(wiped)[ARMAND].parcel == kept(ada)[ARMAND].parcel


def paste_orders(referee):
    return paste(referee, send(writing(referee, ISAURE), RESTS))


def test_what_is_sent_after_an_undo_is_still_the_newer(referee):
    ada = device_of(referee, ARMAND)
    hear(ada, thread_of(edit(referee, ARMAND, endurance=50)))
    hear(ada, thread_of(referee.send("page.undo")))
    assert kept(ada)[ARMAND].sheet.endurance == COURT.sheets["1"].endurance


def test_a_stranger_or_a_rival_learns_whose_a_link_is_and_nothing_more(referee):
    ada, rival = writing(referee, ARMAND), device_of(referee, ISAURE)
    orders, thread = send(ada, CAROUSES), thread_of(referee)
    for other in (Player(), rival):
        store = dict(other.store)
        assert f"Orders of {ARMAND} Only the referee" in other.go(route_of(orders)).text
        assert "Carouse" not in other.text
        assert f"for {ARMAND} Only that player" in other.go(route_of(mine_in(thread, ada)[0])).text
        assert other.store == store
    told = hear(Player(), thread).text
    assert all(
        each in told for each in ("This browser has no invitation", f"They are for {ARMAND},")
    )
    others = "\n".join(each for each in links_in(thread) if each not in mine_in(thread, rival))
    assert "None is yours" in hear(rival, others).text
    two = f"{orders}\n{send(writing(referee, ISAURE), CAROUSES)}"
    assert f"the orders of {ARMAND} and {ISAURE}. Only their referee" in hear(Player(), two).text
    assert list(kept(hear(rival, thread))) == [ISAURE]


def test_the_length_of_orders_does_not_tell_a_challenge_from_a_rest(referee):
    busy = {"Week 2": "Carouse", "Week 3": "Train Etiquette", "Challenge": ISAURE}
    assert len({len(send(writing(referee, ARMAND), each)) for each in (RESTS, busy)}) == 1


def altered(message):
    """Each field changed in turn, in a code that is still well formed."""

    def flipped(data, at):
        return data[:at] + bytes([data[at] ^ 1]) + data[at + 1 :]

    yield message._replace(to_referee=not message.to_referee)
    yield message._replace(key_number=message.key_number + 1)
    yield message._replace(label=ISAURE.encode())
    yield message._replace(nonce=flipped(message.nonce, 3))
    yield message._replace(box=message.box[:-1])
    for at in (0, 9, 20, len(message.box) // 2, len(message.box) - 1):
        yield message._replace(box=flipped(message.box, at))


def test_no_altered_or_swapped_message_changes_anything(referee):
    ada, rival = writing(referee, ARMAND), device_of(referee, ISAURE)
    orders = read(send(ada, RESTS))
    report = read(mine_in(thread_of(edit(referee, ARMAND, endurance=50)), ada)[0])
    forged = [
        *(each for message in (orders, report) for each in altered(message)),
        *(message._replace(seat=key_of(rival).seat) for message in (orders, report)),
    ]
    for person in (referee, ada, rival):
        store = dict(person.store)
        for each in forged:
            person.go(route_to(each))
        hear(person, " ".join(each.code for each in forged))
        assert person.store == store
    assert "were altered" in paste(referee, list(altered(orders))[-1].code).text
    assert "not as your referee sent it" in ada.go(route_to(list(altered(report))[-1])).text
    assert first_week(referee.go(route_to(orders))) == "rest"
    assert kept(ada.go(route_to(report)))[ARMAND].sheet.endurance == 50


def test_a_cut_or_mistyped_code_says_so(referee):
    ada = writing(referee, ARMAND)
    for link in (link_for(referee, ARMAND), send(ada, RESTS), mine_in(thread_of(referee), ada)[0]):
        route = route_of(link)
        assert "cut short" in Player(route[:-9]).text
        typo = route[:90] + ("a" if route[90] != "a" else "b") + route[91:]
        assert "changed on the way" in Player(typo).text


def test_a_player_can_write_orders_for_nobody_else(referee):
    armand = COURT.sheets["1"]
    letter = Letter(COURT.id, armand.identity, ARMAND, Orders(1, (Week("rest"),) * 4, written=9))
    forged = locked(referee, letter, referee.sheet(ISAURE).player)
    assert "does not play that character" in paste(referee, forged).text
    assert not referee.campaign.orders


def test_an_unlocked_link_does_not_change_a_seated_page(referee):
    ada = device_of(referee, ARMAND)
    before = kept(ada)[ARMAND].parcel
    sheet = replace(before.sheets[0], endurance=1, revision=10**10)
    forged = replace(before, sheets=(sheet,), call=replace(before.call, number=7))
    hear(ada.go(f"open/{links.encode(forged)}"), f"{links.encode(forged)} {links.encode(Parcel())}")
    assert kept(ada)[ARMAND].parcel == before


def test_unlocked_orders_are_taken_by_a_tap_and_never_by_a_paste(referee):
    orders = Orders(1, (Week("rest"),) * 4, written=1_770_000_000_000)
    link = link_of(Letter(COURT.id, COURT.sheets["1"].identity, ARMAND, orders))
    assert not paste(referee.go(route_of(link)), link).campaign.orders
    assert first_week(referee.tap(f"Read those of {ARMAND}").tap("Take these orders")) == "rest"
    assert "Unlocked" not in paste(referee, link).text
    assert first_week(paste(referee, send(writing(referee, ARMAND), CAROUSES))) == "carouse"


def test_a_correction_stands_whatever_the_clock_and_a_second_paste_changes_nothing(referee):
    ada = writing(referee, ARMAND)
    first = send(ada, RESTS)
    ada.now -= timedelta(hours=1)
    thread = f"{again(ada, CAROUSES)}\n> {first}"
    taken = paste(referee, thread).campaign
    assert first_week(referee) == "carouse"
    for text in (thread, first):
        assert paste(referee, text).campaign is taken
        assert "Nothing new" in referee.result
    assert first_week(paste(referee.send("page.undo"), thread)) == "carouse"

    typed = referee.go("diary/1").fill("Week 1", "Train Etiquette").tap("Save").campaign
    assert paste(referee, thread).campaign is typed
    withdrawn = referee.go("diary/1").tap("Withdraw").campaign
    assert paste(referee, thread).campaign is withdrawn


def test_last_months_messages_are_passed_over_quietly(referee):
    ada = writing(referee, ARMAND)
    thread = f"{thread_of(referee)}\n{send(ada, RESTS)}\n{again(ada, CAROUSES)}"
    for month in (2, 3, 4):
        thread += f"\n{thread_of(resolve(paste(referee, thread)))}"
        thread += f"\n{send(hear(ada, thread).tap('Write my orders'), RESTS)}"
        assert paste(referee, thread).campaign.orders["1"].month == month
        assert not referee.page.find(id="remarks")


@pytest.mark.parametrize(("choice", "stands"), [("Keep these", "rest"), ("Take these", "carouse")])
def test_between_two_devices_the_referee_chooses(referee, choice, stands):
    phone, laptop = writing(referee, ARMAND), writing(referee, ARMAND)
    thread = f"{send(phone, RESTS)} {send(laptop, CAROUSES)}"
    referee = paste(referee, thread).reload()
    shown = referee.page.select_one(".two-devices").get_text()
    assert "Rest" in shown
    assert "Carouse" in shown
    assert "Resolve the month" not in offers(referee)
    chosen = referee.tap(choice).campaign
    assert (first_week(referee), paste(referee, thread).campaign) == (stands, chosen)
    assert "Resolve the month" in offers(referee)
    other = laptop if stands == "rest" else phone
    assert "Two sets" in paste(referee, again(other, {"Week 2": "Rest"})).text


def test_two_devices_that_agree_leave_nothing_to_choose(referee):
    thread = " ".join(send(writing(referee, ARMAND), RESTS) for _ in "12")
    assert "Two sets" not in paste(referee, thread).text


def test_a_changed_key_shuts_out_the_old_invitation(referee):
    old = link_for(referee, ARMAND)
    ada, thief = writing(referee, ARMAND), writing(referee, ARMAND)
    referee.go("players").tap(f"Change the key of {COURT.sheets['1'].player}")
    assert "old key" in paste(referee, send(thief, CAROUSES)).text
    assert not referee.campaign.orders
    assert "changed your key" in hear(thief, thread_of(edit(referee, ARMAND, endurance=50))).result
    assert kept(thief)[ARMAND].sheet.endurance != 50
    ada.go(route_of(link_for(referee, ARMAND))).tap("This is me")
    assert first_week(paste(referee, send(ada.tap("Write my orders"), RESTS))) == "rest"
    assert "a later invitation" in ada.go(route_of(old)).text


@pytest.mark.parametrize("known_from", ["this browser", "the thread", "the site"])
def test_an_older_backup_does_not_bring_an_old_key_back(referee, known_from):
    thief, backup = writing(referee, ARMAND), backup_of(referee)
    referee.go("players").tap(f"Change the key of {COURT.sheets['1'].player}")
    thread = thread_of(edit(referee, ARMAND, endurance=50))
    site = referee.go("publish").tap("Publish").effects[-1]["files"]["edition.json"]
    if known_from == "this browser":
        device = referee.go("campaign").fill("Or paste", backup).tap("Preview").tap("Replace")
    else:
        device = restore(Player(fetched=site) if known_from == "the site" else Player(), backup)
    paste(device, f"{send(thief, CAROUSES)} {thread if known_from == 'the thread' else ''}")
    assert ("old key" in device.text, device.campaign.orders) == (True, {})
    assert "changed your key" in hear(thief, thread_of(device)).result


def test_a_message_that_only_claims_a_later_key_changes_none(referee):
    orders = send(writing(referee, ARMAND), RESTS)
    claim = read(orders)._replace(key_number=7).code
    assert first_week(paste(referee, f"{claim} {orders}")) == "rest"


def test_an_older_backup_finds_the_same_seats_and_catches_up(referee):
    backup = backup_of(referee)
    device_of(referee, ARMAND)
    referee.go("players").tap(f"Change the key of {COURT.sheets['1'].player}")
    ada = device_of(referee, ARMAND)
    library = referee.app.desk.library
    library.keep_keys(replace(library.keys, count=library.keys.count + 5000))
    hear(ada, thread_of(referee))
    second = paste(restore(Player(), backup), send(ada.tap("Write my orders"), RESTS))
    assert first_week(second) == "rest"
    hear(ada, thread_of(edit(second, ARMAND, endurance=50)))
    assert kept(ada)[ARMAND].sheet.endurance == 50


def test_a_month_played_again_from_a_backup_replaces_what_the_lost_device_sent(referee):
    ada, backup = device_of(referee, ARMAND), backup_of(referee)
    thread_of(resolve(referee))
    thread = thread_of(edit(referee, ARMAND, political=19))
    second = paste(restore(Player(), backup), thread)
    again = thread_of(resolve(edit(second, ARMAND, social_level=9)))
    assert kept(hear(hear(ada, thread), again))[ARMAND].sheet.social_level == 8
    assert "A correction" in ada.text


def test_a_restored_backup_numbers_above_what_was_sent_since(referee):
    ada = device_of(referee, ARMAND)
    backup = backup_of(referee)
    for endurance in (60, 61):
        hear(ada, thread_of(edit(referee, ARMAND, endurance=endurance)))
    second = edit(restore(Player(), backup), ARMAND, endurance=50)
    assert kept(hear(ada, thread_of(second)))[ARMAND].sheet.endurance == 50
    behind = mine_in(thread_of(referee), ada)[0]
    assert kept(ada.go(route_of(behind)).tap("Use this one anyway"))[ARMAND].sheet.endurance == 61


def test_a_copy_and_each_opening_of_a_sample_draw_their_own_root(referee):
    library = referee.app.desk.library
    root, backup = library.keys.root, backup_of(referee)
    assert restore(Player(), backup).app.desk.library.keys.root == root
    library.restore(referee.campaign, library.keys)
    samples = [Player().send("welcome.sample", game="dishonor") for _ in "12"]
    assert (
        len({root, library.keys.root, *(each.app.desk.library.keys.root for each in samples)}) == 4
    )


def test_a_seat_outlives_its_characters_and_serves_several(referee):
    ada, player = device_of(referee, ARMAND), COURT.sheets["1"].player
    edit(referee, ARMAND, dead=True, endurance=0)
    assert kept(hear(ada, thread_of(referee)))[ARMAND].sheet.dead
    for _ in "12":
        resolve(paste_orders(referee))
    assert ARMAND not in thread_of(referee)
    for name in ("Captain Morvan", "Old Barnabé"):
        edit(referee, name, player=player.upper())
    assert len(kept(hear(ada, thread_of(referee)))) == 3
    assert len(mine_in(thread_of(referee), ada)) <= 2


def test_a_new_name_is_a_new_seat_until_the_referee_says_it_is_not(referee):
    ada, player = device_of(referee, ARMAND), COURT.sheets["1"].player
    edit(referee, ARMAND, player="Someone", endurance=50)
    assert not mine_in(thread_of(referee), ada)
    referee.go("players").tap(f"This is {player}, renamed")
    assert kept(hear(ada, thread_of(referee)))[ARMAND].sheet.endurance == 50
    assert read(link_for(edit(referee, ISAURE, player=player), ISAURE)).key != key_of(ada)


def test_a_long_message_goes_in_several_links_and_in_any_order(referee):
    ada = device_of(referee, ARMAND)
    ledger = tuple(Award(1, f"{n**23:x}") for n in range(100, 220))
    messages = messages_of(edit(referee, ARMAND, ledger=ledger))
    assert all(len(each) <= 2000 for each in messages)
    first, *rest = mine_in("\n".join(messages), ada)
    for link in rest:
        assert f"of your {len(rest) + 1} links" in ada.go(route_of(link)).result
    assert kept(ada.reload().go(route_of(first)))[ARMAND].sheet.ledger == ledger


def test_the_reminder_names_those_who_owe(referee):
    thread_of(referee)
    text = link_on(paste_orders(referee).tap("Remind"))
    assert ARMAND in text
    assert ISAURE not in text
    assert "Sunday 8 March" in text


def test_an_event_announced_while_sending_goes_out(referee):
    ada = device_of(referee, ARMAND)
    referee.go("send").tap("Week 1").fill("Name", "The Lenten Cup").tap("Announce it")
    assert referee.route == "send"
    assert "The Lenten Cup" in hear(ada, thread_of(referee)).text


def spellings(secret):
    """In hexadecimal, and in base32 wherever in a code it begins."""
    yield secret.hex()
    for skipped in range(5):
        yield base64.b32encode(secret[skipped:][:20]).decode().lower()


def test_no_key_is_in_anything_but_an_invitation_or_a_backup(referee):
    invitation = link_for(referee, ARMAND)
    ada = Player("me").fill("Or paste", invitation)
    output = [ada.close()]
    output += [ada.tap("Open").route, ada.tap("This is me").route, ada.drafts, ada.last_screen]
    output += [ada.kept, send(ada.tap("Write my orders"), RESTS), str(ada.page)]
    output += [thread_of(resolve(paste(referee, output[-2])).tap("Write the Gazette"))]
    for route in ("month", "log", "sheets", "campaign", "send", "gazette/1"):
        output += [str(referee.go(route).page), referee.last_screen, referee.drafts]
    for person in (referee, ada):
        for action in ("campaign.save_page", "campaign.copy_for_players", "page.carry"):
            output.append(json.dumps(person.send(action).wait().effects))
    keys = referee.app.desk.library.keys
    secrets = [keys.root, *(each.key(keys).key for each in seats.everyone(referee.campaign, keys))]
    assert not [each for key in secrets for each in spellings(key) if each in "".join(output)]
    assert any(each in invitation for each in spellings(key_of(ada).key))
    assert keys.root_hex in backup_of(referee)


def test_forgetting_a_seats_last_character_forgets_its_key(referee):
    ada = device_of(referee, ARMAND)
    key = key_of(ada).key.hex()
    assert key not in json.dumps(ada.tap(f"Forget {ARMAND}").store)

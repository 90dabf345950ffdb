"""Her month and the Gazette reach a player, in a browser that shares nothing with the referee's."""

from rules.campaign import settle
from rules.dice import RandomDice
from rules.dishonor.orders import Challenge, Judgement, Orders, Week
from rules.month.orders import give, judge
from rules.pools.play import play_to_end
from tests.web.months import ARMAND, ISAURE, referee_of, resolve, sample_referee
from tests.web.player import Player, words
from tests.web.players import device_of, edit, hear, links_in, messages_of, route_of, thread_of
from tests.web.skirmish import with_goblins
from web.exchange.post import codes
from web.pools import sample
from web.ui import player_characters


def told(player):
    return words(player.page.select_one("#your-month"))


def id_of(referee, name):
    return next(id for id, sheet in referee.campaign.sheets.items() if sheet.name == name)


def published(referee):
    return thread_of(resolve(referee).tap("Write the Gazette"))


def public_links(thread):
    return [each for each in links_in(thread) if "#/news/" in each]


def own_link(thread, name):
    return links_in(thread[thread.index(f"For {name}") :])[0]


def test_she_is_told_a_reply_a_check_a_lapse_a_duel_and_every_line():
    referee = sample_referee()
    her, id = device_of(referee, ISAURE), id_of(referee, ISAURE)
    weeks = Week("other", words="Petition <the> King"), Week("train", "etiquette"), Week(), Week()
    duels = Challenge(3, id_of(referee, ARMAND), "repartee"), Challenge(4, id)
    campaign = give(referee.campaign, {id: Orders(1, weeks, challenges=duels)})
    ruling = Judgement(60, 5, reply="He remembers your father.")
    referee.app.desk.change(judge(campaign, {(id, 1): ruling}), "Judged")
    thread = published(referee)
    text = told(hear(her, thread))
    assert words(her.page.select_one("#your-month h2")).startswith("You rise to Social Level")
    for line in (
        "“Petition <the> King”",
        "He remembers your father.",
        "You trained in Etiquette.",
        f"You challenged {ARMAND} to a Repartee.",
        "Watch the replay",
        "Nobody can challenge himself.",
        "Dice checked",
    ):
        assert line in text
    rows = [(words(row.th), words(row.td)) for row in her.page.select(".accounts tbody tr")]
    assert {("Petition <the> King", "+60"), ("Petition <the> King", "+5")} < set(rows)
    assert "Noted" not in her.text
    assert "your father" not in hear(device_of(referee, ARMAND), thread).text


def test_what_the_referee_changes_by_hand_is_told():
    referee = sample_referee()
    her = device_of(referee, ISAURE)
    was = resolve(referee).sheet(ISAURE).political
    change = f"Political Ability went from {was} to 20."
    hear(her, thread_of(edit(referee, ISAURE, political=20)))
    assert f"Since the month ended {change}" in told(her)
    assert f"referee’s table {change}" in told(hear(her, thread_of(resolve(referee))))


def test_in_the_sample_each_player_has_one_short_link():
    referee = resolve(sample_referee()).tap("Write the Gazette")
    messages = messages_of(referee)
    own = [each for each in links_in("\n".join(messages)) if "#/post/" in each]
    assert len(own) == len({each.player for each in referee.campaign.sheets.values()} - {""})
    assert max(map(len, own)) < 1500
    assert max(map(len, messages)) <= 2000


def test_the_gazette_and_whos_who_come_whichever_link_is_opened_first():
    referee = sample_referee()
    early, late = (device_of(referee, ISAURE) for _ in range(2))
    thread = published(referee)
    early.go(route_of(own_link(thread, ISAURE)))
    assert "in your referee’s links for everyone" in early.text
    assert not early.result
    assert ARMAND in early.tap("Write my orders").text
    for link in public_links(thread):
        early.go(route_of(link))
        late.go(route_of(link))
    late.go(route_of(own_link(thread, ISAURE)))
    for her in (early, late):
        assert "links for everyone" not in her.go("me").reload().text
        assert her.tap("Read the Gazette").page.select(".broadsheet")
        call = player_characters.everyone(her.app.desk)[0].parcel.call
        assert any(each.prizes for each in call.people)
        assert referee.sheet(ARMAND).identity in [each.identity for each in call.open_foes]


def test_a_stranger_reads_the_gazette_and_a_false_one_reaches_no_page():
    referee = sample_referee()
    her, stranger = device_of(referee, ISAURE), Player()
    thread = published(referee)
    for link in public_links(thread):
        stranger.go(route_of(link))
    assert stranger.page.select(".broadsheet")
    first, *rest = public_links(thread)
    plain = codes.read(first.rpartition("/")[2]).plain
    false = codes.Public(plain[:-1] + bytes([plain[-1] ^ 1])).code
    hear(her, "\n".join([own_link(thread, ISAURE), false, *rest]))
    assert "Read the Gazette" not in her.text
    assert "Read the Gazette" in hear(her, f"{codes.Public(b'x').code}\n{thread}").text


def test_forgetting_her_forgets_her_months():
    referee = sample_referee()
    her = hear(device_of(referee, ISAURE), published(referee)).tap(f"Forget {ISAURE}")
    drawers = {key.split(":")[1] for key in her.app.desk.library.device.texts()}
    assert not drawers & {"reports", "gazettes"}


def test_a_dice_pool_player_is_told_of_his_last_melee_and_no_closed_foes_figures():
    ford = with_goblins(sample.campaign())
    fought = ford.with_play(ford.newest, play_to_end(ford.play(ford.newest), RandomDice(1)))
    referee = referee_of(settle(fought, ford.newest, "A melee"), "sheets")
    name = ford.sheets["1"].name
    him = hear(device_of(referee, name), thread_of(edit(referee, name, dp=7)))
    text = words(him.page.select_one("#your-melee"))
    assert "you fought" in text
    assert "You have 7 DP to spend." in text
    gave = [words(each) for each in him.page.select(".replay li") if "You wound" in words(each)]
    assert gave
    assert not any(", for" in each for each in gave)

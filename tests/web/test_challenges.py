from dataclasses import replace
from functools import cache, cached_property

import pytest

from rules.dishonor.challenge import Outcome
from rules.dishonor.challenge_codes import code_of, read
from rules.seals import seal_of
from tests.web.player import Player, with_samples
from tests.web.players import (
    backup_of,
    device_of,
    edit,
    link_on,
    new_referee,
    offers,
    restore,
    route_of,
)


@cache
def stores():
    referee = new_referee()
    return referee.store, *(device_of(referee, name).store for name in ("Jean", "Bernadette"))


class Table:
    """Ann plays Jean, who challenges Bea's Bernadette."""

    def __init__(self):
        self.ann, self.bea = (Player("me", dict(store)) for store in stores()[1:])

    @cached_property
    def referee(self):
        return Player("sheets", dict(stores()[0]))

    def challenge(self, **fields):
        self.ann.go("me").tap("Challenge by link").fill_in(fields).tap("Challenge by link")
        return sent(self.ann)

    def fight(self, **fields):
        challenge = self.challenge(**fields)
        answer = sent(self.bea.go(challenge).tap("Accept the challenge"))
        return challenge, answer, sent(self.ann.go(answer))


@pytest.fixture
def table():
    return Table()


def sent(player):
    return route_of(link_on(player))


def message(route):
    return read(route.partition("/")[2])


def route(forged):
    return f"challenge/{code_of(forged)}"


def verdict(player):
    return player.tap("Skip to the end").page.select_one("#verdict h2").get_text()


@pytest.mark.parametrize("kind", ["Pistols", "Swords", "Repartee", "Head to head"])
def test_everyone_watches_the_same_duel_and_the_referee_applies_it_once(table, kind):
    *_, result = table.fight(**{kind: "on"})
    watchers = table.ann, table.bea.go(result), Player(result)
    assert ["Dice checked" in each.text for each in watchers] == [True, True, False]
    assert len({verdict(each) for each in watchers}) == 1
    referee, duel = table.referee, message(result).duel
    assert not referee.go(result).page.select("#applying .warning")
    before = referee.campaign
    referee.tap("Apply to the sheets")
    (bout,) = referee.campaign.bouts.values()
    assert (bout.settled, bout.play.result) == ("applied", duel.result)
    sheets = [referee.sheet(name) for name in ("Jean", "Bernadette")]
    assert tuple(each.endurance for each in sheets) == duel.position.endurance
    assert tuple(each.status_points for each in sheets) == duel.result.points
    assert "Already settled" in referee.reload().go(result).text
    assert "already been settled" in referee.go(result).send("challenge.apply").result
    assert referee.tap("Undo").campaign == before


def test_the_other_side_sees_terms_and_odds_and_chooses_when_he_yields(table):
    bea = table.bea.go(table.challenge(**{"Yields at": 20}))
    assert "Marksmanship 11, Endurance 143 of 143, yields at 20" in bea.text
    odds = bea.page.select_one(".duel-odds").get_text()
    assert bea.fill("Yields at", 119).page.select_one(".duel-odds").get_text() != odds
    assert "Awaits your answer" in bea.go("me").text
    bea.tap("Pistols").tap("Accept the challenge")
    assert message(sent(bea)).side.yields_at == 119
    assert "Waiting for Jean" in bea.go("me").text


def test_nothing_gives_new_dice(table):
    challenge, answer, result = table.fight()
    for again in (challenge, answer, result):
        assert sent(table.ann.reload().go(again)) == result
    bea = table.bea.send("page.undo").reload().go(challenge)
    assert (sent(bea), "Accept the challenge" in offers(bea)) == (answer, False)
    assert "already" in bea.send("challenge.answer", accept=True).result
    second = sent(Player(challenge).tap("Accept the challenge"))
    assert "fought once" in table.ann.go(second).text
    assert sent(table.ann.tap("See what was sent")) == result


def test_a_second_tab_cannot_answer_again(table):
    challenge = table.challenge()
    tab = Player(challenge, table.bea.store)
    answer = sent(table.bea.go(challenge).tap("Accept the challenge"))
    assert sent(tab.tap("Decline")) == answer


def test_each_sender_refuses_what_was_changed(table):
    challenge = table.challenge()
    answer = message(sent(table.bea.go(challenge).tap("Accept the challenge")))
    cowed = replace(
        answer.challenge, challenger=replace(answer.challenge.challenger, yields_at=140)
    )
    ann = table.ann.go(route(replace(answer, challenge=cowed)))
    assert "Jean was to yield at 71, not 140" in ann.text
    resealed = replace(answer.challenge, seal=seal_of(bytes(16)))
    assert "The seal was changed" in ann.go(route(replace(answer, challenge=resealed))).text
    secret = message(sent(ann.go(route(answer)))).secret
    for forged, cause in (
        (Outcome(replace(answer, challenge=cowed), secret), "was to yield"),
        (Outcome(replace(answer, challenge=resealed), bytes(16)), "another seal"),
        (Outcome(replace(answer, secret=bytes(16)), secret), "another secret"),
    ):
        text = table.bea.go(route(forged)).text
        assert (cause in text, "Dice checked" in text) == (True, False)
    invented = Outcome(replace(answer, challenge=resealed, secret=bytes(16)), bytes(16))
    assert (
        "sent neither the challenge nor the answer for Bernadette"
        in table.bea.go(route(invented)).text
    )


def test_a_referee_compares_the_earlier_links(table):
    challenge, answer, result = table.fight()
    referee, field = table.referee.go(result), "Paste the challenge"
    assert "Paste the answer too" in referee.fill(field, challenge).text
    assert "both match" in referee.fill(field, f"Ann: {challenge}\nBea: {answer} ha").text
    true = message(result)
    forged = replace(true, answer=replace(true.answer, side=replace(true.answer.side, yields_at=1)))
    text = referee.go(route(forged)).text
    assert ("does not match" in text, "Dice checked" in text) == (True, False)
    assert not referee.send("challenge.apply").campaign.bouts
    assert "does not follow" in referee.go(result).fill(field, table.challenge()).text


def test_a_browser_without_the_secret_says_so_and_a_backup_brings_it(table):
    challenge = table.challenge()
    early = backup_of(table.ann)
    answer = sent(table.bea.go(challenge).tap("Accept the challenge"))
    chat = Player(answer)
    assert ("does not hold" in chat.text, sent(chat)) == (True, answer)
    result = sent(table.ann.go("me").fill("Paste a link", link_on(chat)).tap("Open"))
    assert sent(restore(chat, early).go(answer)) == result
    second = sent(Player(challenge).tap("Accept the challenge"))
    assert "fought once" in restore(Player(), early).go(answer).go(second).text
    late = restore(restore(Player(), early), backup_of(table.ann))
    assert "fought once" in late.go(second).text


def test_a_secret_leaves_only_in_a_backup():
    referee = with_samples().go("duel/new").fill("Repartee").tap("Challenge by link")
    challenge = sent(referee.tap("Challenge by link"))
    assert message(challenge).kind == "repartee"
    referee.send("page.carry").go("campaign").tap("Save this page")
    let_out, backup = str(referee.effects) + str(referee.page), backup_of(referee)
    answer = sent(Player(challenge).tap("Accept the challenge"))
    secret = message(sent(referee.go(answer))).secret.hex()
    assert (secret in backup, secret in let_out) == (True, False)


def test_the_referee_is_warned_of_other_numbers_and_rulings(table):
    *_, result = table.fight()
    referee = edit(table.referee, "Jean", name="Jehan", marksmanship=9)
    referee.go("rules").fill("In turn").go(result)
    for warning in ("Marksmanship 11; the sheet has 9", "At once", "the sheet of Jehan"):
        assert warning in referee.text
    namesakes = with_samples().go(result)
    assert "No sheet here is known" in namesakes.text
    namesakes.fill("Sheet for Jean", "Phillipe").tap("Apply to the sheets")
    assert [bout.play.sheet_ids for bout in namesakes.campaign.bouts.values()] == [("3",)]


def test_strangers_fight_by_pasted_codes_where_the_page_has_no_address():
    one, two = (Player("me", here="file:///salle.html") for _ in range(2))
    code = link_on(one.tap("Challenge by link").fill("Your name", "Zoé").tap("Challenge by link"))
    assert code.startswith("challenge1")
    two.go("campaign").fill("Or paste", code).tap("Preview").tap("Accept the challenge")
    one.fill("Paste the answer", link_on(two)).tap("Open")
    two.fill("Paste the result", link_on(one)).tap("Open")
    assert verdict(one) == verdict(two)


def test_a_forgotten_challenge_cannot_be_fought(table):
    answer = sent(table.bea.go(table.challenge()).tap("Accept the challenge"))
    assert "Challenges" not in table.ann.tap("Forget it for good").text
    assert "does not hold" in table.ann.go(answer).text


def test_a_damaged_link_is_refused_with_its_cause(table):
    challenge = table.challenge()
    assert "cut short" in Player(challenge[:-9]).text
    assert "changed on the way" in Player(challenge[:50] + challenge[50:][::-1]).text

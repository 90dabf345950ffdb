import re
from dataclasses import replace
from functools import cache, cached_property

import pytest

from rules.dishonor.challenge import Answer, Outcome
from rules.dishonor.challenge_codes import code_of, read
from rules.dishonor.odds.duels import duel_odds
from rules.seals import seal_of
from tests.rules.test_challenge import altered
from tests.seeded import seeded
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
from web.wording.figures import percent


@cache
@seeded("friendly duels")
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
        return challenge, answer, fought(self.ann, answer)


@pytest.fixture
def table():
    return Table()


def sent(player):
    return route_of(link_on(player))


def fought(challenger, answer):
    return sent(challenger.go(answer).tap("Fight the duel"))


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
    for place in (referee.route, "log", result):
        text = referee.go(place).text
        assert ("As its sender tells it" in text, "Dice checked" in text) == (True, False)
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


def refuses(player, forged):
    text = player.go(route(forged)).text
    cause = re.search(r"(was changed|not the answer that .* gave): \w", text)
    return bool(cause) and "Dice checked" not in text and "Fight the duel" not in offers(player)


def test_the_challenger_will_not_fight_a_challenge_changed_in_any_field(table):
    answer = message(sent(table.bea.go(table.challenge()).tap("Accept the challenge")))
    before = dict(table.ann.store)
    for forged in altered(answer.challenge):
        assert refuses(table.ann, replace(answer, challenge=forged))
        assert "was changed" in table.ann.send("challenge.fight").result
    resealed = replace(answer, challenge=replace(answer.challenge, seal=seal_of(bytes(16))))
    assert "does not answer the challenge that you made" in table.ann.go(route(resealed)).text
    assert table.ann.store == before


def test_a_result_changed_in_any_field_is_checked_nowhere(table):
    true = message(table.fight()[2])
    # The cheat knows both secrets, so each result has the dice that its terms call for.
    forgeries = [
        Outcome(each, true.secret)
        for each in altered(true.answer)
        if each.challenge.seal == true.challenge.seal
    ]
    resealed = replace(true.challenge, seal=seal_of(bytes(16)))
    forgeries.append(Outcome(replace(true.answer, challenge=resealed), bytes(16)))
    assert len(forgeries) == 38
    for forged in forgeries:
        assert refuses(table.ann, forged)
        assert refuses(table.bea, forged)
        text = table.referee.go(route(forged)).text
        assert ("As its sender tells it" in text, "Dice checked" in text) == (True, False)
    bolder = replace(true.answer, side=replace(true.answer.side, yields_at=0))
    for duellist in (table.ann, table.bea):
        assert "Dice checked" in duellist.go(route(true)).text
        told = f"Bernadette was to yield at {true.answer.side.yields_at}, not 0"
        assert told in duellist.go(route(Outcome(bolder, true.secret))).text


def test_a_duel_invented_in_a_players_name_is_not_checked(table):
    true = message(table.fight()[2])
    challenge = replace(true.challenge, seal=seal_of(bytes(16)))
    invented = Outcome(Answer(challenge, true.answer.side, bytes(16)), bytes(16))
    text = table.bea.go(route(invented)).text
    assert "sent neither the challenge nor the answer for Bernadette" in text
    assert "Dice checked" not in text


def test_a_bystanders_answer_uses_nothing_up(table):
    challenge = table.challenge()
    ann, bea = table.ann, table.bea.go(challenge)
    before = dict(ann.store), dict(bea.store)
    bystander = Player(challenge).fill("Your name", "Max").tap("Accept the challenge")
    for stray, news in (
        (sent(bystander), "Max accepts"),
        (sent(Player(challenge).tap("Decline")), "The stranger declines"),
    ):
        assert news in ann.go(stray).text
        assert sent(ann.tap("Wait for another")) == challenge
        bea.go(stray)
    assert (ann.store, bea.store) == before
    result = fought(ann, sent(bea.go(challenge).tap("Accept the challenge")))
    assert "Dice checked" in bea.go(result).text
    assert "from Max, and Bernadette came first" in ann.go(sent(bystander)).text
    assert "fought once" in ann.send("challenge.fight").result
    text = bystander.go(result).text
    assert ("fought Bernadette instead" in text, "Dice checked" in text) == (True, False)
    assert "Waiting for" not in bystander.go("me").text


def test_two_tabs_fight_one_answer(table):
    challenge = table.challenge()
    first, second = (
        sent(Player(challenge).fill("Your name", name).tap("Accept the challenge")) for name in "AB"
    )
    tab = Player(second, table.ann.store)
    result = fought(table.ann, first)
    assert "fought once" in tab.tap("Fight the duel").text
    assert sent(tab.go(challenge)) == result


def test_an_older_backup_vouches_for_no_result_and_then_fights_no_answer(table):
    challenge = table.challenge()
    restored = restore(Player(), backup_of(table.ann))
    result = fought(table.ann, sent(table.bea.go(challenge).tap("Accept the challenge")))
    for _ in range(2):
        text = restored.go(result).text
        assert ("not fought in this browser" in text, "Dice checked" in text) == (True, False)
    second = sent(Player(challenge).tap("Accept the challenge"))
    assert "fought once" in restored.go(second).send("challenge.fight").result


def test_each_sees_his_own_chance_of_dying_first_even_where_odds_are_hidden(table):
    bea = table.bea.go(table.challenge(Terms="To the death"))
    hers = bea.text
    answer = sent(bea.tap("Accept the challenge"))
    desk = table.ann.app.desk
    hidden = replace(desk.campaign.settings, odds=False)
    desk.change(replace(desk.campaign, settings=hidden), "No odds")
    his = table.ann.go(answer).text
    falls = duel_odds(message(answer).challenge.against(message(answer).side)).falls
    for text, chance in zip((his, hers), falls, strict=True):
        assert f"Your chance of dying is {percent(chance)}." in text
    assert ("chance to win" in his, "chance to win" in hers) == (False, True)


def test_an_unfinished_duel_counts_for_nothing(table):
    challenge, answer, _ = table.fight()
    refusal = sent(Player(challenge).tap("Decline"))
    before = table.referee.campaign
    for unfinished in (challenge, answer, refusal):
        assert not table.referee.go(unfinished).page.find(id="applying")
        assert "nothing to apply" in table.referee.send("challenge.apply").result
    assert table.referee.campaign == before


def test_a_sheet_that_is_not_public_is_not_offered_as_a_duellist(table):
    def offered(label):
        return "Phillipe" in table.referee.control(label).get_text()

    challenge = table.challenge()
    for visibility in ("closed", "hidden", "open"):
        referee = edit(table.referee, "Phillipe", visibility=visibility)
        for place, label in (("challenge/new", "Challenger"), (challenge, "Your character")):
            referee.go(place)
            assert offered(label) == (visibility == "open")


def test_no_screen_speaks_of_secrets_or_seals(table):
    texts = [table.ann.go("challenge/new").text]
    challenge = table.challenge()
    texts += [table.ann.text, table.bea.go(challenge).text]
    answer = sent(table.bea.tap("Accept the challenge"))
    texts += [each.go(answer).text for each in (table.ann, table.bea, table.referee)]
    result = fought(table.ann, answer)
    texts += [each.go(result).text for each in (table.ann, table.bea, table.referee)]
    assert not re.findall(r"\b(?:secret|seal)", " ".join(texts))


def test_a_browser_without_the_secret_says_so(table):
    challenge = table.challenge()
    answer = sent(table.bea.go(challenge).tap("Accept the challenge"))
    chat = Player(answer)
    assert ("Only the browser that made" in chat.text, sent(chat)) == (True, answer)
    table.ann.go("me").fill("Paste a link", link_on(chat)).tap("Open").tap("Fight")
    assert isinstance(message(sent(table.ann)), Outcome)


def test_no_backup_lets_a_challenge_be_fought_again(table):
    challenge = table.challenge()
    early = backup_of(table.ann)
    result = fought(table.ann, sent(table.bea.go(challenge).tap("Accept the challenge")))
    second = sent(Player(challenge).tap("Accept the challenge"))
    late = restore(restore(Player(), early), backup_of(table.ann))
    assert "fought once" in late.go(second).text
    for device in (Player(), table.ann.go(result).send("challenge.forget")):
        assert "came from a backup" in restore(device, early).go(challenge).text
        assert "Fight the duel" not in offers(device.go(second))
        assert "Only the browser that made" in device.send("challenge.fight").result


def test_a_secret_leaves_only_in_the_result():
    referee = with_samples().go("duel/new").fill("Repartee").tap("Challenge by link")
    challenge = sent(referee.tap("Challenge by link"))
    assert message(challenge).kind == "repartee"
    referee.send("page.carry").go("campaign").tap("Save this page")
    let_out, backup = str(referee.effects) + str(referee.page), backup_of(referee)
    answer = sent(Player(challenge).tap("Accept the challenge"))
    secret = message(fought(referee, answer)).secret.hex()
    assert secret not in backup + let_out


def test_the_referee_is_warned_of_other_numbers_and_rulings(table):
    *_, result = table.fight()
    referee = edit(table.referee, "Jean", name="Jehan", marksmanship=9)
    referee.go("rules/options").fill("In turn").go(result)
    for warning in ("Marksmanship 11; the sheet has 9", "At once", "the sheet of Jehan"):
        assert warning in referee.text
    assert "cannot be applied" in referee.send("challenge.apply").result
    assert not referee.campaign.bouts
    namesakes = with_samples().go(result)
    assert "No sheet here matches" in namesakes.text
    namesakes.fill("Sheet for Jean", "Phillipe")
    assert "It cannot be applied" in namesakes.text
    namesakes.fill("Sheet for Jean", "Jean").tap("Apply to the sheets")
    assert [bout.play.sheet_ids for bout in namesakes.campaign.bouts.values()] == [("1",)]


def test_strangers_fight_by_pasted_codes_where_the_page_has_no_address():
    one, two = (Player("me", here="file:///salle.html") for _ in range(2))
    code = link_on(one.tap("Challenge by link").fill("Your name", "Zoé").tap("Challenge by link"))
    assert code.startswith("challenge1")
    two.go("campaign").fill("Or paste", code).tap("Preview").tap("Accept the challenge")
    one.fill("Paste the answer", link_on(two)).tap("Open").tap("Fight the duel")
    two.fill("Paste the result", link_on(one)).tap("Open")
    assert verdict(one) == verdict(two)


def test_a_forgotten_challenge_cannot_be_fought(table):
    answer = sent(table.bea.go(table.challenge()).tap("Accept the challenge"))
    assert "Challenges" not in table.ann.tap("Forget it for good").text
    assert "Only the browser" in table.ann.go(answer).send("challenge.fight").result
    assert "Only the browser that made" in table.ann.go(answer).text


def test_a_damaged_link_is_refused_with_its_cause(table):
    challenge = table.challenge()
    assert "cut short" in Player(challenge[:-9]).text
    assert "changed on the way" in Player(challenge[:50] + challenge[50:][::-1]).text


def test_the_challenged_is_told_that_it_is_for_sport_and_has_no_referees_header(table):
    assert "only for sport" in table.bea.go(table.challenge()).text
    assert not table.bea.page.select("#undo")
    assert table.referee.page.select("#undo")

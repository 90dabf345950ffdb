"""A friendly duel between browsers that share nothing."""

from tests.browser.referee import Referee
from tests.browser.visits import PHONE


def link(browser, nth=0):
    return browser.app.locator("[data-link]").nth(nth).input_value().strip()


def open_link(browser, address):
    return browser.go(address.partition("#/")[2])


def verdict(browser):
    return browser.tap("Skip to the end").app.inner_text("#verdict h2")


def test_two_players_and_a_referee(warm, new_visit, site, host):
    """One player has a phone. The other has a page on disk and no network, so he pastes codes."""
    referee = Referee(warm("#/sheets")).tap("Add three samples")
    for id, player in (("1", "Ann"), ("2", "Bea")):
        referee.go(f"character/{id}").fill("Player", player).tap("Save")
    anns, beas = link(referee.go("players")), link(referee, 1)
    phone = new_visit(**PHONE).open(f"{host.url}#/{anns.partition('#/')[2]}", wait=False)
    disk = new_visit(offline=True).open(f"{(site / 'index.html').as_uri()}#/me", wait=False)
    ann, bea = Referee(phone.ready()), Referee(disk.ready())
    bea.fill("Or paste", beas).tap("Open").tap("This is me")

    challenge = link(ann.tap("This is me").tap("Challenge by link").tap("Challenge by link"))
    answer = link(bea.fill("Paste a link", challenge).tap("Open").tap("Accept the challenge"))
    assert answer.startswith("answer1")
    assert "Only the browser that made" in referee.go(f"challenge/{answer}").text

    # The secret outlives the page that made it.
    phone.page.goto("about:blank")
    phone.open(f"{host.url}#/challenge/{answer}")
    assert "Your chance of dying" in ann.text
    result = link(ann.tap("Fight the duel"))
    bea.fill("Paste the result", result).tap("Open")
    assert all("Dice checked" in each.text for each in (ann, bea))
    ending = verdict(ann)
    assert verdict(bea) == ending

    assert "As its sender tells it" in open_link(referee, result).text
    assert ending in referee.tap("Apply to the sheets").text
    assert "Already settled" in open_link(referee, result).text
    assert (
        "Since the message before"
        in open_link(ann, link(referee.go("players"))).text + open_link(bea, link(referee, 1)).text
    )

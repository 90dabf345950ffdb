"""Three months by post, with a profile each for a referee, two players and a stranger."""

import re

import pytest

from tests.browser.referee import Referee
from tests.browser.visits import PHONE
from tests.web.months import ARMAND, ISAURE


def links(browser):
    return [each.input_value().strip() for each in browser.app.locator("[data-link]").all()]


def route_of(link):
    return link.partition("#/")[2]


def orders(player):
    return links(player.go("me").follow("Write my orders").tap("Finish my orders"))[0]


def paste(referee, text):
    return referee.go("month").fill("Paste the players’ thread", text).tap("Take the")


def month_sent(referee):
    referee.go("month").tap("Resolve the month").tap("End the month").tap("Write the Gazette")
    return " ".join(links(referee.go("send").tap("Send the month")))


def hear(player, thread):
    """What the report that then opens the page says."""
    player.go("me").fill("Paste a link", thread).tap("Open")
    return " ".join(player.app.inner_text("#your-month").split())


@pytest.mark.exhaustive
def test_a_late_order_a_death_an_heir_and_a_correction(warm, new_visit, host):
    referee = Referee(warm()).tap("Open the sample campaign").go("players")
    invitations = [referee.app.get_by_label(name).first.input_value() for name in (ARMAND, ISAURE)]
    ada, bea = (
        Referee(new_visit(**PHONE).open(f"{host.url}#/{route_of(each.strip())}")).tap("This is me")
        for each in invitations
    )

    march = month_sent(referee)
    assert all("Dice checked" in hear(each, march) for each in (ada, bea))

    stranger = Referee(new_visit().open(f"{host.url}#/me"))
    own, *_ = sent = re.findall(r"http\S+", march)
    assert "Only that player can read it" in stranger.go(route_of(own)).text
    for link in (each for each in sent if "#/news/" in each):
        stranger.go(route_of(link))
    assert stranger.app.locator(".broadsheet").is_visible()

    referee.go("sheets/1").fill("Endurance to restore", 999).tap("Wound")
    late, april = orders(bea), month_sent(referee)
    paste(referee, late).tap("Carry to May")
    assert "You have died" in hear(ada, april)
    assert "No orders of yours reached" in hear(bea, april)
    assert ARMAND in bea.follow("Read the Gazette").text
    ada.fill("Name", "Gaston").tap("Roll an heir")

    first = month_sent(paste(referee, orders(ada)))
    assert "A correction" not in hear(bea, first)
    second = month_sent(referee.tap("Undo").tap("Undo"))
    for each in (ada, bea):
        told = hear(each, f"{second} {first}")
        assert "A correction" in told
        assert "Dice checked" in told
    assert "Gaston" in ada.text
    bea.visit.page.reload()
    bea.visit.ready()
    assert "You paid court" in bea.unfold("Past months").follow("March 1631").text

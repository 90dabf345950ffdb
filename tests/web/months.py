"""The sample court's referee, and the orders that his players write on their own devices."""

from dataclasses import replace

from tests.web.player import SITE, Player
from tests.web.players import device_of, link_on
from web.dishonor import sample
from web.exchange import links
from web.storage.keys import Keys

ARMAND, ISAURE = "Armand de Brissac", "Isaure de Valmont"
# Each opening of the sample draws its own dice. The tests' fall the same way every time.
ROOT = bytes(32)


def referee_of(campaign, route="month"):
    referee = Player(route)
    referee.app.desk.library.add(campaign)
    referee.app.desk.library.keep_keys(Keys(ROOT.hex()))
    return referee.go(route)


def sample_referee():
    return referee_of(sample.campaign())


def awaiting_orders():
    """The sample court before anyone has written."""
    return replace(sample.campaign(), orders={})


def writing(referee, name):
    return device_of(referee, name).tap("Write my orders")


def send(player, fields):
    """Fill the form in and give the link."""
    return link_on(player.fill_in(fields).tap("Finish my orders"))


def paste(referee, text):
    return referee.go("month").fill("Paste the players’ thread", text).tap("Take the orders")


def resolve(referee):
    return referee.go("month").tap("Resolve the month").tap("Apply the month")


def link_of(letter):
    return f"{SITE}#/orders/{links.encode(links.Parcel(letter=letter))}"

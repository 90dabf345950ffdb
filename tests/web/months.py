"""The sample court's referee, and the orders that his players write on their own devices."""

from dataclasses import replace

from tests.web.player import SITE, Player
from tests.web.players import device_of, hear, link_on, thread_of
from web.dishonor import sample
from web.exchange import links
from web.exchange.post import codes, seats
from web.exchange.post.contents import Posted
from web.site.sodium import SodiumCipher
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


def writing_when_called(referee, name):
    """With the month's message too, as an invitation has no room for every name."""
    return hear(device_of(referee, name), thread_of(referee)).tap("Write my orders")


def send(player, fields):
    """Fill the form in and give the link."""
    return link_on(player.fill_in(fields).tap("Finish my orders"))


def paste(referee, text):
    return referee.go("month").fill("Paste the players’ thread", text).tap("Take the orders")


def resolve(referee):
    return referee.go("month").tap("Resolve the month").tap("End the month")


def locked(referee, letter, player):
    """A letter from a device that holds that player's key."""
    keys = referee.app.desk.library.keys
    (seated,) = (e for e in seats.everyone(referee.campaign, keys) if e.seat.player == player)
    plain = Posted(letter, "00" * 6, 0).to_bytes()
    message = codes.lock(SodiumCipher(), seated.key(keys), letter.name, plain, to_referee=True)
    return f"{SITE}#/{codes.route_of(message)}"


def link_of(letter):
    """Unlocked, as from a page that has had no invitation."""
    return f"{SITE}#/orders/{links.encode(links.Parcel(letter=letter))}"

"""Playing a season by taps."""

from tests.web.player import Player
from web.dishonor.season.keeping import current


def begun(name="Aramis", player=None, **options):
    player = (player or Player(**options)).tap("Play a season")
    return player.fill("Your name", name).tap("Roll my character")


def kept(player):
    return current(player.app.desk)


def plan(player):
    """The first card for each week, a club and lavish living."""
    while cards := player.page.select(".pastimes button"):
        player.press(cards[0])
    if player.value("Club") == "No club":
        player.fill("Club", "Join")
    return player.fill("Lavishly")


def played_out(player, each_month=lambda player: player):
    """From a month's orders to the last month's news."""
    while not kept(each_month(player).tap("Play the month")).over:
        player.tap("Write my orders")
    return player

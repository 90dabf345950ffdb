"""A referee and his players, each in a browser that shares nothing with the others."""

import re
from dataclasses import replace

from tests.web.player import Player, with_samples
from web.exchange.post import codes, packing
from web.exchange.post.contents import Delivery

PLAYERS = {"Jean": "Ann", "Bernadette": "Bea", "The student": "Cy"}


def edit(referee, name, /, **changes):
    """Change a sheet, in a step of the campaign."""
    campaign = referee.campaign
    id = next(id for id, sheet in campaign.sheets.items() if sheet.name == name)
    referee.app.desk.change(campaign.with_sheet(id, replace(campaign.sheets[id], **changes)), name)
    return referee.send("page.redraw")


def new_referee(**options):
    referee = with_samples(**options)
    for name, player in PLAYERS.items():
        edit(referee, name, player=player)
    return referee


def link_on(player, nth=0):
    return player.page.select("[data-link]")[nth].get_text().strip()


def route_of(link):
    return link.partition("#/")[2]


def link_for(referee, name):
    """The invitation of his player."""
    return referee.go("players").value(f"{referee.sheet(name).player} (").strip()


def device_of(referee, name):
    return Player(route_of(link_for(referee, name))).tap("This is me")


def delivery_in(invitation):
    return packing.unpack(codes.read(invitation.rpartition("/")[2]).packed, Delivery)


def messages_of(referee):
    referee.go("send").press(referee.page.select_one("#view button.primary"))
    return [each.get_text().strip() for each in referee.page.select("[data-link]")]


def thread_of(referee):
    return "\n".join(messages_of(referee))


def links_in(text):
    return re.findall(r"https://\S+", text)


def hear(player, text):
    """Paste into My page."""
    box = player.go("me").page.select_one('[name="pasted:text"]')
    return player.enter(box, text).send("me.paste")


def offers(player):
    return [
        " ".join(each.get_text().split()) for each in player.page.select("#view button, #view a")
    ]


def restore(player, backup):
    player.go("campaign").fill("Or paste", backup).tap("Preview")
    return player.press(player.page.select_one("#view .primary"))


def backup_of(player):
    return player.go("me").send("campaign.back_up").effects[-1]["text"]

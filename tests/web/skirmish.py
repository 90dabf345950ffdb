"""What the tests of the dice-pool screens share."""

from dataclasses import replace

from rules.pools import play
from rules.pools.character import Character
from rules.pools.lineup import assemble
from tests.web.player import Player, words
from web.pools import sample


def at_the_ford(route="melee/new", **options):
    """The sample's party, teacher and templates, with its line-ups but none of its melees."""
    player, ford = Player(route, **options), sample.campaign()
    desk = player.app.desk
    kept = {"sheets": ford.sheets, "serial": len(ford.sheets), "lineups": ford.lineups}
    desk.change(replace(desk.campaign, **kept), "The ford")
    return player.send("page.redraw")


def with_goblins(ford):
    """The sample, with its first line-up begun."""
    fighters = assemble(ford.lineups[0], ford.roster(Character))
    return ford.with_new_play(play.begin(fighters, "down", ford.rulings.pools))


def six_goblins(**options):
    return at_the_ford(**options).fill("How many", 6).tap("Begin the melee")


def melee(player):
    return player.campaign.bouts[player.route.split("/")[1]].play


def tiles(player):
    """Each fighter's name, Health and note, as the board shows them."""
    return {
        words(tile.select_one(".called")): (tile.b.contents[1], words(tile.small))
        for tile in player.page.select(".fighter")
    }


def health(player):
    return [points for points, _ in tiles(player).values()]


def touch(player, name):
    found = player.page.select("button.fighter")
    return player.press(next(each for each in found if words(each.select_one(".called")) == name))


def roll(player, **totals):
    return player.fill_in({name.capitalize(): total for name, total in totals.items()})


def strike(player, **totals):
    return roll(player, **totals).tap("Attack")


def wound(player, name, points):
    return touch(player, name).fill("Health to restore", points).tap("Wound")


def with_settings(player, **settings):
    campaign = player.campaign
    changed = replace(campaign, settings=replace(campaign.settings, **settings))
    player.app.desk.change(changed, "Settings")
    return player.send("page.redraw")

"""A death, an heir and a newcomer, between browsers that share nothing."""

from dataclasses import replace

from tests.web.player import Player, words
from tests.web.players import device_of, edit, hear, link_on, route_of, thread_of
from tests.web.test_starting import started
from web.ui import player_characters


def bereaved():
    referee = started("Ada: Jean\nBen: Luc", **{"Social Level": 2, "Purse": 40})
    ada = device_of(referee, "Jean")
    edit(referee, "Jean", endurance=0, dead=True)
    return referee, hear(ada, thread_of(referee))


def first_orders(player, name, button="Roll an heir"):
    player.fill("Name", name).tap(button).tap("Write my orders")
    return link_on(player.tap("Finish my orders"))


def paste(referee, text):
    return referee.go("month").fill("Paste the players’ thread", text).tap("Take the orders")


def living(referee, player):
    return [s for s in referee.campaign.sheets.values() if s.player == player and not s.dead]


def test_an_heir_comes_with_his_first_orders_and_only_once():
    referee, ada = bereaved()
    assert "In memory of Jean" in ada.text
    link = first_orders(ada, "Odo")
    assert "Odo joins" in paste(referee, link).result
    (odo,) = living(referee, "Ada")
    assert (odo.name, odo.social_level, odo.purse.crowns) == ("Odo", 2, 40)
    assert odo == player_characters.find(ada.app.desk, odo.identity).sheet
    assert referee.campaign.newest in referee.campaign.orders
    before = referee.campaign
    assert paste(referee, link).campaign == before
    assert "joins the campaign" in ada.go(f"me/{odo.identity}").text
    assert "joins the campaign" not in hear(ada, thread_of(referee)).text

    referee.send("sheets.delete", id=referee.campaign.newest)
    assert not living(paste(referee, link), "Ada")


def test_two_devices_roll_the_same_heir():
    referee, ada = bereaved()
    tablet = device_of(referee, "Jean")
    paste(referee, f"{first_orders(ada, 'Odo')}\n{first_orders(tablet, 'Eudes')}")
    assert len(living(referee, "Ada")) == 1


def test_a_sheet_altered_on_the_players_device_gains_nothing():
    referee, ada = bereaved()
    desk = ada.fill("Name", "Odo").tap("Roll an heir").app.desk
    me = next(each for each in player_characters.everyone(desk) if each.sheet.name == "Odo")
    grand = replace(me.sheet, social_level=20, swordsmanship=30)
    player_characters.save(desk, replace(me, parcel=replace(me.parcel, sheets=(grand,))))
    paste(referee, link_on(ada.go(f"orders/{me.identity}").tap("Finish my orders")))
    (odo,) = living(referee, "Ada")
    assert (odo.social_level, odo.swordsmanship) == (2, me.sheet.swordsmanship)


def test_a_seat_that_has_someone_living_takes_no_heir():
    referee, ada = bereaved()
    link = first_orders(ada, "Odo")
    edit(referee, "Jean", endurance=5, dead=False)
    assert "does not play that character" in paste(referee, link).text
    assert [each.name for each in living(referee, "Ada")] == ["Jean"]


def test_an_heir_whose_orders_come_a_month_late_still_joins():
    referee, ada = bereaved()
    link = first_orders(ada, "Odo")
    referee.send("month.end", month=1)
    assert "Odo" in hear(ada, thread_of(referee)).text
    assert [each.name for each in living(paste(referee, link), "Ada")] == ["Odo"]


def test_someone_invited_has_a_players_tabs_before_he_accepts_or_has_a_character():
    def tabs(player):
        return [words(each) for each in player.page.select("#nav a")]

    referee = started("Ada", **{"They roll their own": "on"}).tap("Roll a court")
    ada = Player(route_of(link_on(referee.go("players"))))
    assert tabs(ada) == ["My page", "Matrix", "Rules"]
    assert tabs(ada.tap("This is me").go("matrix").reload()) == ["My page", "Matrix", "Rules"]


def test_a_newcomer_rolls_his_own_from_the_invitation():
    referee = started("Ada", **{"They roll their own": "on"}).tap("Roll a court")
    ada = Player(route_of(link_on(referee.go("players")))).tap("This is me")
    paste(referee, first_orders(ada, "Odo", "Roll my character"))
    assert [(each.name, each.social_level) for each in living(referee, "Ada")] == [("Odo", 3)]


def test_an_heir_is_told_why_he_has_no_orders_once_the_dead_man_lives_again():
    referee, ada = bereaved()
    odo = ada.fill("Name", "Odo").tap("Roll an heir").route
    edit(referee, "Jean", endurance=5, dead=False)
    assert "gives no orders" not in hear(ada, thread_of(referee)).text
    assert "Odo is not in your referee’s latest message" in ada.go(odo).text

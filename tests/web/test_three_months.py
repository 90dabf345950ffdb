"""Three months running, among browsers that share nothing."""

from tests.web.months import ARMAND, ISAURE, awaiting_orders, paste, referee_of, resolve
from tests.web.player import words
from tests.web.players import device_of, edit, hear, link_on
from tests.web.test_your_month import published, told


def orders(player):
    return link_on(player.go("me").tap("Write my orders").tap("Finish my orders"))


def test_a_late_order_a_death_an_heir_and_a_correction():
    referee = referee_of(awaiting_orders())
    ada, bea = device_of(referee, ARMAND), device_of(referee, ISAURE)
    player = referee.sheet(ARMAND).player

    # March: Ada's orders come too late, and are carried to April.
    late = orders(ada)
    march = published(paste(referee, orders(bea)))
    assert "No orders of yours reached" in told(hear(ada, march))
    assert "No orders of yours" not in told(hear(bea, march))
    paste(referee, late).tap("Carry to April")

    # April: Armand dies at the table, and Ada rolls an heir.
    edit(paste(referee, orders(bea)), ARMAND, endurance=0, dead=True)
    april = published(referee)
    assert "You have died." in told(hear(ada, april))
    assert "could not check" not in told(ada)
    assert ARMAND in words(hear(bea, april).tap("Read the Gazette").page.select_one(".broadsheet"))
    ada.fill("Name", "Gaston").tap("Roll an heir")
    paste(referee, f"{orders(ada)}\n{orders(bea)}")
    assert referee.sheet("Gaston").player == player

    # May is sent, undone, corrected and sent again.
    first = published(referee)
    assert "correction" not in told(hear(bea, first))
    referee.send("page.undo").send("page.undo")
    second = published(edit(referee, ISAURE, political=20))
    for each in (ada, bea):
        hear(each, f"{second}\n{first}\n{march}").reload()
        assert "May" in told(each)
        assert "A correction" in told(each)
        assert "Dice checked" in told(each)
        assert "Corrected" in words(each.page.select_one(".folded-gazette"))
    assert "to 20." in told(bea)
    assert len(bea.page.select(".past-months li")) == 3
    assert len(bea.page.select_one(".levels [role=img]")["aria-label"].split(",")) == 4
    assert "Your month · March" in told(bea.tap("March"))
    assert resolve(referee).campaign.month_number == 5

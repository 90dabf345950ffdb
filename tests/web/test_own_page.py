import pytest

from rules.dishonor.character import Award
from rules.dishonor.samples import samples
from tests.saves.campaigns import choose_file
from tests.web.player import Player, with_samples, words
from tests.web.players import (
    backup_of,
    delivery_in,
    device_of,
    edit,
    hear,
    link_for,
    link_on,
    new_referee,
    offers,
    restore,
    route_of,
    thread_of,
)
from web.exchange import links
from web.ui import player_characters


@pytest.fixture
def referee():
    return new_referee()


def mine(player):
    return sorted(each.sheet.name for each in player_characters.everyone(player.app.desk))


def test_the_list_has_each_players_link_and_no_notes(referee):
    edit(referee, "Jean", notes="A spy").go("players")
    assert [delivery_in(link_on(referee, n)).player for n in range(3)] == ["Ann", "Bea", "Cy"]
    assert "Phillipe" not in referee.text
    assert "A spy" not in device_of(referee, "Jean").text
    assert "No sheet has a player" in with_samples().go("players").text


def test_a_kept_character_rolls_apart_from_any_campaign(referee):
    ann = device_of(referee, "Jean").reload()
    assert ann.route.startswith("me/")
    assert "12 SP to rise" in ann.text
    assert not {"Edit", "Delete", "Rest", "Train", "Duplicate"} & set(offers(ann))
    assert "Sheets" not in words(ann.page.find(id="nav"))
    assert (
        "Rolled 4 + 5 = 9 (typed): success"
        in ann.fill("Real dice", "45").tap("Marksmanship").result
    )
    assert (ann.campaign.sheets, ann.campaign.log) == ({}, ())


def test_a_newer_unlocked_link_updates_in_place_and_an_older_one_asks(referee):
    def released_link(name):
        parcel = links.Parcel(sheets=(referee.sheet(name),), campaign=referee.campaign.name)
        return f"open/{links.encode(parcel)}"

    older = released_link("Jean")
    ann = Player(older).tap("This is me")
    edit(referee, "Jean", name="Jean de Bois", endurance=98)
    newer = released_link("Jean de Bois")
    assert "Endurance 143 → 98" in ann.go(newer).text
    assert (ann.route[:3], mine(ann)) == ("me/", ["Jean de Bois"])
    assert "Endurance 143 → 98" in ann.go(newer).text
    assert "already up to date" in ann.result
    assert "is older" in ann.go(older).text
    assert mine(ann) == ["Jean de Bois"]
    assert mine(ann.tap("Use this link anyway")) == ["Jean"]


def test_a_seat_serves_the_dice_pool_game():
    referee = edit(Player("sheets").tap("Add the master and student"), "The student", player="Cy")
    cy = device_of(referee, "The student")
    assert "Send the sheets" in offers(referee)
    hear(cy, thread_of(edit(referee, "The student", dp=7)))
    assert player_characters.everyone(cy.app.desk)[0].sheet.dp == 7


def test_one_device_keeps_characters_of_both_games(referee):
    ann = (
        device_of(referee, "Jean").go(route_of(link_for(referee, "The student"))).tap("This is me")
    )
    assert "The student rolls melee, 5 + 2 + 1 = 8d6" in ann.tap("Melee pool").result
    assert "Challenge by link" not in offers(ann)
    assert "Challenge by link" in offers(ann.tap("Jean"))
    assert mine(restore(Player(), backup_of(ann))) == ["Jean", "The student"]
    assert mine(ann.go("me").tap("Jean").tap("Forget Jean").reload()) == ["The student"]


def test_a_player_rolls_a_character_and_gets_him_back(referee):
    dee = Player("me").tap("Roll a new character").fill("Name", "Gaston").tap("Roll")
    assert "blank" in dee.error_at("Player")
    dee.fill("Player", "Dee").tap("Roll")
    referee.go(route_of(link_on(dee))).tap("Add Gaston")
    edit(referee, "Gaston", ledger=(Award(4, "A bow"),))
    dee.fill("Paste a link", f"Here he is: {link_for(referee, 'Gaston')} enjoy!").tap("Open")
    dee.tap("This is me")
    assert mine(dee) == ["Gaston"]
    assert player_characters.everyone(dee.app.desk)[0].sheet.status_points == 4
    assert "Send the sheet" not in dee.text


def test_a_link_with_no_identity_is_kept_once_and_gives_way_to_one_that_has(referee):
    plain = f"open/{links.encode(links.Parcel(sheets=samples()[:1]))}"
    ann = Player(plain).tap("This is me").go(plain).tap("This is me")
    ann.go(route_of(link_for(referee, "Jean"))).tap("This is me")
    assert [each.identity for each in player_characters.everyone(ann.app.desk)] == [
        referee.sheet("Jean").identity
    ]


@pytest.mark.parametrize(
    ("text", "cause"), [("", "no link"), ("hello", "no link"), ("salle1pdnkwvv", "cut short")]
)
def test_a_bad_paste_is_refused_at_its_field(text, cause):
    assert cause in Player("me").fill("Or paste", text).tap("Open").error_at("Or paste")


def test_the_fallen_cannot_roll_or_challenge(referee):
    ann = device_of(referee, "Jean")
    assert ann.page.select("button.tile")
    hear(ann, thread_of(edit(referee, "Jean", endurance=0, dead=True)))
    assert not ann.page.select("button.tile")
    assert "Challenge by link" not in offers(ann)


def test_bare_orders_come_back():
    referee = new_referee(here="file:///salle.html")
    ann = Player("me", here="file:///salle.html").fill("Or paste", link_for(referee, "Jean"))
    ann.tap("Open").tap("This is me").tap("Write my orders").tap("Finish my orders")
    referee.go("campaign").fill("Or paste", link_on(ann)).tap("Preview")
    assert (referee.route, list(referee.campaign.orders)) == ("month/1", ["1"])


def test_a_player_who_empties_a_campaign_of_his_own_can_still_redo():
    player = device_of(new_referee(), "Jean").go("sheets").tap("Add three samples")
    assert player.send("page.undo").page.select("#redo:not([disabled])")


def test_a_players_backup_is_called_one_and_is_restored_once():
    backup = backup_of(device_of(new_referee(), "Jean"))
    phone = choose_file(Player(), backup)
    assert "A player’s backup" in phone.text
    assert "Jean" in phone.tap("Restore the player’s page").text
    assert "has all of them already" in choose_file(phone, backup).text
    assert not phone.page.select("#view .primary")

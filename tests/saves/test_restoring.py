"""The main button on a backup restores a later copy whole, and otherwise loses nothing."""

import json
from dataclasses import replace
from datetime import timedelta

import pytest

from rules.campaign import Lineage
from rules.month.publishing import public_matter
from tests.saves.campaigns import at_table, choose_file, downloaded, file_of, sized, store_of, whole
from tests.web.player import Player, words

WHOLE = whole()


def backup(player):
    return downloaded(player.send("campaign.back_up"))


def as_released(campaign):
    data = json.loads(file_of(campaign))
    del data["campaign"]["lineage"]
    return json.dumps(data)


def roll(player):
    return player.go("matrix").send("matrix.roll")


def unlogged(player, odds=False):
    campaign = player.campaign
    settings = replace(campaign.settings, odds=odds)
    player.app.desk.change(replace(campaign, settings=settings), "A setting.")
    return player.send("page.redraw")


def press_main(player, file):
    """Import the file by the main button, and give that button's label."""
    (button,) = choose_file(player, file).page.select("#view .primary")
    player.press(button)
    return words(button)


def campaigns(player):
    return sum(key.endswith("/head") for key in player.store)


def end_month(player):
    for id in player.campaign.holding(player.campaign.sheets):
        player.send("bouts.settle", id=id, apply=False)
    return player.send("month.end", month=2)


PLAY = {
    "a month": end_month,
    "a step with no log entry": unlogged,
    "a reload and an undo": lambda player: roll(roll(roll(player).reload()).tap("Undo")),
    "a slow clock": lambda p: vars(p).update(now=p.now - timedelta(days=400)) or roll(p),
}


@pytest.mark.parametrize("play", PLAY)
@pytest.mark.parametrize("begun", [lambda player: player, roll])
def test_a_later_backup_restores_the_campaign_whole_and_an_older_one_nothing(play, begun):
    laptop = begun(at_table(WHOLE))
    before, old = laptop.campaign, backup(laptop)
    phone, laptop = at_table(before), PLAY[play](laptop)
    assert press_main(phone, backup(laptop)).endswith("up to date")
    for file in (backup(laptop), old):
        assert press_main(phone, file) == "Keep what is here"
    assert (phone.reload().campaign, campaigns(phone)) == (laptop.campaign, 1)
    assert phone.tap("Undo").campaign == before != laptop.campaign


def test_a_campaign_goes_to_and_fro():
    devices = [at_table(WHOLE), at_table(WHOLE, seed=2)]
    for _ in range(4):
        assert press_main(devices[1], backup(roll(devices[0]))).endswith("up to date")
        devices.reverse()
    assert [len(each.campaign.log) for each in devices] == [len(WHOLE.log) + 4] * 2


def test_a_later_backup_is_known_once_the_past_is_cleared():
    laptop, phone = at_table(sized(1, 1500)), at_table(sized(1, 1500))
    laptop.tap("Clear out the past")
    assert press_main(phone, backup(laptop)).endswith("up to date")
    assert len(phone.campaign.log) == 1001


def test_a_later_backup_finds_its_campaign_on_the_shelf():
    phone = (
        at_table(WHOLE).tap("A new campaign").fill("Name", "Rouen").tap("Start it").go("campaign")
    )
    laptop = roll(at_table(WHOLE))
    press_main(phone, backup(laptop))
    assert (phone.campaign, campaigns(phone)) == (laptop.campaign, 2)


@pytest.mark.parametrize("work", [roll, unlogged])
def test_a_diverged_backup_opens_beside_and_its_successors_follow_it_there(work):
    laptop, phone = roll(at_table(WHOLE, seed=5)), work(at_table(WHOLE))
    mine = phone.campaign
    assert press_main(phone, backup(laptop)) == "Open it as another campaign"
    assert press_main(phone, backup(laptop)) == "Keep what is here"
    assert press_main(phone, backup(roll(laptop))).endswith("(copy) up to date")
    assert (phone.campaign.log, campaigns(phone)) == (laptop.campaign.log, 2)
    assert phone.send("campaign.open", id=mine.id).campaign == mine


def test_another_campaign_opens_beside_though_it_shares_characters():
    other = replace(WHOLE.with_sheet("1", replace(WHOLE.sheets["1"], etiquette=1)), id="other")
    player = at_table(WHOLE)
    assert press_main(player, file_of(other)) == "Open it as another campaign"
    assert player.send("campaign.open", id=WHOLE.id).campaign == WHOLE


def test_released_backups_are_compared_by_their_logs():
    old = replace(WHOLE, lineage=Lineage())
    later = as_released(roll(at_table(old, seed=5)).campaign)
    assert press_main(at_table(old), later).endswith("up to date")
    assert press_main(roll(at_table(old)), as_released(old)) == "Keep what is here"
    assert press_main(unlogged(at_table(old)), later) == "Open it as another campaign"
    ended_unlogged = Player(store=store_of(old) | {f"{old.id}/unlogged": "true"})
    assert press_main(ended_unlogged, later) == "Open it as another campaign"


def test_play_in_a_release_that_keeps_no_lineage_is_not_lost():
    laptop = roll(at_table(WHOLE))
    phone = at_table(laptop.campaign.logged(WHOLE.log[0]))
    assert press_main(phone, backup(roll(laptop))) == "Open it as another campaign"


def test_work_done_in_another_tab_since_the_preview_is_not_lost():
    phone = choose_file(at_table(WHOLE), backup(roll(at_table(WHOLE, seed=5))))
    played = roll(Player(store=phone.store)).campaign
    assert "has changed since that preview" in phone.tap("Bring").result
    assert phone.campaign == played


def test_a_page_is_judged_as_a_backup_is():
    laptop = unlogged(at_table(WHOLE))
    phone = at_table(laptop.campaign)
    page = file_of(unlogged(laptop, odds=True).campaign)
    assert Player(store=phone.store, carried=page).campaign == laptop.campaign


def test_an_unplayed_copy_for_players_follows_its_site():
    old, new = public_matter(WHOLE), public_matter(replace(WHOLE, name="Rouen"))
    visitor = Player(carried=file_of(old))
    assert Player(store=visitor.store, carried=file_of(new)).campaign.name == new.name


def test_a_backup_of_a_campaign_that_is_not_open_says_that_it_turns_to_it():
    player = at_table(WHOLE)
    file = backup(player)
    assert "Cancel" not in choose_file(player, file).text
    player.send("welcome.sample", game="pools")
    assert "Cancel" in choose_file(player, file).text
    assert press_main(player, file).startswith("Turn to")
    assert player.campaign.id == WHOLE.id

"""The players' screen: what it follows, what it keeps to itself, and that it only watches."""

from dataclasses import replace

import pytest

from tests.web.player import with_samples, words
from tests.web.skirmish import six_goblins, wound
from web.core.table_board import Tile
from web.screens.table.panel import columns


def seen(screen):
    return screen.send("page.follow").text


def tiles(screen):
    found = screen.send("page.follow").page.select(".figure-tile")
    return {words(tile.bdi): words(tile).removeprefix(words(tile.bdi)).strip() for tile in found}


def edit(referee, id, **changes):
    campaign = referee.campaign
    changed = campaign.with_sheet(id, replace(campaign.sheets[id], **changes))
    referee.app.desk.change(changed, "An edit")
    return referee.send("page.redraw")


def roll_for_jean(referee):
    return referee.go("sheets/1").fill("Real dice", "6 5").tap("Marksmanship")


def test_it_follows_a_duel_through_undo_and_reload_and_then_shows_the_standings():
    referee = with_samples()
    screen = referee.new_tab("table")
    assert "The party" in seen(screen)
    referee.go("duel/new").tap("Begin the duel")
    begun = seen(screen)
    assert len(tiles(screen)) == 2
    referee.tap("Run to the end")
    assert "Pass " in seen(screen)
    assert screen.page.select(".die")
    assert screen.reload().text == screen.text
    referee.tap("Undo")
    assert seen(screen) == begun
    referee.tap("Redo").tap("Apply")
    assert "The standings" in seen(screen)


def test_it_turns_to_the_campaign_that_the_referee_uses_and_keeps_nothing():
    referee = with_samples()
    own, screen = referee.campaign, referee.new_tab("table")
    for move in (
        lambda: referee.go("sheets").send("welcome.sample", game="pools"),
        lambda: referee.send("campaign.open", id=own.id),
    ):
        move()
        stored = dict(referee.store)
        assert screen.send("page.follow").campaign == referee.campaign
        assert screen.reload().store == stored
    assert (screen.drafts, screen.kept, screen.last_screen) == ("", "", "")
    assert not screen.page.select("a, button, input, select, textarea, summary")


def test_a_roll_shows_its_dice_only_if_open_and_a_secret_one_changes_nothing():
    referee = edit(with_samples(), "2", player="Ada")
    screen = referee.new_tab("table")
    roll_for_jean(edit(referee, "1", visibility="open"))
    assert "Jean rolls Marksmanship against Average" in seen(screen)
    assert "11 Success Target 7, score 4" in screen.text
    roll_for_jean(edit(referee, "1", visibility="closed"))
    assert "Jean rolls Marksmanship against Average Success" in seen(screen)
    assert "Target" not in screen.text
    assert not screen.page.select(".die")
    edit(referee, "1", visibility="hidden").go("matrix").tap("Roll")
    before = seen(screen)
    roll_for_jean(referee)
    assert seen(screen) == before
    assert "Jean" not in before


@pytest.mark.parametrize("closed", [True, False])
def test_a_duel_with_a_closed_sheet_shows_no_dice_and_only_the_open_sides_figures(closed):
    referee = edit(edit(with_samples(), "1", player="Ada"), "2", player="" if closed else "Bo")
    referee.go("duel/new").fill("First side", "Jean").fill("Second side", "Bernadette")
    screen = referee.tap("Begin the duel").tap("Run to the end").new_tab("table")
    shown = tiles(screen)
    assert " of " in shown["Jean"]
    assert (" of " not in shown["Bernadette"]) == closed
    assert (not screen.page.select(".die")) == closed
    assert (not any(map(str.isdigit, words(screen.page.footer)))) == closed


def test_a_foe_with_no_sheet_has_words_for_wounds_and_no_dice():
    referee = wound(six_goblins().tap("Attack"), "Goblin 6", 1)
    screen = referee.new_tab("table")
    foes = {note for name, note in tiles(screen).items() if "Goblin" in name}
    assert "Unhurt" in foes
    assert "Wounded" in foes
    assert not any(letter.isdigit() for note in foes for letter in note)
    assert len(screen.page.select(".health-left")) == 4
    assert len(screen.page.select(".thrown-by")) == 1


@pytest.mark.parametrize("sizes", [(1, 1), (4, 20), (1, 1, 22), (1,) * 24, (7,), (64,)])
def test_everyone_has_a_place_in_four_columns_at_most(sizes):
    sides = [[Tile(f"{side} {n}", "") for n in range(size)] for side, size in enumerate(sizes)]
    laid = [column for side in columns(sides, 6) for column in side]
    assert [tile for column in laid for tile in column] == [t for side in sides for t in side]
    assert len(laid) <= 4
    assert max(map(len, laid)) <= (9 if sum(sizes) <= 24 else 16)

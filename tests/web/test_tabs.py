"""No tab undoes or overwrites another's work unasked, and each keeps its own campaign."""

import json

import pytest

from tests.saves.campaigns import file_of, sized
from tests.web.player import Player, with_samples
from web.ui.panels import PANELS

ASKED = "Another tab"


def write(player, notes):
    return player.go("character/1").fill("Notes", notes)


@pytest.fixture
def tabs():
    """The first has rolled, and then the second has saved a note."""
    first = with_samples().go("matrix").tap("Roll")
    return first, write(first.new_tab(), "Owes the baker.").tap("Save")


def notes(player):
    return player.send("page.follow").campaign.sheets["1"].notes


def test_undo_names_another_tabs_step_and_takes_it_only_when_told_to(tabs):
    first, second = tabs
    for _ in range(2):
        assert second.campaign.log[-1].text[:40] in first.tap("Undo").alerts
    assert ASKED not in first.tap("Roll").alerts
    assert notes(first) == "Owes the baker."
    assert "Undone" in first.tap("Undo").result
    assert notes(first.tap("Undo").tap("Undo it")) != "Owes the baker."
    assert ASKED in second.send("page.redo").alerts
    assert notes(second.tap("Redo it")) == "Owes the baker."


def test_agreeing_covers_only_the_step_that_was_named(tabs):
    first, second = tabs
    first.tap("Undo")
    write(second, "Afraid of geese.").tap("Save")
    assert ASKED in first.tap("Undo it").alerts
    assert notes(first) == "Afraid of geese."


def test_steps_keep_their_tab_across_reloads(tabs):
    first, second = (tab.reload().reload() for tab in tabs)
    assert ASKED in first.tap("Undo").alerts
    assert "Undone" in second.tap("Undo").result
    assert ASKED in second.tap("Undo").alerts
    assert "Undone" in first.tap("Undo").result
    assert "Redone" in first.reload().tap("Redo").result


def test_a_duplicated_tab_is_another_tab_from_then_on():
    first = with_samples()
    write(first.new_tab(kept=first.kept), "Owes the baker.").tap("Save")
    assert ASKED in first.reload().tap("Undo").alerts


def test_whoever_comes_back_to_a_closed_browser_undoes_unasked(tabs):
    back = Player(store=tabs[0].store).reload()
    assert back.tap("Undo").tap("Undo").tap("Undo").tap("Undo").campaign.sheets == {}


def test_each_tab_keeps_its_campaign_and_a_new_one_opens_the_last_used():
    first = with_samples()
    second = (
        first.new_tab("campaign")
        .tap("A new campaign")
        .fill("Name", "Rouen")
        .tap("Start it")
        .go("campaign")
    )
    assert first.new_tab().campaign.name == "Rouen"
    first = first.reload()
    assert first.campaign.name == "My campaign"
    assert first.go("log").new_tab().campaign.name == "My campaign"
    assert second.send("page.follow").reload().campaign.name == "Rouen"


def test_a_tab_that_goes_to_another_saved_page_opens_what_that_carries():
    first = with_samples()
    assert first.new_tab(kept=first.kept, carried=file_of(sized(2, 2))).campaign == sized(2, 2)


def test_a_closed_tabs_draft_waits_behind_one_that_is_being_typed():
    first = write(with_samples(), "Owes the baker.")
    second = write(first.new_tab(), "Afraid of geese.")
    second = second.send("page.go", route="character/1", left=[first.close()]).reload()
    assert second.value("Notes") == "Afraid of geese."
    assert second.tap("Cancel").go("character/1").value("Notes") == "Owes the baker."
    assert "baker" not in second.tap("Cancel").go("character/1").drafts


def test_a_long_paste_outlasts_a_reload_and_is_written_once():
    thread, box = "A line of chat.\n" * 5000, '[name="paste:text"]'
    player = with_samples().go("campaign")
    assert "long" in player.enter(player.page.select_one(box), thread).go("log").reply.drafts
    assert write(player, "Owes the baker.").send("page.note").reply.drafts.keys() == {"short"}
    player = player.reload().reload().go("campaign")
    assert player.page.select_one(box).get_text().lstrip() == thread
    assert player.go("character/1").value("Notes") == "Owes the baker."


@pytest.mark.parametrize(
    "key", ["invite1aaaa", '"root_hex":"00"', r"\"root_hex\":", r"\"key_hex\":"]
)
def test_a_long_paste_with_a_key_is_not_kept(key):
    player = with_samples().go("campaign")
    player.enter(player.page.select_one('[name="paste:text"]'), "Chat. " * 5000 + key).go("log")
    assert player.drafts == player.long_drafts == "{}"


def test_a_half_typed_first_sheet_survives_a_look_at_the_sample():
    player = Player("character/new").fill("Name", "Cyrano").go("matrix").tap("Open the sample")
    player = player.reload().send("welcome.leave_sample")
    assert player.go("character/new").value("Name") == "Cyrano"


@pytest.mark.parametrize("released", [False, True])
def test_a_freed_number_takes_no_draft_or_choice_with_it_after_a_reload(released):
    player = with_samples().go("character/roll").fill("Name", "First").tap("Roll")
    player.go("character/6").fill("Notes", "Of the first.")
    player.go("matrix").fill("Character", "First").go("log").tap("Undo")
    if released:
        typed = {"edit-6": {"notes": "Of the first."}, "matrix": {"who": "6"}}
        player = player.new_tab("log", drafts=json.dumps({player.campaign.id: typed}))
    player = player.reload().go("character/roll").fill("Name", "Second").tap("Roll")
    assert player.go("character/6").value("Notes") == ""
    assert player.go("matrix").value("Character") == "Nobody"


def test_the_sample_claims_no_backup():
    player = Player().tap("Open the sample")
    assert "never been backed up" in player.go("campaign").text
    log = player.campaign.log
    player.store["sampledishonor/backup"] = f"{log[-1].at} {len(log)}"  # as Salle 1 left it
    assert "never been backed up" in player.go("campaign").text
    assert "Last backup: today" in player.tap("Download a backup").text


def test_drafts_go_with_their_campaign_but_not_while_the_store_is_out_of_reach():
    player = write(with_samples(), "Owes the baker.")
    left = [player.close()]
    cut_off = Player()
    cut_off.storage = "blocked"
    assert "baker" in cut_off.send("page.go", route="log", left=left).drafts
    player.go("campaign").tap("A new campaign").fill("Name", "Rouen").tap("Start it").go(
        "campaign"
    ).tap("Delete it for good")
    assert "baker" not in player.drafts + player.new_tab(left=left).drafts


def test_drafts_as_the_first_release_kept_them_still_load():
    player = with_samples()
    released = json.dumps({player.campaign.id: {"edit-1": {"notes": "Half", "was:notes": ""}}})
    assert player.new_tab("character/1", drafts=released).value("Notes") == "Half"
    assert player.new_tab("character/1", left=[released]).value("Notes") == "Half"


def test_released_drafts_reach_the_forms_and_fields_that_have_been_renamed():
    player = with_samples()
    duellist = {"who": "typed", "name": "Cyrano", "own_skill": "19", "endurance": "150"}
    typed = {"care-1": {"amount": "12", "cause": "A fall"}, "challenge": duellist}
    player = player.new_tab("sheets/1", left=[json.dumps({player.campaign.id: typed})])
    assert "wounded for 12 (A fall)" in player.tap("Wound").result
    player = player.reload().go("challenge/new")
    labels = "Your name", "Marksmanship", "Endurance"
    assert [player.value(each) for each in labels] == ["Cyrano", "19", "150"]


@pytest.mark.parametrize(
    ("route", "remembered"),
    [
        ("sheets/2", "sheets/2"),
        ("character/new", "character/new"),
        ("challenge/salle1abc", "duel"),
        ("open/salle1abc", "matrix"),
        ("nowhere/1", "matrix"),
    ],
)
def test_the_route_that_is_remembered(route, remembered):
    assert json.loads(with_samples().go(route).last_screen)["route"] == remembered


def test_nothing_that_an_address_brings_is_remembered():
    player = with_samples()
    for panel in PANELS:
        assert "marker" not in player.go(f"{panel}/marker").last_screen


def test_a_result_is_put_away_once_another_tab_plays_on():
    first = with_samples().go("matrix").tap("Roll")
    second = first.new_tab().send("campaign.back_up")
    assert first.send("page.follow").result
    second.send("matrix.roll")
    assert not first.send("page.follow").result

"""Campaigns are kept: on the shelf, in backups, across tabs, and through damage."""

import json
from dataclasses import replace
from datetime import timedelta

import pytest
from bs4 import BeautifulSoup

from rules.campaign import MAX_BOUTS, MAX_ENTRIES, MAX_SHEETS
from tests.saves.campaigns import (
    NAMES,
    TITLE,
    at_table,
    choose_file,
    copyable,
    downloaded,
    file_of,
    paste,
    played,
    sized,
    store_of,
    whole,
)
from tests.web.player import Player, with_samples
from web.exchange import unpacking
from web.storage import history, library

WHOLE = whole()
FILE = file_of(WHOLE)
SAVED = "file:///downloads/salle.html"
PROMPT = "has no backup"


def roll(player, times=1):
    player.go("matrix")
    for _ in range(times):
        player.send("matrix.roll")
    return player


def start(player, name):
    player.go("campaign").tap("A new campaign").fill("Name", name).tap("Start it")
    return player if player.route == "start" else player.go("campaign")


def test_a_visit_that_changes_nothing_stores_nothing():
    assert Player().go("sheets").go("campaign").store == {}


def test_several_campaigns_are_kept_apart():
    player = with_samples().go("campaign").fill("This campaign’s name", "Paris").tap("Rename")
    paris = player.campaign
    roll(start(player, "Rouen"))
    player = player.reload().go("campaign")
    assert (player.campaign.name, player.campaign.sheets) == ("Rouen", {})
    assert player.tap("Open Paris").reload().campaign == paris
    player.tap("Delete it for good")
    assert {key.partition("/")[0] for key in player.store} == {paris.id, "open"}


def test_a_campaign_that_is_not_open_can_be_downloaded_and_imported():
    player = start(at_table(WHOLE), "Another").tap(f"Download {TITLE}")
    assert choose_file(Player(), downloaded(player)).tap("Open it as").campaign == WHOLE


def test_the_age_of_the_last_backup_is_shown():
    player = with_samples().go("campaign")
    assert "never been backed up" in player.text
    assert "today, with 0 log entries since" in player.tap("Download a backup").text
    roll(player).now += timedelta(days=5)
    assert "5 days ago, with 1 log entry since" in player.go("campaign").text


def test_a_backup_is_asked_for_after_three_days_or_fifty_entries():
    player = with_samples()
    assert PROMPT not in player.alerts
    player.now += timedelta(days=3, minutes=1)
    assert PROMPT in player.go("log").alerts
    assert PROMPT not in player.tap("Download a backup").alerts
    assert PROMPT not in roll(player, 49).alerts
    assert PROMPT in roll(player).alerts
    assert PROMPT not in player.tap("Dismiss").alerts


def test_a_backup_is_still_asked_for_once_the_past_is_cleared():
    player = at_table(sized(1, 1500)).tap("Download a backup")
    player.now += timedelta(minutes=1)
    assert len(player.tap("Clear out the past").campaign.log) == 1001
    assert PROMPT in roll(player, 49).alerts


def test_what_has_just_come_from_a_file_needs_no_backup():
    file = file_of(sized(1, 60))
    assert PROMPT not in choose_file(Player(), file).tap("Open it as").alerts
    assert PROMPT not in Player(carried=file).alerts


@pytest.mark.parametrize(("storage", "warning"), [("blocked", "not letting"), ("full", "is full")])
def test_play_goes_on_without_storage_and_can_be_exported(storage, warning):
    player = with_samples()
    player.storage = storage
    assert warning in roll(player).alerts
    assert unpacking.read_file(downloaded(player.tap("Download a backup"))) == player.campaign


def _edited(part, old, new):
    return lambda store: store.update({f"c0ffee/{part}": store[f"c0ffee/{part}"].replace(old, new)})


DAMAGE = {
    "newer Salle": _edited("head", '"version":3', '"version":4'),
    "cut off": _edited("sheets/1", "}", ""),
    "a whole number was expected": _edited("sheets/1", '"strength":13', '"strength":"13"'),
    "records of its sheets are missing": lambda store: store.pop("c0ffee/sheets/2"),
    "(head) is missing": lambda store: store.pop("c0ffee/head"),
    "of its log": lambda store: store.update({"c0ffee/log/5": store.pop("c0ffee/log/0")}),
}


@pytest.mark.parametrize("cause", DAMAGE)
def test_an_unreadable_save_is_set_aside_offered_and_never_overwritten(cause):
    store = store_of(WHOLE)
    DAMAGE[cause](store)
    before = {key: text for key, text in store.items() if key != "open"}
    player = Player("sheets", store)
    assert "set aside" in player.alerts
    assert cause in player.alerts
    offered = json.loads(downloaded(player.tap("Download it")))["parts"]
    assert {f"c0ffee/{part}": text for part, text in offered.items()} == before

    player.tap("Add three samples")
    choose_file(player, FILE).tap("Open it as")
    for _ in range(2):
        assert Player(store=store, carried=FILE).campaign.sheets == WHOLE.sheets
    assert {key: text for key, text in store.items() if key.startswith("c0ffee/")} == before
    assert sum(key.endswith("/head") and key not in before for key in store) == 3


def test_two_tabs_follow_each_other_and_share_their_undo():
    first = with_samples()
    second = Player(store=first.store, seed=2)
    for _ in range(3):
        roll(first), roll(second)
    assert len(first.send("page.follow").campaign.log) == 8
    assert first.campaign == second.campaign
    first.tap("Undo").tap("Undo it")
    assert len(first.campaign.log) == len(second.send("page.follow").campaign.log) == 7


def test_two_tabs_editing_one_sheet_keep_both_edits():
    first = with_samples().open_sheet("Jean").tap("Edit")
    second = Player(first.route, first.store)
    first.fill("Swordsmanship", 17)
    second.fill("Notes", "Left-handed.").tap("Save")
    jean = first.tap("Save").reload().sheet("Jean")
    assert (jean.swordsmanship, jean.notes) == (17, "Left-handed.")


@pytest.mark.parametrize("how", ["deleted", "cleared"])
def test_a_campaign_that_goes_while_it_is_open_can_be_brought_back(how):
    player = at_table(WHOLE, "matrix")
    if how == "cleared":
        player.store.clear()
    else:
        start(Player(store=player.store), "Another").tap("Delete it for good")
    assert player.send("matrix.roll").campaign.log == ()
    assert player.tap("Bring it back").reload().campaign == WHOLE


@pytest.mark.parametrize("seed", range(25))
def test_export_wipe_import_gives_the_same_campaign(seed):
    desk = played(seed)
    campaign, store = desk.campaign, desk.library.take_writes()
    player = Player("campaign", {key: text for key, text in store.items() if text is not None})
    assert player.campaign == campaign
    file = downloaded(player.tap("Download a backup"))
    restored = choose_file(Player(), file).tap("Open it as").reload().campaign
    assert restored == campaign
    assert [*restored.sheets, *restored.bouts] == [*campaign.sheets, *campaign.bouts]


def test_those_evenings_leave_every_kind_of_bout_in_mid_fight():
    plays = [bout.play for seed in range(25) for bout in played(seed).campaign.bouts.values()]
    begun = {
        type(play).__name__
        for play in plays
        if not play.over and any(getattr(play, f, ()) for f in ("rolls", "rounds", "attacks"))
    }
    assert begun == {"Duel", "Contest", "Melee"}


def test_an_import_is_previewed_then_adds_or_replaces_and_can_be_undone():
    player = with_samples()
    before, stored = player.campaign, dict(player.store)
    choose_file(player, FILE)
    assert all(name in player.text for name in (TITLE, *NAMES, "6 characters, 7 bouts"))
    assert player.store == stored
    added = player.tap("Add 6 characters").campaign
    assert list(added.sheets.values()) == [*before.sheets.values(), *WHOLE.current.values()]
    assert player.tap("Undo").campaign == before
    assert choose_file(player, FILE).tap("Replace").campaign == replace(WHOLE, id=before.id)
    assert player.reload().tap("Undo").reload().campaign == before


def test_a_backup_opened_beside_its_own_campaign_is_a_copy():
    player = choose_file(roll(at_table(WHOLE)), FILE).tap("Open it as")
    assert player.campaign.name == f"{TITLE} (copy)"
    assert len(player.go("campaign").tap(f"Open {TITLE}").campaign.log) == len(WHOLE.log) + 1


def _with(**members):
    data = json.loads(FILE)
    return json.dumps({**data, "campaign": data["campaign"] | members})


REFUSED = {
    "cut off": FILE[: len(FILE) // 2],
    "not made by Salle": '{"name": "left-pad"}',
    "newer Salle": FILE.replace('"version":3', '"version":4'),
    "a whole number was expected, not 13.5": FILE.replace('"strength":13', '"strength":13.5'),
    "text was expected, not None, at name": _with(name=None),
    "a list was expected": _with(log="abc"),
    "serial numbers": _with(serial=2),
    "not text in UTF-8": "\ufffdPNG\r\n\0",
    "holds no campaign": "<!doctype html><title>A shop</title>",
    "empty": " \n",
    "nesting too large": "[" * 200_000 + "]" * 200_000,
    # Rubbish in every place shows that the count is refused before any value is read.
    f"{MAX_SHEETS:,} characters": _with(sheets=dict.fromkeys(range(MAX_SHEETS + 1))),
    f"{MAX_BOUTS:,} duels": _with(bouts=dict.fromkeys(range(MAX_BOUTS + 1))),
    f"{MAX_ENTRIES:,} log entries": _with(log=[0] * (MAX_ENTRIES + 1)),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_bad_file_is_refused_with_its_cause_and_changes_nothing(cause):
    player = choose_file(at_table(WHOLE), REFUSED[cause])
    assert cause in player.error_at("Choose a file")
    assert (player.route, player.store) == ("campaign", store_of(WHOLE))


def test_an_oversized_file_is_refused_by_its_size_alone():
    player = Player("campaign").send("open.file", data="", size=unpacking.MAX_FILE + 1)
    assert "the limit is 64 MB" in player.error_at("Choose a file")


def test_a_byte_order_mark_crlf_and_another_layout_are_no_fault():
    tidied = json.dumps(json.loads(FILE), indent=2, sort_keys=True, ensure_ascii=False)
    for text in (FILE, tidied):
        player = choose_file(Player(), "\ufeff" + text.replace("\n", "\r\n")).tap("Open it as")
        assert player.campaign == WHOLE
        assert list(player.campaign.bouts) == list(WHOLE.bouts)


def test_a_backup_can_be_pasted_from_a_chat():
    assert paste(Player(), f"Here:\n```json\n{FILE}```\n").tap("Open it as").campaign == WHOLE


@pytest.mark.parametrize(("game", "ids"), [(0, "123"), (1, "456")])
def test_a_roster_goes_to_a_spreadsheet_and_back(game, ids):
    source = at_table(WHOLE)
    csv = downloaded(source.tap("Download CSV", game))
    cells = copyable(source.tap("Copy cells", game), "download")
    meant = [(WHOLE.sheets[id].name, WHOLE.sheets[id].notes) for id in ids]
    for player in (choose_file(with_samples(), csv), paste(with_samples(), cells)):
        *kept, a, b, c = player.tap("Replace the roster").campaign.sheets.values()
        assert [(sheet.name, sheet.notes) for sheet in (a, b, c)] == meant
        assert [type(sheet) is type(a) for sheet in kept] == [False] * (2 + game)


def test_a_roll_rewrites_as_little_at_ten_times_the_usual_size():
    def written(times):
        player = Player()
        player.app.desk.library.add(sized(50 * times, 1000 * times + 19))
        return player.go("matrix").send("matrix.roll").reply.writes

    small, large = written(1), written(10)
    assert set(large) == {
        f"b16/{key}"
        for key in ("head", "log/500", "step/0", "trail", "mark", "authors", "checksum")
    }
    assert len("".join(large.values())) < 1.1 * len("".join(small.values())) < 5000


def test_only_the_newest_steps_are_kept_for_undo():
    player = roll(Player(), history.MAX_STEPS + 2)
    assert sum("/step/" in key for key in player.store) == history.MAX_STEPS
    for _ in range(history.MAX_STEPS + 1):
        player.send("page.undo")
    assert (len(player.campaign.log), player.result) == (2, "There is nothing to undo.")


def test_a_full_log_refuses_a_roll_until_the_past_is_cleared():
    player = roll(at_table(sized(1, MAX_ENTRIES)))
    assert "50,000 log entries" in player.result
    player.go("campaign").tap("Clear out the past")
    assert len(roll(player).reload().campaign.log) == 1002


def test_the_number_of_campaigns_and_their_size_are_limited(monkeypatch):
    player = Player()
    for number in range(library.MAX_CAMPAIGNS + 1):
        start(player, f"Table {number}")
    assert "can hold 30 campaigns" in player.result
    monkeypatch.setattr(library, "MAX_BYTES", len(FILE) // 2)
    for choice in ("Open it as", "Replace"):
        player = choose_file(Player(), FILE).tap(choice)
        assert "A campaign can hold" in player.result
        assert player.store == {}


def test_a_saved_page_carries_the_campaign_and_shows_its_names_as_text():
    body = downloaded(at_table(WHOLE).tap("Save this page"))
    page = BeautifulSoup(body, "lxml")
    assert [script["id"] for script in page.select("script")] == ["carried"]
    assert [name.get_text() for name in page.select("#read-only .name")] == list(NAMES)
    assert Player(carried=page.script.string).campaign == WHOLE
    assert choose_file(Player(), f"<!doctype html>{body}").tap("Open it as").campaign == WHOLE


def test_an_old_copy_never_replaces_newer_work():
    player = roll(Player(carried=FILE, here=SAVED))
    again = Player(store=player.store, carried=FILE, here=SAVED)
    assert again.campaign == player.campaign
    assert again.alerts == ""
    assert again.go("campaign").tap("Look at the page’s copy").tap("Replace").campaign == WHOLE


def test_a_saved_page_reopens_on_the_campaign_that_was_last_open_in_it():
    newer = roll(at_table(WHOLE), 2).campaign
    player = choose_file(Player(carried=FILE, here=SAVED), file_of(newer)).tap("Open it as")
    other = file_of(sized(2, 2))
    assert Player(store=player.store, carried=other, here=SAVED).campaign == sized(2, 2)
    again = Player(store=player.store, carried=FILE, here=SAVED)
    assert (again.campaign.log, again.alerts) == (newer.log, "")


def test_a_page_that_was_met_before_says_nothing_of_an_undo_made_since():
    here = roll(at_table(WHOLE))
    copy = file_of(here.campaign)
    Player(store=here.store, carried=copy, here=SAVED).tap("Undo")
    again = Player(store=here.store, carried=copy, here=SAVED)
    assert (again.campaign, again.alerts) == (WHOLE, "")


@pytest.mark.parametrize("back", ["undo", "restore"])
def test_going_back_is_newer_work_too(back):
    player = roll(at_table(WHOLE))
    copy = file_of(player.campaign)
    player.tap("Undo") if back == "undo" else choose_file(player, FILE).tap("Replace")
    again = Player(store=player.store, carried=copy, here=SAVED)
    assert again.campaign == WHOLE
    assert "the browser’s is open" in again.alerts


def test_a_copy_that_only_adds_to_the_work_here_is_taken_and_can_be_undone():
    here = roll(at_table(WHOLE))
    elsewhere = roll(at_table(here.campaign))
    again = Player(store=here.store, carried=file_of(elsewhere.campaign))
    assert again.campaign == elsewhere.campaign
    assert "Caught up" in again.result
    assert again.tap("Undo").campaign == here.campaign


def test_a_visitor_to_a_campaigns_site_hears_of_its_copy_only_when_that_has_moved_on():
    visitor = roll(Player(carried=FILE))
    assert Player(store=visitor.store, carried=FILE).alerts == ""
    republished = file_of(roll(at_table(WHOLE, seed=9), 2).campaign)
    again = Player(store=visitor.store, carried=republished)
    assert again.campaign == visitor.campaign
    assert "have gone separate ways" in again.alerts
    assert (
        again.tap("Look at the page’s copy").page.select_one("#view .primary")["data-action"]
        == "open.shelve"
    )
    again.tap("Replace")
    assert Player(store=visitor.store, carried=republished).alerts == ""

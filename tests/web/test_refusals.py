"""An action that is refused, or meets a bug, has changed nothing, however far it had got."""

from dataclasses import replace

import pytest

from rules.errors import RuleError
from tests.saves.campaigns import at_table, choose_file, file_of, store_of, whole
from tests.web.player import Player
from web.core.downloads import download
from web.dishonor.month.desk import resolving
from web.storage import device, records
from web.storage.library import new_campaign
from web.ui import panels

WHOLE = whole()
OTHER = replace(WHOLE, id="other", name="Another")

DEEDS = {
    "an edit": lambda desk: desk.record(desk.campaign.without_sheet("1"), "sheet", "Gone."),
    "an undo": lambda desk: desk.library.undo(),
    "a restore": lambda desk: desk.library.overwrite(OTHER, "Restored."),
    "a new campaign": lambda desk: desk.library.add(new_campaign()),
    "a switch": lambda desk: desk.library.open("other"),
    "a deletion": lambda desk: desk.library.delete("other"),
    "a device record": lambda desk: desk.library.device.put("test", "new", WHOLE.sheets["2"]),
    "one forgotten": lambda desk: desk.library.device.remove("test", "old"),
    "a download": lambda desk: download(desk, "A file", "txt", "Text"),
    "a move": lambda desk: desk.go("log"),
}


def state(desk):
    shelves = desk.library.store
    stored = {id: dict(shelves[id]) for id in shelves}
    return desk.campaign, stored, dict(shelves.notes), desk.route, dict(desk.alerts)


@pytest.mark.parametrize("error", [RuleError("No."), KeyError("a bug")])
@pytest.mark.parametrize("deed", DEEDS)
def test_whatever_was_done_before_the_failure_is_taken_back(monkeypatch, deed, error):
    player = Player("matrix", store_of(OTHER) | store_of(WHOLE)).send("matrix.roll")
    desk = player.app.desk
    desk.library.device.put("test", "old", WHOLE.sheets["1"])
    before, waiting = state(desk), dict(desk.library.store.writes)

    def fail(desk, *_):
        DEEDS[deed](desk)
        assert state(desk) != before
        raise error

    monkeypatch.setattr(panels, "run", fail)
    reply = player.app.handle("any.action")
    assert str(error) in desk.result.text
    assert (state(desk), reply.writes, reply.effects) == (before, waiting, [])


def test_a_restore_with_no_room_for_its_device_records_restores_nothing():
    player = at_table(WHOLE)
    player.store |= {f"{device.PREFIX}test:{n}": "0" for n in range(device.MAX_RECORDS)}
    choose_file(player, records.backup(OTHER, {f"{device.PREFIX}test:more": "0"}))
    stored = dict(player.store)
    assert "forget some first" in player.press(player.page.select_one("#view .primary")).result
    assert (player.campaign, player.store) == (WHOLE, stored)


def test_a_campaign_that_would_not_open_can_still_be_salvaged():
    player = at_table(WHOLE)
    player.store |= store_of(OTHER) | {"other/sheets/1": "{", "open": WHOLE.id}
    assert "cannot be opened" in player.send("campaign.open", id="other").result
    assert "1" not in player.tap("Open what can be read").campaign.sheets


def test_a_page_opens_its_campaign_even_if_its_address_is_refused(monkeypatch):
    def refuse(*_):
        raise RuleError("No.")

    monkeypatch.setattr(resolving, "PANEL", resolving.PANEL._replace(arrive=refuse))
    player = Player("resolve", carried=file_of(WHOLE))
    assert "No." in player.result
    assert (player.campaign, player.route) == (WHOLE, "resolve")

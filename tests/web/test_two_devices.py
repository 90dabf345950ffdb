"""Two devices that share nothing play at random, and pass each other files and links.

Whatever arrives is taken by the main button. No work may be lost, and nothing booked twice.
"""

import csv
import io
import random
from collections import Counter

import pytest

from rules import linked
from rules.clearing import clear_past
from rules.month import publishing
from rules.month.publishing import public_matter
from tests.exhaustive import usually
from tests.saves.campaigns import choose_file, downloaded, file_of
from tests.web.months import paste, send, writing
from tests.web.player import Player
from tests.web.players import backup_of, link_on, restore, route_of
from web.exchange import links
from web.exchange.progress import progress_of
from web.storage.assembly import Assembler

# Nothing else in this game changes these fields, so each value typed can be looked for later.
FIELDS = {"Notes": "notes", "Marksmanship": "marksmanship", "Horsemanship": "horsemanship"}


class Device:
    """`work` is what was done here and not undone. An edit stays until another is made over it."""

    def __init__(self, player, luck, numbers):
        self.player, self.luck, self.numbers = player, luck, numbers
        self.work = set()

    def campaigns(self):
        library = self.player.app.desk.library
        others = (Assembler().assemble(library.store[e.id]) for e in library.others())
        return [library.campaign, *others]

    def someone(self):
        return self.luck.choice(list(self.player.campaign.sheets))

    def new_value(self):
        label, number = self.luck.choice(list(FIELDS)), next(self.numbers)
        return label, f"Note {number}" if label == "Notes" else str(number)

    def edit(self):
        label, value = self.new_value()
        self.player.go(f"sheets/{self.someone()}").tap("Edit").fill(label, value).tap("Save")

    def duel(self):
        self.player.go("duel/new").fill("Exhibition").fill("In public")
        self.player.tap("Begin").tap("Run to the end")
        if self.luck.random() < 0.7:
            self.player.send("bouts.settle", id=self.player.campaign.newest, apply=True)

    def orders(self):
        """A player writes on a new phone, and the referee pastes the link twice."""
        sheet, week = self.player.campaign.sheets["1"], self.luck.choice(["Rest", "Train Etiq"])
        link = send(writing(self.player, sheet.name), {"Week 1": week})
        taken = paste(self.player, link).campaign
        assert paste(self.player, link).campaign == taken
        if "Two sets" in self.player.text:
            self.player.tap("Take these")
        assert self.player.campaign.orders["1"].weeks[0].action == week.split()[0].lower()

    def end_month(self):
        self.player.send("month.end", month=self.player.campaign.month_number)

    def undo(self):
        self.player.send("page.undo")

    def reload(self):
        self.player = self.player.reload()

    def clear(self):
        """As the button does, without the thousand entries that it waits for."""
        self.player.app.desk.record(clear_past(self.player.campaign, 1), "campaign", "Cleared.")
        self.player.send("page.redraw")

    def backup(self):
        return backup_of(self.player)

    def copy_for_players(self):
        return file_of(public_matter(self.player.campaign))

    def spreadsheet(self):
        file = downloaded(self.player.send("campaign.roster", game="dishonor", cells=False))
        header, *rows = csv.reader(io.StringIO(file.lstrip("\ufeff")))
        label, value = self.new_value()
        self.luck.choice(rows)[header.index(label)] = value
        csv.writer(text := io.StringIO()).writerows([header, *rows])
        return text.getvalue()

    def link(self, subject):
        self.player.go(f"share/{subject}")
        if subject[:4] != "bout" and self.luck.random() < 0.5:
            self.player.fill("In full")
        return "#/" + route_of(link_on(self.player))

    def sheet_link(self):
        return self.link(f"sheet/{self.someone()}")

    def roster_link(self):
        return self.link("roster")

    def bout_link(self):
        bouts = list(self.player.campaign.bouts)
        return self.link(f"bout/{self.luck.choice(bouts)}") if bouts else self.sheet_link()

    def take(self, sent):
        self.player.go(sent[2:]) if sent[:2] == "#/" else choose_file(self.player, sent)
        if button := self.player.page.select_one("#view .primary"):
            self.player.press(button)


def cells(campaign):
    return {
        (sheet.identity, field, getattr(sheet, field))
        for sheet in campaign.sheets.values()
        for field in FIELDS.values()
    }


def booked(campaign):
    """Each bout that has been settled, as often as it has."""
    settled = [linked.origin_of(campaign, id) for id, b in campaign.bouts.items() if b.settled]
    return settled + [origin for each in campaign.cleared.values() for origin in each.origins]


def contents(campaign):
    months = {("month", number) for number in range(len(campaign.months))}
    bouts = {linked.origin_of(campaign, id) for id in campaign.bouts}
    # Orders are there until their month has ended.
    ordered = [each.month for each in campaign.orders.values() if each.written]
    months |= {("orders", each) for each in (*range(1, campaign.month_number), *ordered)}
    return cells(campaign) | months | bouts | {("settled", each) for each in booked(campaign)}


def check_ledgers(campaign):
    """A win is on a sheet no more often than the campaign has settled bouts to account for it."""
    wins = sum(len(sheet.ledger) for sheet in campaign.sheets.values())
    wins += sum(len(line.ledger) for month in campaign.months for line in month)
    assert campaign.for_players or wins <= len(booked(campaign))


def check_levels(campaign, levels):
    """Only a month's end moves a Social Level, and only by one."""
    for sheet in campaign.sheets.values():
        assert abs(sheet.social_level - levels[sheet.identity]) <= len(campaign.months)


def still_has(held, work, written_over):
    """A cell's value may give way only to one whose writer had it before him."""
    if work in held or ("settled", work) in held:
        return True
    return any(still_has(held, later, written_over) for later in written_over.get(work, ()))


def note_edits(written_over, old, new):
    for cell in new - old:
        for was in old:
            if was[:2] == cell[:2]:
                written_over.setdefault(was, set()).add(cell)


PLAY = [Device.edit] * 5 + [Device.duel, Device.orders, Device.end_month] * 2
PLAY += [Device.undo, Device.reload, Device.clear]
SEND = [Device.backup, Device.sheet_link, Device.bout_link] * 2
SEND += [Device.spreadsheet, Device.roster_link, Device.copy_for_players]


def typed_in(spreadsheet):
    rows = csv.DictReader(io.StringIO(spreadsheet))
    return {
        (row["Identity"], field, row[label] if label == "Notes" else int(row[label]))
        for row in rows
        for label, field in FIELDS.items()
    }


def play(seed, steps=36):
    luck, numbers = random.Random(seed), iter(range(30, 199))
    start = backup_of(edited(Player("sheets").tap("Add three samples"), "Player", "Ann"))
    first, second = (restore(Player(seed=luck.random()), start) for _ in range(2))
    devices = [Device(each, luck, numbers) for each in (first, second)]
    levels = {sheet.identity: sheet.social_level for sheet in first.campaign.sheets.values()}
    post, written_over = {each: [] for each in devices}, {}
    for _ in range(steps):
        device, other = luck.sample(devices, 2)
        before = device.player.campaign
        if luck.random() < 0.5:
            (deed := luck.choice(PLAY))(device)
            after = device.player.campaign
            if deed is Device.undo:
                device.work -= contents(before) - contents(after)
                device.work &= set().union(*map(contents, device.campaigns()))
            else:
                note_edits(written_over, cells(before), cells(after))
                device.work |= contents(after) - contents(before)
        else:
            post[device].append(sent := (deed := luck.choice(SEND))(other))
            if deed is Device.spreadsheet:
                note_edits(written_over, cells(other.player.campaign), typed_in(sent))
            # What was sent long ago may come again.
            device.take(luck.choice([sent, sent, luck.choice(post[device])]))
        print(f"Device {devices.index(device)}, {deed.__name__}: {device.player.result}")
        campaigns = device.campaigns()
        held = set().union(*map(contents, campaigns))
        lost = [each for each in device.work if not still_has(held, each, written_over)]
        assert not lost
        for campaign in campaigns:
            months = [entry.ends_month for entry in campaign.log if entry.ends_month]
            twice = [each for each, n in Counter(booked(campaign) + months).items() if n > 1]
            assert not twice
            check_ledgers(campaign)
            check_levels(campaign, levels)
        # A copy for players is looked at, and then the referee goes back to his own.
        if device.player.campaign.for_players:
            device.player.send("campaign.open", id=before.id)


@pytest.mark.parametrize("seed", usually(2, range(5)))
def test_no_work_is_lost_and_nothing_is_booked_twice(seed):
    play(seed)


def edited(player, label, value):
    return player.go("sheets/1").tap("Edit").fill(label, value).tap("Save")


def pair():
    laptop = Player("sheets").tap("Add three samples")
    return [Device(each, None, None) for each in (laptop, restore(Player(), backup_of(laptop)))]


def public_link(device):
    return route_of(link_on(device.player.go("share/sheet/1")))


def test_a_sheet_goes_to_and_fro_by_link_until_both_have_changed_it():
    laptop, phone = pair()
    for value, (sender, reader) in enumerate([(laptop, phone), (phone, laptop)] * 2, 30):
        edited(reader.player, "Notes", "Mine")
        edited(edited(sender.player, "Marksmanship", value), "Horsemanship", value)
        jean = reader.player.go(public_link(sender)).tap("Update Jean").sheet("Jean")
        assert (jean.marksmanship, jean.notes) == (value, "Mine")
    edited(laptop.player, "Marksmanship", 5)
    edited(edited(phone.player, "Horsemanship", 6), "Horsemanship", 7)
    edited(edited(phone.player, "Horsemanship", 8), "Horsemanship", 9)
    laptop.take("#/" + public_link(phone))
    assert laptop.player.sheet("Jean").marksmanship == 5
    assert "may lack changes made here" in laptop.player.go(public_link(phone)).text
    assert laptop.player.tap("Use the link’s values").sheet("Jean").horsemanship == 9


def test_a_wound_does_not_come_by_the_sheet_and_again_by_the_bout():
    laptop, phone = pair()
    laptop.player.go("duel/new").tap("Begin the duel").tap("Run to the end").tap("Apply")
    for subject in ("roster", "bout/4") * 2:
        phone.take("#/" + route_of(link_on(laptop.player.go(f"share/{subject}"))))
    assert phone.player.campaign.sheets == laptop.player.campaign.sheets


def players_link(device):
    """As format 2 sent one."""
    campaign = device.player.campaign
    sheet, omits = publishing.own_sheet(campaign.sheets["1"])
    progress = progress_of(campaign, ["1"])
    parcel = links.Parcel(sheets=(sheet,), campaign=campaign.name, omits=omits, progress=progress)
    return f"open/{links.encode(parcel)}"


@pytest.mark.parametrize("link", [public_link, players_link])
def test_next_months_sheets_do_not_come_into_this_one(link):
    laptop, phone = pair()
    edited(laptop.player, "Player", "Ann")
    before = phone.player.campaign.sheets
    laptop.end_month()
    assert "import its sender’s backup" in phone.player.go(link(laptop)).text
    assert phone.player.tap("Keep what is here").campaign.sheets == before


def test_a_copy_that_was_opened_beside_comes_home_as_the_same_campaign():
    laptop, phone = pair()
    edited(laptop.player, "Notes", "Here")
    edited(phone.player, "Notes", "There")
    phone.take(laptop.backup())
    phone.end_month()
    laptop.take(phone.backup())
    assert [(c.name, c.month_number) for c in laptop.campaigns()] == [("My campaign", 2)]

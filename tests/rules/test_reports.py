"""A report accounts for all that changed on its sheet, and holds nothing that is another's."""

from dataclasses import replace
from random import Random

import pytest

from rules.campaign import Campaign, Rulings
from rules.dice import RandomDice
from rules.dishonor import status
from rules.dishonor.calendar import WEEKS, Event, Month
from rules.dishonor.character import SKILLS, roll_character
from rules.dishonor.options import Options
from rules.dishonor.orders import DUELS, Judgement, Orders, Week
from rules.dishonor.purse import Club, Purse
from rules.month import reports
from rules.month.orders import Court
from rules.month.resolution import resolve

ROOT = bytes(32)
PLAYERS, CLOSED, HIDDEN = ("1", "2", "3"), "4", "5"
EVENTS = (
    Event(1, "The Joust", prize=2, monthly=True),
    Event(2, "The Ball", "occasion", "etiquette", prize=1, monthly=True),
    Event(3, "The Chase", "steeplechase", "horsemanship", monthly=True),
)


def court(seed):
    dice, rulings = RandomDice(seed), Rulings(Options(purses=True, clubs=True))
    sheets = (
        replace(
            roll_character(f"Name{id}", id + 1, dice)[0],
            identity=f"id{id}",
            player=f"Secret{id}" if str(id) in PLAYERS else "",
            visibility="hidden" if str(id) == HIDDEN else "closed",
            notes="Notes",
            purse=Purse(10 * id, id),
            club="The Club",
        )
        for id in range(1, 6)
    )
    clubs = (Club("The Club", 1, 5, 2),)
    campaign = Campaign("c", "Court", rulings, month=Month(events=EVENTS), clubs=clubs)
    return campaign.with_new_sheets(*sheets)


def ordered(campaign, random):
    living = list(Court(campaign).living)

    def orders(id):
        judgement = Judgement(random.randint(-3, 9), 7, reply=f"Secret{id}")
        choices = [
            *map(Week, ("idle", "rest", "carouse", "event", "event")),
            Week("train", random.choice(SKILLS)),
            Week("court", patron=random.choice(living)),
            Week("other", words=f"Secret{id}", judgement=judgement),
        ]
        duel = replace(random.choice(DUELS), week=random.choice(WEEKS), foe=random.choice(living))
        weeks = tuple(random.choices(choices, k=4))
        return Orders(campaign.month_number, weeks, challenges=(duel,), accepts="any")

    return replace(campaign, orders={id: orders(id) for id in living if random.random() < 0.9})


def meddled(campaign, random):
    """The referee changes a sheet by hand."""
    id, sheet = random.choice(list(Court(campaign).living.items()))
    purse = replace(sheet.purse, brought_forward=sheet.purse.brought_forward + 3).booked(2, "Gift")
    changed = replace(sheet, etiquette=sheet.etiquette + 1, endurance=1, purse=purse)
    return campaign.with_sheet(id, status.award(changed, 2, "A bow"))


def months(seed):
    """Each month's reports, with the sheet as the last month left it and as this one did."""
    campaign, random = court(seed), Random(seed)
    for number in range(1, 5):
        opening = meddled(campaign, random) if number > 1 else campaign
        ended = resolve(ordered(opening, random), ROOT).campaign
        for id in PLAYERS:
            report = reports.kept(ended, number, f"id{id}")
            assert (report is None) == campaign.sheets[id].dead
            if report:
                yield id, report, campaign.sheets[id], ended.sheets[id]
        campaign = ended


@pytest.mark.parametrize("seed", range(12))
def test_a_reports_figures_equal_the_change_in_the_sheet(seed):
    for _, report, before, after in months(seed):
        figures = dict(reports.figures(before))
        for change in (*report.by_hand, *report.changes):
            assert figures[change.what] == change.before
            figures[change.what] = change.after
        booked = sum(line.crowns for line in report.purse.ledger)
        assert int(figures["crowns"]) + booked == after.purse.crowns
        for name in (*SKILLS, "endurance", "club"):
            assert figures[name] == str(getattr(after, name))
        assert (report.level, report.next_level) == (before.social_level, after.social_level)
        reckoned = replace(after, social_level=report.level, ledger=report.ledger)
        assert status.next_level(reckoned) == report.next_level
        assert report.condition == after.condition
        if not any(each.action == "rest" for each in report.weeks):
            lost = sum(one.suffered for duel in report.duels for one in duel.passes)
            moved = [each for each in report.changes if each.what == "endurance"]
            assert sum(int(each.before) - int(each.after) for each in moved) == lost


def test_a_report_holds_nobody_elses_private_matter():
    met = set()
    for id, report, _, _ in (each for seed in range(12) for each in months(seed)):
        private = "Notes", f"Name{HIDDEN}", *(f"Secret{n}" for n in "12345" if n != id)
        assert not [each for each in private if each in repr(report)]
        for duel in report.duels:
            met.add(duel.foe)
            if duel.foe in (f"Name{CLOSED}", "A stranger"):
                assert len(duel.endurance) <= 1
                assert all(not one.foe_dice and one.dealt <= 1 for one in duel.passes)
            else:
                assert all(one.foe_dice for one in duel.passes)
    assert {f"Name{CLOSED}", "A stranger", "Name1"} <= met


def test_a_campaign_keeps_twelve_months_and_tells_what_has_changed_since_the_last():
    campaign = court(0)
    for _ in range(14):
        campaign = resolve(campaign, ROOT).campaign
    assert list(map(int, campaign.reports)) == list(range(3, 15))
    hurt = replace(campaign.sheets["1"], endurance=1)
    older, newest = (reports.to_send(campaign, ROOT, number, hurt) for number in (3, 14))
    assert (older.since, [each.after for each in newest.since]) == ((), ["1"])
    assert older.dice.secret != newest.dice.secret

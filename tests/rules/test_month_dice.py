"""The month's dice: what they follow from, and how a player's device checks them."""

import hashlib
import hmac
import re
from dataclasses import replace
from pathlib import Path

import pytest

from rules.campaign import Campaign
from rules.dishonor.calendar import Event, Month
from rules.dishonor.orders import Challenge, Orders
from rules.dishonor.rolls import DiceReport, Rolls
from rules.errors import RuleError
from rules.month.checking import MONTHS_KEPT, Seals, check, dice_report, noted
from rules.month.letters import Call
from rules.month.orders import give
from rules.month.resolution import resolve
from rules.month.sealing import MonthDice, seal, secret_of
from tests.rules.test_month import ENTER, man, weeks

PAGE = (Path(__file__).parents[2] / "docs/sealed-dice.md").read_text(encoding="utf-8")
ROOT = bytes(range(32))
FOILS = Event(1, "The Foils", "tournament")


def court(*others):
    """Ann and Bob enter the Foils and fight in week 2. The others only enter."""
    sheets = *map(man, others), man("Ann"), man("Bob")
    campaign = Campaign("c", "C", month=Month(events=(FOILS,))).with_new_sheets(*sheets)
    *_, ann, bob = campaign.sheets
    orders = dict.fromkeys(campaign.sheets, weeks(ENTER))
    duel = Challenge(2, bob, "pistols", "first blood")
    return give(campaign, orders | {ann: weeks(ENTER, challenges=(duel,))})


def report(campaign, identity="ann"):
    return dice_report(resolve(campaign, ROOT).campaign, ROOT, 1, identity)


def faces_by_the_manual(secret, seed, count):
    """A checker that uses none of Salle's code."""
    blocks = (hashlib.sha256(secret + seed.encode() + n.to_bytes(4, "big")) for n in range(200))
    faces = (str(byte % 6 + 1) for block in blocks for byte in block.digest() if byte < 252)
    return "".join(faces)[:count]


def test_the_manuals_worked_example():
    example = PAGE.partition("### A worked month")[2]
    secret = hmac.digest(ROOT, b"salle month 1", "sha256")[:16]
    assert re.findall("[0-9a-f]{32,}", example) == [
        secret.hex(),
        hashlib.sha256(secret).hexdigest(),
    ]
    rows = re.findall(r"\| `(.+?)` \| `(\d+)` \|", example)
    assert [faces_by_the_manual(secret, seed, len(faces)) for seed, faces in rows] == [
        faces for _, faces in rows
    ]
    sent = {each: report(court(), each) for each in ("ann", "bob")}
    assert sent["ann"].secret == secret.hex()
    assert rows == [
        (f"{rolls.week} {rolls.kind} {who} {rolls.foe}".strip(), rolls.faces)
        for who, each in sent.items()
        for rolls in each.rolls
    ]


def test_the_rolls_that_he_is_sent_are_those_of_his_bouts():
    contest, duel = (each.play for each in resolve(court(), ROOT).bouts.values())
    for side, identity in enumerate(("ann", "bob")):
        thrown = (
            [each.roll for each in contest.checks[side].values()],
            [r[side] for r in duel.rolls],
        )
        faces = ["".join(str(face) for roll in each for face in roll.faces) for each in thrown]
        assert [each.faces for each in report(court(), identity).rolls] == faces


def test_no_entrant_name_or_order_of_sheets_changes_his_rolls():
    renamed = replace(court(), month=Month(events=(replace(FOILS, name="The Sabres"),)))
    crowd = court(*(f"M{number}" for number in range(70)))
    assert report(court()) == report(court("Cy")) == report(renamed) == report(crowd)


def test_each_root_and_month_has_a_secret_of_its_own_which_is_never_stored():
    after = resolve(court(), ROOT).campaign
    secrets = {secret_of(after, root, n) for root in (ROOT, bytes(32)) for n in (1, 2)}
    assert len(secrets) == 4
    assert [each for each in secrets if each in repr(after)] == []
    assert dice_report(after, bytes(32), 1, "ann") is None
    with pytest.raises(RuleError, match="without the campaign's root"):
        resolve(court())


def test_a_month_sealed_in_format_2_keeps_its_secret_and_the_next():
    first, second = "ab" * 16, "cd" * 16
    campaign = replace(court(), month=Month(None, (FOILS,), first, second))
    with pytest.raises(RuleError, match="must not hold"):
        Call("c", 1, campaign.month)
    for _ in range(2):
        campaign = resolve(campaign, ROOT).campaign
    assert [dice_report(campaign, ROOT, n, "ann").secret for n in (1, 2)] == [first, second]
    assert secret_of(campaign, ROOT) == secret_of(court(), ROOT, 3)


def test_two_devices_agree_on_the_bouts_and_a_copy_has_others():
    def identities(root):
        return {each.identity for each in resolve(court(), root).campaign.bouts.values()}

    assert identities(ROOT) == identities(ROOT)
    assert len(identities(ROOT) | identities(bytes(32))) == 4


def test_meeting_again_never_replays_the_dice():
    secret = secret_of(court(), ROOT)
    dice = MonthDice(secret)
    asked = [(2, "swords", "ann", "bob")] * 2 + [(3, "swords", "ann", "bob"), (2, "swords", "ann")]
    assert len({dice.of(*each).roll(20).faces for each in asked}) == 4
    again = dice.thrown_by("ann")[1]
    assert again.faces == faces_by_the_manual(bytes.fromhex(secret), "2 swords ann bob #1", 20)
    seals = noted(Seals(), 1, seal(secret))
    assert check(seals, 1, DiceReport(secret, dice.thrown_by("ann")), "ann").finding == "checked"
    assert check(seals, 1, DiceReport(secret, (again,)), "ann").wrong == (again,)


def test_a_check_says_what_did_not_hold():
    true = report(court())
    seals = noted(Seals(), 1, seal(true.secret))
    first, last = true.rolls
    altered = replace(last, faces=last.faces[:-1] + str(int(last.faces[-1]) % 6 + 1))
    assert check(seals, 1, true, "ann") == ("checked", ())
    assert check(seals, 1, replace(true, rolls=(first, altered)), "ann") == (
        "other rolls",
        (altered,),
    )
    assert check(seals, 1, report(court(), "bob"), "ann").finding == "other rolls"
    assert check(seals, 1, replace(true, secret="0" * 32), "ann").finding == "other secret"
    assert check(seals, 1, None, "ann").finding == "no report"
    assert check(Seals(), 1, true, "ann").finding == "no seal"


def test_only_the_first_seal_counts_and_only_if_it_came_before_the_report():
    true, other = report(court()), seal("0" * 32)
    resealed = noted(noted(Seals(), 1, other), 1, seal(true.secret))
    assert check(resealed, 1, true, "ann").finding == "other secret"
    late = noted(noted(Seals(), 2, other), 1, seal(true.secret))
    assert check(late, 1, true, "ann").finding == "no seal"
    for number in range(3, 40):
        late = noted(late, number, other)
    assert len(late.by_month) == MONTHS_KEPT


def test_a_month_resolved_after_its_reports_is_a_correction_with_the_same_dice():
    before = give(court(), {"2": Orders(1)})
    again = dice_report(resolve(before, ROOT, months_sent=1).campaign, ROOT, 1, "ann")
    assert (again.corrected, report(court()).corrected) == (True, False)
    assert again.rolls == report(court()).rolls


@pytest.mark.parametrize("faces", ["17", "1 2", "1" * 4001])
def test_rolls_hold_only_faces(faces):
    with pytest.raises(RuleError, match=r"1 to 6|number of dice"):
        Rolls(1, "swords", faces)

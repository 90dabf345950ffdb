"""The Gazette's writing, over many seeded months: complete, true, well set and never the same."""

import random
import re
from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

from rules import linked
from rules.campaign import Campaign, Rulings, settle
from rules.dates import Date
from rules.dice import RandomDice
from rules.dishonor import duel
from rules.dishonor.calendar import Event, Month
from rules.dishonor.character import at_endurance
from rules.dishonor.chronicle import Affair, Gazette, Passage, Side
from rules.dishonor.orders import MILDEST_FIRST, Challenge, Orders, Week
from rules.dishonor.purse import Club, Post, Purse
from rules.month import publishing, turnover
from rules.month.orders import Court, give
from rules.month.resolution import resolve
from tests.exhaustive import usually
from tests.rules.test_month import ALL_ON, court, man
from tests.seeded import seeded
from web.dishonor.month.gazette import report, stories
from web.dishonor.month.gazette.composing import compose
from web.dishonor.month.gazette.grammar import filled, named
from web.dishonor.month.gazette.voice import GROUPS, Voice, wordings
from web.screens.share.reports import bout_in_short

FIRST = ["Anne", "Blaise", "Cléo", "Denis", "Éloi", "Fay", "Guy", "Hélène", "Ives", "Julie"]
LAST = ["Aubry", "Bart", "Corbin", "Dumas", "Eyre", "Favre", "Gros", "Huet", "Isard", "Joly"]
NAMES = [f"{first} {LAST[(n + turn) % 10]}" for turn in range(10) for n, first in enumerate(FIRST)]
CLUBS = Club("The Lantern", 1, 1, 2), Club("The Heron", 1, 2, 3), Club("The Anvil", 1, 0, 1)
EVENTS = (
    Event(1, "The Provost’s Foils", prize=2, monthly=True),
    Event(2, "The Queen’s Ball", "occasion", "etiquette", prize=2, monthly=True),
    Event(3, "The Candle Wager", "wager", "marksmanship", prize=2, monthly=True),
    Event(4, "The Long Chase", "steeplechase", "horsemanship", prize=2, monthly=True),
)


def ended(campaign, months_sent=0):
    """The month resolved, and its Gazette written."""
    campaign = resolve(campaign, bytes(32), months_sent).campaign
    number = len(campaign.months)
    written = Gazette("The Gazette", tuple(compose(campaign, number, 1)))
    return replace(campaign, gazettes={**campaign.gazettes, str(number): written})


def latest(campaign):
    return report.issue(campaign, str(len(campaign.months)))


def paragraphs(issue):
    return [text for _, texts in issue.columns for text in texts]


def busy_orders(pick, campaign, id, living, fashion):
    """Everyone is out every week and challenges someone, and some have things to say."""
    number, others = campaign.month_number, [each for each in living if each != id]
    choices = Week("carouse"), Week("event"), Week("court", patron=pick.choice(others))
    kind = pick.choice(["swords", "swords", "pistols", "exhibition", "repartee"])
    challenge = Challenge(
        pick.randint(1, 4),
        pick.choice(others),
        *(fashion or (kind, pick.choices(MILDEST_FIRST, (3, 6, 4, 1))[0])),
        taunt=f"Taunt {id}/{number}" * (pick.random() < 0.3),
    )
    return Orders(
        number,
        tuple(pick.choices(choices, k=4)),
        club=pick.choice([None, None, None, pick.choice(CLUBS).name]),
        challenges=(challenge,),
        accepts=pick.choice(["any", "any", "short of death", "bloodless"]),
        gazette_letter=f"Letter {id}/{number}" * (pick.random() < 0.3),
        anonymous=pick.random() < 0.5,
    )


@cache
@seeded("a season")
def season(seed, size, months=5, fashion=()):
    """Each of the dead is followed by an heir, and wounds heal. A `fashion` is everyone's duel."""
    pick, names = random.Random(seed), iter(NAMES)

    def rolled(player):
        name = next(names)
        more = {"player": player, "purse": Purse(500, 90), "club": pick.choice(CLUBS).name}
        identity = f"s{seed}n{NAMES.index(name)}"
        return man(name, pick.randint(1, 12), pick.randint(9, 13), identity=identity, **more)

    month = Month(Date(1631, 1), EVENTS)
    campaign = Campaign(f"c{seed}", "Belrive", Rulings(ALL_ON), month=month, clubs=CLUBS)
    for _ in range(months):
        playing = {sheet.player for sheet in Court(campaign).living.values()}
        seats = (f"P{n}" for n in range(size) if f"P{n}" not in playing)
        campaign = campaign.with_new_sheets(*map(rolled, seats))
        living = Court(campaign).living
        campaign = campaign.with_sheets({id: replace(e, endurance=100) for id, e in living.items()})
        orders = {id: busy_orders(pick, campaign, id, living, fashion) for id in living}
        campaign = ended(give(campaign, orders))
    return campaign


_NAME = "|".join([*NAMES, *(each.name for each in (*CLUBS, *EVENTS)), r"\w+ 1631", r"\d+"])
_NAMES = re.compile(rf"(?:{_NAME})(?:(?:, | and )(?:{_NAME}|\w+ others))*")


def sentences(campaign, number):
    """With every name, list of names, figure and player's words taken out."""
    texts = paragraphs(report.issue(campaign, str(number)))
    bare = (_NAMES.sub("X", re.sub("“.*”", "Q", text)) for text in texts)
    return [sentence for text in bare for sentence in re.split(r"(?<=\.) ", text)]


def in_three_issues(campaign):
    issues = [sentences(campaign, number) for number in range(1, campaign.month_number)]
    return [Counter(a + b + c) for a, b, c in zip(issues, issues[1:], issues[2:], strict=False)]


@pytest.mark.parametrize("seed", usually(4, range(12)))
def test_no_sentence_repeats_within_three_issues_of_a_busy_court(seed):
    for said in in_three_issues(season(seed, 16)):
        assert said.total() > 150
        assert [sentence for sentence, times in said.items() if times > 1] == []


@pytest.mark.parametrize(
    "fashion",
    [("swords", "first blood"), ("swords", "until one yields"), ("repartee",), ("exhibition",)],
)
def test_nor_when_all_sixteen_ask_for_the_same_duel_every_month(fashion):
    for said in in_three_issues(season(0, 16, 4, fashion)):
        assert [sentence for sentence, times in said.items() if times > 1] == []


def test_a_court_of_sixty_repeats_itself_little_and_evenly():
    (said,) = in_three_issues(season(0, 60, 3))
    assert len(said) > 0.9 * said.total()
    assert max(said.values()) <= 3


@pytest.mark.parametrize("seed", usually(4, range(12)))
def test_each_death_and_heir_is_told_once_and_club_going_is_one_paragraph(seed):
    campaign = season(seed, 16)
    issues = [report.issue(campaign, number) for number in campaign.gazettes]
    notices = [text for issue in issues for text in issue.column("deaths")]
    dead = [sheet.name for sheet in campaign.sheets.values() if sheet.dead]
    assert dead
    assert sorted(re.search("|".join(NAMES), text)[0] for text in notices) == sorted(dead)
    heirs = [(n, each) for n, told in campaign.chronicles.items() for each in told.newcomers]
    assert [each.name for _, each in heirs] == NAMES[16 : len(campaign.sheets)]
    for number, heir in heirs:
        assert heir.heir_to in dead
        assert heir.name in issues[int(number) - 1].column("society")[0]
    for issue in issues:
        texts = set(paragraphs(issue)) - set(notices)
        assert sum(any(club.name in text for club in CLUBS) for text in texts) == 1


def test_no_phrase_gives_anyone_a_sex_or_is_more_than_one_sentence():
    sexed = r"\b(he|she|his|hers?|him|himself|herself|m[ae]n|wom[ae]n|lady|gentlem[ae]n|sir)\b"
    texts = [each.text for group in GROUPS.values() for line in group for each in wordings(line)]
    assert [text for text in texts if re.search(sexed + r"|\. |  ", text, re.IGNORECASE)] == []
    assert [text for text, times in Counter(texts).items() if times > 1] == []


@pytest.mark.parametrize(
    ("phrase", "names", "wanted"),
    [
        ("{n} rode best.", ["le Comte"], "Le Comte rode best."),
        ("It went to {n}.", ["le Comte"], "It went to le Comte."),
        ("It went to {n}.", ["Hugh Vane, Esq."], "It went to Hugh Vane, Esq."),
        ("{n} won.", ["Hugh Vane, Esq."], "Hugh Vane, Esq., won."),
        ("{n} won.", ["Hugh Vane, Esq.", "Ann"], "Hugh Vane, Esq., and Ann won."),
        ("{n} won.", ["Ann", "Hugh Vane, Esq.", "Cy"], "Ann; Hugh Vane, Esq.; and Cy won."),
        ("{n} won.", ["Ann", "Bob", "Cy"], "Ann, Bob and Cy won."),
        ("{n} won.", ["a stranger", "{n}", "a stranger"], "{n} and two strangers won."),
    ],
)
def test_names_begin_and_end_sentences_properly(phrase, names, wanted):
    assert filled(phrase, {"n": named(names)}) == wanted


def trio():
    """In its second month."""
    ann = man("Ann", club="The Lantern", posts=(Post("Cornet"),))
    return ended(court(ann, man("Bob", player="Q"), man("Cy", player="R")))


def wounded_to_death(campaign, id="1"):
    return campaign.with_sheet(id, at_endurance(campaign.sheets[id], -1, ALL_ON))


def fatal_duel(campaign):
    ann, bob = (duel.duellist(campaign.sheets[id], "marksmanship", id) for id in "12")
    sides = replace(ann, skill=1), replace(bob, skill=20)
    return duel.fight(duel.Duel("pistols", sides, "to the death"), RandomDice(1))


def killed_at_the_table(campaign):
    campaign = campaign.with_new_play(fatal_duel(campaign))
    return settle(campaign, campaign.newest, "A duel")


def killed_by_link(campaign):
    return settle(*linked.take_in(campaign, fatal_duel(campaign), "abc"), "A duel")


@pytest.mark.parametrize(
    ("kill", "name", "by_bob"),
    [
        (wounded_to_death, "Ann", False),
        (killed_at_the_table, "Ann", True),
        (killed_by_link, "Ann", True),
        (lambda c: killed_at_the_table(c).without_sheet("1"), "Ann", True),
        (lambda c: c.with_new_sheets(man("Dot", endurance=0, dead=True)), "Dot", False),
    ],
)
def test_a_death_has_one_notice_however_it_came(kill, name, by_bob):
    campaign = ended(kill(trio()))
    (notice,) = latest(campaign).column("deaths")
    assert name in notice
    assert ("Bob" in notice) == by_bob
    assert name in latest(campaign).column("lead")[0]
    assert name not in " ".join(paragraphs(latest(ended(campaign))))


def test_someone_who_died_before_deaths_were_recorded_is_not_mourned_again():
    campaign = ended(wounded_to_death(trio()))
    chronicles = {key: replace(each, deaths=()) for key, each in campaign.chronicles.items()}
    assert not latest(ended(replace(campaign, chronicles=chronicles))).column("deaths")


def test_an_heir_and_a_newcomer_are_announced_once():
    campaign = ended(wounded_to_death(trio())).with_new_sheets(man("Dot"), man("Eve", player="S"))
    campaign = ended(campaign)
    heir, newcomer = latest(campaign).column("society")[0].split(". ")
    assert set(re.findall("Ann|Dot|Eve", heir)) == {"Ann", "Dot"}
    assert re.findall("Ann|Dot|Eve", newcomer) == ["Eve"]
    assert not ended(campaign).chronicles["4"].newcomers
    assert not campaign.chronicles["1"].newcomers


def test_a_correction_says_that_it_is_one():
    first, again = (latest(ended(trio(), months_sent)) for months_sent in (1, 2))
    assert (first.corrected, again.corrected) == (False, True)
    assert "correction" in again.column("notices")[0]
    assert again.column("notices")[1:] == first.column("notices")


@pytest.mark.parametrize("fate", ["", "falls"])
def test_a_duel_that_never_began_is_no_meeting(fate):
    told = Affair(0, "1", "swords", "first blood", (Side("A"), Side("B", fate)))
    for edition in range(3):
        (text,) = stories.affair(Voice("any", edition), told)
        assert re.search("were to have had|Nothing came of", text)


@pytest.mark.parametrize("deleted", [False, True])
def test_the_hidden_are_never_named_even_once_deleted(deleted):
    campaign = trio()
    campaign = campaign.with_sheet("1", replace(campaign.sheets["1"], visibility="hidden"))
    campaign = ended(killed_at_the_table(campaign))
    campaign = campaign.without_sheet("1") if deleted else campaign
    text = " ".join(each.text for each in compose(campaign, 2, 2))
    assert "stranger" in text
    assert "Ann" not in text


def hidden_and_deleted(campaign, id):
    hidden = replace(campaign.sheets[id], visibility="hidden")
    return turnover.deleting(campaign.with_sheet(id, hidden), id)


def published(campaign):
    return repr(publishing.public_matter(report.all_written(campaign)))


def test_one_hidden_and_deleted_after_his_death_is_in_no_gazette_that_is_yet_to_be_written():
    campaign = replace(ended(killed_at_the_table(trio())), gazettes={})
    assert "Ann" in published(campaign)
    assert "Ann" not in published(hidden_and_deleted(campaign, "1"))


def test_one_who_came_hidden_fought_and_was_deleted_within_a_month_is_never_named():
    campaign = trio().with_new_sheets(man("Zorro", visibility="hidden"))
    id = campaign.newest
    sides = tuple(duel.duellist(campaign.sheets[each], "etiquette", each) for each in (id, "2"))
    campaign = campaign.with_new_play(duel.fight(duel.Duel("repartee", sides), RandomDice(1)))
    bout = campaign.newest
    campaign = ended(turnover.deleting(settle(campaign, bout, "Repartee with Zorro"), id))
    assert "stranger" in " ".join(paragraphs(latest(campaign)))
    assert "Zorro" not in published(campaign) + repr(campaign.reports)
    assert "Zorro" not in repr(bout_in_short(campaign, bout))
    unplayed = replace(campaign, sheets={"2": replace(campaign.sheets["2"], player="")})
    assert not publishing.replays(unplayed)


def with_words(campaign, text):
    number = str(len(campaign.months))
    own = Gazette("The Gazette", (Passage("society", "own", text, own=True),))
    return replace(campaign, gazettes={**campaign.gazettes, number: own})


def test_deleting_a_hidden_namesake_takes_nothing_out_of_the_gazettes():
    campaign = with_words(trio(), "Ann is much admired.").with_new_sheets(man("Ann"))
    campaign = hidden_and_deleted(campaign, campaign.newest)
    assert "Ann is much admired." in published(campaign)
    assert "Ann is much admired." in published(turnover.deleting(campaign, "1"))


def test_a_deleted_name_is_withheld_only_from_his_own_months_and_the_words_are_kept():
    before = with_words(trio(), "Ann is much admired.")
    campaign = hidden_and_deleted(before, "1")
    assert campaign.gazettes == before.gazettes
    later = published(with_words(ended(ended(campaign)), "Ann was her name."))
    assert "A stranger is much admired." in later
    assert "Ann was her name." in later


@pytest.mark.parametrize("in_a_duel", [False, True])
def test_a_death_is_told_once_though_the_sheet_is_deleted_before_the_month_ends(in_a_duel):
    campaign = trio()
    by_hand = campaign.with_sheet("1", replace(campaign.sheets["1"], endurance=0, dead=True))
    campaign = killed_at_the_table(campaign) if in_a_duel else by_hand
    campaign = ended(ended(turnover.deleting(campaign, "1")))
    deaths = [death for each in campaign.chronicles.values() for death in each.deaths]
    assert [(each.name, bool(each.foe)) for each in deaths] == [("Ann", in_a_duel)]


def test_someone_hidden_after_it_was_written_is_taken_out_wherever_the_name_stands():
    hidden = man("le Comte", identity="a"), man("Hugh Vane, Esq.", identity="b")
    hide = publishing.name_hider(court(*(replace(each, visibility="hidden") for each in hidden)))
    told = hide("Le Comte met Hugh Vane, Esq. It went to le Comte.")
    assert told == "A stranger met a stranger. It went to a stranger."

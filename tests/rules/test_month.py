"""A month of orders, by the rules alone."""

import random
from dataclasses import replace

import pytest

from rules.campaign import Campaign, Entry, Rulings, settle
from rules.dates import Date
from rules.dice import RandomDice
from rules.dishonor import contests, duel, status
from rules.dishonor.calendar import Event, Month
from rules.dishonor.causes import open_causes
from rules.dishonor.character import MAX_LEDGER, SKILLS, VALUES, Award, fresh
from rules.dishonor.options import Options
from rules.dishonor.orders import MILDEST_FIRST, Challenge, Judgement, Orders, Week
from rules.dishonor.purse import Club, Post, Purse
from rules.errors import RuleError
from rules.month import clubs, sealing
from rules.month.arrivals import Arrival, sift
from rules.month.letters import Letter
from rules.month.orders import Court, give, judge, repeated, take
from rules.month.resolution import resolve

ALL_ON = Options(purses=True, clubs=True, posts=True)
CLUB = Club("The Lantern", 3, 5, 2)
SHOOT = Event(4, "The Shoot", "wager", "marksmanship", "Simple", prize=2)
SECRET = "00112233445566778899aabbccddeeff"
IDLE, REST, CAROUSE, ENTER = Week(), Week("rest"), Week("carouse"), Week("event")
TRAIN = Week("train")


def man(name, level=4, skill=12, **more):
    values = dict.fromkeys(VALUES, 10) | dict.fromkeys(SKILLS, skill) | {"social_level": level}
    return replace(fresh(name, values), **{"identity": name.lower(), "player": "P", **more})


def court(*sheets, options=ALL_ON, secret=SECRET, **orders):
    """Orders are given by their sheet's name."""
    month = Month(Date(1631, 12), (SHOOT,), secret, SECRET[::-1])
    campaign = Campaign("c", "C", Rulings(options), month=month, clubs=(CLUB,))
    campaign = campaign.with_new_sheets(*sheets)
    ids = {sheet.name: id for id, sheet in campaign.sheets.items()}
    return give(campaign, {ids[name]: each for name, each in orders.items()})


def weeks(*some, **more):
    return Orders(1, (*some, *[IDLE] * (4 - len(some))), **more)


def reasons(outcome, id="1"):
    return [(lapse.week, lapse.reason) for lapse in outcome.diaries[id].lapses]


def test_the_worked_example():
    sheet = man("Ann", skill=13, purse=Purse(30, 20), club=CLUB.name)
    before = court(sheet, Ann=weeks(CAROUSE, CAROUSE, TRAIN, ENTER, triple_support=True))
    foreseen = Court(before).forecast("1")
    assert (foreseen.sheet.status_points, foreseen.to_win) == (5, 2)

    after = resolve(before).campaign
    ((line,),) = after.months
    assert (line.points, line.level, line.next_level) == (7, 4, 4)
    assert [each.crowns for each in line.purse.ledger] == [20, -12, -5, -4, -4]
    assert after.sheets["1"] == replace(sheet, purse=Purse(25, 20), marks=("swordsmanship",))
    assert after.month == Month(Date(1632, 1), (), SECRET[::-1])
    assert after.chronicles["1"].secret == SECRET


def test_a_campaign_with_no_players_or_options_settles_only_status():
    sheets = (
        man("Ann", player="", ledger=(Award(15, "Luck"),), purse=Purse(9, 9), club=CLUB.name),
        man("Bob", player="", endurance=-3, posts=(Post("Captain", 9, 9),)),
        man("Cy", player="", endurance=0, dead=True, ledger=(Award(1, "Luck"),)),
    )
    before = court(*sheets, options=Options())
    now = resolve(before).campaign
    assert list(now.sheets.values()) == [
        replace(sheet, social_level=level, ledger=())
        for sheet, level in zip(before.sheets.values(), (5, 3, 4), strict=True)
    ]
    assert [(line.name, line.points, line.next_level, line.purse) for line in now.months[0]] == [
        ("Ann", 15, 5, None),
        ("Bob", 0, 3, None),
    ]


@pytest.mark.parametrize(("keeps", "level", "crowns"), [(True, 4, 0), (False, 3, -8)])
def test_the_referees_characters_keep_their_level(keeps, level, crowns):
    options = replace(ALL_ON, referee_keeps_level=keeps)
    after = resolve(court(man("Ann"), man("Bob", player=""), options=options)).campaign.sheets
    assert (after["1"].social_level, after["1"].purse.debt) == (3, 8)
    assert (after["2"].social_level, after["2"].purse.crowns) == (level, crowns)


@pytest.mark.parametrize(
    ("crowns", "points", "level", "left"),
    [
        (-388, 3, 4, -400),
        (-389, 4, 4, -397),
        (-392, 4, 4, -400),
        (-393, 4, 3, -393),
        (-393, 0, 3, -393),
        (-393, 15, 3, -393),
    ],
)
def test_support_is_borrowed_up_to_the_limit_and_then_costs_one_level(crowns, points, level, left):
    sheet = man("Ann", purse=Purse(crowns), ledger=(Award(points, "Luck"),))
    after = resolve(court(sheet, Ann=weeks(triple_support=True))).campaign.sheets["1"]
    assert (after.social_level, after.purse.crowns) == (level, left)


def test_posts_and_dues_are_booked_with_no_orders():
    posts = Post("Captain", 3, 10), Post("A mistress", 1, -6)
    sheet = man("Ann", posts=posts, club=CLUB.name)
    (line,) = resolve(court(sheet)).campaign.months[0]
    assert [each.points for each in line.ledger] == [3, 1, 2]
    assert [each.crowns for each in line.purse.ledger] == [10, -6, -8, -5]


def test_what_cannot_be_done_lapses_with_its_reason_and_the_rest_goes_on():
    orders = weeks(CAROUSE, ENTER, TRAIN, club=CLUB.name, challenges=(Challenge(4, "9"),))
    outcome = resolve(court(man("Ann", level=2), Ann=orders))
    assert reasons(outcome) == [
        (0, "The Lantern admits nobody under Social Level 3."),
        (1, "Ann is not a paid-up member of any club."),
        (2, "No event is announced for that week."),
        (4, "The character challenged is no longer in the campaign."),
    ]
    assert outcome.diaries["1"].done == {3: TRAIN}


@pytest.mark.parametrize("at_zero", ["dead", "down"])
def test_the_dead_do_nothing_more_and_the_down_only_rest(at_zero):
    challenges = Challenge(1, "2", "swords", "to the death"), Challenge(4, "2")
    outcome = resolve(
        court(
            man("Ann", skill=20),
            man("Bob", skill=5, endurance=1, strength=1, constitution=99),
            options=replace(ALL_ON, at_zero=at_zero),
            Ann=weeks(challenges=challenges),
            Bob=weeks(TRAIN, TRAIN, IDLE, ENTER, accepts="any"),
        )
    )
    rested = {} if at_zero == "dead" else dict.fromkeys((2, 3, 4), REST)
    assert outcome.diaries["2"].done == {1: TRAIN, **rested}
    assert len(outcome.bouts) == 1
    assert "so there is no duel" in reasons(outcome)[0][1]
    assert outcome.campaign.chronicles["1"].affairs[0].sides[1].dead == (at_zero == "dead")
    assert len(outcome.campaign.months[0]) == (1 if at_zero == "dead" else 2)


@pytest.mark.parametrize(
    ("accepts", "fought"),
    [("any", 3), ("short of death", 2), ("bloodless", 1), ("none", 0)],
)
def test_standing_orders_say_what_is_accepted_and_outlast_their_month(accepts, fought):
    asked = (
        Challenge(1, "2", "exhibition"),
        Challenge(2, "2", "swords", "first blood"),
        Challenge(3, "2", "swords", "to the death"),
    )
    strong = {"strength": 2, "constitution": 99, "endurance": 198}
    first = court(
        man("Ann", **strong),
        man("Bob", player="", **strong),
        Bob=weeks(accepts=accepts, yields_at=25),
    )
    second = give(resolve(first).campaign, {"1": Orders(2, challenges=asked)})
    duels = [each.play for each in resolve(second).bouts.values()]
    assert [bool(each.rolls) for each in duels] == [n < fought for n in range(3)]
    assert [side.yields_at for side in duels[0].sides] == [99, 49]


def test_two_who_challenge_each_other_meet_once_on_the_milder_terms():
    ann = weeks(challenges=(Challenge(2, "2", terms="to the death"),))
    bob = weeks(challenges=(Challenge(2, "1"),), accepts="none")
    (met,) = resolve(court(man("Ann"), man("Bob"), Ann=ann, Bob=bob)).bouts.values()
    assert (met.play.terms, bool(met.play.rolls)) == ("first blood", True)


def test_cause_from_a_repartee_makes_declining_cost_once():
    asked = Challenge(1, "2", "repartee"), Challenge(2, "2"), Challenge(3, "2")
    outcome = resolve(
        court(
            man("Ann", skill=3),
            man("Bob", level=7, skill=21),
            options=Options(cause_score=2),
            Ann=weeks(challenges=asked),
            Bob=weeks(accepts="bloodless"),
        )
    )
    assert [each.points for each in outcome.diaries["2"].sheet.ledger] == [2, -3]


@pytest.mark.parametrize("skills", [(3, 21), (21, 3)])
def test_two_who_challenge_each_other_use_up_the_cause_of_either(skills):
    ann, bob = (man(name, skill=skill) for name, skill in zip(("Ann", "Bob"), skills, strict=True))
    hers = weeks(challenges=(Challenge(1, "2", "repartee"), Challenge(2, "2")))
    his = weeks(challenges=(Challenge(2, "1"),))
    outcome = resolve(court(ann, bob, options=Options(cause_score=2), Ann=hers, Bob=his))
    repartee, met = (each.play for each in outcome.bouts.values())
    assert repartee.gives_cause
    assert met.with_cause
    assert not open_causes(outcome.campaign.duels_of_cause)


def test_an_order_in_his_own_words_waits_for_its_judgement():
    before = court(man("Ann"), Ann=weeks(Week("other", words="Bribe the porter")))
    with pytest.raises(RuleError, match="Week 1 of Ann still needs your judgement"):
        resolve(before)
    after = resolve(judge(before, {("1", 1): Judgement(4, -10, "A door opened.")})).campaign
    assert (after.months[0][0].points, after.sheets["1"].purse.crowns) == (4, -18)
    assert "porter" not in repr(after.chronicles)
    assert after.chronicles["1"].news[0].text == "A door opened."
    assert Court(give(after, {"1": repeated(after.orders["1"], 2, after.month)})).unjudged == [
        ("1", 1)
    ]


def test_bouts_and_awards_made_by_hand_count_and_are_told_once():
    before = court(man("Ann", skill=20), man("Bob", skill=3))
    sides = tuple(duel.duellist(before.sheets[id], "swordsmanship", id) for id in "12")
    for public in (True, False):
        bout = duel.fight(duel.Duel("exhibition", sides, public=public), RandomDice(1))
        before = before.with_new_play(bout)
        before = settle(before, before.newest, "An exhibition")
    after = resolve(before.with_sheet("1", status.award(before.sheets["1"], 13, "Luck"))).campaign
    assert after.sheets["1"].social_level == 5
    assert [(each.week, each.bout) for each in after.chronicles["1"].affairs] == [(0, "3")]
    assert resolve(after).campaign.chronicles["2"].affairs == ()


def test_changing_one_order_leaves_other_bouts_dice_alone():
    four = [man(name) for name in ("Ann", "Bob", "Cy", "Di")]
    before = court(*four, Bob=weeks(), Cy=weeks(challenges=(Challenge(2, "4"),)), Di=weeks())
    changed = give(before, {"1": weeks(ENTER, challenges=(Challenge(2, "2"),))})
    (alone,), (_, beside) = (resolve(each).bouts.values() for each in (before, changed))
    assert alone.play == beside.play


def test_a_field_too_large_for_one_contest_is_divided():
    names = [f"M{number}" for number in range(65)]
    outcome = resolve(court(*map(man, names), **dict.fromkeys(names, weeks(*[ENTER] * 4))))
    assert [(each.play.name, len(each.play.entrants)) for each in outcome.bouts.values()] == [
        ("The Shoot, division 1", 33),
        ("The Shoot, division 2", 32),
    ]


def test_a_full_ledger_does_not_keep_the_month_from_ending():
    sheet = man("Ann", club=CLUB.name, ledger=(Award(1, "Luck"),) * MAX_LEDGER)
    assert resolve(court(sheet)).campaign.months[0][0].points == MAX_LEDGER + 2


def test_a_club_takes_its_members_and_applicants_through_a_change_of_name():
    before = court(man("Ann", club=CLUB.name), man("Bob"), Bob=weeks(club=CLUB.name))
    renamed = clubs.with_club(before, replace(CLUB, name="The Lamp"), CLUB.name)
    assert [each.club for each in resolve(renamed).campaign.sheets.values()] == ["The Lamp"] * 2
    shut = clubs.without_club(renamed, "The Lamp")
    assert (shut.clubs, shut.sheets["1"].club) == ((), "")
    assert "has closed" in reasons(resolve(shut), "2")[0][1]
    with pytest.raises(RuleError, match="already a club"):
        clubs.with_club(before, CLUB)


def test_the_log_carries_the_date_and_finds_a_mans_own_month():
    after = resolve(court(man("Ann"), man("Bob", level=9))).campaign
    after = after.logged(Entry("now", "status", "It ends.", ends_month=1))
    renamed = after.with_sheet("2", replace(after.sheets["2"], name="Ann"))
    assert str(after.log[0].date) == "January 1632"
    assert renamed.reckoning_in(after.log[0], "2").level == 9


# Letters


def letter(name="Ann", foes=(), campaign="c", **more):
    return Letter(campaign, name.lower(), name, replace(weeks(TRAIN), **more), foes)


@pytest.mark.parametrize(
    ("bad", "reason"),
    [
        (letter(campaign="other"), "for another campaign"),
        (letter(month=2), "for month 2, which has not begun"),
        (letter("Zed"), "no longer in the campaign"),
        (letter("Cy"), "is dead"),
    ],
)
def test_a_letter_that_cannot_be_taken_is_named_and_the_rest_go_in(bad, reason):
    before = court(man("Ann"), man("Bob"), man("Cy", endurance=0, dead=True))
    after, receipts = take(before, [bad, letter("Bob")])
    (refused,) = (each for each in receipts if each.verdict == "refused")
    assert (refused.letter, list(after.orders)) == (bad, ["2"])
    assert reason in refused.reasons[0].reason


def test_a_copy_of_the_campaign_knows_its_orders_by_the_seal():
    sent = replace(letter(campaign="original"), seal=sealing.seal(SECRET)[:8])
    assert take(court(man("Ann")), [sent])[1][0].verdict == "taken"


def test_a_player_cannot_judge_his_own_order_or_grant_himself_cause():
    own = Week("other", words="Find gold", judgement=Judgement(99, 999))
    sent = letter(weeks=(own,) * 4, challenges=(Challenge(1, "2", with_cause=True),), foes=("Bob",))
    after, _ = take(court(man("Ann"), man("Bob")), [sent])
    assert len(Court(after).unjudged) == 4
    assert not after.orders["1"].challenges[0].with_cause


def test_a_challenge_follows_the_name_when_the_id_has_gone_to_another():
    asked = Challenge(1, "2"), Challenge(2, "2")
    sent = letter(challenges=asked, foes=("CY", "Zed"))
    after, (receipt,) = take(court(man("Ann"), man("Bob"), man("Cy")), [sent])
    assert after.orders["1"].challenges == (Challenge(1, "3"),)
    assert receipt.reasons == ((2, "Nobody is called “Zed”, so no challenge."),)


def test_a_second_paste_keeps_the_referees_judgement():
    sent = letter(weeks=(Week("other", words="Pray"), IDLE, IDLE, IDLE), written=900)
    judged = judge(take(court(man("Ann")), [sent])[0], {("1", 1): Judgement(1)})
    again, (receipt,) = take(judged, [sent])
    assert (again, receipt.verdict) == (judged, "held")


# Properties


def random_month(seed):
    """A court of six, and two or three letters from each."""
    pick = random.Random(seed)
    names = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo"]
    sheets = [
        man(
            name,
            pick.randint(1, 8),
            pick.randint(8, 15),
            endurance=pick.choice([-5, 10, 100, 100]),
            purse=Purse(pick.choice([-800, -390, 0, 50]), pick.randint(0, 30)).booked(3, "Dice"),
            club=pick.choice(["", CLUB.name]),
            posts=pick.choice([(), (Post("Captain", 2, pick.randint(-9, 9)),)]),
            ledger=(Award(pick.randint(-3, 9), "Luck"),),
        )
        for name in names
    ]
    actions = IDLE, REST, CAROUSE, ENTER, TRAIN, Week("court"), Week("other", words="Pray")
    kinds = "swords", "pistols", "exhibition", "repartee"
    letters = []
    for name in names * 2 + names[:2]:
        foes = pick.sample(range(6), pick.randint(0, 2))
        orders = Orders(
            1,
            tuple(pick.choices(actions, k=4)),
            pick.random() < 0.5,
            pick.choice([None, None, "", CLUB.name]),
            tuple(
                Challenge(
                    pick.randint(1, 4), str(foe + 1), pick.choice(kinds), pick.choice(MILDEST_FIRST)
                )
                for foe in foes
            ),
            pick.choice(["any", "any", "bloodless"]),
            written=len(letters),
        )
        letters.append(Letter("c", name.lower(), name, orders, tuple(names[foe] for foe in foes)))
    options = replace(ALL_ON, at_zero=pick.choice(["dead", "down"]))
    return court(*sheets, options=options, secret=pick.randbytes(16).hex()), letters


def resolved(campaign, *pastes):
    for letters in pastes:
        campaign, _ = take(campaign, letters)
    return resolve(judge(campaign, dict.fromkeys(Court(campaign).unjudged, Judgement(1, -2))))


@pytest.mark.parametrize("seed", range(25))
def test_crowns_and_points_equal_their_ledgers(seed):
    before, letters = random_month(seed)
    outcome = resolved(before, letters)
    lines = {line.identity: line for line in outcome.campaign.months[0]}
    for id, now in outcome.campaign.sheets.items():
        if now.dead:
            continue
        was, line, diary = before.sheets[id], lines[now.identity], outcome.diaries[id]
        booked = line.purse.ledger[len(was.purse.ledger) :]
        assert now.purse.crowns == was.purse.crowns + sum(each.crowns for each in booked)
        # Counted again from what happened, not from the ledger.
        actions = [done.action for done in diary.done.values()]
        won = sum(
            spoil.points
            for each in outcome.bouts.values()
            for spoil in (duel if isinstance(each.play, duel.Duel) else contests).spoils(each.play)
            if spoil.id == id
        )
        paid = {each.reason for each in line.ledger}
        triple, captain = "Living lavishly" in paid, "Captain" in paid
        earned = actions.count("carouse") + actions.count("other") + triple + 2 * captain
        assert line.points == was.status_points + won + earned + 2 * bool(diary.club)
        spent = was.social_level * (actions.count("carouse") + 2 * diary.supported + triple)
        spent += 5 * bool(diary.club) + 2 * actions.count("other")
        income = was.purse.allowance + (was.posts[0].crowns if captain else 0)
        assert now.purse.crowns == was.purse.crowns + income - spent
        assert abs(now.social_level - was.social_level) <= 1


@pytest.mark.parametrize("seed", range(25))
def test_nobody_acts_twice_in_a_week(seed):
    before, letters = random_month(seed)
    outcome = resolved(before, letters)
    told = outcome.campaign.chronicles["1"]
    for id, was in before.sheets.items():
        now, orders = outcome.diaries[id].sheet, outcome.campaign.orders[id]
        out = [each.week for each in told.meetings if was.name in each.entrants]
        out += [s.week for s in told.sightings if s.name == was.name and s.doing != "joins"]
        assert len(set(out)) == len(out)
        at_home = [order.action for week, order in enumerate(orders.weeks, 1) if week not in out]
        marks = sum(2 * (now.skill(each) - was.skill(each)) for each in SKILLS) + len(now.marks)
        assert marks <= at_home.count("train")
        assert sum(each.reason == "Pray" for each in now.ledger) <= at_home.count("other")
        assert now.endurance <= was.endurance + was.constitution * len(at_home)


@pytest.mark.parametrize("seed", range(25))
def test_the_order_in_which_orders_arrive_changes_nothing(seed):
    before, letters = random_month(seed)
    shuffled = random.Random(seed).sample(letters, len(letters))
    campaign = before
    for each in shuffled:
        campaign, _ = take(*sift(campaign, [Arrival(each, "phone", "")]))
    assert replace(resolved(campaign).campaign, heard=()) == resolved(before, letters).campaign

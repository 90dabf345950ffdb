"""A melee, move by move."""

from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.dice import RandomDice, Roll, TypedDice
from rules.errors import RuleError
from rules.pools import play, samples
from rules.pools.bout import FACES_KEPT, order_roll
from rules.pools.fighter import Fighter, apply, copies, enlist, quick_foe
from rules.pools.history import Attack, AttackResult, Event
from rules.pools.melee import MAX_ATTACKS, MAX_EVENTS
from rules.pools.options import Options
from rules.pools.turns import Turns
from rules.pools.wounds import Health


def fighter(side, pool=10, points=18, **orders):
    health = Health(3, points)
    return Fighter("", f"One of {side}", side, pool, 1, 1, health, health, **orders)


def begin(*fighters, terms="down", **options):
    return play.begin(
        fighters or (fighter("A"), fighter("B")), terms, Options(**{"pair_off": False} | options)
    )


def strike(melee, attack, defence=""):
    """The soak dice come up 1 each, so damage is the overage less 2."""
    rolls = {"attack": str(attack), "defence": str(defence), "reaction": "1", "armour": "1"}
    return play.attack(melee, TypedDice(rolls))


def points(melee):
    return [each.health.points for each in melee.fighters]


def two_against_one(**options):
    return begin(fighter("A"), fighter("B", points=1), fighter("B"), **options)


def test_the_worked_example():
    melee = samples.sparring()
    parried, blow = melee.attacks
    assert (parried.outcome, parried.overage, parried.damage) == ("held", 22, 0)
    assert (blow.overage, blow.after_reaction, blow.damage) == (22, 15, 2)
    assert (blow.victim, blow.health, blow.health_after) == (0, 18, 16)
    assert points(melee) == [16, 18]


def test_a_tie_does_nothing():
    melee = strike(begin(), 30, 30)
    assert (melee.attacks[0].outcome, points(melee)) == ("tie", [18, 18])
    assert play.remaining(melee) == [(1, 0)]


@pytest.mark.parametrize(
    ("attack", "left", "state", "events"),
    [
        (11, 18, "up", []),
        (30, 0, "up", []),
        (31, -1, "bleeding", ["dropped"]),
        (47, -17, "bleeding", ["dropped"]),
        (48, -18, "dead", ["killed"]),
    ],
)
def test_the_edges_of_a_wound(attack, left, state, events):
    melee = strike(begin(), attack, 10)
    assert (points(melee)[1], melee.fighters[1].health.state) == (left, state)
    assert [event.kind for event in melee.events] == events
    assert melee.winner == ("A" if events else "")


def test_a_counterattack_uses_up_no_attack():
    melee = strike(begin(), 20, 25)
    assert (melee.attacks[0].outcome, points(melee)) == ("countered", [15, 18])
    assert play.remaining(melee) == [(1, 0)]


def test_a_counterattack_fells_the_attacker_before_his_other_attack():
    melee = strike(begin(fighter("A"), fighter("B"), fighter("B"), fighter("A")), 5, 30)
    assert melee.fighting == (1, 2, 3)
    assert play.remaining(melee) == [(1, 3), (2, 3), (3, 1), (3, 2)]


def test_a_standing_order_to_hold_back():
    melee = strike(play.give_orders(begin(), 1, "never", 0), 10, 60)
    assert (melee.attacks[0].outcome, points(melee)) == ("held", [18, 18])


def test_the_fight_waits_for_a_defender_who_is_to_be_asked():
    asked = strike(strike(begin(fighter("A", counter="ask"), fighter("B")), 30, 30), 20, 40)
    assert (play.stage(asked), asked.round) == ("counter", 1)
    for move in (lambda: strike(asked, 30), lambda: play.leave(asked, 1)):
        with pytest.raises(RuleError, match="must first"):
            move()
    held = play.hold_back(asked)
    assert (points(held), held.round) == ([18, 18], 2)
    countered = play.counter(asked, TypedDice({"reaction": "6", "armour": "4"}))
    assert (points(countered), countered.round) == ([18, 8], 2)
    assert countered.history(since=asked) == [countered.attacks[1]]
    assert play.play_round(asked, RandomDice(1)).attacks[1].outcome == "countered"
    with pytest.raises(RuleError, match="Nobody"):
        play.hold_back(held)


@pytest.mark.parametrize(("armour_alone", "left"), [(False, 10), (True, 9)])
def test_an_ignored_foe_strikes_the_armour(armour_alone, left):
    melee = strike(play.divide(begin(armour_alone=armour_alone), 1, {}), 10)
    assert melee.attacks[0].ignored
    assert (melee.attacks[0].reaction is None) == armour_alone
    assert (points(melee)[1], melee.round) == (left, 2)


def test_dividing_dice():
    melee = begin(fighter("A", pool=7), fighter("B"), fighter("B"), fighter("A"))
    assert melee.fighters[0].shares == (None, 4, 3, None)
    assert play.even_split(melee, 0) == {1: 4, 2: 3}
    for shares, reason in [({1: 4, 2: 4}, "7 dice"), ({3: 1}, "foes"), ({1: -1}, "from 0")]:
        with pytest.raises(RuleError, match=reason):
            play.divide(melee, 0, shares)
    with pytest.raises(RuleError, match="start of a round"):
        play.divide(strike(melee, 10, 10), 1, {0: 10})


def test_a_split_carries_on_until_the_foes_change():
    melee = play.divide(two_against_one(), 0, {1: 6, 2: 4})
    for _ in range(4):
        melee = strike(melee, 20, 20)
    assert (melee.round, melee.fighters[0].shares) == (2, (None, 6, 4))
    assert play.leave(melee, 1).fighters[0].shares == (None, None, 10)


def test_dice_given_to_a_foe_who_drops_are_idle_until_the_next_round():
    melee = strike(two_against_one(), 20, 10)
    assert play.remaining(melee) == [(0, 2), (2, 0)]
    melee = strike(strike(melee, 20, 20), 20, 20)
    assert melee.attacks[-1].defence.count == 5
    assert (melee.round, melee.fighters[0].share(2)) == (2, 10)


def test_a_round_with_no_dice_given_passes():
    melee = play.divide(play.divide(begin(), 0, {}), 1, {})
    with pytest.raises(RuleError, match="Nobody has dice"):
        strike(melee, 10)
    assert play.play_round(melee, RandomDice(1)).round == 2
    assert play.play_to_end(melee, RandomDice(1)).ending == "round_cap"


def test_order_by_reaction():
    assert Turns(two_against_one()).order() == [0, 1, 2]
    melee = two_against_one(order_by_reaction=True)
    assert (play.stage(melee), play.remaining(melee)) == ("order", [])
    with pytest.raises(RuleError, match="Roll Reaction"):
        strike(melee, 10)
    rolls = {order_roll(who): roll for who, roll in enumerate("226")}
    melee = play.roll_order(melee, TypedDice(rolls))
    assert play.remaining(melee) == [(2, 0), (0, 1), (0, 2), (1, 0)]
    assert play.remaining(strike(melee, 20, 20)) == [(0, 1), (0, 2), (1, 0)]
    assert play.unordered(play.join(melee, fighter("C"))) == [3]


@pytest.mark.parametrize(
    ("terms", "damage", "status"),
    [
        ("first_wound", 0, "in"),
        ("first_wound", 1, "yielded"),
        ("yield", 8, "in"),
        ("yield", 9, "yielded"),
        ("down", 9, "in"),
    ],
)
def test_terms(terms, damage, status):
    melee = strike(begin(fighter("A"), fighter("B", yields_at=9), terms=terms), 12 + damage, 10)
    assert (melee.fighters[1].status, bool(melee.ending)) == (status, status == "yielded")


def test_a_fighter_already_under_his_limit_yields_at_his_next_wound():
    melee = begin(fighter("A"), fighter("B", points=4, yields_at=9), terms="yield")
    assert strike(melee, 12, 10).ending is None
    assert strike(melee, 13, 10).winner == "A"


def test_yielding_leaving_and_calling_off():
    melee = play.yield_(two_against_one(), 1)
    with pytest.raises(RuleError, match="out of the fight"):
        play.leave(melee, 1)
    assert play.leave(melee, 0).winner == "B"
    over = play.call_off(melee)
    assert (play.stage(over), over.winner) == ("over", "")
    with pytest.raises(RuleError, match="over"):
        play.play_round(over, RandomDice(1))


def test_a_latecomer_waits_for_the_next_round():
    melee = play.join(strike(begin(), 20, 20), fighter("C"))
    assert play.remaining(melee) == [(1, 0)]
    melee = strike(melee, 20, 20)
    assert len(play.remaining(melee)) == 6
    assert [type(fact) for fact in melee.history()] == [Attack, Event, Attack]


@pytest.mark.parametrize(
    ("fighters", "reason"),
    [
        ([fighter("A"), fighter("A")], "two sides"),
        ([fighter("A"), fighter("B", points=-1)], "unconscious"),
        ([fighter(str(side)) for side in range(25)], "24 fighters"),
        ([enlist(samples.master(), side, "m") for side in "AB"], "only once"),
    ],
)
def test_who_cannot_begin(fighters, reason):
    with pytest.raises(RuleError, match=reason):
        begin(*fighters)


def test_tending_the_fallen_during_a_fight():
    melee = strike(two_against_one(must_beat=True), 20, 10)
    assert (melee.bleeding, points(melee)[1]) == ((1,), -7)
    melee = play.minute(melee, TypedDice({play.health_roll(1): "7"}))
    assert points(melee)[1] == -8
    assert play.death_blow(melee, 1).fighters[1].health.state == "dead"
    assert play.heal(melee, 1, 8).fighting == (0, 1, 2)
    with pytest.raises(RuleError, match="Nobody is bleeding"):
        play.minute(play.stabilise(melee, 1), RandomDice(1))


def test_healing_does_not_reopen_a_finished_fight():
    melee = play.heal(strike(begin(), 35, 10), 1, 20)
    assert (melee.winner, points(melee), play.remaining(melee)) == ("A", [18, 15], [])


def test_a_full_record_refuses_care_but_lets_the_fight_finish():
    melee = play.heal(two_against_one(), 1, 1)
    melee = replace(melee, events=melee.events * MAX_EVENTS)
    with pytest.raises(RuleError, match="full"):
        play.heal(melee, 1, 1)
    assert play.play_to_end(melee, RandomDice(1)).ending == "won"


@pytest.mark.parametrize("cap", [3, 200])
def test_a_stalemate_is_drawn_at_the_round_cap(cap):
    melee = begin(*(replace(fighter(side, 1), armour=5) for side in "AB"), round_cap=cap)
    melee = play.play_to_end(melee, RandomDice(1))
    assert (melee.ending, melee.round, len(melee.attacks)) == ("round_cap", cap, 2 * cap)


def test_a_crowded_stalemate_stops_at_the_limit_and_sheds_old_faces():
    crowd = [replace(fighter(str(side), 23), armour=5) for side in range(24)]
    melee = play.play_to_end(begin(*crowd), RandomDice(1))
    assert melee.ending == "attack_limit"
    assert len(melee.attacks) == MAX_ATTACKS
    assert sum(bool(each.attack.faces) for each in melee.attacks) == FACES_KEPT


def having_made(attacks, **options):
    """A melee of three, one attack into its second round."""
    melee = strike(two_against_one(**options), 20, 20)
    (tie,) = melee.attacks
    return replace(melee, round=2, attacks=(*[tie] * (attacks - 1), replace(tie, round=2)))


@pytest.mark.parametrize("cap", [2, 200])
def test_the_limit_on_attacks_falls_in_mid_round(cap):
    melee = strike(having_made(MAX_ATTACKS - 1, round_cap=cap), 20, 20)
    assert (melee.ending, len(melee.attacks)) == ("attack_limit", MAX_ATTACKS)


def test_the_last_attack_can_still_be_countered():
    melee = strike(play.give_orders(having_made(MAX_ATTACKS - 1), 2, "ask", 0), 10, 20)
    assert play.stage(melee) == "counter"
    assert play.counter(melee, RandomDice(1)).ending == "attack_limit"


@pytest.mark.parametrize("move", [play.attack, play.play_round, play.play_to_end])
@pytest.mark.parametrize("made", [MAX_ATTACKS, MAX_ATTACKS + 24 * 23])
def test_a_melee_saved_past_the_limit_ends_at_its_next_move(move, made):
    melee = move(having_made(made), RandomDice(1))
    assert (melee.ending, len(melee.attacks)) == ("attack_limit", made)


@pytest.mark.parametrize("move", [play.play_round, play.play_to_end])
def test_automatic_play_can_stop_to_ask(move):
    melee = begin(fighter("A", 1), fighter("B", counter="ask"))
    asked = move(melee, RandomDice(1), ask=True)
    assert (play.stage(asked), len(asked.attacks), points(asked)) == ("counter", 1, [18, 18])
    with pytest.raises(RuleError, match="must first"):
        move(asked, RandomDice(1), ask=True)
    assert move(melee, RandomDice(1)).attacks[0].outcome == "countered"


@pytest.mark.parametrize("go", [play.leave, play.yield_])
def test_a_fighter_rejoins_as_himself(go):
    melee = begin(fighter("A"), replace(fighter("B"), id="b"), fighter("B"))
    melee = go(strike(melee, 22, 10), 1)
    melee = play.rejoin(strike(strike(melee, 20, 20), 20, 20), 1)
    assert (points(melee), melee.fighters[0].shares) == ([18, 8, 18], (None, 5, 5))
    assert [(each.id, each.change) for each in melee.changed] == [("b", -10)]
    assert (melee.events[-1].kind, melee.events[-1].fighter) == ("joined", 1)
    with pytest.raises(RuleError, match="neither left nor yielded"):
        play.rejoin(melee, 1)
    with pytest.raises(RuleError, match="full"):
        play.rejoin(replace(go(melee, 1), events=melee.events[:1] * MAX_EVENTS), 1)


def test_a_template_gives_unhurt_strangers_and_is_never_wounded():
    template = replace(samples.student(), health=Health(3, -2), template=True)
    copy = enlist(template, "B", "7")
    assert (copy.id, copy.health) == ("", Health.full(3))
    assert apply(replace(copy, health=Health(3, 1)), template) == template


def test_copies_are_numbered_past_those_present():
    goblin = replace(quick_foe("Goblin (big)", "B", 6, 2, 1, 2), id="g")
    first = copies(goblin, 2)
    more = copies(goblin, 1, [first[1], fighter("A")])
    assert [(each.id, each.name) for each in first + more] == [
        ("", f"Goblin (big) {number}") for number in (1, 2, 3)
    ]
    (third,) = more
    assert (third.pool, third.reaction, third.armour, third.health) == (6, 2, 1, Health(2, 12))
    long = replace(goblin, name="g" * 60)
    assert copies(long, 1, copies(long, 23))[0].name.endswith("g 24")
    for count in (0, 24):
        with pytest.raises(RuleError, match="How many"):
            copies(goblin, count)


@pytest.mark.parametrize(
    ("after", "sheet", "applied"),
    [
        (Health(3, 8), Health(3, 12), Health(3, 10)),
        (Health(3, 8), Health(3, -1, True), Health(3, -1)),
        (Health(3, 18), Health(3, 15), Health(3, 18)),
        (Health(3, -5, True), Health(3, 10), Health(3, -5, True)),
        (Health(3, -5, True), Health(3, 18), Health(3, 3)),
        (Health(3, -18), Health(5, 30), Health(5, -30)),
        (Health(3, 18), Health(3, -18), Health(3, -18)),
    ],
)
def test_a_sheet_takes_the_change_in_health(after, sheet, applied):
    fought = replace(fighter("A", points=10), health=after)
    assert apply(fought, replace(samples.student(), health=sheet)).health == applied


def test_only_changed_fighters_with_sheets_are_applied():
    melee = begin(replace(fighter("A"), id="a"), fighter("B"))
    assert strike(melee, 20, 10).changed == ()
    assert [(each.id, each.change) for each in strike(melee, 10, 20).changed] == [("a", -8)]


@pytest.mark.parametrize(
    "change",
    [
        {"round": 201},
        {"terms": "cake"},
        {"waiting": True},
        {"ending": "won"},
        {"winner": "A"},
        {"attacks": (Attack(1, 0, 2, Roll(1, 1), Roll(1, 1), result=AttackResult("tie")),)},
        {"attacks": (Attack(2, 0, 1, Roll(1, 1), Roll(1, 1), result=AttackResult("tie")),)},
        {"events": (Event("left", 1, 0, -1),)},
        {"events": (Event("left", 1, 1, 0),)},
        {"fighters": (fighter("A", shares=(1, 1)), fighter("B"))},
        {"fighters": (fighter("A", shares=(None, 1, 1)), fighter("B"))},
        {"fighters": (fighter("A", status="left"), fighter("B"))},
    ],
)
def test_an_inconsistent_melee_is_refused(change):
    with pytest.raises(RuleError):
        replace(begin(), **change)


def test_facts_with_missing_details_are_refused():
    with pytest.raises(RuleError):
        Attack(1, 0, 1, Roll(1, 6), Roll(1, 1), result=AttackResult("hit", 5, 5))
    with pytest.raises(RuleError):
        Event("care", 1, 0, 0)


recruits = st.builds(
    fighter,
    st.sampled_from("ABC"),
    st.integers(0, 9),
    st.integers(0, 18),
    counter=st.sampled_from(["always", "never", "ask"]),
    yields_at=st.integers(0, 18),
)
melees = st.builds(
    lambda others, **rules: begin(fighter("A"), fighter("B"), *others, **rules),
    st.lists(recruits, max_size=3),
    terms=st.sampled_from(["first_wound", "down", "yield"]),
    order_by_reaction=st.booleans(),
    armour_alone=st.booleans(),
    pair_off=st.booleans(),
    round_cap=st.integers(1, 6),
)


@settings(max_examples=50)
@given(melees, st.integers(0, 999))
def test_stepping_and_automatic_play_agree(melee, seed):
    automatic = play.play_to_end(melee, RandomDice(seed))
    dice = RandomDice(seed)
    moves = {"order": play.roll_order, "attack": play.attack, "counter": play.counter}
    while (stage := play.stage(melee)) != "over":
        melee = moves[stage](melee, dice)
    assert melee == automatic


@settings(max_examples=50)
@given(melees, st.randoms(use_true_random=True))
def test_the_history_accounts_for_every_point_whatever_the_moves(melee, random):
    dice = RandomDice(random.randrange(999))
    rolled = [play.attack] * 9 + [play.roll_order, play.counter, play.play_round, play.minute]
    aimed = [play.yield_, play.leave, play.rejoin, play.stabilise, play.death_blow]
    aimed += [lambda melee, who: play.heal(melee, who, 9)] * 3
    aimed += [lambda melee, who: play.divide(melee, who, {random.randrange(4): 3})] * 3
    aimed += [lambda melee, who: play.join(melee, fighter("C"))]
    for _ in range(30):
        with suppress(RuleError):
            melee = random.choice(rolled)(melee, dice)
        with suppress(RuleError):
            melee = random.choice(aimed)(melee, random.randrange(-1, 6))
    if not melee.ending:
        melee = play.play_to_end(melee, dice)
    running = [each.entry.points for each in melee.fighters]
    for fact in melee.history():
        if isinstance(fact, Attack) and fact.victim is not None:
            assert fact.health == running[fact.victim] >= 0
            running[fact.victim] = fact.health_after
        elif isinstance(fact, Event) and fact.care:
            assert fact.care.before.points == running[fact.fighter]
            running[fact.fighter] = fact.care.after.points
    assert running == points(melee)

"""A crowd that pairs off."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.dice import RandomDice, TypedDice
from rules.errors import RuleError
from rules.pools import odds, play
from rules.pools.fighter import copies, enlist, quick_foe
from rules.pools.options import Options
from rules.pools.samples import master, student


def fighter(side, pool=12):
    return quick_foe(side, side, pool, 1, 1, 3)


def begin(sides, **options):
    return play.begin(map(fighter, sides), "down", Options(pair_off=True, **options))


def splits(melee):
    return [{foe: dice for foe, dice in enumerate(each.shares) if dice} for each in melee.fighters]


def targets(melee):
    return [each.target for each in melee.fighters]


def tie(melee):
    attacker, defender = play.remaining(melee)[0]
    dice = melee.fighters[attacker].share(defender), melee.fighters[defender].share(attacker)
    total = str(max(dice))
    return play.attack(melee, TypedDice({"attack": total, "defence": total}))


def next_round(melee):
    number = melee.round
    while melee.round == number:
        melee = tie(melee)
    return melee


def party_and_goblins(pair_off):
    party = [enlist(sheet, "Party") for sheet in (master(), master(), student(), student())]
    goblins = copies(quick_foe("Goblin", "Goblins", 6, 2, 2, 2), 6)
    return play.begin([*party, *goblins], "down", Options(pair_off=pair_off))


def test_those_left_over_join_against_the_least_engaged():
    melee = begin("AABBBBB")
    assert targets(melee) == [2, 3, 0, 1, 0, 1, 0]
    assert splits(melee)[:3] == [{2: 4, 4: 4, 6: 4}, {3: 6, 5: 6}, {0: 12}]
    assert (melee.engaged(1), play.even_split(melee, 1)) == ((3, 5), {3: 6, 5: 6})
    assert len(play.remaining(melee)) == 10


def test_three_sides_leave_as_few_over_as_they_can():
    assert targets(begin("AABBCC")) == [2, 4, 0, 5, 1, 3]
    assert splits(begin("ABC")) == [{1: 6, 2: 6}, {0: 12}, {0: 12}]


def test_without_the_option_everyone_divides_among_all():
    melee = play.begin(map(fighter, "AABB"), "down", Options(pair_off=False))
    assert (splits(melee)[0], targets(melee)) == ({2: 6, 3: 6}, [None] * 4)
    assert play.divide(melee, 0, {2: 1}).fighters[0].by_hand == ""
    with pytest.raises(RuleError, match="divides among all"):
        play.retarget(melee, 0, 3)


def test_those_concerned_in_a_retarget_divide_afresh():
    melee = play.retarget(begin("AAABBB"), 0, 4)
    assert splits(melee) == [{3: 6, 4: 6}, {4: 12}, {5: 12}, {0: 12}, {0: 6, 1: 6}, {2: 12}]


def test_two_retargets_swap_two_pairs():
    melee = play.retarget(play.retarget(begin("AABB"), 0, 3), 1, 2)
    assert splits(melee) == [{3: 12}, {2: 12}, {1: 12}, {0: 12}]


def test_a_foe_left_over_turns_to_face_whoever_picks_him_unless_he_chose():
    melee = begin("AABBB")
    assert splits(play.retarget(melee, 1, 4))[4] == {1: 12}
    assert splits(play.retarget(play.retarget(melee, 4, 0), 1, 4))[4] == {0: 6, 1: 6}


def test_a_retarget_replaces_his_own_split_and_nobody_elses():
    melee = play.divide(play.divide(begin("AABB"), 3, {1: 9}), 0, {2: 5})
    melee = play.retarget(melee, 0, 3)
    assert (splits(melee)[0], splits(melee)[3]) == ({2: 6, 3: 6}, {1: 9})


def test_an_odd_die_goes_to_the_target():
    melee = play.begin(
        [fighter("A", 1), fighter("B"), fighter("B")], "down", Options(pair_off=True)
    )
    assert splits(play.retarget(melee, 0, 2))[0] == {2: 1}


def test_a_retarget_in_mid_round_waits_for_the_next():
    before = tie(begin("AABBB"))
    melee = play.retarget(before, 4, 1)
    assert (splits(melee), play.remaining(melee)) == (splits(before), play.remaining(before))
    assert splits(next_round(melee)) == splits(play.retarget(begin("AABBB"), 4, 1))


@pytest.mark.parametrize(("who", "foe"), [(0, 1), (0, 0), (0, 4), (0, 9), (0, -1), (4, 0), (9, 2)])
def test_only_a_fighter_and_a_foe_can_be_paired(who, foe):
    with pytest.raises(RuleError):
        play.retarget(play.leave(begin("AABBB"), 4), who, foe)


@pytest.mark.parametrize("change", [{"target": 0}, {"target": 2}, {"target": -1}, {"by_hand": "x"}])
def test_an_inconsistent_pairing_is_refused(change):
    melee = begin("AB")
    with pytest.raises(RuleError):
        replace(melee, fighters=(replace(melee.fighters[0], **change), melee.fighters[1]))


def test_a_chosen_foe_lasts_across_rounds_and_losses():
    melee = next_round(play.retarget(begin("AABBBB"), 4, 1))
    assert splits(play.leave(melee, 5))[:2] == [{2: 12}, {3: 6, 4: 6}]


def test_only_the_dice_given_to_a_foe_who_is_out_move():
    melee = next_round(play.divide(begin("ABBBB"), 0, {1: 4, 2: 5, 3: 2}))
    assert splits(melee)[0] == {1: 4, 2: 5, 3: 2}
    for out, split in [(1, {2: 7, 3: 4}), (2, {3: 11}), (3, {4: 11})]:
        melee = play.leave(melee, out)
        assert splits(melee)[0] == split


def test_a_foe_given_dice_by_hand_is_engaged():
    assert splits(play.divide(begin("AABB"), 0, {2: 8, 3: 4}))[3] == {0: 6, 1: 6}


def test_one_whose_foe_is_out_joins_against_the_least_engaged():
    melee = play.leave(play.retarget(begin("AAABBB"), 2, 3), 4)
    assert (melee.fighters[1].target, splits(melee)[5]) == (5, {1: 6, 2: 6})


def test_newcomers_and_the_revived_are_paired_in():
    melee = play.join(tie(begin("AABB")), fighter("B"))
    assert melee.engaged(4) == ()
    assert splits(next_round(melee))[4] == {0: 12}
    felled = play.attack(begin("AABB"), TypedDice({"attack": "45", "defence": "12"}, RandomDice(1)))
    melee = next_round(felled)
    assert (melee.fighting, splits(melee)[0]) == ((0, 1, 3), {3: 12})
    assert splits(play.heal(melee, 2, 30))[2] == {0: 12}


def test_four_heroes_and_six_goblins_come_to_an_end():
    paired, divided = party_and_goblins(True), party_and_goblins(False)
    assert (odds.stalemate(paired), odds.stalemate(divided)) == (False, True)
    assert {play.play_to_end(paired, RandomDice(seed)).winner for seed in range(5)} == {"Party"}
    *_, estimate = odds.estimates(paired, fights=40)
    assert estimate.wins["Party"] > 0.95


def test_a_suggested_split_keeps_to_those_engaged():
    assert set(odds.suggest(party_and_goblins(True), 0)) == {4, 8}


crowds = st.builds(
    lambda others, **options: play.begin(
        [fighter("A"), fighter("B"), *others], "down", Options(pair_off=True, **options)
    ),
    st.lists(st.builds(fighter, st.sampled_from("ABC"), st.integers(8, 20)), max_size=6),
    order_by_reaction=st.booleans(),
    round_cap=st.integers(2, 8),
)


@given(crowds)
def test_a_fresh_crowd_pairs_off_as_far_as_it_can(melee):
    count, largest = len(melee.fighters), max(Counter(f.side for f in melee.fighters).values())
    aims = targets(melee)
    paired = sum(aims[foe] == who for who, foe in enumerate(aims))
    assert paired == 2 * min(count // 2, count - largest)
    for who in (who for who, foe in enumerate(aims) if aims[foe] != who):
        loads = [len(melee.engaged(foe)) for foe in melee.foes(who)]
        assert len(melee.engaged(aims[who])) <= min(loads) + 1


def meddle(melee, random, dice):
    who, foe = random.randrange(8), random.randrange(8)
    moves = [
        lambda: play.retarget(melee, who, foe),
        lambda: play.retarget(melee, foe, who),
        lambda: play.divide(melee, who, {each: random.randrange(3) for each in melee.foes(who)}),
        lambda: play.leave(melee, who),
        lambda: play.rejoin(melee, who),
        lambda: play.heal(melee, who, 30),
        lambda: play.join(melee, fighter(random.choice("ABC"), 30)),
        lambda: play.attack(melee, dice),
        lambda: play.play_round(melee, dice),
    ]
    with suppress(RuleError):
        return random.choice(moves)()
    return melee


@given(crowds, st.randoms(use_true_random=True))
def test_whatever_the_moves_each_round_opens_properly_paired(melee, random):
    dice = RandomDice(random.randrange(999))
    for _ in range(20):
        melee = meddle(melee, random, dice)
        if not melee.may_divide:
            continue
        given = splits(melee)
        for who in melee.fighting:
            each = melee.fighters[who]
            assert set(given[who]) <= set(melee.foes(who))
            if each.by_hand != "split":
                shares = [each.share(foe) for foe in melee.engaged(who)]
                assert (sum(shares), each.share(each.target)) == (each.pool, max(shares))
                assert max(shares) - min(shares) <= 1
        # A split of the same dice by hand is a move that should disturb nobody's own split.
        for who in (who for who in melee.fighting if melee.fighters[who].by_hand == "split"):
            assert play.divide(melee, who, given[who]) == melee


@given(crowds, st.randoms(use_true_random=True))
def test_what_was_set_by_hand_outlasts_automatic_play(melee, random):
    dice = RandomDice(random.randrange(999))
    for _ in range(10):
        melee = meddle(melee, random, dice)
    while not melee.ending:
        before, melee = melee, play.play_round(melee, dice)
        for who in () if melee.ending else melee.fighting:
            was, now = before.fighters[who], melee.fighters[who]
            if was.by_hand == "split":
                assert sum(splits(melee)[who].values()) == sum(splits(before)[who].values())
                assert all(now.share(foe) >= was.share(foe) for foe in melee.foes(who))
            elif was.target in melee.fighting:
                assert (now.target, now.by_hand) == (was.target, was.by_hand)


@given(crowds, st.randoms(use_true_random=True))
def test_stepping_and_automatic_play_agree_on_the_pairing(melee, random):
    for _ in range(10):
        melee = meddle(melee, random, RandomDice(1))
    automatic, dice = (
        melee if melee.ending else play.play_to_end(melee, RandomDice(2)),
        RandomDice(2),
    )
    while (stage := play.stage(melee)) != "over":
        move = play.attack if play.remaining(melee) else play.play_round
        melee = (play.roll_order if stage == "order" else move)(melee, dice)
    assert melee == automatic

from dataclasses import replace

import pytest

from rules.dice import TypedDice
from rules.dishonor import downtime, status
from rules.dishonor.character import STARTING_DICE, at_endurance, roll_character
from rules.dishonor.options import STANDARD, Options
from rules.dishonor.samples import samples
from rules.errors import RuleError

JEAN = samples()[0]


def test_a_rolled_character_follows_the_table():
    totals = dict(zip(STARTING_DICE, ["9", "10", "11", "4", "12", "13", "5", "6"], strict=True))
    made, rolls = roll_character("Anne", 7, TypedDice(totals))
    assert (made.swordsmanship, made.horsemanship, made.marksmanship) == (9, 10, 11)
    assert (made.etiquette, made.military, made.political) == (11, 5, 6)
    assert (made.endurance, made.max_endurance, made.status_points) == (156, 156, 0)
    assert [roll.count for roll in rolls.values()] == [3, 3, 3, 1, 3, 3, 1, 1]


@pytest.mark.parametrize(
    ("level", "points", "after"),
    [(4, 15, 5), (4, 14, 4), (3, 7, 3), (3, 3, 3), (3, 1, 2), (1, -5, 1), (2, 90, 3)],
)
def test_the_month_end(level, points, after):
    assert (
        status.next_level(status.award(replace(JEAN, social_level=level), points, "Gossip"))
        == after
    )


def test_the_dead_keep_their_level():
    assert status.next_level(at_endurance(JEAN, 0, STANDARD)) == JEAN.social_level


@pytest.mark.parametrize(
    ("endurance", "at_zero", "condition"),
    [(72, "dead", "fit"), (71, "dead", "weakened"), (0, "dead", "dead"), (-9, "down", "down")],
)
def test_condition(endurance, at_zero, condition):
    assert at_endurance(JEAN, endurance, Options(at_zero=at_zero)).condition == condition


@pytest.mark.parametrize(
    ("options", "skill", "marks"),
    [(STANDARD, 14, 3), (Options(marks_under_14=1), 15, 1), (Options(marks_from_14=2), 15, 1)],
)
def test_training_slows_at_14(options, skill, marks):
    trained = downtime.train(JEAN, "horsemanship", 7, options)
    assert (trained.horsemanship, trained.marks.count("horsemanship")) == (skill, marks)


def test_marks_in_one_skill_leave_the_others_alone():
    trained = downtime.train(
        downtime.train(JEAN, "etiquette", 1, STANDARD), "marksmanship", 2, STANDARD
    )
    assert (trained.marks, trained.marksmanship) == (("etiquette",), 12)


@pytest.mark.parametrize(("percent", "weeks", "after"), [(100, 2, 42), (50, 2, 30), (100, 52, 143)])
def test_rest(percent, weeks, after):
    hurt = replace(JEAN, endurance=20)
    assert downtime.rest(hurt, weeks, Options(rest_percent=percent)).endurance == after


def test_rest_raises_the_down_but_not_the_dead():
    down = at_endurance(JEAN, -5, Options(at_zero="down"))
    assert downtime.rest(down, 1, STANDARD).condition == "weakened"
    with pytest.raises(RuleError, match="dead"):
        downtime.rest(at_endurance(JEAN, -5, STANDARD), 1, STANDARD)

from collections import Counter
from hashlib import sha256

import pytest

from rules.dice import RandomDice, Roll, SealedDice, TypedDice
from rules.errors import RuleError
from rules.seals import new_secret, seal_of


def test_random_dice_keep_every_face_and_are_fair():
    dice = RandomDice(seed=1)
    rolls = [dice.roll(60) for _ in range(100)]
    assert all(roll.total == sum(roll.faces) and not roll.typed for roll in rolls)
    counts = Counter(face for roll in rolls for face in roll.faces)
    assert sorted(counts) == [1, 2, 3, 4, 5, 6]
    assert all(900 < count < 1100 for count in counts.values())


def test_unseeded_dice_differ():
    assert RandomDice().roll(100) != RandomDice().roll(100)


@pytest.mark.parametrize(
    ("text", "faces"), [("9", ()), (" 9 ", ()), ("4 5", (4, 5)), ("4+5", (4, 5)), ("4, 5", (4, 5))]
)
def test_typed_dice_take_a_total_or_faces(text, faces):
    assert TypedDice({"shot": text}).roll(2, "shot") == Roll(2, 9, faces, typed=True)


@pytest.mark.parametrize("text", ["abc", "3.5", "1", "17", "456", "7 1", "1 2 3", "-4"])
def test_a_bad_typed_roll_names_its_field(text):
    with pytest.raises(RuleError) as refusal:
        TypedDice({"shot": text}).roll(2, "shot")
    assert refusal.value.field == "shot"


def test_a_typed_roll_serves_once():
    dice = TypedDice({"shot": "7"}, RandomDice(seed=1))
    assert [dice.roll(2, "shot").typed for _ in range(2)] == [True, False]


def test_a_pool_past_the_limit_is_refused():
    with pytest.raises(RuleError, match="200"):
        RandomDice().roll(201)


@pytest.mark.parametrize(
    ("count", "text", "total", "faces"),
    [
        (2, "45", 9, (4, 5)),
        (2, "13", 4, (1, 3)),
        (3, "111", 3, (1, 1, 1)),
        (2, "11", 11, ()),
        (2, "12", 12, ()),
        (3, "16", 16, ()),
    ],
)
def test_faces_need_no_spaces_unless_they_could_be_a_total(count, text, total, faces):
    assert TypedDice({"": text}).roll(count) == Roll(count, total, faces, typed=True)


def test_sealed_dice_read_the_blocks_in_order_however_they_are_thrown():
    stream = b"".join(sha256(b"seed" + bytes([0, 0, 0, n])).digest() for n in range(12))
    faces = [byte % 6 + 1 for byte in stream if byte < 252]
    assert len(faces) < len(stream), "this seed must have a byte to skip"
    dice = SealedDice(b"seed")
    counts = (2, 0, 1, 200, len(faces) - 203)
    assert [face for count in counts for face in dice.roll(count).faces] == faces


def test_a_secret_is_fresh_and_its_seal_is_its_hash():
    secret = new_secret()
    assert len(secret) == 16
    assert secret != new_secret()
    assert seal_of(secret) == sha256(secret).digest()

import random
import re
from dataclasses import fields, replace
from pathlib import Path
from typing import get_args

import pytest

from rules.dice import SealedDice
from rules.dishonor import duel as duels
from rules.dishonor import matrix
from rules.dishonor.challenge import (
    RULINGS,
    Answer,
    Challenge,
    Outcome,
    related,
    require_same,
    rivals,
)
from rules.dishonor.challenge_codes import code_of, read
from rules.dishonor.character import SKILLS
from rules.dishonor.duel import Duel, Duellist
from rules.dishonor.options import RANGES, STANDARD, Options
from rules.errors import RuleError
from rules.seals import seal_of
from tests.rules import checker

PAGE = (Path(__file__).parents[2] / "docs/sealed-dice.md").read_text(encoding="utf-8")
HIS, HERS = bytes(range(16)), bytes(range(16, 32))
JEAN = Duellist("Jean", 11, 143, 143, 71, 13, 3, id="a1")
ZOE = Duellist("Zoé", 12, 120, 120, 60, 10, 5, id="b2")
CHALLENGE = Challenge("pistols", JEAN, seal_of(HIS), skill="marksmanship")
ANSWER = Answer(CHALLENGE, ZOE, HERS)
RESULT = Outcome(ANSWER, HIS)
CHOICES = {
    "at_zero": ("dead", "down"),
    "pistol_fire": ("at once", "in turn"),
    "sword_wound": ("strength", "factor"),
}


def any_side(luck, id):
    whole = luck.randint(20, 200)
    numbers = luck.randint(1, whole), whole, luck.randint(0, whole), luck.randint(1, 18)
    name = luck.choice(["Jean", "Атос 🤺", "d’Artagnan", "<b>"])
    skill = luck.choice([luck.randint(9, 13), luck.randint(1, 25)])
    return Duellist(name, skill, *numbers, luck.randint(1, 12), id=id, arms="c0de")


def any_result(seed):
    luck = random.Random(seed)
    options = {
        name: luck.choice(CHOICES[name]) if name in CHOICES else luck.randint(RANGES[name][0], 6)
        for name in RULINGS
    }
    secret = luck.randbytes(16)
    challenge = Challenge(
        luck.choice(get_args(duels.Kind)),
        any_side(luck, "a"),
        seal_of(secret),
        luck.choice(get_args(duels.Terms)),
        luck.choice(SKILLS),
        luck.randint(1, 4),
        luck.random() < 0.5,
        luck.random() < 0.5,
        Options(**options | {"pistol_factor": 15, "pass_cap": luck.choice([2, 30])}),
    )
    return Outcome(Answer(challenge, any_side(luck, "b"), luck.randbytes(16)), secret)


RESULTS = [any_result(seed) for seed in range(300)]


def test_the_worked_example_is_what_the_page_says():
    codes = re.findall(r"(?m)^(?:challenge|answer|result)1\w+$", PAGE)
    assert codes == [code_of(each) for each in (CHALLENGE, ANSWER, RESULT)]
    assert checker.body_of(codes[0]).hex(" ") in " ".join(PAGE.split())
    duel = read(codes[2]).duel
    for after, rolls in zip(duel.positions[1:], duel.rolls, strict=True):
        thrown = (" + ".join(map(str, roll.faces)) for roll in rolls)
        cells = after.passes, *thrown, *after.endurance
        assert f"| {' | '.join(map(str, cells))} |" in PAGE
    assert checker.check(codes[2], *codes[:2]) == ((53, 90), 1, (0, 2))


def test_a_checker_written_from_the_page_agrees():
    for result in RESULTS:
        duel = result.duel
        told = checker.check(code_of(result), code_of(result.challenge), code_of(result.answer))
        assert told == (duel.position.endurance, duel.winner, duel.result.points)
    assert {each.duel.winner for each in RESULTS} == {None, 0, 1}
    assert any(each.duel.rolls[-1][1] is None for each in RESULTS)


def test_a_duel_by_link_is_fought_as_one_at_the_table():
    """If a correction of the duel breaks this, the messages need a new version."""
    for result in RESULTS:
        agreed = result.challenge.against(result.answer.side)
        assert result.duel == duels.fight(agreed, SealedDice(result.secret + result.answer.secret))


def test_a_corrected_rule_changes_no_result(monkeypatch):
    def told(code):
        duel = read(code).duel
        return duel.result, [duel.check(at.passes, 0).score for at in duel.positions[1:]]

    codes = [code_of(each) for each in RESULTS[:30]]
    before = [told(code) for code in codes]
    monkeypatch.setattr(matrix, "target", lambda skill, opposition: 9 + opposition - skill)
    monkeypatch.setattr(Duel, "factor", lambda self, side: 40)
    monkeypatch.setattr(duels, "victor", lambda fates: None)
    assert [told(code) for code in codes] == before


def test_every_message_reads_back():
    for result in RESULTS[:60]:
        for message in (
            result.challenge,
            result.answer,
            replace(result.answer, secret=b""),
            result,
        ):
            assert read(code_of(message)) == message


def test_the_longest_names_and_fight_fit_in_a_link():
    side = Duellist("🤺" * 60, 11, 9999, 9999, 0, 1, id="a" * 32, arms="a" * 32)
    options = Options(pass_cap=1000, pistol_factor=1)
    challenge = Challenge("pistols", side, seal_of(HIS), "to the death", options=options)
    result = Outcome(Answer(challenge, replace(side, id="b" * 32), HERS), HIS)
    assert len(result.duel.rolls) == 1000
    assert len(code_of(result)) <= 1500
    assert checker.check(code_of(result))[0] == read(code_of(result)).duel.position.endurance


def others(value, name):
    """Other values for a field, at least one of which is in its range."""
    if isinstance(value, bool):
        return [not value]
    if isinstance(value, int):
        return [value + 1, value - 1]
    if isinstance(value, bytes):
        return [value[:-1] + bytes([value[-1] ^ 1])]
    named = {"kind": get_args(duels.Kind), "terms": get_args(duels.Terms), "skill": SKILLS}
    return [each for each in (CHOICES | named).get(name, [value + "x"]) if each != value]


def altered(value):
    """A copy for each field, however deep, with that field alone changed."""
    names = RULINGS if isinstance(value, Options) else [each.name for each in fields(value)]
    for name in names:
        held = getattr(value, name)
        if hasattr(held, "__dataclass_fields__"):
            yield from (replace(value, **{name: each}) for each in altered(held))
        elif name != "modifier":
            copies = []
            for other in others(held, name):
                try:
                    copies.append(replace(value, **{name: other}))
                except RuleError:
                    continue
            assert copies, name
            yield copies[0]


def receive(code, seen):
    message = read(code)
    assert related(seen, message)
    require_same(seen, message)


@pytest.mark.parametrize("result", [RESULT, *RESULTS[:5]])
def test_whoever_sent_a_message_refuses_a_change_to_any_field_of_it(result):
    challenge, answer = result.challenge, result.answer
    receive(code_of(result), challenge)
    receive(code_of(result), answer)
    for forged in altered(challenge):
        with pytest.raises(RuleError, match="The challenge was changed"):
            require_same(challenge, read(code_of(replace(answer, challenge=forged))))
    forgeries = list(altered(answer))
    assert len(forgeries) == 6 + len(RULINGS) + 2 * 9 + 2
    for forged in forgeries:
        with pytest.raises(RuleError, match=r"was changed|not the answer"):
            receive(code_of(forged), answer)
        # The cheat knows both secrets, so his result has the dice that his terms call for.
        with pytest.raises(RuleError, match=r"was changed|not the answer"):
            receive(code_of(Outcome(forged, result.secret)), answer)


def test_a_new_seal_to_suit_a_secret_already_seen_is_refused():
    better = bytes(16)
    forged = Outcome(replace(ANSWER, challenge=replace(CHALLENGE, seal=seal_of(better))), better)
    with pytest.raises(RuleError, match="other dice"):
        receive(code_of(forged), ANSWER)
    assert not related(RESULTS[0], RESULTS[1])


def test_a_stranger_refuses_a_changed_seal_secret_or_roll_with_its_cause():
    body, end = checker.body_of(code_of(RESULT)), len(checker.body_of(code_of(ANSWER)))
    seal = body.index(CHALLENGE.seal)
    causes = {
        range(seal, seal + 32): "the challenge fixed",
        range(end - 16, end): "dice of pass",
        range(end, end + 16): "the challenge fixed",
        range(end + 16, end + 18): "missing",
        range(end + 18, len(body)): "dice of pass",
    }
    for places, cause in causes.items():
        for at in places:
            forged = body[:at] + bytes([body[at] ^ 1]) + body[at + 1 :]
            with pytest.raises(RuleError, match=cause):
                read(checker.code("result1", forged))
    with pytest.raises(RuleError, match=r"ends at pass 3, .* at pass 4"):
        read(checker.code("result1", body[: end + 16] + b"\0\3" + body[end + 18 : -2]))


@pytest.mark.parametrize("message", [CHALLENGE, ANSWER, RESULT])
def test_any_changed_byte_is_refused_or_is_another_message(message):
    code = code_of(message)
    body, prefix = checker.body_of(code), code[: code.index("1") + 1]
    for at in range(len(body)):
        for mask in (1, 128):
            forged = checker.code(prefix, body[:at] + bytes([body[at] ^ mask]) + body[at + 1 :])
            try:
                other = read(forged)
            except RuleError:
                continue
            assert (code_of(other), other != message) == (forged, True)
    with pytest.raises(RuleError, match="more than"):
        read(checker.code(prefix, body + b"\0"))


@pytest.mark.parametrize("code", [code_of(each) for each in (CHALLENGE, ANSWER, RESULT)])
def test_a_cut_or_a_slip_anywhere_is_named(code):
    for at in range(len(code)):
        with pytest.raises(RuleError, match="cut short"):
            read(code[:at])
        with pytest.raises(RuleError):
            read(code[:at] + ("b" if code[at] == "a" else "a") + code[at + 1 :])
    with pytest.raises(RuleError, match="changed on the way"):
        read(code[:40] + "é" + code[41:])
    with pytest.raises(RuleError, match="newer Salle"):
        read(code.replace("1", "2", 1))


def test_two_peoples_answers_are_rivals_and_a_changed_one_is_not():
    other = Answer(CHALLENGE, replace(ZOE, name="Max", id="c3"), bytes(16))
    assert rivals(ANSWER, other)
    assert rivals(replace(ANSWER, secret=b""), replace(other, secret=b""))
    assert not any(rivals(ANSWER, each) for each in (CHALLENGE, RESULT, *altered(ANSWER)))
    with pytest.raises(RuleError, match="from Max, and Zoé came first"):
        require_same(RESULT, other)


def test_a_refusal_has_no_result():
    with pytest.raises(RuleError, match="declined"):
        Outcome(Answer(CHALLENGE, ZOE), HIS)


def test_only_the_rulings_of_a_duel_travel():
    table = Options(pistol_factor=20, obstacles=9)
    challenge = replace(CHALLENGE, options=table)
    assert challenge.options == replace(STANDARD, pistol_factor=20)
    assert challenge.against(ZOE, Options(obstacles=9)).options == table

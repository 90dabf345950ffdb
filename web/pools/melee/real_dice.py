"""Real dice in a melee: the attack and defence, and then the soak of whoever is struck."""

from collections.abc import Callable
from typing import NamedTuple

from rules.dice import Dice, RandomDice, Roll, TypedDice
from rules.errors import RuleError
from rules.pools import play
from rules.pools.bout import order_roll
from rules.pools.history import Attack
from rules.pools.melee import Melee
from web.core.forms import Form, Prompt
from web.wording.figures import listed

_LATER = "later"


class Throw(NamedTuple):
    """A field for real dice. With no `dice`, how many is not yet known."""

    field: str
    label: str
    dice: int

    @property
    def hint(self) -> str:
        return f"{self.dice}d6" if self.dice else "total"


class Throws(NamedTuple):
    """The rolls that the next step is known to need, and a `cue` once a blow has landed."""

    throws: list[Throw]
    cue: str = ""


def sequence(melee: Melee, form: Form) -> Throws:
    if unordered := play.unordered(melee):
        rollers = ((who, melee.fighters[who]) for who in unordered)
        return Throws(
            [Throw(f"dice-{order_roll(w)}", f.name, f.reaction) for w, f in rollers if f.reaction]
        )
    clash = []
    if not melee.waiting:
        if not (remaining := play.remaining(melee)):
            return Throws([])
        attacker, defender = remaining[0]
        clash = [
            Throw("dice-attack", "Attack", melee.fighters[attacker].share(defender)),
            Throw("dice-defence", "Defence", melee.fighters[defender].share(attacker)),
        ]
        clash = [throw for throw in clash if throw.dice]
    blow = _foreseen(melee, form, clash)
    counts = (
        [roll.count if roll else 0 for roll in (blow.reaction, blow.armour)] if blow else [0, 0]
    )
    soak = [
        Throw("dice-reaction", "Reaction", counts[0]),
        Throw("dice-armour", "Armour", counts[1]),
    ]
    throws = [*clash, *(throw for throw in soak if throw.dice or form.text(throw.field))]
    return Throws(throws, _cue(melee, blow) if blow and not melee.waiting else "")


def _foreseen(melee: Melee, form: Form, clash: list[Throw]) -> Attack | None:
    """A trial of the attack with what is typed so far. Its soak is rolled only to be counted."""
    typed = {throw.field.removeprefix("dice-"): form.text(throw.field).strip() for throw in clash}
    if not all(typed.values()):
        return None
    move = play.counter if melee.waiting else play.attack
    try:
        return move(melee, TypedDice(typed, RandomDice(0))).attacks[-1]
    except RuleError:
        return None


def _cue(melee: Melee, blow: Attack) -> str:
    defender = melee.fighters[blow.defender]
    if blow.victim is not None:
        how = f" in {defender.name}’s counterattack" if blow.outcome == "countered" else ""
        return f"{melee.fighters[blow.victim].name} is struck{how}, by {blow.overage}."
    if blow.outcome == "tie":
        return "A tie."
    return f"{defender.name} {'may counterattack' if defender.counter == 'ask' else 'holds back'}."


class _ThisAttack:
    """What was typed serves the attack on show, and no later one in the round."""

    def __init__(self, typed: Dice) -> None:
        self._typed, self._attacks = typed, 0

    def roll(self, count: int, name: str = "") -> Roll:
        self._attacks += name == "attack"
        return self._typed.roll(count, name if self._attacks <= 1 else _LATER)


def play_with(
    form: Form, otherwise: Dice, melee: Melee, move: Callable[[Melee, Dice], Melee]
) -> Melee:
    """Make a move with the typed dice. If they are too few, say what is missing, and ask once."""
    _ask_if_the_clash_was_typed(form, melee)
    try:
        after = form.with_dice(otherwise, lambda dice: move(melee, _ThisAttack(dice)))
    except Prompt:
        raise _prompt(form, sequence(melee, form)) from None
    form.forget("dice-", "cued")
    return after


def _ask_if_the_clash_was_typed(form: Form, melee: Melee) -> None:
    """A counterattack is a step of its own, but its dice belong with those of the attack."""
    moment = str(len(melee.attacks))
    if melee.waiting and melee.attacks[-1].defence.typed and form.text("cued") != moment:
        throws = sequence(melee, form).throws
        if throws and not any(form.text(throw.field).strip() for throw in throws):
            form.typed["cued"] = moment
            raise _prompt(form, Throws(throws))


def _prompt(form: Form, wanted: Throws) -> Prompt:
    empty = [throw for throw in wanted.throws if not form.text(throw.field).strip()]
    if not empty:
        return Prompt("What is typed serves this step. Press again, and Salle will roll the rest.")
    missing = listed(f"{throw.label} {throw.hint}" for throw in empty[:4])
    told = f"{wanted.cue} Type {missing}, or press again to have the rest rolled."
    return Prompt(told.strip(), empty[0].field)

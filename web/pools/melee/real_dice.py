"""Real dice in a melee: the attack and defence, and then what the one struck takes off."""

from collections.abc import Callable
from typing import NamedTuple

from rules.dice import Dice, Roll, TypedDice
from rules.errors import RuleError
from rules.pools import play
from rules.pools.bout import order_roll
from rules.pools.history import Attack
from rules.pools.melee import Melee
from web.core.forms import Form, Prompt
from web.pools.melee.foes_dice import FoesDice
from web.wording.figures import listed

_LATER = "later"


class DiceField(NamedTuple):
    """A field for real dice. With no `dice`, how many is not yet known."""

    field: str
    label: str
    dice: int

    @property
    def name(self) -> str:
        return self.field.removeprefix("dice-")

    @property
    def hint(self) -> str:
        return f"{self.dice}d6" if self.dice else "total"


class Throws(NamedTuple):
    """The rolls that the next step is known to need, and a `cue` once a blow has landed.

    `left_to_salle` names the foes' rolls, which are not asked for.
    """

    throws: list[DiceField]
    cue: str = ""
    left_to_salle: frozenset[str] = frozenset()
    ask: str = "Type each total. Enter goes on to the next."


def sequence(melee: Melee, form: Form, foes: FoesDice) -> Throws:
    if unordered := play.unordered(melee):
        rollers = ((who, melee.fighters[who]) for who in unordered if who not in foes.fighters)
        return Throws(
            [
                DiceField(f"dice-{order_roll(w)}", f.name, f.reaction)
                for w, f in rollers
                if f.reaction
            ],
            left_to_salle=frozenset(map(order_roll, foes.fighters)),
        )
    clash: list[DiceField] = []
    rollers_by_name: dict[str, int] = {}
    if not melee.waiting:
        if not (remaining := play.remaining(melee)):
            return Throws([])
        attacker, defender = remaining[0]
        clash = [
            DiceField("dice-attack", "Attack", melee.fighters[attacker].share(defender)),
            DiceField("dice-defence", "Defence", melee.fighters[defender].share(attacker)),
        ]
        rollers_by_name = {"attack": attacker, "defence": defender}
    left = frozenset(name for name, who in rollers_by_name.items() if who in foes.fighters)
    clash = [throw for throw in clash if throw.dice and throw.name not in left]
    blow = _foreseen(melee, form, clash, foes)
    if blow and blow.victim in foes.fighters:
        left |= {"reaction", "armour"}
    counts = (
        [roll.count if roll else 0 for roll in (blow.reaction, blow.armour)] if blow else [0, 0]
    )
    soak = [
        DiceField("dice-reaction", "Reaction", counts[0]),
        DiceField("dice-armour", "Armour", counts[1]),
    ]
    soak = [t for t in soak if t.name not in left and (t.dice or form.text(t.field))]
    wanted = Throws([*clash, *soak], _cue(melee, blow) if blow and not melee.waiting else "", left)
    if left and len(clash) == 1:
        player = melee.fighters[rollers_by_name[clash[0].name]].name
        return wanted._replace(ask=f"Type the total that {player} rolls. Salle rolls the foe’s.")
    return wanted


def _foreseen(melee: Melee, form: Form, clash: list[DiceField], foes: FoesDice) -> Attack | None:
    """A trial of the attack with what is typed so far. Its soak is rolled only to be counted."""
    typed = {throw.name: form.text(throw.field).strip() for throw in clash}
    if not all(typed.values()):
        return None
    move = play.counter if melee.waiting else play.attack
    try:
        return move(melee, TypedDice(typed, foes)).attacks[-1]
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

    def __init__(self, typed: Dice, foes: FoesDice, left_to_salle: frozenset[str]) -> None:
        self._typed, self._attacks = typed, 0
        self._foes, self._left_to_salle = foes, left_to_salle

    def roll(self, count: int, name: str = "") -> Roll:
        self._attacks += name == "attack"
        if self._attacks > 1:
            return self._typed.roll(count, _LATER)
        return (self._foes if name in self._left_to_salle else self._typed).roll(count, name)


def play_with(
    form: Form, otherwise: Dice, melee: Melee, move: Callable[[Melee, Dice], Melee], foes: FoesDice
) -> Melee:
    """Make a move with the typed dice. If they are too few, say what is missing, and ask once."""
    wanted = sequence(melee, form, foes)
    _ask_if_the_clash_was_typed(form, melee, wanted.throws)
    try:
        after = form.with_dice(
            otherwise, lambda dice: move(melee, _ThisAttack(dice, foes, wanted.left_to_salle))
        )
    except Prompt:
        raise _prompt(form, wanted) from None
    form.forget("dice-", "cued")
    return after


def _ask_if_the_clash_was_typed(form: Form, melee: Melee, throws: list[DiceField]) -> None:
    """A counterattack is a step of its own, but its dice belong with those of the attack."""
    moment = str(len(melee.attacks))
    if not melee.waiting or form.text("cued") == moment:
        return
    typed = melee.attacks[-1].attack.typed or melee.attacks[-1].defence.typed
    if typed and throws and not any(form.text(throw.field).strip() for throw in throws):
        form.typed["cued"] = moment
        raise _prompt(form, Throws(throws))


def _prompt(form: Form, wanted: Throws) -> Prompt:
    empty = [throw for throw in wanted.throws if not form.text(throw.field).strip()]
    if not empty:
        return Prompt("What is typed serves this step. Press again, and Salle will roll the rest.")
    missing = listed(f"{throw.label} {throw.hint}" for throw in empty[:4])
    told = f"{wanted.cue} Type {missing}, or press again to have the rest rolled."
    return Prompt(told.strip(), empty[0].field)

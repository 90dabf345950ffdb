"""A melee in motion: the working copy on which `play` makes its moves."""

from dataclasses import replace

from rules.dice import Dice, Roll
from rules.pools import wounds
from rules.pools.fighter import Fighter
from rules.pools.history import Attack, Event, EventKind, work_out
from rules.pools.melee import Melee
from rules.pools.turns import Turns

FACES_KEPT = 100  # older attacks keep only their totals, so that a long fight saves small

_NO_DICE = Roll(0, 0)


def order_roll(who: int) -> str:
    """The name of a fighter's Reaction roll for the order of attack."""
    return f"order-{who}"


class Bout:
    """Gathers any number of attacks, then builds and checks one new `Melee`."""

    def __init__(self, melee: Melee) -> None:
        self._start = melee
        self._fighters = list(melee.fighters)
        self._attacks = list(melee.attacks)
        self._events = list(melee.events)
        self._waiting = melee.waiting
        self.turns = Turns(melee)

    @property
    def paused(self) -> bool:
        """Whether play has stopped: at the end, or for a defender to be asked."""
        return self._waiting or self.turns.ending is not None

    def roll_order(self, dice: Dice) -> None:
        totals = {}
        for who in self.turns.unordered():
            roll = _throw(dice, self._fighters[who].reaction, order_roll(who))
            totals[who] = roll.total
            self._note("order", who, roll)
        if totals:
            self.turns.set_initiative(totals)

    def attack(self, dice: Dice, *, may_ask: bool) -> bool:
        """Make the round's next attack, if it has one. Each side rolls its share (book)."""
        pair = self.turns.take()
        if pair is None:
            return False
        attacker, defender = pair
        attack = _throw(dice, self.turns.share(attacker, defender), "attack")
        defence = _throw(dice, self.turns.share(defender, attacker), "defence")
        rolls = (self.turns.round, attacker, defender, attack, defence)
        parried = defence.total > attack.total
        fighter = self._fighters[defender]
        self._waiting = parried and may_ask and fighter.counter == "ask"
        if attack.total > defence.total or (parried and fighter.counters and not self._waiting):
            self._land(*rolls, dice)
        else:
            self._attacks.append(Attack(*rolls, result=work_out(attack, defence)))
        if not self._waiting:
            self.turns.settle()
        return True

    def answer(self, dice: Dice | None) -> None:
        """Finish the attack that waits: with dice as a counterattack, without by holding back."""
        self._waiting = False
        if dice is not None:
            last = self._attacks.pop()
            self._land(last.round, last.attacker, last.defender, last.attack, last.defence, dice)
        self.turns.settle()

    def play_round(self, dice: Dice, *, ask: bool = False) -> None:
        number = self.turns.round
        if self._waiting:
            self.answer(dice)
        while self.turns.round == number and not self.paused:
            self.roll_order(dice)
            if not self.attack(dice, may_ask=ask):
                self.turns.close_round()

    def retire(self, who: int, *, yielded: bool) -> None:
        """Take a conscious fighter out. Call `turns.settle` afterwards."""
        self._fighters[who] = replace(self._fighters[who], status="yielded" if yielded else "left")
        self._note("yielded" if yielded else "left", who)
        self.turns.retire(who)

    def hurt(self, who: int, care: wounds.Care) -> None:
        """A wound from outside the fight puts him out just as a blow would."""
        self._events.append(Event("care", self.turns.round, len(self._attacks), who, care=care))
        self._wound(who, care.before.points - care.after.points)
        self.turns.settle()

    def melee(self) -> Melee:
        turns, attacks = self.turns, self._attacks
        for place in range(
            max(0, len(self._start.attacks) - FACES_KEPT), len(attacks) - FACES_KEPT
        ):
            attacks[place] = _totals_only(attacks[place])
        return replace(
            self._start,
            fighters=tuple(map(self._fighter, range(len(self._fighters)))),
            round=turns.round,
            attacks=tuple(attacks),
            events=tuple(self._events),
            waiting=self._waiting,
            ending=turns.ending,
            winner=turns.winner,
        )

    def _fighter(self, who: int) -> Fighter:
        fighter, turns = self._fighters[who], self.turns
        now = turns.shares[who], turns.initiative[who], turns.targets[who], turns.by_hand[who]
        if now == (fighter.shares, fighter.initiative, fighter.target, fighter.by_hand):
            return fighter
        shares, initiative, target, by_hand = now
        return replace(
            fighter, shares=shares, initiative=initiative, target=target, by_hand=by_hand
        )

    def _land(
        self, round: int, attacker: int, defender: int, attack: Roll, defence: Roll, dice: Dice
    ) -> None:
        """The lower roller soaks the overage with Reaction, then armour (book)."""
        who, guard = (defender, defence) if attack.total > defence.total else (attacker, attack)
        victim = self._fighters[who]
        reacts = victim.reacts(guard.count, self._start.options)
        reaction = _throw(dice, victim.reaction, "reaction") if reacts else None
        armour = _throw(dice, victim.armour, "armour")
        rolls = attack, defence, reaction, armour
        blow = Attack(
            round, attacker, defender, *rolls, victim.health.points, result=work_out(*rolls)
        )
        self._attacks.append(blow)
        if blow.damage:
            self._wound(who, blow.damage)

    def _wound(self, who: int, damage: int) -> None:
        victim = self._fighters[who]
        health = wounds.wound(victim.health, damage)
        self._fighters[who] = replace(victim, health=health)
        if health.state != "up":
            self._note("killed" if health.state == "dead" else "dropped", who)
            self.turns.retire(who)
        elif damage > victim.endures(self._start.terms):
            self.retire(who, yielded=True)

    def _note(self, kind: EventKind, who: int, roll: Roll | None = None) -> None:
        self._events.append(Event(kind, self.turns.round, len(self._attacks), who, roll))


def _throw(dice: Dice, count: int, name: str) -> Roll:
    return dice.roll(count, name) if count else _NO_DICE


def _totals_only(old: Attack) -> Attack:
    def bare(roll: Roll) -> Roll:
        return Roll(roll.count, roll.total, (), roll.typed) if roll.faces else roll

    return Attack(
        old.round,
        old.attacker,
        old.defender,
        bare(old.attack),
        bare(old.defence),
        old.reaction and bare(old.reaction),
        old.armour and bare(old.armour),
        old.health,
        result=old.result,
    )

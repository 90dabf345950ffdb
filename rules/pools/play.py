"""The moves of a melee, and the queries that say which are open. Each move gives a new `Melee`.

An attack's rolls are named "attack", "defence", "reaction" and "armour". The others are named
by `bout.order_roll` and `health_roll`.
"""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Literal

from rules.dice import Dice
from rules.errors import RuleError
from rules.pools import wounds
from rules.pools._pairing import even_shares, retargeted, target_first
from rules.pools.bout import Bout
from rules.pools.character import Character
from rules.pools.fighter import Counter, Fighter, Terms
from rules.pools.history import Event
from rules.pools.melee import MAX_EVENTS, Melee
from rules.pools.options import Options
from rules.pools.turns import Pair, Turns


def stage(melee: Melee) -> Literal["order", "attack", "counter", "over"]:
    """What the melee needs next: `roll_order`, `attack`, `counter` or `hold_back`, or nothing."""
    if melee.ending:
        return "over"
    if melee.waiting:
        return "counter"
    return "order" if unordered(melee) else "attack"


def unordered(melee: Melee) -> list[int]:
    """Who has yet to roll Reaction for the order of attack."""
    return Turns(melee).unordered() if melee.options.order_by_reaction else []


def remaining(melee: Melee) -> list[Pair]:
    """Each (attacker, defender) still to come this round; none until the order is known."""
    turns = Turns(melee)
    return [] if turns.unordered() else turns.remaining()


def even_split(melee: Melee, who: int) -> dict[int, int]:
    """An even division of his pool, by foe, ready for `divide`.

    Where the crowd pairs off, it is among those engaged with him, if there are any.
    """
    fighter, foes = melee.fighter(who), melee.foes(who)
    if melee.options.pair_off:
        return even_shares(fighter.pool, target_first(melee.engaged(who) or foes, fighter.target))
    return even_shares(fighter.pool, foes)


def health_roll(who: int) -> str:
    """The name of a bleeding fighter's roll when a minute passes."""
    return f"health-{who}"


def begin(fighters: Iterable[Fighter], terms: Terms, options: Options) -> Melee:
    """Line the fighters up, paired off by option, with dice evenly divided. Nothing is rolled."""
    return _settled(Melee(options, terms, tuple(map(_newcomer, fighters))))


def divide(melee: Melee, who: int, shares: Mapping[int, int]) -> Melee:
    """Divide his pool among his foes as he likes, before the round's first attack (book).

    A foe left out gets no dice, and dice may be left unused (ruling). Where the crowd pairs off,
    the split lasts, and he is engaged with every foe that it gives dice to (house).
    """
    fighter = _in_fight(melee, who)
    if melee.under_way:
        raise RuleError("Dice are divided at the start of a round: finish this one.", "shares")
    foes = melee.foes(who)
    if not set(shares) <= set(foes):
        raise RuleError(f"{fighter.name} can give dice only to foes still fighting.", "shares")
    split = tuple(shares.get(foe, 0) if foe in foes else None for foe in range(len(melee.fighters)))
    if melee.options.pair_off:
        return _settled(_with(melee, who, replace(fighter, shares=split, by_hand="split")))
    return _with(melee, who, replace(fighter, shares=split))


def retarget(melee: Melee, who: int, foe: int) -> Melee:
    """He engages this foe until one of them is out, in place of any split of his own (house).

    Those concerned divide afresh, unless their splits were made by hand. Whoever still engages
    him keeps a share of his dice. If the round is under way, the dice move at the next.
    """
    _check_running(melee)
    if not melee.options.pair_off:
        raise RuleError("In this melee everyone divides among all: divide his dice instead.")
    fighter = _fighting(melee, who)
    if foe not in melee.foes(who):
        raise RuleError(f"{fighter.name} can engage only a foe still fighting.", "target")
    return _settled(replace(melee, fighters=retargeted(melee.fighters, who, foe)))


def give_orders(melee: Melee, who: int, counter: Counter, yields_at: int) -> Melee:
    """Change his standing orders."""
    return _with(melee, who, replace(_in_fight(melee, who), counter=counter, yields_at=yields_at))


def roll_order(melee: Melee, dice: Dice) -> Melee:
    """Roll Reaction for everyone who has no place in the order of attack."""
    if not unordered(melee):
        raise RuleError("The order of attack is already settled.")
    bout = Bout(melee)
    bout.roll_order(dice)
    return bout.melee()


def attack(melee: Melee, dice: Dice) -> Melee:
    """Make the next attack. A defender who rolls higher follows his standing order."""
    _check_open(melee)
    bout = Bout(melee)
    if bout.turns.unordered():
        raise RuleError("Roll Reaction for the order of attack first.")
    # A saved melee may already be past the limit on attacks, and then this ends it.
    if not bout.attack(dice, may_ask=True) and not bout.turns.ending:
        raise RuleError("Nobody has dice against a foe: divide some, or let the round pass.")
    return bout.melee()


def counter(melee: Melee, dice: Dice) -> Melee:
    """Turn the defender's excess on the attacker (book).

    It is soaked like any overage, uses up no attack and cannot be countered (ruling).
    """
    return _answer(melee, dice)


def hold_back(melee: Melee) -> Melee:
    """Let the chance of a counterattack go (book)."""
    return _answer(melee, None)


def play_round(melee: Melee, dice: Dice, *, ask: bool = False) -> Melee:
    """Play what is left of the round.

    Whoever would be asked counterattacks; or with `ask`, play stops for his answer.
    """
    bout = _automatic(melee, ask)
    bout.play_round(dice, ask=ask)
    return bout.melee()


def play_to_end(melee: Melee, dice: Dice, *, ask: bool = False) -> Melee:
    """Play rounds until one side is left, or a limit makes it a draw (house).

    `ask` is as in `play_round`.
    """
    bout = _automatic(melee, ask)
    bout.play_round(dice, ask=ask)
    while not bout.paused:
        bout.play_round(dice, ask=ask)
    return bout.melee()


def call_off(melee: Melee) -> Melee:
    """The referee stops the fight with no winner (ruling)."""
    _check_running(melee)
    return replace(melee, waiting=False, ending="called_off")


def yield_(melee: Melee, who: int) -> Melee:
    """He gives up, and is attacked no more (ruling)."""
    return _retire(melee, who, yielded=True)


def leave(melee: Melee, who: int) -> Melee:
    """He gets away, with no parting blow (ruling)."""
    return _retire(melee, who, yielded=False)


def join(melee: Melee, fighter: Fighter) -> Melee:
    """Add a fighter. If the round is under way, he takes part from the next (ruling)."""
    _check_open(melee)
    event = Event("joined", melee.round, len(melee.attacks), len(melee.fighters))
    fighters = (*melee.fighters, _newcomer(fighter))
    return _settled(replace(melee, fighters=fighters, events=(*melee.events, event)))


def rejoin(melee: Melee, who: int, side: str = "") -> Melee:
    """One who left or yielded comes back as himself, with the Health that he has now (ruling).

    He takes part from the next round, or in what is left of the one in which he went. On
    another `side`, he is a newcomer to its foes.
    """
    _check_open(melee)
    fighter = melee.fighter(who)
    if fighter.status == "in":
        raise RuleError(f"{fighter.name} has neither left nor yielded.", "fighter")
    _check_room(melee)
    event = Event("joined", melee.round, len(melee.attacks), who)
    back = _with(melee, who, replace(fighter, status="in"))
    if side and side != fighter.side:
        fighters = [_disengaged(each, who) for each in back.fighters]
        fighters[who] = replace(fighters[who], side=side, shares=(), target=None, by_hand="")
        back = replace(back, fighters=tuple(fighters))
    return _settled(replace(back, events=(*melee.events, event)))


def minute(melee: Melee, dice: Dice) -> Melee:
    """A minute passes, when the referee says so (ruling), for everyone who is bleeding."""
    if not melee.bleeding:
        raise RuleError("Nobody is bleeding.")
    cares = {
        who: wounds.minute(melee.fighters[who].health, melee.options, dice, health_roll(who))
        for who in melee.bleeding
    }
    return _tend(melee, cares)


def stabilise(melee: Melee, who: int) -> Melee:
    return _tend(melee, {who: wounds.stabilise(melee.fighter(who).health)})


def heal(melee: Melee, who: int, points: int) -> Melee:
    """Someone brought back to 0 or more fights on, unless the melee has ended (ruling)."""
    return _tend(melee, {who: wounds.heal(melee.fighter(who).health, points)})


def hurt(melee: Melee, who: int, points: int) -> Melee:
    """The referee wounds him by hand. It counts towards the terms, as a blow does (ruling)."""
    fighter = melee.fighter(who)
    care = wounds.hurt(fighter.health, points)
    if melee.ending or not fighter.fighting:
        return _tend(melee, {who: care})
    _check_open(melee)
    _check_room(melee)
    bout = Bout(melee)
    bout.hurt(who, care)
    return bout.melee()


def death_blow(melee: Melee, who: int) -> Melee:
    """Kill the unconscious fighter `who`. It uses up nobody's attack (ruling)."""
    return _tend(melee, {who: wounds.death_blow(melee.fighter(who).health)})


def follow_sheet(melee: Melee, id: str, sheet: Character) -> Melee:
    """Bring a fighter into line with his sheet. Blows already struck stand (ruling)."""
    who = [each.id for each in melee.fighters].index(id)
    if sheet.template:
        return melee
    if not melee.ending:
        melee = _rearmed(melee, who, sheet)
    fighter, after = melee.fighters[who], sheet.health
    if after == (before := fighter.health):
        return melee
    # What fewer Health dice cut off is no wound.
    resized = wounds.Health(after.dice, min(before.points, after.maximum))
    fighter = replace(fighter, edited=True, yields_at=min(fighter.yields_at, after.maximum))
    melee, lost = _with(melee, who, fighter), resized.points - after.points
    if melee.ending or not fighter.fighting or lost <= fighter.endures(melee.terms):
        return _tend(melee, {who: wounds.by_hand(before, after)})
    melee = _with(melee, who, replace(fighter, health=resized))
    return hurt(hold_back(melee) if melee.waiting else melee, who, lost)


def _rearmed(melee: Melee, who: int, sheet: Character) -> Melee:
    """His new pool is divided as the old one was, and he keeps his place in the order (ruling)."""
    was = melee.fighters[who]
    pool, reaction, armour = sheet.melee_pool, sheet.reaction, sheet.armour_pool
    if (pool, reaction, armour) == (was.pool, was.reaction, was.armour):
        return melee
    _check_room(melee)
    shares = [share and share * pool // was.pool for share in was.shares]
    if spent := sum(filter(None, was.shares)):
        odd = spent * pool // was.pool - sum(filter(None, shares))
        given = [foe for foe, share in enumerate(was.shares) if share]
        for foe in given[:odd]:
            shares[foe] = (shares[foe] or 0) + 1
    rolled = was.initiative
    fighter = replace(
        was,
        pool=pool,
        reaction=reaction,
        armour=armour,
        # With no dice before, he has no split to keep.
        shares=tuple(shares) if was.pool else (),
        initiative=None if rolled is None else max(reaction, min(rolled, 6 * reaction)),
    )
    event = Event("rearmed", melee.round, len(melee.attacks), who)
    return _settled(replace(_with(melee, who, fighter), events=(*melee.events, event)))


def _tend(melee: Melee, cares: Mapping[int, wounds.Care]) -> Melee:
    _check_room(melee)
    fighters, events = list(melee.fighters), list(melee.events)
    for who, care in cares.items():
        fighters[who] = replace(fighters[who], health=care.after)
        events.append(Event("care", melee.round, len(melee.attacks), who, care=care))
    return _settled(replace(melee, fighters=tuple(fighters), events=tuple(events)))


def _automatic(melee: Melee, ask: bool) -> Bout:
    if ask:
        _check_open(melee)
    else:
        _check_running(melee)
    return Bout(melee)


def _answer(melee: Melee, dice: Dice | None) -> Melee:
    if not melee.waiting:
        raise RuleError("Nobody has a counterattack to decide on.")
    bout = Bout(melee)
    bout.answer(dice)
    return bout.melee()


def _retire(melee: Melee, who: int, *, yielded: bool) -> Melee:
    _in_fight(melee, who)
    bout = Bout(melee)
    bout.retire(who, yielded=yielded)
    bout.turns.settle()
    return bout.melee()


def _newcomer(fighter: Fighter) -> Fighter:
    if fighter.health.state != "up":
        state = "dead" if fighter.health.state == "dead" else "unconscious"
        raise RuleError(f"{fighter.name} is {state}, and cannot fight.", "fighters")
    unengaged = replace(fighter, shares=(), target=None, by_hand="")
    return replace(unengaged, entry=fighter.health, status="in", initiative=None)


def _disengaged(fighter: Fighter, foe: int) -> Fighter:
    shares = tuple(None if each == foe else share for each, share in enumerate(fighter.shares))
    if fighter.target == foe:
        return replace(fighter, shares=shares, target=None, by_hand="")
    return replace(fighter, shares=shares)


def _settled(melee: Melee) -> Melee:
    return Bout(melee).melee()


def _with(melee: Melee, who: int, fighter: Fighter) -> Melee:
    return replace(melee, fighters=(*melee.fighters[:who], fighter, *melee.fighters[who + 1 :]))


def _in_fight(melee: Melee, who: int) -> Fighter:
    _check_open(melee)
    return _fighting(melee, who)


def _fighting(melee: Melee, who: int) -> Fighter:
    fighter = melee.fighter(who)
    if not fighter.fighting:
        raise RuleError(f"{fighter.name} is out of the fight.", "fighter")
    return fighter


def _check_room(melee: Melee) -> None:
    if len(melee.events) >= MAX_EVENTS:
        raise RuleError("This melee's record is full: end it, and go on from the sheets.")


def _check_running(melee: Melee) -> None:
    if melee.ending:
        raise RuleError("The melee is over.")


def _check_open(melee: Melee) -> None:
    _check_running(melee)
    if melee.waiting:
        name = melee.fighters[melee.attacks[-1].defender].name
        raise RuleError(f"{name} must first counterattack or hold back.")

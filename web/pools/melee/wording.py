"""A melee in words."""

from collections.abc import Sequence

from rules.dice import Roll
from rules.pools.fighter import Fighter
from rules.pools.history import Attack, Event
from rules.pools.melee import MAX_ATTACKS, Melee
from web.pools.wording import STATES, TERMS, care, health_change, side_name
from web.wording.figures import counted, figure, listed, rolled

_TOLD_ONE_BY_ONE = 4
_EVENTS = {
    "joined": "joins the fight",
    "yielded": "yields",
    "left": "leaves the fight",
    "dropped": "drops unconscious",
    "killed": "is killed",
    "rearmed": "now fights with other dice",
}


def sides(melee: Melee) -> str:
    if len(melee.sides) > 3:
        return f"{len(melee.sides)} sides"
    return " v ".join(side_name(melee, side) for side in melee.sides)


def title(melee: Melee) -> str:
    return f"Melee: {sides(melee)}"


def terms(melee: Melee) -> str:
    return TERMS[melee.terms]


def attack_told(melee: Melee, attack: Attack) -> str:
    """An attack from its rolls to the Health that is left."""
    attacker, defender = (melee.fighters[who].name for who in (attack.attacker, attack.defender))
    every = all(roll.typed for _, roll in throws(attack))

    def shown(roll: Roll) -> str:
        return f"{roll.total}{' (typed)' if roll.typed and not every else ''}"

    against = "no defence" if attack.ignored else shown(attack.defence)
    told = f"{attacker} attacks {defender}{' (typed dice)' if every else ''}"
    told += f", {shown(attack.attack)} against {against}"
    if attack.outcome == "tie":
        return f"{told}: a tie."
    if attack.victim is None or attack.armour is None:
        undecided = melee.waiting and attack is melee.attacks[-1]
        return f"{told}. {defender} {'may counterattack' if undecided else 'holds back'}."
    told += f". {defender} counterattacks" if attack.outcome == "countered" else ""
    steps = [f"ahead by {attack.overage}"]
    if attack.reaction:
        steps.append(f"Reaction {shown(attack.reaction)} leaves {attack.after_reaction}")
    steps.append(f"armour {shown(attack.armour)} leaves {attack.damage}")
    if not attack.damage:
        return f"{told}: {', '.join(steps)}. No wound."
    change = f"{figure(attack.health or 0)} → {figure(attack.health_after or 0)}"
    return f"{told}: {', '.join(steps)}. {melee.fighters[attack.victim].name}: Health {change}."


def at_a_glance(melee: Melee, attack: Attack) -> str:
    """A blow's outcome first, for where its whole telling would be cut short."""
    if attack.victim is None:
        return ""
    attacker, defender = (melee.fighters[who].name for who in (attack.attacker, attack.defender))
    struck = (
        f"{attacker} hits {defender}"
        if attack.outcome == "hit"
        else f"{defender} counterattacks {attacker}"
    )
    return f"{struck}: {f'{attack.damage} Health lost' if attack.damage else 'no wound'}."


def throws(attack: Attack) -> list[tuple[str, Roll]]:
    """An attack's rolls, each with its name."""
    rolls = attack.attack, attack.defence, attack.reaction, attack.armour
    named = zip(("Attack", "Defence", "Reaction", "Armour"), rolls, strict=True)
    return [(name, roll) for name, roll in named if roll and roll.count]


def fact(melee: Melee, one: Attack | Event) -> str:
    if isinstance(one, Attack):
        return attack_told(melee, one)
    name = melee.fighters[one.fighter].name
    if one.care:
        return care(name, one.care)
    if one.roll:
        return f"{name} rolls Reaction for the order: {rolled(one.roll)}."
    return f"{name} {_EVENTS[one.kind]}."


def working(melee: Melee, one: Attack | Event) -> str:
    """A fact with its round and every die."""
    rolls = throws(one) if isinstance(one, Attack) else []
    dice = "; ".join(f"{name} {roll.count}d6: {rolled(roll)}" for name, roll in rolls)
    return f"Round {one.round}. {fact(melee, one)}" + (f" ({dice})" if dice else "")


def digest(before: Melee, after: Melee, facts: Sequence[Attack | Event]) -> str:
    """Many facts at once: how many attacks, what Health changed, and who went out."""
    attacks = sum(isinstance(one, Attack) for one in facts)
    told = [f"{counted(attacks, 'attack')}."] if attacks else []
    changes = [
        health_change(now.name, was.health, now.health)
        + ("." if now.status == was.status else f", {now.status}.")
        for was, now in zip(before.fighters, after.fighters, strict=False)
        if was.health != now.health
    ]
    if len(changes) > _TOLD_ONE_BY_ONE:
        told.append(f"Health changed for {len(changes)} fighters.")
    elif changes or attacks:
        told += changes or ["No wounds."]
    elif not after.ending:
        told.append("The order of attack is rolled." if facts else "A round passes with no attack.")
    return " ".join(told)


def gist(melee: Melee, attacks: Sequence[Attack]) -> str:
    """A run of attacks in one line, for when the board shows the rest."""
    first, last = attacks[0].round, attacks[-1].round
    victims = dict.fromkeys(each.victim for each in attacks if each.damage)
    names = [melee.fighters[who].name for who in victims if who is not None]
    hurt = listed(names) if len(names) <= _TOLD_ONE_BY_ONE else counted(len(names), "fighter")
    when = f"Round {last}" if first == last else f"Rounds {first} to {last}"
    return f"{when}: {hurt} {'are' if names[1:] else 'is'} hurt."


def offer(melee: Melee) -> str:
    """The counterattack that waits for an answer."""
    last = melee.attacks[-1]
    attacker, defender = (melee.fighters[who].name for who in (last.attacker, last.defender))
    return f"{defender} outrolled {attacker} by {last.overage}, and may counterattack."


def state(fighter: Fighter) -> str:
    return (
        fighter.status
        if fighter.health.state == "up" and not fighter.fighting
        else STATES[fighter.health.state]
    )


def ending(melee: Melee) -> str:
    if melee.ending == "won":
        alone = sum(fighter.side == melee.winner for fighter in melee.fighters) == 1
        return f"{side_name(melee, melee.winner)} {'wins' if alone else 'win'}."
    if melee.ending == "attack_limit":
        return f"It is drawn at the limit of {MAX_ATTACKS:,} attacks."
    if melee.ending == "round_cap":
        return f"It is drawn after {counted(melee.round, 'round')}."
    return "It is called off."

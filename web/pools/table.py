"""What the dice-pool game puts on the players' screen: a melee, or else the party."""

from collections.abc import Sequence
from dataclasses import replace

from rules.campaign import Campaign
from rules.month import publishing
from rules.month.publishing import Seen
from rules.pools.character import Character
from rules.pools.history import Attack
from rules.pools.melee import Melee
from web.core.table_board import Board, Pose, ThrownDice, Tile, fighter_tile
from web.pools.melee import wording
from web.pools.wording import STATES


def party(campaign: Campaign) -> Board:
    """The players' characters, or all the open ones until some sheet names a player."""
    shown = publishing.open_ids(campaign)
    sheets = [s for id, s in campaign.roster(Character).items() if id in shown and not s.template]
    members = [each for each in sheets if each.player] or sheets
    return Board(campaign.name, "The party", [list(map(_member, members))] if members else [])


def _member(sheet: Character) -> Tile:
    health = sheet.health
    tile = Tile(sheet.name, sheet.borne_arms, health=(health.points, health.maximum))
    if health.state == "up":
        return tile
    return tile._replace(note=STATES[health.state].capitalize(), pose="out")


def melee_board(melee: Melee, seen: Sequence[Seen]) -> Board:
    named = zip(melee.fighters, seen, strict=True)
    melee = replace(melee, fighters=tuple(replace(one, name=as_.name) for one, as_ in named))
    tiles = [(each.side, _tile(melee, who, seen[who])) for who, each in enumerate(melee.fighters)]
    last = melee.attacks[-1] if melee.attacks else None
    line = _told(melee, last, seen) if last else ""
    return Board(
        "Melee",
        f"{wording.terms(melee)} · Round {melee.round}",
        [[tile for his, tile in tiles if his == side] for side in melee.sides],
        wording.ending(melee) if melee.over else line or "Weapons are drawn.",
        _last_dice(last, seen) if last else (),
    )


def _tile(melee: Melee, who: int, seen: Seen) -> Tile:
    fighter, pose = melee.fighters[who], _pose(melee, who)
    health = fighter.health.points, fighter.health.maximum
    fate = "" if fighter.fighting else wording.state(fighter).capitalize()
    return fighter_tile(seen, health, fate, pose)


def _pose(melee: Melee, who: int) -> Pose:
    fighter = melee.fighters[who]
    if not fighter.fighting:
        return "out"
    if melee.over or not melee.attacks:
        return "victor" if fighter.side == melee.winner else ""
    last = melee.attacks[-1]
    if last.damage and last.victim == who:
        return "struck"
    return "acting" if who in (last.attacker, last.defender) else ""


def _told(melee: Melee, attack: Attack, seen: Sequence[Seen]) -> str:
    attacker, defender = seen[attack.attacker].name, seen[attack.defender].name
    if attack.victim is None:
        answer = "who may counterattack" if melee.waiting else "who parries"
        return f"{attacker} attacks {defender}, {answer}."
    victim = seen[attack.victim]
    blow = f"{attacker} strikes" if attack.outcome == "hit" else f"{defender} counterattacks"
    if not attack.damage:
        return f"{blow} {victim.name}, but leaves no wound."
    return f"{blow} {victim.name}, who {f'loses {attack.damage}' if victim.open else 'is wounded'}."


def _last_dice(attack: Attack, seen: Sequence[Seen]) -> list[ThrownDice]:
    """A closed fighter's dice would count out his pool."""
    clash = (
        (attack.attacker, "attacks", attack.attack),
        (attack.defender, "defends", attack.defence),
    )
    return [
        ThrownDice(f"{seen[who].name} {does}", roll)
        for who, does, roll in clash
        if seen[who].open and roll.count
    ]

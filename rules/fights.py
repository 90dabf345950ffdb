"""The fights that can wound, and what a change on a sheet does in them (ruling: one body).

A fight holds the Health or Endurance of those in it until it is settled. Meanwhile the sheet that
is stored has what he would be left with if the fight were discarded.
"""

from dataclasses import replace

from rules.dishonor import duel
from rules.dishonor.character import Character, refitted
from rules.dishonor.duel import Duel
from rules.pools import play, wounds
from rules.pools.character import Character as PoolsCharacter
from rules.pools.melee import Melee

Fight = Duel | Melee


def follow_sheet(fight: Fight, id: str, sheet: Character | PoolsCharacter) -> Fight:
    """The fight, with this one of those in it as his sheet now has him."""
    if isinstance(fight, Duel):
        return duel.follow_sheet(fight, id, sheet) if isinstance(sheet, Character) else fight
    return play.follow_sheet(fight, id, sheet) if isinstance(sheet, PoolsCharacter) else fight


def ended(fight: Fight) -> Fight:
    """Called off with no winner, unless it is over already."""
    if fight.over:
        return fight
    return duel.stop(fight) if isinstance(fight, Duel) else play.call_off(fight)


def without_blows(
    stored: object, was: object, now: Character | PoolsCharacter
) -> Character | PoolsCharacter:
    """The sheet to store when a man who is held goes from `was` to `now` by hand.

    It has that wound, healing or death, and none of the fight's own.
    """
    match stored, was, now:
        case Character() as before, Character() as old, Character() as new:
            return _endurance_kept(before, old, new)
        case PoolsCharacter() as kept, PoolsCharacter() as then, PoolsCharacter() as edited:
            return replace(edited, health=_health_kept(kept.health, then.health, edited.health))
    return now


def _endurance_kept(stored: Character, was: Character, now: Character) -> Character:
    if now.dead and (stored.dead or not was.dead):
        return now
    sizes = {"strength": now.strength, "constitution": now.constitution}
    kept = refitted(stored, **sizes)
    left = kept.endurance + now.endurance - refitted(was, **sizes).endurance
    left = min(now.max_endurance, max(left, min(1, now.endurance)))
    return replace(now, endurance=left, dead=False)


def _health_kept(stored: wounds.Health, was: wounds.Health, now: wounds.Health) -> wounds.Health:
    if now.state == "dead" and (stored.state == "dead" or was.state != "dead"):
        return now
    kept = wounds.with_dice(stored, now.dice)
    points = kept.points + now.points - wounds.with_dice(was, now.dice).points
    points = min(now.maximum, max(points, 1 - now.maximum))
    return wounds.Health(now.dice, points, now.stable and points < 0, kept.cut_from)

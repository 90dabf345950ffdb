"""A bout that came by link: matching it to a campaign's sheets, and taking it in once (house)."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from hashlib import sha256
from typing import Any, NamedTuple

from rules.campaign import AnyPlay, Bout, Campaign, Playable, Sheet
from rules.dishonor.character import Character
from rules.dishonor.contests import Contest, Entrant
from rules.dishonor.duel import Duel, Duellist
from rules.errors import RuleError
from rules.pools.character import Character as PoolsCharacter
from rules.pools.fighter import Fighter
from rules.pools.melee import Melee

# A bout saved with no identity is known by a mark of this length, and then its id.
_MARK = 12

# For each of someone's numbers, by its label: as the bout has it, and as his sheet has it.
_Numbers = Mapping[str, tuple[int, int]]


class Discrepancy(NamedTuple):
    """A number that a bout was played with, and that the sheet does not have."""

    name: str
    label: str
    played: int
    sheet: int


def _of_duellist(duel: Duel, side: Duellist, sheet: Character) -> _Numbers:
    numbers = {
        duel.contested.capitalize(): (side.skill, sheet.skill(duel.contested)),
        "Endurance": (side.endurance, sheet.endurance),
        "Strength": (side.strength, sheet.strength),
        "Social Level": (side.social_level, sheet.social_level),
    }
    counts = True, duel.wounding, duel.kind == "swords", duel.with_cause
    return dict(pair for pair, does in zip(numbers.items(), counts, strict=True) if does)


def _of_entrant(contest: Contest, entrant: Entrant, sheet: Character) -> _Numbers:
    return {contest.skill.capitalize(): (entrant.skill, sheet.skill(contest.skill))}


def _of_fighter(_: Melee, fighter: Fighter, sheet: PoolsCharacter) -> _Numbers:
    return {
        "Melee pool": (fighter.pool, sheet.melee_pool),
        "Armour pool": (fighter.armour, sheet.armour_pool),
        "Reaction": (fighter.reaction, sheet.reaction),
        "Health": (fighter.entry.points, sheet.health.points),
    }


class _Casting(NamedTuple):
    """The field of a kind of bout that lists those in it, and the kind of sheet that they have."""

    field: str
    game: type[Sheet]
    numbers: Callable[[Any, Any, Any], _Numbers]


_CASTINGS: dict[type, _Casting] = {
    Duel: _Casting("sides", Character, _of_duellist),
    Contest: _Casting("entrants", Character, _of_entrant),
    Melee: _Casting("fighters", PoolsCharacter, _of_fighter),
}


def parts(play: Playable) -> Sequence[Duellist | Entrant | Fighter]:
    """Those in a bout, in its own order. Any other kind has none, and stays among strangers."""
    casting = _CASTINGS.get(type(play))
    found: Sequence[Duellist | Entrant | Fighter] = getattr(play, casting.field) if casting else ()
    return found


def candidates(campaign: Campaign, play: Playable) -> dict[str, Sheet]:
    """The sheets of this bout's game."""
    game = _CASTINGS[type(play)].game if parts(play) else None
    return {id: sheet for id, sheet in campaign.sheets.items() if type(sheet) is game}


def cast_of(campaign: Campaign, play: Playable) -> tuple[str, ...]:
    """The identity of each of those in a campaign's bout, or "" for a stranger."""
    sheets = (campaign.sheets.get(each.id) for each in parts(play))
    return tuple(sheet.identity if sheet else "" for sheet in sheets)


def matched(campaign: Campaign, play: Playable, cast: Sequence[str]) -> list[str]:
    """The sheet here of each identity in `cast`, or "". A name is never enough."""
    ids = {sheet.identity: id for id, sheet in candidates(campaign, play).items() if sheet.identity}
    return [ids.get(cast[at], "") if at < len(cast) else "" for at in range(len(parts(play)))]


def recast(play: AnyPlay, ids: Sequence[str]) -> AnyPlay:
    """The same bout, with these sheets behind those in it."""
    if len(known := [id for id in ids if id]) != len(set(known)):
        raise RuleError("One sheet cannot stand for two of those in a bout.")
    if not parts(play):
        return play
    cast = tuple(replace(each, id=id) for each, id in zip(parts(play), ids, strict=True))
    return replace(play, **{_CASTINGS[type(play)].field: cast})  # type: ignore[type-var]


def discrepancies(campaign: Campaign, play: Playable) -> list[Discrepancy]:
    """Where the numbers that decided a recast bout are not those on the sheets."""
    return [
        Discrepancy(each.name, label, played, held)
        for each in parts(play)
        if (sheet := campaign.sheets.get(each.id))
        for label, (played, held) in _CASTINGS[type(play)].numbers(play, each, sheet).items()
        if played != held
    ]


def origin_of(campaign: Campaign, id: str) -> str:
    """What a campaign's bout is known by elsewhere, however it is played on there."""
    bout = campaign.bouts[id]
    if bout.origin or bout.identity:
        return bout.origin or bout.identity
    # An undo can give the id to another bout, so the first two in it count as well.
    known = "/".join([campaign.id, id, *(each.name for each in parts(bout.play)[:2])])
    return sha256(known.encode(errors="replace")).hexdigest()[:_MARK] + id


def twin(campaign: Campaign, origin: str) -> str:
    """The id of the bout here that has this origin, whether it began here or came by link."""
    named = [id for id, bout in campaign.bouts.items() if origin in (bout.origin, bout.identity)]
    marked = [id for id in (origin[_MARK:],) if id in campaign.bouts]
    return next((id for id in named + marked if origin_of(campaign, id) == origin), "")


def is_settled(campaign: Campaign, origin: str) -> bool:
    """Whether the bout with this origin was settled here, though it may be cleared out since."""
    if id := twin(campaign, origin):
        return bool(campaign.bouts[id].settled)
    return any(origin in each.origins for each in campaign.cleared.values())


def take_in(campaign: Campaign, play: Playable, origin: str) -> tuple[Campaign, str]:
    """Add a recast bout, and give its id. It replaces its twin, unless that has been settled."""
    if is_settled(campaign, origin):
        raise RuleError("That bout has already been settled in this campaign.")
    if not (id := twin(campaign, origin)):
        campaign = campaign.with_new_play(play)
        id = campaign.newest
    bout = Bout(play, origin=origin)
    return replace(campaign, bouts={**campaign.bouts, id: bout}), id

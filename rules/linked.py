"""A bout that came by link: matching it to a campaign's sheets, and taking it in once (house)."""

from collections.abc import Sequence
from dataclasses import replace
from hashlib import sha256
from typing import NamedTuple

from rules.campaign import AnyPlay, Bout, Campaign, Playable, Sheet, settle
from rules.errors import RuleError

# A bout saved with no identity is known by a mark of this length, and then its id.
_MARK = 12


class Discrepancy(NamedTuple):
    """A number that a bout was played with, and that the sheet does not have."""

    name: str
    label: str
    played: int
    sheet: int


def candidates(campaign: Campaign, play: Playable) -> dict[str, Sheet]:
    """The sheets of this bout's game."""
    return {id: sheet for id, sheet in campaign.current.items() if type(sheet) is play.game}


def cast_of(campaign: Campaign, play: Playable) -> tuple[str, ...]:
    """The identity of each of those in a campaign's bout, or "" for a stranger."""
    sheets = (campaign.sheets.get(each.id) for each in play.parts)
    return tuple(sheet.identity if sheet else "" for sheet in sheets)


def matched(campaign: Campaign, play: Playable, cast: Sequence[str]) -> list[str]:
    """The sheet here of each identity in `cast`, or "". A name is never enough."""
    ids = {sheet.identity: id for id, sheet in candidates(campaign, play).items() if sheet.identity}
    return [ids.get(cast[at], "") if at < len(cast) else "" for at in range(len(play.parts))]


def recast(play: AnyPlay, ids: Sequence[str]) -> AnyPlay:
    """The same bout, with these sheets behind those in it."""
    if len(known := [id for id in ids if id]) != len(set(known)):
        raise RuleError("One sheet cannot stand for two of those in a bout.")
    return play.recast(ids)


def discrepancies(campaign: Campaign, play: Playable, origin: str) -> list[Discrepancy]:
    """Where the numbers that decided a recast bout are not those on the sheets.

    If its twin is still open here, it takes that one's place, and so may begin as that one did.
    """
    id = twin(campaign, origin)
    if id and not campaign.bouts[id].settled:
        without = settle(campaign, id, None)
        known = _differing(without, campaign.play(id))
        return [each for each in _differing(without, play) if each not in known]
    return _differing(campaign, play)


def _differing(campaign: Campaign, play: Playable) -> list[Discrepancy]:
    return [
        Discrepancy(each.name, label, played, held)
        for place, each in enumerate(play.parts)
        if (sheet := campaign.current.get(each.id))
        for label, (played, held) in play.numbers(place, sheet).items()
        if played != held
    ]


def origin_of(campaign: Campaign, id: str) -> str:
    """What a campaign's bout is known by elsewhere, however it is played on there."""
    bout = campaign.bouts[id]
    if bout.origin or bout.identity:
        return bout.origin or bout.identity
    # An undo can give the id to another bout, so the first two in it count as well.
    known = "/".join([campaign.id, id, *(each.name for each in bout.play.parts[:2])])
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
    campaign.require_free(play.holds, but=(id := twin(campaign, origin)))
    if not id:
        campaign = campaign.with_new_play(play)
        id = campaign.newest
    bout = Bout(play, origin=origin)
    return replace(campaign, bouts={**campaign.bouts, id: bout}), id

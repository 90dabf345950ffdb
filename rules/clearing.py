"""Clearing out a campaign's past, without changing anything that is still to come of it."""

from dataclasses import replace

from rules.campaign import Campaign, Cleared
from rules.dishonor.causes import open_causes, used_causes
from rules.linked import origin_of
from rules.month.chronicling import newsworthy
from rules.month.orders import Court

# A table that never ends a month must still be able to make room.
MAX_NEWS = 200


def clear_past(campaign: Campaign, keep: int) -> Campaign:
    """Drop all but the newest log entries, and the settled bouts that nothing needs any more."""
    log = campaign.log[-keep:]
    kept = _needed(campaign, {entry.bout for entry in log})
    cleared = campaign.cleared
    if gone := tuple(origin_of(campaign, id) for id in campaign.bouts if id not in kept):
        number = max(map(int, cleared), default=0) + 1
        cleared = {**cleared, str(number): Cleared(gone)}
    bouts = {id: bout for id, bout in campaign.bouts.items() if id in kept}
    return replace(campaign, log=log, bouts=bouts, cleared=cleared)


def _needed(campaign: Campaign, mentioned: set[str]) -> set[str]:
    bouts, duels = campaign.bouts, campaign.duels_of_cause
    # What is offered for the next bout of a kind follows from the last.
    newest = {bout.kind: id for id, bout in bouts.items()}
    needed = {
        *mentioned,
        *newest.values(),
        *(id for id, bout in bouts.items() if not bout.settled),
        *(cause.bout for cause in open_causes(duels)),
        *list(newsworthy(Court(campaign)))[-MAX_NEWS:],
    }
    # Left alone, a Repartee would give its cause again, and a duel would use up another.
    for pair in used_causes(duels).items():
        if not needed.isdisjoint(pair):
            needed.update(pair)
    return needed

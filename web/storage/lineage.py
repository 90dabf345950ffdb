"""Which of two copies of a campaign continues the other. No clock is consulted.

A run is a series of steps made in one tab, each straight after the last. An undo, a reload or
another tab's step ends it, so a run's name and a count stand for one state, on every device.
Copies from before runs were kept are compared by their logs.
"""

import os
from hashlib import sha256
from typing import Literal

from rules.campaign import Campaign, Lineage
from web.storage import codec, unknown
from web.storage.identities import refiled

MAX_RUNS = 200

Relation = Literal["same", "later", "older", "diverged"]
# A run's name, and how many steps it has had.
Position = tuple[str, int]


def position(campaign: Campaign) -> Position:
    run = campaign.lineage.last_run
    return run, campaign.lineage.runs.get(run, 0)


def stepped(before: Campaign, after: Campaign, last_made: Position | None) -> Campaign:
    """`after`, as one step on from `before`. `last_made` is where this tab's last step led."""
    runs, (run, steps) = dict(before.lineage.runs), position(before)
    tracked = _is_tracked(before)
    if not tracked:
        runs[_log_mark(before)] = 0
    if not tracked or (run, steps) != last_made:
        run, steps = os.urandom(5).hex(), 0
    runs[run] = steps + 1
    newest = dict(list(runs.items())[-MAX_RUNS:])
    return with_lineage(after, runs=newest, last_run=run, log_mark=_log_mark(after))


def with_lineage(campaign: Campaign, **changes: object) -> Campaign:
    lineage: Lineage = unknown.replaced(campaign.lineage, **changes)
    return unknown.replaced(campaign, lineage=lineage)


def relation(copy: Campaign, here: Campaign, *, unlogged: bool = False) -> Relation:
    """What `copy` is to `here`. `unlogged` says that the log here may not show the last step."""
    if refiled(copy, here.id) == here:
        return "same"
    if copy.for_players and not (here.log or here.lineage.runs):
        # Copies for players have no history, and nobody has played in this one.
        return "later" if len(copy.months) >= len(here.months) else "older"
    ahead, behind = _descends(copy, here), _descends(here, copy)
    if ahead and not behind and (_is_tracked(here) or not unlogged):
        return "later"
    return "older" if behind and not ahead else "diverged"


def _descends(later: Campaign, earlier: Campaign) -> bool:
    runs = later.lineage.runs
    if _is_tracked(earlier):
        run, steps = position(earlier)
        return runs.get(run, 0) >= steps
    if _log_mark(earlier) in runs:
        return True
    if not earlier.log:
        return bool(later.log) and not runs
    if not later.log or later.log[0] not in earlier.log:
        return False
    # The later one may have had its past cleared out.
    shared = earlier.log[earlier.log.index(later.log[0]) :]
    return later.log[: len(shared)] == shared


def _is_tracked(campaign: Campaign) -> bool:
    """A release that keeps no runs hands them on unchanged, but its play moves the log."""
    return bool(campaign.lineage.last_run) and campaign.lineage.log_mark == _log_mark(campaign)


def _log_mark(campaign: Campaign) -> str:
    """Where the log ends. With no log, as in a copy for players, the sheets stand in for it."""
    if log := campaign.log:
        text = f"{len(log)} {log[-1].at} {log[-1].text}"
    else:
        text = f"{len(campaign.months)} {codec.dumps(list(campaign.sheets.values()))}"
    return sha256(text.encode(errors="replace")).hexdigest()[:10]

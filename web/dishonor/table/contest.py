"""A contest on the players' screen. Only an open entrant's dice and points are shown."""

from collections.abc import Sequence
from dataclasses import replace

from rules.dishonor.contests import Contest
from rules.month.publishing import Seen
from web.core.table_board import Board, Pose, ThrownDice, Tile
from web.dishonor import checks
from web.dishonor.contests import standings, wording
from web.dishonor.duel import telling
from web.wording.figures import figure


def board(contest: Contest, seen: Sequence[Seen]) -> Board:
    named = zip(contest.entrants, seen, strict=True)
    contest = replace(contest, entrants=tuple(replace(one, name=as_.name) for one, as_ in named))
    figures, rounds = all(each.open for each in seen), len(contest.rounds)
    if contest.over:
        line = wording.ending(contest, figures=figures)
    else:
        line = wording.lead(contest) if figures else ""
        line += f" {wording.names(contest, contest.due)} to go." if contest.due else ""
    return Board(
        wording.title(contest),
        wording.round_name(contest, rounds - 1) if rounds else wording.terms(contest),
        [[_tile(row, seen[row.number]) for row in standings.rows(contest, running=True)]],
        line.strip(),
        _last_dice(contest, seen),
    )


def _tile(row: standings.StandingRow, seen: Seen) -> Tile:
    pose: Pose = "victor" if row.wins else "out" if row.out else ""
    score = figure(row.points) if seen.open and row.attempts else ""
    return Tile(seen.name, seen.arms, row.state, place=row.place, score=score, pose=pose)


def _last_dice(contest: Contest, seen: Sequence[Seen]) -> list[ThrownDice]:
    for number, round_ in reversed(list(enumerate(contest.rounds))):
        if round_.attempts:
            who = round_.attempts[-1][0]
            check = contest.checks[who][number]
            if not (check and seen[who].open):
                break
            label = f"{seen[who].name}, {checks.aim(check.target)}"
            return [ThrownDice(label, check.roll, telling.outcome(check))]
    return []

"""A wager, tournament or steeplechase in words."""

from collections.abc import Sequence

from rules.dishonor import lead as rules
from rules.dishonor.contests import Contest
from web.dishonor import checks
from web.wording.figures import counted, listed

MOST_NAMED = 4


def _sort(contest: Contest) -> str:
    return f"{contest.kind.capitalize()} in {contest.skill.capitalize()}"


def title(contest: Contest) -> str:
    return contest.name or _sort(contest)


def terms(contest: Contest) -> str:
    course = ", ".join(contest.course) or f"Up to {counted(contest.longest, 'obstacle')}"
    prize = f"public, for {contest.prize} SP" if contest.prize else "private"
    sort = f"{_sort(contest)}: " if contest.name else ""
    return f"{sort}{course}; {prize}"


def called(contest: Contest, index: int) -> str:
    """Namesakes are told apart as on the roster, or with no sheet by their order of entry."""
    own = contest.entrants[index]
    shared = own.name in contest.shared_names
    return f"{own.name} (no. {own.id or index + 1})" if shared else own.name


def names(contest: Contest, entrants: Sequence[int]) -> str:
    """A few by name, and more by their number."""
    if len(entrants) > MOST_NAMED:
        return counted(len(entrants), "entrant")
    return listed(called(contest, index) for index in entrants)


def round_name(contest: Contest, number: int) -> str:
    round_ = contest.rounds[number]
    if round_.shoot_off:
        return f"Shoot-off, {round_.difficulty}"
    if contest.kind == "wager":
        return round_.difficulty
    noun = "Obstacle" if contest.kind == "steeplechase" else "Round"
    return f"{noun} {number + 1}, {round_.difficulty}"


def worth(contest: Contest, number: int) -> float | None:
    """A shoot-off is decided by score, and adds no points."""
    round_ = contest.rounds[number]
    return None if round_.shoot_off else contest.result.rounds[number].worth


def attempt(contest: Contest, number: int, entrant: int) -> str:
    check, name = contest.checks[entrant][number], called(contest, entrant)
    told = f": {checks.working(check, worth(contest, number))}" if check else " retires."
    return f"{round_name(contest, number)}. {name}{told}"


def working(contest: Contest, since: Contest | None = None) -> list[str]:
    """Every bid, attempt and withdrawal, or only those that an earlier state of it lacks."""
    known = since.rounds if since else ()
    left = contest.withdrawals[len(since.withdrawals) if since else 0 :]

    def withdrawals(opened: int) -> list[str]:
        return [f"{called(contest, w.entrant)} withdraws." for w in left if w.rounds == opened]

    lines = withdrawals(0)
    for number, round_ in enumerate(contest.rounds):
        if round_.bidder is not None and number >= len(known):
            lines.append(f"{called(contest, round_.bidder)} names {round_.difficulty}.")
        seen = len(known[number].attempts) if number < len(known) else 0
        lines += (attempt(contest, number, entrant) for entrant, _ in round_.attempts[seen:])
        lines += withdrawals(number + 1)
    return lines


def state(contest: Contest, entrant: int, *, running: bool = True) -> str:
    """Who has won, who is out and why. Nobody is to go in a contest that may not be `running`."""
    record = contest.records[entrant]
    if not running and entrant in contest.yet_to_go:
        return "Unfinished"
    if entrant in contest.winners:
        return "Dead heat" if contest.dead_heat else "Wins"
    if entrant in contest.due:
        return "Yet to go"
    if record.out == "withdrew":
        return "Withdrew"
    if not record.out:
        return "Still in" if entrant in contest.yet_to_go else "Finished"
    if contest.kind == "wager":
        return "Missed"
    how = "fell" if contest.kind == "steeplechase" and record.out == "missed" else record.out
    return f"Out: {how} at {contest.rounds[record.cleared].difficulty}"


def ending(contest: Contest, *, figures: bool = True) -> str:
    winners = listed(called(contest, index) for index in contest.winners)
    if not contest.winners:
        return f"Nobody {'who stayed ' if contest.withdrawals else ''}succeeded, so nobody wins."
    points = contest.records[contest.winners[0]].points
    total = f" with {counted(points, 'point')}" if figures else ""
    if any(each.points > points for each in contest.records if each.out != "withdrew"):
        total += ", by lasting longer"
    if contest.dead_heat:
        return f"{winners} share first place{total}."
    return f"{winners} wins{total}{', after a shoot-off' if contest.in_shoot_off else ''}."


def round_summary(contest: Contest, number: int) -> str:
    """Whom a round put out."""
    out = [
        index
        for index, record in enumerate(contest.records)
        if record.out in ("missed", "retired") and record.cleared == number
    ]
    return f"{round_name(contest, number)} puts {names(contest, out)} out."


def lead(contest: Contest) -> str:
    """Who is ahead, and by how much."""
    ahead = rules.lead(contest)
    if ahead is None:
        return "Nobody leads the shoot-off yet." if contest.in_shoot_off else "Nobody leads yet."
    points = counted(contest.records[ahead.leaders[0]].points, "point")
    told: dict[rules.Edge, str] = {
        "level": "are level so far" if contest.in_shoot_off else f"share the lead on {points}",
        "alone": f"leads on {points}, with no rival",
        "shoot-off": f"leads the shoot-off with a score of {ahead.margin}",
        "points": f"leads by {counted(ahead.margin, 'point')}",
        "lasting": "leads by lasting longer",
        "staying in": "leads by being still in",
        "a hit": "leads by a success that scored 0",
    }
    return f"{names(contest, ahead.leaders)} {told[ahead.edge]}."

"""A report in words, spoken to its player."""

from rules.dishonor import matrix, status
from rules.dishonor.character import VALUES
from rules.dishonor.duel import WOUNDING
from rules.reports.month import Change, OwnCheck, OwnContest, OwnDuel, OwnPass, Report, WeekSpent
from web.wording.figures import counted, figure, listed

_AFFAIRS = {
    "pistols": "a duel with pistols",
    "swords": "a duel with swords",
    "exhibition": "an exhibition with swords",
    "repartee": "a Repartee",
    "trial": "a trial of skill",
}
_WEEKS = {
    "idle": "You were idle.",
    "rest": "You rested.",
    "train": "You trained in {}.",
    "carouse": "You caroused at {}.",
    "court": "You paid court to {}.",
    "event": "You attended {}.",
    "other": "“{}”",
}
_OWN_FATES = {
    "falls": "You were struck down.",
    "yields": "You yielded.",
    "blooded": "You were the first to bleed.",
}
_FOE_FATES = {
    "falls": "{} was struck down.",
    "yields": "{} yielded.",
    "blooded": "You drew first blood.",
}


def _sentence(text: str) -> str:
    """A name may begin it in lower case, or end it with a stop of its own."""
    return (text[:1].upper() + text[1:]).removesuffix(".").removesuffix(".") + "."


def _suffered(duel: OwnDuel) -> int:
    return sum(each.suffered for each in duel.passes)


def fatal_duel(report: Report) -> OwnDuel | None:
    fell_in = [each for each in report.duels if each.fates[0] == "falls"]
    return fell_in[-1] if fell_in and report.condition == "dead" else None


def headlines(report: Report) -> list[str]:
    """What matters most comes first: death, a fall in a duel, a change of level, a wound, a win."""
    level, wounds = report.next_level, [each for each in report.duels if _suffered(each)]
    by = listed(dict.fromkeys(each.foe for each in wounds))
    if report.condition == "dead":
        fatal = fatal_duel(report)
        return [_sentence(f"You were killed by {fatal.foe}" if fatal else "You have died")]
    told = ["You are laid up"] if report.condition == "down" else []
    if level != report.level:
        told.append(f"You {'rise' if level > report.level else 'fall'} to Social Level {level}")
    told += [f"You were wounded by {by}"] if wounds else []
    told += [f"You killed {each.foe}" for each in report.duels if each.foe_died]
    told += [f"You won {contest_name(each)}" for each in report.contests if each.won]
    won = [each for each in report.duels if each.winner == 0 and each.passes and not each.foe_died]
    told += [f"You beat {listed(dict.fromkeys(each.foe for each in won))}"] if won else []
    told += [f"You keep Social Level {level}"] if level == report.level else []
    return [_sentence(each) for each in told]


def reckoned(report: Report) -> str:
    """What his Status Points had to reach."""
    hold, rise = status.to_hold(report.level), status.to_rise(report.level)
    if report.level == 1:
        return f"It took {rise} to rise from Social Level 1, which cannot be lost."
    return f"It took {hold} to keep Social Level {report.level}, and {rise} to rise."


def week(spent: WeekSpent) -> str:
    about = spent.about.capitalize() if spent.action == "train" else spent.about
    told = _WEEKS[spent.action].format(about)
    return told if spent.action == "other" else _sentence(told)


def check(made: OwnCheck) -> str:
    cell = matrix.cell(made.target)
    needed = {"A": "You could not miss", "X": "You could not succeed"}.get(cell)
    return needed or f"You needed {cell}, and {'missed' if made.score is None else 'made it'}"


def contest_name(contest: OwnContest) -> str:
    return contest.name or f"a {contest.kind}"


def _ordinal(number: int) -> str:
    endings = {} if 11 <= number % 100 <= 13 else {1: "st", 2: "nd", 3: "rd"}
    return f"{number}{endings.get(number % 10, 'th')}"


def contest(entered: OwnContest) -> str:
    name, others = contest_name(entered), listed(entered.winners)
    if entered.won and entered.winners:
        return _sentence(f"You shared first place in {name} with {others}")
    if entered.won:
        return _sentence(f"You won {name}, in a field of {entered.entrants}")
    came = f"You came {_ordinal(entered.place)} of {entered.entrants} in {name}"
    # All who fail at once share a place, which may well be second.
    if entered.rounds and not any(made and made.score is not None for _, made in entered.rounds):
        came = f"You got nowhere in {name}"
    return f"{_sentence(came)} {_sentence(f'{others} won')}"


def duel(fought: OwnDuel) -> str:
    foe, affair, (own, other) = fought.foe, _AFFAIRS[fought.kind], fought.fates
    affair += f" ({fought.terms})" if fought.kind in WOUNDING else ""
    if not fought.week:
        told = [f"You met {foe} in {affair}"]
    elif fought.challenged:
        told = [f"You challenged {foe} to {affair}"]
    else:
        told = [f"{foe} challenged you to {affair}"]
    if "declines" in fought.fates:
        told.append("You declined" if own == "declines" else f"{foe} declined")
        return " ".join(map(_sentence, told))
    told.append(f"{foe} was killed" if fought.foe_died else _FOE_FATES.get(other, "").format(foe))
    told.append(_OWN_FATES.get(own, ""))
    told.append({0: "You won", 1: "You lost", None: "Neither won"}[fought.winner])
    told[-1] += f", at a cost of {_suffered(fought)} Endurance" if _suffered(fought) else ""
    if fought.gives_cause:
        told.append(f"{'You have' if fought.winner else f'{foe} has'} cause for a duel")
    return " ".join(map(_sentence, filter(None, told)))


def exchange(fought: OwnDuel, one: OwnPass) -> str:
    """One pass. Only an open foe's wound has a figure."""
    blow = "shot strikes" if fought.kind == "pistols" else "blade goes"
    cost = f", for {one.dealt}" if fought.endurance[1:] else ""
    told = [f"Your {blow} home{cost}"] if one.dealt else []
    told += [f"You are hit, for {one.suffered}"] if one.suffered else []
    if not told and one.taker is None:
        told = [
            "Neither shot tells" if fought.kind == "pistols" else "Neither has the better of it"
        ]
    elif not told:
        taken = {"repartee": "The better word", "exhibition": "A touch"}.get(
            fought.kind, "The pass"
        )
        bloodless = ", but no blood" if fought.kind in WOUNDING else ""
        told = [f"{taken} to {fought.foe if one.taker else 'you'}{bloodless}"]
    return " ".join(map(_sentence, told))


def change(changed: Change) -> str:
    what, before, after = changed.what, changed.before, changed.after
    if what == "name":
        return _sentence(f"You are now called {after}")
    if what == "club":
        return _sentence(f"You joined {after}" if after else f"You left {before}")
    if what == "posts":
        return _sentence(f"You are now {after}" if after else f"You are no longer {before}")
    label = VALUES[what][0] if what in VALUES else what.capitalize()
    return f"{label} went from {before} to {after}.".replace("-", "−")


def purse(crowns: int) -> str:
    return f"{figure(-crowns)} owed" if crowns < 0 else counted(crowns, "crown")

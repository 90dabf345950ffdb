"""The form that opens a contest: its kind, its course and who enters."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple, get_args

from rules.dishonor import contests
from rules.dishonor.character import SKILLS, Character, Skill
from rules.dishonor.contests import Contest
from rules.dishonor.matrix import DIFFICULTIES
from rules.dishonor.options import MAX_ROUNDS
from rules.dishonor.standings import MAX_ENTRANTS
from rules.errors import RuleError
from web.core.desk import Desk
from web.core.forms import Form, fields_under
from web.dishonor.contests import guests, odds
from web.dishonor.fields import DIFFICULTY_CHOICES, LIMITS, SKILL_CHOICES, modifier
from web.ui import bouts, pickers, rounds
from web.ui.templating import render
from web.wording.names import matches

KINDS: tuple[contests.Kind, ...] = get_args(contests.Kind)
NERVES: tuple[contests.Nerve, ...] = get_args(contests.Nerve)
ROSTER_SHOWN = 24


class Candidate(NamedTuple):
    """Someone on the roster who is ticked, or who is fit and matches the search."""

    field: str
    label: str
    sheet: Character
    ticked: bool


def entry_form(desk: Desk) -> Form:
    options = desk.campaign.rulings.dishonor
    form = desk.form(
        "entries",
        kind="wager",
        skill="marksmanship",
        difficulty="Average",
        prize=options.contest_prize,
        modifier=0,
    )
    rounds.suggest(form, options.tournament_rounds, MAX_ROUNDS)
    return form


def _skill(form: Form) -> Skill:
    return "horsemanship" if form.text("kind") == "steeplechase" else form.choice("skill", SKILLS)


def _tick(id: str, sheet: Character) -> str:
    """By identity, as an undo can free an id for someone else."""
    return f"enter-{sheet.identity or id}"


def _candidates(roster: dict[str, Character], form: Form) -> list[Candidate]:
    # A short roster has no search box, so whatever was left in it must not hide anyone.
    search = form.text("search") if len(roster) > ROSTER_SHOWN else ""
    found = []
    for id, label in pickers.by_name(roster):
        sheet = roster[id]
        ticked = form.flag(_tick(id, sheet))
        if ticked or (sheet.endurance > 0 and matches(search, label)):
            found.append(Candidate(_tick(id, sheet), label, sheet, ticked))
    return found


def tick_all(desk: Desk) -> None:
    """Everyone who matches, whether or not there is room to show him."""
    form = entry_form(desk)
    everyone = _candidates(desk.campaign.roster(Character), form)
    if len(everyone) > MAX_ENTRANTS:
        raise RuleError(
            f"That would be {len(everyone)} entrants, and a contest takes {MAX_ENTRANTS}. "
            "Search for fewer, or tick them one by one.",
            "search",
        )
    form.typed.update({each.field: "on" for each in everyone})


def untick_all(desk: Desk) -> None:
    entry_form(desk).forget("enter-")


def proposed(desk: Desk) -> Contest:
    form = entry_form(desk)
    kind, skill, change = form.choice("kind", KINDS), _skill(form), modifier(form)
    with fields_under("guests", otherwise="guests"):
        field = [
            contests.entrant(sheet, skill, id)
            for id, sheet in desk.campaign.roster(Character).items()
            if form.flag(_tick(id, sheet))
        ]
    field += guests.read(form.text("guests"), (each.name for each in field), "guests")
    if not field:
        raise RuleError("Tick or type at least one entrant.", "guests")
    courses = {
        "wager": (form.choice("difficulty", DIFFICULTIES),),
        "tournament": rounds.chosen(form, DIFFICULTIES),
    }
    prize = form.number("prize", *LIMITS.prize, "The prize") if form.flag("public") else 0
    name = form.optional_line("name", "The contest’s name")
    with fields_under("guests", otherwise="guests"):
        return contests.begin(
            kind,
            skill,
            [replace(entrant, modifier=change) for entrant in field],
            courses.get(kind, ()),
            prize,
            form.choice("nerve", NERVES),
            desk.campaign.rulings.dishonor,
            name,
        )


def view(desk: Desk) -> str:
    form, roster, contest = entry_form(desk), desk.campaign.roster(Character), None
    with suppress(RuleError):
        contest = proposed(desk)
    everyone = _candidates(roster, form)
    shown = [each for place, each in enumerate(everyone) if each.ticked or place < ROSTER_SHOWN]
    return render(
        "dishonor/contests/entries.html",
        form=form,
        kind=form.choice("kind", KINDS),
        skill=_skill(form),
        candidates=shown,
        unshown=len(everyone) - len(shown),
        any_ticked=any(each.ticked for each in shown),
        searchable=len(roster) > ROSTER_SHOWN,
        contest=contest,
        guests=[each for each in contest.entrants if not each.id] if contest else [],
        odds=odds.offered(desk, contest) if contest else None,
        skills=SKILL_CHOICES,
        difficulties=DIFFICULTY_CHOICES,
        limits=LIMITS,
        max_rounds=MAX_ROUNDS,
        in_play=desk.in_play,
        others=bouts.others(desk, Contest),
    )

"""`#/resolve/N`: the referee judges what needs it, sees all that will happen, and applies it."""

from dataclasses import dataclass, replace
from typing import NamedTuple
from zlib import crc32

from rules.campaign import Campaign
from rules.dishonor.calendar import WEEKS
from rules.dishonor.character import MAX_POINTS, SKILLS, Character
from rules.dishonor.matrix import DIFFICULTIES
from rules.dishonor.orders import MAX_NEWS, Judgement, Week
from rules.dishonor.purse import MAX_CROWNS
from rules.errors import RuleError, at_most
from rules.month import orders, resolution
from rules.month.orders import Court
from rules.month.resolution import ResolvedMonth
from web.core.actions import action
from web.core.changes import differences
from web.core.desk import Desk
from web.core.forms import Form, Prompt
from web.core.games import bout_kind
from web.core.panel import Panel
from web.dishonor.month.desk import entries, overview
from web.dishonor.month.orders import inbox, wording
from web.storage.keys import Keys
from web.ui import holding
from web.ui.paging import Page
from web.ui.templating import render
from web.wording.figures import counted, percent

PAGE = 16
_OUTRIGHT = "outright"
_DECIDED = (
    (_OUTRIGHT, "Without a roll"),
    *((each, f"{each.capitalize()} check") for each in SKILLS),
)


@dataclass
class _Preview:
    """The outcome on show, and the campaign and keys that it came from."""

    campaign: Campaign | None = None
    keys: Keys | None = None
    outcome: ResolvedMonth | None = None


class Case(NamedTuple):
    """An order in a player's own words. Its fields' names end in `key`."""

    id: str
    week: int
    sheet: Character
    words: str
    key: str


class BoutPreview(NamedTuple):
    week: int
    title: str
    ending: str
    changes: tuple[str, ...]


class CharacterPreview(NamedTuple):
    """`sheet` is as the last week leaves him, with its ledgers still full."""

    sheet: Character
    weeks: str
    outlook: wording.MonthOutlook
    changes: list[str]
    lapses: list[str]
    checks: list[str]
    id: str


def require_open(campaign: Campaign, month: int) -> None:
    """Refuse a button that was drawn for another month."""
    if month != campaign.month_number:
        state = "has already ended" if month < campaign.month_number else "has not begun"
        raise RuleError(f"{wording.month_name(campaign, month)} {state}.")


def resolved(desk: Desk) -> ResolvedMonth:
    keys = desk.library.keys
    return resolution.resolve(desk.campaign, keys.root, keys.months_sent)


def apply(desk: Desk, outcome: ResolvedMonth) -> None:
    """Make the whole month one step, and show its reckoning."""
    before, after = desk.campaign, outcome.campaign
    written = entries.entries(before, outcome, desk.now)
    after = replace(after, log=(*after.log, *written))
    desk.change(after, written[-1].text)
    desk.go("month", str(before.month_number))


def _outcome(desk: Desk) -> ResolvedMonth:
    kept, keys = desk.scratch(_Preview), desk.library.keys
    if kept.campaign is not desk.campaign or kept.keys != keys or not kept.outcome:
        kept.campaign, kept.keys, kept.outcome = desk.campaign, keys, resolved(desk)
    return kept.outcome


def _cases(court: Court, form: Form, again: bool) -> list[Case]:
    """Those that await judgement, or `again` all of them."""
    found = (
        (id, week, order)
        for id, given in court.given.items()
        for week, order in enumerate(given.weeks, 1)
        if order.action == "other" and (again or not order.judgement)
    )
    cases = []
    for id, week, order in found:
        # What was typed for one order must not pass to other words in its place.
        key = f"{id}-{week}-{crc32(ascii(order.words).encode())}"
        cases.append(Case(id, week, court.living[id], order.words, key))
        shown = vars(order.judgement) if order.judgement else {"difficulty": "Average"}
        shown = {**shown, "skill": shown.get("skill") or _OUTRIGHT}
        form.suggest({f"{name}-{key}": held for name, held in shown.items()})
    return cases


def _check(form: Form, key: str) -> Judgement:
    """The check that has been chosen, if any, with nothing yet at stake."""
    if form.text(f"skill-{key}") == _OUTRIGHT:
        return Judgement()
    skill = form.choice(f"skill-{key}", SKILLS)
    return Judgement(skill=skill, difficulty=form.choice(f"difficulty-{key}", DIFFICULTIES))


def _chance(court: Court, form: Form, case: Case) -> str:
    """From his skill as it will be in that week."""
    tried = orders.judge(court.campaign, {case[:2]: _check(form, case.key)}).orders[case.id]
    if not (attempt := court.forecast(case.id, tried).attempts.get(case.week)):
        return ""
    return f"{percent(attempt.chance)} with {attempt.skill.capitalize()} {attempt.value}."


def arrive(desk: Desk, month: str = "", *_: str) -> None:
    """The address names its month, so that Back never leads to the next month's button."""
    # The preview needs the keys, which a view may not draw.
    desk.library.keep_keys(desk.library.keys)
    if not month.isdecimal():
        desk.go("resolve", str(desk.campaign.month_number))


def view(desk: Desk, month: str = "", step: str = "", *_: str) -> str:
    if month != str(desk.campaign.month_number):
        return overview.view(desk, month)
    court = Court(desk.campaign)
    name = wording.month_name(desk.campaign, court.number)
    if held := holding.offer(desk, court.everyone):
        return render("dishonor/month/desk/held.html", name=name, held=held)
    again, form = step == "judgements", desk.form(f"judging-m{court.number}")
    if cases := _cases(court, form, again):
        return render(
            "dishonor/month/desk/judging.html",
            name=name,
            court=court,
            form=form,
            page=Page.of(cases, form, PAGE),
            again=again,
            decided=_DECIDED,
            difficulties=DIFFICULTIES,
            chance=lambda case: _chance(court, form, case),
        )
    outcome = _outcome(desk)
    forms = desk.form("resolve-bouts"), desk.form("resolve-men")
    fought = Page.of(list(outcome.bouts), forms[0], PAGE)
    living = Page.of(
        sorted(outcome.diaries, key=lambda id: not court.living[id].player), forms[1], PAGE
    )
    return render(
        "dishonor/month/desk/preview.html",
        desk=desk,
        name=name,
        court=court,
        step=desk.library.newest_step,
        owing=inbox.some_of([court.living[id].name for id in court.owing]) if court.owing else "",
        held=holding.offer_with_prizes(desk, court.everyone),
        judged=bool(_cases(court, form, again=True)),
        correction=inbox.reports_sent(desk),
        forms=forms,
        fought=fought,
        bouts_told=[_bout_told(outcome, id) for id in fought.items],
        living=living,
        characters=[_character_told(court, outcome, id) for id in living.items],
    )


def _bout_told(outcome: ResolvedMonth, id: str) -> BoutPreview:
    played = outcome.bouts[id]
    kind = bout_kind(played.play)
    changes = tuple(
        f"{sheet.name}: {'; '.join(changed)}."
        for each, sheet in played.after.items()
        if (changed := differences(played.before[each], sheet))
    )
    return BoutPreview(played.week, kind.title(played.play), kind.ending(played.play), changes)


def _character_told(court: Court, outcome: ResolvedMonth, id: str) -> CharacterPreview:
    was, diary = court.living[id], outcome.diaries[id]
    sheet = diary.sheet
    # The outlook tells of his points and crowns, and his weeks of his marks.
    rest = replace(sheet, ledger=was.ledger, purse=was.purse, marks=was.marks, club=was.club)
    changes = differences(was, rest) + ([f"joins {sheet.club}"] if diary.joined else [])
    weeks = (
        wording.action(diary.done.get(week, Week()), week, court.rules.month, court.patrons)
        for week in WEEKS
    )
    lapses = [wording.lapse(each) for each in sorted(diary.lapses)]
    outlook = wording.outlook(diary, final=True)
    return CharacterPreview(
        sheet,
        " · ".join(weeks) if diary.done else "",
        outlook,
        changes,
        lapses,
        [line for _, line in entries.checks(diary)],
        id,
    )


@action
def on_begin(desk: Desk, month: int) -> None:
    require_open(desk.campaign, month)
    desk.put_away()
    desk.go("resolve", str(month))


@action
def on_judge(desk: Desk, month: int, again: bool) -> None:
    """Judge those on show, and any on other pages for which something has been typed."""
    require_open(desk.campaign, month)
    court, form = Court(desk.campaign), desk.form(f"judging-m{month}")
    cases = _cases(court, form, again)
    shown, typed = Page.of(cases, form, PAGE).items, {each.partition("-")[2] for each in form.typed}
    chosen = [case for case in cases if case in shown or case.key in typed]
    judged = orders.judge(desk.campaign, {case[:2]: _judgement(form, case.key) for case in chosen})
    if judged != desk.campaign:
        desk.change(judged, f"Judged {counted(len(chosen), 'order')}.")
    form.forget()
    desk.go("resolve", str(month))


def _judgement(form: Form, key: str) -> Judgement:
    return replace(
        _check(form, key),
        points=form.number(f"points-{key}", -MAX_POINTS, MAX_POINTS, "Status Points", blank=0),
        crowns=form.number(f"crowns-{key}", -MAX_CROWNS, MAX_CROWNS, "Crowns", blank=0),
        news=at_most(form.text(f"news-{key}").strip(), MAX_NEWS, "The news", f"news-{key}"),
        reply=at_most(form.text(f"reply-{key}").strip(), MAX_NEWS, "The reply", f"reply-{key}"),
    )


@action
def on_apply(desk: Desk, month: int, step: str) -> None:
    """`step` is the newest when the preview was drawn, so that only what was seen is applied."""
    require_open(desk.campaign, month)
    if step != desk.library.newest_step:
        raise Prompt("The campaign changed in another tab. Look again before you end the month.")
    apply(desk, _outcome(desk))
    desk.scratch(_Preview).outcome = None


PANEL = Panel(__name__, view, tab="month", arrive=arrive)

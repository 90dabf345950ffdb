"""Who an import updates, adds and lacks: as its preview says it, and as the log does."""

from itertools import takewhile
from operator import eq
from typing import NamedTuple

from markupsafe import Markup

from rules.campaign import Campaign, Sheet
from web.core.changes import differences
from web.core.desk import Desk
from web.core.games import game_columns
from web.exchange import rosters
from web.exchange.matching import Plan
from web.ui.paging import Page
from web.ui.templating import render

CHANGES_A_PAGE = 10
_EXCERPT = 120


class FieldChange(NamedTuple):
    field: str
    here: str
    brought: str


def changes(old: Sheet, new: Sheet) -> list[FieldChange]:
    was, would_be = (rosters.cells(each, game_columns()) for each in (old, new))
    found = [
        _change(name, was[name], would_be[name]) for name in was if was[name] != would_be[name]
    ]
    if old.borne_arms != new.borne_arms:
        found.append(FieldChange("Coat of arms", "as it is", "another"))
    return found


def _change(field: str, here: str, brought: str) -> FieldChange:
    """Long texts are shown from just before they part."""
    alike = sum(1 for _ in takewhile(bool, map(eq, here, brought)))
    start = max(0, alike - 20) if max(len(here), len(brought)) > _EXCERPT else 0
    return FieldChange(field, _excerpt(here, start), _excerpt(brought, start))


def _excerpt(text: str, start: int) -> str:
    end = start + _EXCERPT
    return "…" * (start > 0) + text[start:end] + "…" * (len(text) > end)


def account(desk: Desk, plan: Plan, *, whole_roster: bool = False) -> Markup:
    """One sheet by itself says nothing of the rest, so only a `whole_roster` has any missing."""
    form = desk.form("changes")
    differing = [each for each in plan.matches if each.changes or each.contested]
    return Markup(
        render(
            "screens/importing/updating.html",
            plan=plan,
            form=form,
            page=Page.of(differing, form, CHANGES_A_PAGE),
            changes=changes,
            missing=list(plan.missing.values()) if whole_roster else [],
        )
    )


def record(desk: Desk, plan: Plan, campaign: Campaign, text: str) -> None:
    """Make the change to `campaign`, which is the plan carried out."""
    working = [
        f"{each.was.name}: {'; '.join(differences(each.was, each.would_be)) or 'changed'}."
        for each in plan.changed
    ]
    working += [
        f"{sheet.name}: deleted." for id, sheet in plan.missing.items() if id not in campaign.sheets
    ]
    added = [id for id in campaign.sheets if id not in desk.campaign.sheets]
    desk.record(campaign, "sheet", text, working=working, who=[m.id for m in plan.changed] + added)

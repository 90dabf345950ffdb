"""What the sheets of every game share: adding one, and logging an edit."""

from typing import get_args

from rules.campaign import Sheet
from rules.errors import RuleError
from rules.faces import Visibility
from web.core.changes import differences
from web.core.desk import Desk
from web.core.forms import WAS, Form, Prompt


def find(desk: Desk, id: str) -> Sheet:
    if id not in desk.campaign.sheets:
        raise RuleError("That character is no longer in the campaign.")
    return desk.campaign.current[id]


def visibility(form: Form) -> Visibility:
    chosen: Visibility = form.choice("visibility", get_args(Visibility))
    return chosen


def add(desk: Desk, sheet: Sheet, text: str, working: tuple[str, ...] = ()) -> None:
    """Put a new sheet on the roster and show it."""
    campaign = desk.campaign.with_new_sheets(sheet)
    desk.record(campaign, "sheet", text, working=working, who=[campaign.newest])
    desk.go("sheets", campaign.newest)


def _ask_before_overwriting(form: Form) -> None:
    """Once, for each field that was saved elsewhere while it was being typed in here."""
    for field in form.overtaken():
        theirs, mine, was = form.defaults[field], form.typed[field], form.typed[WAS + field]
        form.typed[WAS + field] = theirs
        if field != "notes":
            raise Prompt(f"This became “{theirs}” as you typed. Save again to keep yours.", field)
        form.typed[field] = f"{theirs}\n{mine.removeprefix(was).lstrip()}".strip()
        raise Prompt("The notes were changed as you typed. Both texts are here: save again.", field)


def save_edit(desk: Desk, id: str, sheet: Sheet, reason: str, form: Form | None = None) -> None:
    """Log a change by hand, with its reason, and show the sheet."""
    old = find(desk, id)
    if form:
        _ask_before_overwriting(form)
    if sheet != old:
        told = "; ".join(differences(old, sheet))
        text = f"{sheet.name}: {told}{f' ({reason})' if reason else ''}."
        desk.record(desk.campaign.with_sheet(id, sheet), "sheet", text, who=[id])
    elif reason:
        desk.record(desk.campaign, "sheet", f"{sheet.name}: no change ({reason}).", who=[id])
    desk.go("sheets", id)

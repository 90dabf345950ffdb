"""Everyone's crowns and allowance, as one table with one Save."""

from dataclasses import replace

from rules.dishonor.purse import MAX_CROWNS
from rules.month.orders import Court
from web.core.desk import Desk
from web.core.forms import Form
from web.wording.figures import counted, figure


def form(desk: Desk) -> Form:
    """Fields go by identity, which an undo never gives to someone else."""
    shown = {}
    for each in Court(desk.campaign).living.values():
        shown[f"crowns-{each.identity}"] = each.purse.crowns
        shown[f"allowance-{each.identity}"] = each.purse.allowance
    return desk.form(f"purse-table-m{desk.campaign.month_number}", **shown)


def save(desk: Desk) -> None:
    """Only what was typed changes, on whichever page. Crowns get a line in the ledger."""
    typed, changed, lines = form(desk), {}, []
    for id, sheet in Court(desk.campaign).living.items():
        name, key, was = sheet.name, sheet.identity, sheet.purse
        crowns = typed.number(f"crowns-{key}", -MAX_CROWNS, MAX_CROWNS, f"{name}’s crowns")
        allowance = typed.number(f"allowance-{key}", 0, MAX_CROWNS, f"{name}’s allowance", blank=0)
        purse = replace(was.booked(crowns - was.crowns, "Set by the referee"), allowance=allowance)
        if purse != was:
            changed[id] = replace(sheet, purse=purse)
            lines.append(f"{name}: crowns {figure(crowns)}, allowance {figure(allowance)}")
    if changed:
        text, campaign = f"Saved {counted(len(changed), 'purse')}.", desk.campaign
        desk.record(
            campaign.with_sheets(changed), "sheet", text, working=lines, who=changed, rule="purses"
        )
    else:
        desk.tell("No purse has changed.")
    typed.forget()

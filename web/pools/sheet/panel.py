"""A dice-pool sheet in play: rolling its pools and choosing its gear."""

from dataclasses import replace
from typing import Literal

from rules.campaign import Throw
from rules.pools.character import Character
from web.core.actions import action
from web.core.desk import Desk
from web.core.panel import Panel
from web.pools.sheet.rolling import PoolName, roll_pool
from web.pools.sheet.view import sheet_view
from web.pools.wounds.clock import sheets_clock
from web.ui import holding
from web.ui.templating import render
from web.wording.figures import rolled


def view(desk: Desk, id: str) -> str:
    sheet, held = desk.campaign.sheet(id, Character), holding.offer(desk, [id])
    # The minutes of a man who is held pass in his melee.
    bleeds = not held and sheet.health.state == "bleeding"
    return render(
        "pools/sheet/panel.html",
        id=id,
        view=sheet_view(sheet),
        rolls=sheet.health.state == "up",
        held=held,
        form=desk.form(f"pool-{id}").belonging_to(id),
        tend=desk.form(f"tend-{id}").belonging_to(id),
        clock=sheets_clock(desk, [id]) if bleeds else None,
        settings=desk.settings,
        embedded=bool(desk.embed),
    )


@action
def on_use(desk: Desk, id: str, gear: Literal["weapon", "armour"], at: int | None) -> None:
    """Take up or put away a weapon or an armour."""
    sheet = desk.campaign.sheet(id, Character)
    after = replace(sheet, wielded=at) if gear == "weapon" else replace(sheet, worn=at)
    chosen = after.weapon if gear == "weapon" else after.armour
    text = f"{sheet.name} now uses {chosen.name if chosen else f'no {gear}'}."
    desk.record(desk.campaign.with_sheet(id, after), "sheet", text, who=[id], rule="pools")


@action
def on_roll(desk: Desk, id: str, pool: PoolName, ability: str = "") -> None:
    sheet, form = desk.campaign.sheet(id, Character), desk.form(f"pool-{id}").belonging_to(id)
    roll, told = roll_pool(sheet, pool, ability, form, desk.dice)
    text = f"{told}: {roll.total}{' (typed)' if roll.typed else ''}."
    working = [rolled(roll)] if len(roll.faces) > 1 else []
    desk.record(
        desk.campaign,
        "roll",
        text,
        working=working,
        who=[id],
        rule="pools",
        rolls=[roll],
        throw=Throw(roll, ability or pool),
    )


PANEL = Panel(__name__)

"""The form for those who join a melee once it has begun."""

from typing import NamedTuple

from markupsafe import Markup

from rules.errors import RuleError
from rules.pools import play
from rules.pools.character import Character
from rules.pools.lineup import muster
from rules.pools.melee import Melee
from web.core.desk import Desk
from web.core.forms import Form, fields_under
from web.pools.lineup import lines
from web.pools.wording import STATES
from web.ui import holding


class Joining(NamedTuple):
    form: Form
    menus: lines.Menus
    held: Markup


def joining(desk: Desk, id: str, melee: Melee) -> Joining:
    roster = desk.campaign.roster(Character)
    new_side = next(side for side in (*lines.SIDES[2:], "") if side not in melee.sides)
    form = (
        desk.form(f"join-{id}", who=lines.usual_source(roster), count=1, side=melee.sides[-1])
        .belonging_to(id)
        .with_sheets_in("who")
    )
    menus = lines.menus(roster, melee.terms, filter(None, (*melee.sides, new_side)))
    # Several of a kind are copies, whom nothing holds.
    himself = [form.text("who")] if form.text("count").strip() in ("", "1") else []
    return Joining(form, menus, holding.offer(desk, himself, but=id))


def joined(desk: Desk, id: str, melee: Melee) -> Melee:
    """One who left or yielded comes back as himself, and one who is down cannot."""
    (form, menus, _), roster = joining(desk, id, melee), desk.campaign.roster(Character)
    line = lines.read(form, "", roster, menus)
    sample = lines.SAMPLES.get(form.text("who"))
    for who, fighter in enumerate(melee.fighters):
        himself = fighter.name == sample.name if sample else line.sheet and fighter.id == line.sheet
        if himself and line.count == 1 and not fighter.fighting:
            if fighter.health.state != "up":
                raise RuleError(f"{fighter.name} is here, {STATES[fighter.health.state]}.", "who")
            desk.campaign.require_free([fighter.id], but=id)
            return play.rejoin(melee, who)
    with fields_under("who", otherwise="who"):
        for fighter in muster(line, roster, melee.fighters):
            melee = play.join(melee, fighter)
    return melee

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


def _returning(melee: Melee, form: Form) -> int | None:
    """The fighter whom the form names, if he has been in this melee and is out of it."""
    key = form.text("who")
    sample = lines.SAMPLES.get(key)
    for who, fighter in enumerate(melee.fighters):
        himself = fighter.name == sample.name if sample else fighter.id == key
        if himself and form.text("count").strip() in ("", "1") and not fighter.fighting:
            return who
    return None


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
    if (who := _returning(melee, form)) is not None:
        own = melee.fighters[who]
        form.suggest({"side": own.side, "counter": own.counter, "yields_at": own.yields_at})
    return Joining(form, menus, holding.offer(desk, himself, but=id))


def joined(desk: Desk, id: str, melee: Melee) -> Melee:
    """One who left or yielded comes back as himself, and one who is down cannot."""
    (form, menus, _), roster = joining(desk, id, melee), desk.campaign.roster(Character)
    line = lines.read(form, "", roster, menus)
    if (who := _returning(melee, form)) is not None:
        fighter = melee.fighters[who]
        if fighter.health.state != "up":
            raise RuleError(f"{fighter.name} is here, {STATES[fighter.health.state]}.", "who")
        yields_at = fighter.yields_at if line.yields_at is None else line.yields_at
        return play.give_orders(play.rejoin(melee, who, line.side), who, line.counter, yields_at)
    with fields_under("who", otherwise="who"):
        for fighter in muster(line, roster, melee.fighters):
            melee = play.join(melee, fighter)
    return melee

"""One fighter in a melee: his target, his dice, his orders and his wounds."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from rules.pools import odds, play
from rules.pools.fighter import Fighter
from rules.pools.melee import Melee
from rules.pools.odds.splits import Aim
from rules.pools.wounds import MAX_HEALTH, Care
from web.core.actions import action
from web.core.desk import Desk
from web.core.forms import Form
from web.core.panel import Panel
from web.pools import wording
from web.pools.lineup import lines
from web.pools.melee import shares, steps
from web.ui import bouts, tending
from web.wording.figures import listed


class ChosenFighter(NamedTuple):
    """The fighter who has been tapped. A tap on one of his `targets` would engage that foe."""

    who: int
    fighter: Fighter
    form: Form
    menus: lines.Menus
    hint: str
    targets: tuple[int, ...]
    may_act: bool
    may_rejoin: bool
    shares_fixed: bool
    division: shares.Division | None
    weighing: shares.SplitOdds | None


def _form(desk: Desk, id: str, melee: Melee, who: int) -> Form:
    fighter = melee.fighter(who)
    return desk.form(
        f"combatant{who}-{id}", counter=fighter.counter, yields_at=fighter.yields_at
    ).belonging_to(id)


def chosen(desk: Desk, id: str, melee: Melee, with_odds: bool) -> ChosenFighter | None:
    text = steps.melee_form(desk, id).text("chosen")
    if not text.isdecimal() or (who := int(text)) >= len(melee.fighters):
        return None
    fighter, free = melee.fighters[who], not melee.over and not melee.waiting
    foes = melee.foes(who) if free else ()
    targets = foes if melee.options.pair_off and foes[1:] else ()
    dividing = bool(foes[1:]) and melee.may_divide
    if targets:
        hint = f"Tap a foe to engage{' from the next round' if melee.under_way else ''}."
    elif fighter.health.state != "up":
        hint = f"{wording.STATES[fighter.health.state].capitalize()}."
        hint += "" if fighter.health.state == "dead" else " Tend the wounds below."
    else:
        hint = f"Health {fighter.health.points} of {fighter.health.maximum}."
    return ChosenFighter(
        who,
        fighter,
        _form(desk, id, melee, who),
        lines.Menus((), (), melee.terms),
        hint,
        targets,
        may_act=bool(foes),
        may_rejoin=free and fighter.status != "in" and fighter.health.state == "up",
        shares_fixed=bool(foes[1:]) and not dividing,
        division=shares.division(melee, who) if dividing else None,
        weighing=shares.weighing(melee, who)
        if dividing and with_odds and desk.is_open("weighing")
        else None,
    )


def _done(desk: Desk, id: str, before: Melee, after: Melee, rule: str, text: str = "") -> None:
    """Save the step, and go back to the fight."""
    steps.record(desk, id, before, after, rule, text)
    steps.melee_form(desk, id).forget("chosen")


@action
def on_choose(desk: Desk, id: str, who: int | None) -> None:
    if (open_ := steps.melee_form(desk, id).text("chosen")).isdecimal():
        # An order that a reload left in its field is given as he is closed.
        bout = desk.campaign.bouts.get(id)
        if bout and not bout.settled and desk.form(f"combatant{open_}-{id}").flag("yields_at"):
            on_orders(desk, id, int(open_))
    steps.melee_form(desk, id).typed["chosen"] = "" if who is None else str(who)


@action
def on_retarget(desk: Desk, id: str, who: int, foe: int) -> None:
    melee = desk.campaign.unsettled(id, Melee)
    after = play.retarget(melee, who, foe)
    when = " from the next round" if melee.under_way else ""
    text = f"{melee.fighters[who].name} engages {melee.fighters[foe].name}{when}."
    _done(desk, id, melee, after, "foes", text)


@action
def on_share(desk: Desk, id: str, who: int, foe: int, by: int) -> None:
    melee = desk.campaign.unsettled(id, Melee)
    _divide(desk, id, melee, who, shares.shifted(melee, who, foe, by))


@action
def on_split(desk: Desk, id: str, who: int, aim: Aim | None = None) -> None:
    melee = desk.campaign.unsettled(id, Melee)
    split = odds.suggest(melee, who, aim) if aim else play.even_split(melee, who)
    _divide(desk, id, melee, who, split)


def _divide(desk: Desk, id: str, melee: Melee, who: int, split: Mapping[int, int]) -> None:
    after = play.divide(melee, who, split)
    given = [f"{dice}d6 to {melee.fighters[foe].name}" for foe, dice in split.items() if dice]
    text = f"{melee.fighters[who].name} gives {listed(given) if given else 'no dice to anyone'}."
    bouts.record(desk, id, after, text, "foes")


@action
def on_orders(desk: Desk, id: str, who: int) -> None:
    melee = desk.campaign.unsettled(id, Melee)
    fighter, form = melee.fighter(who), _form(desk, id, melee, who)
    counter, yields_at = lines.orders(form, "", melee.terms, fighter.health)
    yields_at = fighter.health.maximum // 2 if yields_at is None else yields_at
    order = wording.COUNTERS[counter].lower()
    order += f", and yield at {yields_at}" if melee.terms == "yield" else ""
    after = play.give_orders(melee, who, counter, yields_at)
    steps.record(desk, id, melee, after, "attack", f"{fighter.name}’s standing order: {order}.")
    form.forget("counter", "yields_at")


@action
def on_move(desk: Desk, id: str, who: int, how: Literal["yield", "leave", "rejoin"]) -> None:
    melee = desk.campaign.unsettled(id, Melee)
    move = {"yield": play.yield_, "leave": play.leave, "rejoin": play.rejoin}[how]
    _done(desk, id, melee, move(melee, who), "attack")


@action
def on_change(desk: Desk, id: str, who: int, way: tending.Way) -> None:
    melee = desk.campaign.unsettled(id, Melee)
    form = _form(desk, id, melee, who)
    points, reason = tending.read(form, way, MAX_HEALTH)
    after = (play.hurt if way == "hurt" else play.heal)(melee, who, points)
    was, now = melee.fighters[who], after.fighters[who]
    text = wording.care(now.name, Care(way, was.health, now.health), reason)
    text += f" {now.name} yields." if now.status != was.status else ""
    _done(desk, id, melee, after, "wounds", text)
    form.forget("points", "reason")


@action
def on_stabilise(desk: Desk, id: str, who: int) -> None:
    melee = desk.campaign.unsettled(id, Melee)
    _done(desk, id, melee, play.stabilise(melee, who), "wounds")


@action
def on_death_blow(desk: Desk, id: str, who: int) -> None:
    melee = desk.campaign.unsettled(id, Melee)
    _done(desk, id, melee, play.death_blow(melee, who), "wounds")


PANEL = Panel(__name__)

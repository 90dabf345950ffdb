"""What every action in a melee shares: finding it, and telling and saving what happened."""

from rules.pools import play
from rules.pools.history import Attack
from rules.pools.melee import Melee
from web.core.desk import Desk
from web.core.forms import Form
from web.pools.melee import wording
from web.ui import bouts

_TOLD_IN_FULL = 2


def melee_form(desk: Desk, id: str) -> Form:
    """It holds the real dice for the next step, and the fighter who is `chosen`."""
    return desk.form(f"melee-{id}").belonging_to(id)


def throws_form(desk: Desk, id: str, melee: Melee) -> Form:
    """The same form, with any totals that were typed for another attack gone."""
    step = "order"
    if not play.unordered(melee):
        fighters = melee.fighters
        clash = [
            (one, other, fighters[one].share(other), fighters[other].share(one))
            for one, other in play.remaining(melee)[:1]
        ]
        step = f"{len(melee.attacks)} {'counter' if melee.waiting else clash}"
    return melee_form(desk, id).for_step(step)


def record(
    desk: Desk, id: str, before: Melee, after: Melee, rule: str = "attack", text: str = ""
) -> None:
    """Unless it comes with a `text`, a short step is told in full and a long one summed up."""
    facts = after.history(since=before)
    attacks = [fact for fact in facts if isinstance(fact, Attack)]
    ended = wording.ending(after) if after.over and not before.over else ""
    brief = ""
    if len(attacks) == 1 or (0 < len(facts) <= _TOLD_IN_FULL and not attacks):
        if attacks and not text and (blow := wording.at_a_glance(after, attacks[0])):
            events = (wording.fact(after, fact) for fact in facts if fact not in attacks)
            brief = " ".join([blow, *events, ended]).strip()
        text = text or " ".join(wording.fact(after, fact) for fact in facts)
    elif not text:
        asked = wording.offer(after) if after.waiting else ""
        text = f"{wording.digest(before, after, facts)} {asked}".strip()
        brief = wording.gist(after, attacks) if attacks else ""
    working = (wording.working(after, fact) for fact in facts)
    bouts.record(desk, id, after, f"{text} {ended}", rule, working, brief=brief)

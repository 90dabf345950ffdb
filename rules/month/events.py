"""Announcing a week's event, which is either the one that it had or another in its place."""

from dataclasses import replace

from rules.campaign import Campaign
from rules.dishonor.calendar import WEEKS, Event
from rules.dishonor.orders import Orders


def with_event(campaign: Campaign, week: int, event: Event | None) -> Campaign:
    """With no event, call that week's off.

    One of the same kind and skill is the same event, whatever its name or prize, and keeps its
    entrants. Any other replaces it, and has only those who enter it afresh (ruling).
    """
    held, orders = campaign.month.event(week), campaign.orders
    if held and event and (held.kind, held.skill) == (event.kind, event.skill):
        event = replace(event, identity=held.identity if event.name == held.name else held.key)
    elif held:
        orders = {id: _naming(each, held) for id, each in orders.items()}
    by_week = (event if each == week else campaign.month.event(each) for each in WEEKS)
    month = replace(campaign.month, events=tuple(filter(None, by_week)))
    return replace(campaign, month=month, orders=orders)


def _naming(orders: Orders, event: Event) -> Orders:
    """An entry for whichever event the week has, as format 2 wrote them, was meant for this one."""
    weeks = list(orders.weeks)
    entry = weeks[event.week - 1]
    if entry.action != "event" or entry.event:
        return orders
    weeks[event.week - 1] = replace(entry, event=event.key)
    return replace(orders, weeks=tuple(weeks))

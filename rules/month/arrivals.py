"""Which of a player's letters stands (house). No clock decides it.

Each device numbers its own letters, and its highest stands. Between two devices that say different
things, the referee chooses.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from hashlib import sha256
from typing import NamedTuple

from rules.campaign import Campaign
from rules.dishonor.heard import Heard
from rules.month.letters import Letter
from rules.month.orders import Court


class Arrival(NamedTuple):
    """A letter that is known to be its player's, and the `message` that it came in."""

    letter: Letter
    device: str
    message: str

    @property
    def heard(self) -> Heard:
        orders = self.letter.orders
        digest = sha256(repr(replace(orders, written=0)).encode(errors="replace")).hexdigest()
        return Heard(self.letter.identity, self.device, orders.written, orders.month, digest[:16])


def _news(campaign: Campaign, arrivals: Iterable[Arrival]) -> list[Arrival]:
    """Each device's newest for last month or later, unless the campaign has heard as much."""
    heard = {(each.identity, each.device): each.number for each in campaign.heard}
    newest: dict[tuple[str, str, int], Arrival] = {}
    for each in arrivals:
        orders, sender = each.letter.orders, (each.letter.identity, each.device)
        rival = newest.get(key := (*sender, orders.month))
        floor = rival.letter.orders.written if rival else heard.get(sender, -1)
        if orders.written > floor and orders.month >= campaign.month_number - 1:
            newest[key] = each
    return list(newest.values())


def sift(campaign: Campaign, arrivals: Iterable[Arrival]) -> tuple[Campaign, list[Letter]]:
    """Note what is news, and give the letters to take. The caller refuses any that cannot be."""
    court, letters = Court(campaign), []
    ids = {sheet.identity: id for id, sheet in court.living.items()}
    by_sender: dict[str, list[Arrival]] = {}
    for each in _news(campaign, arrivals):
        if each.letter.orders.month == court.number and each.letter.identity in ids:
            by_sender.setdefault(each.letter.identity, []).append(each)
        else:
            letters.append(each.letter)
    # Last month's are of no more use to someone who has orders for this one.
    served = by_sender.keys() | {court.living[id].identity for id in court.given}
    letters = [e for e in letters if e.orders.month >= court.number or e.identity not in served]
    rows = defaultdict[str, dict[str, Heard]](dict)
    for row in campaign.heard:
        rows[row.identity][row.device] = row
    for identity, news in by_sender.items():
        his = rows[identity]
        in_force = next((e for e in his.values() if e.stands and e.month == court.number), None)
        if ids[identity] not in court.given:
            in_force = None
        device = in_force.device if in_force else news[0].device
        for each in news:
            his[each.device] = replace(heard := each.heard, waiting=each.message)
            if each.device == device:
                in_force = heard
                letters.append(each.letter)
        if in_force:
            his |= {row.device: row for row in _putting_in_force(his.values(), in_force)}
    kept = tuple(e for his in rows.values() for e in his.values() if e.month >= court.number - 1)
    return (replace(campaign, heard=kept) if by_sender else campaign), letters


def _putting_in_force(rows: Iterable[Heard], chosen: Heard) -> list[Heard]:
    """Another device that says the same leaves nothing to choose."""
    return [
        replace(
            each,
            stands=each.device == chosen.device,
            waiting="" if each.digest == chosen.digest else each.waiting,
        )
        if each.identity == chosen.identity
        else each
        for each in rows
    ]


def waiting(campaign: Campaign) -> list[Heard]:
    """This month's letters that differ from those in force, and came from another device."""
    return [each for each in campaign.heard if each.waiting and each.month == campaign.month_number]


def choose(campaign: Campaign, row: Heard, *, take: bool) -> Campaign:
    """Settle a waiting letter. If it is to stand, the caller takes it."""
    rows = [replace(each, waiting="") if each == row else each for each in campaign.heard]
    return replace(campaign, heard=tuple(_putting_in_force(rows, row) if take else rows))

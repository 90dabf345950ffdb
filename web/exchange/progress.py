"""What a link's sheets have been through, so that no month or bout is booked on them twice."""

from collections.abc import Collection
from dataclasses import dataclass

from rules import linked
from rules.campaign import Campaign

MAX_BOUTS = 8


@dataclass(frozen=True)
class Progress:
    """The ids that their `campaign` goes by, its `month`, and their `bouts` applied in it."""

    saved_as = "progress"

    campaign: tuple[str, ...]
    month: int
    bouts: tuple[str, ...]

    def is_ahead_of(self, here: Campaign) -> bool:
        """Whether `here` is the same campaign, and has yet to book some of it."""
        if set(self.campaign).isdisjoint(known_as(here)) or self.month < here.month_number:
            return False
        return self.month > here.month_number or not all(
            linked.is_settled(here, origin) for origin in self.bouts[-MAX_BOUTS:]
        )


def known_as(campaign: Campaign) -> tuple[str, ...]:
    """Its id, and the first that it had."""
    return tuple(filter(None, (campaign.id, campaign.lineage.copied_from)))


def progress_of(campaign: Campaign, ids: Collection[str]) -> Progress:
    applied = [
        linked.origin_of(campaign, id)
        for id, bout in campaign.bouts.items()
        if bout.month == campaign.month_number and any(each in ids for each in bout.play.sheet_ids)
    ]
    return Progress(known_as(campaign), campaign.month_number, tuple(applied[-MAX_BOUTS:]))

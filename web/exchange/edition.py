"""An edition: a campaign as it is published, to be read and never played in.

Its file is a campaign's file with one more field, so it can also be imported or built from.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from rules.campaign import Campaign
from web.storage import codec

FILE = "edition.json"
# What that file holds where Salle is hosted with no campaign.
NO_EDITION = "null"


@dataclass(frozen=True)
class Published:
    """The `day` of the last play, if known, each seat's codes by its id, and those for all."""

    day: str = ""
    post: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    bulletin: tuple[str, ...] = ()


class Edition(NamedTuple):
    campaign: Campaign
    published: Published

    @property
    def day(self) -> date | None:
        try:
            return date.fromisoformat(self.published.day)
        except ValueError:
            return None

    @property
    def file(self) -> str:
        return codec.dumps(codec.stamped(self._asdict())) + "\n"


def is_one(file: str) -> bool:
    """Told without reading it all. Within any text of a user's, the quotes would be escaped."""
    return '"published":{' in file


def read(file: str) -> Edition:
    from web.exchange import unpacking

    campaign = unpacking.read_campaign(file)
    data = codec.loads(file)
    return Edition(campaign, codec.typed(data.get("published"), Published))

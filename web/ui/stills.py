"""Stills are pages with no script: those of a site, and what an embed shows until it is tapped."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from markupsafe import Markup

from rules.campaign import Campaign
from rules.dates import MONTH_NAMES
from rules.faces import Face
from rules.month import publishing
from web.ui.templating import Bearer, arms, render
from web.wording.names import folded

# Each shield weighs about 450 bytes, and a page must stay light.
MOST_ARMS = 60


class Listed(NamedTuple):
    address: str
    name: str
    arms: str = ""
    note: str = ""
    place: int = 0


def listing(title: str, rows: Sequence[Listed], otherwise: str) -> Markup:
    """A list of links, or what to say while there are none."""
    return Markup(render("ui/still_list.html", title=title, rows=rows, otherwise=otherwise))


def ranked(campaign: Campaign) -> list[tuple[int, Face]]:
    """Everyone with his place, which is 0 for the dead and for those with no Social Level."""

    def level(face: Face) -> int:
        return 0 if face.dead else face.social_level

    faces = sorted(publishing.faces(campaign), key=lambda each: (-level(each), folded(each.name)))
    places = {0: 0}
    return [(places.setdefault(level(each), at), each) for at, each in enumerate(faces, 1)]


def arms_among(bearer: Bearer, count: int) -> str:
    return arms(bearer) if count <= MOST_ARMS else ""


def as_of(campaign: Campaign, day: date | None) -> str:
    """The month in the game, if it has a calendar, and the real day if that is known."""
    real = f"{day.day} {MONTH_NAMES[day.month - 1]} {day.year}" if day else ""
    if real and not (campaign.month.date or campaign.months):
        return f"As of {real}"
    month = campaign.month.date or f"month {campaign.month_number}"
    return f"As of {month} ({real})" if real else f"As of {month}"

"""Sheets with nothing to tap: for previews, saved pages, and wherever scripts are off."""

from functools import lru_cache

from markupsafe import Markup

from rules.campaign import MAX_SHEETS, Campaign, Rulings, Sheet
from rules.faces import Face
from web.core.games import sheet_kind
from web.ui.templating import render


@lru_cache(maxsize=MAX_SHEETS)
def sheet(character: Sheet, rulings: Rulings) -> Markup:
    return Markup(sheet_kind(character).read_only(character, rulings))


def face(known: Face) -> Markup:
    return Markup(render("ui/face.html", face=known))


def roster(campaign: Campaign) -> str:
    """Every sheet, for a page whose scripts may never run."""
    sheets = [sheet(each, campaign.rulings) for each in campaign.current.values()]
    sheets += map(face, campaign.faces)
    return render("ui/read_only.html", campaign=campaign, sheets=sheets) if sheets else ""

"""A site's script-free pages, at fixed addresses, for wikis to frame."""

import zlib
from collections.abc import Callable, Iterable, Iterator
from datetime import date
from functools import partial

from markupsafe import Markup

from rules.campaign import Campaign
from web.core.changes import all_departures
from web.core.games import GAMES
from web.core.site_page import SitePage
from web.ui import read_only, stills
from web.ui.still_styles import styles_for
from web.ui.templating import Bearer, render
from web.wording.names import folded

OURS = '<meta name="generator" content="Salle">'
WITHDRAWN = "This page is no longer published."


def pages(
    campaign: Campaign, day: date | None = None, earlier: Iterable[str] = ()
) -> dict[str, bytes]:
    """Each file by its path, showing all that `campaign` holds, as published on `day`.

    Each of the `earlier` addresses that has no page now gets a notice, to overwrite the old one.
    They also link to `fonts.css`, which the caller adds: it is the app's `<style>` of fonts.
    """
    draw = partial(stills.listing, "Not published", (), WITHDRAWN)
    notice = SitePage("sheets/", "Not published", "read", draw)
    made = [*site_pages(campaign), notice]
    shared = {
        # A new page may need styles that the sheet in a reader's cache lacks.
        "stamp": zlib.crc32(" ".join(page.path for page in made).encode()),
        "ours": Markup(OURS),
        "campaign": campaign,
        "as_of": stills.as_of(campaign, day),
        "rulings": all_departures(campaign.rulings),
        "menu": [page for page in made if page.menu],
    }
    files = {
        page.path: render(
            "screens/publish/page.html", page=page, root="../" * page.path.count("/"), **shared
        )
        for page in made
    }
    files["salle.css"] = styles_for(files.values())
    files = dict.fromkeys(earlier, files.pop(notice.path)) | files
    # Half an emoji, left by a cut in the middle of one, has no UTF-8.
    return {path: text.encode(errors="xmlcharrefreplace") for path, text in files.items()}


def site_pages(campaign: Campaign) -> list[SitePage]:
    of_games = (page for game in GAMES.values() for page in game.site_pages(campaign))
    return [*of_games, _index(campaign), *_sheets(campaign)]


def _index(campaign: Campaign) -> SitePage:
    def draw() -> Markup:
        everyone: list[tuple[str, Bearer]] = [*campaign.current.items()]
        everyone += [(each.id, each) for each in campaign.faces]
        rows = [
            stills.Listed(f"{id}.html", who.name, stills.arms_among(who, len(everyone)))
            for id, who in sorted(everyone, key=lambda each: folded(each[1].name))
        ]
        return stills.listing("All sheets", rows, "There are none yet.")

    return SitePage("sheets/index.html", "All sheets", "sheets", draw, "Sheets", "roster")


def _sheets(campaign: Campaign) -> Iterator[SitePage]:
    """A sheet's path is its id, so renaming him, or closing his sheet, keeps his address."""

    def page(id: str, name: str, draw: Callable[[], Markup]) -> SitePage:
        return SitePage(f"sheets/{id}.html", name, f"sheets/{id}", draw, shared_as=f"sheet/{id}")

    for id, sheet in campaign.current.items():
        draw = partial(read_only.sheet, sheet, campaign.rulings)
        yield page(id, sheet.name, draw)._replace(ruled=True)
    for face in campaign.faces:
        yield page(face.id, face.name, partial(read_only.face, face))

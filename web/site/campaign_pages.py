"""A campaign's site on disk: reading the campaign, and taking down pages that are gone."""

from collections.abc import Container
from dataclasses import replace
from pathlib import Path

from rules.campaign import Campaign, Rulings
from rules.errors import RuleError
from web.core.desk import Desk
from web.core.games import game_columns
from web.exchange import unpacking
from web.exchange.receiving import Readers, receive_file
from web.exchange.unpacking import PendingImport
from web.screens.players import deliveries
from web.screens.publish.pages import OURS
from web.site.errors import BuildError
from web.site.sodium import SodiumCipher


def desk_with(file: Path) -> Desk:
    """A desk that has the file's campaign open, with any keys."""
    try:
        unpacking.require_size(file.stat().st_size)
        found = receive_file(file.read_bytes(), Readers(Rulings(), game_columns()))
    except RuleError as error:
        raise BuildError(f"{file}: {error}") from None
    if not (isinstance(found, PendingImport) and isinstance(found.content, Campaign)):
        raise BuildError(f"{file} is not a whole campaign: give a backup or a saved page.")
    desk = Desk(cipher=SodiumCipher())
    desk.library.campaign = found.content
    if found.keys:
        # A backup's number is that of the campaign in it, so it is given again and not raised.
        count = max(found.keys.count - 1, 0)
        desk.library.keep_keys(replace(found.keys, count=count, counted_at=None))
        deliveries.number_if_in_use(desk)
    return desk


def remove_stale_pages(out: Path, current: Container[str]) -> None:
    """A deleted character should not stay published. Only pages that Salle wrote are removed."""
    ours = "matrix.html", "standings.html", "sheets/*.html", "gazette/*.html"
    for file in [file for pattern in ours for file in out.glob(pattern)]:
        if file.relative_to(out).as_posix() not in current and OURS.encode() in file.read_bytes():
            file.unlink()

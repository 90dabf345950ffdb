"""A sheet, the roster or a bout as a document, put together from its game's sections."""

from collections.abc import Iterable
from itertools import compress

from rules.campaign import Campaign, Sheet
from rules.faces import Face
from rules.month import publishing
from web.core.changes import departures
from web.core.games import GAMES, bout_kind, game_of, sheet_kind
from web.exchange.markup.document import Document, Section
from web.exchange.markup.sections import as_part, document, reworded, table
from web.ui import bouts


def sheet(character: Sheet) -> Document:
    game, kind = game_of(character), sheet_kind(character)
    notes = Section("Notes", (character.notes,)) if character.notes.strip() else Section()
    opening = Section(paragraphs=(f"{game.title}; {kind.condition(character)}.",))
    return document(character.name, opening, *kind.report(character), notes)


def faces(heading: str, everyone: Iterable[Face]) -> Section:
    """A table of them, less any column that nobody fills."""
    header = "Name", "SL", "Club", "Titles", "State"
    rows = [
        (each.name, each.social_level or "", each.club, ", ".join(each.titles), "dead" * each.dead)
        for each in everyone
    ]
    filled = [any(column) for column in zip(*rows, strict=True)]
    return table(heading, compress(header, filled), (compress(row, filled) for row in rows))


def roster(campaign: Campaign) -> Document:
    tables = (
        game.sheet_kind().roster_report(game.roster(campaign.current)) for game in GAMES.values()
    )
    return document(f"Roster of {campaign.name}", *tables, faces("Others", campaign.faces))


def whole_campaign(public: Campaign, as_of: str, in_short: bool) -> Document:
    """One page for a wiki that takes no frames. In short, it has no sheets and no old Gazettes."""
    pages = [page for game in GAMES.values() for page in game.site_pages(public)]
    sections = [each for page in pages if not page.back_issue for each in page.told()]
    sections += roster(public).sections
    if not in_short:
        sections += [each for one in public.current.values() for each in as_part(sheet(one))]
        sections += [each for page in pages if page.back_issue for each in page.told()]
    return document(public.name, Section(paragraphs=(f"{as_of}.",)), *sections)


def _fate(campaign: Campaign, id: str, public: bool) -> tuple[str, ...]:
    source = (f"{told}.",) if (told := bouts.source(campaign.bouts[id])) else ()
    return *source, *bouts.fate(campaign, id, public=public)


def bout_in_short(campaign: Campaign, id: str) -> Document:
    """As an onlooker would tell it: with no figures, and no name of anyone hidden."""
    play = campaign.bouts[id].play
    kind, fate = bout_kind(play), Section(paragraphs=_fate(campaign, id, public=True))
    told = document(kind.title(play), *kind.account(play), fate)
    return reworded(told, publishing.name_hider(campaign, play))


def bout(campaign: Campaign, id: str, public: bool) -> Document:
    """With every die, for an appeal. In public it does not quote the log."""
    play = campaign.bouts[id].play
    kind, fate = bout_kind(play), _fate(campaign, id, public)
    ending = f" {kind.ending(play)}" if play.over else ""
    rulings = departures(play.options) or ("All at their defaults.",)
    return document(
        kind.title(play),
        Section(paragraphs=tuple(filter(None, (f"{kind.terms(play)}.{ending}", "\n".join(fate))))),
        *kind.report(play),
        Section("Rulings", ("\n".join(rulings),)),
    )

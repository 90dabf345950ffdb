"""What can be shared, each as a parcel for a link and as a document for markup."""

from functools import partial

from rules import linked
from rules.campaign import Campaign
from rules.errors import RuleError
from rules.month import publishing
from web.core.desk import Desk
from web.core.games import bout_kind
from web.core.panel import Piece, Version
from web.exchange.links import Parcel
from web.exchange.markup.document import Document
from web.exchange.markup.sections import document
from web.exchange.progress import progress_of
from web.screens.share import reports
from web.ui import bouts, panels, read_only
from web.ui.stills import as_of


def find(desk: Desk, subject: str, id: str, version: str = "") -> Piece:
    """In the version asked for, or if that is not on offer in the first that is."""
    campaign = desk.campaign
    if subject == "sheet" and id in campaign.sheets:
        return _sheet(campaign, id, version)
    if subject == "roster":
        return _roster(campaign, version)
    if subject == "campaign":
        return _campaign(desk, version)
    if subject == "bout" and id in campaign.bouts:
        return _bout(campaign, id, version)
    if (panel := panels.find(subject)) and panel.piece:
        return panel.piece(desk, id, version != "full")
    raise RuleError("There is nothing here to share.")


def _told(campaign: Campaign, told: Document) -> Parcel:
    return Parcel(campaign.rulings, account=told)


def _campaign(desk: Desk, version: str) -> Piece:
    versions: dict[Version, str] = {"public": "With every sheet and Gazette", "brief": "In short"}
    public = publishing.public_matter(desk.campaign)
    told = reports.whole_campaign(public, as_of(public, desk.clock().date()), version == "brief")
    return Piece(_told(public, told), told, "sheets", "", versions)


def _sheet_versions(campaign: Campaign, id: str) -> dict[Version, str]:
    """To share one closed sheet is to show its numbers. A hidden one takes a further choice."""
    full: dict[Version, str] = {"full": "In full, with notes"}
    if id in publishing.open_ids(campaign):
        return {"numbers": "Public", **full}
    if id in publishing.listed(campaign):
        return {"numbers": "With its numbers", "brief": "Public: no numbers", **full}
    return {"nothing": "Keep it hidden", "numbers": "With its numbers", **full}


def _sheet(campaign: Campaign, id: str, version: str) -> Piece:
    sheet, back, versions = campaign.current[id], f"sheets/{id}", _sheet_versions(campaign, id)
    version = version if version in versions else next(iter(versions))
    if version == "nothing":
        return Piece(None, Document("A hidden character", ()), back, "", versions)
    if version == "brief":
        face = publishing.face(id, sheet)
        told, still = document(sheet.name, reports.faces("", [face])), partial(read_only.face, face)
        return Piece(_told(campaign, told), told, back, "report", versions, still)
    omits = () if version == "full" else publishing.omitted([sheet])
    sheet = sheet if version == "full" else publishing.open_sheet(sheet)
    parcel = Parcel(campaign.rulings, (sheet,), omits=omits, progress=progress_of(campaign, [id]))
    return Piece(parcel, reports.sheet(sheet), back, "sheet", versions)


def _roster(campaign: Campaign, version: str) -> Piece:
    versions: dict[Version, str] = {
        "public": "Public",
        "brief": "Names only",
        "full": "In full, with notes and hidden sheets",
    }
    if version == "brief":
        told = document(f"Roster of {campaign.name}", reports.faces("", publishing.faces(campaign)))
        return Piece(_told(campaign, told), told, "sheets", "", versions)
    shown = campaign if version == "full" else publishing.public_matter(campaign)
    sheets = tuple(shown.current.values())
    others = document("Others", reports.faces("", shown.faces)) if shown.faces else None
    omits = () if version == "full" else publishing.omitted(sheets)
    progress = progress_of(campaign, shown.sheets) if sheets else None
    parcel = Parcel(campaign.rulings, sheets, account=others, omits=omits, progress=progress)
    return Piece(parcel, reports.roster(shown), "sheets", "", versions)


def _bout_versions(campaign: Campaign, id: str) -> dict[Version, str]:
    bout = campaign.bouts[id]
    if not publishing.shows_figures(campaign, bout.play):
        return {"brief": "Public: no figures", "full": "In full, with private numbers"}
    versions: dict[Version, str] = {"public": "Public", "brief": "In short: no figures"}
    if bout.settled == "applied":
        versions["full"] = "In full, with its entry in the log"
    return versions


def _bout(campaign: Campaign, id: str, version: str) -> Piece:
    bout, versions = campaign.bouts[id], _bout_versions(campaign, id)
    version = version if version in versions else next(iter(versions))
    play, kind, back = campaign.play(id), bout_kind(bout.play), bouts.route(id, bout.play)
    if version == "brief":
        told = reports.bout_in_short(campaign, id)
        return Piece(_told(campaign, told), told, back, "report", versions)
    public = version != "full"
    parcel = Parcel(
        campaign.rulings,
        play=play.among_strangers(),
        cast=linked.cast_of(campaign, play),
        origin=linked.origin_of(campaign, id),
        settled=bout.settled,
        fate=bouts.fate(campaign, id, public=public),
    )
    embed = kind.route if kind.plays_in_embed and not (play.over or bout.settled) else "report"
    return Piece(parcel, reports.bout(campaign, id, public), back, embed, versions)

"""The screen that shows what has arrived, before anything is taken in."""

from hashlib import sha256

from rules.campaign import Campaign
from web.core.changes import all_departures
from web.core.desk import Desk
from web.core.games import bout_kind, game_columns, to_read
from web.exchange import matching
from web.exchange.links import Parcel
from web.exchange.unpacking import Incoming, PendingImport, Spreadsheet
from web.screens.importing import choices, updating
from web.screens.importing import pending as pending_import
from web.screens.my_page import panel as own_page
from web.screens.saves import restoring
from web.storage import codec
from web.ui import applying, bouts, player_characters, read_only
from web.ui.templating import render

# In a preview of what would be imported, and to someone who has come to read them.
SHEETS_SHOWN, SHEETS_READ = 6, 60


def one_sheet(brought: Incoming) -> Parcel | None:
    """A link to one character, whom a player may keep as his own."""
    return brought if type(brought) is Parcel and len(brought.sheets) == 1 else None


def finished(brought: Incoming) -> applying.SharedBout | None:
    """A shared bout that could be applied. Links of the first format have no origin."""
    if not isinstance(brought, Parcel) or not brought.play:
        return None
    if not brought.play.over or brought.settled == "practice":
        return None
    origin = brought.origin or sha256(codec.dumps(brought.play).encode()).hexdigest()[:12]
    return applying.SharedBout(brought.play, brought.cast, origin)


def of_campaign(desk: Desk, copy: Campaign, pending: PendingImport) -> str:
    device = len(pending_import.lacking(desk, pending))
    only_rolls = not (copy.sheets or copy.bouts) and all(each.kind == "roll" for each in copy.log)
    if pending.device and only_rolls:
        return render(
            "screens/importing/preview_player.html", is_news=bool(device), has_rolls=bool(copy.log)
        )
    twin = restoring.twin_of(desk.library, copy)
    plan = matching.compare(desk.campaign, copy, game_columns())
    return render(
        "screens/importing/preview_campaign.html",
        copy=copy,
        twin=twin,
        device=device,
        encoding=pending.encoding,
        choices=choices.for_campaign(desk.campaign, copy, twin, plan, with_device=bool(device)),
        account=updating.account(desk, plan) if plan.changed and not twin else "",
    )


def of_parcel(desk: Desk, parcel: Parcel, encoding: str) -> str:
    if html := to_read(parcel):
        return html
    plan, sheets = matching.compare(desk.campaign, parcel, game_columns()), parcel.sheets
    spreadsheet = isinstance(parcel, Spreadsheet)
    whole_roster = spreadsheet or len(sheets) > 1
    shown = plan.added if (plan.matches or plan.gone) and whole_roster else sheets
    one, bout = (None, None) if desk.embed else (one_sheet(parcel), finished(parcel))
    for_player = bool(
        one and (one.campaign or player_characters.known(desk, sheets[0])) and not plan.matches
    )
    offer = applying.offer(desk, bout, "open.apply") if bout else ""
    # A link that bears on nothing here is there to be read, and not to be imported.
    reading = (one or parcel.play or parcel.account) and desk.route != "open"
    reading = reading and not (plan.matches or offer)
    most = SHEETS_READ if reading or desk.embed else SHEETS_SHOWN
    return render(
        "screens/importing/preview_parcel.html",
        reading=reading,
        unshown=shown[most:] if reading or desk.embed else (),
        desk=desk,
        parcel=parcel,
        encoding=encoding,
        sheets=sheets,
        plan=plan,
        spreadsheet=spreadsheet,
        for_player=for_player,
        choices=choices.for_parcel(desk.campaign, parcel, plan),
        own=own_page.offer(desk, one, leads=for_player) if one else "",
        applying=offer,
        account=updating.account(desk, plan, whole_roster=whole_roster)
        if plan.changed or plan.contested or (plan.matches and whole_roster)
        else "",
        previews=[read_only.sheet(each, parcel.rulings) for each in shown[:most]],
        report=bouts.preview(desk, parcel.play, parcel.settled) if parcel.play else "",
        replaying=parcel.play and bout_kind(parcel.play).replaying(desk, parcel.play),
        only_rulings=parcel.only_rulings,
        rulings=all_departures(parcel.rulings),
    )


def view(desk: Desk) -> str:
    pending = pending_import.being_previewed(desk)
    if isinstance(pending.content, Campaign):
        return of_campaign(desk, pending.content, pending)
    return of_parcel(desk, pending.content, pending.encoding)

"""Keeping campaigns: naming and switching them, backups, the saved page and spreadsheets."""

from dataclasses import replace
from datetime import date

from rules.campaign import Campaign
from rules.clearing import clear_past
from rules.errors import RuleError
from web.core.actions import action
from web.core.desk import Desk
from web.core.downloads import download, file_name
from web.core.games import GAMES, game_columns
from web.core.notices import Alert
from web.core.panel import Panel
from web.exchange import rosters, unpacking
from web.exchange.unpacking import Damaged, PendingImport
from web.screens.players import deliveries
from web.screens.publish import withdrawn
from web.screens.publish.files import public_edition
from web.screens.saves import embedded_campaign
from web.screens.saves.first_paint import first_paint
from web.storage.library import new_id
from web.ui.shell.front_door import is_sample
from web.ui.templating import render

KEPT_ENTRIES = 1000
LOSSES_NAMED = 10


def view(desk: Desk, *_: str) -> str:
    at = desk.library.last_backup
    try:
        age = (desk.clock().date() - date.fromisoformat(at[:10])).days
    except ValueError:
        age = None
    if age and is_sample(desk.campaign.id) and any(at == entry.at for entry in desk.campaign.log):
        # Salle 1 noted a sample as backed up at the time of its last entry.
        age = None
    return render(
        "screens/saves/saves.html",
        desk=desk,
        campaign=desk.campaign,
        rename=desk.form("rename", name=desk.campaign.name),
        paste=desk.form("paste"),
        backup_age=age,
        since_backup=len(desk.campaign.log) - desk.library.backed_up,
        rosters=[(game, len(game.roster(desk.campaign.sheets))) for game in GAMES.values()],
        others=desk.library.others(),
        damaged=isinstance(desk.pending, Damaged),
        carried=desk.scratch(embedded_campaign.EmbeddedCampaign).campaign
        not in (None, desk.campaign),
        samples=[GAMES[key] for key in desk.games if desk.campaign.id != f"sample{key}"],
        kept=KEPT_ENTRIES,
        largest=unpacking.MAX_FILE,
    )


@action
def on_rename(desk: Desk) -> None:
    form = desk.form("rename", name=desk.campaign.name)
    name = form.line("name")
    desk.record(
        replace(desk.campaign, name=name), "campaign", f"The campaign is now called {name}."
    )
    form.forget()


def switched(desk: Desk) -> None:
    desk.dismissed.discard("backup")
    desk.tell(f"{desk.campaign.name} is open.")


@action
def on_open(desk: Desk, id: str) -> None:
    desk.library.open(id)
    switched(desk)


@action
def on_delete(desk: Desk, id: str) -> None:
    if not desk.storage_in_reach:
        raise RuleError(
            "Salle cannot reach this browser’s storage just now, so nothing is deleted."
        )
    desk.library.delete(id)
    desk.tell("That campaign is deleted from this browser.")


@action
def on_open_readable(desk: Desk, id: str = "") -> None:
    """Open what can be read of a campaign that was set aside, or with no `id`, of the last file."""
    if id:
        lost = desk.library.open_readable(id)
        desk.dismissed.add(f"aside-{id}")
    elif isinstance(desk.pending, Damaged):
        from web.storage import salvage

        campaign, lost = salvage.read(desk.pending.records(), new_id())
        desk.library.add(campaign)
        desk.pending = None
    else:
        raise RuleError("No damaged file is waiting: choose it again.")
    switched(desk)
    more = f"; and {len(lost) - LOSSES_NAMED} more" if len(lost) > LOSSES_NAMED else ""
    what = f"Left out, as unreadable: {'; '.join(lost[:LOSSES_NAMED])}{more}. " if lost else ""
    original = "is kept untouched, under Campaigns" if id else "file is unchanged"
    desk.alerts["salvage"] = Alert(f"{what}The original {original}.")
    desk.go("sheets")


@action
def on_look_at_carried(desk: Desk) -> None:
    copy = desk.scratch(embedded_campaign.EmbeddedCampaign).campaign
    desk.pending = PendingImport(copy) if copy else None
    desk.go("open")


@action
def on_bring_back(desk: Desk) -> None:
    """Save again the campaign that left the store while it was open here."""
    if desk.gone:
        campaign, keys = desk.gone
        desk.library.add(campaign)
        desk.library.restore_keys(keys, campaign.id)
        desk.gone = None
        del desk.alerts["gone"]
        switched(desk)


def _dated(desk: Desk) -> str:
    """A player's backup, of his own page or of his copy, holds nothing of a referee's."""
    campaign = desk.campaign
    whose = " referee only" if campaign.sheets and not campaign.for_players else ""
    return f"{campaign.name} {desk.now[:10]}{whose}"


def _save_page(desk: Desk, title: str, campaign: Campaign, file: str) -> None:
    name = file_name(title, "html")
    desk.effects.append({"kind": "savePage", "name": name, "text": first_paint(campaign, file)})


def _backup(desk: Desk) -> str:
    # A site may be built from it, which must be news to the players.
    deliveries.number_if_in_use(desk)
    withdrawn.note_pages(desk)
    desk.library.note_backup(desk.now)
    return desk.library.file()


@action
def on_back_up(desk: Desk) -> None:
    download(desk, _dated(desk), "salle.json", _backup(desk))
    desk.tell("Look for the backup in your downloads, and keep it somewhere safe.")


@action
def on_show_backup(desk: Desk) -> None:
    """For a browser that drops downloads without a word, as those inside other apps do."""
    name = file_name(_dated(desk), "salle.json")
    desk.alerts["download"] = Alert(f"Copy this and save it as {name}.", to_copy=_backup(desk))


@action
def on_salvage(desk: Desk, id: str) -> None:
    download(desk, f"campaign {id} referee only", "salle.json", desk.library.salvage(id))


@action
def on_save_page(desk: Desk) -> None:
    """A page holds no keys, so it counts as a backup only until players depend on them."""
    if not ((keys := desk.library.stored_keys) and keys.in_use):
        desk.library.note_backup(desk.now)
    _save_page(desk, _dated(desk), desk.campaign, desk.library.file_without_keys())
    desk.alerts["download"] = Alert(
        "If no download began, a backup can still be copied out.",
        "Show the backup" if desk.host.framed else "No file? Show it to copy",
        "campaign.show_backup",
    )
    desk.tell("Look in your downloads for your own page, with Salle and the whole campaign.")


@action
def on_copy_for_players(desk: Desk) -> None:
    """It is no backup, and is not counted as one."""
    copy = public_edition(desk.campaign)
    _save_page(desk, f"{desk.campaign.name} players copy {desk.now[:10]}", copy.campaign, copy.file)
    desk.tell("Look in your downloads for the players’ copy, which anyone may have.")


@action
def on_roster(desk: Desk, game: str, cells: bool) -> None:
    if not (sheets := GAMES[game].roster(desk.campaign.current)):
        raise RuleError("That roster is empty.")
    if cells:
        text = rosters.write(sheets, game_columns(), "\t")
        desk.alerts["download"] = Alert("Copy these cells into a spreadsheet.", to_copy=text)
    else:
        # Without the byte-order mark, Excel misreads every accent.
        download(
            desk,
            f"{desk.campaign.name} {game} roster",
            "csv",
            "\ufeff" + rosters.write(sheets, game_columns()),
        )


@action
def on_clear_past(desk: Desk) -> None:
    text = f"Cleared all but the newest {KEPT_ENTRIES:,} entries of the log."
    desk.record(clear_past(desk.campaign, KEPT_ENTRIES), "campaign", text)


PANEL = Panel(__name__, view, heading="Saves and backups")

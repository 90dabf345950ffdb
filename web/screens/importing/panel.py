"""Whatever arrives, by link, file or paste: shown first, and taken in only when asked."""

from functools import reduce

from rules import linked
from rules.campaign import Campaign
from rules.errors import RuleError
from rules.month import turnover
from web.core.actions import action
from web.core.changes import departures
from web.core.desk import Desk
from web.core.forms import fields_under
from web.core.games import bout_kind, game_columns
from web.core.notices import Result
from web.core.panel import Panel
from web.exchange import links, matching
from web.exchange.links import Parcel
from web.exchange.matching import Plan
from web.exchange.unpacking import sheets_of
from web.screens.importing import pending, preview, updating
from web.screens.importing.choices import naming
from web.screens.importing.pending import finish, offered
from web.screens.my_page import panel as own_page
from web.screens.rules.panel import adopt
from web.screens.saves import restoring
from web.screens.saves.panel import switched
from web.ui import applying, bouts, doors, panels
from web.wording.figures import counted


def arrive(desk: Desk, code: str = "", *_: str) -> None:
    try:
        brought = offered(desk)
    except RuleError:
        return  # The view says why.
    if isinstance(brought, Parcel) and brought.letter:
        # A bare code does not say which panel it is for.
        finish(desk, "open")
        panels.follow(desk, f"orders/{links.encode(brought)}")
    elif code and (parcel := preview.one_sheet(brought)):
        refereed = bool(matching.pair(desk.campaign.sheets, parcel.sheets))
        own_page.welcome(desk, parcel, refereed=refereed)


def view(desk: Desk, *_: str) -> str:
    return preview.view(desk)


@action
def on_file(desk: Desk, data: str, size: int) -> None:
    desk.form("paste")
    with fields_under("file", otherwise="file"):
        doors.file(desk, data, size, pending.take)


@action
def on_paste(desk: Desk) -> None:
    doors.paste(desk, desk.form("paste"), "text", pending.take)


@action
def on_add(desk: Desk) -> None:
    """Add the characters beside those already here, even those who match."""
    _update(desk, Plan([], list(sheets_of(offered(desk))), {}, []))


@action
def on_update(desk: Desk) -> None:
    """Update those who match, taking back nothing that was changed here, and add the rest."""
    if parcel := preview.one_sheet(offered(desk)):
        own_page.keep_current(desk, parcel)
    _update(desk, _plan(desk))


@action
def on_overwrite(desk: Desk) -> None:
    _update(desk, _plan(desk).overwriting())


@action
def on_bring_back(desk: Desk) -> None:
    _update(desk, _plan(desk).bringing_back())


def _plan(desk: Desk) -> Plan:
    return matching.compare(desk.campaign, offered(desk), game_columns())


def _update(desk: Desk, plan: Plan) -> None:
    campaign = plan.applied_to(desk.campaign)
    told = [f"Updated {naming([each.was for each in plan.changed])}."] if plan.changed else []
    told += [f"Imported {naming(plan.added)}."] if plan.added else []
    if told:
        updating.record(desk, plan, campaign, " ".join(told))
    else:
        desk.tell("Nothing has changed.")
    ids = [each.id for each in plan.matches] + [campaign.newest] * len(plan.added)
    finish(desk, "sheets", *(ids if len(ids) == 1 else []))


@action
def on_replace(desk: Desk) -> None:
    """Update the roster, and delete those of its game who are missing from the import."""
    plan = _plan(desk).bringing_back()
    campaign = reduce(turnover.deleting, plan.missing, plan.applied_to(desk.campaign))
    text = f"Replaced the roster with {counted(len(plan.matches) + len(plan.added), 'character')}."
    updating.record(desk, plan, campaign, text)
    finish(desk, "sheets")


def _whole_campaign(desk: Desk) -> Campaign:
    if not isinstance(brought := offered(desk), Campaign):
        raise RuleError("There is no whole campaign here to open.")
    return brought


def _take_device(desk: Desk) -> None:
    desk.library.device.restore(pending.being_previewed(desk).device)


def _take_keys(desk: Desk) -> None:
    desk.library.restore_keys(pending.being_previewed(desk).keys, _whole_campaign(desk).id)


@action
def on_catch_up(desk: Desk) -> None:
    """Restore a later copy, unless another tab has played on since the preview was drawn."""
    twin = restoring.twin_of(desk.library, _whole_campaign(desk))
    if not twin or twin.relation != "later":
        raise RuleError("The campaign here has changed since that preview. Choose again.")
    _restore(desk, twin.campaign.id, f"Brought {twin.campaign.name} up to date.")


@action
def on_restore(desk: Desk) -> None:
    """A campaign takes the place of its twin, or else of the open one."""
    copy = _whole_campaign(desk)
    twin = restoring.twin_of(desk.library, copy)
    id = (twin.campaign if twin else desk.campaign).id
    _restore(desk, id, f"Replaced the campaign with {copy.name}.")


def _restore(desk: Desk, id: str, text: str) -> None:
    _take_device(desk)
    restoring.restore(desk.library, id, _whole_campaign(desk), text)
    _take_keys(desk)
    desk.result = Result(text, step=desk.library.newest_step)
    desk.all_drafts.clear(desk.campaign.id)
    finish(desk, "sheets")


@action
def on_shelve(desk: Desk) -> None:
    _take_device(desk)
    desk.library.restore(_whole_campaign(desk), pending.being_previewed(desk).keys)
    switched(desk)
    finish(desk, "sheets")


@action
def on_stay(desk: Desk) -> None:
    """Open the campaign as this browser has it."""
    _take_device(desk)
    if twin := restoring.twin_of(desk.library, _whole_campaign(desk)):
        desk.library.open(twin.campaign.id)
        if twin.campaign.id == _whole_campaign(desk).id:
            _take_keys(desk)
    switched(desk)
    finish(desk, "sheets")


@action
def on_device(desk: Desk) -> None:
    """Take a backup's kept characters and challenges, and leave its campaign."""
    _take_device(desk)
    desk.tell("Restored the characters and challenges that this browser lacked.")
    finish(desk, "me")


@action
def on_play(desk: Desk) -> None:
    """Carry on a shared bout, under its own rulings and with none of this campaign's sheets."""
    brought = offered(desk)
    if not isinstance(brought, Parcel) or brought.play is None or brought.settled:
        raise RuleError("There is no bout here to play.")
    play = brought.play
    # A second copy could be applied twice. One that has been settled here is fought afresh.
    twin = linked.twin(desk.campaign, brought.origin)
    if twin and not desk.campaign.bouts[twin].settled:
        desk.tell("That bout is already open in this campaign.")
        desk.go(bouts.route(twin, desk.campaign.bouts[twin].play))
        return
    origin = "" if linked.is_settled(desk.campaign, brought.origin) else brought.origin
    campaign, id = linked.take_in(desk.campaign, play, origin)
    text, kind = f"Took up {bouts.title(play)}.", bout_kind(play).logged_as
    desk.record(campaign, kind, text, bout=id, rulings=departures(play.options))
    desk.go(bouts.route(id, play))


@action
def on_apply(desk: Desk) -> None:
    if not (finished := preview.finished(offered(desk))):
        raise RuleError("There is no finished bout here to apply.")
    applying.apply(desk, finished)
    finish(desk, desk.route)


@action
def on_keep(desk: Desk) -> None:
    if not (parcel := preview.one_sheet(offered(desk))):
        raise RuleError("Only a link to one character can be kept as your own.")
    own_page.take(desk, parcel)
    finish(desk, desk.route)


@action
def on_rulings(desk: Desk) -> None:
    brought = offered(desk)
    if not (isinstance(brought, Parcel) and brought.only_rulings):
        raise RuleError("There are no rulings here to adopt.")
    adopt(desk, brought.rulings, "Adopted the rulings that came with a link.")


PANEL = Panel(__name__, view, arrive=arrive)

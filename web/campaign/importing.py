"""Whatever arrives, by link, file or paste: shown first, and taken in only when asked."""

from dataclasses import replace
from functools import reduce
from hashlib import sha256

from rules import linked
from rules.campaign import Campaign
from rules.errors import RuleError
from web.campaign import read_only, receiving, updating
from web.campaign.choices import choices_for, lacking, naming
from web.campaign.rulebook import adopt
from web.campaign.saves_screen import switched
from web.desk import Desk, Result
from web.forms import fields_under
from web.games import BOUTS, all_departures, differences
from web.player import page as own_page
from web.saves import codec, incoming, links, matching
from web.saves.incoming import Incoming, Spreadsheet, sheets_of
from web.saves.library import continues
from web.saves.links import Parcel
from web.saves.matching import Plan
from web.ui import applying, bouts, panels
from web.ui.actions import action
from web.ui.templating import render
from web.wording.figures import counted

SHEETS_SHOWN = 6


def offered(desk: Desk) -> Incoming:
    """What the route's code holds, or else the last file or paste."""
    code = desk.embed or desk.route.partition("/")[2]
    if code:
        return incoming.read_link(code)
    if desk.incoming is None:
        raise RuleError(
            "Nothing is waiting to be opened. If you followed a link, it was cut short."
        )
    return desk.incoming


def _one_sheet(brought: Incoming) -> Parcel | None:
    """A link to one character, whom a player may keep as his own."""
    return brought if type(brought) is Parcel and len(brought.sheets) == 1 else None


def _finished(brought: Incoming) -> applying.Arrival | None:
    """A shared bout that could be applied. Links of the first format have no origin."""
    if not isinstance(brought, Parcel) or not brought.play:
        return None
    if not brought.play.over or brought.settled == "practice":
        return None
    origin = brought.origin or sha256(codec.dumps(brought.play).encode()).hexdigest()[:12]
    return applying.Arrival(brought.play, brought.cast, origin)


def arrive(desk: Desk, code: str = "", *_: str) -> None:
    try:
        brought = offered(desk)
    except RuleError:
        return  # The view says why.
    if isinstance(brought, Parcel) and brought.letter:
        # A bare code does not say which panel it is for.
        _done(desk, "open")
        panels.run(desk, "page.go", {"route": f"orders/{links.encode(brought)}"})
    elif code and (parcel := _one_sheet(brought)):
        own_page.welcome(desk, parcel)


def view(desk: Desk, *_: str) -> str:
    brought = offered(desk)
    parcel, sheets = brought if isinstance(brought, Parcel) else None, sheets_of(brought)
    play, plan = parcel.play if parcel else None, matching.compare(desk.campaign, brought)
    spreadsheet, choices = isinstance(brought, Spreadsheet), choices_for(desk, brought, plan)
    whole_roster = spreadsheet or len(sheets) > 1
    shown = plan.added if plan.matches and whole_roster else sheets
    one, finished = (None, None) if desk.embed else (_one_sheet(brought), _finished(brought))
    for_player = bool(one and one.campaign and not plan.matches)
    return render(
        "campaign/importing.html",
        for_player=for_player,
        own=own_page.offer(desk, one, leads=for_player) if one else "",
        applying=applying.offer(desk, finished, "open.apply") if finished else "",
        desk=desk,
        campaign=None if parcel else brought,
        parcel=parcel,
        spreadsheet=spreadsheet,
        sheets=sheets,
        plan=plan,
        older=[each for each in plan.changed if each.older],
        behind=isinstance(brought, Campaign) and continues(desk.campaign, brought),
        device=len(lacking(desk)),
        choices=choices,
        led=choices and choices[0].action != "open.rulings",
        account=updating.account(desk, plan, whole_roster=whole_roster)
        if plan.changed or (plan.matches and whole_roster)
        else "",
        previews=[
            read_only.sheet(each, brought.rulings) for each in shown[:SHEETS_SHOWN] if parcel
        ],
        report=bouts.preview(desk, play, parcel.settled) if parcel and play else "",
        rulings=() if spreadsheet else all_departures(brought.rulings),
    )


@action
def on_file(desk: Desk, data: str, size: int) -> None:
    desk.form("paste")
    with fields_under("file", otherwise="file"):
        receiving.receive_file(desk, data, size)


@action
def on_paste(desk: Desk) -> None:
    form = desk.form("paste")
    with fields_under("text", otherwise="text"):
        receiving.receive(desk, form.text("text"))


def _done(desk: Desk, *route: str) -> None:
    receiving.clear(desk)
    desk.alerts.pop("carried", None)
    desk.form("paste").forget()
    desk.form("changes").forget()
    desk.go(*route)


def _added(desk: Desk, campaign: Campaign) -> list[str]:
    return [id for id in campaign.sheets if id not in desk.campaign.sheets]


@action
def on_add(desk: Desk) -> None:
    """Add the characters beside those already here."""
    sheets = sheets_of(offered(desk))
    campaign = desk.campaign.with_new_sheets(*sheets)
    desk.record(campaign, "sheet", f"Imported {naming(sheets)}.", who=_added(desk, campaign))
    _done(desk, "sheets", *([campaign.newest] if len(sheets) == 1 else []))


@action
def on_update(desk: Desk) -> None:
    """Update those who match, and add the rest."""
    plan = matching.compare(desk.campaign, offered(desk))
    campaign = plan.applied_to(desk.campaign)
    told = [f"Updated {naming([each.was for each in plan.changed])}."] if plan.changed else []
    told += [f"Imported {naming(plan.added)}."] if plan.added else []
    if told:
        _record(desk, plan, campaign, " ".join(told))
    else:
        desk.tell("Nothing has changed: the campaign has all this already.")
    ids = [each.id for each in (*plan.changed, *plan.unchanged)]
    _done(desk, "sheets", *(ids if len(ids) == 1 and not plan.added else []))


def _record(desk: Desk, plan: Plan, campaign: Campaign, text: str) -> None:
    working = [
        f"{each.was.name}: {'; '.join(differences(each.was, each.would_be)) or 'changed'}."
        for each in plan.changed
    ]
    working += [
        f"{sheet.name}: deleted." for id, sheet in plan.missing.items() if id not in campaign.sheets
    ]
    who = [*(each.id for each in plan.changed), *_added(desk, campaign)]
    desk.record(campaign, "sheet", text, working=working, who=who)


@action
def on_replace(desk: Desk) -> None:
    """A campaign takes the place of the open one; a roster, of the same game's roster."""
    brought = offered(desk)
    if isinstance(brought, Campaign):
        # Nothing is added to the log, so that a restored backup is exactly what was saved.
        text = f"Replaced the campaign with {brought.name}."
        desk.library.overwrite(brought, text)
        desk.library.device.restore(lacking(desk))
        desk.result = Result(text, step=desk.library.newest_step)
        desk.drafts.clear()
    else:
        plan = matching.compare(desk.campaign, brought)
        campaign = reduce(Campaign.without_sheet, plan.missing, plan.applied_to(desk.campaign))
        text = f"Replaced the roster with {counted(len(brought.sheets), 'character')}."
        _record(desk, plan, campaign, text)
    _done(desk, "sheets")


@action
def on_shelve(desk: Desk) -> None:
    brought = offered(desk)
    if not isinstance(brought, Campaign):
        raise RuleError("Only a whole campaign can be opened beside this one.")
    desk.library.restore(brought)
    desk.library.device.restore(lacking(desk))
    switched(desk)
    _done(desk, "sheets")


@action
def on_device(desk: Desk) -> None:
    """Take a backup's kept characters and challenges, and leave its campaign."""
    desk.library.device.restore(lacking(desk))
    desk.tell("Restored the characters and challenges that this browser lacked.")
    _done(desk, "me")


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
    campaign, id = linked.take_in(desk.campaign, play, "" if twin else brought.origin)
    text, kind = f"Took up {bouts.title(play)}.", BOUTS.of(play).logged_as
    desk.record(campaign, kind, text, bout=id, options=play.options)
    desk.go(bouts.route(id, play))


@action
def on_apply(desk: Desk) -> None:
    if not (finished := _finished(offered(desk))):
        raise RuleError("There is no finished bout here to apply.")
    applying.apply(desk, finished)
    _done(desk, desk.route)


@action
def on_keep(desk: Desk) -> None:
    if not (parcel := _one_sheet(offered(desk))):
        raise RuleError("Only a link to one character can be kept as your own.")
    own_page.take(desk, parcel)
    _done(desk, desk.route)


@action
def on_rulings(desk: Desk) -> None:
    adopt(desk, offered(desk).rulings, "Adopted the rulings that came with a link.")


def start_embed(desk: Desk, route: str) -> None:
    """Show one piece, `embed/PIECE/THEME/CODE`, in a campaign that is never stored."""
    # An address cut before its code is explained like one cut within it.
    desk.embed = "/".join(route.split("/")[3:]) or links.PREFIX
    desk.go("open")
    try:
        parcel = incoming.read_link(desk.embed)
    except RuleError:
        return  # The view says why.
    campaign = replace(desk.campaign, rulings=parcel.rulings)
    if len(parcel.sheets) == 1:
        campaign = campaign.with_new_sheets(*parcel.sheets)
        desk.go("sheets", campaign.newest)
    elif (
        parcel.play
        and BOUTS.of(parcel.play).plays_in_embed
        and not (parcel.play.over or parcel.settled)
    ):
        campaign = campaign.with_new_play(parcel.play)
        desk.go(bouts.route(campaign.newest, parcel.play))
    elif not (parcel.sheets or parcel.play or parcel.account):
        desk.go(parcel.panel)
    desk.library.campaign = campaign

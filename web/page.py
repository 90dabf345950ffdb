"""Actions that belong to no one panel: starting, moving about, undo and background work."""

from rules.errors import RuleError
from web.core.actions import action
from web.core.desk import TABLE, Desk, Host
from web.core.notices import Alert
from web.core.panel import Panel
from web.exchange import edition, scanning
from web.screens.publish import editions
from web.storage import history
from web.ui import panels
from web.ui.shell import reading


@action
def on_start(
    desk: Desk,
    route: str,
    host: dict[str, str],
    framed: bool,
    carried: str,
    drafts: str = "",
    kept: str = "",
    alone: bool = False,
    left: list[str] | None = None,
    fetched: str = "",
    bare: bool = False,
) -> None:
    """`drafts` and `kept` are this tab's from before a reload; `left` are closed tabs' drafts.

    `fetched` is the edition beside the page, if it came. A `bare` address named no route.
    """
    desk.host = Host(host["here"], host["base"], framed)
    if route.startswith("embed/"):
        from web.screens.importing.embed import start_embed

        start_embed(desk, scanning.tidied(route))
        return
    if route.partition("/")[0] == TABLE:
        desk.go(TABLE)
        return
    editions.take(desk, fetched)
    if edition.is_one(carried):
        if fault := editions.show(desk, carried):
            desk.alerts["carried"] = Alert(fault, to_copy=carried)
    elif carried:
        from web.screens.saves.embedded_campaign import open_embedded

        open_embedded(desk, carried)
    desk.tab.resume(kept, carried, alone=alone)
    _take_drafts(desk, [drafts, *(left or ())])
    # A reload leaves a referee at his own campaign, even if it is published in this folder.
    if desk.edition and (bare or desk.tab.refereeing != desk.host.folder or not desk.in_play):
        desk.reading, route = True, reading.first_route("" if bare else route)
    panels.arrive(desk, route)


@action
def on_edition(desk: Desk, text: str) -> None:
    """The edition beside the page has come late, or has changed."""
    had_one = desk.edition
    editions.take(desk, text)
    if desk.edition and not had_one and desk.route == "matrix" and not desk.in_play:
        desk.go(reading.READ)


@action
def on_go(desk: Desk, route: str, left: list[str] | None = None) -> None:
    _take_drafts(desk, left or [])
    panels.follow(desk, route)


def _take_drafts(desk: Desk, dumps: list[str]) -> None:
    for dump in dumps:
        desk.all_drafts.load(dump, desk.campaign.id)
    desk.all_drafts.reopen_lists(desk.campaign.id)
    desk.all_drafts.bring_forward(desk.campaign.id)


@action
def on_redraw(desk: Desk) -> None:
    """A field changed, and what is shown depends on it."""
    if desk.result and desk.result.tone in ("refusal", "prompt"):
        desk.put_away()


@action
def on_follow(desk: Desk) -> None:
    """Another tab wrote to the store, or saving began or ceased to work."""


@action
def on_set(desk: Desk, form: str, field: str, value: str | int) -> None:
    """Fill a field in on the player's behalf."""
    desk.form(form).typed[field] = str(value)


def _undo_or_redo(desk: Desk, agreed: str, *, back: bool) -> None:
    """Another tab's step is asked about first. `agreed` names the one that was asked about."""
    trail = history.trail(desk.library.records)
    label = trail.to_undo if back else trail.to_redo
    step = f"{desk.campaign.id} {desk.library.newest_step} {label}"
    if not label or agreed == step or desk.tab.owns_step(back=back):
        (desk.library.undo if back else desk.library.redo)()
        desk.tell(f"{'Undone' if back else 'Redone'}: {label}")
        return
    if back:
        text = f"Another tab did this: “{label}” If you undo it, your next change makes that final."
        desk.question = Alert(text, "Undo it", "page.undo", (("agreed", step),))
    else:
        text = f"Another tab undid this: “{label}”"
        desk.question = Alert(text, "Redo it", "page.redo", (("agreed", step),))
    desk.put_away()


@action
def on_undo(desk: Desk, agreed: str = "") -> None:
    _undo_or_redo(desk, agreed, back=True)


@action
def on_undo_result(desk: Desk) -> None:
    """The Undo beside a result undoes that result or nothing."""
    if not desk.may_undo_result:
        raise RuleError("Nothing was undone: the campaign has changed since, in another tab.")
    on_undo(desk)


@action
def on_redo(desk: Desk, agreed: str = "") -> None:
    _undo_or_redo(desk, agreed, back=False)


@action
def on_dismiss(desk: Desk, alert: str) -> None:
    if not desk.alerts.pop(alert, None):
        desk.dismissed.add(alert)


@action
def on_show_download(desk: Desk) -> None:
    if desk.offered_file:
        desk.alerts["download"] = desk.offered_file


@action
def on_qr(desk: Desk, link: str) -> None:
    desk.qr = link


@action
def on_work(desk: Desk) -> bool:
    """One slice of the background work, which says whether it has something new to show."""
    news = next(desk.background, None) if desk.background else False
    if news is None:
        desk.background = None
    return news is not False


@action
def on_carry(desk: Desk, hurried: bool = False) -> bool:
    """Keep the campaign in the page itself, where the browser's own Save will find it."""
    from web.screens.saves.carrying import refresh

    # A reader's Save must not pass on a campaign of his own, unseen.
    if not desk.reading:
        refresh(desk, hurried=hurried)
    return False


PANEL = Panel(__name__)

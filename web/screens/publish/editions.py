"""Which edition is on show: the one just fetched, the last one kept, or the one in the file."""

from urllib.parse import quote

from rules.errors import RuleError
from web.core.desk import Desk
from web.core.notices import Alert
from web.exchange import edition
from web.storage import codec

_ALERT = "edition"


def _note(desk: Desk) -> str:
    """Each site on a host has its own. With no slash, it is taken for no campaign's record."""
    return "edition:" + quote(desk.host.folder, safe="", errors="replace")


def take(desk: Desk, fetched: str) -> None:
    """`fetched` is what the page's own folder gave, or "" if it could not be reached."""
    store, fault = desk.library.store, ""
    desk.alerts.pop(_ALERT, None)
    if fetched.strip() == edition.NO_EDITION:
        store.note(_note(desk), None)
        desk.edition = None
        return
    # Some hosts answer for any missing file with a page of their own.
    if fetched.startswith("{") and not (fault := show(desk, fetched)):
        store.note(_note(desk), fetched)
        return
    if (last := store.notes.get(_note(desk))) and not show(desk, last) and desk.edition:
        from web.ui import stills

        dated = stills.as_of(desk.edition.campaign, desk.edition.day)
        why = fault or "The site cannot be reached."
        fault = f"{why} This is the site as you last saw it. {dated}."
    if fault:
        desk.alerts[_ALERT] = Alert(fault)


def show(desk: Desk, file: str) -> str:
    """Make that the edition on show, and take what it has for this browser, or say why not."""
    from web.ui import my_seats, site_post

    try:
        desk.edition = edition.read(file)
    except codec.Newer:
        return "The site now needs a newer Salle: update when it is offered."
    except RuleError:
        return "The site’s latest upload is damaged, or is not yet complete."
    for seat in my_seats.held(desk):
        if site_post.catch_up(desk, seat.id):
            desk.tell("Your page is up to date.")
    return ""

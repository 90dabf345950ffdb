"""`#/publish`: the whole site as a zip, and the address at which it is put up."""

from dataclasses import replace

from rules.errors import RuleError
from rules.month import publishing
from web.core.actions import action
from web.core.desk import Desk
from web.core.downloads import file_name
from web.core.forms import Form
from web.core.notices import Alert
from web.core.panel import Panel
from web.screens.players import deliveries
from web.screens.publish.files import campaign_files
from web.ui.templating import render
from web.wording.figures import counted


def _form(desk: Desk) -> Form:
    return desk.form("publish", site=desk.settings.site)


def view(desk: Desk, *_: str) -> str:
    keys = desk.library.stored_keys
    return render(
        "screens/publish/publish.html",
        site=desk.settings.site,
        form=_form(desk),
        has_players=desk.campaign.has_players,
        has_keys=keys and keys.in_use,
    )


def _folder(typed: str) -> str:
    """The site's folder, from its address as a host or an address bar gives it."""
    address = typed.strip().partition("#")[0].removesuffix("index.html")
    if address.endswith((".html", ".zip")):
        raise RuleError("That is a file’s address. Give that of the site’s front page.", "site")
    scheme, rest = address.split("://", 1) if "://" in address else ("https", address)
    return f"{scheme.lower()}://{rest.rstrip('/')}/" if address else ""


def _take_address(desk: Desk) -> bool:
    """Save what was typed, and say whether it was new."""
    form, was = _form(desk), desk.settings
    settings = replace(was, site=_folder(form.text("site")))
    form.forget()
    if settings == was:
        return False
    told = f"The site is at {settings.site}" if settings.site else "The site has no address now."
    desk.record(replace(desk.campaign, settings=settings), "campaign", told)
    # Seats are made now, so that the next zip serves the invitations. Not at a later change of
    # address: a copy with no keys would draw new ones, and shut the players out.
    if desk.campaign.has_players and not was.site:
        deliveries.number(desk)
    return True


@action
def on_address(desk: Desk) -> None:
    keys = desk.library.stored_keys
    if not _take_address(desk):
        desk.tell("The address is unchanged.")
    elif not (keys and keys.in_use) and desk.library.stored_keys != keys:
        desk.tell("The address is saved. Publish now, so that the site has each player’s page.")


def _months_behind(desk: Desk) -> int:
    """By how many this copy trails the site that the page is on, if that is its own."""
    site, here = desk.edition and desk.edition.campaign, desk.campaign
    is_its_own = site and site.id in (here.id, publishing.public_id(here))
    return max(0, len(site.months) - len(here.months)) if site and is_its_own else 0


@action
def on_publish(desk: Desk, anyway: str = "") -> None:
    if (behind := _months_behind(desk)) and not anyway:
        text = (
            f"The site is {counted(behind, 'month')} ahead of this copy, and publishing would take"
            " the players back. If you played on another device, import its backup first."
        )
        desk.question = Alert(text, "Take the site back", "publish.publish", (("anyway", "yes"),))
        desk.put_away()
        return
    _take_address(desk)
    deliveries.number_if_in_use(desk)
    files = {path: content.decode() for path, content in campaign_files(desk).items()}
    name = file_name(f"{desk.campaign.name} site", "zip")
    desk.effects.append({"kind": "saveSite", "name": name, "files": files})
    desk.tell(f"Look in your downloads for {name}, and upload it to your host.")


PANEL = Panel(__name__, view, heading="Publish")

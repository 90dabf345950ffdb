"""`#/clubs`: the table's clubs, and everyone's purse at a glance."""

from collections import Counter
from dataclasses import replace
from typing import Literal

from rules.dishonor.purse import MAX_CROWNS, MAX_MONTHLY_POINTS, Club
from rules.errors import RuleError
from rules.month import clubs
from rules.month.orders import Court
from web.core.actions import action
from web.core.desk import Desk
from web.core.forms import Form
from web.core.panel import Panel
from web.dishonor.month.orders import wording
from web.dishonor.month.purse import table
from web.dishonor.options import OPTIONS
from web.storage.identities import new_identity
from web.ui import pickers
from web.ui.paging import Page
from web.ui.templating import render
from web.wording.names import folded

PAGE = 24


def _form(desk: Desk) -> tuple[Form, Club | None]:
    """The form, and the club that it is changing if it is not adding one."""
    form = desk.form("club", lowest_level=1)
    club = next((each for each in desk.campaign.clubs if each.name == form.text("changing")), None)
    form.suggest(vars(club) if club else {})
    return form, club


def view(desk: Desk, *_: str) -> str:
    court, listing = Court(desk.campaign), desk.form("purses")
    form, changing = _form(desk)
    members = Counter(sheet.club for sheet in court.living.values() if sheet.club)
    known = {club.name for club in desk.campaign.clubs}
    return render(
        "dishonor/month/purse/clubs.html",
        court=court,
        options=court.rules.options,
        form=form,
        changing=changing,
        members=members,
        unknown=sorted(members.keys() - known)[:PAGE],
        listing=listing,
        purses=table.form(desk),
        page=Page.of(pickers.by_name(court.living), listing, PAGE),
        wording=wording,
    )


@action
def on_turn_on(desk: Desk, option: Literal["purses", "clubs", "posts"]) -> None:
    rulings = desk.campaign.rulings
    options = replace(rulings.dishonor, **{option: True})  # type: ignore[arg-type]
    if options != rulings.dishonor:
        campaign = replace(desk.campaign, rulings=replace(rulings, dishonor=options))
        text = f"Ruling set. {OPTIONS[option].setting(True)}."
        desk.record(campaign, "campaign", text, rule="purses")


@action
def on_change(desk: Desk, name: str) -> None:
    """Put a club in the form, or with no name clear it."""
    form = desk.form("club")
    form.forget()
    form.typed["changing"] = name


@action
def on_save(desk: Desk) -> None:
    form, changing = _form(desk)
    club = Club(
        form.line("name", "The club’s name"),
        form.number("lowest_level", 1, 99, "The lowest Social Level", blank=1),
        form.number("dues", 0, MAX_CROWNS, "The dues", blank=0),
        form.number("points", 0, MAX_MONTHLY_POINTS, "Status Points", blank=0),
        changing.identity if changing else new_identity(),
    )
    for other in desk.campaign.clubs:
        if other != changing and folded(other.name) == folded(club.name):
            raise RuleError(f"There is already a club called {other.name}.", "name")
    if club != changing:
        campaign = clubs.with_club(desk.campaign, club, changing.name if changing else "")
        terms = wording.club_terms(club, campaign.rulings.dishonor.purses)
        desk.record(campaign, "campaign", f"{club.name}: {terms}.", rule="purses")
    form.forget()


@action
def on_save_purses(desk: Desk) -> None:
    table.save(desk)


@action
def on_close(desk: Desk, name: str) -> None:
    desk.record(clubs.without_club(desk.campaign, name), "campaign", f"{name} closes its doors.")
    desk.form("club").forget()


PANEL = Panel(__name__, view, tab="month", heading="Clubs")

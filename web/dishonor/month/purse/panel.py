"""`#/purse/ID`: one character's crowns, club and posts, changed by hand."""

from dataclasses import replace

from rules.dishonor.character import Character
from rules.dishonor.purse import MAX_CROWNS, MAX_MONTHLY_POINTS, Post
from rules.errors import MAX_REASON, RuleError
from web.core.actions import action
from web.core.desk import Desk
from web.core.forms import Form
from web.core.panel import Panel
from web.dishonor.month.orders import wording
from web.ui.templating import render
from web.wording.figures import figure, signed


def _open(desk: Desk, id: str) -> tuple[Character, Form]:
    sheet = desk.campaign.sheet(id, Character)
    return sheet, desk.form(f"purse-{id}", club=sheet.club).belonging_to(id)


def _clubs(desk: Desk, sheet: Character) -> dict[str, str]:
    """A roster may have brought him a club that the table has not typed yet."""
    purses = desk.campaign.rulings.dishonor.purses
    known = {
        club.name: f"{club.name}: {wording.club_terms(club, purses)}"
        for club in desk.campaign.clubs
    }
    return {sheet.club: f"{sheet.club}: not one of the table’s", **known, "": "No club"}


def _record(desk: Desk, id: str, sheet: Character, told: str) -> None:
    campaign = desk.campaign.with_sheet(id, sheet)
    desk.record(campaign, "sheet", f"{sheet.name}: {told}.", who=[id], rule="purses")


def view(desk: Desk, id: str = "", *_: str) -> str:
    sheet, form = _open(desk, id)
    return render(
        "dishonor/month/purse/purse.html",
        id=id,
        sheet=sheet,
        form=form,
        options=desk.campaign.rulings.dishonor,
        clubs=_clubs(desk, sheet).items(),
        wording=wording,
    )


@action
def on_book(desk: Desk, id: str) -> None:
    sheet, form = _open(desk, id)
    if not (crowns := form.number("crowns", -MAX_CROWNS, MAX_CROWNS, "Crowns")):
        raise RuleError("Type the crowns gained, or with a minus sign those spent.", "crowns")
    reason = form.line("reason", "The reason", MAX_REASON)
    purse = sheet.purse.booked(crowns, reason)
    told = f"crowns {signed(crowns)}, now {figure(purse.crowns)} ({reason})"
    _record(desk, id, replace(sheet, purse=purse), told)
    form.forget("crowns", "reason")


@action
def on_join(desk: Desk, id: str) -> None:
    """The referee may put anyone in any club."""
    sheet, form = _open(desk, id)
    if (club := form.choice("club", _clubs(desk, sheet))) != sheet.club:
        told = f"a member of {club}" if club else f"no longer a member of {sheet.club}"
        _record(desk, id, replace(sheet, club=club), told)
    form.forget("club")


@action
def on_appoint(desk: Desk, id: str) -> None:
    """A post that he holds already is given its new figures."""
    sheet, form = _open(desk, id)
    post = Post(
        form.line("post-name", "The rank, title or post"),
        form.number("post-points", -MAX_MONTHLY_POINTS, MAX_MONTHLY_POINTS, "SP", blank=0),
        form.number("post-crowns", -MAX_CROWNS, MAX_CROWNS, "Crowns", blank=0),
    )
    posts = tuple({each.name: each for each in (*sheet.posts, post)}.values())
    told = ", ".join(filter(None, (post.name, wording.post_terms(post, purses=True))))
    _record(desk, id, replace(sheet, posts=posts), told)
    form.forget("post-")


@action
def on_dismiss(desk: Desk, id: str, name: str) -> None:
    sheet, _ = _open(desk, id)
    posts = tuple(post for post in sheet.posts if post.name != name)
    if posts == sheet.posts:
        raise RuleError(f"{sheet.name} no longer has “{name}”.")
    _record(desk, id, replace(sheet, posts=posts), f"no longer has “{name}”")


PANEL = Panel(__name__, view, tab="sheets", heading="Purse")

"""Handing something over: as a link, as markup for a wiki or forum, or as a live embed."""

from dataclasses import replace

from markupsafe import Markup

from rules.errors import RuleError
from web.core.actions import action
from web.core.desk import Desk
from web.core.downloads import download
from web.core.forms import Form
from web.core.panel import Panel, Piece
from web.core.site_page import SitePage
from web.exchange import links
from web.exchange.links import Parcel
from web.exchange.markup import formats
from web.screens.share import embeds, pieces
from web.ui.stills import as_of
from web.ui.templating import render

WAYS = {"link": "Link", "markup": "Copy as", "embed": "Embed"}
THEMES = {"auto": "Automatic", "light": "Light", "dark": "Dark"}
MESSAGES_SHOWN = 40
# What follows `?` goes to the server, and Apache and nginx refuse past about 8,190 characters.
MAX_QUERY = 8000


def _subject(desk: Desk) -> tuple[str, str]:
    _, subject, id = [*desk.route.split("/"), "", ""][:3]
    return subject, id


def _version_form(desk: Desk) -> Form:
    """Each subject has its own, so that "In full" for one gives away nothing of the next."""
    subject, id = _subject(desk)
    return desk.form(f"version-{subject}-{id}").belonging_to(id)


def arrive(desk: Desk, *_: str) -> None:
    """However the screen is reached, it begins at the default version."""
    _version_form(desk).forget()


def _piece(desk: Desk) -> Piece:
    return pieces.find(desk, *_subject(desk), _version_form(desk).text("version"))


def _address(site: str, form: Form, route: str) -> str:
    return f"{site}?at=/{route}" if form.flag("query") else f"{site}#/{route}"


def _link(desk: Desk, form: Form, code: str) -> str:
    """The link, or the bare code if the page has no address, or "" if that is too long."""
    link = _address(desk.host.site, form, f"open/{code}") if desk.host.site and code else code
    return link if len(link) <= links.MAX_LINK else ""


def _as_link(desk: Desk, form: Form, piece: Piece, parcel: Parcel) -> str:
    link = _link(desk, form, links.encode(parcel) or "")
    if parcel.gazette and not link:
        from web.screens.players.deliveries import gazette_alone

        return render("screens/share/links.html", messages=gazette_alone(desk, parcel.gazette))
    return render("screens/share/link.html", form=form, site=desk.host.site, link=link)


def _as_markup(desk: Desk, form: Form, piece: Piece, parcel: Parcel) -> str:
    key, link = (
        form.choice("format", formats.FORMATS),
        _link(desk, form, links.encode(parcel) or ""),
    )
    messages = formats.write(replace(piece.document, link=link if form.flag("link") else ""), key)
    return render(
        "screens/share/markup.html",
        form=form,
        link=link,
        formats=[(key, each.label) for key, each in formats.FORMATS.items()],
        hint=formats.FORMATS[key].hint,
        messages=messages[:MESSAGES_SHOWN],
        count=len(messages),
        is_whole=_subject(desk)[0] == "campaign",
    )


def _as_embed(desk: Desk, form: Form, piece: Piece, parcel: Parcel) -> str:
    plays = piece.kind != "report"
    theme = form.choice("theme", THEMES) if plays else "auto"
    if not parcel.gazette:  # which bears its own date
        parcel = replace(parcel, as_of=as_of(desk.campaign, desk.clock().date()))
    code = links.encode(parcel) or ""
    route = f"embed/{piece.kind}/{theme}/{code}"
    url = _address(desk.host.site or desk.host.here, form, route)
    fits_query = len(desk.host.here) + len(route) < MAX_QUERY
    return render(
        "screens/share/embed.html",
        form=form,
        site=desk.host.site,
        plays=plays,
        themes=THEMES.items(),
        url=url if code else "",
        refused=form.flag("query") and len(url) > MAX_QUERY,
        snippet=embeds.with_still(piece, parcel, url, theme),
        # The query makes it another address, as a page may not frame itself.
        preview=f"{desk.host.here}?at=/{route}" if fits_query else f"{desk.host.here}?#/{route}",
    )


def _as_frame(desk: Desk, page: SitePage) -> str:
    url = desk.campaign.settings.site + page.path
    return render("screens/share/embed_page.html", url=url, snippet=embeds.on_site(page, url))


def view(desk: Desk, *_: str) -> str:
    piece, form, version_form = _piece(desk), desk.form("share"), _version_form(desk)
    pages = embeds.pages_of(desk.campaign, "/".join(filter(None, _subject(desk))))
    offered = {
        "link": _subject(desk)[0] != "campaign",
        "markup": bool(piece.document.sections),
        "embed": bool(piece.kind or pages),
    }
    ways = {way: label for way, label in WAYS.items() if offered[way]}
    way = form.choice("way", ways)
    shows = {path: page.offered_as for path, page in pages.items() if way == "embed"}
    if shows and piece.kind not in ("", "report"):
        shows["copy"] = "A copy to play"
    if page := shows and pages.get(version_form.choice("shows", shows)):
        drawn, versions = _as_frame(desk, page), {}
    else:
        draw = {"link": _as_link, "markup": _as_markup, "embed": _as_embed}[way]
        drawn = draw(desk, form, piece, piece.parcel) if piece.parcel else ""
        versions = dict(piece.versions)
    return render(
        "screens/share/share.html",
        form=form,
        version_form=version_form,
        piece=piece,
        ways=ways.items(),
        shows=shows.items(),
        versions=versions.items(),
        way=Markup(drawn),
    )


@action
def on_open(desk: Desk, subject: str, way: str = "link") -> None:
    desk.form("share").forget("preview")
    desk.form("share").typed["way"] = way
    desk.put_away()
    desk.go("share", subject)
    arrive(desk)


@action
def on_file(desk: Desk) -> None:
    piece = _piece(desk)
    if not piece.parcel:
        raise RuleError("That character is hidden: choose a version to share.")
    download(desk, piece.document.title, "salle.json", links.parcel_file(piece.parcel))


PANEL = Panel(__name__, view, arrive=arrive)

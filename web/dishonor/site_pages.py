"""The matrix, the standings and the Gazettes, as pages of a campaign's site."""

from rules.campaign import Campaign
from rules.month import publishing
from web.core.site_page import SitePage
from web.dishonor.matrix import grid
from web.dishonor.month.gazette import report
from web.dishonor.month.gazette.broadsheet import broadsheet
from web.ui.stills import Listed, arms_among, listing
from web.wording.names import folded


def site_pages(campaign: Campaign) -> list[SitePage]:
    """The fixed addresses are there even with nothing to show, so that a frame can await it."""
    matrix = SitePage("matrix.html", "The matrix", "matrix", grid.still(), "Matrix", ruled=True)
    return [*_gazettes(campaign), standings(campaign), matrix]


def standings(campaign: Campaign) -> SitePage:
    living = [each for each in publishing.faces(campaign) if each.social_level and not each.dead]
    living.sort(key=lambda each: (-each.social_level, folded(each.name)))
    places: dict[int, int] = {}
    rows = [
        Listed(
            f"sheets/{each.id}.html",
            each.name,
            arms_among(each, len(living)),
            f"Level {each.social_level}",
            places.setdefault(each.social_level, place),
        )
        for place, each in enumerate(living, 1)
    ]
    html = listing("Standings", rows, "Nobody has a Social Level yet.")
    return SitePage("standings.html", "Standings", "month", html, "Standings" if rows else "")


def _gazettes(campaign: Campaign) -> list[SitePage]:
    numbers = [str(each) for each in range(len(campaign.months), 0, -1)]
    issues = [report.issue(campaign, each) for each in numbers if each in campaign.gazettes]
    pages = [
        SitePage(
            f"gazette/{each.number}.html",
            f"{each.title}, {each.month}",
            f"gazette/{each.number}",
            broadsheet(each),
            self_dated=True,
        )
        for each in issues
    ]
    rows = [Listed(f"{each.number}.html", f"{each.title}, {each.month}") for each in issues]
    html = listing("Gazettes", rows, "The first issue will appear here once it is published.")
    index = SitePage("gazette/index.html", "Gazettes", "gazette", html, "Gazettes" if rows else "")
    return [index, (pages or [index])[0]._replace(path="gazette/latest.html"), *pages]

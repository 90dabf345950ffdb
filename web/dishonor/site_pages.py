"""The matrix, the standings and the Gazettes, as pages of a campaign's site."""

from functools import partial

from markupsafe import Markup

from rules.campaign import Campaign
from web.core.site_page import SitePage
from web.dishonor.matrix import grid
from web.dishonor.month.gazette import report
from web.dishonor.month.gazette.broadsheet import as_document, broadsheet
from web.dishonor.month.orders.wording import month_name
from web.exchange.markup.document import Section
from web.exchange.markup.sections import as_part, table
from web.ui import stills
from web.ui.stills import Listed, arms_among, listing


def site_pages(campaign: Campaign) -> list[SitePage]:
    """The fixed addresses are there even with nothing to show, so that a frame can await it."""
    matrix = SitePage(
        "matrix.html", "The matrix", "matrix", grid.still, "Matrix", "matrix", ruled=True
    )
    return [_standings(campaign), *_gazettes(campaign), matrix]


def _standings(campaign: Campaign) -> SitePage:
    ranked = [(place, each) for place, each in stills.ranked(campaign) if place]

    def draw() -> Markup:
        rows = [
            Listed(
                f"sheets/{each.id}.html",
                each.name,
                arms_among(each, len(ranked)),
                f"Level {each.social_level}",
                place,
            )
            for place, each in ranked
        ]
        return listing("Standings", rows, "Nobody has a Social Level yet.")

    def told() -> list[Section]:
        rows = ((each.name, place, each.social_level) for place, each in ranked)
        return [table("Standings", ("Name", "Place", "Social Level"), rows)]

    menu, subject = "Standings" if ranked else "", f"month/{campaign.month_number}"
    return SitePage(
        "standings.html", "Standings", "month", draw, menu, subject, "The standings", told
    )


def _gazette(campaign: Campaign, number: str) -> SitePage:
    issue = partial(report.issue, campaign, number)
    return SitePage(
        f"gazette/{number}.html",
        f"{campaign.gazettes[number].title}, {month_name(campaign, int(number))}",
        f"gazette/{number}",
        lambda: broadsheet(issue()),
        shared_as=f"gazette/{number}",
        offered_as="This issue",
        told=lambda: as_part(as_document(issue())),
        self_dated=True,
    )


def _gazettes(campaign: Campaign) -> list[SitePage]:
    """The newest first."""
    numbers = map(str, range(len(campaign.months), 0, -1))
    issues = [_gazette(campaign, each) for each in numbers if each in campaign.gazettes]
    rows = [Listed(each.path.removeprefix("gazette/"), each.title) for each in issues]
    draw = partial(listing, "Gazettes", rows, "The first issue will appear here.")
    index = SitePage("gazette/index.html", "Gazettes", "gazette", draw, "Gazettes" if rows else "")
    latest = (issues or [index])[0]._replace(
        path="gazette/latest.html", menu="", offered_as="Always the latest", told=tuple
    )
    return [index, latest, *issues[:1], *(each._replace(back_issue=True) for each in issues[1:])]

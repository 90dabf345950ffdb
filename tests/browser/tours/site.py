"""A published site, as a visitor reads it."""

from tests.web.months import resolve, sample_referee
from web.screens.publish.files import public_edition


def tour(r):
    edition = public_edition(resolve(sample_referee()).tap("Write the Gazette").campaign).file
    # For this tab alone, as other tests share the host.
    r.visit.page.route("**/edition.json", lambda route: route.fulfill(body=edition))
    r.visit.reload()
    r.idle().go("read")
    yield "the front page"
    r.go("read/sheets")
    yield "the standings"
    r.follow("Armand")
    yield "a sheet"
    r.go("read/replays").press(r.app.locator("#view .links a").first)
    yield "a replay"

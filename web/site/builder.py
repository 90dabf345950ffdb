"""Write the deployable folder."""

from pathlib import Path

import web.registry  # noqa: F401 (it fills the tables)
from rules.month.publishing import public_matter, without_secrets
from web.screens.publish.pages import pages
from web.screens.saves.first_paint import first_paint, players_copy
from web.site.bundles import bundle
from web.site.cache import write_whole
from web.site.campaign_pages import read_campaign, remove_stale_pages
from web.site.installable import installable_files
from web.site.page import render_page


def build_site(
    out: Path,
    *,
    base_url: str | None = None,
    campaign: Path | None = None,
    everything: bool = False,
) -> Path:
    """Build the site in `out`, leaving any other files there alone. Gives its index.html."""
    shown = carried = None
    if campaign:
        shown = (without_secrets if everything else public_matter)(read_campaign(campaign))
        carried = shown if everything else players_copy(shown)
    # Half an emoji, left by a cut in the middle of one, has no UTF-8.
    body = first_paint(carried).encode(errors="xmlcharrefreplace").decode()
    page, version = render_page(body, base_url)
    stills = {**pages(shown), "fonts.css": bundle().text["fonts.css"].encode()} if shown else {}
    # The service worker comes last: a browser that sees the new one then finds the new page.
    files = {**stills, "index.html": page.encode(), **installable_files(version)}
    for name, content in files.items():
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        write_whole(out / name, content)
    remove_stale_pages(out, stills)
    return out / "index.html"

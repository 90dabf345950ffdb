"""Write the deployable folder."""

from pathlib import Path

import web.registry  # noqa: F401 (it fills the tables)
from web.exchange import edition
from web.screens.publish.files import campaign_files
from web.screens.saves.first_paint import first_paint
from web.site.cache import write_whole
from web.site.campaign_pages import desk_with, remove_stale_pages
from web.site.page import app_files


def build_site(
    out: Path,
    *,
    base_url: str | None = None,
    campaign: Path | None = None,
    everything: bool = False,
) -> Path:
    """Build the site in `out`, leaving any other files there alone. Gives its index.html."""
    published = {edition.FILE: edition.NO_EDITION.encode()}
    if campaign:
        published = campaign_files(desk_with(campaign), everything=everything)
    for name, content in (published | app_files(first_paint(), base_url)).items():
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        write_whole(out / name, content)
    remove_stale_pages(out, published)
    return out / "index.html"

"""The campaign that the page itself carries: opening it at the start."""

from dataclasses import dataclass
from zlib import crc32

from rules.campaign import Campaign
from rules.errors import RuleError
from web.core.desk import Desk
from web.core.notices import Alert
from web.screens.saves import restoring
from web.storage.identities import refiled

_CAUGHT_UP = "Caught up with the newer copy that this page carries."


@dataclass
class EmbeddedCampaign:
    """The campaign that the page carried when it was opened."""

    campaign: Campaign | None = None


def open_embedded(desk: Desk, file: str) -> None:
    """Open the campaign that the page carries, without losing any work done in this browser."""
    from web.exchange import unpacking

    library, page = desk.library, f"{crc32(file.encode(errors='replace')):x}-{len(file)}"
    try:
        carried = unpacking.read_campaign(file)
        desk.scratch(EmbeddedCampaign).campaign = carried
        # The browser has had all of this copy, so whatever was last open here is newer.
        if (last := library.last_open_in(page)) in library and library.try_open(last):
            library.page = page
            library.open(last)
            return
        if carried.id in library and not library.try_open(carried.id):
            # The unreadable one stays put. Its stand-in has a fixed id, so it is made only once.
            carried = refiled(carried, f"{carried.id[:31]}c")
        if carried.id not in library:
            library.restore(carried)
        library.open(carried.id)
    except RuleError as error:
        desk.alerts["carried"] = Alert(
            f"The campaign in this page was left alone. {error}", to_copy=file
        )
        return
    relation = restoring.compared(library, carried.id, carried).relation
    if relation == "later" and not library.went_back:
        restoring.restore(library, carried.id, carried, _CAUGHT_UP)
        desk.tell(_CAUGHT_UP)
    elif relation in ("later", "diverged"):
        text = _difference(desk, carried)
        desk.alerts["carried"] = Alert(text, "Look at the page’s copy", "campaign.look_at_carried")
        return
    library.page = page
    library.open(carried.id)


def _difference(desk: Desk, carried: Campaign) -> str:
    played = f", last played on {carried.log[-1].at[:10]}," if carried.log else ""
    holder = "site" if desk.host.here.startswith("http") else "page"
    return (
        f"This {holder}’s copy of the campaign{played} and this browser’s have gone separate "
        "ways, so the browser’s is open."
    )

"""The call for orders that goes in a player's link."""

from dataclasses import replace
from heapq import nsmallest

from rules.campaign import Campaign
from rules.dishonor.calendar import UNDATED
from rules.dishonor.character import Character
from rules.month import checking, publishing, sealing
from rules.month.letters import Call, OpenFoe
from rules.month.orders import in_force
from web.core.desk import Desk
from web.exchange import links
from web.exchange.links import Parcel

# More names than this never fit in a link.
MOST_FOES = 64


def _naming(call: Call, campaign: Campaign, ids: list[str], cut: bool) -> Call:
    sheets, shown = {id: campaign.sheet(id, Character) for id in ids}, publishing.open_ids(campaign)
    return replace(
        call,
        foes=tuple((each.identity, each.name) for each in sheets.values()),
        open_foes=tuple(OpenFoe.of(each) for id, each in sheets.items() if id in shown),
        cut=cut,
    )


def with_call(parcel: Parcel, desk: Desk, id: str, room: int) -> Parcel:
    """Add the call for sheet `id`, with as many names as fit in `room` characters of code.

    Players' characters are kept first, then those nearest to him in Social Level. He can still
    challenge the rest by name.
    """
    campaign, root = desk.campaign, desk.library.keys.root
    sheet, number = campaign.sheet(id, Character), campaign.month_number
    dice = checking.dice_report(campaign, root, number - 1, sheet.identity)
    if sheet.dead:
        # He is called to nothing more, but may check the dice that killed him.
        last_call = Call(campaign.id, number, UNDATED, dice=dice)
        return replace(parcel, call=last_call) if dice else parcel
    orders = in_force(campaign.orders.get(id), number)
    others = [
        (not each.player, abs(each.social_level - sheet.social_level), key)
        for key, each in publishing.listed(campaign).items()
        if isinstance(each, Character) and not each.dead and key != id
    ]
    foes = [key for *_, key in nsmallest(MOST_FOES, others)]
    call = Call(
        campaign.id,
        number,
        sealing.unsealed(campaign).month,
        sealing.seal(sealing.secret_of(campaign, root)),
        dice,
        campaign.clubs if campaign.rulings.dishonor.clubs else (),
        accepts=orders.accepts,
        yields_at=orders.yields_at,
    )
    while True:
        whole = replace(parcel, call=_naming(call, campaign, foes, len(foes) < len(others)))
        code = links.encode(whole)
        if not foes or (code and len(code) <= room):
            return whole
        foes = foes[: len(foes) * 2 // 3]

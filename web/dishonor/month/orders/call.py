"""The call for orders that goes in a player's link."""

from dataclasses import replace
from heapq import nsmallest

from rules.campaign import Campaign
from rules.dishonor.character import Character
from rules.month import publishing, sealing
from rules.month.letters import Call
from rules.month.orders import in_force
from web.exchange import links
from web.exchange.links import Parcel

# More names than this never fit in a link.
MOST_FOES = 64


def with_call(parcel: Parcel, campaign: Campaign, id: str, room: int) -> Parcel:
    """Add the call for sheet `id`, with as many names as fit in `room` characters of code.

    Those nearest to him in Social Level are kept. He can still challenge the rest by name.
    """
    sheet, number = campaign.sheet(id, Character), campaign.month_number
    if sheet.dead:
        return parcel
    orders, last = (
        in_force(campaign.orders.get(id), number),
        campaign.chronicles.get(str(number - 1)),
    )
    others = [
        (abs(each.social_level - sheet.social_level), key, each.name)
        for key, each in publishing.listed(campaign).items()
        if isinstance(each, Character) and not each.dead and key != id
    ]
    foes = tuple((key, name) for _, key, name in nsmallest(MOST_FOES, others))
    call = Call(
        campaign.id,
        number,
        sealing.unsealed(campaign).month,
        sealing.seal(campaign.month.secret),
        last.secret if last else "",
        campaign.clubs if campaign.rulings.dishonor.clubs else (),
        accepts=orders.accepts,
        yields_at=orders.yields_at,
    )
    while True:
        whole = replace(parcel, call=replace(call, foes=foes, cut=len(foes) < len(others)))
        code = links.encode(whole)
        if not foes or (code and len(code) <= room):
            return whole
        foes = foes[: len(foes) * 2 // 3]

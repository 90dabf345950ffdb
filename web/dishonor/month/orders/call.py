"""The call for orders that goes to a player's seat."""

from dataclasses import replace
from heapq import nsmallest

from rules.campaign import Campaign
from rules.dishonor.calendar import UNDATED
from rules.dishonor.character import Character
from rules.month import checking, publishing, sealing
from rules.month.letters import Call, OpenFoe
from rules.month.orders import in_force
from web.core.desk import Desk
from web.exchange.links import Parcel

# More would make a menu too long to use, and each month's messages many more.
MOST_FOES = 64


def _naming(call: Call, campaign: Campaign, ids: list[str], cut: bool) -> Call:
    sheets, shown = {id: campaign.sheet(id, Character) for id in ids}, publishing.open_ids(campaign)
    return replace(
        call,
        foes=tuple((each.identity, each.name) for each in sheets.values()),
        open_foes=tuple(OpenFoe.of(each) for id, each in sheets.items() if id in shown),
        levels=tuple(each.social_level for each in sheets.values()),
        cut=cut,
    )


def with_call(parcel: Parcel, desk: Desk, id: str) -> Parcel:
    """Add the call for sheet `id`.

    It lists players' characters first, then those nearest to him in Social Level. He can still
    challenge any others by name. Last month's dice wait for "Send the month".
    """
    campaign, keys = desk.campaign, desk.library.keys
    sheet, number, root = campaign.sheet(id, Character), campaign.month_number, keys.root
    sent = keys.months_sent >= number - 1
    dice = checking.dice_report(campaign, root, number - 1, sheet.identity) if sent else None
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
    return replace(parcel, call=_naming(call, campaign, foes, len(foes) < len(others)))


def abridged(parcel: Parcel) -> Parcel:
    """First the ledger gives way to its total, and then the last of the foes go."""
    sheet, call = parcel.sheets[0], parcel.call
    if isinstance(sheet, Character) and sheet.ledger != (
        total := publishing.ledger_total(sheet.status_points)
    ):
        return replace(parcel, sheets=(replace(sheet, ledger=total),))
    if not (call and call.foes):
        return parcel
    foes = call.foes[: len(call.foes) * 9 // 10]
    open_foes = tuple(each for each in call.open_foes if each.identity in dict(foes))
    call = replace(call, foes=foes, open_foes=open_foes, levels=call.levels[: len(foes)], cut=True)
    return replace(parcel, call=call)

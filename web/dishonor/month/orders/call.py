"""The call for orders that goes to a player's seat."""

from dataclasses import replace
from heapq import nsmallest

from rules.campaign import Campaign
from rules.dishonor.character import Character
from rules.month import pair_keys, publishing, sealing
from rules.month.letters import Call, OpenFoe
from rules.month.orders import in_force
from rules.month.whos_who import whos_who
from web.core.desk import Desk
from web.exchange.links import Parcel
from web.storage.keys import Keys

# More would make a menu too long to use, and each month's messages many more.
MOST_FOES = 64


def _naming(call: Call, campaign: Campaign, id: str) -> Call:
    """He comes first, then players' characters, then those nearest to him in Social Level."""
    people = {key: each for key, each in whos_who(campaign).items() if not each.dead}
    level, shown = campaign.sheet(id, Character).social_level, publishing.open_ids(campaign)

    def distance(key: str) -> tuple[bool, bool, int]:
        return key != id, not campaign.sheets[key].player, abs(people[key].social_level - level)

    ids = nsmallest(MOST_FOES + (id in people), people, distance)
    open_ids = (key for key in ids if key in shown and key != id)
    return replace(
        call,
        people=tuple(people[key] for key in ids),
        open_foes=tuple(OpenFoe.of(campaign.sheet(key, Character)) for key in open_ids),
        cut=len(ids) < len(people),
    )


def with_call(parcel: Parcel, desk: Desk, id: str) -> Parcel:
    return replace(parcel, call=call_for(desk.campaign, desk.library.keys, id))


def call_for(campaign: Campaign, keys: Keys, id: str) -> Call | None:
    """The call for sheet `id`.

    He can challenge by name anyone for whom it has no room.
    """
    sheet, number, root = campaign.sheet(id, Character), campaign.month_number, keys.root
    if sheet.dead:
        return None
    orders = in_force(campaign.orders.get(id), number)
    call = Call(
        campaign.id,
        number,
        sealing.unsealed(campaign).month,
        sealing.seal(sealing.secret_of(campaign, root)),
        campaign.clubs if campaign.rulings.dishonor.clubs else (),
        accepts=orders.accepts,
        yields_at=orders.yields_at,
        share=pair_keys.share(root, number, sheet.identity),
    )
    return _naming(call, campaign, id)


def abridged(parcel: Parcel) -> Parcel:
    """The ledger gives way to its total, then Who's Who to names and levels, and then names go."""
    sheet, call = parcel.sheets[0], parcel.call
    if isinstance(sheet, Character) and sheet.ledger != (
        total := publishing.ledger_total(sheet.status_points)
    ):
        return replace(parcel, sheets=(replace(sheet, ledger=total),))
    if call and call.people:
        others = [each for each in call.people if each.identity != sheet.identity]
        foes = tuple((each.identity, each.name) for each in others)
        levels = tuple(each.social_level for each in others)
        return replace(parcel, call=replace(call, people=(), foes=foes, levels=levels))
    if not (call and call.foes):
        return parcel
    foes = call.foes[: len(call.foes) * 9 // 10]
    open_foes = tuple(each for each in call.open_foes if each.identity in dict(foes))
    call = replace(call, foes=foes, open_foes=open_foes, levels=call.levels[: len(foes)], cut=True)
    return replace(parcel, call=call)

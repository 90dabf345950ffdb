"""What a site holds for the seats: a locked page each, and the bulletin that they all name."""

from dataclasses import replace

from rules.month.checking import MONTHS_KEPT
from web.core.desk import Desk
from web.exchange.edition import Published
from web.exchange.post import bulletin, codes, contents, seats
from web.exchange.post.codes import Public
from web.screens.players import deliveries
from web.storage.keys import Keys

# The bytes in one code, whose length is written in two.
_ROOM = 60_000


def with_locked_pages(published: Published, desk: Desk, keys: Keys) -> Published:
    """The Gazettes are left out of them, as the edition has those. No label says whose each is."""
    sent = [
        (seated, deliveries.with_reports(desk, keys, seated, MONTHS_KEPT))
        for seated in seats.everyone(desk.campaign, keys)
    ]
    news = bulletin.gathered(None, (each for _, whole in sent for each in whole.parcels))
    public, post = contents.parts_of(news, 0, _ROOM), {}
    for seated, whole in sent:
        rest = whole.leaving_to(public[0].whole.hex())
        post[seated.seat.id] = tuple(
            codes.lock(desk.cipher, seated.key(keys), "", part.to_bytes(), to_referee=False).code
            for part in contents.parts_of(rest, keys.count, _ROOM)
        )
    return replace(published, post=post, bulletin=tuple(Public(e.to_bytes()).code for e in public))

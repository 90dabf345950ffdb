"""What a referee sends each seat: its invitation, and its locked share of the month."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain

from rules.errors import RuleError
from rules.month import publishing, reports
from rules.month.issue import Issue
from rules.month.last_melee import last_melee
from web.core.desk import Desk
from web.core.games import game_of, own_pages
from web.exchange import links
from web.exchange.links import Parcel
from web.exchange.post import bulletin, codes, contents, packing, seats
from web.exchange.post.codes import Invitation, Locked, Public
from web.exchange.post.contents import Delivery, LinkPart
from web.exchange.post.opening import up_to_date
from web.exchange.post.seats import Seated
from web.storage.keys import Keys
from web.ui import site_post
from web.wording.figures import counted, listed

# An invitation leaves out what it must to stay under this, and so to make an easy QR code.
SHORT_INVITATION = 1000
CHAT_MESSAGE = 2000
# What a message may need besides one link: its heading, and the names before the link.
_AROUND_A_LINK = 260
_SHORTEST_CODE = 600
_MOST_REMINDED = 100


def current_keys(desk: Desk) -> Keys | None:
    """None unless the campaign as it stands has its number."""
    keys = desk.library.stored_keys
    return keys if keys and keys.counted_at == desk.library.newest_step else None


def learn_keys(desk: Desk, pasted: Iterable[Locked] = ()) -> None:
    """Learn what another device has sent, from these messages and the site that this page is on."""
    if keys := desk.library.stored_keys:
        on_site = (each for seat in keys.seats for each in site_post.whole_messages(desk, seat.id))
        later = up_to_date(desk.campaign, keys, desk.cipher, chain(pasted, on_site))
        desk.library.keep_keys(later)


def number(desk: Desk) -> None:
    """Give the campaign as it stands a number, and each of its players a seat."""
    learn_keys(desk)
    if not current_keys(desk):
        library = desk.library
        library.keep_keys(seats.numbered(desk.campaign, library.keys, library.newest_step))


def number_if_in_use(desk: Desk) -> None:
    if (keys := desk.library.stored_keys) and keys.in_use:
        number(desk)


def _vacancy(desk: Desk, seated: Seated) -> Parcel | None:
    return next(filter(None, (page.vacancy(desk, seated) for page in own_pages())), None)


def has_post(desk: Desk, seated: Seated) -> bool:
    return bool(seated.to_send(desk.campaign.month_number) or _vacancy(desk, seated))


def _abridged(delivery: Delivery) -> Delivery:
    def shorter(parcel: Parcel) -> Parcel:
        return game_of(parcel.sheets[0]).own_page().abridged(parcel)

    vacancy = delivery.vacancy and shorter(delivery.vacancy)
    return replace(delivery, parcels=tuple(map(shorter, delivery.parcels)), vacancy=vacancy)


def _delivery(desk: Desk, keys: Keys, seated: Seated) -> Delivery:
    campaign, parcels = desk.campaign, []
    sheets = seated.to_send(campaign.month_number)
    for id, sheet in sheets.items():
        own, _omitted = publishing.own_sheet(sheet)
        parcel = Parcel(campaign.rulings, (own,), campaign=campaign.name)
        parcels.append(game_of(sheet).own_page().addressed(parcel, desk, id))
    due = keys.due_in(campaign.month_number)
    named = all(sheet.visibility != "hidden" for sheet in sheets.values())
    return Delivery(
        campaign.name, seated.seat.player, tuple(parcels), due, named, _vacancy(desk, seated)
    )


def invitation(desk: Desk, keys: Keys, seated: Seated) -> str:
    """Its link. It holds the key alone if a site has the rest, or if no more would fit."""
    if site := desk.settings.site:
        return f"{site}#/{codes.route_of(Invitation(seated.key(keys), keys.count, b''))}"
    key, versions = seated.key(keys), [_delivery(desk, keys, seated)]
    while (shorter := _abridged(versions[-1])) != versions[-1]:
        versions.append(shorter)

    def link(held: Delivery) -> str:
        packed = packing.pack(held)
        if len(packed) > codes.room_in(links.MAX_CODE):
            return ""
        return desk.link(codes.route_of(Invitation(key, keys.count, packed)))

    # The fullest that is short enough, or else the last. Packing is slow, so few are tried.
    at = bisect_left(versions[:-1], True, key=lambda held: 0 < len(link(held)) < SHORT_INVITATION)
    return link(versions[at]) or link(replace(versions[at], parcels=(), vacancy=None))


def with_reports(desk: Desk, keys: Keys, seated: Seated, months: int = 1) -> Delivery:
    """A seat's delivery, with its reports of that many months, as far as they have been sent."""
    campaign, last = desk.campaign, min(keys.months_sent, len(desk.campaign.months))
    sheets = seated.to_send(campaign.month_number)
    told = (
        reports.to_send(campaign, keys.root, number, sheet)
        for number in range(last - months + 1, last + 1)
        for sheet in sheets.values()
    )
    return replace(
        _delivery(desk, keys, seated),
        reports=tuple(filter(None, told)),
        melees=tuple(filter(None, (last_melee(campaign, id) for id in sheets))),
    )


def _letters(desk: Desk) -> int:
    """How long a code can be."""
    letters = CHAT_MESSAGE - _AROUND_A_LINK - len(desk.link("post/"))
    if letters < _SHORTEST_CODE:
        raise RuleError("This page’s address is too long to fit in a chat’s message.")
    return letters


def _place(part: LinkPart) -> str:
    return f" (link {part.place} of {part.of})" if part.of > 1 else ""


def _seats_lines(desk: Desk, keys: Keys, seated: Seated, delivery: Delivery) -> Iterator[str]:
    """A seat's links, each after the names that its player will look for."""
    sheets, key = seated.to_send(desk.campaign.month_number), seated.key(keys)
    label = seats.label(sheets) if sheets else "an heir" if seated.sheets else "a newcomer"
    for part in contents.parts_of(delivery, keys.count, codes.room_in(_letters(desk))):
        locked = codes.lock(desk.cipher, key, label, part.to_bytes(), to_referee=False)
        yield f"For {locked.whose}{_place(part)}: {desk.link(codes.route_of(locked))}"


def _lines(desk: Desk, keys: Keys, gazette: Issue | None) -> Iterator[str]:
    """Each seat's links, and then the bulletin's, which has what they would all repeat."""
    campaign = desk.campaign
    sent = [
        (seated, with_reports(desk, keys, seated))
        for seated in seats.everyone(campaign, keys)
        if has_post(desk, seated)
    ]
    news = bulletin.gathered(gazette, (each for _, whole in sent for each in whole.parcels))
    room = codes.public_room_in(_letters(desk))
    parts = contents.parts_of(news, 0, room) if gazette or news.people else []
    for seated, whole in sent:
        rest = whole.leaving_to(parts[0].whole.hex() if parts else "")
        yield from _seats_lines(desk, keys, seated, rest)
    what = "the Gazette and Who’s Who" if gazette else "Who’s Who"
    yield from (_public_line(desk, f"For everyone, {what}", part) for part in parts)


def _public_line(desk: Desk, what: str, part: LinkPart) -> str:
    return f"{what}{_place(part)}: {desk.link(codes.route_of(Public(part.to_bytes())))}"


def gazette_alone(desk: Desk, gazette: Issue) -> list[str]:
    """As messages that each fit a chat, for anyone to read."""
    parts = contents.parts_of(
        bulletin.gathered(gazette, ()), 0, codes.public_room_in(_letters(desk))
    )
    return [_public_line(desk, f"{gazette.title}, {gazette.month}", part) for part in parts]


def _length(text: str) -> int:
    """As a chat counts it."""
    return len(text.encode("utf-16-le", errors="replace")) // 2


def reminder(heading: str, owing: Sequence[str]) -> str:
    """It names as many as fit a chat's message."""
    for shown in range(min(len(owing), _MOST_REMINDED), -1, -1):
        rest = [counted(len(owing) - shown, "other")] if shown < len(owing) else []
        text = f"{heading}\n\nStill to send their orders: {listed([*owing[:shown], *rest])}."
        if _length(text) <= CHAT_MESSAGE:
            break
    return text


def messages(desk: Desk, keys: Keys, heading: str, gazette: Issue | None) -> list[str]:
    """All the links, in numbered messages that each fit a chat, or else the site's one."""
    if site := desk.settings.site:
        return [f"{heading}\nYour page and the news: {site}#/me"]
    room = CHAT_MESSAGE - _length(f"{heading} (9999 of 9999)")
    bodies: list[str] = []
    for line in _lines(desk, keys, gazette):
        if bodies and _length(longer := f"{bodies[-1]}\n\n{line}") <= room:
            bodies[-1] = longer
        else:
            bodies.append(f"\n\n{line}")
    return [f"{heading} ({at} of {len(bodies)}){body}" for at, body in enumerate(bodies, 1)]

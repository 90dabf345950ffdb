"""A campaign's Gazette as it goes out: its passages, the standings, and next month's notices."""

from dataclasses import replace

from rules.campaign import Campaign
from rules.dishonor.chronicle import Chronicle, Column, Gazette
from rules.errors import RuleError
from rules.month import publishing
from rules.month.issue import Issue
from web.core.desk import Desk
from web.core.panel import Piece
from web.dishonor.month.gazette.broadsheet import HEADINGS, as_document
from web.dishonor.month.gazette.composing import compose
from web.dishonor.month.orders import wording
from web.exchange.links import Parcel

FIRST_TITLE = "The Gazette"
# The standing notices. Their wordings take turns, by the issue's number.
_CORRECTIONS = (
    "A correction: this issue replaces the one that went out for {month}.",
    "Our first account of {month} was in error, and this is the correction.",
    "The Gazette regrets its earlier issue for {month}, and offers this correction.",
)
_EVENTS = ("Announced for {month}:", "To come in {month}:", "The diary for {month}:")
_DICE = (
    "Players will find the month’s dice on their own pages.",
    "The dice of the month are set out on each player’s own page.",
    "For the dice behind this news, players should see their own pages.",
)


def find(campaign: Campaign, number: str) -> Gazette:
    if number not in campaign.gazettes or int(number) >= campaign.month_number:
        raise RuleError("That month has no Gazette. Write one from the month’s own page.")
    return campaign.gazettes[number]


def issue(campaign: Campaign, number: str) -> Issue:
    """Next month's events are read afresh, as they may be set after it is written."""
    written, month = find(campaign, number), int(number)
    chronicle = campaign.chronicles.get(number, Chronicle())
    texts: dict[Column, list[str]] = {column: [] for column in HEADINGS}
    name, turn = wording.month_name(campaign, month), month % len(_DICE)
    for passage in publishing.printed(campaign, month, written.passages):
        texts[passage.column] += [passage.text] if passage.text else []
    if chronicle.corrected:
        texts["notices"].insert(0, _CORRECTIONS[turn].format(month=name))
    if events := _events(campaign, month + 1):
        heading = _EVENTS[turn].format(month=wording.month_name(campaign, month + 1))
        texts["notices"].append(f"{heading} {'; '.join(events)}.")
    if chronicle.seal:
        texts["notices"].append(_DICE[turn])
    return Issue(
        written.title,
        campaign.name,
        month,
        name,
        tuple((column, tuple(told)) for column, told in texts.items() if told),
        tuple(
            (line.name, line.next_level, line.next_level - line.level)
            for line in publishing.standings(campaign, campaign.months[month - 1])
        ),
        chronicle.corrected,
    )


def first_edition(campaign: Campaign, month: int) -> Gazette:
    """It takes the name of the last."""
    last = campaign.gazettes.get(max(campaign.gazettes, key=int, default=""))
    return Gazette(last.title if last else FIRST_TITLE, tuple(compose(campaign, month, 1)))


def all_written(campaign: Campaign) -> Campaign:
    """With a Gazette in Salle's own words for each month that the referee left without one."""
    if campaign.for_players:
        # It lacks the facts to write from.
        return campaign
    gazettes = {
        str(month): campaign.gazettes.get(str(month)) or first_edition(campaign, month)
        for month in range(1, campaign.month_number)
    }
    return replace(campaign, gazettes=gazettes)


def latest(campaign: Campaign) -> Issue | None:
    """Last month's, in Salle's own words if the referee has not written it."""
    if not (month := len(campaign.months)):
        return None
    gazette = campaign.gazettes.get(str(month)) or first_edition(campaign, month)
    return issue(replace(campaign, gazettes={str(month): gazette}), str(month))


def _events(campaign: Campaign, number: int) -> list[str]:
    month = campaign.month_numbered(number)
    return [
        f"week {event.week}, {event.name} ({wording.event_terms(event)})"
        for event in sorted(month.events if month else (), key=lambda each: each.week)
    ]


def piece(desk: Desk, id: str, public: bool) -> Piece:
    """Nothing in an issue depends on the rulings, so its link is spared them."""
    printed = issue(desk.campaign, id)
    return Piece(Parcel(gazette=printed), as_document(printed), f"gazette/{id}", "report")

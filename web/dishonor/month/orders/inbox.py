"""The referee takes orders in, and is told what became of each."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from rules.campaign import Campaign
from rules.errors import RuleError
from rules.month import orders
from rules.month.letters import Letter
from rules.month.orders import Receipt
from web.core.desk import Desk
from web.dishonor.month.orders import late, wording
from web.wording.figures import counted, listed
from web.wording.names import folded

MOST_NAMED = 8


@dataclass
class _Remarks:
    """What the last paste had wrong with it. They hold for as long as the campaign is the same."""

    campaign: Campaign | None = None
    lines: list[str] = field(default_factory=list)


def remarks(desk: Desk) -> list[str]:
    kept = desk.scratch(_Remarks)
    return kept.lines if kept.campaign is desk.campaign else []


def reports_sent(desk: Desk) -> bool:
    """Whether the month in play was undone after its reports had gone out, with its secret."""
    keys = desk.library.stored_keys
    return keys is not None and desk.campaign.month_number <= keys.months_sent


def some_of(names: Sequence[str]) -> str:
    rest = len(names) - MOST_NAMED
    return listed([*names[:MOST_NAMED], f"{rest:,} others"] if rest > 1 else names)


def take(
    desk: Desk, heard: Campaign, letters: Sequence[Letter], faults: Sequence[str] = ()
) -> None:
    """Take every letter that can be taken, as one step. `heard` has noted their arrival."""
    if reports_sent(desk):
        name = wording.month_name(desk.campaign, desk.campaign.month_number)
        raise RuleError(
            f"The reports for {name} have gone out, so players’ orders for it are refused. "
            "Type in any correction yourself, and resolve it again."
        )
    late.notice(desk, letters)
    campaign, receipts = orders.take(heard, letters, folded)
    taken = sorted((each.id for each in receipts if each.verdict == "taken"), key=int)
    lines = [*faults, *_remarks(receipts)]
    problems = f" {counted(len(lines), 'remark')} under Month." if lines else ""
    if taken:
        names = [campaign.sheets[id].name for id in taken]
        brief = f"Orders taken for {counted(len(taken), 'character')}.{problems}"
        text = f"Orders taken for {some_of(names)}."
        desk.record(campaign, "status", text, who=taken, rule="month", brief=brief)
    elif campaign != desk.campaign:
        desk.change(campaign, f"No orders have changed.{problems}")
    elif not lines:
        desk.tell("Nothing new: no orders have changed.")
    else:
        desk.tell(f"No orders were taken.{problems}")
    kept = desk.scratch(_Remarks)
    kept.campaign, kept.lines = desk.campaign, lines


def _remarks(receipts: Sequence[Receipt]) -> list[str]:
    lines: list[str] = []
    for each in sorted(receipts, key=lambda each: folded(each.letter.name)):
        mark = ", not taken" if each.verdict == "refused" else ""
        lines += (f"{each.letter.name}{mark}. {wording.lapse(why)}" for why in each.reasons)
    return list(dict.fromkeys(lines))

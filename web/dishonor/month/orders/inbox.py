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


def now(desk: Desk) -> int:
    """The time of writing, in milliseconds."""
    return int(desk.clock().timestamp() * 1000)


def reports_sent(desk: Desk) -> bool:
    """Whether the month in play was undone after its reports had gone out, with its secret."""
    keys = desk.library.stored_keys
    return keys is not None and desk.campaign.month_number <= keys.months_sent


def some_of(names: Sequence[str]) -> str:
    rest = len(names) - MOST_NAMED
    return listed([*names[:MOST_NAMED], f"{rest:,} others"] if rest > 1 else names)


def take(desk: Desk, letters: Sequence[Letter], faults: Sequence[str] = ()) -> None:
    """Take every letter that can be taken, as one step."""
    if reports_sent(desk):
        name = wording.month_name(desk.campaign, desk.campaign.month_number)
        raise RuleError(
            f"The reports for {name} have gone out, so players’ orders for it are refused. "
            "Type in any correction yourself, and resolve it again."
        )
    late.notice(desk, letters)
    campaign, receipts = orders.take(desk.campaign, letters, folded)
    taken = sorted((each.id for each in receipts if each.verdict == "taken"), key=int)
    lines = [*faults, *_remarks(receipts)]
    problems = f" {counted(len(lines), 'remark')} on the desk." if lines else ""
    if taken:
        names = [campaign.sheets[id].name for id in taken]
        brief = f"Orders taken for {counted(len(taken), 'character')}.{problems}"
        text = f"Orders taken for {some_of(names)}."
        desk.record(campaign, "status", text, who=taken, rule="month", brief=brief)
    elif any(each.verdict == "held" for each in receipts):
        desk.tell(f"Nothing new: those orders are in already.{problems}")
    else:
        desk.tell(f"No orders were taken.{problems}")
    kept = desk.scratch(_Remarks)
    kept.campaign, kept.lines = desk.campaign, lines


def _remarks(receipts: Sequence[Receipt]) -> list[str]:
    """A letter that a later one in the same paste replaces needs no remark."""
    current = {each.id for each in receipts if each.verdict in ("taken", "held")}
    lines = []
    for each in sorted(receipts, key=lambda each: folded(each.letter.name)):
        if each.verdict == "superseded" and each.id not in current:
            lines.append(
                f"{each.letter.name}, not taken. Later orders are in already, and they stand."
            )
        mark = ", not taken" if each.verdict == "refused" else ""
        lines += (f"{each.letter.name}{mark}. {wording.lapse(why)}" for why in each.reasons)
    return list(dict.fromkeys(lines))

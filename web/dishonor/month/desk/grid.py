"""The desk's rows: each character's four weeks, and what they are likely to come to."""

from functools import lru_cache
from typing import NamedTuple

from rules.dishonor import diary
from rules.dishonor.attempts import Patron
from rules.dishonor.character import Character
from rules.dishonor.diary import MonthRules
from rules.dishonor.orders import Orders
from rules.month.orders import Court
from web.core.forms import Form
from web.dishonor.month.orders import wording
from web.dishonor.month.orders.wording import MonthOutlook, WeekSummary
from web.ui.paging import Page
from web.wording.names import alphabetical, folded

PAGE = 16


class OrdersRow(NamedTuple):
    """`weeks` is empty while he has no orders. `extras` are his support and club."""

    id: str
    sheet: Character
    weeks: tuple[WeekSummary, ...]
    extras: str
    outlook: MonthOutlook
    lapses: tuple[str, ...]
    can_repeat: bool


def is_folded(court: Court, id: str) -> bool:
    """One of the referee's own, who is idle or follows his temper, and challenges no player."""
    if not court.is_referees(court.living[id]) or id in court.given:
        return False
    foes = (court.living.get(challenge.foe) for challenge in court.orders(id).challenges)
    return not any(foe and foe.player for foe in foes)


def page(court: Court, form: Form) -> Page[str]:
    """The ids on show: the players' characters first, and the folded last."""
    living, ids = court.living, list(court.living)
    search, owing = folded(form.text("search")), form.flag("filter-owing")
    if len(ids) > PAGE:
        ids = court.owing if owing else ids
        if search:
            ids = [id for id in ids if search in folded(f"{living[id].name} {living[id].player}")]
    ids.sort(
        key=lambda id: (not living[id].player, is_folded(court, id), alphabetical(living[id].name))
    )
    return Page.of(ids, form, PAGE, search, str(owing))


def row(court: Court, id: str, instead: Orders | None = None) -> OrdersRow:
    """Under his own orders, or those that might stand `instead`."""
    sheet, orders = court.living[id], instead or court.orders(id)
    foes = (court.everyone.get(challenge.foe) for challenge in orders.challenges)
    names = tuple(foe.name if foe else "someone who has left" for foe in foes)
    courted = (week.patron for week in orders.weeks if week.patron in court.living)
    patrons = tuple((each, court.patrons[each]) for each in courted)
    outlook, lapses = _foreseen(sheet, orders, court.rules, court.keeps_level(sheet), patrons)
    given = instead or id in court.given or id in court.own
    return OrdersRow(
        id,
        sheet,
        wording.weeks(orders, court.rules.month, names, dict(patrons)) if given else (),
        " · ".join(filter(None, (wording.extras(orders, court.rules), *_answers(court, orders)))),
        outlook,
        tuple(map(wording.lapse, sorted((*lapses, *court.undeliverable(id, orders))))),
        can_repeat=court.can_repeat(id),
    )


def _answers(court: Court, orders: Orders) -> list[str]:
    return [
        f"{'Accepts' if each.accepts else 'Declines'} {foe.name} in week {each.to.week}"
        for each in orders.answers
        if (foe := court.living.get(each.to.foe))
    ]


@lru_cache(maxsize=4 * PAGE)
def _foreseen(
    sheet: Character,
    orders: Orders,
    rules: MonthRules,
    keeps_level: bool,
    patrons: tuple[tuple[str, Patron], ...],
) -> tuple[MonthOutlook, tuple[diary.Lapse, ...]]:
    foreseen = diary.forecast(sheet, orders, rules, keeps_level, dict(patrons))
    return wording.outlook(foreseen), tuple(foreseen.lapses)

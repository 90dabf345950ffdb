"""A melee blow by blow, with every die, a page at a time."""

from typing import NamedTuple

from rules.dice import Roll
from rules.pools.history import Attack
from rules.pools.melee import Melee
from web.core.forms import Form
from web.pools.melee import wording
from web.ui.paging import Page

SHOWN = 8


class BlowText(NamedTuple):
    number: int
    round: int
    text: str
    throws: list[tuple[str, Roll]]


class Blows(NamedTuple):
    form: Form
    page: Page[int]
    told: list[BlowText]


def blows(melee: Melee, form: Form, newest_first: bool) -> Blows:
    facts = melee.history()
    numbers = range(len(facts))[:: -1 if newest_first else 1]
    page = Page.of(numbers, form, SHOWN)
    shown = ((number, facts[number]) for number in page.items)
    told = [
        BlowText(
            number,
            fact.round,
            wording.fact(melee, fact),
            wording.throws(fact) if isinstance(fact, Attack) else [],
        )
        for number, fact in shown
    ]
    return Blows(form, page, told)

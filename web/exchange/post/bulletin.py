"""The public part of a month's post, which goes once for everybody.

It is not locked. Each delivery names it by its digest, so no page takes a false one.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from rules.month.issue import Issue
from rules.month.letters import Call, OpenFoe
from rules.month.whos_who import Person
from web.exchange.links import Parcel


@dataclass(frozen=True)
class Bulletin:
    """Last month's Gazette if it has been written, Who's Who, and the open sheets' numbers."""

    gazette: Issue | None
    people: tuple[Person, ...]
    open_foes: tuple[OpenFoe, ...]


def _whole_list(parcel: Parcel) -> Call | None:
    """A list that was cut is one player's own, and stays in his link."""
    return parcel.call if parcel.call and parcel.call.seal and not parcel.call.cut else None


def gathered(gazette: Issue | None, parcels: Iterable[Parcel]) -> Bulletin:
    calls = list(filter(None, map(_whole_list, parcels)))
    people = {each.identity: each for call in calls for each in call.people}
    open_foes = {each.identity: each for call in calls for each in call.open_foes}
    return Bulletin(gazette, tuple(people.values()), tuple(open_foes.values()))


def without_list(parcel: Parcel) -> Parcel:
    call = _whole_list(parcel)
    return replace(parcel, call=replace(call, people=(), open_foes=())) if call else parcel


def with_list(parcel: Parcel, source: Bulletin | Call) -> Parcel:
    """Put Who's Who back: the bulletin's, or until that comes, an earlier call's."""
    if not (call := _whole_list(parcel)):
        return parcel
    others = tuple(each for each in source.open_foes if each.identity != parcel.sheets[0].identity)
    people = source.people if isinstance(source, Bulletin) else tuple(source.known.values())
    return replace(parcel, call=replace(call, people=people, open_foes=others))

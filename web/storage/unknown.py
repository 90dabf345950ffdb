"""Fields that a later release added. They ride on the values that they came with, unread.

They are no part of a value's equality, and `dataclasses.replace` drops them, so
`copy_unknown_fields` puts them back after an edit. No rule or panel needs to know of them.
"""

from collections.abc import Mapping
from copy import copy
from dataclasses import fields, is_dataclass, replace
from typing import Any, TypeVar

Value = TypeVar("Value")

ATTRIBUTE = "_unknown_fields"
_NONE: Mapping[str, object] = {}
# Nearly always false, and then no edit need be searched.
_any_met = False


def attach(value: object, found: Mapping[str, object]) -> None:
    global _any_met
    if found:
        _any_met = True
        vars(value)[ATTRIBUTE] = found


def fields_of(value: object) -> Mapping[str, object]:
    return getattr(value, ATTRIBUTE, _NONE)


def replaced(value: Value, **changes: object) -> Value:
    """As `dataclasses.replace`, keeping the value's own unknown fields."""
    changed = replace(value, **changes)  # type: ignore[type-var]
    attach(changed, fields_of(value))
    return changed


def copy_unknown_fields(old: Value, new: Value) -> Value:
    """`new`, in which whatever took the place of a part of `old` has that part's unknown fields."""
    return _with_unknown_fields(old, new) if _any_met else new


def _with_unknown_fields(old: Any, new: Any) -> Any:
    if old is new or old.__class__ is not new.__class__:
        return new
    if type(new) is dict:
        return {key: _with_unknown_fields(old.get(key), each) for key, each in new.items()}
    if type(new) is tuple:
        return _members_with_unknown_fields(old, new)
    if not is_dataclass(new):
        return new
    # A copy, as `new` may be shared: the usual rulings are.
    heir = copy(new)
    for field in fields(new):
        vars(heir)[field.name] = _with_unknown_fields(
            getattr(old, field.name), getattr(new, field.name)
        )
    attach(heir, {**fields_of(old), **fields_of(new)})
    return heir


def _members_with_unknown_fields(old: tuple[Any, ...], new: tuple[Any, ...]) -> tuple[Any, ...]:
    """A fresh member succeeds the one of its name that has gone, or else the one in its place."""
    before, after = set(map(id, old)), set(map(id, new))
    gone = {place: each for place, each in enumerate(old) if id(each) not in after}
    by_name = {each.name: each for each in gone.values() if hasattr(each, "name")}

    def heir(place: int, member: Any) -> Any:
        if id(member) in before:
            return member
        in_place = gone.get(place) if len(new) == len(old) or not by_name else None
        return _with_unknown_fields(by_name.get(getattr(member, "name", None), in_place), member)

    return tuple(heir(place, member) for place, member in enumerate(new))

"""Actions: the functions that a button may name, and the check of what it passes them."""

from collections.abc import Callable, Mapping
from functools import cache
from inspect import Signature, signature
from types import UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin

# It takes the desk, then a button's arguments. It gives False if nothing on show has changed.
Handler = Callable[..., bool | None]
Declared = TypeVar("Declared", bound=Handler)

# By module and name.
DECLARED: dict[tuple[str, str], Handler] = {}


class BadAction(TypeError):
    """A button and its handler disagree, which is a fault of Salle's and not the player's."""


def action(handler: Declared) -> Declared:
    """Declare a panel's `on_NAME` as the action `PANEL.NAME`."""
    DECLARED[handler.__module__, handler.__name__] = handler
    return handler


def check(handler: Handler, args: Mapping[str, object]) -> None:
    """Refuse arguments that are missing, unknown, or not of the annotated type."""
    wanted = parameters(handler)
    try:
        wanted.bind(**args)
    except TypeError as error:
        raise BadAction(f"{handler.__name__}: {error}") from None
    for name, value in args.items():
        if not _fits(value, wanted.parameters[name].annotation):
            raise BadAction(f"{handler.__name__} cannot take {value!r:.40} as {name}")


@cache
def parameters(handler: Handler) -> Signature:
    """What a handler takes after the desk."""
    return Signature(list(signature(handler).parameters.values())[1:])


def _fits(value: object, hint: Any) -> bool:
    origin = get_origin(hint)
    if origin is Literal:
        return value in get_args(hint)
    if origin in (Union, UnionType):
        return any(_fits(value, each) for each in get_args(hint))
    return type(value) is (origin or hint)

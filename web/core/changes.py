"""In words: what differs between two copies of a sheet, and which rulings are not the usual."""

from dataclasses import fields
from typing import Any

from rules.campaign import Rulings, Sheet
from web.core.games import GAMES, sheet_kind
from web.wording.figures import figure
from web.wording.rulebook import Option


def differences(old: Sheet, new: Sheet) -> list[str]:
    """Such as "Endurance 143 → 98". Only numbers are spelt out, as notes may be private."""
    kind = sheet_kind(new)
    told = [f"{old.name} is now called {new.name}"] if old.name != new.name else []
    for (label, was), now in zip(kind.facts(old).items(), kind.facts(new).values(), strict=True):
        if was != now:
            told.append(
                f"{label} {figure(was)} → {figure(now)}"
                if type(was) is int and type(now) is int
                else f"{label} changed"
            )
    condition = kind.condition(new)
    return told + ([f"now {condition}"] if condition != kind.condition(old) else [])


def _departed(options: Any) -> list[tuple[Option, object]]:
    return [
        (GAMES[key].rulebook().options[field.name], getattr(options, field.name))
        for key, usual in vars(Rulings()).items()
        if type(usual) is type(options)
        for field in fields(usual)
        if getattr(options, field.name) != getattr(usual, field.name)
    ]


def departures(options: Any) -> tuple[str, ...]:
    """The options that are not at their defaults and that can change a result, in words."""
    return tuple(each.setting(value) for each, value in _departed(options) if each.bears_on_results)


def all_departures(rulings: Rulings) -> tuple[str, ...]:
    chosen = vars(rulings).values()
    return tuple(each.setting(value) for options in chosen for each, value in _departed(options))

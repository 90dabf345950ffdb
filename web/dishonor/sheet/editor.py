"""Making a Death Before Dishonor! sheet: rolling it, typing it in and editing it."""

import re
from dataclasses import dataclass, replace
from typing import NamedTuple

from rules.dice import Roll
from rules.dishonor import character, status
from rules.dishonor.character import (
    MAX_ENDURANCE,
    MAX_POINTS,
    STARTING_DICE,
    TEMPERS,
    VALUES,
    Character,
)
from rules.dishonor.newcomers import starting_purse
from rules.dishonor.options import Options
from rules.errors import MAX_REASON, RuleError
from web.core.actions import action
from web.core.desk import Desk
from web.core.forms import Form, Prompt
from web.core.panel import Panel
from web.dishonor.fields import LIMITS
from web.ui import sheets
from web.ui.templating import render
from web.wording.figures import figure, rolled

_LABELS = {key: label for key, (label, _, _) in VALUES.items()}
_NUMBERS = (*VALUES, "status_points", "endurance")
_TEMPERS = ("", "None: you give the orders"), *((each, each.capitalize()) for each in TEMPERS)


class Thrown(NamedTuple):
    """The dice behind a value, and what was added to them."""

    label: str
    roll: Roll
    plus: int


@dataclass
class JustRolled:
    """The dice behind the newest character, which his sheet shows until it changes."""

    sheet: Character | None = None
    thrown: tuple[Thrown, ...] = ()

    def dice_of(self, sheet: Character) -> tuple[Thrown, ...]:
        return self.thrown if sheet is self.sheet else ()


class SignedNumber(NamedTuple):
    """A number typed with a sign, which could be the new value or a change to the old one."""

    field: str
    now: int
    typed: int

    @property
    def changed(self) -> int:
        return self.now + self.typed

    @property
    def as_change(self) -> str:
        return f"Take {-self.typed} off" if self.typed < 0 else f"Add {self.typed}"

    @property
    def question(self) -> str:
        return f"It was {figure(self.now)}. {self.as_change}, or set it to {figure(self.typed)}?"


def _roll_form(desk: Desk) -> Form:
    return desk.form("roll", social_level=desk.campaign.rulings.dishonor.start_level)


def _edit_form(desk: Desk, id: str) -> Form:
    if id == "new":
        return desk.form("new-character", military=1, political=1, social_level=1)
    sheet = desk.campaign.sheet(id, Character)
    shown = {
        key: getattr(sheet, key)
        for key in ("name", "player", "temper", "visibility", "notes", *_NUMBERS)
    }
    return desk.form(f"edit-{id}", **shown).belonging_to(id)


def _ambiguous(form: Form, old: Character) -> SignedNumber | None:
    """The first signed number that the referee has not yet said that he meant as it stands."""
    for field in _NUMBERS:
        text, now = form.text(field).strip().replace("−", "-"), getattr(old, field)
        if (
            re.fullmatch(r"[+-]\d{1,4}", text)
            and now not in (0, int(text))
            and form.text(f"meant-{field}") != str(int(text))
        ):
            return SignedNumber(field, now, int(text))
    return None


def view(desk: Desk, id: str = "roll", *_: str) -> str:
    if id == "roll":
        return render(
            "dishonor/sheet/roll.html",
            form=_roll_form(desk),
            labels=_LABELS,
            starting_dice=STARTING_DICE,
            limits=LIMITS,
            settings=desk.settings,
        )
    form = _edit_form(desk, id)
    doubt = None if id == "new" else _ambiguous(form, desk.campaign.sheet(id, Character))
    return render(
        "dishonor/sheet/editor.html",
        form=form,
        id=id,
        labels=_LABELS,
        tempers=_TEMPERS,
        doubt=doubt if doubt and form.error(doubt.field) else None,
    )


def _player(form: Form) -> str:
    return form.optional_line("player", "The player’s name")


def _add(desk: Desk, sheet: Character, text: str, working: tuple[str, ...] = ()) -> None:
    purse = starting_purse(desk.campaign.rulings.dishonor)
    sheets.add(desk, replace(sheet, purse=purse), text, working)


@action
def on_roll(desk: Desk) -> None:
    form = _roll_form(desk)
    name, player = form.line("name"), _player(form)
    level = form.number("social_level", *LIMITS.social_level, "Social Level")
    sheet, rolls = form.with_dice(
        desk.dice, lambda dice: character.roll_character(name, level, dice)
    )
    thrown = tuple(
        Thrown(_LABELS[key], roll, getattr(sheet, key) - roll.total) for key, roll in rolls.items()
    )
    text = f"Rolled {name}: Social Level {level}, Endurance {sheet.endurance}."
    working = tuple(f"{each.label}: {rolled(each.roll)}" for each in thrown)
    _add(desk, replace(sheet, player=player), text, working)
    newest = desk.scratch(JustRolled)
    newest.sheet, newest.thrown = desk.campaign.sheet(desk.campaign.newest, Character), thrown
    form.forget()


def _edited(form: Form, old: Character | None, reason: str, options: Options) -> Character:
    name = form.line("name")
    values = {key: form.number(key, low, high, label) for key, (label, low, high) in VALUES.items()}
    unhurt = character.fresh(name, values)
    old, whole = old or unhurt, unhurt.max_endurance
    sheet = replace(
        character.refitted(old, **values),
        name=name,
        player=_player(form),
        temper=form.choice("temper", TEMPERS) if form.text("temper") else "",
        notes=form.text("notes"),
        visibility=sheets.visibility(form),
    )
    if "endurance" in form.typed:
        endurance = form.number("endurance", -MAX_ENDURANCE, whole, "Endurance", blank=whole)
        sheet = character.at_endurance(replace(sheet, cut_from=0), endurance, options)
    points = form.number("status_points", -MAX_POINTS, MAX_POINTS, "Status Points", blank=0)
    if points != old.status_points:
        return status.award(sheet, points - old.status_points, reason or "Set by hand")
    return sheet


@action
def on_save(desk: Desk, id: str) -> None:
    form, old = _edit_form(desk, id), None if id == "new" else desk.campaign.sheet(id, Character)
    if old and (doubt := _ambiguous(form, old)):
        raise Prompt(doubt.question, doubt.field)
    reason = form.optional_line("reason", "The reason", MAX_REASON)
    sheet = _edited(form, old, reason, desk.campaign.rulings.dishonor)
    if old:
        sheets.save_edit(desk, id, sheet, reason, form=form)
    elif sheet.endurance <= 0:
        raise RuleError(
            f"A newcomer needs Endurance above 0. Type what he has left of {sheet.max_endurance}, "
            "or leave it blank if he is unhurt.",
            "endurance",
        )
    else:
        _add(desk, sheet, f"Added {sheet.name}.")
    form.forget()


@action
def on_answer(desk: Desk, id: str, change: bool) -> None:
    """Say whether the signed number in doubt is a change, and go on saving."""
    form = _edit_form(desk, id)
    if doubt := _ambiguous(form, desk.campaign.sheet(id, Character)):
        meant = str(doubt.changed if change else doubt.typed)
        form.typed.update({doubt.field: meant, f"meant-{doubt.field}": meant})
    on_save(desk, id)


PANEL = Panel(__name__, view, tab="sheets", heading="Sheets")

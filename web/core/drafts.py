"""Whatever has been typed and not yet saved or cancelled, by campaign, form and field."""

import json
import re
from collections.abc import Container, Iterable, Mapping
from contextlib import suppress
from fnmatch import fnmatchcase
from typing import Any

from web.core.forms import STEP, WAS, Form, SerialFields

Typed = dict[str, dict[str, str]]
# By campaign and form: its `SerialFields`, and then each of its drafts.
Kept = dict[str, dict[str, list[Any]]]

# A form that holds a longer text is kept apart, so that typing elsewhere does not rewrite it.
LONG = 20_000
# Of one form, the most drafts from closed tabs that wait behind the one on show.
MAX_WAITING = 10
# The fields that narrow a list, in any form.
_NARROWING = ("page", "search", "filter-*")
_DUELLIST = {
    "name": "own-name",
    "own_skill": "own-skill",
    "endurance": "own-endurance",
    "strength": "own-strength",
}
# By how a form's name began in Salle 1: how it begins now, and its fields' new names.
_RENAMED = {
    "care": ("tend", {"amount": "points", "cause": "reason"}),
    "challenge": ("challenge", _DUELLIST),
    "answer": ("answer", _DUELLIST),
}


def _holds_a_key(text: str) -> bool:
    """A pasted invitation holds one, and a pasted backup the root of them all."""
    return bool(re.search("invite[1-9]|root_hex|key_hex", text, re.IGNORECASE))


def dump(kept: Kept) -> str:
    """The text for the browser to keep, less any field that holds a key."""
    safe: Kept = {}
    for id, forms in kept.items():
        for name, (serials, *drafts) in forms.items():
            for draft in drafts:
                if fields := {at: text for at, text in draft.items() if not _holds_a_key(text)}:
                    safe.setdefault(id, {}).setdefault(name, [serials]).append(fields)
    return json.dumps(safe)


def _from_salle_1(name: str, draft: Any) -> tuple[str, list[Any]]:
    """It kept one draft of each form, and told its serial numbers by its name and its fields'."""
    start, dash, rest = name.partition("-")
    start, fields = _RENAMED.get(start, (start, {}))
    fields = fields | {WAS + old: WAS + new for old, new in fields.items()}
    serials = SerialFields(name.rpartition("-")[2], ("*who*",))
    renamed = {fields.get(field, field): text for field, text in draft.items()}
    return start + dash + rest, [vars(serials), renamed]


class Drafts:
    def __init__(self) -> None:
        self._by_campaign: dict[str, Typed] = {}
        # Other tabs' drafts of a form that has one here. Each comes forward once that is done with.
        self._waiting: dict[str, dict[str, list[dict[str, str]]]] = {}
        self._last_drawn: dict[str, Form] = {}
        self._serials: dict[str, SerialFields] = {}

    def of(self, campaign: str) -> Typed:
        return self._by_campaign.setdefault(campaign, {})

    def serials(self, form: str) -> SerialFields:
        return self._serials.setdefault(form, SerialFields())

    def drawn(self, form: Form) -> Form:
        self._last_drawn[form.name] = form
        return form

    def note(self, campaign: str, typed: Mapping[str, Mapping[str, str]]) -> None:
        """Take in what was typed, and what each field showed before it."""
        for drawn in self._last_drawn.values():
            drawn.drop_stale_dice()
        for name, fields in typed.items():
            draft = self.of(campaign).setdefault(name, {})
            shown = form.defaults if (form := self._last_drawn.get(name)) else {}
            for field, text in fields.items():
                if field not in draft and field in shown:
                    draft[WAS + field] = shown[field]
                draft[field] = text
            if STEP in shown:
                draft[STEP] = shown[STEP]

    def reopen_lists(self, campaign: str) -> None:
        """Every list goes back to its first page, with no search or filter."""
        for _, draft in self._all(campaign):
            for field in list(draft):
                if any(fnmatchcase(field.removeprefix(WAS), each) for each in _NARROWING):
                    del draft[field]

    def disown(self, campaign: str, numbers: Iterable[int]) -> None:
        """An undo frees serial numbers: what was typed for their last owners must go."""
        ids = set(map(str, numbers))
        for name, draft in self._all(campaign) if ids else ():
            serials = self.serials(name)
            if serials.owner in ids:
                draft.clear()
            for field, text in list(draft.items()):
                # A menu holds an id; a tick box has one in its name.
                chosen = field.rpartition("-")[2] if text == "on" else text
                if chosen in ids and any(fnmatchcase(field, each) for each in serials.sheet_fields):
                    del draft[field]

    def _all(self, campaign: str) -> list[tuple[str, dict[str, str]]]:
        """Each draft with its form's name: those on show, then those that wait."""
        waiting = self._waiting.get(campaign, {}).items()
        return [*self.of(campaign).items(), *((name, one) for name, row in waiting for one in row)]

    def _take(self, campaign: str, name: str, draft: dict[str, str]) -> None:
        shown = self.of(campaign).setdefault(name, {})
        if not shown:
            shown.update(draft)
        elif draft and draft != shown:
            waiting = self._waiting.setdefault(campaign, {}).setdefault(name, [])
            if draft not in waiting:
                waiting.append(draft)
                del waiting[:-MAX_WAITING]

    def bring_forward(self, campaign: str) -> None:
        for name, waiting in self._waiting.get(campaign, {}).items():
            if waiting and not self.of(campaign).get(name):
                self.of(campaign)[name] = waiting.pop(0)

    def move(self, campaign: str, to: str) -> None:
        for name, draft in self._all(campaign):
            self._take(to, name, draft)
        self.clear(campaign)

    def clear(self, campaign: str) -> None:
        self.of(campaign).clear()
        self._waiting.pop(campaign, None)

    def to_keep(self, campaign: str, stored: Container[str], *, in_reach: bool) -> dict[str, Kept]:
        """A copy of the "short" and the "long". A campaign not yet stored has no lasting id.

        The drafts of a campaign that has gone are left out, if the store is `in_reach` to say so.
        """
        kept: dict[str, Kept] = {"short": {}, "long": {}}
        for id in self._by_campaign:
            if id == campaign or id in stored or not in_reach:
                key = "" if id == campaign and id not in stored else id
                drafts = [(name, dict(draft)) for name, draft in self._all(id) if draft]
                long = {name for name, draft in drafts if max(map(len, draft.values())) > LONG}
                for name, draft in drafts:
                    forms = kept["long" if name in long else "short"].setdefault(key, {})
                    # With its serial numbers, as the form may not be drawn again before an undo.
                    forms.setdefault(name, [dict(vars(self.serials(name)))]).append(draft)
        return kept

    def load(self, text: str, campaign: str) -> None:
        """Add any tab's `dump` to the drafts here, over none of them. Damage is passed over."""
        with suppress(ValueError, AttributeError, TypeError, KeyError):
            for id, typed in json.loads(text).items():
                for form in typed.items():
                    name, row = form if isinstance(form[1], list) else _from_salle_1(*form)
                    serials, *drafts = row
                    owner, fields = str(serials["owner"]), tuple(map(str, serials["sheet_fields"]))
                    self._serials.setdefault(name, SerialFields(owner, fields))
                    for draft in drafts:
                        self._take(id or campaign, name, {k: str(v) for k, v in draft.items()})

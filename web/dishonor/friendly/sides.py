"""Choosing one's own side: a kept character, a sheet of the campaign, or someone typed in."""

from dataclasses import replace
from typing import NamedTuple

from rules.dishonor import duel as rules
from rules.dishonor.character import MAX_ENDURANCE, MAX_SKILL, Character, Skill, require_on_feet
from rules.dishonor.duel import Duellist, Kind, Terms
from rules.dishonor.options import Options
from rules.month.publishing import open_ids
from web.core.desk import Desk
from web.core.forms import Form
from web.ui import player_characters
from web.ui.pickers import Choices, by_name

TYPED = "typed"


class TypedNumber(NamedTuple):
    """One of the numbers that somebody with no sheet types."""

    label: str
    usual: int
    most: int


class OwnSide:
    """The fields `who`, `name`, his numbers and `yields_at-WHO` of a form, for one kind of duel."""

    def __init__(
        self, desk: Desk, form: Form, kind: Kind, terms: Terms, skill: Skill, foe: Duellist | None
    ) -> None:
        self.form, self.kind, self.skill = form, kind, skill
        self.yielding = kind in rules.WOUNDING and terms == "until one yields"
        self._table = desk.campaign.rulings.dishonor
        self._kept = {f"me-{each.identity}": each for each in player_characters.everyone(desk)}
        mine = {key: each.sheet for key, each in self._kept.items()}
        taken = foe.id if foe and foe.id else None
        # A link carries a duellist's numbers, so only a sheet that anyone may see is offered.
        public = open_ids(desk.campaign)
        theirs = {id: sheet for id, sheet in desk.campaign.current.items() if id in public}
        groups = [
            {
                key: one
                for key, one in group.items()
                if type(one) is Character and one.identity != taken
            }
            for group in (mine, theirs)
        ]
        self._sheets = groups[0] | groups[1]
        self.has_own = bool(groups[0])
        here = tuple((key, f"{name} (campaign)") for key, name in by_name(groups[1]))
        self.choices: Choices = (
            *by_name(groups[0]),
            *(here if self.has_own else by_name(groups[1])),
            (TYPED, "Someone else…"),
        )
        fit = (key for key, _ in self.choices if key == TYPED or self._sheets[key].endurance > 0)
        form.suggest({"who": next(fit), "name": "The stranger" if foe else "The challenger"})
        form.suggest({field: number.usual for field, number in self._numbers().items()})
        self.who = form.choice("who", dict(self.choices))
        self.sheet = self._sheets.get(self.who)

    def _numbers(self) -> dict[str, TypedNumber]:
        return {
            "own_skill": TypedNumber(self.skill.capitalize(), 11, MAX_SKILL),
            "endurance": TypedNumber("Endurance", 110, MAX_ENDURANCE),
            "strength": TypedNumber("Strength", 10, 99),
            "social_level": TypedNumber("Social Level", 3, 99),
        }

    @property
    def asked(self) -> dict[str, TypedNumber]:
        """A field that is not on show is never read."""
        wounding = self.kind in rules.WOUNDING
        needed = True, wounding, self.kind == "swords", wounding
        return dict(pair for pair, is_ in zip(self._numbers().items(), needed, strict=True) if is_)

    @property
    def options(self) -> Options:
        """The rulings of the table that he plays at."""
        return self._kept[self.who].rulings.dishonor if self.who in self._kept else self._table

    def duellist(self) -> Duellist:
        if self.sheet:
            require_on_feet(self.sheet, "who")
            one = rules.duellist(self.sheet, self.skill, self.sheet.identity)
        else:
            skill, whole, strength, level = (
                self.form.number(field, 1, most, label) if field in self.asked else usual
                for field, (label, usual, most) in self._numbers().items()
            )
            one = Duellist(self.form.line("name"), skill, whole, whole, whole // 2, strength, level)
        if not self.yielding:
            return one
        field, label = f"yields_at-{self.who}", "The Endurance to yield at"
        mark = self.form.number(field, 0, one.max_endurance, label, blank=one.yields_at)
        return replace(one, yields_at=mark)

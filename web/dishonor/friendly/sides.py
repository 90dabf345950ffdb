"""Choosing one's own side: a kept character, a sheet of the campaign, or someone typed in."""

from rules.dishonor.character import Character, require_on_feet
from rules.dishonor.duel import Duellist, duellist
from rules.dishonor.options import Options
from rules.month.publishing import open_ids
from web.core.desk import Desk
from web.core.forms import Form
from web.dishonor.duel.fields import Stranger, Weapons, suggest_stranger
from web.ui import player_characters
from web.ui.pickers import Choices, by_name

TYPED = "typed"
# How the fields of someone typed in begin.
OWN = "own-"


class OwnSide:
    """The fields `who`, `own-…` and `yields_at-WHO` of a form, for one kind of duel."""

    def __init__(self, desk: Desk, form: Form, weapons: Weapons, foe: Duellist | None) -> None:
        self.form, self.weapons, self.stranger = form, weapons, Stranger(form, OWN, weapons)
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
        form.suggest({"who": next(fit)})
        suggest_stranger(form, OWN, "The stranger" if foe else "The challenger")
        self.who = form.choice("who", dict(self.choices))
        self.sheet = self._sheets.get(self.who)
        self.order_field = f"yields_at-{self.who}"

    @property
    def options(self) -> Options:
        """The rulings of the table that he plays at."""
        return self._kept[self.who].rulings.dishonor if self.who in self._kept else self._table

    def duellist(self) -> Duellist:
        if self.sheet:
            require_on_feet(self.sheet, "who")
            one = duellist(self.sheet, self.weapons.skill, self.sheet.identity)
        else:
            one = self.stranger.duellist()
        return self.weapons.told_when_to_yield(one, self.form, self.order_field)

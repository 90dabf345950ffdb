"""The forms in which a challenger names his terms, and the other side answers."""

from rules.dishonor.challenge import Challenge
from web.core.desk import Desk
from web.dishonor.duel.fields import DEFAULTS, Weapons
from web.dishonor.friendly.sides import OwnSide


class ChallengeForm:
    """What the challenger's form says now."""

    def __init__(self, desk: Desk) -> None:
        self.form = desk.form("challenge", **DEFAULTS).with_sheets_in("who")
        self.weapons = Weapons.chosen_in(self.form)
        self.side = OwnSide(desk, self.form, self.weapons, None)

    def sealed(self, seal: bytes) -> Challenge:
        weapons = self.weapons
        return Challenge(
            weapons.kind,
            self.side.duellist(),
            seal,
            weapons.terms,
            weapons.skill,
            weapons.first_to(self.form),
            weapons.public(self.form),
            options=self.side.options,
        )


def answering(desk: Desk, challenge: Challenge) -> OwnSide:
    """The form in which the other side names himself."""
    form = desk.form(f"answer-x{challenge.origin}").with_sheets_in("who")
    weapons = Weapons(challenge.kind, challenge.terms, challenge.contested)
    return OwnSide(desk, form, weapons, challenge.challenger)

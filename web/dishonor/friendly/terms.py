"""The forms in which a challenger names his terms, and the other side answers."""

from rules.dishonor import duel as rules
from rules.dishonor.challenge import Challenge
from rules.dishonor.character import SKILLS
from web.core.desk import Desk
from web.dishonor.duel import wording
from web.dishonor.friendly.sides import OwnSide


class ChallengeForm:
    """What the challenger's form says now."""

    def __init__(self, desk: Desk) -> None:
        self.form = desk.form(
            "challenge", kind="pistols", terms="until one yields", first_to=1
        ).with_sheets_in("who")
        self.kind = self.form.choice("kind", wording.KINDS)
        self.terms = self.form.choice("terms", wording.TERMS)
        self.skill = rules.SKILL_OF.get(self.kind) or self.form.choice("skill", SKILLS)
        self.wounding = self.kind in rules.WOUNDING
        self.may_be_public = self.kind in ("exhibition", "trial")
        self.side = OwnSide(desk, self.form, self.kind, self.terms, self.skill, None)

    def sealed(self, seal: bytes) -> Challenge:
        form, most = self.form, rules.MAX_PASSES_TO_WIN
        return Challenge(
            self.kind,
            self.side.duellist(),
            seal,
            self.terms,
            self.skill,
            form.number("first_to", 1, most, "Passes to win") if self.kind == "trial" else 1,
            public=self.may_be_public and form.flag("public"),
            options=self.side.options,
        )


def answering(desk: Desk, challenge: Challenge) -> OwnSide:
    """The form in which the other side names himself."""
    form = desk.form(f"answer-x{challenge.origin}").with_sheets_in("who")
    return OwnSide(
        desk, form, challenge.kind, challenge.terms, challenge.contested, challenge.challenger
    )

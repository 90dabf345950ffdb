"""The form that arranges a duel: its weapons, its two sides and its terms."""

from dataclasses import replace
from typing import NamedTuple

from markupsafe import Markup

from rules.dishonor import duel as rules
from rules.dishonor.causes import Cause
from rules.dishonor.character import (
    MAX_ENDURANCE,
    MAX_SKILL,
    SKILLS,
    Character,
    require_on_feet,
)
from rules.dishonor.duel import ROLL_NAMES, Duel, Duellist
from rules.errors import RuleError
from web.core.desk import Desk
from web.core.forms import fields_under
from web.core.panel import Piece
from web.dishonor.duel import causes, wording
from web.dishonor.fields import modifier
from web.dishonor.matrix import grid
from web.exchange.links import Parcel
from web.exchange.markup.document import Document
from web.ui.templating import render

STRANGER = "stranger"
INJURED = {"both": "Both sides", "first": "The first side", "second": "The second side"}


class DuellistNumber(NamedTuple):
    label: str
    usual: int
    most: int


NUMBERS = {
    "skill": DuellistNumber("The skill", 11, MAX_SKILL),
    "endurance": DuellistNumber("Endurance", 110, MAX_ENDURANCE),
    "strength": DuellistNumber("Strength", 10, 99),
    "social_level": DuellistNumber("Social Level", 3, 99),
}


class Arrangement:
    """The form as it stands. A side is "first" or "second"; a field not on show is never read.

    No default follows another field, so that choosing one thing never changes a second.
    """

    def __init__(self, desk: Desk) -> None:
        self.campaign = campaign = desk.campaign
        self.causes = causes.unused(campaign)
        newest = next(
            (id for id in reversed(list(campaign.bouts)) if campaign.bouts[id].kind is Duel),
            "",
        )
        # Cause, modifiers and orders are for one duel. Filed under the duel before it, they are
        # left behind when it begins, and are found again if that is undone.
        self.once = f"after{newest}-"
        self.form = form = desk.form(
            "duel", kind="pistols", terms="until one yields", first_to=1
        ).with_sheets_in("*-who")
        fit = (id for id, each in campaign.roster(Character).items() if each.endurance > 0)
        usual = {field: number.usual for field, number in NUMBERS.items()}
        for side, name in zip(ROLL_NAMES, ("The challenger", "The stranger"), strict=True):
            form.suggest({"who": next(fit, STRANGER), "name": name, **usual}, f"{side}-")
            form.suggest({self.modifier_field(side): 0})
        if newest in self.causes:
            form.suggest(offer(self.causes[newest]))

        self.kind = form.choice("kind", wording.KINDS)
        self.terms = form.choice("terms", wording.TERMS)
        self.skill = rules.SKILL_OF.get(self.kind) or form.choice("skill", SKILLS)
        self.wounding = self.kind in rules.WOUNDING
        self.cause, self._injured = self._cause_between()
        self.cause_field = f"{self.once}cause{self.cause.bout if self.cause else ''}"
        self.injured_field = f"{self.once}injured"
        form.suggest({self.cause_field: self.cause is not None})
        self.with_cause = self.wounding and form.flag(self.cause_field)

    def _cause_between(self) -> tuple[Cause | None, int | None]:
        first, second = (
            ("", self.form.text(f"{side}-name").strip())
            if self.who(side) == STRANGER
            else (self.who(side), "")
            for side in ROLL_NAMES
        )
        # With causes both ways, the challenger's is the one taken up.
        for side in rules.SIDES:
            for cause in self.causes.values():
                if cause.injured_side(first, second) == side:
                    return cause, side
        return None, None

    @property
    def injured(self) -> int | None:
        if not self.with_cause:
            return None
        if self.cause:
            return self._injured
        chosen = self.form.choice(self.injured_field, INJURED)
        return ROLL_NAMES.index(chosen) if chosen in ROLL_NAMES else None

    @property
    def yielding(self) -> bool:
        return self.wounding and self.terms == "until one yields"

    @property
    def asked(self) -> list[str]:
        """Those of a stranger's numbers that this duel needs."""
        needed = {
            "skill": True,
            "endurance": self.wounding,
            "strength": self.kind == "swords",
            "social_level": self.with_cause,
        }
        return [field for field, holds in needed.items() if holds]

    def who(self, side: str) -> str:
        """A sheet's id, or STRANGER."""
        return self.form.text(f"{side}-who")

    def sheet(self, side: str) -> Character | None:
        found = self.campaign.current.get(self.who(side))
        return found if isinstance(found, Character) else None

    def modifier_field(self, side: str) -> str:
        return f"{self.once}{side}-modifier"

    def order_field(self, side: str) -> str:
        """An order to yield is one person's, and does not pass to the next who is chosen."""
        sheet = self.sheet(side)
        return f"{self.once}{side}-yields_at-{sheet.identity if sheet else STRANGER}"

    def _stranger(self, side: str) -> Duellist:
        skill, endurance, strength, level = (
            self.form.number(f"{side}-{field}", 1, most, label) if field in self.asked else usual
            for field, (label, usual, most) in NUMBERS.items()
        )
        name = self.form.line(f"{side}-name")
        return Duellist(name, skill, endurance, endurance, endurance // 2, strength, level)

    def duellist(self, side: str) -> Duellist:
        if sheet := self.sheet(side):
            require_on_feet(sheet, f"{side}-who")
            one = rules.duellist(sheet, self.skill, self.who(side))
        elif self.who(side) == STRANGER:
            one = self._stranger(side)
        else:
            raise RuleError(f"The {side} side has left the campaign: choose again.", f"{side}-who")
        if self.yielding:
            field, label = self.order_field(side), "The Endurance to yield at"
            order = self.form.number(field, 0, one.max_endurance, label, one.yields_at)
            one = replace(one, yields_at=order)
        return replace(one, modifier=modifier(self.form, self.modifier_field(side)))

    def duel(self) -> Duel:
        """The duel that the form describes."""
        first, second = map(self.duellist, ROLL_NAMES)
        trial, most = self.kind == "trial", rules.MAX_PASSES_TO_WIN
        first_to = self.form.number("first_to", 1, most, "Passes to win") if trial else 1
        with fields_under("second-who", otherwise="second-who"):
            return Duel(
                self.kind,
                (first, second),
                self.terms,
                self.skill,
                first_to,
                public=self.kind in ("exhibition", "trial") and self.form.flag("public"),
                with_cause=self.with_cause,
                options=self.campaign.rulings.dishonor,
                injured=self.injured,
            )

    def tidy(self) -> None:
        """The next duel starts from the usual terms, with the same two sides."""
        self.form.keep_only("first-*", "second-*", f"{self.once}*")


def offer(cause: Cause) -> dict[str, str]:
    """The fields that set up the duel for a cause. The injured party challenges."""
    fields = {"kind": "swords"}
    for side, one in zip(ROLL_NAMES, (cause.injured, cause.offender), strict=True):
        fields[f"{side}-who"] = one.id or STRANGER
        if not one.id:
            fields |= {f"{side}-name": one.name, f"{side}-social_level": str(one.social_level)}
    return fields


def _still() -> Markup:
    return Markup(render("dishonor/duel/still.html", matrix=grid.still()))


def piece(desk: Desk, id: str, public: bool) -> Piece:
    """The form itself, for a reader to arrange a duel of his own."""
    parcel = Parcel(desk.campaign.rulings, panel="duel")
    return Piece(parcel, Document("The duel panel", ()), "duel/new", "duel", still=_still)

"""The form that arranges a duel: its weapons, its two sides and its terms."""

from dataclasses import replace

from markupsafe import Markup

from rules.dishonor import duel as rules
from rules.dishonor.causes import Cause
from rules.dishonor.character import (
    Character,
    require_on_feet,
)
from rules.dishonor.duel import ROLL_NAMES, Duel, Duellist
from rules.errors import RuleError
from web.core.desk import Desk
from web.core.forms import fields_under
from web.core.panel import Piece
from web.dishonor.duel import causes, fields
from web.dishonor.fields import modifier
from web.dishonor.matrix import grid
from web.exchange.links import Parcel
from web.exchange.markup.document import Document
from web.ui.templating import render

STRANGER = "stranger"
INJURED = {"both": "Both sides", "first": "The first side", "second": "The second side"}


class DuelForm:
    """The form as it stands. A side is "first" or "second".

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
        self.form = form = desk.form("duel", **fields.DEFAULTS).with_sheets_in("*-who")
        fit = (id for id, each in campaign.roster(Character).items() if each.endurance > 0)
        for side, name in zip(ROLL_NAMES, ("The challenger", "The stranger"), strict=True):
            fields.suggest_stranger(form, f"{side}-", name)
            form.suggest({f"{side}-who": next(fit, STRANGER), self.modifier_field(side): 0})
        if newest in self.causes:
            form.suggest(offer(self.causes[newest]))

        self.weapons = fields.Weapons.chosen_in(form)
        self.cause, self._injured = self._cause_between()
        self.cause_field = f"{self.once}cause{self.cause.bout if self.cause else ''}"
        self.injured_field = f"{self.once}injured"
        form.suggest({self.cause_field: self.cause is not None})
        self.with_cause = self.weapons.wounding and form.flag(self.cause_field)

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

    def stranger(self, side: str) -> fields.Stranger:
        return fields.Stranger(self.form, f"{side}-", self.weapons, self.with_cause)

    def duellist(self, side: str) -> Duellist:
        if sheet := self.sheet(side):
            require_on_feet(sheet, f"{side}-who")
            one = rules.duellist(sheet, self.weapons.skill, self.who(side))
        elif self.who(side) == STRANGER:
            one = self.stranger(side).duellist()
        else:
            raise RuleError(f"The {side} side has left the campaign: choose again.", f"{side}-who")
        one = self.weapons.told_when_to_yield(one, self.form, self.order_field(side))
        return replace(one, modifier=modifier(self.form, self.modifier_field(side)))

    def duel(self) -> Duel:
        """The duel that the form describes."""
        first, second = map(self.duellist, ROLL_NAMES)
        weapons, first_to = self.weapons, self.weapons.first_to(self.form)
        with fields_under("second-who", otherwise="second-who"):
            return Duel(
                weapons.kind,
                (first, second),
                weapons.terms,
                weapons.skill,
                first_to,
                public=weapons.public(self.form),
                with_cause=self.with_cause,
                options=self.campaign.rulings.dishonor,
                injured=self.injured,
            )

    def tidy(self) -> None:
        """The next duel starts from the usual terms, with the same two sides."""
        self.form.keep_only("first-*", "second-*", f"{self.once}*")


def offer(cause: Cause) -> dict[str, str]:
    """The fields that set up the duel for a cause. The injured party challenges."""
    typed = {"kind": "swords"}
    for side, one in zip(ROLL_NAMES, (cause.injured, cause.offender), strict=True):
        typed[f"{side}-who"] = one.id or STRANGER
        if not one.id:
            typed |= {f"{side}-name": one.name, f"{side}-social_level": str(one.social_level)}
    return typed


def _still() -> Markup:
    return Markup(render("dishonor/duel/still.html", matrix=grid.still()))


def piece(desk: Desk, id: str, public: bool) -> Piece:
    """The form itself, for a reader to arrange a duel of his own."""
    parcel = Parcel(desk.campaign.rulings, panel="duel")
    return Piece(parcel, Document("The duel panel", ()), "duel/new", "duel", still=_still)

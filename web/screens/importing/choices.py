"""What the preview offers to do with whatever has arrived. The main choice never loses work."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.campaign import Campaign, Sheet
from web.exchange.links import Parcel
from web.exchange.matching import Plan
from web.exchange.unpacking import Spreadsheet
from web.screens.saves.restoring import Twin
from web.wording.figures import counted

KEEP = "Keep what is here"


class Choice(NamedTuple):
    label: str
    action: str


class Choices(NamedTuple):
    """The `main` button, any `beside` it, and those `folded` away."""

    main: Choice | None = None
    beside: Sequence[Choice] = ()
    folded: Sequence[Choice] = ()

    @property
    def keeps(self) -> bool:
        """Whether the main one leaves the campaign as it is, so that "Cancel" would repeat it."""
        return self.main is not None and self.main.label == KEEP


def for_campaign(
    here: Campaign, copy: Campaign, twin: Twin | None, plan: Plan, *, with_device: bool
) -> Choices:
    """`with_device` says that it brings a player's own records, which this browser lacks."""
    shelve = Choice("Open it as another campaign", "open.shelve")
    if copy.for_players and not twin:
        # It lacks all that is private, so it may neither replace nor update a referee's campaign.
        return Choices(shelve)
    name = (twin.campaign if twin else here).name
    replace = Choice(f"Replace {name} with it", "open.restore")
    device = [Choice("Restore the player’s page", "open.device")] if with_device else []
    # Taking only its sheets would leave a campaign's month and log behind, so it never leads.
    sheets = _for_sheets(here, plan).main if not twin and here.sheets else None
    if device and not copy.sheets and not twin:
        return Choices(device[0], folded=[shelve, replace])
    if not twin or twin.relation == "diverged":
        return Choices(shelve, folded=[*device, *([sheets] if sheets else []), replace])
    if twin.relation == "later":
        return Choices(
            Choice(f"Bring {name} up to date", "open.catch_up"), folded=[*device, shelve]
        )
    stay = Choice(KEEP if twin.campaign.id == here.id else f"Turn to {name}", "open.stay")
    return Choices(stay, [replace] if twin.relation == "older" else [], [shelve])


def for_parcel(here: Campaign, parcel: Parcel, plan: Plan) -> Choices:
    if parcel.play and not (parcel.play.over or parcel.settled):
        return Choices(Choice("Play it here", "open.play"))
    if parcel.only_rulings and parcel.rulings != here.rulings:
        return Choices(beside=[Choice("Adopt its rulings", "open.rulings")])
    if not parcel.sheets:
        return Choices()
    main, _, folded = _for_sheets(here, plan)
    if plan.contested:
        source = "spreadsheet" if type(parcel) is Spreadsheet else "link"
        folded = [Choice(f"Use the {source}’s values", "open.overwrite"), *folded]
    # A public roster lacks the closed and hidden sheets, which replacing would delete.
    if (
        plan.missing
        and not parcel.omits
        and (type(parcel) is Spreadsheet or len(parcel.sheets) > 1)
    ):
        folded = [*folded, Choice("Replace the roster", "open.replace")]
    back = [Choice(f"Bring back {naming(plan.gone)}", "open.bring_back")] if plan.gone else []
    return Choices(main, back, folded)


def _for_sheets(here: Campaign, plan: Plan) -> Choices:
    if plan.changed:
        adding = f" and add {len(plan.added)}" if plan.added else ""
        label = f"Update {naming([each.was for each in plan.changed])}{adding}"
    elif plan.added:
        label = f"Add {naming(plan.added)} to {here.name}"
    else:
        label = KEEP
    copies = "Add as someone new" if len(plan.matches) + len(plan.added) == 1 else "Add all as new"
    folded = [Choice(copies, "open.add")] if plan.matches else []
    return Choices(Choice(label, "open.update"), folded=folded)


def naming(sheets: Sequence[Sheet]) -> str:
    return sheets[0].name if len(sheets) == 1 else counted(len(sheets), "character")
